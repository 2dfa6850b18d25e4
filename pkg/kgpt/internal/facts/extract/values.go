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

func isFamily(t *ctree.Type, at place) bool {
	return strings.HasSuffix(t.Name, "sa_family_t") ||
		strings.HasPrefix(at.record.Name, "sockaddr_") && at.index() == 0 && lastWord(at.field) == "family"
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
	var values []iface.Const
	for _, fact := range at.uses.facts(flow.Equals) {
		if c := b.constant(fact.Const); !isMeasure(c) && at.uses.admits(c.Value) {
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
	if len(at.uses.mine().facts(flow.Closed)) == 0 {
		if listed := b.documented(t, at, width); listed != nil {
			return listed
		}
		// The kernel's own constants, compared on one branch only, are special cases and not the choices.
		if !strings.Contains(values[0].Header, "uapi/") &&
			!slices.ContainsFunc(facts, func(f flow.Fact) bool { return f.Always }) {
			return nil
		}
		values = slices.DeleteFunc(distinct(b.family(values, facts[0].Const), width),
			func(c iface.Const) bool { return !at.uses.admits(c.Value) })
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
