// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package watch is the continuous mode, with what that must remember across restarts.
package watch

import (
	"path/filepath"
	"sync"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

const version = 1

// State is documented in docs/kgpt/files.md. It is safe to spend from several goroutines.
type State struct {
	Version int `json:"version"`
	// Tree is the fingerprint of the kernel that was last generated from, and Next the step that is due for it.
	Tree string `json:"tree"`
	Next string `json:"next,omitempty"`
	// Unverified are the descriptions that have changed since they were last tried.
	Unverified []string `json:"unverified,omitempty"`
	// Starved is the day on which the budget has run out before the questions.
	Starved string    `json:"starved,omitempty"`
	Day     string    `json:"day"`
	Spent   llm.Usage `json:"spent"`

	mu   sync.Mutex
	path string
}

// Load reads that of a work folder.
func Load(workdir string) (*State, error) {
	s := &State{Version: version, path: filepath.Join(workdir, "watch", "state.json")}
	if !store.Exists(s.path) {
		return s, nil
	}
	return s, store.ReadJSON(s.path, version, s, "watch")
}

func (s *State) Save() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return store.WriteAll([]store.File{store.JSON(s.path, s)})
}

// Today starts the count of tokens anew at midnight, in UTC.
func (s *State) Today(now time.Time) {
	if day := now.UTC().Format(time.DateOnly); day != s.Day {
		s.Day, s.Spent = day, llm.Usage{}
	}
}

// Spend stores a cost at once, so that a restart does not refund it.
func (s *State) Spend(u llm.Usage) {
	s.mu.Lock()
	s.Spent = s.Spent.Plus(u)
	s.mu.Unlock()
	_ = s.Save() // The end of the step saves again, and reports a failure.
}
