// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// state is what holds at one point of a function. A nil state is a point that cannot be reached.
type state struct {
	vars []value
	// unsure is set inside a branch of this function that may not be taken.
	unsure bool
	// guarded is set, also in callees, where the user's data has chosen the path.
	guarded bool
	// failed is a descriptor or an id that has turned out to be an error code.
	failed *Token
}

func (s *state) clone() *state {
	if s == nil {
		return nil
	}
	return &state{slices.Clone(s.vars), s.unsure, s.guarded, s.failed}
}

func (s *state) isCertain() bool { return !s.unsure && !s.guarded }

func (s *state) fail(token *Token) {
	s.failed = token
	for i, v := range s.vars {
		if v == token {
			s.vars[i] = errno{}
		}
	}
}

// merge joins two paths. It may reuse either.
func merge(a, b *state) *state {
	if a == nil || b == nil {
		if a == nil {
			return b
		}
		return a
	}
	for i := range a.vars {
		a.vars[i] = join(a.vars[i], b.vars[i])
	}
	a.unsure, a.guarded = a.unsure && b.unsure, a.guarded || b.guarded
	if a.failed != b.failed {
		a.failed = nil
	}
	return a
}

// jump moves the current path to a place further on.
func (f *frame) jump(to **state) {
	if to != nil {
		*to = merge(*to, f.state)
	}
	f.state = nil
}

// block runs a list of statements as an expression, which never ends its function's path.
func (f *frame) block(n *ctree.Node) value {
	before := f.state.clone()
	last := f.exec(n)
	if f.state == nil {
		f.state = before
	}
	return last
}

func (f *frame) exec(n *ctree.Node) value {
	if n.Kind == ctree.Label {
		if waiting := f.labels[n.Name]; waiting != nil {
			f.state = merge(f.state, *waiting)
			delete(f.labels, n.Name)
		}
		return nil
	}
	if f.state == nil {
		return nil
	}
	switch n.Kind {
	case ctree.Block:
		var last value
		for _, stmt := range n.Kids {
			last = f.exec(stmt)
		}
		return last
	case ctree.Declare:
		f.declare(n)
	case ctree.If:
		f.branch(n)
	case ctree.Switch:
		f.choose(n)
	case ctree.Loop:
		f.loop(n)
	case ctree.Goto, ctree.Break, ctree.Continue, ctree.Return:
		f.leave(n)
	default:
		return f.eval(n)
	}
	return nil
}

func (f *frame) leave(n *ctree.Node) {
	switch n.Kind {
	case ctree.Goto:
		if f.labels[n.Name] == nil {
			f.labels[n.Name] = new(*state)
		}
		f.jump(f.labels[n.Name])
	case ctree.Break:
		f.jump(f.breaks)
	case ctree.Continue:
		f.jump(f.continues)
	default:
		f.give(convert(f.eval(n.Kids[0]), f.decl.Type()))
	}
}

func (f *frame) give(result value) {
	if f.returned {
		result = join(f.result, result)
	}
	f.result, f.returned, f.state = result, true, nil
}

func (f *frame) declare(n *ctree.Node) {
	t, init := f.decl.LocalType(int(n.Val)), n.Kids[0]
	if !f.decl.Locals[n.Val].InMemory {
		f.state.vars[n.Val] = f.become(f.eval(init), t)
		return
	}
	f.objects[n.Val] = &object{typ: t}
	if init.Kind != ctree.Nop {
		f.initialise(f.objects[n.Val], init)
	}
}

func (f *frame) branch(n *ctree.Node) {
	cond := f.condition(n.Kids[0])
	if result, known := truth(cond); known && result {
		f.exec(n.Kids[1])
		return
	} else if known {
		f.exec(n.Kids[2])
		return
	}
	before := f.state
	fails := [2]bool{f.fails(n.Kids[1]), f.fails(n.Kids[2])}
	for i, cond := range [2]value{cond, negate(cond)} {
		if fails[i] && !fails[1-i] {
			f.refuse(cond, f.pos(n))
		}
	}
	var ends [2]*state
	guarded := before.guarded
	for i := range ends {
		f.state = before.clone()
		if !fails[1-i] {
			f.state.unsure, f.state.guarded = true, before.guarded || dependsOnData(cond)
		}
		f.assume(n.Kids[0], i == 0, n.Kids[1+i].Kind != ctree.Nop)
		if s, ok := cond.(sign); ok && s.negative == (i == 0) {
			f.state.fail(s.token)
		}
		f.exec(n.Kids[1+i])
		ends[i] = f.state
		// After an early exit that is no failure, the rest runs only for some of the user's values.
		guarded = guarded || ends[i] == nil && !fails[i] && dependsOnData(cond)
	}
	f.state = merge(ends[0], ends[1])
	if f.state != nil {
		f.state.unsure, f.state.guarded = before.unsure, guarded
	}
}

// assume narrows the function's result variable in "if (err)" and "if (err < 0)". A result that is
// merely not zero is only taken for an error where the code has a branch for that.
func (f *frame) assume(cond *ctree.Node, holds, written bool) {
	for cond.Kind == ctree.Unary && cond.Op == ctree.Not {
		cond, holds = cond.Kids[0], !holds
	}
	if cond.Kind == ctree.Binary && cond.Op == ctree.Less && cond.Kids[1].Kind == ctree.Const && cond.Kids[1].Val == 0 {
		cond, written = cond.Kids[0], true
	}
	if holds && written && cond.Kind == ctree.Var && f.isResult(cond) &&
		f.state.vars[cond.Val] == nil && cond.Type.Signed {
		f.state.vars[cond.Val] = errno{}
	}
}

func (f *frame) choose(n *ctree.Node) {
	v := f.eval(n.Kids[0])
	f.use(v)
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
			f.state = merge(f.state, before.clone())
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

// loop runs the body once, with the numbers that it changes forgotten.
func (f *frame) loop(n *ctree.Node) {
	init, cond, step, body := n.Kids[0], n.Kids[1], n.Kids[2], n.Kids[3]
	f.exec(init)
	once := step.Kind == ctree.Const && step.Val == 0
	if f.state == nil {
		return
	}
	outerBreaks, outerContinues, outerBound := f.breaks, f.continues, f.loopBound
	var after, again *state
	if !once {
		f.forget(n)
	}
	if cond.Kind != ctree.Nop && cond.Kind != ctree.Const {
		f.bound(cond)
		after = f.state.clone()
	}
	f.breaks, f.continues = &after, &again
	f.exec(body)
	f.state = merge(f.state, again)
	f.exec(step)
	f.state = merge(f.state, after)
	f.breaks, f.continues, f.loopBound = outerBreaks, outerContinues, outerBound
}

func (f *frame) forget(loop *ctree.Node) {
	for _, part := range loop.Kids[1:] {
		for n := range part.All() {
			if (n.Kind == ctree.Assign || n.Kind == ctree.Unary && n.Op == ctree.Step) && n.Kids[0].Kind == ctree.Var {
				if v := &f.state.vars[n.Kids[0].Val]; rank(*v) == 0 && !isCommand(*v) {
					*v = nil
				}
			}
		}
	}
}

// bound evaluates a loop's condition, and notes if the user's data says how often the loop runs.
func (f *frame) bound(cond *ctree.Node) {
	if cond.Kind == ctree.Binary && cond.Op == ctree.LogicalAnd {
		f.bound(cond.Kids[0])
		f.bound(cond.Kids[1])
		return
	}
	if cond.Kind != ctree.Binary || cond.Op != ctree.Less || cond.Kids[0].Kind != ctree.Var {
		f.eval(cond)
		return
	}
	if d, ok := f.eval(cond.Kids[1]).(data); ok && d.plain() {
		d.slot.AsValue, f.loopBound = true, d.slot
		f.state.vars[cond.Kids[0].Val] = counter{d.slot}
	}
}
