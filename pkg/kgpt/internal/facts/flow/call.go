// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// Limits that keep a query on any code short. They count work, not time, so results never vary.
const (
	maxSteps = 400_000
	maxDepth = 16
	maxArgs  = 12
)

// frame is one activation of a function.
type frame struct {
	*run
	caller *frame
	decl   *ctree.Decl
	unit   *ctree.Unit
	depth  int
	// hops counts the calls into other files since the last function that had the command.
	hops       int
	via        []string
	own        bool // Comparisons with the command count here.
	hasCommand bool
	ofKind     bool // It is the code of Message.Kind, or called by that.

	state             *state
	objects           []*object
	labels            map[string]**state
	breaks, continues **state
	lap               *lap
	results           []int64
	result            value
	returned          bool
	exits             exits
	testing           *ctree.Node // The if or the switch whose condition is being worked out.
	inExpression      int         // How many blocks that have a value are being run.
}

type callKey struct {
	decl *ctree.Decl
	args [maxArgs]value
	own  bool
}

func (f *frame) pos(n *ctree.Node) Pos { return Pos{f.decl.File, int(n.Line)} }

// enter runs a function. The new frame starts as a copy of what the caller passes on.
func (r *run) enter(caller *frame, decl *ctree.Decl, args []value) outcome {
	f := &frame{run: r, caller: caller, decl: decl, unit: decl.Unit(), depth: caller.depth + 1, hops: caller.hops,
		via: caller.via, own: caller.own, lap: caller.lap, labels: map[string]**state{},
		objects: make([]*object, len(decl.Locals)), hasCommand: slices.ContainsFunc(args, carriesCommand)}
	f.state = &state{vars: make([]value, len(decl.Locals)), guarded: caller.state != nil && caller.state.guarded,
		paths: paths{sound: limitsOf()}}
	f.ofKind = caller.ofKind
	switch crossed := caller.unit != nil && caller.unit != f.unit; {
	case f.hasCommand && crossed:
		f.hops, f.via = 0, append(slices.Clip(f.via), decl.Name)
	case crossed && !caller.hasCommand:
		f.hops++
	}
	for i, arg := range args[:min(len(args), decl.Params)] {
		t := decl.LocalType(i)
		if d, ok := arg.(data); ok && t.Kind == ctree.Int && !t.HoldsAddress() && t.Name != "bool" {
			d.slot.AsValue = true
		}
		f.assign(&ctree.Node{Kind: ctree.Var, Val: int64(i), Type: t}, f.become(arg, t))
	}
	f.exec(decl.Body())
	if f.state != nil {
		f.give(nil, new(ctree.Node))
	}
	return f.outcome()
}

func carriesCommand(v value) bool {
	if r, ok := v.(ref); ok && !r.obj.inSummary() {
		return r.obj.holds(isCommand)
	}
	return isCommand(v)
}

// call evaluates one. Unless its result is ignored, the caller is taken to fail if it does.
func (f *frame) call(n *ctree.Node, ignored bool) value {
	callee := f.eval(n.Kids[0])
	args := make([]value, len(n.Args()))
	for i, arg := range n.Args() {
		args[i] = f.eval(arg)
	}
	c := &callSite{f, n, args, ignored}
	pointer := n.Kids[0].Bare()
	if callee == nil && pointer.Kind == ctree.Global && !f.searching && c.reach() == anywhere {
		if targets := c.registered(pointer.Name); targets != nil {
			return c.anyOf(targets)
		}
	}
	return f.invoke(c, callee)
}

// callSite is a call whose arguments have been evaluated.
type callSite struct {
	*frame
	node    *ctree.Node
	args    []value
	ignored bool
}

func (c *callSite) arg(i int) value {
	if i < len(c.args) {
		return c.args[i]
	}
	return nil
}

func (c *callSite) argNode(i int) *ctree.Node {
	if i < len(c.args) {
		return c.node.Args()[i]
	}
	return &ctree.Node{Type: new(ctree.Type)}
}

func (f *frame) invoke(c *callSite, callee value) value {
	switch callee := callee.(type) {
	case function:
		if member, ok := c.staticCall(callee.name); ok {
			return f.invoke(c, hook{member})
		}
		return c.direct(callee)
	case either:
		return c.anyOf([]value{callee.a, callee.b})
	case column:
		if !f.searching {
			f.pass(f.callable(callee, f.pos(c.node)))
			return c.anyOf(f.callees(callee))
		}
	case hook:
		if targets := c.implementations(callee.Member); len(targets) != 0 {
			result := c.anyOf(targets)
			if isFailure(result) && len(implementationsIn(c.nearUnits(), callee.Member)) == 0 {
				return nil // Another configuration may have one that works.
			}
			return result
		}
		if slices.ContainsFunc(c.args, isCommand) {
			if f.own {
				f.Hooks = appendNew(f.Hooks, callee.Member)
			}
			if len(f.Matches) == 0 { // Others are only offered the command on its way to its own code.
				return nil
			}
		}
	}
	return c.skip()
}

func (c *callSite) direct(callee function) value {
	c.noteHazard(callee)
	c.noteSleep(callee.name)
	if result, ok := c.builtin(callee.name); ok {
		if result != c.arg(0) {
			c.look(c.args...)
			c.consume()
		}
		return result
	}
	if c.query.Stop[callee.name] && c.own && !callee.own && slices.ContainsFunc(c.args, isCommand) {
		c.Stops = appendNew(c.Stops, callee.name)
		return errno{}
	}
	decl := c.target(callee)
	if decl == nil || !decl.IsFunc || c.isActive(decl) {
		return c.skip()
	}
	if c.steps > maxSteps || c.depth > maxDepth {
		c.Truncated = c.Truncated || c.hasCommand
		return c.skip()
	}
	key := callKey{decl: decl, own: c.own || callee.own}
	copy(key.args[:], c.args)
	o, done := c.calls[key]
	if !done {
		caller := *c.frame
		caller.ofKind = c.ofKind || c.isKindsCode(callee.unit)
		if callee.own {
			caller.own, caller.via, caller.unit = true, nil, nil
		}
		o = c.enter(&caller, decl, c.args)
		if c.calls[key] = o; caller.ofKind && !c.ofKind && !c.ignored && len(c.query.Message.Kinds) > 1 {
			c.Request.noteKindsDemands(o.sound)
		}
	}
	if c.ignored {
		c.pass(o.all)
	} else {
		c.pass(o.sound)
	}
	return o.result
}

func (f *frame) isActive(decl *ctree.Decl) bool {
	for ; f != nil; f = f.caller {
		if f.decl == decl {
			return true
		}
	}
	return false
}

// pairWithSize takes a field that is called a size, and is handed on right after a pointer of its record, for the size
// of what that points to.
func (c *callSite) pairWithSize(pointer data, i int) {
	size, ok := c.arg(i + 1).(data)
	if !ok || c.argNode(i).Type.Kind != ctree.Pointer || !pointer.plain() || !size.plain() || pointer.weak || size.weak {
		return
	}
	if key := size.slot.Key; key.Record != "" && key.Record == pointer.slot.Key.Record && hasSizeName(size.slot) {
		c.countBytes(size, pointer.slot)
	}
}

// skip accounts for a call that is not followed.
func (c *callSite) skip() value {
	name := c.node.Callee()
	c.noteUnread()
	for i, arg := range c.args {
		c.Delegates = c.Delegates ||
			slices.Contains(c.query.Carriers, c.argNode(i).Type.Elem().Key) && (name == "" || strings.Contains(name, "mmap"))
		c.expose(arg)
		loseAttrs(arg)
		if r, ok := arg.(ref); ok && r.obj.source() != nil && c.argNode(i).Type.Elem().IsRecord() {
			c.loseSight() // A record may lie in a buffer of bytes.
		}
		if d, ok := arg.(data); ok {
			c.escape(d, c.argNode(i).Type)
			c.pairWithSize(d, i)
		}
	}
	return nil
}

func (c *callSite) consume() {
	for _, arg := range c.args {
		if d, ok := arg.(data); ok {
			d.slot.Consumed = true
		}
	}
}
