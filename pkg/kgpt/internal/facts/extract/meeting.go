// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The rules in this file are for values that one call chooses and another must repeat. Any value would do, but with few
// of them the calls soon meet.

// sharedBytes: it is a part of a socket's address, or a key that the kernel looks for.
func (b *builder) sharedBytes(t *ctree.Type, at place) *iface.Type {
	const shortest, longest = 3, 32
	facts := at.uses.facts(flow.Key)
	if at.record == nil || len(facts) == 0 && !b.inAddress || t.Len < shortest || t.Len > longest ||
		isReserved(at.field) || len(at.uses.limit(flow.Must)) != 0 || at.record.Name == "sockaddr" {
		return nil
	}
	return b.fewBytes(t.Len,
		guessed(append(because(facts, "looks for these bytes"), at.declaration("a few values, so that calls meet")...)))
}

// fewBytes is so many bytes, which are often the same.
func (b *builder) fewBytes(size int64, why []iface.Evidence) *iface.Type {
	filled := func(value int64) *iface.Type {
		return &iface.Type{Kind: iface.Array, Count: size, Size: size,
			Elem: &iface.Type{Kind: iface.Fixed, Size: 1, Values: []iface.Const{{Value: value}}}}
	}
	found := b.intern(&iface.Struct{CName: fmt.Sprint(b.group.Name, "_key", size), Union: true, Own: true, Size: size,
		Align: 1, Evidence: why[0], Fields: []*iface.Field{{Name: "zero", Type: filled(0)},
			{Name: "fixed", Type: filled('0')}, {Name: "any", Type: iface.Raw(size)}}})
	found.Evidence, found.Cast = why, true
	return found
}

// noteAddress lists, by their names, the fields of the address that a call reads.
func (b *builder) noteAddress(c *call) {
	if c.Syscall != "bind" {
		return
	}
	for _, key := range c.trace.Order {
		if slot := c.trace.Fields[key]; slot.Read && !isGeneric(key.Field) && key.Field != "flags" {
			b.addressParts[key.Field] = append(b.addressParts[key.Field], slot)
		}
	}
}

// endpoint: it is a part of a socket's address of which nothing is known, or is called like one in an option.
func (b *builder) endpoint(_ *ctree.Type, at place, width int64) *iface.Type {
	isInOption := b.call.Syscall == "setsockopt" && b.addressParts[at.field] != nil && at.uses.isOwn()
	if !b.inAddress && !isInOption || at.record == nil || width < 16 || isMaskName(at.field) ||
		at.declared().Kind != ctree.Int {
		return nil
	}
	facts := slices.Concat(at.uses.facts(flow.Equals, flow.Passes),
		usage{all: b.addressParts[at.field]}.facts(flow.Passes))
	for _, key := range b.call.trace.Order { // The options of a union often start alike.
		if key.Field == at.field {
			facts = append(facts, usageOf(b.call.trace.Fields[key]).facts(flow.Passes)...)
		}
	}
	values := []iface.Const{{}, {Value: 1}}
	for _, fact := range facts {
		values = append(values, b.bound(fact))
	}
	values = distinct(slices.DeleteFunc(values, func(c iface.Const) bool { return !at.uses.admits(c.Value) }), width)
	if len(values) == 1 && at.uses.admits(values[0].Value+1) {
		values = append(values, iface.Const{Value: values[0].Value + 1})
	} else if len(values) < 2 {
		return nil
	}
	return flagSet(at, values, width, guessed(at.declaration("a few values, so that sockets meet")))
}

// keyPart: it is one of several small numbers that must all be those of one object.
func (b *builder) keyPart(t *ctree.Type, at place, width int64) *iface.Type {
	const highest = 3
	isPart := func(f ctree.Field) bool {
		slot := b.call.trace.Fields[flow.FieldKey{Record: at.record.Key, Field: f.Name}]
		return slot != nil && len(usageOf(slot).facts(flow.Key)) != 0 && slices.Contains([]string{"card", "device",
			"subdevice", "index", "channel", "unit", "bus", "lun", "port", "slot"}, lastWord(f.Name))
	}
	if at.record == nil || width < 8 || t.BigEndian || at.declared().Kind != ctree.Int ||
		!isPart(at.record.Fields[at.index()]) ||
		len(slices.DeleteFunc(slices.Clone(at.record.Fields), func(f ctree.Field) bool { return !isPart(f) })) < 2 {
		return nil
	}
	return &iface.Type{Kind: iface.Range, Values: []iface.Const{{}, {Value: highest}},
		Evidence: guessed(because(at.uses.mine().facts(flow.Key), "looks for an object with it, so it gets low values"))}
}

// orZero makes 0 as likely as all other values of a free number that picks an object, or makes a buffer an array of
// iovec, unless it is 0. The call then goes by a name or a default, where nearly any other value would make it fail.
func (b *builder) orZero(t *iface.Type, at place) *iface.Type {
	facts := at.uses.mine().facts(flow.Nullable)
	picks := slices.Contains([]string{"dev", "id", "numid"}, lastWord(at.field)) || strings.HasPrefix(at.field, "iovec")
	if !picks || t.Kind != iface.Int || t.Doubtful || len(facts) == 0 || len(at.uses.mine().facts(flow.Never)) != 0 ||
		b.handler.isNetwork() || at.record.Kind != ctree.Struct {
		return t
	}
	why := guessed(because(facts, "goes another way if it is 0"))
	found := b.intern(&iface.Struct{CName: b.group.Name + "_zero_or_" + t.Integer(), Union: true, Own: true,
		Size: t.Size, Align: t.Size, Evidence: why[0], Fields: []*iface.Field{
			{Name: "zero", Type: &iface.Type{Kind: iface.Fixed, Size: t.Size, Word: t.Word, Values: []iface.Const{{}}}},
			{Name: "other", Type: t}}})
	found.Evidence, found.Cast = why, true
	return found
}
