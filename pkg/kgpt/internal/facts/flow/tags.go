// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
)

// A tag is a value in the user's data that decides what the rest means. The facts of one run are those of all its
// values together. To have those of one value, the query is run again with the tag fixed.

// Place names a slot in a way that is the same in every run.
type Place struct {
	Key FieldKey // Zero for the argument.
	// Behind is set for the number that starts the memory which that slot points to.
	Behind bool
}

// Tag gives a place a value.
type Tag struct {
	Place
	Fact Fact
}

// At returns the slot at a place, or nil.
func (t *Trace) At(p Place) *Slot {
	slot := t.Arg
	if p.Key != (FieldKey{}) {
		slot = t.Fields[p.Key]
	}
	if !p.Behind {
		return slot
	} else if slot == nil || slot.Pointee == nil {
		return nil
	}
	return slot.Pointee.Content
}

// Tags lists those that were fixed for a run.
func (t *Trace) Tags() []Tag {
	if t.query == nil {
		return nil
	}
	return t.query.Tags
}

// With runs the query again, with one more tag fixed.
func (t *Trace) With(code *source.Code, tag Tag) *Trace {
	q := *t.query
	q.Tags = append(slices.Clip(q.Tags), tag)
	return Run(code, &q)
}

// known returns the number that a value is, if it is made from a tag. Elsewhere a tag travels as the user's data, so
// that the same code is followed as without it.
func (r *run) known(v value) value {
	d, ok := v.(data)
	if !ok || d.scale == 0 || d.weak || d.limit != 0 || !r.isTag(d.slot) {
		return v
	}
	val := r.query.Tags[r.tagIndex(d.slot)].Fact.Value
	if d.mask != (number{}) {
		val &= d.mask.val
	}
	return number{val: val*d.scale + d.offset}
}

func (r *run) tagIndex(slot *Slot) int {
	return slices.IndexFunc(r.query.Tags, func(tag Tag) bool { return r.At(tag.Place) == slot })
}

func (r *run) isTag(slot *Slot) bool { return r.tagIndex(slot) >= 0 }
