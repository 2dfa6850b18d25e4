// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"cmp"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// route is how a type is come to.
type route struct {
	record            string
	dir               iface.Dir
	optional, inUnion bool
}

// walker visits the resources in calls.
type walker struct {
	group *groupPlan
	visit func(t *iface.Type, r route)
	seen  map[route]bool
	// resources, if set, makes it go as syzkaller's compiler does: once into a struct for each direction, even if that is
	// in a union.
	resources map[string]*resource
}

func (w *walker) call(c *iface.Call) {
	w.walk(c.Arg, route{dir: iface.In})
	w.walk(c.Payload, route{dir: iface.In})
	w.walk(c.Returns, route{dir: iface.Out})
	for _, m := range c.Messages {
		w.walk(m.Data, route{dir: iface.In, optional: true})
	}
}

func (w *walker) isNew(record string, r route) bool {
	r.record = record
	if w.resources != nil {
		r.optional, r.inUnion = false, false
	}
	defer func() { w.seen[r] = true }()
	return !w.seen[r]
}

func (w *walker) walk(t *iface.Type, r route) {
	for t := range t.Chain() {
		_, reused := w.group.reused[t.Name]
		switch {
		case t.Kind == iface.Pointer:
			r.dir, r.optional = t.Dir, r.optional || t.Optional
			if returnsInPlace(t, w.resources) {
				r.dir = iface.Out
			}
		case t.Kind == iface.Resource:
			r.optional = r.optional || t.Optional
			w.visit(t, r)
		case t.Kind == iface.Record && !reused && w.isNew(t.Name, r):
			s := w.group.Struct(t.Name)
			for _, f := range s.Fields {
				w.walk(f.Type, route{dir: cmp.Or(f.Dir, r.dir), optional: r.optional, inUnion: r.inUnion || s.Union && !s.Overlay})
			}
		}
	}
}

// markUses notes which resources some handlers make and take. It adds the ids that are new, and returns their names.
func (g *groupPlan) markUses(resources map[string]*resource, handlers ...*handlerPlan) (added []string) {
	mark := func(key string, made, taken bool) {
		for r := resources[key]; r != nil; r = resources[r.base] {
			// An id must stand on its own file, which is printed the same whichever others are.
			if r.base != "" || r.owner == g.Name {
				r.made, r.taken = r.made || made, r.taken || taken && r.owner == g.Name
			}
		}
	}
	w := &walker{group: g, resources: resources, seen: map[route]bool{}}
	w.visit = func(t *iface.Type, r route) {
		if t.Owner != "" && resources[t.Name] == nil {
			resources[t.Name], added = &resource{owner: t.Owner}, append(added, t.Name)
		}
		// One of 64 bits is printed inside a struct.
		if t.Size != 8 || w.isNew("align64 "+t.Name, r) {
			mark(t.Name, r.dir != iface.In && !r.inUnion && !r.optional, r.dir != iface.Out)
		}
	}
	for _, h := range handlers {
		if !h.Disabled { // syzkaller's tests refuse a resource that only a disabled call makes.
			mark(h.Resource, len(h.paths) != 0 || h.triple != nil, len(h.calls) != 0)
		}
		for _, c := range h.calls {
			w.call(c)
		}
	}
	return added
}
