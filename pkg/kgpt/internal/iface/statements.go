// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package iface

import (
	"fmt"
	"slices"
	"strings"
	"syscall"
)

// The fields of these types are the format that users keep and edit. It is documented in docs/kgpt/statements.md.

// Statement is one thing that the rules have not established. It names its place, and never a line's number.
type Statement struct {
	Kind  StatementKind `yaml:"kind"`
	Name  string        `yaml:"name,omitempty"`
	Value string        `yaml:"value,omitempty"`
	Why   string        `yaml:"why,omitempty"`
	// Code is an anchor for the line that it rests on.
	Code string `yaml:"code,omitempty"`
	// Refused is set for a declaration that was wrong from the start. Others name it, and get a stand-in.
	Refused string `yaml:"refused,omitempty"`

	// Evidence is where its line is today. It has no File if there is no such line.
	Evidence Evidence `yaml:"-"`
}

// StatementKind is what a statement does. The comments give its name and its value.
type StatementKind string

const (
	SaysPath    StatementKind = "path"    // The path that it replaces, if any; a file to open.
	SaysSocket  StatementKind = "socket"  // None; "FAMILY, TYPE|TYPE, PROTOCOL|PROTOCOL".
	SaysCall    StatementKind = "call"    // A system call, or "cmsg"; its level and its command, where it has them.
	SaysSet     StatementKind = "set"     // A place; its type.
	SaysDeclare StatementKind = "declare" // A struct, a union, a set of values or a resource; its text.
	SaysHandle  StatementKind = "handle"  // A place; the kind of object that it names. It changes nothing.
	SaysNeeds   StatementKind = "needs"   // A place; a number that it must be able to hold, or "N bytes".
	SaysHazard  StatementKind = "hazard"  // A call, or a handler for its opens, that can hang the test machine; none.
)

// Key is the same for statements of which the later replaces the earlier.
func (s *Statement) Key() string {
	if s.Kind == SaysPath || s.Kind == SaysCall {
		return fmt.Sprint(s.Kind, " ", s.Name, " ", s.Value)
	}
	return fmt.Sprint(s.Kind, " ", s.Name)
}

// Section is statements that one author has made together. They share their declarations.
type Section struct {
	By    string `yaml:"by"`
	Model string `yaml:"model,omitempty"`
	Stage Stage  `yaml:"stage,omitempty"`
	// Paper is set if the model was not shown the facts.
	Paper bool `yaml:"paper,omitempty"`
	// Unfinished is set if the model has more to say.
	Unfinished bool `yaml:"unfinished,omitempty"`
	// Handler, a name or a symbol, gets the paths and the calls.
	Handler string `yaml:"handler,omitempty"`
	// About has the calls, payloads and control messages that were asked about. Layout is a hash of their structs.
	About  []string `yaml:"about,flow,omitempty"`
	Layout string   `yaml:"layout,omitempty"`
	// Units are the kernel's files in which names are looked up first.
	Units []string `yaml:"units,flow,omitempty"`
	// Status and Result are set for a change to its one call that is tried in a running kernel.
	Status  Status   `yaml:"status,omitempty"`
	Result  string   `yaml:"result,omitempty"`
	Refusal *Refusal `yaml:"refusal,omitempty"`

	Statements []*Statement `yaml:"statements"`
}

// Stage is the kind of question that a model has answered.
type Stage string

const (
	Identifiers  Stage = "identifiers"
	Types        Stage = "types"
	Dependencies Stage = "dependencies"
)

// Status is how far a change has got that is tried in a kernel.
type Status string

const (
	Asked   Status = "asked" // A language model has not answered yet.
	Trying  Status = "trying"
	Kept    Status = "kept"
	Dropped Status = "dropped"
)

// Refusal is how a kernel has refused a call. It is kept while a model is asked about it.
type Refusal struct {
	Errno   int    `yaml:"errno"`
	Program string `yaml:"program"`
	Lines   []Line `yaml:"lines"`
	// Branch is set in place of Errno if the call is not refused, but never gets from Lines to there.
	Branch *Line `yaml:"branch,omitempty"`
}

// Line is one of the kernel's.
type Line struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Code string `json:"code,omitempty"`
}

func (l Line) String() string { return fmt.Sprintf("%v:%v: %v", l.File, l.Line, l.Code) }

// ErrnoText puts an errno into words.
func ErrnoText(errno int) string {
	text := syscall.Errno(errno).Error()
	if strings.HasPrefix(text, "errno ") {
		return text
	}
	return fmt.Sprintf("errno %v (%v)", errno, text)
}

// Rank gives the order in which sections are applied: a person's, a model's by their stages, and those that were tried.
func (s *Section) Rank() int {
	if s.Status != "" {
		return 4
	}
	return 1 + slices.Index([]Stage{Identifiers, Types, Dependencies}, s.Stage)
}

// Applies says whether a section is meant to be in its description.
func (s *Section) Applies() bool { return s.Status != Asked && s.Status != Dropped }

// Recorded stands in place of a model's name for the replies that come with syz-kgpt.
const Recorded = "recorded"

// ModelTitle names some models in a sentence.
func ModelTitle(models []string) string {
	named := slices.DeleteFunc(slices.Clone(models), func(name string) bool { return name == Recorded || name == "" })
	if len(named) == 0 {
		return "a language model, from recorded replies"
	}
	return "the language model " + strings.Join(strings.Fields(strings.Join(named, " and ")), " ")
}

// String says in a line what a section changes.
func (s *Section) String() string {
	var parts []string
	for _, said := range s.Statements {
		switch value := strings.Join(strings.Fields(said.Value), " "); said.Kind {
		case SaysSet:
			parts = append(parts, fmt.Sprintf("%v is %v", said.Name, value))
		case SaysNeeds:
			verb := map[bool]string{true: "have", false: "be"}[strings.HasSuffix(value, " bytes")]
			parts = append(parts, fmt.Sprintf("%v must %v %v", said.Name, verb, value))
		case SaysPath:
			parts = append(parts, fmt.Sprintf("the node is %v, not %v", value, said.Name))
		}
	}
	if s.By == ByModel {
		return fmt.Sprintf("%v says that %v", s.Model, strings.Join(parts, ", and "))
	}
	return strings.Join(parts, ", and ")
}
