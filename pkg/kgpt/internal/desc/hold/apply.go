// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package hold turns what a language model says into changes of the data model. Facts outrank the model:
// a statement can only say more about what they leave open, with names that exist, in the layout that clang found.
package hold

import (
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Kind is what a statement does. The comments give its name and its value.
type Kind string

const (
	Path    Kind = "path"    // None; a file to open.
	Socket  Kind = "socket"  // None; "FAMILY, TYPE|TYPE, PROTOCOL|PROTOCOL".
	Call    Kind = "call"    // A system call, or "cmsg"; its level and its command, where it has them.
	Set     Kind = "set"     // A place; its type.
	Declare Kind = "declare" // A struct, a union, a set of values or a resource; its text.
	Handle  Kind = "handle"  // A place; the kind of object that it names. It changes nothing.
)

// Statement is one thing that a model says.
type Statement struct {
	Kind        Kind
	Name, Value string
	// Evidence has no File if the model cited no line that it was shown.
	Evidence iface.Evidence
}

// Key is the same for statements of which the later replaces the earlier.
func (s *Statement) Key() string {
	if s.Kind == Path || s.Kind == Call {
		return fmt.Sprint(s.Kind, " ", s.Name, " ", s.Value)
	}
	return fmt.Sprint(s.Kind, " ", s.Name)
}

// Context is what statements are held against.
type Context struct {
	// Handler is the key of the handler that paths, sockets and calls are added to.
	Handler string
	// Sketch is what the model was shown, whose sets of values it may use.
	Sketch *emit.Sketch
	// Facts, if set, are what the model was not shown. They stand in for a struct that it gets wrong.
	Facts *iface.Group

	Constants func(exprs []string) map[string]iface.Const
	Family    func(prefix string) []string // The constants that start so.
	Record    func(name string) *ctree.Type
	Mentions  func(text string) bool // In the code that was shown.
	Suggest   func(name string) string
	// Check compiles a group, and returns the first error for each statement that is to blame for one.
	Check func(g *iface.Group) map[string]string
}

// Rejection is a statement that was not taken.
type Rejection struct {
	*Statement
	Reason string
	// Blocked is set if nothing is known to be wrong with it, but with a declaration that it needs.
	Blocked bool
}

// Result is a group with the statements that were taken.
type Result struct {
	Group    *iface.Group
	Rejected []Rejection
	Mended   int // How many statements were only right after a mechanical repair.
}

// Apply returns a changed copy of a group. A statement that is rejected costs nothing but itself, and
// what cannot stand without it. The result's rejections start with the given ones.
func Apply(g *iface.Group, statements []*Statement, rejected []Rejection, ctx *Context) *Result {
	result := &Result{Rejected: slices.Clip(rejected)}
	for {
		a := &applier{Context: ctx, before: g, group: g.Clone(), rejected: result.Rejected, mended: map[*Statement]bool{}}
		a.run(slices.DeleteFunc(slices.Clone(statements), a.isRejected))
		if len(a.rejected) == len(result.Rejected) && ctx.Check != nil {
			errs := ctx.Check(a.group)
			for id, reason := range errs {
				// What stood before did compile, so an error there follows from these statements too.
				isBlamed := func(s *Statement) bool { return s.Evidence.Statement == id }
				if len(errs) == 1 && !slices.ContainsFunc(statements, isBlamed) {
					errs = map[string]string{"": reason}
				}
			}
			for _, s := range statements {
				// An error that is nobody's is everybody's.
				if reason := errs[s.Evidence.Statement] + errs[""]; reason != "" {
					a.reject(s, "%v", reason)
				}
			}
		}
		if len(a.rejected) == len(result.Rejected) {
			result.Group, result.Mended = a.group, len(a.mended)
			return result
		}
		result.Rejected = a.rejected
	}
}

// applier is one attempt to take all statements that are not yet rejected.
type applier struct {
	*Context
	before, group *iface.Group
	rejected      []Rejection
	mended        map[*Statement]bool

	statements  []*Statement // Those about types.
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

func (a *applier) isRejected(s *Statement) bool {
	return slices.ContainsFunc(a.rejected, func(r Rejection) bool { return r.Statement == s })
}

func (a *applier) reject(s *Statement, format string, args ...any) {
	if !a.isRejected(s) {
		a.rejected = append(a.rejected, Rejection{Statement: s, Reason: fmt.Sprintf(format, args...)})
	}
}

// internalFault starts the reason for statements that the code here could not handle. It costs their question,
// and not the run.
const internalFault = "a fault in syz-kgpt, please report it"

func (a *applier) run(statements []*Statement) {
	defer func() {
		if fault := recover(); fault != nil {
			for _, s := range statements {
				a.reject(s, "%v: %v", internalFault, fault)
			}
		}
	}()
	var typed []*Statement
	before := len(a.rejected)
	for _, s := range statements {
		switch {
		case !slices.Contains([]Kind{Path, Socket, Call, Set, Declare, Handle}, s.Kind):
			a.reject(s, "there is no such kind of statement")
		case s.Evidence.File == "" && s.Kind != Declare:
			a.reject(s, "it cites no line that was shown")
		case s.Kind == Set || s.Kind == Declare:
			typed = append(typed, s)
		case s.Kind != Handle && a.Handler == "":
			a.reject(s, "paths and calls are not asked for here")
		}
	}
	if len(a.rejected) == before {
		a.identify(statements)
		a.describe(typed)
	}
}
