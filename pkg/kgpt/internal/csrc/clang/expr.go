// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package clang

import (
	"slices"
	"strconv"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

func (l *lowerer) expr(s *syntax) *ctree.Node {
	if l.isConstant(s) {
		if n := l.constant(s); n != nil {
			return n
		}
	}
	switch s.Kind {
	case cursorParen, cursorStmtExpr, cursorLiteral:
		return l.kid(s, len(s.kids)-1)
	case cursorUnexposed:
		return l.unexposed(s)
	case cursorDeclRef:
		return l.reference(s)
	case cursorString:
		return &ctree.Node{Kind: ctree.String, Name: unquote(l.name(s.cursor))}
	case cursorInitList:
		return l.initList(s)
	case cursorUnary:
		return l.unary(s)
	case cursorGeneric:
		return l.generic(s)
	}
	n := l.operation(s)
	n.Type = l.of(s.cursor)
	return n
}

func (l *lowerer) operation(s *syntax) *ctree.Node {
	switch s.Kind {
	case cursorMember:
		field := l.referenced(s.cursor)
		return &ctree.Node{Kind: ctree.Member, Name: l.fieldName(field), Kids: []*ctree.Node{l.kid(s, 0)},
			Of: l.of(get[cursor](l.library, l.GetCursorSemanticParent, field))}
	case cursorSubscript:
		return l.node(ctree.Index, s, l.kid(s, 0), l.kid(s, 1))
	case cursorCall:
		n := l.node(ctree.Call, s, l.kid(s, 0))
		for i := 1; i < len(s.kids); i++ {
			n.Kids = append(n.Kids, l.kid(s, i))
		}
		return n
	case cursorBinary, cursorCompoundAssign:
		n := l.node(ctree.Binary, s, l.kid(s, 0), l.kid(s, 1))
		var assigns bool
		n.Op, assigns = binaryOp(uint32(call(l.GetCursorBinaryOperatorKind, s.cursor)))
		if assigns {
			n.Kind = ctree.Assign
		}
		return n
	case cursorConditional:
		return l.node(ctree.Cond, s, l.kid(s, 0), l.kid(s, 1), l.kid(s, 2))
	case cursorCast:
		return &ctree.Node{Kind: ctree.Cast, Kids: []*ctree.Node{l.kid(s, len(s.kids)-1)}}
	case cursorSizeof:
		return new(ctree.Node)
	}
	return l.opaque(s)
}

// opaque lowers assembly, and C that has no node of its own. All that is known of it is that it uses its operands.
func (l *lowerer) opaque(s *syntax) *ctree.Node {
	if !slices.ContainsFunc(s.kids, func(kid *syntax) bool { return kid.isExpr() }) {
		return new(ctree.Node)
	}
	macro, _ := l.start(s.cursor).word()
	n := l.node(ctree.Call, s, &ctree.Node{Name: macro})
	for i := range s.kids {
		n.Kids = append(n.Kids, l.kid(s, i))
	}
	return n
}

// generic lowers _Generic to the choice that it makes. libclang does not tell which that is, but only its type.
func (l *lowerer) generic(s *syntax) *ctree.Node {
	canonical := func(s *syntax) uintptr { return get[cxType](l.library, l.GetCanonicalType, l.typeOf(s.cursor)).A }
	choices := slices.DeleteFunc(slices.Clone(s.kids[min(1, len(s.kids)):]),
		func(kid *syntax) bool { return !kid.isExpr() || canonical(kid) != canonical(s) })
	if n := l.constant(s); n != nil {
		return n
	} else if len(choices) == 0 || slices.ContainsFunc(choices,
		func(kid *syntax) bool { return l.name(unwrap(kid).cursor) != l.name(unwrap(choices[0]).cursor) }) {
		return l.opaque(s)
	}
	return l.expr(choices[0])
}

// unexposed lowers what libclang has no kind for, by the number of its children.
func (l *lowerer) unexposed(s *syntax) *ctree.Node {
	const implicitCast, chooseExpr, elvis = 1, 3, 4
	switch len(s.kids) {
	case implicitCast:
		return l.kid(s, 0)
	case chooseExpr:
		// clang leaves __builtin_constant_p of a variable open, but not where it has to choose.
		if choice, ok := l.evaluate(s.kids[0].cursor); ok && choice != 0 {
			return l.kid(s, 1)
		} else if ok || l.name(unwrap(s.kids[0]).cursor) == "__builtin_constant_p" {
			return l.kid(s, 2)
		}
	case elvis:
		return l.node(ctree.Cond, s, new(ctree.Node), l.kid(s, 0), l.kid(s, elvis-1))
	}
	return l.opaque(s)
}

func (l *lowerer) reference(s *syntax) *ctree.Node {
	decl := l.referenced(s.cursor)
	if i, ok := l.locals[decl.A]; ok {
		return &ctree.Node{Kind: ctree.Var, Val: int64(i), Type: l.unit.Types[l.decl.Locals[i].TypeID]}
	}
	n := &ctree.Node{Kind: ctree.Global, Name: l.name(decl), Type: l.of(s.cursor)}
	l.refs[n.Name] = true
	return n
}

func (l *lowerer) unary(s *syntax) *ctree.Node {
	op, operand := unaryOp(uint32(call(l.GetCursorUnaryOperatorKind, s.cursor))), l.kid(s, 0)
	if op == ctree.NoOp {
		return operand
	}
	if op == ctree.AddrOf && operand.Kind == ctree.Var {
		l.decl.Locals[operand.Val].InMemory = true
	}
	n := l.node(ctree.Unary, s, operand)
	n.Op, n.Type = op, l.of(s.cursor)
	return n
}

// initList names every member that is set, whether the source does or not.
func (l *lowerer) initList(s *syntax) *ctree.Node {
	list := l.node(ctree.InitList, s)
	list.Type = l.of(s.cursor)
	// Register dumps, firmware and fonts say nothing about an interface.
	const maxScalars = 256
	if list.Type.Kind == ctree.Array && len(s.kids) > maxScalars && l.unit.Types[list.Type.ElemID].Kind == ctree.Int {
		return list
	}
	next := 0
	for _, kid := range s.kids {
		init := l.node(ctree.Init, kid, nil)
		if kid.Kind == cursorUnexposed && len(kid.kids) > 1 && l.typeOf(kid.cursor).Kind == typeVoid {
			next = l.designated(init, list.Type, kid.kids)
		} else if init.Kids[0] = l.expr(kid); next < len(list.Type.Fields) {
			init.Name = list.Type.Fields[next].Name
		}
		init.Val = int64(next)
		list.Kids = append(list.Kids, init)
		next++
	}
	return list
}

// designated fills init from designators followed by a value, and returns the number of the member.
// An element keeps its designator as a second child, since that often names a command.
func (l *lowerer) designated(init *ctree.Node, t *ctree.Type, parts []*syntax) int {
	value := l.expr(parts[len(parts)-1])
	for i := len(parts) - 2; i > 0; i-- {
		if parts[i].Kind == cursorMemberRef {
			inner := &ctree.Node{Kind: ctree.Init, Name: l.fieldName(parts[i].cursor), Kids: []*ctree.Node{value}}
			value = &ctree.Node{Kind: ctree.InitList, Kids: []*ctree.Node{inner}}
		}
	}
	init.Kids[0] = value
	if parts[0].Kind != cursorMemberRef {
		init.Kids = append(init.Kids, l.expr(parts[0]))
		return int(init.Kids[1].Val)
	}
	init.Name = l.fieldName(parts[0].cursor)
	if init.Name == "" && value.Kind == ctree.InitList && len(parts) > 2 {
		init.Name, init.Kids[0] = value.Kids[0].Name, value.Kids[0].Kids[0]
	}
	return max(slices.IndexFunc(t.Fields, func(f ctree.Field) bool { return f.Name == init.Name }), 0)
}

// unquote reads a string literal as libclang prints it: in one piece, with C's escapes.
func unquote(literal string) string {
	if s, err := strconv.Unquote(strings.ReplaceAll(literal, `\'`, `'`)); err == nil {
		return s
	}
	return strings.Trim(literal, `"`)
}
