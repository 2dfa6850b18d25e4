// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/origin"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progrepair"
)

// descriptions returns the folders that have those of the manager. Of two files with one name, the later counts.
func (cfg Config) descriptions(origins []*origin.File) ([]string, error) {
	checkout, folders := cfg.syzkaller(), []string{}
	for _, f := range origins {
		checkout, folders = cmp.Or(checkout, f.Settings.Syzkaller), append(folders, f.Settings.Out)
	}
	if binary, err := os.Executable(); err == nil && checkout == "" {
		checkout = existing.Enclosing(filepath.Dir(binary))
	}
	if cfg.Out != "" {
		if paths, _ := filepath.Glob(filepath.Join(cfg.Out, "*.txt")); paths == nil {
			return nil, fmt.Errorf("%v has no descriptions; give -descriptions a folder such as sys/linux", cfg.Out)
		}
		folders = []string{cfg.Out}
	}
	if checkout != "" {
		if err := existing.CheckTree(checkout); err != nil {
			return nil, err
		}
		folders = append([]string{existing.Dir(checkout)}, folders...)
	}
	if len(folders) == 0 {
		return nil, errors.New("no descriptions were found; give a syzkaller checkout with -syzkaller")
	}
	return slices.Compact(folders), nil
}

// origins are those of the work folder's descriptions, if it has any.
func (cfg Config) origins() ([]*origin.File, error) {
	files, err := origin.Load(cfg.workdir())
	if errors.Is(err, origin.ErrNone) {
		return nil, nil
	}
	return files, err
}

// RepairOptions say what RepairProgram does with its result.
type RepairOptions struct {
	Write bool // Into the program's file, and not to the output.
	Drop  bool // Give a result even if that lacks what could not be mended.
}

// RepairProgram prints a program so that syzkaller's strict parser takes it. The changes, and what cannot be mended,
// go to cfg.Log. It works only in a binary that was built in the fork.
func RepairProgram(cfg Config, out io.Writer, path string, opts RepairOptions) error {
	if !progrepair.Available() {
		return progrepair.ErrNoFork
	}
	text, err := progrepair.ReadFile(path)
	if err != nil {
		return err
	}
	origins, err := cfg.origins()
	if err != nil {
		return err
	}
	folders, err := cfg.descriptions(origins)
	if err != nil {
		return err
	}
	mender, err := progrepair.Open(cfg.arch(), folders...)
	if err != nil {
		return err
	}
	result := mender.Mend(text, progrepair.Options{})
	printNotes(progress.New(cfg.Log), path, result)
	var failure error
	if len(result.Faults) != 0 {
		failure = fmt.Errorf("%v could not be mended", phrase.Plural(len(result.Faults), "fault"))
		if result.Text == "" {
			return failure
		} else if !opts.Drop {
			return fmt.Errorf("%w; -drop gives the rest of the program", failure)
		}
		failure = fmt.Errorf("%w: %w, and the program lacks what they name", ErrFindings, failure)
	}
	if !opts.Write {
		_, err = io.WriteString(out, result.Text)
	} else if result.Text != text {
		err = overwrite(store.File{Path: path, Data: []byte(result.Text)})
	}
	return cmp.Or(err, failure)
}

func printNotes(meter *progress.Meter, path string, result *progrepair.Result) {
	for _, note := range result.Changes {
		meter.Line(fmt.Sprintf("%v:%v: mended: %v", path, note.Line, note.Text))
	}
	for _, note := range result.Faults {
		meter.Line(fmt.Sprintf("%v:%v: %v", path, note.Line, note.Text))
	}
}
