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

func countWords() []string { return []string{"count", "cnt", "num", "nr", "n", "number", "of"} }
func sizeWords() []string  { return []string{"len", "length", "size", "sz", "bytes"} }

// pairLengths makes a length of a plain integer that is named after a pointer or a flexible array
// which has none: count_fbs for fb_id_ptr, data_len for data.
func (b *builder) pairLengths(s *iface.Struct, t *ctree.Type) {
	var arrays, lengths []*iface.Field
	for _, f := range s.Fields {
		_, isLength := subject(f.Name, slices.Concat(countWords(), sizeWords()))
		u := b.usage(flow.FieldKey{Record: t.Key, Field: f.Name})
		isResult := u.own != nil && u.own.Written && !u.isRead() && b.isInput
		if isLength && isPlainNumber(f.Type) && !isResult {
			lengths = append(lengths, f)
		} else if isOpenEnded(f.Type) && !slices.ContainsFunc(s.Fields, func(other *iface.Field) bool {
			return other.Type.Name == f.Name && (other.Type.Kind == iface.Len || other.Type.Kind == iface.Bytes)
		}) {
			arrays = append(arrays, f)
		}
	}
	for _, length := range lengths {
		array := cmp.Or(arrayFor(length, s, arrays, len(lengths) == 1), recordFor(length, s))
		if array == nil || s.Union {
			continue
		}
		kind := iface.Len
		// A bare "len" beside a pointer to records counts those.
		isOfRecords := array.Type.Kind == iface.Pointer && isOpenEnded(array.Type) &&
			array.Type.Elem.Elem.Kind == iface.Record
		_, inBytes := subject(length.Name, sizeWords())
		if elem := elementOf(array.Type); strings.HasSuffix(length.Name, "_len") && elem != nil &&
			elem.Kind == iface.Int && elem.Size > 1 {
			continue // Some count bytes, and others numbers.
		} else if inBytes && (length.Name != "len" || !isOfRecords) {
			kind = iface.Bytes
		} else if array.Type.Kind == iface.Pages || b.group.IsVarlen(elementOf(array.Type)) {
			continue // syzkaller measures those only in bytes.
		}
		const page = 0x1000
		if step := length.Type.Step; step > page || step != 0 && array.Type.Kind != iface.Pages {
			continue // The size would hardly ever be aligned.
		}
		at := place{record: t, field: length.Name}
		length.Type = &iface.Type{Kind: kind, Name: array.Name, Size: length.Type.Size, BigEndian: length.Type.BigEndian,
			Evidence: at.guess("a length")}
	}
}

// arrayFor returns the array that a length is named after, or nil. A bare "count" or "len" will do for the only array,
// for the one right before it, and for one that is just called data.
func arrayFor(length *iface.Field, s *iface.Struct, arrays []*iface.Field, isAlone bool) *iface.Field {
	about, _ := subject(length.Name, slices.Concat(countWords(), sizeWords()))
	_, isCount := subject(length.Name, countWords())
	hasOthers := slices.ContainsFunc(s.Fields, func(f *iface.Field) bool {
		return f.Type.Kind == iface.Array && f.Type.Count != 0 && !isReserved(f.Name)
	})
	// A size right after an address is that of the range which starts there.
	i := slices.Index(s.Fields, length)
	isExtent := !isCount && i > 0 && isPlainNumber(s.Fields[i-1].Type) &&
		slices.Contains([]string{"iova", "addr", "address", "va"}, lastWord(s.Fields[i-1].Name))
	allPages := !slices.ContainsFunc(arrays, func(f *iface.Field) bool { return f.Type.Kind != iface.Pages })
	for _, fits := range []func(array *iface.Field) bool{
		func(array *iface.Field) bool { return isAbout(array.Name, about) },
		func(array *iface.Field) bool {
			what, _ := subject(array.Name, nil)
			return isCount && about != "" && slices.Contains(strings.Split(what, "_"), about)
		},
		func(array *iface.Field) bool {
			return isAlone && !hasOthers && (len(arrays) == 1 && about == "" && array.Name != "name" && !isExtent ||
				allPages && (len(arrays) == 1 || about == ""))
		},
		func(array *iface.Field) bool {
			what, _ := subject(array.Name, append(pointerWords(), "data", "buf"))
			isBare := func(f *iface.Field) bool { return f != length && isSizeName(f.Name) && len(words(f.Name)) == 1 }
			return array.Type.Kind == iface.Pointer && !slices.ContainsFunc(s.Fields, isBare) && !isExtent &&
				((about == "" || about == "data") && what == "" && i > 0 || about == "" && slices.Index(s.Fields, array)+1 == i)
		},
	} {
		if i := slices.IndexFunc(arrays, fits); i >= 0 {
			return arrays[i]
		}
	}
	return nil
}

// recordFor returns the pointer to a record that a size is named after, or else the record behind the header.
func recordFor(length *iface.Field, s *iface.Struct) *iface.Field {
	about, isSize := subject(length.Name, sizeWords())
	for _, f := range s.Fields {
		if isSize && (f.Type.Kind == iface.Pointer && f.Type.Elem.Kind == iface.Record && isAbout(f.Name, about) ||
			about == "" && f.Name == payloadField && f.Type.Kind == iface.Record && !f.Type.Cast) {
			return f
		}
	}
	return nil
}

func pointerWords() []string {
	return []string{"ptr", "uptr", "addr", "uaddr", "p", "array", "base", "buffer", "user", "usr", "userspace"}
}

// isAbout says whether an array is named after the subject of a length.
func isAbout(array, about string) bool {
	what, _ := subject(array, append(pointerWords(), "id"))
	return about != "" && (what == about || what == about+"_data" || what == about+"p" || array == about ||
		array == about+"fer" || strings.HasPrefix(array, about+"_addr") || strings.HasPrefix(array, about+"_p"))
}

// elementOf returns the element of an array of any length, or of the one that a pointer is to. For pages it is nil.
func elementOf(t *iface.Type) *iface.Type {
	if t.Kind == iface.Pointer {
		return t.Elem.Elem
	}
	return t.Elem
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
