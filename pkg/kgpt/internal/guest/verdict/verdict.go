// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package verdict stores what a running kernel has said of each generated call.
package verdict

import (
	"fmt"
	"slices"
	"strings"
	"syscall"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
)

// Outcome is how far a call gets.
type Outcome string

const (
	Succeeded Outcome = "succeeded"
	Refused   Outcome = "refused"     // By its own code in the driver.
	Crashed   Outcome = "crashed"     // The guest has crashed or hung, twice.
	Missed    Outcome = "not reached" // Its path, command or size is wrong.
	Untried   Outcome = "not tried"   // It cannot be, on this kernel.
)

// Outcomes are all of them, the best first.
var Outcomes = []Outcome{Succeeded, Refused, Crashed, Missed, Untried}

// Verdict is documented in docs/kgpt/verify.md.
type Verdict struct {
	Outcome Outcome `json:"outcome"`
	Errno   int     `json:"errno,omitempty"`
	Reason  string  `json:"reason,omitempty"`
	// Blocks counts those of the driver that it covers, and an unknown command does not.
	Blocks  int    `json:"blocks,omitempty"`
	Program string `json:"program,omitempty"`
	Lines   []Line `json:"lines,omitempty"`
	Fixes   []Fix  `json:"fixes,omitempty"`
	// Recipe is the program as its steps, with the call last.
	Recipe program.Recipe `json:"recipe,omitempty"`
}

// Line is one of the kernel's.
type Line struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Code string `json:"code,omitempty"`
}

func (l Line) String() string { return fmt.Sprintf("%v:%v: %v", l.File, l.Line, l.Code) }

// Fix is something that the description lacks, and with which the call gets further.
type Fix struct {
	// Path is where the node is, and Described where it is not.
	Path      string `json:"path,omitempty"`
	Described string `json:"described,omitempty"`
	// Otherwise a field needs a value, or with Length so many bytes. Record is "" for the call's argument.
	Record string `json:"record,omitempty"`
	Field  string `json:"field,omitempty"`
	Value  uint64 `json:"value,omitempty"`
	Length bool   `json:"length,omitempty"`
	At     Line   `json:"at,omitzero"` // The comparison that has the value.
}

// Same says whether two fixes make one change.
func (f Fix) Same(other *Fix) bool {
	f.At = other.At
	return f == *other
}

func (f Fix) String() string {
	place := strings.TrimPrefix(f.Record+"."+f.Field, ".")
	switch {
	case f.Path != "":
		return fmt.Sprintf("the node is %v, not %v", f.Path, f.Described)
	case f.Length:
		return fmt.Sprintf("%v must have %v bytes", place, f.Value)
	}
	return fmt.Sprintf("%v must be %#x", place, f.Value)
}

// Reached says whether the call has run code of its own.
func (v *Verdict) Reached() bool { return v.Rank() < slices.Index(Outcomes, Missed) }

// IsFault says whether the description is shown to be wrong.
func (v *Verdict) IsFault() bool { return v.Outcome == Missed || len(v.Fixes) != 0 }

// Beats says whether a verdict is better than another, which may be nil.
func (v *Verdict) Beats(other *Verdict) bool {
	return other == nil || v.Rank() < other.Rank() || v.Outcome == other.Outcome && v.Blocks > other.Blocks
}

// Rank is lower for a better outcome.
func (v *Verdict) Rank() int { return slices.Index(Outcomes, v.Outcome) }

// ErrnoText puts an errno into words.
func ErrnoText(errno int) string {
	text := syscall.Errno(errno).Error()
	if strings.HasPrefix(text, "errno ") {
		return text
	}
	return fmt.Sprintf("errno %v (%v)", errno, text)
}

// LacksNode says whether the manager has disabled the call, since it could not open its path.
func (v *Verdict) LacksNode() bool { return strings.HasPrefix(v.Reason, "failed to open") }

// Why gives the evidence in a line.
func (v *Verdict) Why() string {
	var parts []string
	if v.Reason != "" {
		parts = append(parts, strings.Join(strings.Fields(v.Reason), " "))
	}
	if v.Errno != 0 {
		parts = append(parts, ErrnoText(v.Errno))
	}
	for _, fix := range v.Fixes {
		parts = append(parts, fix.String())
	}
	if v.LacksNode() {
		parts = append(parts, "the kernel's config may lack its driver")
	}
	if len(v.Lines) != 0 && len(v.Fixes) == 0 {
		parts = append(parts, "perhaps at "+v.Lines[len(v.Lines)-1].String())
	}
	return strings.Join(parts, "; ")
}
