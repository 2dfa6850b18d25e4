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
	// overwritten are the user's fields that this function has set on all paths to here.
	overwritten []*object
	// set has the attributes without which a variable is 0. It is never changed.
	set map[int][]demand
	paths
}

func (s *state) clone() *state {
	if s == nil {
		return nil
	}
	return &state{slices.Clone(s.vars), s.unsure, s.guarded, s.failed, slices.Clip(s.overwritten), s.set, s.paths}
}

func (s *state) isCertain() bool { return !s.unsure && !s.guarded }

func (f *frame) fail(token *Token) {
	f.state.failed = token
	for i, v := range f.state.vars {
		if v == token {
			f.setVar(int64(i), errno{})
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
	a.set = mergeSet(a, b)
	for i := range a.vars {
		a.vars[i] = join(a.vars[i], b.vars[i])
	}
	a.unsure, a.guarded = a.unsure && b.unsure, a.guarded || b.guarded
	a.paths = a.or(b.paths)
	if !slices.Equal(a.overwritten, b.overwritten) {
		a.overwritten = slices.DeleteFunc(slices.Clone(a.overwritten),
			func(o *object) bool { return !slices.Contains(b.overwritten, o) })
	}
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
	f.inExpression++
	last := f.exec(n)
	f.inExpression--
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
		for i, stmt := range n.Kids {
			if f.Request != nil && f.state != nil && isTolerated(n.Kids[i:]) {
				before := f.state.paths
				last = f.exec(stmt)
				f.takeBackDemands(before)
			} else {
				last = f.exec(stmt)
			}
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
	case ctree.Call:
		return f.call(n, f.inExpression == 0)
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
		if f.isOtherKind(n.Kids[0]) {
			f.give(errno{}, n)
		} else if f.decl.Type().Name == "bool" {
			f.give(convert(f.condition(n.Kids[0]), f.decl.Type()), n)
		} else {
			f.give(convert(f.eval(n.Kids[0]), f.decl.Type()), n)
		}
	}
}

func (f *frame) give(result value, n *ctree.Node) {
	f.exit(result, n)
	if f.returned {
		result = join(f.result, result)
	}
	f.result, f.returned, f.state = result, true, nil
}

func (f *frame) declare(n *ctree.Node) {
	t, init := f.decl.LocalType(int(n.Val)), n.Kids[0]
	if !f.decl.Locals[n.Val].InMemory {
		f.setVar(n.Val, f.become(f.eval(init), t))
		f.carry(n.Val, init)
		return
	}
	f.objects[n.Val] = &object{typ: t}
	if init.Kind != ctree.Nop {
		f.initialise(f.objects[n.Val], init)
	}
}

func (f *frame) branch(n *ctree.Node) {
	cond := f.test(n, f.condition)
	if result, known := truth(cond); known && result {
		f.exec(n.Kids[1])
		return
	} else if known {
		f.exec(n.Kids[2])
		return
	}
	before := f.state
	fails := [2]bool{f.fails(n.Kids[1]), f.fails(n.Kids[2])}
	conds := [2]value{cond, negate(cond)}
	for i, cond := range conds {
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
		f.pass(implied(conds[i], f.pos(n)))
		f.assume(n.Kids[0], i == 0, n.Kids[1+i].Kind != ctree.Nop)
		if s, ok := cond.(sign); ok && s.negative == (i == 0) {
			f.fail(s.token)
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
	switch s := f.state; {
	case !f.isResult(cond):
	case holds && written && s.vars[cond.Val] == nil && cond.Type.Signed:
		f.setVar(cond.Val, errno{})
	case !holds && s.errVar == cond.Val && s.sound != nil:
		s.failing = nil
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
	outerBreaks, outerContinues, outerLap := f.breaks, f.continues, f.lap
	var skipped, after, again *state
	if !once {
		f.forget(n)
		f.lap = new(lap)
	}
	if cond.Kind != ctree.Nop && cond.Kind != ctree.Const && !once {
		f.bound(cond)
		skipped = f.state.clone()
	}
	f.breaks, f.continues = &after, &again
	f.exec(body)
	f.state = merge(f.state, again)
	f.exec(step)
	if f.state != nil && skipped != nil && f.Request == nil {
		skipped.paths = paths{} // What it checks of each element holds for a later loop over them.
	}
	f.state = merge(f.state, merge(skipped, after))
	if !once {
		f.endLap(n)
	}
	f.breaks, f.continues, f.lap = outerBreaks, outerContinues, outerLap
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
	if cond.Kind != ctree.Binary || cond.Kids[0].Kind != ctree.Var ||
		cond.Op != ctree.Less && (cond.Op != ctree.NotEq || cond.Kids[0].Type.Kind != ctree.Int ||
			f.state.vars[cond.Kids[0].Val] != nil) {
		f.eval(cond)
		return
	}
	if d, ok := f.eval(cond.Kids[1]).(data); ok && cond.Kids[0].Type.Kind == ctree.Pointer {
		f.walk(f.eval(cond.Kids[0]), d, cond)
	} else if ok && d.plain() {
		f.use(d)
		f.lap.bound = d.slot
		f.state.vars[cond.Kids[0].Val] = counter{slot: d.slot}
	}
}
