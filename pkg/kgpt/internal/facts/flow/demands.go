// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// A message needs the attributes that all its successful paths have found. Often it needs one of several, so each path
// carries the least sets that lead to it.

// demand is what some paths need of one run of attributes: all of one of the ways.
type demand struct {
	set  *Attrs
	ways [][]*Attr
	// opened is set if the paths have parsed the run. Those that have not are then no evidence that it may be empty.
	opened bool
}

// opening gives the limits of code that parses a run.
func (s *Attrs) opening() *limits {
	return &limits{demands: []demand{{set: s, ways: [][]*Attr{nil}, opened: s.Parent != nil}}}
}

// there gives the limits of paths that have found an attribute, and with it the nests around it.
func (a *Attr) there() *limits {
	if a.alone == nil {
		a.alone = limitsOf()
		for at := a; at != nil && len(at.Types) == 1; at = at.set.Parent {
			a.alone.demands = append(a.alone.demands, demand{set: at.set, ways: [][]*Attr{{at}}})
		}
	}
	return a.alone
}

func findDemand(demands []demand, set *Attrs) int {
	return slices.IndexFunc(demands, func(d demand) bool { return d.set == set })
}

// eitherDemand gives the demands of two sets of paths together.
func eitherDemand(a, b []demand) (all []demand) {
	for _, d := range a {
		if i := findDemand(b, d.set); i >= 0 {
			all = append(all, demand{d.set, leastWays(slices.Concat(d.ways, b[i].ways)), d.opened || b[i].opened})
		} else if d.opened {
			all = append(all, d)
		}
	}
	for _, d := range b {
		if d.opened && findDemand(a, d.set) < 0 {
			all = append(all, d)
		}
	}
	return all
}

// bothDemands gives the demands of paths that go on through others.
func bothDemands(first, next []demand) []demand {
	if len(next) == 0 {
		return first
	}
	all := slices.Clone(first)
	for _, d := range next {
		i := findDemand(all, d.set)
		if i < 0 {
			all = append(all, d)
			continue
		}
		var ways [][]*Attr
		for _, way := range all[i].ways {
			for _, more := range d.ways {
				joined := slices.Clip(way)
				for _, a := range more {
					joined = appendNew(joined, a)
				}
				ways = append(ways, joined)
			}
		}
		all[i].ways = leastWays(ways)
	}
	return all
}

// leastWays drops those that have all of another, and keeps the shortest few.
func leastWays(ways [][]*Attr) (kept [][]*Attr) {
	const most = 6
	slices.SortStableFunc(ways, func(a, b []*Attr) int { return len(a) - len(b) })
	for _, way := range ways {
		isWithin := func(shorter []*Attr) bool {
			return !slices.ContainsFunc(shorter, func(a *Attr) bool { return !slices.Contains(way, a) })
		}
		if len(kept) < most && !slices.ContainsFunc(kept, isWithin) {
			kept = append(kept, way)
		}
	}
	return kept
}

// demandsOf says which attributes are there where a fact holds of a slot: the one whose type it is, or whose payload is
// not 0.
func demandsOf(d data, fact Fact) []demand {
	switch slot := d.slot; {
	case slot.tagOf != nil && fact.Kind == Accepts:
		return slot.tagOf.attr(fact.Pos, fact).there().demands
	case slot.payloadOf != nil && fact.Kind == Never && fact.Value == 0 && d.limit == 0:
		return slot.payloadOf.there().demands
	}
	return nil
}

// takeBackDemands undoes those that the paths have met since some point, and returns them. It is nil if there are none.
func (f *frame) takeBackDemands(before paths) *limits {
	if f.Request == nil || f.state == nil || f.state.all() == nil || before.all() == nil {
		return nil
	}
	met := f.state.all().demands
	if slices.EqualFunc(met, before.all().demands,
		func(a, b demand) bool { return a.set == b.set && slices.EqualFunc(a.ways, b.ways, slices.Equal) }) {
		return nil
	}
	undone := func(now, was *limits) *limits {
		if now == nil || was == nil {
			return now
		}
		return &limits{now.spans, now.opaque, was.demands}
	}
	f.state.sound, f.state.failing = undone(f.state.sound, before.sound), undone(f.state.failing, before.failing)
	return &limits{demands: met}
}

// isTolerated says whether some statements start as "err = f(); if (err) has = false;" does, and so go on after an
// error.
func isTolerated(stmts []*ctree.Node) bool {
	if len(stmts) < 2 || stmts[0].Kind != ctree.Assign || stmts[0].Kids[1].Bare().Kind != ctree.Call ||
		stmts[0].Kids[0].Kind != ctree.Var || stmts[1].Kind != ctree.If {
		return false
	}
	result, then := stmts[0].Kids[0].Val, stmts[1].Kids[1]
	if then.Kind != ctree.Assign || then.Kids[0].Kind != ctree.Var || then.Kids[1].Bare().Kind != ctree.Const ||
		then.Kids[1].Bare().Val < 0 {
		return false
	}
	for n := range stmts[1].Kids[0].All() {
		if n.Kind == ctree.Var && n.Val == result {
			return true
		}
	}
	return false
}

// noteKindsDemands keeps those that a kind has of an element of a list. Code may parse the elements in one loop and
// hand them on in another, and then the paths that skip the second would hide them.
func (q *Request) noteKindsDemands(met *limits) {
	if met != nil {
		q.ofKind = bothDemands(q.ofKind, slices.DeleteFunc(slices.Clone(met.demands),
			func(d demand) bool { return !d.set.isInList() }))
	}
}

func (s *Attrs) isInList() bool {
	return s.Parent != nil && (s.Parent.set.Walked || s.Parent.set.isInList())
}

// Code often looks something up if an attribute is there, and fails later if it has nothing. So a variable that is 0 on
// some paths keeps the demands of the others.

// whenSet gives the limits under which a variable is not 0, or nil if it never is.
func (s *state) whenSet(local int) *limits {
	if n, ok := s.vars[local].(number); ok && n.val == 0 && !n.stale || s.all() == nil {
		return nil
	}
	return &limits{demands: bothDemands(s.all().demands, s.set[local])}
}

// mergeSet keeps those limits for the variables that need it, where two paths join.
func mergeSet(a, b *state) (set map[int][]demand) {
	if a.all() == nil || b.all() == nil || len(a.all().demands)+len(b.all().demands) == 0 {
		return nil
	}
	for i := range a.vars {
		_, isFirstKnown := a.vars[i].(number)
		if _, isKnown := b.vars[i].(number); a.set[i] == nil && b.set[i] == nil &&
			(a.vars[i] == b.vars[i] || !isKnown && !isFirstKnown) {
			continue
		}
		if when := a.whenSet(i).or(b.whenSet(i)); when != nil {
			if set == nil {
				set = map[int][]demand{}
			}
			set[i] = slices.DeleteFunc(slices.Clone(when.demands), func(d demand) bool { return len(d.ways[0]) == 0 })
		}
	}
	return set
}

func (s *state) forgetSet(local int64) {
	if s.set[int(local)] != nil {
		s.set = maps.Clone(s.set)
		delete(s.set, int(local))
	}
}

// testSet takes a variable of which nothing else is known for a truth value.
func (f *frame) testSet(n *ctree.Node) value {
	if n = n.Bare(); n.Kind != ctree.Var || f.state == nil || len(f.state.set[int(n.Val)]) == 0 {
		return nil
	}
	return presence{there: &limits{demands: f.state.set[int(n.Val)]}}
}
