// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verdict

import (
	"path/filepath"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

const version = 1

// File holds the verdicts on the calls of one description.
type File struct {
	Version int    `json:"version"`
	Name    string `json:"file"`
	// Hash is that of the description which was tried.
	Hash string `json:"hash"`
	// Pending are the calls that a run has not finished with.
	Pending []string `json:"pending,omitempty"`
	// Isolating is set while the programs are tried in fresh guests.
	Isolating bool `json:"isolating,omitempty"`
	// Blocks counts those in the driver's folders that the programs of one run have covered.
	Blocks int                 `json:"blocks,omitempty"`
	Calls  map[string]*Verdict `json:"calls"`
}

func path(workdir, name string) string { return filepath.Join(workdir, "verdicts", name+".json") }

// Load returns the verdicts on a description. It has none if they were for another hash.
func Load(workdir, name, hash string) (*File, error) {
	f := new(File)
	if store.Exists(path(workdir, name)) {
		if err := store.ReadJSON(path(workdir, name), version, f, "verify"); err != nil {
			return nil, err
		}
	}
	if f.Calls == nil || f.Hash != hash {
		return &File{Version: version, Name: name, Hash: hash, Calls: map[string]*Verdict{}}, nil
	}
	for call, v := range f.Calls {
		if v == nil {
			delete(f.Calls, call)
		}
	}
	return f, nil
}

func (f *File) Save(workdir string) error {
	return store.WriteAll([]store.File{store.JSON(path(workdir, f.Name), f)})
}
