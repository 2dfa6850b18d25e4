// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/corpus"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

const stamp = "# syz-kgpt seed format 1, for "

// Shelf is the folder to which programs are exported.
type Shelf struct{ Dir, Arch string }

// Programs and Corpus are where the programs are that have proved their worth, and Untried where the others are.
func (s Shelf) Programs() string { return filepath.Join(s.Dir, "programs") }
func (s Shelf) Corpus() string   { return filepath.Join(s.Dir, "corpus.db") }
func (s Shelf) Untried() string  { return filepath.Join(s.Dir, "untried") }

// receipt has the hash of the corpus that was last exported.
func (s Shelf) receipt() string { return filepath.Join(s.Dir, ".corpus.sha1") }

// Check fails if the folder cannot be written, or has a corpus that somebody else has written to.
func (s Shelf) Check() error {
	data, _ := os.ReadFile(s.Corpus())
	if hash, _ := os.ReadFile(s.receipt()); store.Exists(s.Corpus()) && string(hash) != corpus.Key(string(data)) {
		return fmt.Errorf("%v is not as syz-kgpt has exported it, and would be overwritten; move it, or give -out "+
			"another folder", s.Corpus())
	}
	return store.Writable(s.Dir)
}

func (s Shelf) file(dir, name, text string) store.File {
	return store.File{Path: filepath.Join(dir, iface.Identifier(name)+"_"+corpus.Key(text)[:8]),
		Data: fmt.Appendf(nil, "# requires: arch=%v\n%v%v\n\n%v", s.Arch, stamp, phrase.Brief(name), text)}
}

// SaveUntried adds programs by their targets, and returns how many those are.
func (s Shelf) SaveUntried(drafts map[string][]string) (int, error) {
	var files []store.File
	for call, texts := range drafts {
		for _, text := range slices.Compact(slices.Sorted(slices.Values(texts))) {
			files = append(files, s.file(s.Untried(), call, text))
		}
	}
	return len(files), store.WriteAll(files)
}

// Save adds the programs of some seeds, writes the corpus from all that are there, and returns how many those are.
func (s Shelf) Save(seeds []*Seed) (int, error) {
	programs := map[string]bool{}
	entries, _ := os.ReadDir(s.Programs())
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(s.Programs(), entry.Name()))
		if err == nil && bytes.Contains(data, []byte(stamp)) {
			programs[strings.Join(program.Lines(string(data)), "")] = true
		}
	}
	var files []store.File
	for _, seed := range seeds {
		for _, text := range seed.shared() {
			text = strings.Join(program.Lines(text), "")
			if !programs[text] {
				programs[text], files = true, append(files, s.file(s.Programs(), seed.Name, text))
			}
		}
	}
	if err := cmp.Or(store.WriteAll(files), s.Check()); err != nil || len(programs) == 0 && !store.Exists(s.Corpus()) {
		return 0, err
	}
	db := store.File{Path: s.Corpus(), Data: corpus.Encode(slices.Sorted(maps.Keys(programs)))}
	return len(programs), store.WriteAll([]store.File{db, {Path: s.receipt(), Data: []byte(corpus.Key(string(db.Data)))}})
}
