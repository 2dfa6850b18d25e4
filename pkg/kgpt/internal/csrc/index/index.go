// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package index finds the files of a kernel tree that define or mention a name, from a fast scan of the text.
// It also knows a hash of every file, by which all cached work is keyed.
package index

import (
	"bytes"
	"crypto/rand"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

// Index is safe for concurrent use.
type Index struct {
	*tables
	notes *notes // Nil unless it notes what it is asked.
	// hidden, if set, tells the files that no list has.
	hidden func(path string) bool
}

// Without returns the same index, which leaves some files out of all lists.
func (idx *Index) Without(hidden func(path string) bool) *Index {
	return &Index{tables: idx.tables, hidden: hidden}
}

func (idx *Index) shows(path string) bool { return idx.hidden == nil || !idx.hidden(path) }

// Paths lists the files that match, sorted.
func (idx *Index) Paths(match func(path string) bool) (paths []string) {
	for _, f := range idx.files {
		if match(f.Path) && idx.shows(f.Path) {
			paths = append(paths, f.Path)
		}
	}
	return paths
}

type tables struct {
	root      Root
	files     []file   // Sorted by path.
	entries   []uint64 // Sorted. The hash of a kind and a name is above fileBits, the file's number below.
	listing   func() string
	macros    store.Memo[string, []Macro]
	constants store.Memo[string, []string]
}

const (
	fileBits = 20
	fileMask = 1<<fileBits - 1
)

func key[T string | []byte](kind Kind, name T) uint64 {
	const fnvOffset, fnvPrime, mix = 14695981039346656037, 1099511628211, 0x9e3779b97f4a7c15
	h := (fnvOffset ^ uint64(kind)) * fnvPrime
	for i := range len(name) {
		h = (h ^ uint64(name[i])) * fnvPrime
	}
	return (h ^ h>>32) * mix &^ fileMask
}

// Files lists the files in which name plays the given part, sorted.
func (idx *Index) Files(kind Kind, name string) []string {
	idx.note(nil, key(kind, name))
	return idx.filesOf(key(kind, name))
}

func (idx *Index) filesOf(k uint64) []string {
	var files []string
	i, _ := slices.BinarySearch(idx.entries, k)
	for ; i < len(idx.entries) && idx.entries[i]&^fileMask == k; i++ {
		if path := idx.files[idx.entries[i]&fileMask].Path; idx.shows(path) {
			files = append(files, path)
		}
	}
	return files
}

// Has says whether name plays the given part in one file.
func (idx *Index) Has(path string, kind Kind, name string) bool {
	idx.Note(path)
	n, ok := findFile(idx.files, path)
	if ok {
		_, ok = slices.BinarySearch(idx.entries, key(kind, name)|uint64(n))
	}
	return ok
}

// Definition is a place where a name is defined.
type Definition struct {
	Kind Kind
	File string
	Line int
}

// Lookup finds every function, variable, type, macro and enumerator of that name.
func (idx *Index) Lookup(name string) []Definition {
	var defs []Definition
	for _, kind := range []Kind{Global, Static, Type, Constant} {
		for _, path := range idx.Files(kind, name) {
			idx.Note(path)
			src, err := idx.root.ReadFile(path)
			if err != nil {
				continue
			}
			scan(src, false, func(k Kind, text []byte, off int) {
				if k == kind && string(text) == name {
					defs = append(defs, Definition{kind, path, 1 + bytes.Count(src[:off], []byte("\n"))})
				}
			})
		}
	}
	return defs
}

// Hash returns the hash of a file's content, or "" if the index does not hold the file.
func (idx *Index) Hash(path string) string {
	switch path {
	case Listing:
		return idx.listing()
	case Unknown:
		return rand.Text()
	}
	if n, ok := findFile(idx.files, path); ok {
		return idx.files[n].Hash
	}
	return ""
}

// Digest hashes the names and contents of the files that match.
func (idx *Index) Digest(match func(path string) bool) string {
	var parts []string
	for _, f := range idx.files {
		if match(f.Path) && idx.shows(f.Path) {
			parts = append(parts, f.Path, f.Hash)
		}
	}
	return store.Hash(parts...)
}

func findFile(files []file, path string) (int, bool) {
	return slices.BinarySearchFunc(files, path, func(f file, path string) int { return strings.Compare(f.Path, path) })
}
