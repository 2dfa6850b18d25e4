// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package index

import (
	"maps"
	"slices"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

// These stand for files. Listing has the names of all others, and Unknown is never the same again.
const (
	Listing = "/listing"
	Unknown = "/unknown"
)

// Reads is what an index was asked: the files whose content matters, and the keys of names. Both are sorted.
type Reads struct {
	Files []string
	Keys  []uint64
}

type notes struct {
	mu    sync.Mutex
	files map[string]bool
	keys  map[uint64]bool
}

// Noting returns the same index, which notes from now on what it is asked.
func (idx *Index) Noting() *Index {
	return &Index{idx.tables, &notes{files: map[string]bool{}, keys: map[uint64]bool{}}, idx.hidden}
}

// Note tells of files that were read by other means.
func (idx *Index) Note(files ...string) { idx.note(files) }

func (idx *Index) note(files []string, keys ...uint64) {
	if idx.notes == nil {
		return
	}
	idx.notes.mu.Lock()
	defer idx.notes.mu.Unlock()
	for _, file := range files {
		idx.notes.files[file] = true
	}
	for _, k := range keys {
		idx.notes.keys[k] = true
	}
}

// Reads adds to others those that have been noted.
func (idx *Index) Reads(others Reads) Reads {
	idx.note(others.Files, others.Keys...)
	return Reads{slices.Sorted(maps.Keys(idx.notes.files)), slices.Sorted(maps.Keys(idx.notes.keys))}
}

// Answers hashes what the index says to some reads.
func (idx *Index) Answers(r Reads) string {
	var parts []string
	for _, file := range r.Files {
		parts = append(parts, idx.Hash(file))
	}
	for _, k := range r.Keys {
		parts = append(append(parts, idx.filesOf(k)...), "")
	}
	return store.Hash(parts...)
}
