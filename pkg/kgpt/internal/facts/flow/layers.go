// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"cmp"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// Code often copies the user's data as bytes or as a header, and says only later, with a cast, what is in a field or
// what follows the header.

// cast notes that the code takes an object for a t.
func (r *run) cast(o *object, t *ctree.Type) {
	o.view(t)
	if t.IsRecord() && !t.Internal && o.key.Record != "" && o.source() != nil && o.typ != nil &&
		o.typ.Base().Key != t.Key {
		r.Casts[o.key] = appendRecord(r.Casts[o.key], t)
	}
}

func appendRecord(list []*ctree.Type, t *ctree.Type) []*ctree.Type {
	if slices.ContainsFunc(list, func(other *ctree.Type) bool { return other.Key == t.Key }) {
		return list
	}
	return append(list, t)
}

// header is a record at the start of a copy, with what the code finds behind it.
type header struct {
	copy, next *object
	record     string
}

// behind returns what follows a record at the start of a copy.
func (f *frame) behind(o *object, record string, n *ctree.Node) *object {
	i := slices.IndexFunc(f.headers, func(h header) bool { return h.copy == o && h.record == record })
	if i < 0 {
		next := &object{mirror: &Buffer{In: true, Layer: true, Count: 1, Content: new(Slot), Pos: f.pos(n)}}
		i, f.headers = len(f.headers), append(f.headers, header{o, next, record})
	}
	return f.headers[i].next
}

// stepOver evaluates "(T *)(header + 1)". It returns nil for any other cast.
func (f *frame) stepOver(n *ctree.Node, v value) value {
	r, ok := v.(ref)
	sum := n.Kids[0]
	if !ok || r.obj.mirror == nil || sum.Kind != ctree.Binary || sum.Op != ctree.Add || !sum.Type.Elem().IsRecord() ||
		sum.Type.Elem().Internal || sum.Kids[1].Kind != ctree.Const || sum.Kids[1].Val != 1 ||
		sum.Type.Elem().Key == n.Type.Elem().Key {
		return nil
	}
	return ref{f.behind(r.obj, sum.Type.Elem().Key, n)}
}

// offsetCopy adds bytes to a pointer to a copy of the user's data.
func (f *frame) offsetCopy(n *ctree.Node, o *object, offset value) *object {
	switch offset := offset.(type) {
	case nil:
		o.mirror.Walked = o.mirror.Walked || n.Kind == ctree.Assign
	case number:
		if i := slices.IndexFunc(o.views, func(t *ctree.Type) bool { return t.IsRecord() && t.Size == offset.val }); i >= 0 {
			return f.behind(o, o.views[i].Key, n)
		}
	case data:
		switch {
		case offset.offset != 0 || offset.mask != number{} || !o.viewedAs(offset.slot.Key.Record):
		case n.Kind == ctree.Assign && f.continues != nil && offset.scale > 0:
			offset.slot.add(Fact{Kind: Strides, Scale: offset.scale, Pos: f.pos(n)})
			o.mirror.Count = 0
		case offset.plain():
			next := f.behind(o, offset.slot.Key.Record, n)
			offset.slot.add(Fact{Kind: Offsets, Target: next.mirror.Content, Pos: f.pos(n)})
			return next
		}
	}
	return &object{mirror: &Buffer{Content: new(Slot)}}
}

// noteStride handles a loop that replaces the offset of one record with a field of that record.
func (f *frame) noteStride(old, now value) {
	was, wasData := old.(data)
	d, ok := now.(data)
	if !wasData || !ok || !d.plain() || f.continues == nil {
		return
	}
	for _, h := range f.headers {
		next := h.next.mirror
		i := slices.IndexFunc(was.slot.Facts, func(fact Fact) bool { return fact.Target == next.Content })
		if i < 0 || !h.next.viewedAs(d.slot.Key.Record) {
			continue
		}
		d.slot.add(Fact{Kind: Strides, Scale: 1, Pos: was.slot.Facts[i].Pos})
		if next.Count = 0; f.lap != nil && f.lap.bound != nil {
			f.lap.bound.add(Fact{Kind: Chains, Pos: was.slot.Facts[i].Pos})
		}
	}
}

// Reads says whether the code looks at a field of a record.
func (t *Trace) Reads(record *ctree.Type) bool {
	if record.Internal {
		return false
	}
	isRead := func(key FieldKey) bool { return key.Record == record.Key && t.Fields[key].Read }
	return slices.ContainsFunc(t.Order, isRead) ||
		slices.ContainsFunc(record.Fields, func(f ctree.Field) bool {
			return record.FieldType(f).IsRecord() && t.Reads(record.FieldType(f))
		})
}

func (r *run) readViews(o *object) (views []*ctree.Type) {
	for _, t := range o.views {
		if t.IsRecord() && r.Reads(t) {
			views = appendRecord(views, t)
		}
	}
	return views
}

// linkLayers makes what follows each header the tail of its buffer, if the code takes that for something.
func (r *run) linkLayers() {
	for _, h := range r.headers {
		b, next := h.copy.mirror, h.next.mirror
		if b.head != nil && b.head.Type != nil && b.head.Type.Key == h.record {
			b = b.head // The header was copied in two pieces.
		}
		if b.Type == nil || b.Type.Key != h.record || b.Tail != nil &&
			(b.Tail.Layer || b.Tail.Type != nil && b.Tail.Type.IsRecord() && b.Tail.Type.Key != h.record) {
			continue
		}
		if next.Views = r.readViews(h.next); next.Views != nil {
			next.Type, b.Tail = next.Views[0], next
		} else if b.Layer && slices.ContainsFunc(h.next.views, isChar) {
			next.Content.add(textFact("", next.Pos))
			next.Count, b.Tail = 0, next
		}
	}
}

func isChar(t *ctree.Type) bool {
	return t.Kind == ctree.Int && t.Size == 1 && (t.Name == "" || t.Name == "char")
}

// conversion is a copy of the user's record into one of another type, such as its newer form.
type conversion struct {
	from *object
	to   *ctree.Type
}

// shareFields gives the fields of a record the facts of their namesakes in one that it was copied into, or that is
// another option of the union which it was copied to.
func (r *run) shareFields() {
	for _, c := range r.conversions {
		for _, t := range append(slices.Clip(c.from.views), c.from.typeOrNone()) {
			r.share(t, c.to)
		}
	}
	for _, c := range r.copies {
		if o := c.kernel; o != nil && o.typ != nil && isUnion(o.typ) && c.buffer.Type != nil {
			for _, option := range o.parts {
				r.share(c.buffer.Type, cmp.Or(option.typ, o.typ))
			}
		}
	}
}

func (r *run) share(t, like *ctree.Type) {
	for _, f := range t.Fields {
		key, slot := FieldKey{Record: t.Key, Field: f.Name}, r.Fields[FieldKey{Record: like.Key, Field: f.Name}]
		same := func(g ctree.Field) bool { return g.Name == f.Name && g.BitOffset == f.BitOffset }
		if slot != nil && r.Fields[key] == nil && slices.ContainsFunc(like.Fields, same) {
			r.Fields[key] = slot
		}
	}
}
