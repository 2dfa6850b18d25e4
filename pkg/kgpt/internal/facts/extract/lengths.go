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

// The rules in this file are for the fields that measure other data.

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
	record = cmp.Or(flexibleOption(record), record)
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
	if slices.ContainsFunc(at.uses.mine().facts(flow.Must),
		func(f flow.Fact) bool { return f.Value != at.record.Size || b.nesting > 1 }) {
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
	if at.field == "argsz" && at.index() == 0 && b.nesting == 1 { // VFIO and its kin call it so.
		return &iface.Type{Kind: iface.Bytes, Name: "parent", Evidence: at.guess("the struct's size")}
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
			t.Kind != ctree.Array && t.HoldsAddress() && pointee(b.usage(key)) != nil:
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
	case at.record.Flexible(), flexibleOption(at.record) != nil,
		fact.Target != b.call.trace.Arg && fact.Scale == 1 && fact.Value == at.record.Size && b.nesting == 1,
		(buffer.Tail != nil || buffer.Packet) && b.nesting == 1 && !hasField(at.record, payloadField):
		return kind, tailOf(at.record)
	}
	return kind, ""
}

// isPlainNumber tells an integer of which no more is known than its bounds.
func isPlainNumber(t *iface.Type) bool {
	return (t.Kind == iface.Int || t.Kind == iface.Range) && t.Bits == 0
}

// isOpenEnded says whether a type is, or points to, an array of any length.
func isOpenEnded(t *iface.Type) bool {
	if t.Kind == iface.Pointer {
		return t.Elem.Kind == iface.Array && t.Elem.Count == 0
	}
	return t.Kind == iface.Pages || t.Kind == iface.Array && t.Count == 0
}

// dropDanglingLengths makes plain integers of lengths whose array had to be left out.
func dropDanglingLengths(s *iface.Struct) {
	for _, f := range s.Fields {
		t := f.Type
		if (t.Kind == iface.Len || t.Kind == iface.Bytes || t.Kind == iface.Offset) && !iface.IsParent(t.Name) &&
			!slices.ContainsFunc(s.Fields, func(other *iface.Field) bool { return other.Name == t.Name }) {
			f.Type = &iface.Type{Kind: iface.Int, Size: t.Size, BigEndian: t.BigEndian}
		}
	}
}

// pitch: it is the size of each element of an array.
func (b *builder) pitch(_ *ctree.Type, at place) *iface.Type {
	facts := at.uses.mine().facts(flow.Pitch)
	if len(facts) == 0 {
		return nil
	}
	why := because(facts, "the size of each element")
	if buffer := facts[0].Target.Pointee; buffer != nil && buffer.Type != nil && !hasForms(buffer) {
		return &iface.Type{Kind: iface.Fixed, Values: []iface.Const{{Value: buffer.Type.Size}}, Evidence: guessed(why)}
	}
	const step, largest = 8, 128
	return &iface.Type{Kind: iface.Range, Values: []iface.Const{{}, {Value: largest}}, Step: step, Evidence: guessed(why)}
}

// boundArrays keeps each short array to the lengths that the current call accepts.
func (b *builder) boundArrays(s *iface.Struct, t *ctree.Type) {
	const mostElements, mostBytes = 32, 256
	for _, length := range s.Fields {
		array, u := s.Field(length.Type.Name), b.usage(flow.FieldKey{Record: t.Key, Field: length.Name})
		if length.Type.Kind != iface.Len && length.Type.Kind != iface.Bytes || array == nil ||
			array.Type.Kind != iface.Pointer || !isOpenEnded(array.Type) {
			continue
		}
		most, isRaw := int64(mostElements), array.Type.Elem.IsRaw()
		if isRaw {
			most = mostBytes
			if !slices.ContainsFunc(u.facts(flow.Counts), func(f flow.Fact) bool { return f.Scale == 1 }) {
				continue // The limit may be one of larger pieces.
			}
		}
		upper, ok := u.largest(8 * length.Type.Size)
		if !ok || upper.Value > most || !isRaw && length.Type.Kind == iface.Bytes || isRaw && length.Type.Kind == iface.Len {
			continue
		}
		array.Type = new(*array.Type)
		array.Type.Elem = new(*array.Type.Elem)
		elements := array.Type.Elem
		for elements.MaxCount = upper.Value; elements.Count+1 < upper.Value && !u.admits(elements.Count); {
			elements.Count++
		}
		elements.Size, elements.Cast = elements.Count*elements.Elem.Size, true
	}
}

// padHeader handles a header that is shorter than the unit in which one of its fields counts what follows the first
// unit, as IPv6's options are. The whole is a multiple of that unit.
func (b *builder) padHeader(s *iface.Struct, t *ctree.Type) {
	if s.Union || b.enclosed || b.nesting != 1 || t.Flexible() {
		return
	}
	for _, f := range s.Fields {
		for _, fact := range b.usage(flow.FieldKey{Record: t.Key, Field: f.Name}).facts(flow.Counts) {
			if isUnit(fact.Scale) && fact.Value == fact.Scale && t.Size < fact.Scale {
				f.Type = &iface.Type{Kind: iface.Bytes, Name: payloadField, Step: fact.Scale, Size: f.Type.Size,
					Evidence: because([]flow.Fact{fact}, "gives the size")}
				s.Align, s.Padded = fact.Scale, true
			}
		}
	}
}
