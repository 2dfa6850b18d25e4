// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// ioctlArg weighs what the code does with the argument against what the command's number claims.
func (b *builder) ioctlArg() *iface.Type {
	c, slot := b.call, b.call.trace.Arg
	name := strings.ToLower(c.label)
	switch {
	case slot.Pointee != nil:
		buffer := *slot.Pointee
		if b.encodingKnowsBetter(&buffer) {
			buffer.Type, buffer.Count = c.encoded, 1
			if !c.encoded.IsRecord() {
				buffer.Tail = nil
			}
		} else if e := c.encoded; e != nil && e.Kind == ctree.Pointer && e.Elem().IsRecord() && !e.Elem().Internal &&
			(buffer.Type == nil || !buffer.Type.Base().IsRecord()) && e.Elem().Size != 0 {
			buffer.Type, buffer.Count = e.Elem(), 1 // The macro names a pointer where it means the struct.
		} else if c.Command.Expr != "" && c.Encoded != 0 && (buffer.Type == nil || !buffer.Type.Base().IsRecord()) {
			buffer.Type, buffer.Count = nil, c.Encoded // The user says how large it is.
		}
		t := b.pointer(b.content(&buffer, name), direction(&buffer), buffer.Pos, "copies the argument")
		t.Optional = isTestedFirst(slot) && !b.makesResource(t)
		return t
	case slot.AsPointer || c.Encoded != 0 && !slot.AsValue && (c.trace.Escaped || c.trace.Truncated) && !b.encodesItself():
		buffer := &flow.Buffer{Count: c.Encoded, Content: new(flow.Slot)}
		if c.encoded != nil && c.encoded.Size == c.Encoded && !c.encoded.Base().Internal {
			buffer.Type, buffer.Count = c.encoded, 1
			if elem := c.encoded.Elem(); c.encoded.Kind == ctree.Pointer && elem.IsRecord() && !elem.Internal && elem.Size != 0 {
				buffer.Type = elem
			}
		}
		claim := b.Tree.Arch.Decode(c.Command.Value)
		dir := direction(&flow.Buffer{In: claim.In, Out: claim.Out})
		t := b.pointer(b.content(buffer, name), dir, c.site, "the type that the command encodes")
		for i := range t.Evidence {
			t.Evidence[i].Claimed = true
		}
		return t
	case slot.AsValue || slot.Read || c.trace.Escaped:
		c.Forwarded = c.trace.Escaped
		return b.scalar(&ctree.Type{Kind: ctree.Int, Size: b.Tree.Arch.Word, Word: true},
			place{name: name, uses: b.usageAlone(slot)})
	}
	return nil
}

// encodingKnowsBetter says whether the code copied the encoded type without showing it, or only its start.
func (b *builder) encodingKnowsBetter(buffer *flow.Buffer) bool {
	encoded, t := b.call.encoded, buffer.Type
	switch {
	case encoded == nil || encoded.Size != b.call.Encoded || encoded.Base().Internal || encoded.Size == 0:
		return false
	case t == nil:
		return buffer.Count <= encoded.Size && (encoded.Base().IsRecord() || encoded.Kind == ctree.Array) ||
			buffer.Count == encoded.Size
	case b.tags != nil && t.Kind == ctree.Struct && !buffer.Guessed && t.Size > encoded.Size:
		return false // The tag picks a newer form.
	case b.needsBothParts(encoded, t):
		return true
	case t.Kind == ctree.Union && embeds(t, encoded) && b.readsLarger(t, encoded):
		return false // The number stayed when a newer form came.
	case encoded.Kind == ctree.Union && t.IsRecord() && !b.call.trace.Reads(t) && b.call.trace.Reads(encoded):
		return true // It is only the option for the reply.
	case slices.ContainsFunc(buffer.Views, func(view *ctree.Type) bool { return view.Base().Key == encoded.Base().Key }):
		return t.Key != encoded.Key && !embeds(t, encoded)
	case buffer.Guessed && encoded.IsRecord() && t.Key != encoded.Key && !embeds(t, encoded):
		return embeds(encoded, t) || !b.pointsOn(t)
	case t.Base().IsRecord():
		return encoded.Base().IsRecord() && t.Size < encoded.Size && (embeds(encoded, t) || t.Name == "") ||
			t.Kind == ctree.Union && encoded.IsRecord()
	}
	return encoded.Base().IsRecord() && (encoded.Size > t.Size*buffer.Count ||
		encoded.Size == t.Size*buffer.Count && len(buffer.Content.Facts) == 0) ||
		encoded.Kind == ctree.Array && encoded.Size >= t.Size*buffer.Count
}

// readsLarger says whether the current call looks into an option of a union that is larger than a record.
func (b *builder) readsLarger(union, record *ctree.Type) bool {
	return union.Name != "" && slices.ContainsFunc(union.Fields, func(f ctree.Field) bool {
		option := union.FieldType(f)
		return option.Size > record.Size && option.File == record.File && cmp.Or(b.call.untagged, b.call.trace).Reads(option)
	})
}

// pointsOn says whether the current call goes on through a pointer in a record. The type that its command encodes may
// then be that of what lies behind.
func (b *builder) pointsOn(t *ctree.Type) bool {
	return slices.ContainsFunc(t.Fields, func(f ctree.Field) bool {
		slot := b.call.trace.Fields[flow.FieldKey{Record: t.Key, Field: f.Name}]
		return slot != nil && slot.Read && t.FieldType(f).Kind == ctree.Pointer
	})
}

// embeds says whether a record has another in it, at any depth.
func embeds(record, t *ctree.Type) bool {
	for _, f := range record.Fields {
		if inner := record.FieldType(f); t.Base().IsRecord() && inner.Base().Key == t.Base().Key ||
			inner.IsRecord() && embeds(inner, t) {
			return true
		}
	}
	return false
}

func direction(buffer *flow.Buffer) iface.Dir {
	if buffer.Tail != nil {
		buffer = &flow.Buffer{In: buffer.In || buffer.Tail.In, Out: buffer.Out || buffer.Tail.Out}
	}
	switch {
	case buffer.In == buffer.Out:
		return iface.InOut
	case buffer.In:
		return iface.In
	}
	return iface.Out
}

func (b *builder) pointer(elem *iface.Type, dir iface.Dir, pos flow.Pos, note string) *iface.Type {
	t := &iface.Type{Kind: iface.Pointer, Size: b.Tree.Arch.Word, Elem: elem, Dir: dir}
	if pos.File != "" {
		t.Evidence = []iface.Evidence{evidence(pos, note)}
	}
	return t
}

// transferBuffer types the buffer of a read or a write. Only records say more than bytes do.
func (b *builder) transferBuffer(dir iface.Dir) *iface.Type {
	buffer, name := b.call.trace.Arg.Pointee, b.handler.Name+"_"+b.call.Syscall
	if t := b.streamed(name); t != nil {
		return b.pointer(t, dir, b.call.trace.Stream[0].Pos, "copies the buffer")
	}
	if buffer == nil || buffer.Type == nil || !buffer.Type.Base().IsRecord() || len(buffer.Views) > 1 && dir == iface.Out {
		return b.pointer(iface.Raw(0), dir, flow.Pos{}, "")
	}
	if buffer.Packet && len(buffer.Views) == 1 {
		return b.pointer(b.packet(buffer, name), dir, buffer.Pos, "copies the buffer")
	} else if hasForms(buffer) || buffer.Loose && dir == iface.In {
		return b.pointer(b.alternatives(buffer, name), dir, buffer.Pos, "copies the buffer")
	}
	return b.pointer(b.content(buffer, name), dir, buffer.Pos, "copies the buffer")
}

// hasForms says whether a buffer is copied as records that are no parts of each other.
func hasForms(buffer *flow.Buffer) bool {
	return slices.ContainsFunc(buffer.Views, func(t *ctree.Type) bool {
		return t.Base().Key != buffer.Type.Base().Key && !embeds(buffer.Type.Base(), t.Base())
	})
}

// alternatives is a union of the records that a buffer may be, where another field or the driver's state decides.
func (b *builder) alternatives(buffer *flow.Buffer, name string) *iface.Type {
	defer b.enterBuffer(false)()
	s := &iface.Struct{CName: name, Union: true, Own: true, Align: 1,
		Evidence: evidence(buffer.Pos, "copies the buffer")}
	for _, t := range buffer.Views {
		s.Fields = append(s.Fields, &iface.Field{Name: recordName(t.Base(), "data"),
			Type: b.record(t.Base(), name+"_data", nil)})
	}
	s.Fields = append(s.Fields, &iface.Field{Name: "raw", Type: iface.Raw(0)})
	return b.intern(s)
}

// enterBuffer starts on what a pointer points to, and returns how to go back.
func (b *builder) enterBuffer(isArray bool) (leave func()) {
	enclosed, nesting, isInput := b.enclosed, b.nesting, b.isInput
	b.enclosed, b.nesting, b.isInput = isArray, 0, false
	return func() { b.enclosed, b.nesting, b.isInput, b.lead = enclosed, nesting, isInput, nil }
}

// content types the memory behind a pointer. The name is for what has none in C.
func (b *builder) content(buffer *flow.Buffer, name string) *iface.Type {
	if buffer.Cursor && b.tags[buffer.Content] != nil && buffer.Type != nil && buffer.Type.Kind == ctree.Int {
		return b.taggedRecords(buffer, b.handler.Name)
	}
	if b.handler.kind == iface.Socket && isAnyInternetAddress(buffer) {
		if buffer.Walked {
			return &iface.Type{Kind: iface.Array, Elem: b.internetAddress()}
		}
		return b.internetAddress()
	}
	at := place{name: name, uses: b.usageAlone(buffer.Content)}
	t, size := buffer.Type, buffer.Count
	if t != nil {
		size *= t.Size
	}
	if text := cmp.Or(b.text(at, size), b.text(at, 0)); text != nil && (t == nil || !t.Base().IsRecord()) {
		return text
	}
	if t == nil || t.Base().Size == 1 && !t.Base().IsRecord() && size != 1 {
		return iface.Raw(size)
	}
	if t.Kind == ctree.Int && buffer.Count == 1 && buffer.Tail != nil && buffer.Tail.Type != nil &&
		buffer.Tail.Type.Size != t.Size || t.Kind == ctree.Int && buffer.Cursor {
		return iface.Raw(0)
	} else if t.Kind == ctree.Int && buffer.Count == 1 && buffer.Tail != nil && buffer.TailAt >= t.Size {
		// Further integers are fetched one by one, and each has a meaning of its own.
		count := buffer.TailAt/t.Size + 1
		return &iface.Type{Kind: iface.Array, Elem: b.value(t, place{}), Count: count, Size: count * t.Size}
	}
	return b.elements(buffer, at)
}

// elements types a buffer that holds one or more values of a known type.
func (b *builder) elements(buffer *flow.Buffer, at place) *iface.Type {
	t, name := buffer.Type, at.name
	if t.Base().Kind == ctree.Int && buffer.Count*t.Size > t.Base().Size && buffer.Content.Pointee != nil &&
		len(at.uses.facts(flow.Equals)) != 0 {
		at.uses = usage{} // One of them is a command, and another an address.
	}
	if t.Kind == ctree.Int && buffer.Count == 1 && buffer.Walked && t.Size > 1 { // It only starts each of many records.
		return &iface.Type{Kind: iface.Array, Elem: b.value(t, place{})}
	}
	single := buffer.Count == 1 || t.Flexible() || buffer.Tail != nil && t.IsRecord()
	defer b.enterBuffer(!single)()
	b.isInput = b.hasOutputs(buffer)
	var elem *iface.Type
	if t.IsRecord() {
		if b.tags[buffer.Content] != nil {
			b.lead = buffer.Content
		}
		elem = b.record(t, name, buffer.Tail)
	} else {
		elem = b.value(t, at)
	}
	if single {
		return elem
	} else if buffer.Positional && elem.Kind == iface.Flags {
		elem = b.orAny(elem, name)
	}
	return &iface.Type{Kind: iface.Array, Elem: elem, Count: buffer.Count, Size: buffer.Count * elem.Size}
}

// encodesItself tells a command that is made with _IOW from "unsigned long", which is the type of the argument itself.
func (b *builder) encodesItself() bool {
	c := b.call.Command
	claim := b.Tree.Arch.Decode(c.Value)
	return claim.In && !claim.Out && c.Header != "" &&
		slices.ContainsFunc(b.Tree.Index.Macros(c.Header), func(m index.Macro) bool {
			return m.Name == c.Name && strings.HasSuffix(strings.Join(m.Body, " "), ", unsigned long )")
		})
}
