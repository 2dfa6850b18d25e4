// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// A parser often files the records of a chain in an array by their type. Other code then takes each from its place, and
// only there says what it is.

// Kind is one type of record in a chain.
type Kind struct {
	Value Fact // Of the field that tells the types apart.
	*Buffer

	obj *object
}

// filing is an array in which the records of a chain are kept.
type filing struct {
	array *object
	chain *Buffer
	tag   data // The index.
}

// file handles "array[record->type] = record".
func (f *frame) file(target *ctree.Node, v value) {
	r, ok := v.(ref)
	if !ok || target.Kind != ctree.Index || r.obj.mirror == nil || !r.obj.mirror.Layer || f.lap == nil {
		return
	}
	if tag, ok := f.eval(target.Kids[1]).(data); ok && tag.scale == 1 && r.obj.viewedAs(tag.slot.Key.Record) {
		if array := f.deref(f.eval(target.Kids[0])); array != nil {
			r.obj.mirror.Tag = tag.slot.Key
			f.filings = append(f.filings, filing{array, r.obj.mirror, tag})
		}
	}
}

// filed returns the place of a filing that a constant picks, or nil.
func (f *frame) filed(array *object, index value, n *ctree.Node) *object {
	at, ok := index.(number)
	i := slices.IndexFunc(f.filings, func(other filing) bool { return other.array == array })
	if !ok || i < 0 || at.stale {
		return nil
	}
	chain, val := f.filings[i].chain, at.val-f.filings[i].tag.offset
	k := slices.IndexFunc(chain.Kinds, func(kind Kind) bool { return kind.Value.Value == val })
	if k < 0 {
		kind := Kind{Value: Fact{Value: val, Pos: f.pos(n)},
			Buffer: &Buffer{In: true, Layer: true, Count: 1, Content: new(Slot), Pos: f.pos(n)}}
		for part := range n.Kids[1].All() {
			if part.Symbol() != "" && part.Val == val {
				kind.Value.Const = Expr{f.unit, part}
			}
		}
		kind.obj = &object{mirror: kind.Buffer}
		k, chain.Kinds = len(chain.Kinds), append(chain.Kinds, kind)
	}
	return &object{value: ref{chain.Kinds[k].obj}, stored: true}
}

// typeKinds gives each kind of record the type that the code takes it for, and drops those that it takes for none.
func (r *run) typeKinds() {
	for _, filing := range r.filings {
		for _, kind := range filing.chain.Kinds {
			if i := slices.IndexFunc(kind.obj.views, (*ctree.Type).IsRecord); i >= 0 {
				kind.Type = kind.obj.views[i]
			}
		}
		filing.chain.Kinds = slices.DeleteFunc(filing.chain.Kinds, func(kind Kind) bool { return kind.Type == nil })
	}
}
