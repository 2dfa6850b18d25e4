// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// streamed types what the current call takes from an iov_iter: its parts in a row, and bytes from the first
// on whose type is not known. It returns nil if the code looks at none of it.
func (b *builder) streamed(name string) *iface.Type {
	parts := b.call.trace.Stream
	if !slices.ContainsFunc(parts, func(p flow.Part) bool { return !p.Opaque }) {
		return nil
	} else if len(parts) == 1 && parts[0].Packet {
		return b.packet(parts[0].Buffer, name)
	}
	s := &iface.Struct{CName: name, Own: true, Align: 1, Evidence: evidence(parts[0].Pos, "takes these parts in turn")}
	add := func(label string, t *iface.Type) {
		if slices.ContainsFunc(s.Fields, func(f *iface.Field) bool { return f.Name == label }) {
			label += fmt.Sprint(len(s.Fields))
		}
		s.Fields, s.Size = append(s.Fields, &iface.Field{Name: label, BitOffset: 8 * s.Size, Type: t}), s.Size+t.Size
	}
	for i, part := range parts {
		t := part.Type
		if t == nil || part.Count != 1 && !t.Base().IsRecord() {
			add(payloadField, iface.Raw(0))
			break
		}
		// One record is often taken in several places, of which only one runs.
		if t.IsRecord() && slices.ContainsFunc(parts[:i], func(p flow.Part) bool { return p.Type.Key == t.Key }) {
			continue
		}
		label := "word"
		if t.Base().IsRecord() {
			label = recordName(t.Base(), "data")
		}
		hasRecords := t.Flexible() && t.FieldType(t.Fields[len(t.Fields)-1]).Elem().IsRecord()
		content := b.streamPart(part, name+"_"+label, hasRecords || i == len(parts)-1)
		if hasRecords && i+1 < len(parts) {
			content = b.withOtherRecords(content, parts[i+1].Type, name)
		}
		add(label, content)
		if b.group.IsVarlen(content) {
			break
		}
	}
	if len(s.Fields) == 1 {
		return s.Fields[0].Type
	}
	return b.intern(s)
}

// withOtherRecords adds a form of a header whose flexible array has the records that the code takes next, if those are
// not the declared ones.
func (b *builder) withOtherRecords(header *iface.Type, next *ctree.Type, name string) *iface.Type {
	if header.Kind != iface.Record || next == nil || !next.IsRecord() {
		return header
	}
	defer b.enterBuffer(true)()
	s := b.group.Struct(header.Name).Clone()
	array, elem := s.Fields[len(s.Fields)-1], b.record(next, name, nil)
	if array.Type.Elem == nil || array.Type.Elem.Size == elem.Size {
		return header
	}
	array.Type, s.CName = &iface.Type{Kind: iface.Array, Elem: elem}, s.CName+"_"+recordName(next, "other")
	return b.intern(&iface.Struct{CName: name, Union: true, Own: true, Varlen: true, Align: 1, Size: header.Size,
		Evidence: s.Evidence, Fields: []*iface.Field{{Name: "declared", Type: header},
			{Name: recordName(next, "other"), Type: b.intern(s)}}})
}

// taggedRecords types a buffer that is a row of records, each of which starts with a tag.
func (b *builder) taggedRecords(buffer *flow.Buffer, name string) *iface.Type {
	defer b.enterBuffer(true)()
	elem := b.value(buffer.Type, place{name: name, uses: usageOf(buffer.Content)})
	s := &iface.Struct{CName: name + "_record", Own: true, Align: 1, Size: elem.Size,
		Fields: []*iface.Field{{Name: "tag", Type: elem}}, Evidence: evidence(buffer.Pos, "takes records in turn")}
	for i, part := range buffer.Parts {
		label := fmt.Sprint("word", i)
		if part.Type == nil || part.Count != 1 || !part.In {
			continue
		} else if part.Type.IsRecord() {
			label = recordName(part.Type, label)
		}
		t := b.value(part.Type, place{name: name + "_" + label, uses: usageOf(part.Content)})
		s.Fields, s.Size = append(s.Fields, &iface.Field{Name: label, BitOffset: 8 * s.Size, Type: t}), s.Size+t.Size
	}
	if len(s.Fields) > 1 {
		elem = b.intern(s)
	}
	return &iface.Type{Kind: iface.Array, Elem: elem}
}

// streamPart leaves out the flexible array of a record that is not the last, since that array is the next part.
func (b *builder) streamPart(part flow.Part, name string, isLast bool) *iface.Type {
	if part.Count != 1 || !part.Type.IsRecord() {
		return b.content(part.Buffer, name)
	}
	defer b.enterBuffer(!isLast)()
	return b.record(part.Type, name, nil)
}

// packet types a message of any length by the headers that the code reads it as.
func (b *builder) packet(buffer *flow.Buffer, name string) *iface.Type {
	if hasForms(buffer) {
		return b.alternatives(buffer, name)
	}
	defer b.enterBuffer(false)()
	return b.record(buffer.Type, name, cmp.Or(buffer.Tail, new(flow.Buffer)))
}

// isParsed says whether the kernel gives a meaning to what a call writes or sends. A device that puts it into a packet
// or a page hands it to code that is not followed, while a socket only carries it.
func (c *call) isParsed() bool {
	isRead := func(b *flow.Buffer) bool { return b != nil && (b.Content.Read || len(b.Content.Facts) != 0) }
	return c.Syscall == "write" && isRead(c.trace.Arg.Pointee) || slices.ContainsFunc(c.trace.Stream,
		func(p flow.Part) bool { return isRead(p.Buffer) || p.Opaque && c.Syscall == "write" })
}
