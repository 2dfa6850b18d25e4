// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"cmp"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// plan is the part of the model that gets printed.
type plan struct {
	opts   Options
	groups []*groupPlan
	all    []*groupPlan // With the groups that are omitted, whose resources the others may use.
}

type groupPlan struct {
	*iface.Group
	origin   *iface.Group // Group is a copy of it where the plan adds structs.
	handlers []*handlerPlan
	reused   map[string]int64 // The alignments of the structs that the syzkaller tree has.
}

type handlerPlan struct {
	*iface.Handler
	takes  string // The resource of its calls.
	paths  []iface.Path
	triple *iface.Triple
	calls  []*iface.Call
	// familyID is the resource of a generic netlink family.
	familyID string
}

func newPlan(ifaces *iface.Kernel, opts Options) *plan {
	p := &plan{opts: opts}
	for _, g := range ifaces.Groups {
		gp := &groupPlan{Group: g, origin: g, reused: map[string]int64{}}
		if g.Kind == iface.Netlink {
			gp.Group = new(*g)
		}
		for _, s := range g.Structs {
			if opts.Gap == nil || g.Kind == iface.Netlink {
				break
			}
			if align, ok := opts.Gap.Reusable(s, g.IsVarlen(&iface.Type{Kind: iface.Record, Name: s.Name})); ok {
				gp.reused[s.Name] = align
			}
		}
		for _, h := range g.Handlers {
			if h.Outcome == iface.Described || h.Outcome == iface.Partly || h.Base != "" {
				gp.handlers = append(gp.handlers, p.planHandler(gp, h))
			}
		}
		p.all = append(p.all, gp)
		if !opts.Omit[FileName(g)] {
			p.groups = append(p.groups, gp)
		}
	}
	return p
}

func (p *plan) planHandler(g *groupPlan, h *iface.Handler) *handlerPlan {
	hp := &handlerPlan{Handler: h, takes: h.Resource, paths: slices.Clone(h.Paths), triple: h.Triple,
		calls: slices.Clone(h.Calls)}
	if gap := p.opts.Gap; gap != nil {
		hp.paths = slices.DeleteFunc(hp.paths, func(path iface.Path) bool { return gap.Opens(h, path) })
		hp.calls = slices.DeleteFunc(hp.calls, func(c *iface.Call) bool { return gap.Covers(h, c) })
		hp.takes = cmp.Or(gap.Narrower[h.Key()], hp.takes)
		if gap.Resources[h.Resource] != "" {
			hp.triple = nil
		}
		if h.Netlink != nil {
			p.planNetlink(g, hp)
		}
	}
	if !p.opts.Omit[FileName(g.Group)] {
		hp.calls = makersFirst(g, hp.calls)
	}
	return hp
}

// makersFirst moves up the calls that give out an id, if they would otherwise not count as its makers.
func makersFirst(g *groupPlan, calls []*iface.Call) []*iface.Call {
	made := func(calls ...*iface.Call) (count int) {
		resources := map[string]*resource{}
		g.markUses(resources, &handlerPlan{Handler: new(iface.Handler), calls: calls})
		for _, r := range resources {
			if r.made {
				count++
			}
		}
		return count
	}
	moved := slices.Concat(slices.DeleteFunc(slices.Clone(calls), func(c *iface.Call) bool { return made(c) == 0 }),
		slices.DeleteFunc(slices.Clone(calls), func(c *iface.Call) bool { return made(c) != 0 }))
	if made(moved...) > made(calls...) {
		return moved
	}
	return calls
}

// resource is a descriptor or an id of the model.
type resource struct {
	name  string // As it is printed; "" for an id that is printed as an integer.
	owner string // The group that declares it.
	base  string // Of a descriptor.
	// made and taken say whether printed calls do so. syzkaller refuses a resource unless both do.
	made, taken bool
	declared    bool
}

// returnsInPlace says whether a pointer is to a number that the kernel reads, and replaces with a new descriptor.
func returnsInPlace(t *iface.Type, resources map[string]*resource) bool {
	r := resources[t.Elem.Name]
	return t.Dir == iface.InOut && t.Elem.Kind == iface.Resource && r != nil && r.base != ""
}

// settleResources decides which resources are declared, and what stands in for the others.
func (p *plan) settleResources(names *namespace) map[string]*resource {
	resources := map[string]*resource{}
	var order []string
	for _, g := range p.all {
		for _, h := range g.handlers {
			if h.Base != "" {
				resources[h.Resource], order = &resource{owner: g.Name, base: h.Base}, append(order, h.Resource)
			}
		}
	}
	for _, g := range p.groups {
		order = append(order, g.markUses(resources, g.handlers...)...)
	}
	for _, g := range p.groups {
		for _, id := range g.circularIDs() {
			if r := resources[id]; r != nil && r.base == "" {
				r.made = false
			}
		}
	}
	for _, key := range order {
		p.name(key, resources, names)
	}
	return resources
}

// isNamedByOthers says whether a file that stays as it is needs a resource that none of them declares.
func (p *plan) isNamedByOthers(resource string, names *namespace) bool {
	return !names.taken[resource] && !names.upstream[resource] &&
		slices.ContainsFunc(p.opts.Others, func(s *syzlang.Source) bool {
			return slices.ContainsFunc(s.Decls, func(d *syzlang.Decl) bool {
				return d.Type.Names(resource) ||
					slices.ContainsFunc(d.Fields, func(f *syzlang.Field) bool { return f.Type.Names(resource) })
			})
		})
}

func (p *plan) name(key string, resources map[string]*resource, names *namespace) string {
	r := resources[key]
	switch {
	case r == nil:
		return key
	case r.name != "":
	case p.opts.Gap != nil && p.opts.Gap.Resources[key] != "":
		r.name = p.opts.Gap.Resources[key]
	case !slices.ContainsFunc(p.groups, func(g *groupPlan) bool { return g.Name == r.owner }):
		// Its file stays as it is, and may or may not declare it.
		for _, name := range []string{key, key + clashSuffix} {
			if names.taken[name] {
				r.name = name
			}
			for _, arch := range iface.Arches() {
				if names.elsewhere[name] && names.taken[name+"_"+arch.Name] {
					r.name = name + "_" + arch.Name
				}
			}
		}
	case r.taken && (r.made || p.isNamedByOthers(key, names) || p.isNamedByOthers(key+clashSuffix, names)):
		r.name, r.declared = names.claim(key), true
	}
	if r.name == "" && r.base != "" {
		r.name = p.name(r.base, resources, names)
	}
	return r.name
}
