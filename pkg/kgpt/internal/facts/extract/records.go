// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// place is where a value sits in the user's data.
type place struct {
	name   string      // A name for what is declared for it, such as its flags.
	record *ctree.Type // Nil unless it is a field.
	field  string
	uses   usage
}

func recordName(t *ctree.Type, fallback string) string {
	return cmp.Or(strings.TrimLeft(t.Name, "_"), fallback)
}

// coreRecord returns syzkaller's type for a record, where it knows which values the test machine has.
func coreRecord(t *ctree.Type) string {
	return map[string]string{"sockaddr_in": "sockaddr_in", "sockaddr_in6": "sockaddr_in6", "in_addr": "ipv4_addr",
		"in6_addr": "ipv6_addr", "bdaddr_t": "bdaddr_t",
		"ax25_address": "ax25_address", "rose_address": "rose_address", "x25_address": "x25_address"}[t.Name]
}

// record types a struct or a union. tail is what the code copies after it, if anything.
func (b *builder) record(t *ctree.Type, fallback string, tail *flow.Buffer) *iface.Type {
	if core := coreRecord(t); core != "" {
		return &iface.Type{Kind: iface.Core, Name: core, Size: t.Size}
	} else if t.Name == "__kernel_sockaddr_storage" {
		return b.storedAddress(t)
	}
	if flexible := flexibleOption(t); flexible != nil && len(t.Fields) == 1 && !b.enclosed {
		named := *flexible
		named.Name, named.File, named.Line = t.Name, t.File, t.Line
		t = &named
	}
	const maxNesting = 12
	if b.open[t.Key] || t.Internal || len(b.open) > maxNesting {
		return iface.Raw(t.Size)
	}
	b.open[t.Key] = true
	b.nesting++
	defer func() { delete(b.open, t.Key); b.nesting-- }()
	s := &iface.Struct{CName: recordName(t, fallback), Union: t.Kind == ctree.Union, Size: t.Size, Align: t.Align,
		Own:      b.headers[t.File] || path.Dir(t.File) == path.Dir(b.handler.Evidence.File),
		Evidence: evidence(flow.Pos{File: t.File, Line: t.Line}, "the layout"), C: source.LayoutOf(t)}
	lead := cmp.Or(b.lead, b.tagAmong(t))
	for i, f := range t.Fields {
		if b.lead = nil; f.BitOffset == 0 {
			b.lead = lead
		}
		s.Fields = append(s.Fields, b.members(t, i, s.CName)...)
	}
	if flexibleOption(t) != nil && !b.enclosed {
		s.Size, tail = t.Fields[len(t.Fields)-1].BitOffset/8, nil
	}
	if len(s.Fields) == 0 {
		return iface.Raw(t.Size)
	}
	b.lead = nil
	if s.Union && !b.overlay(s, t) {
		if only := b.narrow(s, t); only != nil {
			return only
		}
	}
	b.padHeader(s, t)
	b.addPayload(s, t, tail)
	dropDanglingLengths(s)
	b.pairDeclared(s, t)
	b.pairCount(s, t)
	b.pairLengths(s, t)
	b.boundArrays(s, t)
	b.widenAligned(s)
	return b.intern(s)
}

func (b *builder) field(record *ctree.Type, i int, owner string) *iface.Field {
	f := record.Fields[i]
	t, name := record.FieldType(f), f.Name
	// Only the last field of a struct can be a flexible array; elsewhere an empty one is a marker.
	last := i == len(record.Fields)-1 && record.Kind == ctree.Struct && !b.enclosed
	defer func(was bool) { b.enclosed = was }(b.enclosed)
	b.enclosed = !last
	if t.Kind == ctree.Unknown || t.Size == 0 && (!last || !t.Flexible()) {
		return nil
	}
	if name == "" {
		name = anonymousName(record, i)
	}
	if record.Name == "" && f.Name != "" {
		owner = strings.TrimSuffix(strings.TrimSuffix(owner, "_u"), "_s")
	}
	at := place{owner + "_" + strings.TrimLeft(name, "_"), record, f.Name,
		b.usage(flow.FieldKey{Record: record.Key, Field: f.Name})}
	if b.lead != nil && t.Kind == ctree.Int {
		at.uses = usageOf(b.lead)
	} else if !t.IsRecord() {
		b.lead = nil
	}
	field := &iface.Field{Name: name, BitOffset: f.BitOffset, Word: t.Base().Word && f.Bits == 0}
	if f.Bits != 0 {
		field.Type = b.number(t, at, f.Bits)
		field.Type.Bits = f.Bits
		return field
	}
	if field.Type = b.castField(t, at); field.Type == nil {
		field.Type = b.value(t, at)
	}
	if field.Type.Kind == iface.Resource {
		field.Dir = at.uses.resourceDir()
		// Otherwise the call could never be the first to make one.
		field.Type.Optional = field.Dir == iface.In && field.Type.Owner != "" &&
			(b.makes(field.Type.Name) || at.uses.isOptional())
	}
	return field
}

// anonymousName calls an anonymous union "u" and an anonymous struct "s", with a number if there are several.
func anonymousName(record *ctree.Type, i int) string {
	name := map[bool]string{true: "u", false: "s"}[record.FieldType(record.Fields[i]).Kind == ctree.Union]
	if slices.IndexFunc(record.Fields, func(f ctree.Field) bool { return f.Name == "" && f.Bits == 0 }) != i {
		return fmt.Sprint(name, i)
	}
	return name
}

// value types anything but a bitfield.
func (b *builder) value(t *ctree.Type, at place) *iface.Type {
	switch {
	case t.IsRecord():
		return b.record(t, at.name, nil)
	case t.Kind == ctree.Array:
		return b.array(t, at)
	case t.Size != 1 && t.Size != 2 && t.Size != 4 && t.Size != 8:
		return iface.Raw(t.Size)
	}
	return b.scalar(t, at)
}

func (b *builder) array(t *ctree.Type, at place) *iface.Type {
	elem := t.Elem()
	if zeros := b.unreadArray(t, at); zeros != nil {
		return zeros
	}
	if elem.Size == 1 && elem.Kind == ctree.Int {
		if text := b.text(at, t.Len); text != nil {
			return text
		} else if handles := b.handlesIn(at.uses.mine()); handles != nil && t.Len == 0 {
			return handles
		} else if key := cmp.Or(b.hardwareAddress(t, at), b.namedText(t, at), b.sharedBytes(t, at)); key != nil {
			return key
		}
	}
	if separate := b.separateElements(t, at); separate != nil {
		return separate
	}
	if at.record != nil {
		at.uses = b.elementUsage(t, at)
	}
	defer func(was bool) { b.enclosed = was }(b.enclosed)
	b.enclosed = true
	value := b.value(elem, at)
	if value.Size != elem.Size && elem.Kind == ctree.Union { // One option stands in its place, and must fill it.
		value = b.intern(&iface.Struct{CName: recordName(elem, at.name), Union: true, Size: elem.Size, Align: elem.Align,
			Fields: []*iface.Field{{Name: "value", Type: value}}})
	}
	if elem.Size == 1 && t.Len == 0 && value.Kind == iface.Fixed && !isReserved(at.field) {
		return &iface.Type{Kind: iface.String, Evidence: value.Evidence} // The code wants a zero somewhere in it.
	} else if elem.Size == 1 && (value.Kind != iface.Fixed || value.Values[0].Value != 0) && !elem.IsRecord() &&
		!isEachBounded(t, at) {
		return iface.Raw(t.Len)
	}
	return &iface.Type{Kind: iface.Array, Elem: value, Count: t.Len, Size: t.Size}
}

// elementUsage gives an array the facts of its first element, if the code only uses constant indexes.
func (b *builder) elementUsage(t *ctree.Type, at place) usage {
	first := b.usage(flow.FieldKey{Record: at.record.Key, Field: at.field, Element: 1})
	if len(at.uses.all) == 0 && t.Len == 1 {
		return first
	}
	return at.uses
}

// separateElements turns a short array into a struct if its elements must have different values.
func (b *builder) separateElements(t *ctree.Type, at place) *iface.Type {
	const maxSeparate = 8
	if at.record == nil || t.Len < 2 || t.Len > maxSeparate || t.Elem().Kind != ctree.Int || isReserved(at.field) {
		return nil
	}
	s := &iface.Struct{CName: at.name, Size: t.Size, Align: t.Align, Own: b.headers[at.record.File],
		Evidence: evidence(flow.Pos{File: at.record.File, Line: at.record.Line}, "the elements of "+at.field)}
	telling := false
	for i := range int(t.Len) {
		element := place{name: fmt.Sprint(at.name, i), uses: b.usage(flow.FieldKey{Record: at.record.Key, Field: at.field,
			Element: i + 1})}
		value := b.number(t.Elem(), element, 8*t.Elem().Size)
		telling = telling || value.Kind == iface.Fixed && value.Values[0].Value != 0
		s.Fields = append(s.Fields, &iface.Field{Name: fmt.Sprint(at.field, i), Type: value,
			BitOffset: int64(i) * 8 * t.Elem().Size})
	}
	if !telling {
		return nil
	}
	return b.intern(s)
}

const payloadField = "payload"

// addPayload appends the data that follows a header, if the code copies it or a field gives its offset.
func (b *builder) addPayload(s *iface.Struct, t *ctree.Type, tail *flow.Buffer) {
	needed := slices.ContainsFunc(s.Fields, func(f *iface.Field) bool { return f.Type.Name == payloadField }) ||
		slices.ContainsFunc(t.Fields, func(f ctree.Field) bool {
			return len(b.usage(flow.FieldKey{Record: t.Key, Field: f.Name}).facts(flow.Strides)) != 0
		})
	isLayer := tail != nil && tail.Layer && !s.Union && !b.enclosed
	if end := s.Fields[len(s.Fields)-1]; isLayer && t.Flexible() && end.Type.IsRaw() && end.Type.Count == 0 {
		end.Type, s.Varlen = b.layer(tail, s.CName+"_"+end.Name), true
	}
	if end := s.Fields[len(s.Fields)-1]; t.Flexible() && end.Type.IsRaw() && end.Type.Count == 0 && tail != nil {
		end.Type = cmp.Or(b.handlesIn(usageOf(tail.Content)), end.Type)
	}
	// Older interfaces end in an array of one element that stands for any number.
	last := t.Fields[len(t.Fields)-1]
	goesOn := t.FieldType(last).Kind == ctree.Array && t.FieldType(last).Len == 1
	if goesOn {
		needed = needed || b.measures(t, last.Name) != nil
	}
	if s.Union || b.enclosed || t.Flexible() || tail == nil && !needed || hasField(t, payloadField) {
		return
	}
	payload := iface.Raw(0)
	if isLayer {
		payload, s.Varlen = b.layer(tail, s.CName+"_"+payloadField), true
	} else if goesOn {
		payload = &iface.Type{Kind: iface.Array, Elem: cmp.Or(s.Fields[len(s.Fields)-1].Type.Elem, payload.Elem)}
	} else if tail != nil && tail.Type != nil && tail.Type.Key != t.Key && !embeds(t, tail.Type) &&
		!tail.Type.Flexible() {
		rest := *tail
		if rest.Tail = nil; b.tags == nil { // Each value of a tag has its own record.
			rest.Count = 0
		}
		payload, s.Varlen = b.content(&rest, s.CName+"_"+payloadField), b.tags != nil
	}
	s.Fields = append(s.Fields, &iface.Field{Name: payloadField, BitOffset: 8 * t.Size, Type: payload})
}

func hasField(t *ctree.Type, name string) bool {
	return slices.ContainsFunc(t.Fields, func(f ctree.Field) bool { return f.Name == name })
}

// intern adds a struct to the group, unless it has one like it. A second form of the same C struct is
// named after the command that needs it.
func (b *builder) intern(s *iface.Struct) *iface.Type {
	s.Name = s.CName
	for _, other := range b.group.Structs {
		if other.CName == s.CName && iface.SameFields(other, s) {
			for i, f := range s.Fields {
				if f.Type.Doubtful {
					other.Fields[i] = f
				}
			}
			return &iface.Type{Kind: iface.Record, Name: other.Name, Size: s.Size}
		}
	}
	words := strings.Split(strings.ToLower(cmp.Or(b.call.form, b.call.label, b.call.Syscall)), "_")
	words = slices.DeleteFunc(words, func(w string) bool {
		return strings.Contains(s.CName, w) || strings.HasPrefix(w, "ioc")
	})
	for n := 1; b.group.Struct(s.Name) != nil; n++ {
		s.Name = strings.Join(append([]string{s.CName}, words...), "_")
		if n > 1 {
			s.Name += fmt.Sprint("_", n)
		}
	}
	b.group.Structs = append(b.group.Structs, s)
	return &iface.Type{Kind: iface.Record, Name: s.Name, Size: s.Size}
}

// isEachBounded says whether the code limits the bytes of a short array, which are then numbers.
func isEachBounded(t *ctree.Type, at place) bool {
	const longest = 32
	_, isBounded := at.uses.largest(8)
	return isBounded && at.uses.isOwn() && t.Len > 1 && t.Len <= longest
}
