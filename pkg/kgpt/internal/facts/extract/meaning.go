// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"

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
	for _, rule := range []func(*ctree.Type, place) *iface.Type{b.ofNetlinkHeader, b.userPointer, b.handle, b.stride,
		b.pitch, b.length, b.offset, b.namedResource, b.networkAddress} {
		if found := rule(t, at); found != nil {
			found.Size, found.BigEndian, found.Word = t.Size, t.BigEndian, t.Word
			return found
		}
	}
	return b.orZero(b.number(t, at, 8*t.Size), at)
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
		b.masked, b.truth, b.endpoint, b.keyPart} {
		if meaning := rule(t, at, width); meaning != nil {
			found = meaning
			break
		}
	}
	if found = b.withNeededBits(found, at, width); found.Kind == iface.Int {
		found.Evidence = doubts(at.uses)
		found.Doubtful = found.Evidence != nil
	}
	found.Size, found.Word = t.Size, t.Word
	found.BigEndian = t.BigEndian && t.Size > 1 && width == 8*t.Size
	if found.BigEndian && found.Kind != iface.Int &&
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
	pos := flow.Pos{File: at.record.File, Line: at.record.Line}
	if i := at.index(); i >= 0 { // Otherwise it is in an anonymous union.
		pos.Line = at.record.Fields[i].Line
	}
	return []iface.Evidence{evidence(pos, note)}
}
