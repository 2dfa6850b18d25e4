// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package clang

import (
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// lowerer turns libclang's cursors into a ctree.Unit.
type lowerer struct {
	*typeTable
	encoder *ctree.Encoder
	probing bool // Clang is asked for the value of every initialiser, whatever it looks like.

	// The declaration being lowered.
	decl   *ctree.Decl
	locals map[uintptr]int
	refs   map[string]bool
}

// lower keeps what the .c files define, and what that uses from headers outside the precompiled one.
// If prefix is set, it keeps only the variables that are named so.
func lower(tu *translation, file, prefix string) *ctree.Unit {
	unit := &ctree.Unit{File: file, Headers: tu.headers(), Errors: tu.errors()}
	l := &lowerer{typeTable: newTypeTable(tu, unit), probing: prefix != ""}
	l.encoder = &ctree.Encoder{Unit: unit, TypeIDs: l.ids}
	var queue []cursor
	inHeaders := map[string]cursor{}
	for _, c := range tu.children(tu.root()) {
		switch {
		case c.Kind != cursorVar && (c.Kind != cursorFunction || prefix != ""):
		case c.Kind == cursorFunction && uint32(call(tu.IsCursorDefinition, c)) == 0:
		case !strings.HasPrefix(tu.name(c), prefix):
		case strings.HasSuffix(tu.position(c).file.name, ".c"):
			queue = append(queue, c)
		default:
			inHeaders[tu.name(c)] = c
		}
	}
	for ; len(queue) != 0; queue = queue[1:] {
		for _, name := range l.declaration(queue[0]) {
			if c, ok := inHeaders[name]; ok {
				delete(inHeaders, name)
				queue = append(queue, c)
			}
		}
	}
	return unit
}

// declaration adds c to the unit, and returns the names that it uses.
func (l *lowerer) declaration(c cursor) []string {
	pos := l.position(c)
	l.decl = &ctree.Decl{Name: l.name(c), File: pos.file.name, Line: pos.line, IsFunc: c.Kind == cursorFunction,
		Static: int32(call(l.GetCursorLinkage, c)) == linkageInternal}
	l.locals, l.refs = map[uintptr]int{}, map[string]bool{}
	var body *ctree.Node
	if l.decl.IsFunc {
		body = l.function(c)
	} else if init := get[cursor](l.library, l.Initializer, c); init.isExpr() && !isBookkeeping(l.decl.Name) {
		l.decl.TypeID = l.ids[l.of(c)]
		s := l.subtree(init)
		if l.probing {
			s.constant = 1
		}
		body = l.expr(s)
	}
	if body == nil {
		return nil
	}
	l.decl.Refs = slices.Sorted(maps.Keys(l.refs))
	l.decl.Code = l.encoder.Encode(nil, body)
	l.unit.Decls = append(l.unit.Decls, l.decl)
	return l.decl.Refs
}

// isBookkeeping tells the variables that EXPORT_SYMBOL, MODULE_* and their like define.
func isBookkeeping(name string) bool {
	return strings.HasPrefix(name, "__UNIQUE_ID") || strings.HasPrefix(name, "__param")
}

func (l *lowerer) function(c cursor) (body *ctree.Node) {
	l.decl.TypeID = l.ids[l.lower(get[cxType](l.library, l.GetCursorResultType, c))]
	for _, kid := range l.subtree(c).kids {
		switch kid.Kind {
		case cursorParam:
			// An array parameter is a pointer.
			local := &l.decl.Locals[l.declareLocal(kid.cursor)]
			local.InMemory = l.unit.Types[local.TypeID].IsRecord()
			l.decl.Params++
		case cursorBlock:
			body = l.stmt(kid)
		}
	}
	return body
}

func (l *lowerer) declareLocal(c cursor) int {
	t := l.of(c)
	l.locals[c.A] = len(l.decl.Locals)
	l.decl.Locals = append(l.decl.Locals, ctree.Local{Name: l.name(c), TypeID: l.ids[t],
		InMemory: t.IsRecord() || t.Kind == ctree.Array})
	return l.locals[c.A]
}

func (l *lowerer) node(kind ctree.Kind, s *syntax, kids ...*ctree.Node) *ctree.Node {
	return &ctree.Node{Kind: kind, Line: int32(l.position(s.cursor).line), Kids: kids}
}

// kid lowers child number i as a statement, or gives a Nop if s has no such child.
func (l *lowerer) kid(s *syntax, i int) *ctree.Node {
	if i < 0 || i >= len(s.kids) {
		return new(ctree.Node)
	}
	return l.stmt(s.kids[i])
}

func (l *lowerer) stmt(s *syntax) *ctree.Node {
	switch s.Kind {
	case cursorBlock, cursorDeclStmt, cursorCase, cursorDefault, cursorLabel:
		return &ctree.Node{Kind: ctree.Block, Kids: l.flatten(nil, s)}
	case cursorIf:
		return l.node(ctree.If, s, l.kid(s, 0), l.kid(s, 1), l.kid(s, 2))
	case cursorSwitch:
		return l.node(ctree.Switch, s, l.kid(s, 0), l.kid(s, 1))
	case cursorWhile, cursorDo, cursorFor:
		return l.loop(s)
	case cursorGoto:
		n := l.node(ctree.Goto, s)
		if len(s.kids) != 0 {
			n.Name = l.name(s.kids[0].cursor)
		}
		return n
	case cursorAsm:
		return l.opaque(s)
	case cursorBreak:
		return &ctree.Node{Kind: ctree.Break}
	case cursorContinue:
		return &ctree.Node{Kind: ctree.Continue}
	case cursorReturn:
		return l.node(ctree.Return, s, l.kid(s, 0))
	}
	if s.isExpr() {
		return l.expr(s)
	}
	return new(ctree.Node)
}

// flatten appends s to a block. Labels become markers and inner blocks are spliced in, so that every
// place which a jump can reach is in the list of the enclosing function, switch, branch or loop.
func (l *lowerer) flatten(list []*ctree.Node, s *syntax) []*ctree.Node {
	switch s.Kind {
	case cursorBlock, cursorDeclStmt:
		for _, kid := range s.kids {
			list = l.flatten(list, kid)
		}
		return list
	case cursorVar:
		return append(list, l.variable(s))
	case cursorCase, cursorDefault, cursorLabel:
		if len(s.kids) == 0 {
			return list
		}
		return l.flatten(append(list, l.marker(s)), s.kids[len(s.kids)-1])
	}
	if n := l.stmt(s); n.Kind != ctree.Nop {
		list = append(list, n)
	}
	return list
}

func (l *lowerer) marker(s *syntax) *ctree.Node {
	n := l.node(ctree.Default, s)
	switch s.Kind {
	case cursorLabel:
		n.Kind, n.Name = ctree.Label, l.name(s.cursor)
	case cursorCase:
		n.Kind = ctree.Case
		for _, kid := range s.kids[:len(s.kids)-1] {
			kid.constant = 1
			n.Kids = append(n.Kids, l.expr(kid))
		}
	}
	return n
}

func (l *lowerer) variable(s *syntax) *ctree.Node {
	if int32(call(l.GetCursorLinkage, s.cursor)) != linkageNone {
		return new(ctree.Node)
	}
	n := l.node(ctree.Declare, s, new(ctree.Node))
	n.Val = int64(l.declareLocal(s.cursor))
	if init := get[cursor](l.library, l.Initializer, s.cursor); init.isExpr() && len(s.kids) != 0 {
		n.Kids[0] = l.expr(s.kids[len(s.kids)-1])
	}
	return n
}

func (l *lowerer) loop(s *syntax) *ctree.Node {
	nop := new(ctree.Node)
	last := len(s.kids) - 1
	switch s.Kind {
	case cursorWhile:
		return l.node(ctree.Loop, s, nop, l.kid(s, 0), nop, l.kid(s, 1))
	case cursorDo:
		// The condition is a step: the body runs whatever it says.
		return l.node(ctree.Loop, s, nop, nop, l.kid(s, 1), l.kid(s, 0))
	}
	// libclang does not say which clauses of a "for" are missing, so their form has to.
	clauses := []*ctree.Node{nop, nop, nop}
	for i, next := 0, 0; i < last && next < len(clauses); i, next = i+1, next+1 {
		clause := l.kid(s, i)
		isInit := clause.Kind == ctree.Block || clause.Kind == ctree.Assign && clause.Op == ctree.NoOp
		isStep := clause.Kind == ctree.Assign || clause.Op == ctree.Step || clause.Op == ctree.Comma
		if last < len(clauses) && (next != 0 || !isInit) {
			next = max(next, 1)
			if isStep {
				next = 2
			}
		}
		clauses[next] = clause
	}
	return l.node(ctree.Loop, s, append(clauses, l.kid(s, last))...)
}
