// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package clang

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// isConstant says whether s is built from literals, enumerators and sizes alone.
func (l *lowerer) isConstant(s *syntax) bool {
	if s.constant == 0 {
		s.constant = -1
		if l.looksConstant(s) {
			s.constant = 1
		}
	}
	return s.constant > 0
}

func (l *lowerer) looksConstant(s *syntax) bool {
	switch s.Kind {
	case cursorInteger, cursorCharacter, cursorSizeof:
		return true
	case cursorDeclRef:
		return l.referenced(s.cursor).Kind == cursorEnumConstant
	case cursorCast:
		return len(s.kids) != 0 && l.isConstant(s.kids[len(s.kids)-1])
	case cursorUnexposed:
		if len(s.kids) > 1 && s.kids[len(s.kids)-1].Kind == cursorMemberRef {
			return true // This is offsetof.
		}
		fallthrough
	case cursorParen, cursorUnary, cursorBinary, cursorConditional:
		return len(s.kids) != 0 && !slices.ContainsFunc(s.kids, func(kid *syntax) bool { return !l.isConstant(kid) })
	}
	return false
}

// constant folds s, and keeps the names that the source gives to it or to its parts.
func (l *lowerer) constant(s *syntax) *ctree.Node {
	value, ok := l.evaluate(s.cursor)
	if !ok {
		return nil
	}
	n := &ctree.Node{Kind: ctree.Const, Val: value, Of: l.measured(s)}
	pos, whole := l.spelling(s)
	for !whole && isWrapper(s) {
		// Parentheses and casts around a name do not change the name.
		if name, applied := pos.word(); name != "" && applied {
			break
		}
		s = s.kids[len(s.kids)-1]
		pos, whole = l.spelling(s)
	}
	n.Line = int32(pos.line)
	if name, applied := pos.word(); (whole || applied && isWrapper(s)) && name != "sizeof" && name != "NULL" {
		n.Name, n.Applied = name, applied
	}
	if leaf := unwrap(s); leaf.Kind == cursorDeclRef {
		n.Type = l.of(get[cursor](l.library, l.GetCursorSemanticParent, l.referenced(leaf.cursor)))
		// An enumerator may be pasted together by a macro.
		if n.Name == "" || n.Applied {
			n.Name, n.Applied = l.name(leaf.cursor), false
		}
	}
	if !whole {
		n.Op, n.Kids = l.operator(s), l.namedParts(nil, s)
	}
	return n
}

func isWrapper(s *syntax) bool {
	return s.Kind == cursorCast && len(s.kids) != 0 ||
		(s.Kind == cursorParen || s.Kind == cursorUnexposed) && len(s.kids) == 1
}

func unwrap(s *syntax) *syntax {
	for isWrapper(s) {
		s = s.kids[len(s.kids)-1]
	}
	return s
}

// spelling returns where s starts, and whether all of s comes from the one token there.
func (l *lowerer) spelling(s *syntax) (position, bool) {
	pos := l.start(s.cursor)
	return pos, l.leavesAt(s, pos)
}

func (l *lowerer) leavesAt(s *syntax, pos position) bool {
	if len(s.kids) == 0 || s.Kind == cursorSizeof {
		other := l.position(s.cursor)
		return other.file == pos.file && other.offset == pos.offset
	}
	return !slices.ContainsFunc(s.kids, func(kid *syntax) bool { return !l.leavesAt(kid, pos) })
}

func (l *lowerer) operator(s *syntax) ctree.Op {
	s = unwrap(s)
	switch s.Kind {
	case cursorUnary:
		return unaryOp(uint32(call(l.GetCursorUnaryOperatorKind, s.cursor)))
	case cursorBinary:
		op, _ := binaryOp(uint32(call(l.GetCursorBinaryOperatorKind, s.cursor)))
		return op
	}
	return ctree.NoOp
}

// namedParts appends the largest parts of s that are each written as one name.
func (l *lowerer) namedParts(parts []*ctree.Node, s *syntax) []*ctree.Node {
	for _, kid := range s.kids {
		if !kid.isExpr() || s.Kind == cursorSizeof {
			continue
		}
		pos, whole := l.spelling(kid)
		name, applied := pos.word()
		if !whole {
			parts = l.namedParts(parts, kid)
		} else if name != "" && !applied && !slices.ContainsFunc(parts, func(n *ctree.Node) bool { return n.Name == name }) {
			if part := l.constant(kid); part != nil {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// measured returns the type in the first sizeof of s: for an ioctl command, that of its argument.
func (l *lowerer) measured(s *syntax) *ctree.Type {
	if s.Kind != cursorSizeof {
		for _, kid := range s.kids {
			if t := l.measured(kid); t != nil {
				return t
			}
		}
		return nil
	}
	if len(s.kids) == 0 {
		return nil
	}
	t := l.of(s.kids[len(s.kids)-1].cursor)
	if size, _ := l.evaluate(s.cursor); size != t.Size {
		return nil // The child is only a part of the type, as in sizeof(struct s *).
	}
	return t
}
