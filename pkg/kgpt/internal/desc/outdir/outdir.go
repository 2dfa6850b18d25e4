// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package outdir keeps a folder of generated descriptions. It touches no file that is not its own,
// and tells which of its own somebody has edited.
package outdir

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Suffix ends the name of every generated description.
const Suffix = syzlang.GeneratedSuffix

// Licence has the lines that every file starts with.
var Licence = []string{"Copyright 2026 syzkaller project authors. All rights reserved.",
	"Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file."}

// Entry is a description with our suffix.
type Entry struct {
	*syzlang.Source
	// Edited is set if its text, or a value in its .const file, is not as it was generated.
	Edited bool
	// Base is the name of the description that it is a variant of, or else its own. The statements go by that.
	Base string
	// Origins are the handlers that it has calls of.
	Origins []iface.Origin
	Errors  []*syzlang.Error
}

// Read returns the descriptions with our suffix in a folder, by their base names.
func Read(dir, arch string) (map[string]*Entry, error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("reading the output folder: %w", err)
	}
	files = slices.DeleteFunc(files, func(file os.DirEntry) bool { return !strings.HasSuffix(file.Name(), Suffix) })
	list, err := parallel.Map(files, func(file os.DirEntry) (*Entry, error) {
		source, errs, err := syzlang.Load(filepath.Join(dir, file.Name()), arch)
		if err != nil {
			return nil, fmt.Errorf("reading the output folder: %w", err)
		}
		return &Entry{source, isEdited(source), baseOf(source), origins(source), errs}, nil
	})
	entries := map[string]*Entry{}
	for i, entry := range list {
		entries[files[i].Name()] = entry
	}
	return entries, err
}

// Write stores descriptions, and then removes the obsolete ones. If there is no room, it changes nothing.
func Write(dir string, descriptions []*syzlang.Source, obsolete []string) error {
	var files []store.File
	for _, d := range descriptions {
		path := filepath.Join(dir, d.Name)
		files = append(files, store.File{Path: path + ".const", Data: d.ConstText}, store.File{Path: path, Data: d.Text})
	}
	if err := store.WriteAll(files); err != nil {
		return err
	}
	for _, name := range obsolete {
		for _, path := range []string{filepath.Join(dir, name), filepath.Join(dir, name+".const")} {
			if err := os.Remove(path); err != nil && !os.IsNotExist(err) {
				return store.Explain(path, err)
			}
		}
	}
	return nil
}

// Broken is the error of a run that meets a fault in a stored description.
func Broken(fault *syzlang.Error) error {
	return fmt.Errorf("nothing was written, since a description is broken: %w; mend it, as 'syz-kgpt check -repair' "+
		"may do, or move it away", fault)
}

// Sound fails if a description does not parse, since what it declares is then not known.
func Sound(entries map[string]*Entry) error {
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		if errs := entries[name].Errors; len(errs) != 0 {
			return Broken(errs[0])
		}
	}
	return nil
}
