// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// userPointer: a C pointer, or a long or 64-bit integer that is copied through.
func (b *builder) userPointer(t *ctree.Type, at place) *iface.Type {
	if facts := at.uses.facts(flow.Mapped); len(facts) != 0 && t.HoldsAddress() {
		return &iface.Type{Kind: iface.Pages, Evidence: because(facts, "pins these pages")}
	}
	buffer := pointee(at.uses)
	if facts := at.uses.facts(flow.Address); len(facts) != 0 && buffer == nil && t.Kind == ctree.Int &&
		t.HoldsAddress() {
		return &iface.Type{Kind: iface.Pages, Evidence: because(facts, "checks this address")}
	}
	if buffer == nil && isUserAddress(t, at) {
		return &iface.Type{Kind: iface.Pages, Evidence: at.guess("an address in user space")}
	} else if buffer == nil && b.saysZero(at) {
		return nil
	}
	used := slices.ContainsFunc(at.uses.all, func(slot *flow.Slot) bool { return slot.AsPointer }) ||
		isNamedPointer(t, at) || isUnseenBuffer(t, at)
	if !t.HoldsAddress() || t.Kind != ctree.Pointer && buffer == nil && !used || t.Elem().Kind == ctree.Function ||
		t.Elem().Internal || buffer == nil && (isReserved(at.field) || at.uses.own != nil && b.isOutput(at)) {
		return nil
	}
	if buffer == nil {
		buffer = &flow.Buffer{Content: new(flow.Slot)}
	}
	measures := b.measures(at.record, at.field)
	elem := b.pointedTo(t, at, buffer, measures)
	if strings.HasPrefix(at.field, "next") && isUntyped(elem) {
		return &iface.Type{Kind: iface.Fixed, Values: []iface.Const{{}}, Evidence: at.guess("the end of a chain")}
	}
	found := b.pointer(elem, direction(buffer), buffer.Pos, "copies through it")
	found.Wide = !t.Word
	// syzkaller does not count on a resource that is made behind a pointer which may be null.
	found.Optional = at.uses.isOptional() && !b.makesResource(found)
	if len(found.Evidence) == 0 {
		found.Evidence = guessed(at.declaration("a pointer"))
	}
	if measures == nil && t.Kind == ctree.Int && isAlsoNumber(at) && !b.makesResource(found) {
		found.Size = t.Size
		number := &iface.Type{Kind: iface.Int, Size: t.Size, Word: t.Word}
		return b.intern(&iface.Struct{CName: at.name + "_or_number", Union: true, Own: true, Size: t.Size, Align: t.Align,
			Evidence: found.Evidence[0], Fields: []*iface.Field{{Name: "number", Type: number}, {Name: "pointer", Type: found}}})
	}
	return found
}

// pointedTo is the type of what lies behind a pointer, given the facts of the fields that measure it.
func (b *builder) pointedTo(t *ctree.Type, at place, buffer *flow.Buffer, measures []flow.Fact) *iface.Type {
	if buffer.Vector {
		return &iface.Type{Kind: iface.Array, Elem: &iface.Type{Kind: iface.Core, Name: "iovec_in",
			Size: 2 * b.Tree.Arch.Word}}
	}
	content := *buffer
	if elem := t.Elem(); content.Type == nil && (elem.IsRecord() || elem.Kind == ctree.Int) && elem.Size > 1 {
		content.Type, content.Count = elem, 1
	}
	counted := slices.ContainsFunc(measures, func(fact flow.Fact) bool {
		return fact.Scale != 1 || content.Type != nil && !content.Type.IsRecord()
	})
	if (counted || buffer.Pos.File == "") && content.Type != nil && !content.Type.Flexible() {
		content.Count = 0
	}
	var elem *iface.Type
	if measures != nil && measures[0].Scale > 1 && content.Type == nil {
		elem = &iface.Type{Kind: iface.Array, Elem: iface.Raw(measures[0].Scale)}
	} else if hasForms(buffer) && !isAnyInternetAddress(buffer) && (!buffer.Cursor || b.tags[buffer.Content] == nil) {
		elem = b.alternatives(buffer, at.name)
	} else if t := content.Type; t != nil && t.Kind == ctree.Int && buffer.Tail != nil && !buffer.Cursor &&
		buffer.Step > t.Size && buffer.Step%t.Size == 0 {
		elem = &iface.Type{Kind: iface.Array, Elem: b.value(t, place{}), Count: buffer.Step / t.Size, Size: buffer.Step}
	} else {
		elem = b.content(&content, at.name)
	}
	if elem.Size == buffer.Step && elem.Size != 0 && !b.group.IsVarlen(elem) {
		elem = &iface.Type{Kind: iface.Array, Elem: elem}
	}
	return elem
}

// isTestedFirst says whether a call takes a null pointer, for which it tests before it first copies through it.
func isTestedFirst(pointer *flow.Slot) bool {
	copied := pointer.Pointee.Pos
	return usageOf(pointer).isOptional() && slices.ContainsFunc(usageOf(pointer).facts(flow.Nullable),
		func(f flow.Fact) bool {
			return f.Pos.File == copied.File && f.Pos.Line <= copied.Line
		})
}

// isUntyped tells bytes, and arrays of those.
func isUntyped(t *iface.Type) bool { return t.IsRaw() || t.Kind == iface.Array && isUntyped(t.Elem) }

// isAlsoNumber says whether the call that copies through an integer takes it for a number on other paths.
func isAlsoNumber(at place) bool {
	_, isCalledPointer := subject(at.field, pointerWords())
	return !isCalledPointer && at.uses.isOwn() && at.uses.own.Pointee != nil &&
		len(at.uses.mine().facts(flow.Bounded, flow.Takes)) != 0
}

func (b *builder) makesResource(pointer *iface.Type) bool {
	types := []*iface.Type{pointer}
	for _, s := range b.group.Reach(types, nil) {
		for _, f := range s.Fields {
			types = append(types, f.Type)
		}
	}
	return pointer.Dir != iface.In && slices.ContainsFunc(types, func(t *iface.Type) bool {
		return slices.ContainsFunc(slices.Collect(t.Chain()), func(t *iface.Type) bool { return t.Kind == iface.Resource })
	})
}

// pointee returns what the current call copies through a pointer. For a call that leaves the pointer
// alone it returns what the others do, so that one struct serves them all.
func pointee(u usage) *flow.Buffer {
	for _, slot := range append([]*flow.Slot{u.own}, u.all...) {
		if slot != nil && slot.Pointee != nil && (slot == u.own || !u.opaque ||
			!slices.ContainsFunc(u.all, func(other *flow.Slot) bool { return differ(slot.Pointee, other.Pointee) })) {
			return slot.Pointee
		}
	}
	return nil
}

// differ says whether calls disagree about what a pointer points to.
func differ(a, b *flow.Buffer) bool {
	return b != nil && (hasForms(b) || (a.Type == nil) != (b.Type == nil) || a.Type != nil && a.Type.Key != b.Type.Key)
}

// measures lists what shows that the fields of a record give the size of one of them.
func (b *builder) measures(record *ctree.Type, field string) (facts []flow.Fact) {
	if record == nil {
		return nil
	}
	for _, f := range record.Fields {
		for _, fact := range b.usage(flow.FieldKey{Record: record.Key, Field: f.Name}).facts(flow.Counts) {
			if fact.Target.Key == (flow.FieldKey{Record: record.Key, Field: field}) {
				facts = append(facts, fact)
			}
		}
	}
	return facts
}
