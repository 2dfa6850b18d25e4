// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// The code shows that a pointer is to an array by walking it, and which field counts that by ending the walk on it.

// lap is what one pass through a loop does with the user's data, also in callees.
type lap struct {
	bound  *Slot   // The loop counts from 0 to this.
	limits []*Slot // They are counted down, or compared with a number of the kernel's.
	walked []*Slot // Pointers that are advanced or indexed, and arrays that are indexed.
}

// limitLap notes a value on which the current loop may end.
func (f *frame) limitLap(d data) {
	if f.lap != nil && d.slot.Key.Record != "" && !d.weak && d.mask == (number{}) && d.slot.Pointee == nil {
		f.lap.limits = appendNew(f.lap.limits, d.slot)
	}
}

// stepOn notes that the current loop goes on to the next element of an array, which is size bytes on, if known.
func (f *frame) stepOn(array *Slot, size int64, n *ctree.Node) {
	if f.lap == nil {
		return
	}
	f.lap.walked = appendNew(f.lap.walked, array)
	if size > 1 {
		array.step = size
	}
	if f.lap.bound != nil && size != 0 {
		f.lap.bound.add(Fact{Kind: Counts, Target: array, Pos: f.pos(n)})
	}
}

// endLap gives each array that a loop has walked the only field of its record that limits the loop.
func (f *frame) endLap(n *ctree.Node) {
	for _, array := range f.lap.walked {
		limits := slices.DeleteFunc(slices.Clone(f.lap.limits), func(limit *Slot) bool {
			return limit == array || array.Key.Record == "" || isPosition(limit) ||
				limit.Key.Record != array.Key.Record && limit.home.Record != array.Key.Record
		})
		if len(limits) == 1 && f.lap.bound == nil && !hasSizeName(limits[0]) && array.step != 0 {
			limits[0].AsValue = true
			limits[0].add(Fact{Kind: Counts, Target: array, Pos: f.pos(n)})
		}
	}
}

// isPosition tells the fields that say where a listing starts, or what it is of.
func isPosition(slot *Slot) bool {
	return hasWord(slot.Key.Field, "offset", "start", "first", "index", "idx", "id", "type", "flags", "end", "last")
}

// intoArray adds to an address that is held in an integer. It is no longer the slot's value, but may become a pointer.
func intoArray(d data, offset value) data {
	i, _ := offset.(counter)
	return data{slot: d.slot, weak: d.weak, moved: true, index: i}
}

// asPointer undoes intoArray, where the sum is taken for a pointer.
func (f *frame) asPointer(v value, n *ctree.Node) value {
	d, ok := v.(data)
	if !ok || !d.moved || d.scale != 0 || d.weak {
		return v
	}
	if d.index.slot != nil {
		f.indexWith(d.index, d.slot, n)
	}
	return data{slot: d.slot, scale: 1, moved: true}
}

// indexWith notes that a loop's counter picks the elements of an array.
func (f *frame) indexWith(i counter, array *Slot, n *ctree.Node) {
	i.slot.add(Fact{Kind: Counts, Target: array, Pos: f.pos(n)})
	if i.pitch != nil {
		i.pitch.add(Fact{Kind: Pitch, Target: array, Pos: f.pos(n)})
	}
}

func (f *frame) offsetUserPointer(n *ctree.Node, d data, offset value) value {
	isWalk := n.Kind == ctree.Assign && f.continues != nil && f.lap != nil
	if c, ok := offset.(number); ok && c.stale && f.lap != nil {
		offset = nil // It may count the laps.
	}
	switch offset := offset.(type) {
	case number:
		size := offset.val * max(n.Type.Elem().Size, 1)
		if !isWalk {
			d.offset += size
			return d
		} else if n.Type.Elem().Size > 1 || offset.origin.Node != nil && offset.origin.Node.Of.IsRecord() {
			f.stepOn(d.slot, size, n)
		}
	case counter:
		f.indexWith(offset, d.slot, n)
	case data:
		if isWalk && offset.plain() && f.lap.bound != nil && offset.slot != f.lap.bound &&
			offset.slot.Key.Record == d.slot.Key.Record {
			f.indexWith(counter{f.lap.bound, offset.slot}, d.slot, n)
		} else if !d.moved && offset.plain() && n.Op == ctree.Add && n.Type.Elem().Size <= 1 {
			d.by = offset.slot
		}
	case nil:
		if n.Type.Elem().Size > 1 && f.lap != nil && f.lap.bound == nil {
			f.stepOn(d.slot, n.Type.Elem().Size, n)
		}
	}
	if _, isKnown := offset.(number); isWalk && !isKnown && d.slot.Pointee != nil {
		d.slot.Pointee.Walked = true
	}
	d.moved = true
	return d
}

// advance is "++" or "--".
func (f *frame) advance(v value, n *ctree.Node) value {
	switch v := v.(type) {
	case data:
		if n.Type.Kind != ctree.Pointer {
			f.limitLap(v)
			v.slot.AsValue = true
			return data{slot: v.slot, weak: v.weak}
		}
		f.stepOn(v.slot, max(n.Type.Elem().Size, 1), n)
		v.moved = true
		return v
	case ref, counter:
		return v
	}
	return nil
}

// countElements records that an array of the user's is indexed by a loop's counter, or by a number that is not known.
func (f *frame) countElements(index value, array *object, n *ctree.Node) {
	target := array.remote
	if array.key.Record != "" && (array.source() != nil || array.root().remote != nil) {
		target = f.field(array.key)
	}
	if i, ok := index.(counter); ok && target != nil {
		f.indexWith(i, target, n)
	} else if index == nil && target != nil && f.lap != nil && f.lap.bound == nil && n.Kind == ctree.Index {
		f.stepOn(target, n.Type.Size, n)
	}
}

// markArrays gives each buffer the size by which a loop steps through it.
func (r *run) markArrays() {
	for _, slot := range r.Fields {
		if slot.Pointee != nil {
			slot.Pointee.Step = slot.step
		}
	}
}
