// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package audit holds a checkout's hand-written descriptions against the kernel's facts.
package audit

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

const version = 1

// Severity says how sure it is that a description loses coverage.
type Severity string

const (
	Error   Severity = "error"   // The call cannot work as the kernel wants it, or some input is never given.
	Warning Severity = "warning" // Something is left out, or wrong and harmless.
	Note    Severity = "note"    // The description may be meant for another kernel.
)

// Severities are all of them, the worst first.
var Severities = []Severity{Error, Warning, Note}

// Place is a line of the checkout or of the kernel, relative to its top.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Code string `json:"code,omitempty"`
}

// Finding is documented in docs/kgpt/files.md.
type Finding struct {
	Kind string `json:"kind"`
	// Subject is a call, a type or a field. With Kind, it names the finding whatever lines move.
	Subject     string   `json:"subject"`
	Severity    Severity `json:"severity"`
	Message     string   `json:"message"`
	Handler     string   `json:"handler"`
	Description Place    `json:"description"`
	Kernel      Place    `json:"kernel"`
	Patch       string   `json:"patch,omitempty"`
	Accepted    bool     `json:"accepted,omitempty"`

	fix *fix
}

func (f *Finding) key() string { return f.Kind + " " + f.Subject }

// Report is all findings of a run.
type Report struct {
	Version int    `json:"version"`
	Kernel  string `json:"kernel"`
	Arch    string `json:"arch"`
	// Calls counts the hand-written calls whose handlers were found.
	Calls    int        `json:"calls"`
	Findings []*Finding `json:"findings"`
	// Unread has the selected files that do not parse, whose calls may be missing from that count.
	Unread []string `json:"unread,omitempty"`
}

// Path is where a work folder has its last audit.
func Path(workdir string) string { return filepath.Join(workdir, "audit.json") }

// Load reads that. Without one, it gives an empty report.
func Load(workdir string) (*Report, error) {
	r := new(Report)
	if !store.Exists(Path(workdir)) {
		return r, nil
	}
	return r, store.ReadJSON(Path(workdir), version, r, "audit")
}

// Open lists the findings that are not accepted, and at least so severe.
func (r *Report) Open(least Severity) []*Finding {
	return slices.DeleteFunc(slices.Clone(r.Findings), func(f *Finding) bool {
		return f.Accepted || slices.Index(Severities, f.Severity) > slices.Index(Severities, least)
	})
}

// Print writes the open findings as a compiler would, and counts all.
func (r *Report) Print(out io.Writer, least Severity) {
	for _, f := range r.Open(least) {
		fmt.Fprintf(out, "%v:%v: %v: %v: %v [%v]\n\t%v:%v: %v\n", f.Description.File, f.Description.Line, f.Severity,
			f.Subject, f.Message, f.Kind, f.Kernel.File, f.Kernel.Line, f.Kernel.Code)
		for line := range strings.Lines(f.Patch) {
			if (line[0] == '+' || line[0] == '-') && line[1] != line[0] {
				fmt.Fprint(out, "\t", line)
			}
		}
	}
	for _, file := range r.Unread {
		fmt.Fprintf(out, "not audited: %v does not parse\n", file)
	}
	errors, warnings, all := len(r.Open(Error)), len(r.Open(Warning)), len(r.Open(Note))
	fmt.Fprintf(out, "Linux %v, %v: %v, %v, %v; %v accepted\n", r.Kernel, phrase.Plural(r.Calls, "call"),
		phrase.Plural(errors, "error"), phrase.Plural(warnings-errors, "warning"), phrase.Plural(all-warnings, "note"),
		len(r.Findings)-all)
}
