// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// A limit holds only if it holds on every path that succeeds and looks at the value. So each path carries the limits
// that its conditions imply, and those of the paths that return no error are united.

// limits is what the user's data may hold on some paths. Nil stands for no path at all. It is never changed.
type limits struct {
	spans []span
	// opaque is set if a record of the user's has gone into code that was not followed, which may look at any field.
	opaque  bool
	demands []demand
}

func limitsOf(spans ...span) *limits { return &limits{spans: spans} }

func (l *limits) isEmpty() bool { return len(l.spans) == 0 && len(l.demands) == 0 }

func (l *limits) find(slot *Slot) int {
	return slices.IndexFunc(l.spans, func(s span) bool { return s.slot == slot })
}

// or gives the limits of two sets of paths together.
func (l *limits) or(m *limits) *limits {
	if l == nil || l == m {
		return m
	} else if m == nil {
		return l
	}
	r := &limits{opaque: l.opaque || m.opaque, demands: eitherDemand(l.demands, m.demands)}
	alone := func(s span, other *limits) span {
		if other.opaque && s.slot.Key.Record != "" {
			return span{slot: s.slot}
		}
		s.partial = true
		return s
	}
	for _, s := range l.spans {
		if i := m.find(s.slot); i >= 0 {
			r.spans = append(r.spans, s.or(m.spans[i]))
		} else {
			r.spans = append(r.spans, alone(s, m))
		}
	}
	for _, s := range m.spans {
		if l.find(s.slot) < 0 {
			r.spans = append(r.spans, alone(s, l))
		}
	}
	return r
}

// then gives the limits of paths that go on through code with limits of its own.
func (l *limits) then(next *limits) *limits {
	if l == nil || next == nil {
		return nil
	} else if next.isEmpty() && !next.opaque {
		return l
	}
	r := &limits{slices.Clone(l.spans), l.opaque || next.opaque, bothDemands(l.demands, next.demands)}
	for _, s := range next.spans {
		switch i := r.find(s.slot); {
		case i < 0 && s.partial && l.opaque && s.slot.Key.Record != "":
			r.spans = append(r.spans, span{slot: s.slot})
		case i < 0:
			r.spans = append(r.spans, s)
		case s.partial && r.spans[i].partial, s.slot.isShared:
			r.spans[i] = r.spans[i].or(s)
		case r.spans[i].partial:
			r.spans[i] = s
		case !s.partial:
			r.spans[i] = r.spans[i].then(s)
		}
	}
	for i, s := range r.spans {
		if s.partial && next.opaque && s.slot.Key.Record != "" {
			r.spans[i] = span{slot: s.slot}
		}
	}
	return r
}

// predicate is the result of a function that tests the user's data, with the limits for either answer.
type predicate struct{ yes, no *limits }

// implied gives the limits under which a condition holds.
func implied(cond value, pos Pos) *limits {
	switch v := cond.(type) {
	case predicate:
		return v.yes
	case presence:
		if !v.absent {
			return v.there
		}
	case junction:
		if v.or {
			return implied(v.a, pos).or(implied(negate(v.a), pos).then(implied(v.b, pos)))
		}
		return implied(v.a, pos).then(implied(v.b, pos))
	case test:
		if fact, ok := v.fact(); ok {
			fact.Pos = pos
			return &limits{spans: []span{spanOf(v.data.slot, fact)}, demands: demandsOf(v.data, fact)}
		}
	}
	return limitsOf()
}

// fact says what is known where a test holds.
func (t test) fact() (fact Fact, ok bool) {
	fact = Fact{Value: t.other.val, Const: t.other.origin}
	isOrder := t.op >= ctree.Less && t.op <= ctree.GreaterEq
	if n := t.other.origin.Node; isOrder && t.other.val < 0 && n != nil && n.Type.Kind == ctree.Int && !n.Type.Signed {
		return fact, false // It is larger than the bounds here can say.
	}
	switch t.op {
	case ctree.Eq:
		fact.Kind = Accepts
	case ctree.NotEq:
		fact.Kind = Never
	case ctree.LessEq:
		fact.Kind = AtMost
	case ctree.Less:
		fact.Kind, fact.Value = AtMost, fact.Value-1
	case ctree.GreaterEq:
		fact.Kind = AtLeast
	case ctree.Greater:
		fact.Kind, fact.Value = AtLeast, fact.Value+1
	case ctree.Xor:
		fact.Kind, fact.Value = OnlyBits, ^fact.Value
	case ctree.And:
		fact.Kind = NeedsBits
		return fact, !t.data.weak && isPowerOfTwo(fact.Value)
	default:
		return fact, false
	}
	return fact, !t.data.weak
}
