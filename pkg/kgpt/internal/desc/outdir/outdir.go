// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package outdir keeps a folder of generated descriptions. It touches no file that is not its own,
// and tells which of its own somebody has edited.
package outdir

import (
	"bytes"
	"fmt"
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
const Suffix = "_kgpt.txt"

// Stamp is the comment that Seal completes with a checksum of the rest of the file.
const Stamp = " syz-kgpt format 1, checksum "

// Licence has the lines that every file starts with.
var Licence = []string{"Copyright 2026 syzkaller project authors. All rights reserved.",
	"Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file."}

// Seal puts the checksum into a description that has a Stamp.
func Seal(text []byte) []byte {
	return bytes.Replace(text, []byte(Stamp[:len(Stamp)-1]+"\n"), []byte(Stamp+checksum(text)+"\n"), 1)
}

func checksum(unsealed []byte) string { return store.Hash(string(unsealed))[:16] }

// isIntact says whether a file is as this version, or an earlier one, wrote it.
func isIntact(text []byte) bool {
	// A checkout on Windows may have changed the line ends, and nothing else.
	before, after, _ := strings.Cut(strings.ReplaceAll(string(text), "\r\n", "\n"), Stamp)
	sum, rest, _ := strings.Cut(after, "\n")
	return sum == checksum([]byte(before+Stamp[:len(Stamp)-1]+"\n"+rest))
}

// IsEdited says whether a description is there, and somebody has changed it.
func IsEdited(path string) bool {
	text, err := syzlang.ReadFile(path)
	return err == nil && !isIntact(text)
}

// Checksum gives the one that a file was written with.
func Checksum(text []byte) string {
	_, after, _ := strings.Cut(string(text), Stamp)
	sum, _, _ := strings.Cut(after, "\n")
	return strings.TrimSpace(sum)
}

// Entry is a description with our suffix.
type Entry struct {
	*syzlang.Source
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
		return &Entry{source, !isIntact(source.Text), baseOf(source), origins(source), errs}, nil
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
