// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The rules in this file type what C declares only as room: a generic address, bytes, or what follows a header.

// castField types a field by the records that the current call takes it for. It returns nil if there are none.
func (b *builder) castField(t *ctree.Type, at place) *iface.Type {
	isAddress := t.Name == "sockaddr" || t.Name == "__kernel_sockaddr_storage"
	if !isAddress && (t.Kind != ctree.Array || t.Elem().Size != 1) {
		return nil
	}
	if word := lastWord(at.field); t.Name == "sockaddr" && (word == "hwaddr" || word == "ha") && !b.wantsNoFamily(t) {
		return &iface.Type{Kind: iface.Core, Name: "sockaddr_ethernet", Size: t.Size,
			Evidence: at.guess("a hardware address")}
	}
	var options []*iface.Field
	for _, view := range b.casts(at, isAddress) {
		if t.Size == 0 || view.Size <= t.Size && !view.Flexible() {
			options = append(options, &iface.Field{Name: recordName(view, "data"), Type: b.record(view, at.name, nil)})
		}
	}
	if options == nil && t.Name == "__kernel_sockaddr_storage" {
		options = b.internetAddresses()
	}
	if options == nil {
		return nil
	} else if !isAddress && (len(options) > 1 || b.call.trace.Opaque) {
		options = append(options, &iface.Field{Name: "raw", Type: iface.Raw(t.Size)})
	}
	if len(options) == 1 && t.Size != 0 && options[0].Type.Size == t.Size {
		return options[0].Type
	}
	s := &iface.Struct{CName: at.name, Union: true, Size: t.Size, Align: t.Align, Varlen: t.Size == 0, Fields: options,
		Evidence: at.declaration("the code takes it for these")[0]}
	if isAddress {
		s.CName = strings.TrimPrefix(recordName(t, ""), "kernel_")
	}
	found := b.intern(s)
	found.Cast = !isAddress
	return found
}

// casts lists the records that the current call reads a field as. An address may be taken for a union of addresses.
func (b *builder) casts(at place, isAddress bool) (views []*ctree.Type) {
	isMeant := func(t *ctree.Type) bool {
		if isAddress {
			return strings.HasPrefix(t.Name, "sockaddr_")
		}
		return path.Dir(t.File) == path.Dir(at.record.File) // Others are helpers, such as for unaligned access.
	}
	for _, t := range b.call.trace.Casts[flow.FieldKey{Record: at.record.Key, Field: at.field}] {
		options := []*ctree.Type{t}
		if isAddress && t.Kind == ctree.Union {
			for _, f := range t.Fields {
				options = append(options, t.FieldType(f))
			}
		}
		for _, t := range options {
			if b.call.trace.Reads(t) && isMeant(t) &&
				!slices.ContainsFunc(views, func(other *ctree.Type) bool { return other.Key == t.Key }) {
				views = append(views, t)
			}
		}
	}
	return views
}

// internetAddresses lists those that a socket of the Internet's families takes.
func (b *builder) internetAddresses() (options []*iface.Field) {
	if b.handler.kind != iface.Socket || b.group.Name != "inet" && b.group.Name != "inet6" {
		return nil
	}
	add := func(name string, size int64) {
		options = append(options, &iface.Field{Name: name, Type: &iface.Type{Kind: iface.Core, Name: name, Size: size}})
	}
	if add("sockaddr_in", 16); b.group.Name == "inet6" {
		add("sockaddr_in6", 28)
	}
	return options
}

// storedAddress types a sockaddr_storage of which nothing more is known. syzkaller's type of that name has the ids of
// NFC devices in it, so a manager would disable the call in a guest that has none.
func (b *builder) storedAddress(t *ctree.Type) *iface.Type {
	why := evidence(flow.Pos{File: t.File, Line: t.Line}, "most such addresses are the Internet's")
	found := b.intern(&iface.Struct{CName: "inet_storage", Union: true, Size: t.Size, Align: t.Align, Evidence: why,
		Fields: []*iface.Field{{Name: "ipv4", Type: &iface.Type{Kind: iface.Core, Name: "sockaddr_in", Size: ipv4Size}},
			{Name: "ipv6", Type: &iface.Type{Kind: iface.Core, Name: "sockaddr_in6", Size: ipv6Size}}}})
	found.Evidence = guessed([]iface.Evidence{why})
	return found
}

// chainLength is the most records that a counted chain gets. syzkaller cannot count records of different sizes.
const chainLength = 2

// layer types what the code finds behind a header: a string, a record, or a chain of records.
func (b *builder) layer(tail *flow.Buffer, name string) (found *iface.Type) {
	defer func() { found.Cast = true }()
	if tail.Type == nil {
		return b.content(tail, name)
	}
	defer b.enterBuffer(false)()
	if addresses := b.addresses(tail, name); addresses != nil {
		return addresses
	}
	t := b.record(tail.Type, name, tail.Tail)
	if tail.Count == 1 || t.Kind != iface.Record {
		return t
	}
	// The next record starts where its fields are aligned.
	s := b.group.Struct(t.Name)
	s.Padded = b.group.IsVarlen(t)
	for _, f := range s.Fields {
		if f.Type.Kind == iface.Bytes {
			s.Align = max(s.Align, f.Type.Step)
		}
	}
	if kinds := b.kinds(tail, s); kinds != nil {
		t = kinds
	}
	chain := &iface.Type{Kind: iface.Array, Elem: t, Evidence: []iface.Evidence{evidence(tail.Pos, "walks these records")}}
	if len(b.call.usage().facts(flow.Chains)) != 0 {
		chain.Count, chain.MaxCount, chain.Size = 1, chainLength, t.Size
	}
	return chain
}

// addresses is a union of those that the code takes a generic one behind a header for, or nil.
func (b *builder) addresses(tail *flow.Buffer, name string) *iface.Type {
	s := &iface.Struct{CName: name, Union: true, Own: true, Varlen: true, Align: 1, Size: tail.Type.Size,
		Evidence: evidence(tail.Pos, "the code takes it for these")}
	for _, view := range tail.Views {
		if tail.Type.Name == "sockaddr" && strings.HasPrefix(view.Name, "sockaddr_") {
			s.Fields = append(s.Fields, &iface.Field{Name: view.Name, Type: b.record(view, name, nil)})
		}
	}
	if s.Fields == nil {
		return nil
	}
	return b.intern(s)
}

// kinds is a union of the records that a chain's header may start, or nil. Each has the header's length, and its own
// type.
func (b *builder) kinds(chain *flow.Buffer, header *iface.Struct) *iface.Type {
	union := &iface.Struct{CName: header.CName + "_by_type", Union: true, Own: true, Varlen: true, Align: 1,
		Size: header.Size, Evidence: evidence(chain.Pos, "files these records by their type")}
	for i, kind := range chain.Kinds {
		isLike := func(other flow.Kind) bool { return other.Type.Key == kind.Type.Key }
		if slices.ContainsFunc(chain.Kinds[:i], isLike) {
			continue
		}
		var values []iface.Const
		for _, other := range slices.DeleteFunc(slices.Clone(chain.Kinds), func(k flow.Kind) bool { return !isLike(k) }) {
			values = append(values, b.bound(other.Value))
		}
		tail := kind.Tail
		if tail == nil && slices.ContainsFunc(kind.Type.Fields[min(len(header.Fields)-1, len(kind.Type.Fields)):],
			func(f ctree.Field) bool { return lastWord(f.Name) == "len" || lastWord(f.Name) == "bits" }) {
			tail = new(flow.Buffer) // It has a size of its own, which is that of what follows it.
		}
		if t := b.record(kind.Type, "", tail); t.Kind == iface.Record {
			s := b.group.Struct(t.Name)
			b.startWith(s, header, chain.Tag.Field, values)
			union.Fields = append(union.Fields, &iface.Field{Name: s.CName, Type: t})
		}
	}
	if union.Fields == nil {
		return nil
	}
	union.Fields = append(union.Fields, &iface.Field{Name: "other",
		Type: &iface.Type{Kind: iface.Record, Name: header.Name, Size: header.Size}})
	return b.intern(union)
}

// startWith gives the first fields of a record the meaning of those of the header that it stands for.
func (b *builder) startWith(s, header *iface.Struct, tag string, values []iface.Const) {
	s.Align, s.Padded = max(s.Align, header.Align), true
	for i, f := range header.Fields[:min(len(header.Fields), len(s.Fields))] {
		own := s.Fields[i]
		switch {
		case own.BitOffset != f.BitOffset || own.Type.Size != f.Type.Size:
		case f.Name == tag:
			own.Type = &iface.Type{Kind: iface.Flags, Name: s.CName + "_types", Size: f.Type.Size, Values: values,
				Evidence: f.Type.Evidence}
			if len(values) == 1 {
				own.Type.Kind, own.Type.Name = iface.Fixed, ""
			}
		case f.Type.Kind == iface.Bytes:
			own.Type = f.Type
		}
	}
}

// chained: it says how many records the current call walks through.
func (b *builder) chained(_ *ctree.Type, at place, _ int64) *iface.Type {
	facts := at.uses.mine().facts(flow.Chains)
	if len(facts) == 0 || !at.uses.isOwn() {
		return nil
	}
	return &iface.Type{Kind: iface.Range, Values: []iface.Const{{Value: 1}, {Value: chainLength}},
		Evidence: guessed(because(facts, "counts the records that follow"))}
}

// stride: it leads from its record to the next.
func (b *builder) stride(_ *ctree.Type, at place) *iface.Type {
	for _, fact := range at.uses.facts(flow.Strides) {
		if at.record != nil && at.record.Kind == ctree.Struct && (fact.Scale == 1 || isUnit(fact.Scale)) {
			return &iface.Type{Kind: iface.Bytes, Name: "parent", Step: unit(fact.Scale),
				Evidence: because([]flow.Fact{fact}, "leads to the next record")}
		}
	}
	return nil
}

// isUnit tells those in which syzkaller can give a size, besides bytes.
func isUnit(size int64) bool { return size == 2 || size == 4 || size == 8 }

func unit(scale int64) int64 {
	if isUnit(scale) {
		return scale
	}
	return 0
}
