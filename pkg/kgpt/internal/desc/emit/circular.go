// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// traffic is the ids of its own group that a call must be given, and those that it surely gives out.
type traffic struct{ needs, gives []string }

// circularIDs lists the ids that no call can make without having one already. syzkaller's compiler accepts
// those, but its manager disables every call that takes one, so they must be plain numbers.
func (g *groupPlan) circularIDs() []string {
	var calls []*traffic
	for _, h := range g.handlers {
		for _, c := range h.calls {
			t, seen := new(traffic), map[route]bool{}
			g.follow(t, c.Arg, route{dir: iface.In}, seen)
			g.follow(t, c.Payload, route{dir: iface.In}, seen)
			g.follow(t, c.Returns, route{dir: iface.Out}, seen)
			for _, m := range c.Messages {
				g.follow(t, m.Data, route{dir: iface.In, optional: true}, seen)
			}
			calls = append(calls, t)
		}
	}
	var circular []string
	for {
		stuck := stuckIDs(calls, circular)
		if len(stuck) == 0 {
			return circular
		}
		circular = append(circular, stuck[0]) // The others may only have waited for this one.
	}
}

// stuckIDs lists the ids that are needed and cannot be had, if some are given. Those go first that a call
// needs in order to make them.
func stuckIDs(calls []*traffic, given []string) []string {
	have := slices.Clone(given)
	lacks := func(id string) bool { return !slices.Contains(have, id) }
	for more := true; more; {
		more = false
		for _, c := range calls {
			if !slices.ContainsFunc(c.needs, lacks) && slices.ContainsFunc(c.gives, lacks) {
				have, more = append(have, c.gives...), true
			}
		}
	}
	var roots, others []string
	for _, c := range calls {
		for _, id := range c.needs {
			waits := func(maker *traffic) bool {
				return slices.Contains(maker.gives, id) && !slices.Contains(maker.needs, id)
			}
			if lacks(id) && slices.ContainsFunc(calls, waits) {
				others = append(others, id)
			} else if lacks(id) {
				roots = append(roots, id)
			}
		}
	}
	return append(roots, others...)
}

// route is how a type is come to.
type route struct {
	record            string
	dir               iface.Dir
	optional, inUnion bool
}

func (g *groupPlan) follow(into *traffic, t *iface.Type, r route, seen map[route]bool) {
	for t := range t.Chain() {
		_, reused := g.reused[t.Name]
		switch r.record = t.Name; {
		case t.Kind == iface.Pointer:
			r.dir, r.optional = t.Dir, r.optional || t.Optional
		case t.Kind == iface.Resource && t.Owner == g.Name:
			if r.dir != iface.Out && !r.optional {
				into.needs = append(into.needs, t.Name)
			}
			if r.dir != iface.In && !r.optional && !r.inUnion {
				into.gives = append(into.gives, t.Name)
			}
		case t.Kind == iface.Record && !reused && !seen[r]:
			seen[r] = true
			s := g.Struct(t.Name)
			for _, f := range s.Fields {
				inner := r
				if inner.inUnion = r.inUnion || s.Union; f.Dir != "" {
					inner.dir = f.Dir
				}
				g.follow(into, f.Type, inner, seen)
			}
		}
	}
}
