// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// object is a piece of memory. Unlike variables, objects keep no separate state for each branch,
// and all elements of an array are one object unless the index is a small constant.
type object struct {
	parent *object
	key    FieldKey    // Which part of the parent it is.
	typ    *ctree.Type // Nil for memory that was allocated untyped.
	views  []*ctree.Type
	parts  []*object

	value  value
	stored bool

	mirror *Buffer // It holds a copy of this user memory.
	alias  *Slot   // It holds a copy of this one slot.
	remote *Slot   // It is the user memory that this slot points to.
	// summary marks the object that stands for every instance of a record.
	summary bool
	carved  bool // The user's sizes cut it into pieces, so that its views are not of all of it.
	exposed bool // It has been handed on or kept, so that other code may read it.

	init Expr    // The initialiser of a constant table, or of a part of one.
	row  *object // The row of this table that the command has selected.
	by   *Slot   // The user's number that has last picked a row of this table.
	own  bool    // This table is the binding Query.Own.

	decl      *ctree.Decl // The variable at file level that it is.
	isKind    bool        // It is one of Message.Kinds.
	attrs     *Attrs      // It is the array into which these have been parsed.
	payloadOf *Attr       // It lies in the payload of this.
}

func (o *object) root() *object {
	for o.parent != nil {
		o = o.parent
	}
	return o
}

func (o *object) inSummary() bool { return o.root().summary }

// source returns the user memory that o, or something around it, is a copy of.
func (o *object) source() *Buffer {
	for ; o != nil; o = o.parent {
		if o.mirror != nil {
			return o.mirror
		}
	}
	return nil
}

// holds says whether o or a part of it has a value for which is returns true.
func (o *object) holds(is func(value) bool) bool {
	return is(o.value) || slices.ContainsFunc(o.parts, func(part *object) bool { return part.holds(is) })
}

func (o *object) part(key FieldKey, t *ctree.Type) *object {
	for _, part := range o.parts {
		if part.key == key {
			return part
		}
	}
	part := &object{parent: o, key: key, typ: t}
	o.parts = append(o.parts, part)
	return part
}

// isUnaligned tells the structs through which the kernel reads a number at any address.
func isUnaligned(t *ctree.Type) bool {
	return t.Kind == ctree.Struct && t.Align == 1 && len(t.Fields) == 1 && t.Fields[0].Name == "x"
}

func (o *object) view(t *ctree.Type) {
	if (t.IsRecord() && !isUnaligned(t) || t.Kind == ctree.Int) && !slices.Contains(o.views, t) {
		o.views = append(o.views, t)
	}
}

func (o *object) member(n *ctree.Node) *object {
	if o.row != nil {
		o = o.row
	}
	if n.Of.Name != "" {
		o.view(n.Of)
	}
	// A sockptr_t is a user pointer in a wrapper.
	if n.Name == "" || n.Of.Name == "sockptr_t" || o.typ != nil && o.typ.Name == "sockptr_t" && n.Name != "is_kernel" {
		return o
	}
	if n.Of.Kind == ctree.Union && n.Type.Kind == ctree.Pointer && o.typ == n.Of && o.source() == nil && o.parent == nil {
		return o.part(FieldKey{Field: "pointer"}, n.Type) // A union of pointers is a way to cast one.
	}
	part := o.part(FieldKey{Record: n.Of.Key, Field: n.Name}, n.Type)
	if o.init.Node != nil && !o.isTable() {
		part.init = Expr{o.init.Unit, o.init.Node.Field(n.Name)}
		if part.init.Node == nil {
			part.init.Node = zero()
		}
	}
	return part
}

// slot returns the place in the user's data that o is a copy of, or nil.
func (r *run) slot(o *object) *Slot {
	switch {
	case o.alias != nil:
		return o.alias
	case o.mirror != nil:
		return o.mirror.Content
	case o.parent == nil || o.source() == nil && o.parent.alias == nil:
		return nil
	case o.key.Record == "": // An element of an array that is no field.
		return r.slot(o.parent)
	}
	slot := r.field(o.key)
	if home := o.parent.key; home.Record != "" && home.Record != o.key.Record && o.parent.typ != nil &&
		o.parent.typ.Key == o.key.Record {
		slot.isShared = slot.isShared ||
			slot.home.Record == home.Record && slot.home != home && !isUnion(o.parent.parent.typeOrNone())
		slot.home = home
	}
	return slot
}

func (o *object) typeOrNone() *ctree.Type { return cmp.Or(o.typ, new(ctree.Type)) }

func (r *run) summary(record *ctree.Type) *object {
	if r.summaries[record.Key] == nil {
		r.summaries[record.Key] = &object{summary: true, typ: record}
	}
	return r.summaries[record.Key]
}

// deref returns the object that v points to, or nil.
func (r *run) deref(v value) *object {
	switch v := v.(type) {
	case ref:
		return v.obj
	case data:
		if v.weak && v.slot.Pointee == nil && !v.slot.AsPointer {
			return nil
		}
		if r.remotes[v.slot] == nil {
			r.remotes[v.slot] = &object{remote: v.slot}
		}
		return r.remotes[v.slot]
	}
	return nil
}

func (f *frame) load(o *object) value {
	if o == nil {
		return nil
	}
	if v, ok := f.given(o); ok {
		return v
	}
	if o.typ != nil && (o.typ.Kind == ctree.Array || o.typ.IsRecord() && o.value == nil) {
		return ref{o}
	}
	if o.stored && f.state != nil && f.state.failed != nil && o.value == f.state.failed {
		return errno{}
	} else if o.stored && (o.value != nil || !o.isID()) {
		return o.recall()
	}
	if slot := f.slot(o); slot != nil && f.isOverwritten(o, slot) {
		return nil
	} else if slot != nil {
		slot.Read = true
		return data{slot: slot, scale: 1, weak: o.inSummary() && o.source() == nil}
	}
	if o.init.Node != nil {
		return f.initial(o.init)
	}
	return f.unknownMember(o)
}

// given returns what the query says about a member.
func (f *frame) given(o *object) (value, bool) {
	member := Member{o.key.Record, o.key.Field}
	if input, ok := f.query.Members[member]; ok {
		return f.input(input), true
	}
	if o.stored && !o.inSummary() && f.ofMessage(member) != nil {
		return nil, false // The code has made a message of its own.
	} else if v := cmp.Or(f.ofPacket(member), f.ofMessage(member)); v != nil {
		return v, true
	}
	bound, ok := f.query.Bindings[member]
	if !ok || o.parent.init.Node != nil && !o.parent.isKind {
		return nil, false
	}
	switch v := f.initial(bound).(type) {
	case function:
		v.own = member == f.query.Own
		return v, true
	case ref:
		v.obj.own = member == f.query.Own
		return v, true
	default:
		return v, true
	}
}

func (o *object) recall() value {
	switch v := o.value.(type) {
	case number:
		v.stale = !v.command
		return v
	case errno:
		return nil
	case data:
		v.weak = v.weak || o.inSummary()
		return v
	}
	return o.value
}

func (f *frame) unknownMember(o *object) value {
	member := Member{o.key.Record, o.key.Field}
	switch {
	case f.Kept[member] != nil:
		return f.Kept[member]
	case o.table() != nil:
		return column{o, allBits}
	case o.typ == nil || member.Record == "":
		return nil
	case o.typ.Kind == ctree.Pointer:
		return hook{member}
	case o.isID():
		return &Token{Table: member}
	}
	return nil
}

// isID says whether o is a field of a kernel object that is called an id.
func (o *object) isID() bool {
	word := o.key.Field[strings.LastIndex(o.key.Field, "_")+1:]
	return (word == "id" || word == "handle") && o.typ != nil && o.typ.Kind == ctree.Int && o.typ.Size >= 4 &&
		o.source() == nil && (o.inSummary() || o.root().typ == nil && o.root().remote == nil)
}

// initial evaluates a constant initialiser.
func (f *frame) initial(init Expr) value {
	if init.Node.Kind == ctree.InitList {
		return nil
	}
	if init.Node.Kind != ctree.Const && init.Node.Target() == "" {
		return nil
	}
	return (&frame{run: f.run, decl: f.decl, unit: init.Unit, hasCommand: f.hasCommand}).eval(init.Node)
}

func (f *frame) store(o *object, v value) {
	if o == nil {
		f.look(v)
		return
	}
	if from, ok := v.(ref); ok && o.typ != nil && o.typ.IsRecord() {
		f.copyObject(o, from.obj)
		return
	}
	if o.inSummary() {
		f.expose(v)
	}
	if token, ok := v.(*Token); ok && token.allocated && o.key.Record != "" && o.source() == nil {
		f.Kept[Member{o.key.Record, o.key.Field}] = token
	}
	if d, ok := v.(data); ok && d.scale == 1 && d.offset == 0 && o.key.Record != "" && o.source() == nil {
		d.slot.add(Fact{Kind: Kept, Member: Member{o.key.Record, o.key.Field}})
	}
	if slot := f.slot(o); slot != nil {
		slot.Written = true
		if !slot.Read && o.key.Record != "" && o.parent.key != o.key && !isUnion(o.parent.typeOrNone()) {
			f.state.overwritten = appendNew(f.state.overwritten, o)
		}
		// Code that corrects a value, or overwrites it on one branch, still uses the user's on another.
		if _, isID := v.(*Token); rank(v) < rank(data{}) && (slot.Read || f.state.unsure && !isID) {
			f.replace(slot)
			return
		}
	}
	if old, ok := o.value.(data); ok && f.state.unsure && rank(v) == 0 && !o.inSummary() {
		f.replace(old.slot)
	}
	// A command that is replaced by its official form, or by one that it is an alias of, is still the command.
	if old, ok := o.value.(number); ok && old.command {
		if n, ok := v.(number); ok && (uint16(n.val) == uint16(old.val) || n.origin.Node != nil && !f.state.unsure) {
			v = number{val: n.val, command: true}
		}
	}
	if rank(v) >= rank(o.value) || !f.state.unsure && !o.inSummary() && !isAllocated(o.value) {
		o.value = v
	}
	o.stored = true
}

func isAllocated(v value) bool {
	token, ok := v.(*Token)
	return ok && token.allocated
}

// copyObject is memcpy, or the assignment of a record.
func (f *frame) copyObject(to, from *object) {
	if from != nil && (to == nil || to.inSummary()) {
		f.expose(ref{from})
	}
	if to == nil || from == nil || to == from {
		return
	}
	if buffer := from.source(); buffer != nil && to.source() == nil {
		from.exposed = true
		to.mirror, to.alias, to.stored, to.parts = buffer, f.slot(from), false, nil
		f.Stored = f.Stored || (to.typ == nil || to.parent != nil) && (from.typ == nil || from.typ.Base().IsRecord())
		if to.typ != nil {
			f.cast(from, to.typ)
			f.conversions = append(f.conversions, conversion{from, to.typ})
		}
		return
	}
	if to.typ != nil && from.typ == to.typ && from.source() == nil {
		f.clear(to, to.typ)
	}
	for _, part := range from.parts {
		if part.stored {
			f.store(to.part(part.key, part.typ), part.value)
		}
	}
}

// element returns the part of an array that an index selects.
func (f *frame) element(array *object, index value, n *ctree.Node) *object {
	if array == nil {
		return nil
	}
	if d, ok := index.(data); ok && d.slot.tagOf != nil && d.plain() {
		f.indexByType(array, d.slot.tagOf, n)
	}
	if array.attrs != nil {
		return f.cell(array.attrs, index, n)
	} else if array.isTable() {
		return f.tableRow(array, f.known(index), n)
	} else if place := f.filed(array, index, n); place != nil {
		return place
	}
	f.takeSlot(array, index, n)
	const maxSeparate = 8
	switch i := index.(type) {
	case counter, nil:
		f.countElements(i, array, n)
	case number:
		if array.mirror != nil && i.val > 0 && i.origin.Node != nil && !i.stale && n.Type.Kind == ctree.Int {
			array.mirror.Positional = true
		}
		if t := array.typ; t != nil && t.Kind == ctree.Array && t.Elem().Kind == ctree.Int && t.Len <= maxSeparate &&
			i.val >= 0 && i.val < t.Len && array.key.Record != "" {
			key := array.key
			key.Element = int(i.val) + 1
			return array.part(key, t.Elem())
		}
	}
	if t := array.typ; t != nil && t.Kind == ctree.Array {
		key := array.key
		if key.Record == "" {
			key.Field = "any"
		}
		return array.part(key, t.Elem())
	}
	return array
}

// holdsRecord says whether a part of o, which is the kernel's own and no summary, is a copy of a record of the user's.
func (o *object) holdsRecord() bool {
	return !o.inSummary() && slices.ContainsFunc(o.parts, func(part *object) bool {
		return part.mirror != nil && part.typ != nil && part.typ.IsRecord() || part.holdsRecord()
	})
}
