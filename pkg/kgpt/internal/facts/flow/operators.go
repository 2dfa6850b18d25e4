// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import "github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"

func (f *frame) binary(n *ctree.Node) value {
	switch n.Op {
	case ctree.Comma:
		f.eval(n.Kids[0])
		return f.eval(n.Kids[1])
	case ctree.LogicalAnd, ctree.LogicalOr:
		return f.logical(n)
	}
	if n.Op == ctree.And && n.Kids[1].Symbol() == "MSG_CMSG_COMPAT" {
		return number{} // The caller is no 32-bit program.
	}
	a, b := f.eval(n.Kids[0]), f.eval(n.Kids[1])
	f.look(a, b)
	if n.Op >= ctree.Less && n.Op <= ctree.NotEq {
		return f.compare(n, n.Op, f.known(a), f.known(b))
	}
	// CMSG_DATA and its like step over a header.
	if input, ok := f.query.Members[Member{Record: n.Kids[0].Bare().Type.Elem().Key}]; ok && n.Op == ctree.Add {
		if _, constant := b.(number); constant {
			return f.input(input)
		}
	}
	return f.operate(n, a, b)
}

// operate applies the arithmetic operator of n.
func (f *frame) operate(n *ctree.Node, a, b value) value {
	commutes := n.Op == ctree.Add || n.Op == ctree.Mul || n.Op == ctree.And || n.Op == ctree.Or
	if commutes && rank(a) < rank(b) && n.Kids[0].Type.Kind != ctree.Pointer {
		a, b = b, a
	}
	c, constant := b.(number)
	switch a := a.(type) {
	case number:
		if constant {
			return convert(fold(n.Op, a, c), n.Type)
		}
	case selector:
		if next, ok := a.then(n.Op, c.val); ok && constant {
			return selector{next}
		}
	case column:
		if next, ok := a.then(n.Op, c.val); ok && constant {
			return column{a.cell, next}
		}
	case ref:
		return f.offsetRef(n, a, b)
	case data:
		return f.operateOnData(n, a, b)
	case counter:
		return a
	}
	for _, pair := range [][2]value{{a, b}, {b, a}} {
		if size, ok := pair[0].(number); ok && n.Op == ctree.Mul && pair[1] == nil && size.origin.Node != nil &&
			size.val > 1 && (size.origin.Node.Of.Size == size.val || size.val <= 8 && isPowerOfTwo(size.val)) {
			return multiple{size.val}
		}
	}
	f.use(b)
	return nil
}

func fold(op ctree.Op, a, b number) value {
	result := number{command: a.command || b.command, stale: a.stale || b.stale}
	switch x, y := a.val, b.val; {
	case op == ctree.Add:
		result.val = x + y
	case op == ctree.Sub:
		result.val = x - y
	case op == ctree.Mul:
		result.val = x * y
	case op == ctree.Div && y != 0:
		result.val = x / y
	case op == ctree.Rem && y != 0:
		result.val = x % y
	case op == ctree.Shl:
		result.val = x << (y & 63)
	case op == ctree.Shr:
		result.val = x >> (y & 63)
	case op == ctree.And:
		result.val = x & y
	case op == ctree.Or:
		result.val = x | y
	case op == ctree.Xor:
		result.val = x ^ y
	default:
		return nil
	}
	return result
}

// offsetRef adds to a pointer into kernel memory.
func (f *frame) offsetRef(n *ctree.Node, base ref, offset value) value {
	if n.Op != ctree.Add {
		return nil
	}
	if base.obj.isTable() {
		return ref{f.tableRow(base.obj, f.known(offset), &ctree.Node{Type: n.Type.Elem()})}
	}
	if i, ok := offset.(counter); ok {
		f.countElements(i, base.obj, n)
	} else if isData(offset) && base.obj.source() == nil && n.Type.Elem().Size <= 1 {
		base.obj.carved = true
	}
	if c, ok := offset.(number); ok && c.val == 0 || base.obj.source() == nil || n.Type.Elem().IsRecord() {
		return base
	} else if base.obj.payloadOf != nil {
		return ref{&object{mirror: &Buffer{Content: new(Slot)}, payloadOf: base.obj.payloadOf}}
	} else if base.obj.mirror != nil && n.Type.Elem().Size <= 1 {
		return ref{f.offsetCopy(n, base.obj, offset)}
	}
	// What lies further on in a copy is still the user's, but it is no longer the same slot.
	return ref{&object{mirror: &Buffer{Content: new(Slot)}}}
}

func (o *object) viewedAs(record string) bool {
	for _, view := range o.views {
		if view.Key == record {
			return true
		}
	}
	return false
}

func (f *frame) operateOnData(n *ctree.Node, d data, other value) value {
	c, constant := other.(number)
	if n.Type.Kind == ctree.Pointer || d.slot == f.Arg && d.slot.Pointee != nil {
		return f.offsetUserPointer(n, d, other)
	}
	d.slot.AsValue = true
	f.use(other)
	switch i, isCounter := other.(counter); {
	case n.Op == ctree.And && d.plain() && !d.weak && other == (data{slot: d.slot, scale: 1, offset: -1}):
		return predicate{limitsOf(span{slot: d.slot}), limitsOf(spanOf(d.slot, Fact{Kind: PowerOfTwo, Pos: f.pos(n)}))}
	case isCounter && n.Op == ctree.Mul && d.plain():
		return counter{i.slot, d.slot}
	case !constant && n.Op == ctree.Add && d.plain() && n.Type.HoldsAddress() && !hasSizeName(d.slot):
		return intoArray(d, other)
	case constant && n.Op == ctree.And && d.scale == 1 && d.offset == 0 && d.mask.val > 0 && c.val&^d.mask.val == 0:
		d.slot.add(Fact{Kind: HasBits, Value: c.val, Const: c.origin, Pos: f.pos(n)})
	case !constant || d.mask != number{}:
	case n.Op == ctree.And && d.plain():
		d.mask = c
		d.slot.add(Fact{Kind: HasBits, Value: c.val, Const: c.origin, Pos: f.pos(n)})
		return d
	case n.Op == ctree.Add:
		d.offset += c.val
		return d
	case n.Op == ctree.Sub:
		d.offset -= c.val
		return d
	case n.Op == ctree.Div && d.plain():
		if d.slot == f.Length {
			f.lengthUnit = c.val
		}
		return data{slot: d.slot, weak: d.weak, per: c.val}
	case n.Op == ctree.Mul || n.Op == ctree.Shl:
		if n.Op == ctree.Shl {
			c.val = 1 << (c.val & 63)
		}
		d.scale, d.offset, d.limit = d.scale*c.val, d.offset*c.val, 0
		return d
	}
	return data{slot: d.slot, weak: d.weak}
}
