// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

func (f *frame) choose(n *ctree.Node) {
	v := f.test(n, f.eval)
	f.use(v)
	v = f.known(v)
	body := n.Kids[1].Kids
	before, outerBreaks := f.state, f.breaks
	var after *state
	f.state, f.breaks = nil, &after
	chosen, certain := f.chosenCase(v, body)
	for i, stmt := range body {
		if stmt.Kind != ctree.Case && stmt.Kind != ctree.Default {
			f.exec(stmt)
		} else if certain && i == chosen {
			f.state = before.clone()
		} else if !certain {
			fallen := f.state
			f.state = before.clone()
			f.pass(implied(f.caseTest(v, stmt, body), f.pos(stmt)))
			if index := n.Kids[0]; f.Request != nil && v == nil && index.Kind == ctree.Var && len(stmt.Kids) == 1 {
				f.assign(index, f.eval(stmt.Kids[0])) // It may count through an array of attributes.
			}
			f.state = merge(fallen, f.state)
			f.state.unsure, f.state.guarded = true, before.guarded || dependsOnData(v)
			f.enterCase(v, body[i:], before)
		}
	}
	if chosen < 0 {
		after = merge(after, before.clone())
	}
	f.state, f.breaks = merge(f.state, after), outerBreaks
	if f.state != nil && !certain {
		f.state.unsure, f.state.guarded = before.unsure, before.guarded
	}
}

// caseTest returns the condition under which a switch on v jumps to a label.
func (f *frame) caseTest(v value, label *ctree.Node, body []*ctree.Node) value {
	d, ok := v.(data)
	if !ok {
		return nil
	}
	is := func(op ctree.Op, n *ctree.Node) value {
		return dataTest(op, d, number{val: n.Val, origin: Expr{f.unit, n}})
	}
	switch len(label.Kids) {
	case 1:
		return is(ctree.Eq, label.Kids[0])
	case 2:
		return junction{a: is(ctree.GreaterEq, label.Kids[0]), b: is(ctree.LessEq, label.Kids[1])}
	}
	var none value
	for _, other := range body {
		if other.Kind == ctree.Case && len(other.Kids) == 1 {
			none = junction{a: none, b: is(ctree.NotEq, other.Kids[0])}
		}
	}
	return none
}

// chosenCase returns the label that v selects, or else the default, or -1.
func (f *frame) chosenCase(v value, body []*ctree.Node) (index int, certain bool) {
	c, ok := v.(number)
	certain = ok && !c.stale
	for i, stmt := range body {
		if certain && stmt.Kind == ctree.Case && len(stmt.Kids) != 0 &&
			uint32(c.val-stmt.Kids[0].Val) <= uint32(stmt.Kids[len(stmt.Kids)-1].Val-stmt.Kids[0].Val) {
			if c.command {
				f.match(allBits, c, stmt)
			}
			return i, true
		}
	}
	return slices.IndexFunc(body, func(n *ctree.Node) bool { return n.Kind == ctree.Default }), certain
}

// enterCase records what the label at the head of rest says about the value switched on.
func (f *frame) enterCase(v value, rest []*ctree.Node, before *state) {
	label := rest[0]
	d, isData := v.(data)
	if isData && f.fails(&ctree.Node{Kind: ctree.Block, Kids: rest}) {
		if label.Kind == ctree.Default {
			d.slot.add(Fact{Kind: Closed, Pos: f.pos(label)})
		}
		return
	}
	for _, kid := range label.Kids {
		c := number{val: kid.Val, origin: Expr{f.unit, kid}}
		if s, ok := v.(selector); ok {
			f.match(s.bits, c, label)
		} else if isData {
			f.equals(d, c, label, before)
		}
	}
	const maxRange = 64
	if s, ok := v.(selector); ok && len(label.Kids) == 2 && label.Kids[1].Val-label.Kids[0].Val <= maxRange {
		for val := label.Kids[0].Val + 1; val < label.Kids[1].Val; val++ {
			f.match(s.bits, number{val: val, origin: Expr{f.unit, label.Kids[0]}}, label)
		}
	}
}
