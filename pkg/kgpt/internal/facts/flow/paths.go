// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// paths are the limits at one point of a function, since its start.
type paths struct {
	// sound are the paths that may yet succeed. On the failing ones, the variable errVar holds an error, which may still
	// be overwritten.
	sound, failing *limits
	errVar         int64
}

func (p paths) all() *limits { return p.sound.or(p.failing) }

func (p paths) or(q paths) paths {
	if p.failing == nil {
		p.errVar = q.errVar
	} else if p.errVar != q.errVar {
		q = paths{sound: q.all()}
	}
	return paths{p.sound.or(q.sound), p.failing.or(q.failing), p.errVar}
}

// pass takes the current paths through code with some limits.
func (f *frame) pass(next *limits) {
	if s := f.state; s != nil && !f.searching && next != nil {
		s.sound, s.failing = s.sound.then(next), s.failing.then(next)
	}
}

// look notes that the current paths depend on some values, which are then no longer theirs to choose.
func (f *frame) look(values ...value) {
	for _, v := range values {
		if d, ok := v.(data); ok && f.state != nil && (!f.state.sound.sees(d.slot) || !f.state.failing.sees(d.slot)) {
			f.pass(limitsOf(span{slot: d.slot}))
		}
	}
}

func (l *limits) sees(slot *Slot) bool {
	if l == nil {
		return true
	}
	i := l.find(slot)
	return i >= 0 && !l.spans[i].partial
}

// expose notes that code which is not followed can read what a value points to.
func (f *frame) expose(v value) {
	f.look(v)
	if r, ok := v.(ref); ok {
		r.obj.exposed = true
		if r.obj.source() != nil && (r.obj.typ == nil || r.obj.typ.Base().IsRecord()) || r.obj.holdsRecord() {
			f.loseSight()
		}
	}
}

// loseSight notes that code which is not followed may look at any field of the user's record.
func (f *frame) loseSight() {
	// The records of a netlink message lie apart, and it is nearly always its header that goes into a reply.
	if f.Opaque = true; f.Request == nil {
		f.pass(&limits{opaque: true})
	}
}

// replace notes that the code goes on with a value of its own in place of one that it has looked at.
func (f *frame) replace(slot *Slot) {
	if all := f.state.all(); all != nil && all.sees(slot) {
		f.pass(limitsOf(replacement(slot)))
	}
}

// carry has an error go along where the value of an expression is put into a variable.
func (f *frame) carry(local int64, from *ctree.Node) {
	for from = from.Bare(); from.Kind == ctree.Block && len(from.Kids) != 0; {
		from = from.Kids[len(from.Kids)-1].Bare()
	}
	if from.Kind == ctree.Var && from.Val == f.state.errVar {
		f.state.errVar = local
	}
}

// setVar gives a variable a value. An error makes the paths failing ones. -1 often stands for none, so it counts only
// in a variable that the function returns.
func (f *frame) setVar(local int64, v value) {
	s := f.state
	if old, ok := s.vars[local].(data); ok && s.unsure && rank(v) == 0 {
		f.replace(old.slot)
	}
	f.noteStride(s.vars[local], v)
	n, isNumber := v.(number)
	// A function that returns a pointer fails for as long as that is null.
	givesUp := isNumber && n.val == 0 && f.decl.Type().Kind == ctree.Pointer && f.returns(local)
	s.vars[local] = v
	s.forgetSet(local)
	if givesUp || isFailure(v) && (n.val != -1 || slices.Contains(f.resultVars(), local)) {
		s.paths = paths{failing: s.all(), errVar: local}
	} else if s.failing != nil && s.errVar == local {
		s.paths = paths{sound: s.all()}
	}
}

// exits are the limits of a function's paths, by what they return. Those whose result is not known count for both zero
// and other.
type exits struct {
	zero, other, failed *limits
	// vague is set if a result is more than a truth value.
	vague bool
}

// exit files the current paths under the result that they return.
func (f *frame) exit(result value, n *ctree.Node) {
	e, mine := &f.exits, f.state.all()
	for part := range n.All() {
		if part.Kind == ctree.Var && part.Val == f.state.errVar {
			mine, e.failed = f.state.sound, e.failed.or(f.state.failing)
		}
	}
	c, isNumber := result.(number)
	switch {
	case isFailure(result):
		e.failed, e.vague = e.failed.or(mine), true
	case isNumber && !c.stale && c.val == 0:
		e.zero = e.zero.or(mine)
	case isNumber && !c.stale || f.decl.Type().Kind == ctree.Pointer:
		e.other, e.vague = e.other.or(mine), e.vague || c.val != 1
	default:
		e.zero = e.zero.or(mine.then(implied(negate(result), f.pos(n))))
		e.other = e.other.or(mine.then(implied(result, f.pos(n))))
		e.vague = e.vague || !isTruth(result) && f.decl.Type().Name != "bool"
	}
}

// outcome is what a call has come to.
type outcome struct {
	result value
	// sound are the limits where it succeeds, and all those of a caller that ignores the result. Either may be nil.
	sound, all *limits
}

func (f *frame) outcome() outcome {
	e := f.exits
	o := outcome{f.result, e.zero.or(e.other), e.zero.or(e.other).or(e.failed)}
	switch _, isTest := f.result.(test); {
	case f.decl.Type().Kind == ctree.Pointer && e.other != nil:
		o.sound = e.other // Null is its error.
	case isTest && len(f.decl.Body().Kids) == 1:
	case !e.vague && e.zero != nil && e.other != nil && (!e.zero.isEmpty() || !e.other.isEmpty()) && rank(f.result) <= 1:
		o.result = predicate{e.other, e.zero}
	}
	return o
}

func isTruth(v value) bool {
	switch v.(type) {
	case test, junction, predicate, presence:
		return true
	}
	return false
}
