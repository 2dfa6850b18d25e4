// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// condition evaluates n as a truth value.
func (f *frame) condition(n *ctree.Node) value {
	return f.truthOf(f.known(f.eval(n)), n)
}

func (f *frame) truthOf(v value, n *ctree.Node) value {
	switch v := v.(type) {
	case number, errno, test, junction, sign, predicate, presence:
		return v
	case attribute:
		return f.testPresence(v, n)
	case ref:
		if v.obj.isKind {
			return boolean(true)
		} else if set := v.obj.attrs; set != nil && set.Parent != nil {
			return presence{there: set.Parent.there()}
		}
	case function:
		if (v.own || f.Request != nil) && n.Kind == ctree.Member {
			return boolean(true)
		}
	case data:
		f.look(v)
		f.testZero(v, n)
		return dataTest(ctree.NotEq, v, number{})
	}
	return f.testSet(n)
}

func (f *frame) testZero(d data, n *ctree.Node) {
	d.slot.Read = true
	if d.plain() && !d.weak {
		d.slot.add(Fact{Kind: Nullable, Pos: f.pos(n)})
	}
}

func dataTest(op ctree.Op, d data, c number) test {
	switch masked := d.mask != (number{}); {
	case masked && c.val == 0 && op == ctree.NotEq:
		return test{ctree.And, d, d.mask}
	case masked && c.val == 0 && op == ctree.Eq:
		return test{ctree.Xor, d, d.mask}
	case masked && c.val == d.mask.val && isPowerOfTwo(c.val) && op == ctree.Eq:
		return test{ctree.And, d, d.mask}
	case d.plain() && !d.weak && !c.stale:
		return test{op, d, c}
	}
	return test{}
}

func (f *frame) logical(n *ctree.Node) value {
	or := n.Op == ctree.LogicalOr
	a := f.condition(n.Kids[0])
	result, known := truth(a)
	if known && result == or {
		return boolean(or)
	}
	wasUnsure := f.state.unsure
	f.state.unsure = wasUnsure || !known
	before := f.state.paths
	b := f.condition(n.Kids[1])
	f.state.unsure = wasUnsure
	if known {
		return b
	}
	met := f.takeBackDemands(before)
	if result, known := truth(b); known && result == or {
		return boolean(or)
	} else if known {
		return a
	}
	if met != nil {
		b = junction{or, b, presence{there: met, absent: or}}
	}
	return junction{or, a, b}
}

func opposite(op ctree.Op) ctree.Op {
	for _, pair := range [...][2]ctree.Op{{ctree.Less, ctree.GreaterEq}, {ctree.Greater, ctree.LessEq},
		{ctree.Eq, ctree.NotEq}, {ctree.And, ctree.Xor}} {
		if op == pair[0] || op == pair[1] {
			return pair[0] + pair[1] - op
		}
	}
	return op
}

func mirrored(op ctree.Op) ctree.Op {
	switch op {
	case ctree.Less, ctree.Greater:
		return ctree.Less + ctree.Greater - op
	case ctree.LessEq, ctree.GreaterEq:
		return ctree.LessEq + ctree.GreaterEq - op
	}
	return op
}

func negate(v value) value {
	switch v := v.(type) {
	case test:
		v.op = opposite(v.op)
		return v
	case sign:
		return sign{v.token, !v.negative}
	case presence:
		v.absent = !v.absent
		return v
	case predicate:
		return predicate{v.no, v.yes}
	case junction:
		return junction{!v.or, negate(v.a), negate(v.b)}
	}
	if result, known := truth(v); known {
		return boolean(!result)
	}
	return nil
}

func (f *frame) compare(n *ctree.Node, op ctree.Op, a, b value) value {
	if op == ctree.NotEq {
		return negate(f.compare(n, ctree.Eq, a, b))
	}
	_, isColumn := b.(column)
	if _, isData := b.(data); isColumn || rank(a) < rank(b) && !isColumnValue(a) || isData && rank(a) != rank(b) ||
		b == (errno{}) {
		a, b, op = b, a, mirrored(op)
	}
	c, constant := b.(number)
	if f.Request != nil && constant && c.val == 0 && op == ctree.Eq && n.Kids[0].Type.Kind == ctree.Pointer &&
		n.Kids[1].Bare().Kind == ctree.Const && !isData(a) {
		return negate(f.truthOf(a, n.Kids[0]))
	}
	// Code that has taken the command does not ask for it to be passed on.
	if (a == nil || isData(a)) && constant && passesOn(c.val) && op == ctree.Eq && !f.searching && len(f.Matches) != 0 {
		return boolean(false)
	}
	return f.compareInOrder(n, op, a, b)
}

// compareInOrder takes the more telling value first.
func (f *frame) compareInOrder(n *ctree.Node, op ctree.Op, a, b value) value {
	c, constant := b.(number)
	switch a := a.(type) {
	case among:
		if constant && op == ctree.Eq && !c.stale && a.set>>uint64(c.val)&1 == 0 {
			return boolean(false)
		}
	case number:
		if constant {
			return f.compareNumbers(n, op, a, c)
		}
	case errno:
		if constant && c.val >= 0 {
			return f.compareNumbers(n, op, number{val: -1}, c)
		}
	case selector:
		if constant && op == ctree.Eq {
			f.match(a.bits, c, n)
		}
	case column:
		if op == ctree.Eq && isCommand(b) {
			return f.search(a, b)
		}
		return f.compareWithColumn(n, op, a, b)
	case test, junction, predicate, presence:
		if constant && c.val == 0 && op == ctree.Eq {
			return negate(a)
		}
	case ref, hook:
		if op == ctree.Eq {
			f.noteKindOfFile(n)
		}
	case *Token:
		if constant && c.val == 0 && (op == ctree.Less || op == ctree.GreaterEq) {
			return sign{a, op == ctree.Less}
		}
	case data:
		return f.compareData(n, op, a, b)
	}
	return nil
}

func isColumnValue(v value) bool {
	_, ok := v.(column)
	return ok
}

func isCommand(v value) bool {
	n, ok := v.(number)
	s, symbolic := v.(selector)
	// The size or the direction alone no longer say which command it is.
	const identity = 0xffff
	return symbolic && s.keep&identity != 0 || ok && n.command
}

func (f *frame) compareNumbers(n *ctree.Node, op ctree.Op, a, b number) value {
	if a.stale || b.stale {
		return nil
	}
	if a.command || b.command {
		// Commands travel in ints, unsigned ints and longs, and only their 32 bits matter.
		a.val, b.val = int64(uint32(a.val)), int64(uint32(b.val))
		if op == ctree.Eq && a.val == b.val {
			f.match(allBits, a, n)
		}
	}
	switch op {
	case ctree.Less:
		return boolean(a.val < b.val)
	case ctree.Greater:
		return boolean(a.val > b.val)
	case ctree.LessEq:
		return boolean(a.val <= b.val)
	case ctree.GreaterEq:
		return boolean(a.val >= b.val)
	}
	return boolean(a.val == b.val)
}

func (f *frame) compareData(n *ctree.Node, op ctree.Op, d data, other value) value {
	c, constant := other.(number)
	isZero, isPointer := constant && c.val == 0, n.Kids[0].Type.Kind == ctree.Pointer
	if isZero && op == ctree.Eq {
		f.testZero(d, n)
	}
	if isPointer && isZero {
		return dataTest(op, d, c)
	} else if isPointer {
		return test{}
	}
	d.slot.Read, d.slot.AsValue = true, d.slot.AsValue || !isZero // A pointer may be compared with 0 as well.
	f.use(other)
	switch other := other.(type) {
	case nil:
		if op != ctree.Eq {
			f.limitLap(d)
		} else if d.plain() && f.lap != nil && n.Kids[0].Bare().Kind == ctree.Member &&
			n.Kids[1].Bare().Kind == ctree.Member {
			d.slot.add(Fact{Kind: Key, Pos: f.pos(n)})
		}
		if op != ctree.Eq && d.plain() && slices.ContainsFunc(n.Kids, f.isEdgeOfUserSpace) && !hasSizeName(d.slot) {
			d.slot.add(Fact{Kind: Address, Pos: f.pos(n)})
		} else if op != ctree.Eq && d.plain() {
			d.slot.add(Fact{Kind: Bounded, Pos: f.pos(n)})
			return f.testAgainst(n, op, d)
		}
	case number:
		if op == ctree.Eq {
			f.equals(d, other, n, f.state)
		} else if (op == ctree.Less || op == ctree.GreaterEq) && d.plain() {
			d.slot.add(Fact{Kind: Passes, Value: other.val, Const: other.origin, Pos: f.pos(n)})
		}
		if mask := d.mask.val; op == ctree.Eq && other.val != 0 && mask < 0 && d.scale == 1 && d.offset == 0 && !d.weak {
			return fixedBits(d.slot, mask, other.val, f.pos(n))
		}
		return dataTest(op, d, other)
	case data:
		if op == ctree.Eq {
			f.noteWhole(d, other, f.pos(n))
			f.noteWhole(other, d, f.pos(n))
		}
		f.noteLength(d, other, op == ctree.Eq, f.pos(n))
	case *Token:
		if op == ctree.Eq && d.plain() && !other.allocated {
			d.slot.add(Fact{Kind: Takes, Token: other, Pos: f.pos(n)})
		}
	}
	return test{}
}

func (f *frame) equals(d data, c number, n *ctree.Node, at *state) {
	if d.scale == 1 && d.offset == 0 && c.origin.Node != nil {
		d.slot.add(Fact{Kind: Equals, Value: c.val, Const: c.origin, Always: at.isCertain(), Pos: f.pos(n)})
	}
}

// compareWithColumn handles a search for the user's value in a table.
func (f *frame) compareWithColumn(n *ctree.Node, op ctree.Op, c column, other value) value {
	d, ok := other.(data)
	f.use(other)
	if !ok || op != ctree.Eq {
		return nil
	}
	table, found := c.cell.table(), span{slot: d.slot}
	for _, row := range table.init.Node.Kids {
		cell := c.in(row)
		if cell == nil || cell.Kind != ctree.Const {
			continue
		}
		origin := Expr{table.init.Unit, cell}
		found.values = unite(found.values, []Fact{{Kind: Accepts, Value: cell.Val, Const: origin, Pos: f.pos(n)}})
		if cell.Symbol() != "" {
			f.equals(d, number{val: cell.Val, origin: origin}, n, f.state)
		}
	}
	if !d.plain() || d.weak || c.bits != allBits || f.continues == nil { // Only a loop tries every row.
		return nil
	}
	return predicate{limitsOf(found), limitsOf()}
}

// refuse notes the masks and the lists in a condition on which the call fails. They name a slot's values, even if they
// hold on this path only.
func (f *frame) refuse(v value, pos Pos) {
	switch v := v.(type) {
	case junction:
		if v.or {
			f.refuse(v.a, pos)
			f.refuse(v.b, pos)
		} else if slot := excluded(v); slot != nil {
			slot.add(Fact{Kind: Closed, Pos: pos})
		}
	case presence:
		if v.attr != nil && !v.absent {
			v.attr.refusals = appendNew(v.attr.refusals, pos)
		}
	case test:
		if v.op == ctree.Eq && v.data.slot.tagOf != nil {
			a := v.data.slot.tagOf.attr(pos, Fact{Kind: Accepts, Value: v.other.val, Const: v.other.origin})
			a.refusals = appendNew(a.refusals, pos)
		} else if v.op == ctree.And && !v.data.weak {
			v.data.slot.add(Fact{Kind: OnlyBits, Value: ^v.other.val, Const: v.other.origin, Pos: pos})
		} else if v.op == ctree.Eq && v.other.val == 0 && v.data.slot.Key.Record != "" {
			v.data.slot.add(Fact{Kind: Never, Pos: pos})
		}
	}
}

// excluded returns x for a condition of the form x != A && x != B.
func excluded(v value) *Slot {
	switch v := v.(type) {
	case test:
		if v.op == ctree.NotEq {
			return v.data.slot
		}
	case junction:
		if slot := excluded(v.a); !v.or && slot == excluded(v.b) {
			return slot
		}
	}
	return nil
}

// dependsOnData says whether the user's data decides a condition.
func dependsOnData(v value) bool {
	switch v := v.(type) {
	case test, data, predicate:
		return true
	case junction:
		return dependsOnData(v.a) || dependsOnData(v.b)
	}
	return false
}

func (f *frame) isEdgeOfUserSpace(n *ctree.Node) bool {
	name := n.Name
	if n.Kind == ctree.Var {
		name = f.decl.Locals[n.Val].Name
	}
	return name == "mmap_min_addr" || name == "task_size"
}

func hasSizeName(slot *Slot) bool {
	return strings.Contains(slot.Key.Field, "len") || strings.Contains(slot.Key.Field, "size")
}

// hasWord says whether a name, whose words are joined by '_', has one of some.
func hasWord(name string, words ...string) bool {
	return slices.ContainsFunc(strings.Split(name, "_"), func(word string) bool { return slices.Contains(words, word) })
}

// fixedBits is the test of whether all but the low bits of a slot are those of a constant.
func fixedBits(slot *Slot, mask, val int64, pos Pos) value {
	s := spanOf(slot, Fact{Kind: OnlyBits, Value: ^mask | val, Pos: pos})
	if low := ^mask; low&(low+1) == 0 && val > 0 {
		s = spanOf(slot, Fact{Kind: AtMost, Value: low | val, Pos: pos})
		s.low = &Fact{Kind: AtLeast, Value: val, Pos: pos}
	}
	return predicate{limitsOf(s), limitsOf(span{slot: slot})}
}

// testAgainst compares the user's data with a limit that is only known when the code runs, but has a greatest value.
func (f *frame) testAgainst(n *ctree.Node, op ctree.Op, d data) value {
	if f.query.Greatest == nil || f.searching || d.weak || op == ctree.Eq {
		return test{}
	}
	for _, operand := range n.Kids {
		if v, ok := f.query.Greatest(f.decl, operand); ok {
			fact := Fact{Kind: AtMost, Value: v, Pos: f.pos(n)}
			if op == ctree.Less || op == ctree.GreaterEq {
				fact.Value--
			}
			within, beyond := limitsOf(spanOf(d.slot, fact)), limitsOf(span{slot: d.slot})
			if op == ctree.Less || op == ctree.LessEq {
				return predicate{within, beyond}
			}
			return predicate{beyond, within}
		}
	}
	return test{}
}
