// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The rules in this file find which values an integer may have. Each returns nil if it does not apply.

// addressFamily: the first field of a socket address.
func (b *builder) addressFamily(t *ctree.Type, at place, _ int64) *iface.Type {
	if b.handler.Triple == nil || !strings.HasSuffix(t.Name, "sa_family_t") || at.record == nil ||
		at.record.Name == "sockaddr" || strings.Contains(at.record.Key, "socket.h") || len(at.uses.facts(flow.Must)) != 0 {
		return nil
	}
	return &iface.Type{Kind: iface.Fixed, Values: []iface.Const{b.handler.Triple.Family},
		Evidence: at.declaration("the address family")}
}

// fixed: every other value is refused. A call that never reads the field follows those that want it zero.
func (b *builder) fixed(_ *ctree.Type, at place, width int64) *iface.Type {
	uses := at.uses.mine()
	facts := uses.facts(flow.Must)
	// A value that has a branch of its own is not refused, whatever a check on another path says.
	if len(facts) != 0 && slices.ContainsFunc(uses.facts(flow.Equals), func(f flow.Fact) bool {
		return f.Const.Node.Val != facts[0].Value
	}) {
		return nil
	}
	if len(facts) == 0 || facts[0].Value != 0 && !slices.Equal(uses.all, []*flow.Slot{uses.own}) ||
		slices.ContainsFunc(facts, func(f flow.Fact) bool { return f.Value != facts[0].Value }) ||
		!fits(facts[0].Value, width) || slices.ContainsFunc(uses.all, func(slot *flow.Slot) bool {
		return slot.Read && len(usageOf(slot).facts(flow.Must)) == 0
	}) {
		return nil
	}
	return &iface.Type{Kind: iface.Fixed, Values: []iface.Const{b.bound(facts[0])},
		Evidence: because(facts, "refuses any other value")}
}

// bound is the value of a fact, under the name that the code gives it, if it does.
func (b *builder) bound(fact flow.Fact) iface.Const {
	if fact.Const.Node != nil && fact.Const.Node.Val == fact.Value {
		return b.constant(fact.Const)
	}
	return iface.Const{Value: fact.Value}
}

// flags: single bits are tested, or bits outside a mask refused.
func (b *builder) flags(_ *ctree.Type, at place, width int64) *iface.Type {
	var allowed, tested []iface.Const
	var used []flow.Fact
	for _, fact := range at.uses.facts(flow.OnlyBits, flow.HasBits) {
		if fact.Const.Node == nil {
			continue
		}
		found := b.flagsIn(fact.Const)
		if fact.Kind == flow.OnlyBits {
			found = slices.DeleteFunc(found, func(c iface.Const) bool { return c.Value&^fact.Value != 0 || isMeasure(c) })
			allowed = append(allowed, found...)
		} else {
			found = slices.DeleteFunc(found, func(c iface.Const) bool { return !isSingleBit(c) || isMeasure(c) })
			tested = append(tested, found...)
		}
		if len(found) != 0 {
			used = append(used, fact)
		}
	}
	if len(used) == 0 {
		return nil
	}
	values := slices.Concat(allowed, tested)
	if len(allowed) == 0 {
		values = slices.DeleteFunc(b.family(tested, used[0].Const), func(c iface.Const) bool { return !isSingleBit(c) })
	}
	values = append(values, b.compared(at)...)
	values = slices.DeleteFunc(values, func(c iface.Const) bool { return isRefused(at.uses, c) })
	return flagSet(at, values, width, because(used, "tests these bits"))
}

// isRefused says whether every call that reads the place fails if the bit is set.
func isRefused(u usage, c iface.Const) bool {
	return u.isRead() && !slices.ContainsFunc(u.all, func(slot *flow.Slot) bool {
		return slot.Read && !slices.ContainsFunc(slot.Facts, func(fact flow.Fact) bool {
			return fact.Kind == flow.OnlyBits && fact.Always && c.Value&^fact.Value != 0
		})
	})
}

func flagSet(at place, values []iface.Const, width int64, why []iface.Evidence) *iface.Type {
	values = distinct(values, width)
	if len(values) == 0 {
		return nil
	}
	return &iface.Type{Kind: iface.Flags, Name: at.name, Values: values, Evidence: why}
}

func (b *builder) compared(at place) []iface.Const {
	var values []iface.Const
	for _, fact := range at.uses.facts(flow.Equals) {
		if c := b.constant(fact.Const); !isMeasure(c) {
			values = append(values, c)
		}
	}
	return values
}

// choices: it is compared with named values, or its type is an enum.
func (b *builder) choices(t *ctree.Type, at place, width int64) *iface.Type {
	if len(t.Enum) != 0 {
		return flagSet(at, slices.DeleteFunc(enumValues(t), isMeasure), width, at.declaration("an enum"))
	}
	values := distinct(b.compared(at), width)
	facts := at.uses.facts(flow.Equals)
	facts = slices.DeleteFunc(facts, func(f flow.Fact) bool { return isMeasure(b.constant(f.Const)) })
	if len(values) == 0 {
		return b.countedChoices(at, width)
	}
	if len(at.uses.facts(flow.Closed)) == 0 {
		// The kernel's own constants, compared on one branch only, are special cases and not the choices.
		if !strings.Contains(values[0].Header, "uapi/") &&
			!slices.ContainsFunc(facts, func(f flow.Fact) bool { return f.Always }) {
			return nil
		}
		values = distinct(b.family(values, facts[0].Const), width)
		// One special value does not make a number a choice, and neither do unrelated ones, or a few in a wide range.
		if len(values) == 1 || commonPrefix(values) == "" && len(values) > 2 ||
			slices.ContainsFunc(at.uses.facts(flow.AtMost), func(f flow.Fact) bool { return f.Value > 2*int64(len(values)) }) {
			return nil
		}
	}
	return flagSet(at, values, width, because(facts, "compares it with these"))
}

// countedChoices: it must be below the enumerator that ends an enum.
func (b *builder) countedChoices(at place, width int64) *iface.Type {
	for _, fact := range at.uses.facts(flow.AtMost) {
		if n := fact.Const.Node; n != nil && fact.Value < n.Val && len(n.Type.Enum) > 2 &&
			n.Type.Enum[0].Value == 0 && n.Type.Enum[1].Value == 1 {
			values := slices.DeleteFunc(enumValues(n.Type), func(c iface.Const) bool {
				return c.Value > fact.Value || isMeasure(c)
			})
			return flagSet(at, values, width, because([]flow.Fact{fact}, "refuses what is past this enum"))
		}
	}
	return nil
}

// bounds: larger values are refused. Where calls differ, the range is the widest.
func (b *builder) bounds(t *ctree.Type, at place, width int64) *iface.Type {
	if t.Name == "bool" && width > 1 {
		return &iface.Type{Kind: iface.Range, Values: []iface.Const{{}, {Value: 1}}, Evidence: at.declaration("a bool")}
	}
	facts := at.uses.facts(flow.AtMost)
	if len(facts) == 0 {
		return nil
	}
	upper := slices.MaxFunc(facts, func(a, b flow.Fact) int { return int(min(max(a.Value-b.Value, -1), 1)) })
	const tooWide = 1 << 24 // Such a limit only guards against overflow.
	if upper.Value <= 0 || upper.Value >= tooWide || upper.Value >= 1<<min(width, 62)-1 {
		return nil
	}
	found := &iface.Type{Kind: iface.Range, Values: []iface.Const{{}, b.bound(upper)},
		Evidence: because([]flow.Fact{upper}, "refuses larger values")}
	if least := at.uses.facts(flow.AtLeast); len(least) == len(facts) {
		lower := slices.MinFunc(least, func(a, b flow.Fact) int { return int(min(max(a.Value-b.Value, -1), 1)) })
		if lower.Value < upper.Value && (lower.Value > 0 || lower.Value < 0 && t.Signed && upper.Value < 1<<(width-1)) &&
			fits(lower.Value, width) && lower.Value > -tooWide {
			found.Values[0] = b.bound(lower)
		}
	}
	return found
}
