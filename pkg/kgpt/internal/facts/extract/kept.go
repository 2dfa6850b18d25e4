// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
)

// A value is often stored by one call, and tested by code that runs later. So the tests of the fields in which it is
// kept are read from all of the driver's functions, whoever calls them.

// noteTests adds those of the files that a call's data goes through.
func (b *builder) noteTests(c *call) {
	for _, touch := range c.trace.Touches {
		unit := touch.Decl.Unit()
		if !b.scanned[unit] {
			b.scanned[unit] = true
			for member, facts := range b.tests.Get(unit, func() map[flow.Member][]flow.Fact { return testsIn(unit) }) {
				b.later[member] = append(b.later[member], facts...)
			}
		}
	}
}

func testsIn(unit *ctree.Unit) map[flow.Member][]flow.Fact {
	tests := map[flow.Member][]flow.Fact{}
	for _, decl := range unit.Decls {
		if !decl.IsFunc || strings.HasPrefix(decl.File, "include/") {
			continue
		}
		add := func(kind flow.FactKind, field, c *ctree.Node) {
			if field = field.Bare(); field.Kind == ctree.Member && c.Kind == ctree.Const && (c.Name != "" || c.Op == ctree.Or) {
				key := member(field.Of.Key, field.Name)
				tests[key] = append(tests[key], flow.Fact{Kind: kind, Value: c.Val, Const: flow.Expr{Unit: unit, Node: c},
					Later: true, Pos: siteOf(decl, field).pos()})
			}
		}
		for n := range decl.Body().All() {
			switch {
			case n.Kind == ctree.Binary && n.Op == ctree.And:
				add(flow.HasBits, n.Kids[0], n.Kids[1])
			case n.Kind == ctree.Binary && (n.Op == ctree.Eq || n.Op == ctree.NotEq):
				add(flow.Equals, n.Kids[0], n.Kids[1])
			case n.Kind == ctree.Switch:
				for _, label := range n.Kids[1].Kids {
					if label.Kind == ctree.Case && len(label.Kids) == 1 {
						add(flow.Equals, n.Kids[0], label.Kids[0])
					}
				}
			}
		}
	}
	return tests
}

// withLaterTests adds what is tested of the fields that a value is kept in, and of its own if its record is kept whole.
// The kernel's fields also hold bits of its own, so only constants for user space count.
func (b *builder) withLaterTests(u usage, key flow.FieldKey) usage {
	members := map[flow.Member]bool{member(key.Record, key.Field): key.Element == 0 && !isGeneric(key.Field)}
	for _, fact := range u.facts(flow.Kept) {
		members[fact.Member] = true
	}
	// An id or an offset may be compared with special values, and a choice may have a flag on top.
	hasBits, hasValues := len(u.facts(flow.HasBits)) != 0, len(u.facts(flow.Equals)) != 0
	takes := func(kind flow.FactKind, field string) bool {
		return kind == flow.HasBits && (hasBits || !hasValues) || kind == flow.Equals && (hasValues || isKindName(field))
	}
	later := new(flow.Slot)
	for _, m := range slices.SortedFunc(maps.Keys(members), func(a, b flow.Member) int {
		return strings.Compare(a.Record+" "+a.Field, b.Record+" "+b.Field)
	}) {
		for _, fact := range b.later[m] {
			if members[m] && takes(fact.Kind, cmp.Or(key.Field, m.Field)) && b.isForUsers(fact.Const) {
				later.Facts = append(later.Facts, fact)
			}
		}
	}
	if later.Facts != nil {
		u.all = append(slices.Clip(u.all), later)
	}
	return u
}

func (b *builder) isForUsers(e flow.Expr) bool {
	for n := range e.Node.All() {
		if n.Symbol() != "" {
			header := b.constant(flow.Expr{Unit: e.Unit, Node: n}).Header
			return strings.Contains(header, "uapi/") || header != "" && b.headers[header]
		}
	}
	return false
}

// isGeneric tells the fields that mean something else for each command.
func isGeneric(field string) bool {
	return slices.Contains([]string{"value", "val", "data", "arg", "args", "param", "parm", "ivalue", "opt"},
		lastWord(field))
}
