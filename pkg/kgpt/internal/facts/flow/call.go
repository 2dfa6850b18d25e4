// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"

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

	state             *state
	objects           []*object
	labels            map[string]**state
	breaks, continues **state
	loopBound         *Slot
	results           []int64
	result            value
	returned          bool
}

type callKey struct {
	decl *ctree.Decl
	args [maxArgs]value
	own  bool
}

func (f *frame) pos(n *ctree.Node) Pos { return Pos{f.decl.File, int(n.Line)} }

// enter runs a function. The new frame starts as a copy of what the caller passes on.
func (r *run) enter(caller *frame, decl *ctree.Decl, args []value) value {
	f := &frame{run: r, caller: caller, decl: decl, unit: decl.Unit(), depth: caller.depth + 1, hops: caller.hops,
		via: caller.via, own: caller.own, loopBound: caller.loopBound, labels: map[string]**state{},
		objects: make([]*object, len(decl.Locals)), hasCommand: slices.ContainsFunc(args, carriesCommand)}
	f.state = &state{vars: make([]value, len(decl.Locals)), guarded: caller.state != nil && caller.state.guarded}
	switch crossed := caller.unit != nil && caller.unit != f.unit; {
	case f.hasCommand && crossed:
		f.hops, f.via = 0, append(slices.Clip(f.via), decl.Name)
	case crossed && !caller.hasCommand:
		f.hops++
	}
	for i, arg := range args[:min(len(args), decl.Params)] {
		t := decl.LocalType(i)
		if d, ok := arg.(data); ok && t.Kind == ctree.Int && t.Size < 8 {
			d.slot.AsValue = true
		}
		f.assign(&ctree.Node{Kind: ctree.Var, Val: int64(i), Type: t}, f.become(arg, t))
	}
	f.exec(decl.Body())
	if f.state != nil {
		f.give(nil)
	}
	return f.result
}

func carriesCommand(v value) bool {
	if r, ok := v.(ref); ok && !r.obj.inSummary() {
		return r.obj.holds(isCommand)
	}
	return isCommand(v)
}

func (f *frame) call(n *ctree.Node) value {
	callee := f.eval(n.Kids[0])
	args := make([]value, len(n.Args()))
	for i, arg := range n.Args() {
		args[i] = f.eval(arg)
	}
	return f.invoke(&callSite{f, n, args}, callee)
}

// callSite is a call whose arguments have been evaluated.
type callSite struct {
	*frame
	node *ctree.Node
	args []value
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
		return c.direct(callee)
	case either:
		return c.anyOf([]value{callee.a, callee.b})
	case column:
		if !f.searching {
			return c.anyOf(f.callees(callee))
		}
	case hook:
		if targets := c.implementations(callee.Member); len(targets) != 0 {
			return c.anyOf(targets)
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

// anyOf calls each of several functions, of which only one runs.
func (c *callSite) anyOf(callees []value) (result value) {
	guarded := c.state.guarded
	c.state.guarded = guarded || len(callees) > 1
	for i, callee := range callees {
		if v := c.invoke(c, callee); i == 0 {
			result = v
		} else {
			result = join(result, v)
		}
	}
	c.state.guarded = guarded
	return result
}

// implementations finds what operation tables close by put into a function pointer.
func (c *callSite) implementations(member Member) []value {
	units := c.query.Near
	if !slices.ContainsFunc(c.args, isCommand) {
		units = append(slices.Clip(units), c.unit)
	}
	const maxTargets = 4
	var targets []value
	for _, unit := range units {
		for _, decl := range unit.Decls {
			if !decl.IsFunc && decl.Type().Key == member.Record {
				if name := decl.Body().Field(member.Field).Target(); name != "" {
					targets = appendNew(targets, value(function{unit: unit, name: name}))
				}
			}
		}
	}
	if len(targets) > maxTargets {
		return nil
	}
	return targets
}

func (c *callSite) direct(callee function) value {
	if result, ok := c.builtin(callee.name); ok {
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
	result, done := c.calls[key]
	if !done {
		caller := *c.frame
		if callee.own {
			caller.own, caller.via, caller.unit = true, nil, nil
		}
		result = c.enter(&caller, decl, c.args)
		c.calls[key] = result
	}
	return result
}

func (f *frame) isActive(decl *ctree.Decl) bool {
	for ; f != nil; f = f.caller {
		if f.decl == decl {
			return true
		}
	}
	return false
}

// skip accounts for a call that is not followed.
func (c *callSite) skip() value {
	for i, arg := range c.args {
		expose(arg)
		if d, ok := arg.(data); ok {
			c.escape(d, c.argNode(i).Type)
		}
	}
	return nil
}
