// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package repair

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/pmezard/go-difflib/difflib"
)

// Run prints, as a unified diff, the changes that make a description file compile, and with
// write makes them. It fails unless the
// file on disk compiles afterwards, with all of its declarations.
func Run(opts Options, meter *progress.Meter, out io.Writer, path string, write bool) error {
	text, consts, err := readDescription(path)
	if err != nil {
		return err
	}
	result, err := File(path, text, consts, opts)
	if err != nil {
		return err
	}
	var files []store.File
	if !bytes.Equal(result.Text, text) {
		files = append(files, store.File{Path: path, Data: result.Text})
	}
	if !bytes.Equal(result.Consts, consts) {
		files = append(files, store.File{Path: path + ".const", Data: result.Consts})
	}
	for _, f := range files {
		if err := printDiff(out, f); err != nil {
			return err
		}
	}
	for i := 0; write && i < len(files); i++ {
		if err := store.Overwrite(files[i]); err != nil {
			return err
		}
	}
	return conclude(meter, opts.Validator, path, result, len(files) != 0, write)
}

func readDescription(path string) (text, consts []byte, err error) {
	if text, err = syzlang.ReadFile(path); err != nil {
		return nil, nil, fmt.Errorf("%w; give the path of a description file", err)
	}
	if len(text) > syzlang.MaxSize || slices.Contains(text, 0) {
		return nil, nil, fmt.Errorf("%v is too large, or is no text in UTF-8; give the path of a description file", path)
	}
	if consts, err = syzlang.ReadFile(path + ".const"); errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return text, consts, err
}

func printDiff(out io.Writer, f store.File) error {
	lines := func(data []byte) []string {
		list := slices.Collect(strings.Lines(string(data)))
		if n := len(list) - 1; n >= 0 && !strings.HasSuffix(list[n], "\n") {
			list[n] += "\n\\ No newline at end of file\n"
		}
		return list
	}
	old, _ := os.ReadFile(f.Path)
	return difflib.WriteUnifiedDiff(out, difflib.UnifiedDiff{A: lines(old), B: lines(f.Data), FromFile: f.Path,
		ToFile: f.Path, Context: 3})
}

func conclude(meter *progress.Meter, validator validate.Validator, path string, result *Result,
	changed, written bool) error {
	for _, step := range result.Steps {
		meter.Line(step)
	}
	switch {
	case len(result.Errors) != 0:
		return fmt.Errorf("%w; that is in no declaration, so mend it by hand", result.Errors[0])
	case result.LeftOut != 0:
		return fmt.Errorf("%v compiles only with %v turned into comments; mend them by hand, or give -sourcedir and -model",
			path, phrase.Plural(result.LeftOut, "declaration"))
	case changed && !written:
		return fmt.Errorf("%v has errors, which these changes mend; -w writes them", path)
	case changed:
		meter.Line(path + " is repaired")
	default:
		meter.Line(fmt.Sprintf("%v found no errors in %v", validator, path))
	}
	return nil
}
