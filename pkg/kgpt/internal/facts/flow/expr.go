// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

func (f *frame) eval(n *ctree.Node) value {
	f.steps++
	v := f.compute(n)
	if f.Request != nil {
		v = f.asKind(v, n.Type)
	}
	switch v := v.(type) {
	case attribute:
		return f.narrow(v, n)
	case data:
		if !v.weak {
			f.touch(n, v.slot.Key.Field)
		}
	case ref:
		if v.obj.source() != nil {
			f.touch(n, v.obj.key.Field)
		}
	}
	return v
}

// test works out the condition of an if or a switch.
func (f *frame) test(n *ctree.Node, eval func(*ctree.Node) value) value {
	outer := f.testing
	f.testing = n
	defer func() { f.testing = outer }()
	return eval(n.Kids[0])
}

func (f *frame) touch(n *ctree.Node, field string) {
	if f.testing != nil && !f.searching {
		if t := (Touch{f.decl, int(f.testing.Line), field}); !f.tested[t] {
			f.tested[t], f.Tests = true, append(f.Tests, t)
		}
	}
	if t := (Touch{f.decl, int(n.Line), field}); !f.searching && t.Line != 0 && !f.touched[t] {
		f.touched[t], f.Touches = true, append(f.Touches, t)
	}
}

func (f *frame) compute(n *ctree.Node) value {
	switch n.Kind {
	case ctree.Const:
		return number{val: n.Val, origin: Expr{f.unit, n}}
	case ctree.Var:
		if !f.decl.Locals[n.Val].InMemory {
			return f.state.vars[n.Val]
		}
		return f.load(f.place(n))
	case ctree.Global:
		if n.Type.Kind == ctree.Function {
			return function{unit: f.unit, name: n.Name}
		}
		return f.load(f.place(n))
	case ctree.Member, ctree.Index:
		if n.Kind == ctree.Member && f.Request != nil && n.Of.Name == "nlattr" {
			if a, ok := f.eval(n.Kids[0]).(attribute); ok {
				return ofAttribute(a, n.Name)
			}
		}
		return f.load(f.place(n))
	case ctree.Call:
		return f.call(n, false)
	case ctree.Unary:
		return f.unary(n)
	case ctree.Binary:
		return f.binary(n)
	case ctree.Assign:
		return f.assignment(n)
	case ctree.Cond:
		return f.conditional(n)
	case ctree.Cast:
		v := f.eval(n.Kids[0])
		if n.Type.Kind == ctree.Pointer {
			v = f.asPointer(v, n)
		} else if d, ok := v.(data); ok && d.plain() && n.Kids[0].Kind == ctree.Member && n.Type.Kind == ctree.Int &&
			n.Type.Size < min(4, n.Kids[0].Type.Size) && n.Type.Name != "bool" {
			d.mask = number{val: 1<<(8*n.Type.Size) - 1} // What is asked of its low bits is no limit for all of it.
			v = d
		}
		return f.become(cmp.Or(f.stepOver(n, v), v), n.Type)
	case ctree.Block:
		return f.block(n)
	case ctree.InitList:
		o := &object{typ: n.Type}
		f.initialise(o, n)
		return ref{o}
	}
	return nil
}

// become passes v into a variable or a cast of type t, which may tell what v is.
func (f *frame) become(v value, t *ctree.Type) value {
	switch v := v.(type) {
	case attribute:
		if t.Name == "bool" {
			return f.testPresence(v, &ctree.Node{Line: int32(f.decl.Line)})
		}
	case ref:
		if t.Kind == ctree.Pointer && t.Elem().Name == "nlattr" && v.obj.payloadOf != nil && f.state != nil {
			return f.walkAttrs(attrsAt(v), v.obj.payloadOf.Pos)
		} else if t.Kind == ctree.Pointer && t.Elem().Name == "nlattr" && f.Request != nil && v.obj == f.Request.body {
			return f.walkAttrs(f.Request.Attrs, Pos{f.decl.File, f.decl.Line})
		} else if t.Kind == ctree.Pointer {
			f.cast(v.obj, t.Elem())
		}
	case data:
		if t.Kind == ctree.Pointer && t.Elem().IsRecord() && !v.weak && v.plain() {
			f.deref(v).view(t.Elem())
		} else if len(t.Enum) != 0 && v.plain() && !v.weak && f.state != nil && !f.state.guarded &&
			!slices.ContainsFunc(v.slot.Facts, func(fact Fact) bool { return fact.Kind == AsEnum }) {
			v.slot.add(Fact{Kind: AsEnum, Const: Expr{f.unit, &ctree.Node{Type: t}}, Pos: Pos{f.decl.File, f.decl.Line}})
		} else if t.Name == "bool" && v.plain() && !v.weak {
			f.look(v)
			f.testZero(v, &ctree.Node{Line: int32(f.decl.Line)})
			return dataTest(ctree.NotEq, v, number{})
		}
	}
	return convert(v, t)
}

// place returns the object that an lvalue denotes, or nil.
func (f *frame) place(n *ctree.Node) *object {
	switch n.Kind {
	case ctree.Var:
		if f.objects[n.Val] == nil {
			f.objects[n.Val] = &object{typ: n.Type}
		}
		return f.objects[n.Val]
	case ctree.Global:
		return f.global(n)
	case ctree.Member:
		base := f.base(n)
		f.noteOption(base, n)
		member := base.member(n)
		f.mention(member)
		return member
	case ctree.Index:
		base, index := f.eval(n.Kids[0]), f.eval(n.Kids[1])
		f.use(index)
		if h, ok := base.(hook); ok && isCommand(index) && f.own {
			f.Hooks = appendNew(f.Hooks, h.Member)
		}
		return f.element(f.deref(base), index, n)
	case ctree.Unary:
		if n.Op == ctree.Deref {
			return f.pointee(f.eval(n.Kids[0]), n)
		}
	}
	return f.deref(f.eval(n))
}

func (f *frame) pointee(pointer value, n *ctree.Node) *object {
	o := f.deref(pointer)
	if o == nil {
		return nil
	}
	o.view(n.Type)
	if o.typ != nil && o.typ.Kind == ctree.Array {
		return f.element(o, nil, n)
	}
	return o
}

// base returns the record whose member n is.
func (f *frame) base(n *ctree.Node) *object {
	var o *object
	if of := n.Kids[0]; of.Type.IsRecord() {
		o = f.place(of)
	} else {
		o = f.deref(f.eval(of))
	}
	// The kernel's own records never lie in the user's data, whatever an imprecise pointer suggests.
	if o == nil || n.Of.Internal && (o.source() != nil || o.root().remote != nil) {
		return f.summary(n.Of)
	}
	return o
}

// global returns a file-level variable. Only constant tables and records have known contents.
func (f *frame) global(n *ctree.Node) *object {
	if n.Type.IsRecord() {
		f.Globals = append(f.Globals, Expr{f.unit, n})
	}
	decl := f.unit.Decl(n.Name)
	if decl == nil && (f.hasCommand || f.Request != nil) && !f.searching && strings.HasSuffix(n.Type.Name, "_ops") &&
		(f.Request == nil || f.caller == nil) || decl == nil && f.Request != nil && n.Type.Base().Name == "nla_policy" ||
		decl == nil && n.Type.Kind == ctree.Array && n.Type.Base().IsRecord() && f.hasCommand {
		decl = f.code.Resolve(f.unit, n.Name)
	}
	if decl == nil || decl.IsFunc || decl.Body().Kind != ctree.InitList {
		return f.summary(&ctree.Type{Key: "globals"}).part(FieldKey{Field: n.Name}, n.Type)
	}
	return f.variable(decl)
}

func (f *frame) variable(decl *ctree.Decl) *object {
	if f.globals[decl] == nil {
		o := &object{typ: decl.Type(), key: FieldKey{Field: decl.File}, decl: decl}
		// A record with no function in it is state that changes, not a table.
		if decl.Type().Kind == ctree.Array || isOperations(decl) {
			o.init = Expr{decl.Unit(), decl.Body()}
		}
		f.globals[decl] = o
	}
	return f.globals[decl]
}

func isOperations(decl *ctree.Decl) bool {
	for _, init := range decl.Body().Kids {
		if init.Kids[0].Bare().Type.Kind == ctree.Function {
			return true
		}
	}
	return false
}

func (f *frame) unary(n *ctree.Node) value {
	operand := n.Kids[0]
	switch n.Op {
	case ctree.AddrOf:
		if operand.Type.Kind == ctree.Function {
			return f.eval(operand)
		}
		if o := f.place(operand); o != nil {
			return ref{o}
		}
	case ctree.Deref:
		if n.Type.Kind == ctree.Function {
			return f.eval(operand)
		}
		return f.load(f.place(n))
	case ctree.Not:
		return negate(f.condition(operand))
	case ctree.Step:
		v := f.eval(operand)
		f.assign(operand, f.advance(v, n))
		return v
	default:
		return f.arithmeticNot(n.Op, f.eval(operand))
	}
	return nil
}

func (f *frame) arithmeticNot(op ctree.Op, v value) value {
	n, ok := v.(number)
	if !ok {
		f.use(v)
		return nil
	}
	if op == ctree.Neg {
		return number{val: -n.val, stale: n.stale}
	}
	n.val = ^n.val
	return n
}

func (f *frame) assignment(n *ctree.Node) value {
	var v value
	if n.Kids[1].Kind == ctree.Call && f.mayStayNull(n.Kids[0]) {
		v = f.call(n.Kids[1], true)
	} else {
		v = f.eval(n.Kids[1])
	}
	if n.Op != ctree.NoOp {
		old := f.eval(n.Kids[0])
		if d, ok := old.(data); ok && d.plain() &&
			(n.Op == ctree.Or || n.Op == ctree.And && n.Kids[1].Op == ctree.Complement) {
			// Setting or clearing some bits tests none, and leaves the others the user's.
			d.slot.AsValue, d.weak = true, true
			v = d
		} else {
			v = f.operate(n, old, v)
		}
	}
	v = f.become(v, n.Kids[0].Type)
	f.assign(n.Kids[0], v)
	if n.Op == ctree.NoOp && n.Kids[0].Kind == ctree.Var {
		f.carry(n.Kids[0].Val, n.Kids[1])
	}
	return v
}

func (f *frame) assign(target *ctree.Node, v value) {
	if target.Kind == ctree.Var && !f.decl.Locals[target.Val].InMemory {
		f.setVar(target.Val, v)
		return
	}
	f.file(target, v)
	f.fillSlot(target, v)
	o := f.place(target)
	if o.source() != nil {
		f.touch(target, o.key.Field)
	}
	if d, ok := v.(data); ok && (o == nil || o.inSummary()) {
		// A number that is kept in a pointer, as in private_data, is still a number.
		if target.Type.Kind != ctree.Pointer || d.slot == f.Arg {
			f.escape(d, target.Type)
		}
	}
	f.store(o, v)
}

func (f *frame) initialise(o *object, init *ctree.Node) {
	if init.Kind != ctree.InitList {
		f.store(o, f.become(f.eval(init), o.typ))
		return
	}
	if init.Type.Kind == ctree.Array && len(init.Kids) > 1 {
		o.init, o.key.Field = Expr{f.unit, init}, f.decl.File
		for _, element := range init.Kids {
			if n := element.Kids[0]; n.Kind != ctree.Const && n.Kind != ctree.InitList {
				f.use(f.eval(n))
			}
		}
		return
	}
	for _, member := range init.Kids {
		if v := f.eval(member.Kids[0]); rank(v) != 0 || isCommand(v) {
			f.store(o.part(FieldKey{Record: init.Type.Key, Field: member.Name}, nil), v)
		}
	}
}

func (f *frame) conditional(n *ctree.Node) value {
	cond := f.condition(n.Kids[0])
	if result, known := truth(cond); known && result {
		return f.eval(n.Kids[1])
	} else if known {
		return f.eval(n.Kids[2])
	}
	before, after := f.state.paths, paths{}
	var results [2]value
	for i, cond := range [2]value{cond, negate(cond)} {
		f.state.paths = before
		f.pass(implied(cond, f.pos(n)))
		results[i] = f.eval(n.Kids[1+i])
		if !isFailure(results[i]) || i == 1 && after.all() == nil {
			after = after.or(f.state.paths)
		}
	}
	f.state.paths = after
	return join(results[0], results[1])
}

// use records that v served as a number.
func (f *frame) use(v value) {
	if d, ok := v.(data); ok {
		d.slot.AsValue = true
		f.look(d)
	}
}

// escape records that the user's data went, as a t, where it is not followed.
func (f *frame) escape(d data, t *ctree.Type) {
	if t.Kind == ctree.Pointer || t.Name == "sockptr_t" {
		d.slot.AsPointer = d.slot.AsPointer || !d.weak
	} else if d.slot == f.Arg && t.HoldsAddress() && d.plain() {
		f.Escaped = true
	} else {
		d.slot.AsValue = true
	}
}
