// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package progrepair

import (
	"cmp"
	"fmt"
	"io"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// FileOptions say what File does with its result.
type FileOptions struct {
	Write bool // Into the program's file, and not to the output.
	Drop  bool // Give a result even if that lacks what could not be mended.
}

// File prints a program so that syzkaller's strict parser takes it. The changes, and what cannot be repaired, go to
// the meter.
func File(open func() (Repairer, error), meter *progress.Meter, out io.Writer, path string, opts FileOptions) error {
	text, err := ReadFile(path)
	if err != nil {
		return err
	}
	repairer, err := open()
	if err != nil {
		return err
	}
	result := repairer.Repair(text, Options{})
	result.Print(meter, path)
	var failure error
	if len(result.Faults) != 0 {
		failure = fmt.Errorf("%v could not be mended", phrase.Plural(len(result.Faults), "fault"))
		if result.Text == "" {
			return failure
		} else if !opts.Drop {
			return fmt.Errorf("%w; -drop gives the rest of the program", failure)
		}
		failure = fmt.Errorf("%w: %w, and the program lacks what they name", verdict.ErrFindings, failure)
	}
	if !opts.Write {
		_, err = io.WriteString(out, result.Text)
	} else if result.Text != text {
		err = store.Overwrite(store.File{Path: path, Data: []byte(result.Text)})
	}
	return cmp.Or(err, failure)
}

// Print tells of the changes and the faults.
func (result *Result) Print(meter *progress.Meter, path string) {
	for _, note := range result.Changes {
		meter.Line(fmt.Sprintf("%v:%v: mended: %v", path, note.Line, note.Text))
	}
	for _, note := range result.Faults {
		meter.Line(fmt.Sprintf("%v:%v: %v", path, note.Line, note.Text))
	}
}
