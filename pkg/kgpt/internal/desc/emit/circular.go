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
			calls = append(calls, g.trafficOf(c))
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

func (g *groupPlan) trafficOf(c *iface.Call) *traffic {
	ids := new(traffic)
	w := &walker{group: g, seen: map[route]bool{}, visit: func(t *iface.Type, r route) {
		if t.Owner == g.Name && r.dir != iface.Out && !r.optional {
			ids.needs = append(ids.needs, t.Name)
		}
		if t.Owner == g.Name && r.dir != iface.In && !r.optional && !r.inUnion {
			ids.gives = append(ids.gives, t.Name)
		}
	}}
	w.call(c)
	return ids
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
