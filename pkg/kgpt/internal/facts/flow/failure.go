// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// noIoctlCmd is -ENOIOCTLCMD. It is no failure, but asks the caller to try another handler.
const noIoctlCmd = -515

// passesOn tells the errors by which a function says that a command is not its own.
func passesOn(code int64) bool {
	const noTTY, noSys, noProtoOpt = -25, -38, -92
	return code == noIoctlCmd || code == noTTY || code == noSys || code == noProtoOpt
}

// fails says whether running n makes the function fail, judged by its straight-line statements:
// it returns an error, or sets the result variable to one, or leaves while that holds one.
func (f *frame) fails(n *ctree.Node) bool {
	stmts := n.Kids
	if n.Kind != ctree.Block {
		stmts = []*ctree.Node{n}
	}
	pending := f.errorPending()
	for _, stmt := range stmts {
		switch stmt.Kind {
		case ctree.Return:
			return f.isError(stmt.Kids[0]) || f.isResult(stmt.Kids[0]) && pending
		case ctree.Goto, ctree.Break:
			return pending
		case ctree.Assign:
			if stmt.Kids[0].Kind == ctree.Var && f.isError(stmt.Kids[1]) && stmt.Kids[1].Val != -1 {
				return true
			}
			pending = pending && !f.isResult(stmt.Kids[0])
		case ctree.If, ctree.Switch:
			if mayLeave(stmt) {
				return false
			}
		case ctree.Continue:
			return false
		}
	}
	return false
}

func mayLeave(n *ctree.Node) bool {
	for n := range n.All() {
		if n.Kind == ctree.Return || n.Kind == ctree.Goto || n.Kind == ctree.Break || n.Kind == ctree.Assign {
			return true
		}
	}
	return false
}

func (f *frame) isError(n *ctree.Node) bool {
	n = n.Bare()
	if n.Callee() == "ERR_PTR" && len(n.Args()) == 1 {
		n = n.Args()[0]
	}
	return n.Kind == ctree.Const && isFailure(number{val: n.Val, origin: Expr{Node: n}}) && n.Val != noIoctlCmd
}

func (f *frame) errorPending() bool {
	for _, local := range f.resultVars() {
		if isFailure(f.state.vars[local]) {
			return true
		}
	}
	return false
}

func (f *frame) isResult(n *ctree.Node) bool {
	return n.Kind == ctree.Var && slices.Contains(f.resultVars(), n.Val)
}

// resultVars lists the variables that the function returns.
func (f *frame) resultVars() []int64 {
	if f.results == nil {
		f.results = []int64{}
		for stmt := range f.decl.Body().All() {
			if stmt.Kind != ctree.Return || stmt.Kids[0].Kind == ctree.Call && stmt.Kids[0].Callee() != "ERR_PTR" {
				continue
			}
			for n := range stmt.All() {
				if n.Kind == ctree.Var && n.Type.Signed {
					f.results = appendNew(f.results, n.Val)
				}
			}
		}
	}
	return f.results
}

func (f *frame) returns(local int64) bool {
	for n := range f.decl.Body().All() {
		if n.Kind == ctree.Return && n.Kids[0].Kind == ctree.Var && n.Kids[0].Val == local {
			return true
		}
	}
	return false
}

// mayStayNull tells a pointer field that a function sets and never looks at, so that it goes on without the object.
func (f *frame) mayStayNull(target *ctree.Node) bool {
	if target.Kind != ctree.Member || target.Type.Kind != ctree.Pointer {
		return false
	}
	for n := range f.decl.Body().All() {
		if n != target && n.Kind == ctree.Member && n.Name == target.Name {
			return false
		}
	}
	return true
}
