// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package lesson stores the changes to descriptions that have been tried in a running kernel, and makes those
// that have helped a part of the data model.
package lesson

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

const version = 1

// Status is how far a lesson has got.
type Status string

const (
	Asked   Status = "asked" // A language model has not answered yet.
	Trying  Status = "trying"
	Kept    Status = "kept"
	Dropped Status = "dropped"
)

// Lesson is one change for one call. It has the data model's names, and is documented in docs/kgpt/verify.md.
type Lesson struct {
	File    string `json:"file"`
	Handler string `json:"handler"`
	Call    string `json:"call"`
	Status  Status `json:"status"`
	// Result says what has come of it.
	Result string `json:"result,omitempty"`

	Fix    *verdict.Fix `json:"fix,omitempty"`
	Advice *Advice      `json:"advice,omitempty"`
}

// Advice is what a language model says to a refusal.
type Advice struct {
	Model      string         `json:"model"`
	Errno      int            `json:"errno"`
	Program    string         `json:"program"`
	Lines      []verdict.Line `json:"lines"`
	Statements []Statement    `json:"statements,omitempty"`
	// Units are the kernel's files in which the statements' names are looked up.
	Units []string `json:"units,omitempty"`
}

// Statement is as a model makes it in generate.
type Statement struct {
	Kind  string `json:"kind"`
	Name  string `json:"name"`
	Value string `json:"value"`
	File  string `json:"file,omitempty"`
	Line  int    `json:"line,omitempty"`
	Why   string `json:"why,omitempty"`
}

func (l *Lesson) String() string {
	if l.Fix != nil {
		return l.Fix.String()
	}
	var parts []string
	for _, s := range l.Advice.Statements {
		if s.Kind == "set" {
			parts = append(parts, fmt.Sprintf("%v is %v", s.Name, strings.Join(strings.Fields(s.Value), " ")))
		}
	}
	return fmt.Sprintf("%v says that %v", l.Advice.Model, strings.Join(parts, ", and "))
}

// Book is all lessons of a work folder.
type Book struct {
	Version int       `json:"version"`
	Lessons []*Lesson `json:"lessons"`
}

// Path is where a work folder has its book.
func Path(workdir string) string { return filepath.Join(workdir, "learned.json") }

func Load(workdir string) (*Book, error) {
	book := &Book{Version: version}
	if !store.Exists(Path(workdir)) {
		return book, nil
	}
	if err := store.ReadJSON(Path(workdir), version, book, "verify -repair"); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(book.Lessons, func(l *Lesson) bool { return l == nil || (l.Fix == nil) == (l.Advice == nil) }) {
		return nil, fmt.Errorf(`a lesson in %v must have either "fix" or "advice"; remove the one that does not`,
			Path(workdir))
	}
	return book, nil
}

// Save leaves out what is being tried, so that nothing unproven outlasts its run.
func (b *Book) Save(workdir string) error {
	settled := slices.DeleteFunc(slices.Clone(b.Lessons), func(l *Lesson) bool { return l.Status == Trying })
	return store.WriteAll([]store.File{store.JSON(Path(workdir), Book{version, settled})})
}

// Where lists the lessons on a description that have one of some states.
func (b *Book) Where(file string, states ...Status) []*Lesson {
	return slices.DeleteFunc(slices.Clone(b.Lessons), func(l *Lesson) bool {
		return l.File != file || !slices.Contains(states, l.Status)
	})
}

// Propose adds a lesson, unless its like has been tried, and says whether it has.
func (b *Book) Propose(l *Lesson) bool {
	const maxAdvice = 2 // For one call.
	advised := 0
	for _, old := range b.Lessons {
		switch {
		case old.File != l.File:
		case l.Fix != nil && old.Fix != nil && l.Fix.Same(old.Fix) && (l.Fix.Record != "" || old.Call == l.Call):
			return false
		case l.Advice != nil && old.Advice != nil && old.Call == l.Call:
			// A model that has had nothing to say would have nothing again.
			if advised++; advised == maxAdvice || len(old.Advice.Statements) == 0 {
				return false
			}
		}
	}
	b.Lessons = append(b.Lessons, l)
	return true
}
