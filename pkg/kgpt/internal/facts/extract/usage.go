// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
)

// usage is what the code does with a place: in the current call, and in all of the group's.
type usage struct {
	own *flow.Slot
	all []*flow.Slot
	// opaque is set if the call hands records of the user's to code that was not followed.
	opaque bool
}

// usageOf is what one call does with a place.
func usageOf(slot *flow.Slot) usage { return usage{own: slot, all: []*flow.Slot{slot}} }

func (b *builder) usage(key flow.FieldKey) usage {
	u := usage{b.call.trace.Fields[key], b.slots[key], b.call.trace.Opaque}
	if u.hasSeveralMeanings() || u.isKeptApart() || isGeneric(key.Field) || key.Record == "sockaddr" {
		if u.all = nil; u.own != nil {
			u.all = []*flow.Slot{u.own}
		}
	}
	if key.Record == "sockaddr" {
		return u
	}
	return b.withLaterTests(u, key)
}

// usage has all places of a call's data.
func (c *call) usage() (u usage) {
	if c.trace == nil {
		return u
	}
	u.all = []*flow.Slot{c.trace.Arg}
	for _, key := range c.trace.Order {
		u.all = append(u.all, c.trace.Fields[key])
	}
	for _, slot := range u.all {
		if slot.Pointee != nil {
			u.all = append(u.all, slot.Pointee.Content)
		}
	}
	return u
}

// usageAlone is that of a place which is no field.
func (b *builder) usageAlone(slot *flow.Slot) usage {
	return b.withLaterTests(usageOf(slot), flow.FieldKey{})
}

// isOwn says whether the current call uses the place.
func (u usage) isOwn() bool { return u.own != nil && (u.own.Read || len(u.own.Facts) != 0) }

// admits says whether a value is within the limits.
func (u usage) admits(value int64) bool {
	mask, _ := u.allowedBits(64)
	most, least := u.limit(flow.AtMost), u.limit(flow.AtLeast)
	return uint64(value)&^mask == 0 && (len(most) == 0 || value <= slices.MaxFunc(most, byValue).Value) &&
		(len(least) == 0 || !u.isOwn() || value >= slices.MinFunc(least, byValue).Value) &&
		!(u.isOwn() && slices.ContainsFunc(u.limit(flow.Never), func(f flow.Fact) bool { return f.Value == value }))
}

// facts lists what all calls show about a place, of the given kinds.
func (u usage) facts(kinds ...flow.FactKind) []flow.Fact {
	var facts []flow.Fact
	for _, slot := range u.all {
		for _, fact := range slot.Facts {
			if slices.Contains(kinds, fact.Kind) {
				facts = append(facts, fact)
			}
		}
	}
	return facts
}

// mine narrows a usage to the current call, if that uses the place at all.
func (u usage) mine() usage {
	if u.isOwn() {
		return usageOf(u.own)
	}
	return u
}

// hasSeveralMeanings says whether one call takes only some values, and another any number up to a larger one.
func (u usage) hasSeveralMeanings() bool {
	return slices.ContainsFunc(u.all, func(choice *flow.Slot) bool {
		values := usageOf(choice).facts(flow.Equals)
		isAbove := func(limit flow.Fact) bool {
			return !slices.ContainsFunc(values, func(f flow.Fact) bool { return f.Const.Node.Val >= limit.Value/2 })
		}
		return len(values) != 0 && len(usageOf(choice).facts(flow.Closed)) != 0 &&
			slices.ContainsFunc(u.all, func(number *flow.Slot) bool {
				return number != choice && slices.ContainsFunc(usageOf(number).facts(flow.AtMost), isAbove)
			})
	})
}

func (u usage) isRead() bool {
	return slices.ContainsFunc(u.all, func(slot *flow.Slot) bool { return slot.Read })
}

// isKeptApart says whether another call stores the value in another field of the same record, and so means something
// else.
func (u usage) isKeptApart() bool {
	if u.own == nil {
		return false
	}
	own := usageOf(u.own).facts(flow.Kept)
	shares := func(slot *flow.Slot, same func(a, b flow.Member) bool) bool {
		return slices.ContainsFunc(usageOf(slot).facts(flow.Kept), func(theirs flow.Fact) bool {
			return slices.ContainsFunc(own, func(mine flow.Fact) bool { return same(mine.Member, theirs.Member) })
		})
	}
	return slices.ContainsFunc(u.all, func(slot *flow.Slot) bool {
		return shares(slot, func(a, b flow.Member) bool { return a.Record == b.Record }) &&
			!shares(slot, func(a, b flow.Member) bool { return a == b })
	})
}

// isOptional says whether the current call tests the place for being 0, and takes that.
func (u usage) isOptional() bool {
	return u.isOwn() && len(u.mine().facts(flow.Nullable)) != 0 && u.admits(0)
}
