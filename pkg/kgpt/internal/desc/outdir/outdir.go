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
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// Suffix ends the name of every generated description.
const Suffix = "_kgpt.txt"

// Stamp is the comment that Seal completes with a checksum of the rest of the file.
const Stamp = " syz-kgpt format 1, checksum "

// Assisted starts the comment that names the language model which had a part in a file.
const Assisted = "Some statements are by the language model "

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

// Checksum gives the one that a file was written with.
func Checksum(text []byte) string {
	_, after, _ := strings.Cut(string(text), Stamp)
	sum, _, _ := strings.Cut(after, "\n")
	return strings.TrimSpace(sum)
}

// Entry is a description with our suffix.
type Entry struct {
	*syzlang.Source
	Edited   bool
	Assisted bool
	Errors   []*syzlang.Error
}

// Read returns the descriptions with our suffix in a folder, by their base names.
func Read(dir, arch string) (map[string]*Entry, error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("reading the output folder: %w", err)
	}
	entries := map[string]*Entry{}
	for _, file := range files {
		if !strings.HasSuffix(file.Name(), Suffix) {
			continue
		}
		path := filepath.Join(dir, file.Name())
		text, err := syzlang.ReadFile(path)
		if err != nil {
			return nil, fmt.Errorf("reading the output folder: %w", err)
		}
		source, errs, err := syzlang.Load(path, arch)
		if err != nil {
			return nil, fmt.Errorf("reading the output folder: %w", err)
		}
		entries[file.Name()] = &Entry{source, !isIntact(text), bytes.Contains(text, []byte(Assisted)), errs}
	}
	return entries, nil
}

// Description is a file to write, with its constants.
type Description struct {
	Name         string
	Text, Consts []byte
}

// Write stores descriptions, and then removes the obsolete ones. If there is no room, it changes nothing.
func Write(dir string, descriptions []Description, obsolete []string) error {
	var files []store.File
	for _, d := range descriptions {
		path := filepath.Join(dir, d.Name)
		files = append(files, store.File{Path: path + ".const", Data: d.Consts}, store.File{Path: path, Data: d.Text})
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
