// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package validate

import (
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// Files says what description files are compiled with.
type Files struct {
	Compiler Compiler
	Arch     string
	Checkout string // May be "".
	// Arches are all that the files are checked for, if those are several.
	Arches []string
}

// Check prints the faults of description files as "file:line: message", and fails if there are any.
// The files are compiled with the generated ones next to them, and with the syzkaller tree if there is one.
func (f Files) Check(out io.Writer, paths []string) error {
	var targets []*syzlang.Source
	var errs, misread []*syzlang.Error
	given := map[string]bool{}
	for _, path := range paths {
		path = strings.TrimSuffix(path, ".const")
		if given[store.Resolve(path)] {
			continue
		}
		given[store.Resolve(path)] = true
		source, faults, err := syzlang.Load(path, f.Arch)
		if err != nil {
			return fmt.Errorf("%w; give the paths of description files", err)
		}
		if !source.Supports(f.Arch) && !slices.ContainsFunc(f.Arches, source.Supports) {
			fmt.Fprintf(out, "%v is not for %v, so only its syntax is checked; see -arch\n", path, f.Arch)
		}
		misread = append(misread, syzlang.Misread(source)...)
		targets, errs = append(targets, source), append(errs, faults...)
	}
	context, err := f.Context(given)
	if err != nil {
		return err
	}
	validator := New(f.Compiler, f.Arch, slices.Concat(context, targets))
	if len(errs) == 0 {
		errs = validator.Check(context, targets)
	}
	errs = append(misread, errs...)
	for _, err := range errs {
		fmt.Fprintln(out, err)
	}
	where := ""
	if len(f.Arches) > 1 {
		where = " for " + f.Arch
	}
	if len(errs) != 0 {
		hint := ""
		if f.Checkout == "" && len(errs) != len(misread) {
			hint = "; if the files use a checkout's types, pass -syzkaller"
		}
		return fmt.Errorf("%v found %v%v%v", validator, phrase.Plural(len(errs), "error"), where, hint)
	}
	fmt.Fprintf(out, "%v found no errors in %v%v\n", validator, phrase.Plural(len(targets), "file"), where)
	return nil
}

// Context loads what the given files are compiled with. A given file stands in for one of its name.
func (f Files) Context(given map[string]bool) ([]*syzlang.Source, error) {
	seen, dirs := map[string]bool{}, map[string]bool{}
	for path := range given {
		seen[filepath.Base(path)], dirs[filepath.Dir(path)] = true, true
	}
	context := []*syzlang.Source{syzlang.Core()}
	folders := slices.Sorted(maps.Keys(dirs))
	if root := f.Checkout; root != "" {
		tree, err := existing.Load(root, f.Arch, func(path string) bool { return seen[filepath.Base(path)] })
		if err != nil {
			return nil, err
		}
		context, folders = tree.Sources, append(folders, existing.Dir(root))
	}
	for _, dir := range folders {
		entries, err := outdir.Read(dir, f.Arch)
		if err != nil {
			return nil, err
		}
		for _, name := range slices.Sorted(maps.Keys(entries)) {
			if !seen[name] {
				seen[name], context = true, append(context, entries[name].Source)
			}
		}
	}
	return context, nil
}
