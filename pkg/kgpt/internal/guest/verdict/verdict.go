// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package verdict stores what a running kernel has said of each generated call.
package verdict

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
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

// Cause is set for the reasons that the search goes on from.
type Cause string

const (
	TooShort       Cause = "argument too short"
	UnknownCommand Cause = "unknown command"
	NoNode         Cause = "no node" // The manager could not open its path.
)

// ErrFindings is wrapped by the error of a run that has done its job, and found faults.
var ErrFindings = errors.New("there are findings")

// Verdict is documented in docs/kgpt/files.md.
type Verdict struct {
	Outcome Outcome `json:"outcome"`
	Arch    string  `json:"arch,omitempty"` // That of the guest.
	Errno   int     `json:"errno,omitempty"`
	Reason  string  `json:"reason,omitempty"`
	Cause   Cause   `json:"cause,omitempty"`
	// Blocks counts those of the driver that it covers, and an unknown command does not.
	Blocks  int          `json:"blocks,omitempty"`
	Program string       `json:"program,omitempty"`
	Lines   []iface.Line `json:"lines,omitempty"`
	Fixes   []Fix        `json:"fixes,omitempty"`
	// Alone says whether the program succeeds in a guest that has run no other. It is nil if that has not been tried.
	Alone *bool `json:"alone,omitempty"`
	// Recipe is the program as its steps, with the call last.
	Recipe program.Recipe `json:"recipe,omitempty"`
}

// Fix is something that the description lacks, and with which the call gets further.
type Fix struct {
	// Path is where the node is, and Described where it is not.
	Path      string `json:"path,omitempty"`
	Described string `json:"described,omitempty"`
	// Attribute is one that a netlink message cannot do without.
	Attribute string `json:"attribute,omitempty"`
	// Otherwise a field needs a value, or with Length so many bytes. Record is "" for the call's argument.
	Record string     `json:"record,omitempty"`
	Field  string     `json:"field,omitempty"`
	Value  uint64     `json:"value,omitempty"`
	Length bool       `json:"length,omitempty"`
	At     iface.Line `json:"at,omitzero"` // The comparison that has the value.
}

func (f Fix) String() string {
	place := strings.TrimPrefix(f.Record+"."+f.Field, ".")
	switch {
	case f.Path != "":
		return fmt.Sprintf("the node is %v, not %v", f.Path, f.Described)
	case f.Attribute != "":
		return f.Attribute + " is required"
	case f.Length:
		return fmt.Sprintf("%v must have %v bytes", place, f.Value)
	}
	return fmt.Sprintf("%v must be %#x", place, f.Value)
}

// Reached says whether the call has run code of its own.
func (v *Verdict) Reached() bool { return v.Rank() < slices.Index(Outcomes, Missed) }

// Leans says whether the program is known to need what others have left in the kernel.
func (v *Verdict) Leans() bool { return v.Alone != nil && !*v.Alone }

// IsFault says whether the description is shown to be wrong.
func (v *Verdict) IsFault() bool { return v.Outcome == Missed || len(v.Fixes) != 0 }

// Beats says whether a verdict is better than another, which may be nil.
func (v *Verdict) Beats(other *Verdict) bool {
	return other == nil || v.Rank() < other.Rank() || v.Outcome == other.Outcome && v.Blocks > other.Blocks
}

// Rank is lower for a better outcome.
func (v *Verdict) Rank() int { return slices.Index(Outcomes, v.Outcome) }

// Why gives the evidence in a line.
func (v *Verdict) Why() string {
	var parts []string
	if v.Reason != "" {
		parts = append(parts, strings.Join(strings.Fields(v.Reason), " "))
	}
	if v.Errno != 0 {
		parts = append(parts, iface.ErrnoText(v.Errno))
	}
	for _, fix := range v.Fixes {
		parts = append(parts, fix.String())
	}
	if v.Leans() {
		parts = append(parts, "only after other programs")
	}
	if v.Cause == NoNode {
		parts = append(parts, "another call may have to make it, or the kernel may lack its driver (see 'syz-kgpt config')")
	}
	if len(v.Lines) != 0 && len(v.Fixes) == 0 {
		parts = append(parts, "perhaps at "+v.Lines[len(v.Lines)-1].String())
	}
	return strings.Join(parts, "; ")
}
