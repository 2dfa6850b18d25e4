// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"cmp"
	"slices"
)

// span is what one slot may hold on some paths. Each bound is the fact that sets it, or nil.
type span struct {
	slot *Slot
	// partial is set if some of the paths never look at the slot, so that any value will do for those.
	partial bool

	values             []Fact // If there are any, the slot holds one of them, and the rest is empty.
	never              []Fact
	low, high          *Fact
	only, needs, power *Fact

	// replaced has the values that the code has put another in place of, so that later checks are not theirs. If gone is
	// set, it has done so on all paths.
	replaced *span
	gone     bool
}

// replacement is the span of code that overwrites a slot.
func replacement(slot *Slot) span { return span{slot: slot, replaced: &span{slot: slot}, gone: true} }

// present leaves out what has been replaced. It is nil if that is all.
func (s span) present() *span {
	if s.gone {
		return nil
	}
	s.replaced, s.partial = nil, false
	return &s
}

func assemble(slot *Slot, present, replaced *span) span {
	s := *cmp.Or(present, &span{slot: slot, gone: true})
	s.replaced = replaced
	return s
}

func union(s, t *span) *span {
	if s == nil || t == nil {
		return cmp.Or(s, t)
	}
	return new(s.unite(*t))
}

func intersection(s, t *span) *span {
	if s == nil || t == nil {
		return nil
	}
	return new(s.intersect(*t))
}

// or gives the span of two sets of paths together.
func (s span) or(t span) span {
	r := assemble(s.slot, union(s.present(), t.present()), union(s.replaced, t.replaced))
	r.partial = s.partial || t.partial
	return r
}

// then gives the span of paths that go on through others.
func (s span) then(t span) span {
	replaced := union(s.replaced, intersection(s.present(), t.replaced))
	return assemble(s.slot, intersection(s.present(), t.present()), replaced)
}

// spanOf returns the values for which one fact holds.
func spanOf(slot *Slot, fact Fact) span {
	s := span{slot: slot}
	switch fact.Kind {
	case Accepts:
		s.values = []Fact{fact}
	case Never:
		s.never = []Fact{fact}
	case AtLeast:
		s.low = &fact
	case AtMost:
		s.high = &fact
	case OnlyBits:
		s.only = &fact
	case NeedsBits:
		s.needs = &fact
	case PowerOfTwo:
		s.power = &fact
	}
	return s
}

func hasValue(facts []Fact, value int64) bool {
	return slices.ContainsFunc(facts, func(f Fact) bool { return f.Value == value })
}

func (s span) admits(v int64) bool {
	if s.values != nil {
		return hasValue(s.values, v)
	}
	return !hasValue(s.never, v) && (s.low == nil || v >= s.low.Value) && (s.high == nil || v <= s.high.Value) &&
		(s.only == nil || v&^s.only.Value == 0) && (s.needs == nil || v&s.needs.Value == s.needs.Value)
}

func unite(a, b []Fact) []Fact {
	all := slices.Clip(a)
	for _, fact := range b {
		if !hasValue(all, fact.Value) {
			all = append(all, fact)
		}
	}
	return all
}

func keep(facts []Fact, test func(value int64) bool) (kept []Fact) {
	for _, fact := range facts {
		if test(fact.Value) {
			kept = append(kept, fact)
		}
	}
	return kept
}

// combine applies an operator to two bounds. The result has the name of the one that it equals. It is nil if either is.
func combine(a, b *Fact, op func(a, b int64) int64) *Fact {
	if a == nil || b == nil {
		return nil
	}
	switch v := op(a.Value, b.Value); v {
	case a.Value:
		return a
	case b.Value:
		return b
	default:
		return &Fact{Kind: a.Kind, Value: v, Pos: a.Pos}
	}
}

func least(a, b int64) int64  { return min(a, b) }
func most(a, b int64) int64   { return max(a, b) }
func bitAnd(a, b int64) int64 { return a & b }
func bitOr(a, b int64) int64  { return a | b }

// intersect keeps what both spans admit. One slot stands for all instances of its field, so spans that exclude each
// other are of different instances, and are united.
func (s span) intersect(t span) span {
	if s.values != nil || t.values != nil {
		values := unite(keep(s.values, t.admits), keep(t.values, s.admits))
		if values == nil {
			return s.unite(t)
		}
		return span{slot: s.slot, values: values}
	}
	both := func(a, b *Fact, op func(a, b int64) int64) *Fact { return cmp.Or(combine(a, b, op), a, b) }
	r := span{slot: s.slot, never: unite(s.never, t.never), low: both(s.low, t.low, most),
		high: both(s.high, t.high, least), only: both(s.only, t.only, bitAnd), needs: both(s.needs, t.needs, bitOr),
		power: cmp.Or(s.power, t.power)}
	if r.low != nil && r.high != nil && r.low.Value > r.high.Value || r.only != nil && r.needs != nil &&
		r.needs.Value&^r.only.Value != 0 {
		return s.unite(t)
	}
	return r
}

// unite admits all that either span does.
func (s span) unite(t span) span {
	r := span{slot: s.slot}
	if s.values != nil && t.values != nil {
		r.values = unite(s.values, t.values)
		return r
	}
	r.never = keep(unite(s.never, t.never), func(v int64) bool { return !s.admits(v) && !t.admits(v) })
	s, t = s.bounded(), t.bounded()
	r.low, r.high = combine(s.low, t.low, least), combine(s.high, t.high, most)
	r.only, r.needs = combine(s.only, t.only, bitOr), combine(s.needs, t.needs, bitAnd)
	if r.needs != nil && r.needs.Value == 0 {
		r.needs = nil
	}
	if t.power != nil {
		r.power = s.power
	}
	return r
}

// bounded says with bounds what a list of values says.
func (s span) bounded() span {
	for i, fact := range s.values {
		as := func(kind FactKind) *Fact {
			bound := fact
			bound.Kind = kind
			return &bound
		}
		one := span{low: as(AtLeast), high: as(AtMost), only: &Fact{Kind: OnlyBits, Value: fact.Value, Pos: fact.Pos},
			needs: as(NeedsBits)}
		if fact.Value == 0 || isPowerOfTwo(fact.Value) {
			one.power = as(PowerOfTwo)
		}
		if i != 0 {
			one = one.unite(span{low: s.low, high: s.high, only: s.only, needs: s.needs, power: s.power})
		}
		s.low, s.high, s.only, s.needs, s.power = one.low, one.high, one.only, one.needs, one.power
	}
	return s
}

// record adds the span to its slot's facts.
func (s span) record() {
	s = *union(s.present(), s.replaced)
	facts := slices.Concat(s.values, s.never)
	switch {
	case len(s.values) == 1:
		facts[0].Kind = Must
	case s.values != nil:
		facts = append(facts, Fact{Kind: Closed, Pos: s.values[0].Pos})
	case s.low != nil && s.high != nil && s.low.Value == s.high.Value:
		facts = []Fact{{Kind: Must, Value: s.high.Value, Const: s.high.Const, Pos: s.high.Pos}}
	default:
		for _, bound := range []*Fact{s.low, s.high, s.only, s.needs, s.power} {
			if bound != nil {
				facts = append(facts, *bound)
			}
		}
	}
	for _, fact := range facts {
		fact.Always = true
		s.slot.add(fact)
	}
}

func isPowerOfTwo(v int64) bool { return v != 0 && v&(v-1) == 0 }
