// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package audit

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// Options say what Run prints, and what it fails on.
type Options struct {
	JSON bool
	// Patch prints only the mechanical fixes, as one diff.
	Patch bool
	// Show and Fail are severities: "error", "warning" or "note". By default, warnings are shown and errors fail.
	Show, Fail string
	// Baseline is a file of accepted findings. With Accept, those that are shown are added to it.
	Baseline string
	Accept   bool
}

// Run prints and stores the findings that a function gives, once the options are found to be sound.
func Run(workdir string, out io.Writer, opts Options, find func() (*Report, error)) error {
	show, fail := Severity(cmp.Or(opts.Show, "warning")), Severity(cmp.Or(opts.Fail, "error"))
	if !slices.Contains(Severities, show) || !slices.Contains(Severities, fail) {
		return errors.New("-show and -fail take error, warning or note")
	}
	baseline, err := new(Baseline), error(nil)
	if opts.Baseline != "" {
		if baseline, err = LoadBaseline(opts.Baseline, opts.Accept); err != nil {
			return err
		}
	}
	rep, err := find()
	if err != nil {
		return err
	}
	if opts.Accept {
		if err := store.Overwrite(baseline.With(rep.Open(show))); err != nil {
			return err
		}
	}
	baseline.Mark(rep)
	file := store.JSON(Path(workdir), rep)
	switch {
	case opts.JSON:
		_, err = out.Write(file.Data)
	case opts.Patch:
		_, err = io.WriteString(out, Patch(rep.Open(show)))
	default:
		rep.Print(out, show)
	}
	if err == nil && rep.Calls == 0 && len(rep.Unread) != 0 {
		err = fmt.Errorf("nothing was audited, since %v does not parse; 'syz-kgpt list' shows why", rep.Unread[0])
	}
	if err == nil && rep.Calls == 0 {
		err = errors.New("nothing was audited, since the checkout describes no call of the selected handlers by hand")
	}
	if err := cmp.Or(err, store.Write(file.Path, file.Data)); err != nil || len(rep.Open(fail)) == 0 {
		return err
	}
	return fmt.Errorf("%w: %v to mend, or to -accept into a -baseline", verdict.ErrFindings, len(rep.Open(fail)))
}
