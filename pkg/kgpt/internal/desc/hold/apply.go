// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// facts is what the statements of one section are held against.
type facts struct {
	// Handler is the key of the handler that paths, sockets and calls are added to.
	Handler  string
	IsModels bool
	// Sketch is what the section is about, whose sets of values it may use.
	Sketch *emit.Sketch
	// Hidden, if set, are the facts that a model was not shown. They stand in for a struct that it gets wrong.
	Hidden *iface.Group

	Constants func(exprs []string) map[string]iface.Const
	Family    func(prefix string) []string // The constants that start so.
	Record    func(name string) *ctree.Type
	Mentions  func(text string) bool // In the code that was shown.
	Suggest   func(name string) string
	// Check compiles a group, and returns the first error for each statement that is to blame for one.
	Check func(g *iface.Group) map[*iface.Statement]string
}

// Rejection is a statement that was not taken.
type Rejection struct {
	*iface.Statement
	Reason string
	// Blocked is set if nothing is known to be wrong with it, but with a declaration that it needs.
	Blocked bool
}

func (r Rejection) String() string { return phrase.Brief(r.Key()) + ": " + phrase.Line(r.Reason) }

// IsIn says whether a statement is among some that were rejected.
func IsIn(rejected []Rejection, s *iface.Statement) bool {
	return slices.ContainsFunc(rejected, func(r Rejection) bool { return r.Statement == s })
}

// Result is a group with the statements that were taken.
type Result struct {
	Group    *iface.Group
	Rejected []Rejection
	Repaired int // How many statements were only right after a mechanical repair.
}

// apply returns a changed copy of a group. A statement that is rejected costs nothing but itself, and
// what cannot stand without it. The result's rejections start with the given ones.
func apply(g *iface.Group, statements []*iface.Statement, rejected []Rejection, against *facts) *Result {
	result := &Result{Rejected: slices.Clip(rejected)}
	for {
		a := &applier{facts: against, before: g, group: g.Clone(), rejected: result.Rejected,
			repaired: map[*iface.Statement]bool{}}
		a.run(slices.DeleteFunc(slices.Clone(statements), a.isRejected))
		if len(a.rejected) == len(result.Rejected) && slices.ContainsFunc(statements, a.stands) {
			errs := a.Check(a.group)
			for blamed, reason := range errs {
				// What stood before did compile, so an error there follows from these statements too.
				if len(errs) == 1 && !slices.Contains(statements, blamed) {
					errs = map[*iface.Statement]string{nil: reason}
				}
			}
			for _, s := range statements {
				// An error that is nobody's is everybody's.
				if reason := errs[s] + errs[nil]; reason != "" {
					a.reject(s, "%v", reason)
				}
			}
		}
		if len(a.rejected) == len(result.Rejected) {
			result.Group, result.Repaired = a.group, len(a.repaired)
			return result
		}
		result.Rejected = a.rejected
	}
}

// applier is one attempt to take all statements that are not yet rejected.
type applier struct {
	*facts
	before, group *iface.Group
	rejected      []Rejection
	repaired      map[*iface.Statement]bool

	statements  []*iface.Statement // Those about types.
	consts      map[string]iface.Const
	core, scope *syzlang.Scope
	shown       map[string]*syzlang.Decl
	declared    map[string]*declaration
	resources   map[string]*iface.Type
	// structs gives the group's name for each struct that statements name.
	structs   map[string]string
	overrides []overriding
	// weights counts the fields of each declared struct, with those of the structs in it.
	weights map[string]int
	copies  map[*iface.Struct][]*iface.Struct // The forms that were made of each struct.
}

func (a *applier) isRejected(s *iface.Statement) bool {
	return IsIn(a.rejected, s)
}

func (a *applier) stands(s *iface.Statement) bool { return !a.isRejected(s) }

func (a *applier) reject(s *iface.Statement, format string, args ...any) {
	if !a.isRejected(s) {
		a.rejected = append(a.rejected, Rejection{Statement: s, Reason: fmt.Sprintf(format, args...)})
	}
}

// internalFault starts the reason for statements that the code here could not handle. It costs their question,
// and not the run.
const internalFault = "a fault in syz-kgpt, please report it"

func (a *applier) run(statements []*iface.Statement) {
	defer func() {
		if fault := recover(); fault != nil {
			for _, s := range statements {
				a.reject(s, "%v: %v", internalFault, fault)
			}
		}
	}()
	a.survey()
	kinds := []iface.StatementKind{iface.SaysPath, iface.SaysSocket, iface.SaysCall, iface.SaysSet, iface.SaysDeclare,
		iface.SaysHandle, iface.SaysNeeds, iface.SaysHazard}
	var typed []*iface.Statement
	before := len(a.rejected)
	for _, s := range statements {
		switch {
		case !slices.Contains(kinds, s.Kind) || a.IsModels && s.Kind == iface.SaysHazard:
			a.reject(s, "there is no such kind of statement")
		case s.Evidence.File == "" && s.Kind != iface.SaysDeclare:
			a.reject(s, "it cites no line that was shown")
		case s.Kind == iface.SaysSet || s.Kind == iface.SaysDeclare:
			typed = append(typed, s)
		case s.Kind == iface.SaysNeeds || s.Kind == iface.SaysHazard:
			if err := a.observe(s); err != nil {
				a.reject(s, "%v", err)
			}
		case s.Kind != iface.SaysHandle && a.Handler == "":
			a.reject(s, "paths and calls are not asked for here")
		}
	}
	if len(a.rejected) == before {
		a.identify(statements)
		a.describe(typed)
	}
}
