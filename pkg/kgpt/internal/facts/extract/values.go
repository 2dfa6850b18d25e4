// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The rules in this file find which values an integer may have. Each returns nil if it does not apply.

// addressFamily: the first field of a socket address.
func (b *builder) addressFamily(t *ctree.Type, at place, _ int64) *iface.Type {
	if b.handler.Triple == nil || at.record == nil || !isFamily(t, at) ||
		at.record.Name == "sockaddr" || strings.Contains(at.record.Key, "socket.h") {
		return nil
	}
	// An option may take the address of another family.
	must := at.uses.limit(flow.Must)
	if len(must) != 0 && must[0].Value != b.handler.Triple.Family.Value && at.uses.isOwn() {
		return nil
	}
	return &iface.Type{Kind: iface.Fixed, Values: []iface.Const{b.handler.Triple.Family},
		Evidence: at.declaration("the address family")}
}

// isFamily wants two signs, since the type of a family is also used for the type of a device.
func isFamily(t *ctree.Type, at place) bool {
	isFirst, isNamed := at.index() == 0, lastWord(at.field) == "family"
	return strings.HasSuffix(t.Name, "sa_family_t") && (isFirst || isNamed) ||
		strings.HasPrefix(at.record.Name, "sockaddr_") && isFirst && isNamed
}

// flags: single bits are tested, or bits outside a mask refused.
func (b *builder) flags(t *ctree.Type, at place, width int64) *iface.Type {
	var allowed, tested []iface.Const
	var used []flow.Fact
	for _, fact := range at.uses.facts(flow.OnlyBits, flow.HasBits) {
		if fact.Const.Node == nil {
			continue
		}
		found := b.flagsIn(fact.Const)
		if fact.Kind == flow.OnlyBits {
			found = append(found, b.underMasks(found, fact.Const.Unit)...)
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
	if len(allowed) == 0 {
		if len(at.uses.facts(flow.Takes, flow.Bounded)) != 0 && len(tested) == 1 || isNumberName(at.field) {
			return nil // It is a number with a flag on top.
		} else if isGeneric(at.field) && len(tested) > 1 && commonPrefix(tested) == "" {
			return nil // Another field says what it is.
		}
		if listed := b.documented(t, at, width); listed != nil && slices.ContainsFunc(listed.Values,
			func(c iface.Const) bool { return slices.Contains(tested, c) }) {
			values = append(values, slices.DeleteFunc(listed.Values, func(c iface.Const) bool { return !isSingleBit(c) })...)
		}
		values = append(values, unnamedBits(at.uses, values)...)
	} else {
		values = append(values, otherBits(at.uses, values, width)...)
	}
	values = slices.DeleteFunc(values, func(c iface.Const) bool { return !at.uses.admits(c.Value) })
	return flagSet(at, values, width, because(used, "tests these bits"))
}

func flagSet(at place, values []iface.Const, width int64, why []iface.Evidence) *iface.Type {
	values = distinct(values, width)
	if len(values) == 0 {
		return nil
	}
	return &iface.Type{Kind: iface.Flags, Name: at.name, Values: values, Evidence: why}
}

func (b *builder) compared(at place) []iface.Const {
	var values, sizes []iface.Const
	for _, fact := range at.uses.facts(flow.Equals) {
		if c := b.constant(fact.Const); !isMeasure(c) && at.uses.admits(c.Value) {
			values = append(values, c)
		} else if slices.Contains([]string{"size", "len", "count", "bits"}, lastWord(c.Name)) && at.uses.admits(c.Value) {
			sizes = append(sizes, c)
		}
	}
	// A choice may be one of asking for a size.
	return append(values, slices.DeleteFunc(sizes, func(c iface.Const) bool {
		return len(values) < 2 || strings.Count(commonPrefix(values), "_") < 2 ||
			!strings.HasPrefix(c.Name, commonPrefix(values))
	})...)
}

// choices: it is compared with named values, or its type is an enum.
func (b *builder) choices(t *ctree.Type, at place, width int64) *iface.Type {
	if len(t.Enum) != 0 {
		return flagSet(at, slices.DeleteFunc(enumValues(t), isMeasure), width, at.declaration("an enum"))
	}
	if taken := at.uses.mine().facts(flow.AsEnum); len(taken) != 0 && at.uses.isOwn() &&
		len(at.uses.facts(flow.Equals)) == 0 {
		values := slices.DeleteFunc(enumValues(taken[0].Const.Node.Type),
			func(c iface.Const) bool { return isMeasure(c) || !at.uses.admits(c.Value) })
		if len(values) > 1 {
			return flagSet(at, append(values, restOfRange(at.uses, width)...), width, because(taken, "takes it for an enum"))
		}
	}
	values := distinct(b.compared(at), width)
	facts := at.uses.facts(flow.Equals)
	facts = slices.DeleteFunc(facts, func(f flow.Fact) bool { return isMeasure(b.constant(f.Const)) })
	if len(values) == 0 {
		return b.countedChoices(at, width)
	}
	// A number may have to be one of some special values only where a flag says so. A bare "id" often picks a kind.
	if len(at.uses.mine().facts(flow.Closed)) == 0 ||
		isNumberName(at.field) && at.field != "id" && len(at.uses.limit(flow.Closed)) == 0 {
		if listed := b.documented(t, at, width); listed != nil {
			return listed
		} else if isNumberName(at.field) && len(at.uses.limit(flow.AtMost)) == 0 && !namesField(values, at.field) {
			return nil // An id or an address may have special values.
		}
		// The kernel's own constants, compared on one branch only, are special cases and not the choices.
		// So are those of several enums, unless they are many with one prefix.
		isOfOtherEnum := func(f flow.Fact) bool {
			t, first := f.Const.Node.Type, facts[0].Const.Node.Type
			return len(t.Enum) != 0 && len(first.Enum) != 0 && t.Enum[0] != first.Enum[0]
		}
		const many = 16
		isFamily := len(values) >= many && commonPrefix(values) != "" && at.uses.isOwn()
		if !strings.Contains(values[0].Header, "uapi/") && !isFamily && (slices.ContainsFunc(facts, isOfOtherEnum) ||
			!slices.ContainsFunc(facts, func(f flow.Fact) bool { return f.Always })) {
			return nil
		}
		values = slices.DeleteFunc(distinct(b.family(values, facts[0].Const), width),
			func(c iface.Const) bool { return !at.uses.admits(c.Value) })
		// One special value does not make a number a choice, and neither do unrelated ones, or a few in a wide range.
		if len(values) == 1 || commonPrefix(values) == "" && len(values) > 2 ||
			slices.ContainsFunc(at.uses.facts(flow.AtMost), func(f flow.Fact) bool { return f.Value > 2*int64(len(values)) }) {
			return nil
		}
		values = append(values, b.unnamedChoices(at, width)...)
	}
	return flagSet(at, values, width, because(facts, "compares it with these"))
}

// unnamedChoices are the values that an open set needs beside those that the kernel singles out.
func (b *builder) unnamedChoices(at place, width int64) []iface.Const {
	values := restOfRange(at.uses, width)
	for v := int64(0); v <= 2 && isNumberName(at.field); v++ { // Its named values are only the special ones.
		if at.uses.admits(v) {
			values = append(values, iface.Const{Value: v})
		}
	}
	for _, fact := range at.uses.facts(flow.Passes) {
		if at.uses.admits(fact.Value) {
			values = append(values, b.bound(fact))
		}
	}
	return values
}

// countedChoices: it must be below the enumerator that ends an enum.
func (b *builder) countedChoices(at place, width int64) *iface.Type {
	for _, fact := range at.uses.limit(flow.AtMost) {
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

// unnamedBits lists the bits of the small masks that the code tests, if no flag has them.
func unnamedBits(u usage, named []iface.Const) (found []iface.Const) {
	const widest = 8
	var tested uint64
	for _, fact := range u.facts(flow.HasBits) {
		// The field under a mask may have names for its values.
		isWithin := func(c iface.Const) bool { return c.Value&fact.Value != 0 && !isSingleBit(c) }
		if bits.OnesCount64(uint64(fact.Value)) <= widest && !slices.ContainsFunc(named, isWithin) {
			tested |= uint64(fact.Value)
		}
	}
	for _, c := range named {
		tested &^= uint64(c.Value)
	}
	for ; tested != 0; tested &= tested - 1 {
		found = append(found, iface.Const{Value: int64(tested & -tested)})
	}
	return found
}

// truth: the code only asks whether it is 0.
func (b *builder) truth(_ *ctree.Type, at place, width int64) *iface.Type {
	facts := at.uses.facts(flow.Nullable)
	_, isCount := subject(at.field, []string{"count", "num", "nr", "size", "len", "length", "id", "handle"})
	isNumber := func(slot *flow.Slot) bool {
		return slot.AsValue || slot.AsPointer || slot.Consumed || slot.Written ||
			slices.ContainsFunc(slot.Facts, func(f flow.Fact) bool { return f.Kind != flow.Nullable })
	}
	if len(facts) == 0 || width == 1 || isCount || isReserved(at.field) || slices.ContainsFunc(at.uses.all, isNumber) ||
		b.call.trace.Truncated || b.call.trace.Escaped || b.enclosed && at.record == nil || at.record != nil &&
		(width > 32 || at.declared().Kind == ctree.Array) {
		return nil
	}
	return &iface.Type{Kind: iface.Range, Values: []iface.Const{{}, {Value: 1}},
		Evidence: guessed(because(facts, "only asks whether it is 0"))}
}

// restOfRange lists all that a short range admits, since the code may have names for only some of it.
func restOfRange(u usage, width int64) (values []iface.Const) {
	const longest = 32
	upper, ok := u.largest(width)
	for v := int64(0); ok && upper.Value <= longest && v <= upper.Value; v++ {
		if u.admits(v) {
			values = append(values, iface.Const{Value: v})
		}
	}
	return values
}

// otherBits lists the few that a mask lets through, and that no flag has for itself.
func otherBits(u usage, named []iface.Const, width int64) (found []iface.Const) {
	const most = 4
	mask, _ := u.allowedBits(width)
	for _, c := range named {
		if isSingleBit(c) {
			mask &^= uint64(c.Value)
		}
	}
	for rest := mask; rest != 0 && bits.OnesCount64(mask) <= most; rest &= rest - 1 {
		found = append(found, iface.Const{Value: int64(rest & -rest)})
	}
	return found
}

// underMasks lists the named values of the fields that some masks cover: FOO_KIND_* for FOO_KIND_MASK.
func (b *builder) underMasks(masks []iface.Const, unit *ctree.Unit) (values []iface.Const) {
	for _, mask := range masks {
		prefix, ok := strings.CutSuffix(mask.Name, "MASK")
		if !ok || !strings.Contains(mask.Header, "uapi/") {
			continue
		}
		for _, name := range b.withPrefix(mask.Header, prefix) {
			if c, ok := b.valueOf(unit, name); ok && c.Value&^mask.Value == 0 {
				values = append(values, c)
			}
		}
	}
	return values
}
