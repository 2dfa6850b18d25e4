// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// value is what is known about an expression: one of the types below, or a *Token. Nil is unknown.
// All are comparable.
type value any

// number is a known integer.
type number struct {
	val     int64
	origin  Expr // The constant that it is, if it is one.
	command bool // It was computed from the fixed command.
	// stale marks a value read back from memory, which code that was not followed may have changed.
	stale bool
}

// among is one of the numbers whose bits are set.
type among struct{ set uint64 }

// errno is some negative number, or an error pointer.
type errno struct{}

// bits describes the function x -> (x&keep)>>shift - minus.
type bits struct {
	keep  uint32
	shift uint8
	minus int64
}

var allBits = bits{keep: ^uint32(0)}

// selector is computed from the symbolic command.
type selector struct{ bits }

// column is computed from one field of a table whose row is not known.
type column struct {
	cell *object
	bits
}

// data is slot*scale + offset, for a slot of the user's data.
type data struct {
	slot          *Slot
	scale, offset int64  // A scale of 0 is any other function of the slot.
	mask          number // Set if the value is slot&mask.
	limit         int64  // A constant that the value was clamped to, or 0.
	per           int64  // Set if the value is slot/per.
	// weak marks a value that came through memory which stands for many objects.
	weak bool
	// moved marks a pointer that was advanced by an unknown amount. If that is a slot's value in bytes, by is the slot.
	moved bool
	by    *Slot
	index counter // What it was advanced by, if it is held in an integer.
}

// multiple is the size of a type times a number that is not known.
type multiple struct{ unit int64 }

// counter runs from 0 to the value of a slot. It may have been multiplied by that of another, the pitch.
type counter struct{ slot, pitch *Slot }

// ref points to an object.
type ref struct{ obj *object }

// function points to a function.
type function struct {
	unit *ctree.Unit
	name string
	own  bool // It is the binding Query.Own.
}

// either is one of two functions.
type either struct{ a, b value }

// hook was read from a pointer field that nothing is known about.
type hook struct{ Member }

// test compares the user's data with a constant. With the operator And it says that a bit is set,
// and with Xor that none is. With no operator it depends on the data in some other way.
type test struct {
	op    ctree.Op
	data  data
	other number
}

// sign tests whether the making of a token has failed.
type sign struct {
	token    *Token
	negative bool
}

// junction joins two truth values that are not known.
type junction struct {
	or   bool
	a, b value
}

func isFailure(v value) bool {
	const maxErrno = 4095
	n, ok := v.(number)
	return v == errno{} || ok && !n.stale && n.val < 0 && (n.val >= -maxErrno || isOwnError(n.origin.Node))
}

// isOwnError tells a code that a subsystem has beyond the kernel's, as in -IPSET_ERR_PROTOCOL.
func isOwnError(n *ctree.Node) bool {
	return n != nil && n.Op == ctree.Neg && len(n.Kids) == 1 && strings.Contains(n.Kids[0].Name, "_ERR_")
}

// plain says whether d is just the slot's value.
func (d data) plain() bool { return d.scale == 1 && d.offset == 0 && d.mask == number{} }

// rank orders values by how much would be lost without them.
func rank(v value) int {
	switch v := v.(type) {
	case selector:
		return 8
	case *Token:
		if v.allocated {
			return 7
		}
		return 1
	case data:
		if v.weak || v.scale == 0 {
			return 3
		}
		return 5
	case ref:
		if v.obj.inSummary() && v.obj.attrs == nil {
			return 2
		}
		return 6
	case attribute:
		return 6
	case function, either, column, counter:
		return 4
	case hook, test, junction, predicate, presence:
		return 1
	}
	return 0
}

// join merges the values that two paths give. Where they differ it keeps the more telling one, which
// is safe because only numbers decide which branches are taken.
func join(a, b value) value {
	if a == b {
		return a
	}
	if rank(a) < rank(b) {
		a, b = b, a
	}
	switch x := a.(type) {
	case number:
		if y, ok := b.(number); ok && x.val == y.val {
			x.stale, x.command = x.stale || y.stale, x.command || y.command
			return x
		}
	case data:
		if y, ok := b.(number); ok && y.val > 0 {
			x.limit = y.val
		} else if y, ok := b.(data); ok && (x.mask != y.mask || x.slot == y.slot && y.weak) {
			x.mask, x.weak = number{}, true // Some of its bits may have been cleared.
		}
		return x
	case function, either:
		if rank(b) == rank(a) {
			return either{a, b}
		}
	case attribute:
		if y, ok := b.(attribute); ok && y.attr != x.attr && x.tag == nil {
			x.other = y.attr
		}
		return x
	case presence:
		return nil
	case test, junction, predicate:
		return test{}
	}
	if rank(a) != 0 {
		return a
	}
	if isFailure(a) && isFailure(b) {
		return errno{}
	}
	return nil
}

// truth returns a condition's value, if it is certain.
func truth(v value) (result, known bool) {
	if n, ok := v.(number); ok {
		return n.val != 0, !n.stale
	}
	return true, v == errno{}
}

func boolean(b bool) number {
	if b {
		return number{val: 1}
	}
	return number{}
}

// convert gives v as a variable of type t holds it.
func convert(v value, t *ctree.Type) value {
	n, ok := v.(number)
	if !ok || t.Kind != ctree.Int || t.Size == 0 || t.Size >= 8 {
		return v
	}
	switch unused := 64 - 8*t.Size; {
	case t.Name == "bool":
		n.val = boolean(n.val != 0).val
	case t.Signed:
		n.val = n.val << unused >> unused
	default:
		n.val = int64(uint64(n.val) << unused >> unused)
	}
	return n
}
