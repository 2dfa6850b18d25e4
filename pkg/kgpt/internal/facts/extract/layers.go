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

// chainLength is the most records that a counted chain gets. syzkaller cannot count records of different sizes.
const chainLength = 2

// layer types what the code finds behind a header: a string, a record, or a chain of records.
func (b *builder) layer(tail *flow.Buffer, name string) (found *iface.Type) {
	defer func() { found.Cast = true }()
	if tail.Type == nil {
		return b.content(tail, name)
	}
	defer b.enterBuffer(false)()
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
	chain := &iface.Type{Kind: iface.Array, Elem: t, Evidence: []iface.Evidence{evidence(tail.Pos, "walks these records")}}
	if len(b.call.usage().facts(flow.Chains)) != 0 {
		chain.Count, chain.MaxCount, chain.Size = 1, chainLength, t.Size
	}
	return chain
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
