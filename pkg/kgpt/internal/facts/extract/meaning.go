// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// scalar types an integer or a pointer by the first rule that applies.
func (b *builder) scalar(t *ctree.Type, at place) *iface.Type {
	if b.tags[at.uses.own] != nil || at.uses.isOwn() && at.uses.own.Pointee == nil && t.Kind == ctree.Pointer &&
		len(at.uses.limit(flow.Must)) != 0 {
		return b.number(t, at, 8*t.Size)
	}
	for _, rule := range []func(*ctree.Type, place) *iface.Type{b.userPointer, b.handle, b.stride, b.length, b.offset,
		b.namedResource, b.networkAddress} {
		if found := rule(t, at); found != nil {
			found.Size, found.BigEndian = t.Size, t.BigEndian
			return found
		}
	}
	return b.number(t, at, 8*t.Size)
}

// number types an integer of so many bits that refers to nothing else.
func (b *builder) number(t *ctree.Type, at place, width int64) *iface.Type {
	found := &iface.Type{Kind: iface.Int}
	if known := b.etherType(t, at, width); known != nil && len(at.uses.limit(flow.Must)) == 0 {
		known.Size, known.BigEndian = t.Size, true
		return known
	}
	for _, rule := range []func(*ctree.Type, place, int64) *iface.Type{b.tag, b.addressFamily, b.fixed, b.accepted,
		b.chained, b.powers, b.ofFramework, b.flags, b.choices, b.reserved, b.skipped, b.documented, b.unread, b.bounds,
		b.masked, b.truth, b.endpoint} {
		if meaning := rule(t, at, width); meaning != nil {
			found = meaning
			break
		}
	}
	if found = b.withNeededBits(found, at, width); found.Kind == iface.Int {
		found.Evidence = doubts(at.uses)
		found.Doubtful = found.Evidence != nil
	}
	found.Size = t.Size
	found.BigEndian = t.BigEndian && t.Size > 1 && width == 8*t.Size
	if found.BigEndian && found.Kind != iface.Int && len(at.uses.facts(flow.Swapped)) == 0 &&
		slices.ContainsFunc(found.Values, func(c iface.Const) bool { return c.Value != 0 }) {
		// It is compared as it is in memory, with a constant that has been swapped.
		found = &iface.Type{Kind: iface.Int, Size: t.Size, BigEndian: true}
	}
	return found
}

// doubts gives the lines at which a call wants particular values of an integer that is left free.
func doubts(u usage) []iface.Evidence {
	if !u.isOwn() {
		return nil
	}
	const easy = 16 // The fuzzer often comes upon such a value by itself.
	return because(slices.DeleteFunc(u.mine().facts(flow.Equals), func(f flow.Fact) bool {
		return f.Value >= -1 && f.Value <= easy || !u.admits(f.Value)
	}), "doubtful: it is left free, but compared here")
}

func because(facts []flow.Fact, note string) []iface.Evidence {
	const maxLines = 4
	var list []iface.Evidence
	for _, fact := range facts {
		why := evidence(fact.Pos, note)
		why.Guess = fact.Later
		list = appendNew(list, why)
	}
	return list[:min(len(list), maxLines)]
}

func (at place) declaration(note string) []iface.Evidence {
	if at.record == nil {
		return nil
	}
	return []iface.Evidence{evidence(flow.Pos{File: at.record.File, Line: at.record.Fields[at.index()].Line}, note)}
}

// offset: it is added to the address of its own record.
func (b *builder) offset(_ *ctree.Type, at place) *iface.Type {
	facts := at.uses.facts(flow.Offsets)
	if len(facts) == 0 || at.record == nil || at.record.Kind != ctree.Struct || b.nesting != 1 {
		return nil
	}
	return &iface.Type{Kind: iface.Offset, Name: tailOf(at.record), Evidence: because(facts, "an offset from the start")}
}

// tailOf names the field in which the data after a record's fixed part goes.
func tailOf(record *ctree.Type) string {
	if record.Flexible() {
		return cmp.Or(record.Fields[len(record.Fields)-1].Name, "parent")
	}
	return payloadField
}

// length: it is the size of a copy, or the bound of a loop over an array of the same record.
func (b *builder) length(_ *ctree.Type, at place) *iface.Type {
	if at.record == nil || at.record.Kind != ctree.Struct {
		return nil
	}
	if slices.ContainsFunc(at.uses.mine().facts(flow.Must), func(f flow.Fact) bool { return f.Value != at.record.Size }) {
		return nil // This call wants one size, whatever the others measure.
	}
	for _, fact := range at.uses.facts(flow.Counts) {
		if kind, target := b.measured(fact, at); target != "" {
			t := &iface.Type{Kind: kind, Name: target, Evidence: because([]flow.Fact{fact}, "gives the size")}
			if target == "parent" { // A header measures the whole message that it starts.
				t.Name += strings.Repeat(":parent", b.nesting-1)
				if fact.Value == 0 {
					t.Step = unit(fact.Scale)
				}
			}
			return t
		}
	}
	// An extensible struct starts with its own size, and the kernel asks for a least one.
	for _, fact := range at.uses.facts(flow.AtLeast, flow.Must) {
		sized := fact.Const.Node != nil && fact.Const.Node.Of.Key == at.record.Key
		if (sized || at.record.Fields[0].Name == at.field && isSizeName(at.field)) && fact.Value > 4 &&
			fact.Value <= at.record.Size {
			return &iface.Type{Kind: iface.Bytes, Name: "parent", Evidence: because([]flow.Fact{fact}, "the struct's size")}
		}
	}
	return nil
}

func isSizeName(name string) bool {
	return strings.HasSuffix(name, "size") || strings.HasSuffix(name, "sz") || strings.HasPrefix(name, "len")
}

func (b *builder) measured(fact flow.Fact, at place) (iface.TypeKind, string) {
	kind, key := iface.Len, fact.Target.Key
	if fact.Scale == 1 {
		kind = iface.Bytes
	}
	if i := slices.IndexFunc(at.record.Fields, func(f ctree.Field) bool { return f.Name == key.Field }); i >= 0 &&
		key.Record == at.record.Key && key.Field != at.field {
		switch t := at.record.FieldType(at.record.Fields[i]); {
		case t.Kind == ctree.Array && t.Len == 0 && i == len(at.record.Fields)-1 && fact.Value >= 0,
			t.Kind != ctree.Array && t.Size == 8 && pointee(b.usage(key)) != nil:
			return kind, key.Field
		case t.Kind == ctree.Array && fact.Scale == 1 && fact.Value < 0 && -fact.Value <= at.record.Size:
			return iface.Bytes, "parent" // What is left after the header is copied.
		}
		return kind, ""
	}
	buffer := fact.Target.Pointee
	if parts := b.call.trace.Stream; fact.Target == b.call.trace.Arg && len(parts) == 1 {
		buffer = parts[0].Buffer
	}
	switch {
	case buffer == nil || buffer.Type == nil || buffer.Type.Key != at.record.Key && !embeds(buffer.Type, at.record):
		return kind, ""
	case fact.Value == 0 && (fact.Scale == 1 || fact.Target == b.call.trace.Arg && isUnit(fact.Scale)):
		return iface.Bytes, "parent"
	case at.record.Flexible(),
		(buffer.Tail != nil || buffer.Packet) && b.nesting == 1 && !hasField(at.record, payloadField):
		return kind, tailOf(at.record)
	}
	return kind, ""
}
