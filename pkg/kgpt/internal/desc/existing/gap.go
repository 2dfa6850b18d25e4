// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package existing

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Gap tells what of a model the hand-written descriptions cover.
type Gap struct {
	*Tree
	// Resources gives, for each of the model's resources that has one, the hand-written one.
	Resources map[string]string
	// Narrower gives the hand-written resource, if any, of a handler whose calls take any descriptor, by its key.
	Narrower map[string]string

	bases     map[string]string
	groups    map[string]*iface.Group // By the keys of their handlers.
	byCommand map[command][]*Call
	// takers has the hand-written resources, each with the commands of the handler that is opened as it is.
	takers map[[2]string]bool
}

type command struct {
	syscall string
	name    string
	value   uint32
}

// Compare matches a model's handlers with the tree's resources. A nil tree gives nil.
func (t *Tree) Compare(ifaces *iface.Kernel) *Gap {
	if t == nil {
		return nil
	}
	g := &Gap{Tree: t, Resources: map[string]string{}, bases: map[string]string{}, groups: map[string]*iface.Group{},
		Narrower: map[string]string{}, byCommand: map[command][]*Call{}, takers: map[[2]string]bool{}}
	for _, c := range t.Calls {
		for _, v := range c.Commands {
			// By name too, since the tree's values may be those of a later kernel.
			keys := []command{{c.Syscall, v.Name, 0}, {c.Syscall, "", uint32(v.Value)}}
			for _, key := range keys {
				if v.Known {
					g.byCommand[key] = append(g.byCommand[key], c)
				}
			}
		}
	}
	for _, group := range ifaces.Groups {
		for _, h := range group.Handlers {
			g.groups[h.Key()] = group
			if h.Base != "" {
				g.bases[h.Resource], g.Resources[h.Resource] = h.Base, g.match(h)
			} else if h.Resource == "fd" {
				g.Narrower[h.Key()] = g.match(h)
			}
			for _, c := range h.Calls {
				if c.Command != nil && h.Base != "" {
					g.takers[[2]string{g.Resources[h.Resource], c.Command.Name}] = true
				}
			}
		}
	}
	return g
}

func isCore(resource string) bool { return resource == "fd" || resource == "sock" || resource == "" }

// match finds the resource that is opened as the handler is, or else the one that has its commands.
func (g *Gap) match(h *iface.Handler) string {
	votes := map[string]int{}
	commands := 0
	for _, c := range h.Calls {
		if c.Command != nil {
			commands++
			for _, other := range g.byCommand[command{c.Syscall, c.Command.Name, 0}] {
				votes[other.Takes]++
			}
		}
	}
	var candidates []string
	for _, c := range g.Calls {
		if !isCore(c.Returns) && c.Syscall != "syz_genetlink_get_family_id" &&
			(opensAny(c, h.Paths) || creates(c, h.Triple)) {
			candidates = append(candidates, c.Returns)
		}
	}
	if len(h.Paths) == 0 && h.Triple == nil {
		candidates = slices.DeleteFunc(slices.Sorted(maps.Keys(votes)), func(resource string) bool {
			return isCore(resource) || 4*votes[resource] < commands || h.Base == "" && 2*votes[resource] <= commands
		})
	}
	if len(candidates) == 0 {
		return ""
	}
	return slices.MaxFunc(candidates, func(a, b string) int { return votes[a] - votes[b] })
}

func opensAny(c *Call, paths []iface.Path) bool {
	return slices.ContainsFunc(paths, func(p iface.Path) bool {
		return slices.ContainsFunc(c.Paths, func(path string) bool { return iface.SameNode(path, p.Pattern) })
	})
}

func creates(c *Call, triple *iface.Triple) bool {
	overlap := func(values []Value, consts ...iface.Const) bool {
		return slices.ContainsFunc(consts, func(c iface.Const) bool { return has(values, c) })
	}
	return triple != nil && len(c.Families) == 1 && overlap(c.Families, triple.Family) &&
		overlap(c.Levels, triple.Types...) &&
		(len(c.Commands) == 0 || triple.Ranged || overlap(c.Commands, triple.Protocols...) ||
			// Protocol 0 asks for the type's default one, whose name says which that is.
			has(c.Commands, iface.Const{}) && len(triple.Protocols) == 1 && triple.Protocols[0].Name != "" &&
				strings.HasSuffix(strings.ToLower(triple.Protocols[0].Name), c.Returns[strings.LastIndex(c.Returns, "_")+1:]))
}

func has(values []Value, c iface.Const) bool {
	return slices.ContainsFunc(values, func(v Value) bool { return v.Known && uint32(v.Value) == uint32(c.Value) })
}

// Opens says whether a hand-written call opens a path as the handler's resource.
func (g *Gap) Opens(h *iface.Handler, path iface.Path) bool {
	return slices.ContainsFunc(g.Calls, func(c *Call) bool {
		return opensAny(c, []iface.Path{path}) && g.Related(g.Resources[h.Resource], c.Returns)
	})
}

// Related says whether one of two resources of drivers is the other, or is derived from it.
func (g *Gap) Related(a, b string) bool {
	return !isCore(a) && !isCore(b) &&
		(slices.Contains(g.Scope.Ancestry(a), b) || slices.Contains(g.Scope.Ancestry(b), a))
}

// ResourceOf returns the hand-written one that is opened as a handler is, or as the one that it is a part of.
func (g *Gap) ResourceOf(h *iface.Handler) string {
	return cmp.Or(g.Narrower[h.Key()], g.Nearest(h.Resource))
}

// Nearest returns the hand-written resource for a resource of the model, or for its nearest base.
func (g *Gap) Nearest(resource string) string {
	for ; g.bases[resource] != "" && g.Resources[resource] == ""; resource = g.bases[resource] {
	}
	if match := g.Resources[resource]; match != "" {
		return match
	}
	return resource
}

// Covers says whether a hand-written description has a call.
func (g *Gap) Covers(h *iface.Handler, c *iface.Call) bool {
	if c.Request != nil {
		return g.Netlink().Covers(g.groups[h.Key()], h, c)
	}
	resource := g.ResourceOf(h)
	if c.Command == nil {
		// Plain bytes add nothing to the generic calls, which take any descriptor.
		plain := len(c.Messages) == 0 && (c.Arg == nil || c.Arg.Elem.IsRaw()) && !c.HasTypedPayload()
		return g.Resources[h.Resource] != "" && (plain || slices.ContainsFunc(g.Calls, func(other *Call) bool {
			return other.Syscall == c.Syscall && g.Related(resource, other.Takes)
		}))
	}
	atLevel := func(other *Call) bool { return c.Level == nil || c.Level.Name == "" || has(other.Levels, *c.Level) }
	byName := func(other *Call) bool {
		// A command that two handlers have, each with its own resource, takes a call for each.
		isOthers := c.Syscall == "ioctl" && g.Resources[h.Resource] != "" && g.takers[[2]string{other.Takes, c.Command.Name}]
		return atLevel(other) && (c.Variant == c.Command.Name && !isOthers || isCore(other.Takes) ||
			g.Related(resource, other.Takes))
	}
	byValue := func(other *Call) bool {
		return atLevel(other) && (other.Takes == resource && !isCore(resource) || g.Related(resource, other.Takes) &&
			(c.Command.Expr != "" || c.Level != nil))
	}
	if c.Arg != nil && c.Arg.Elem != nil && c.Arg.Elem.Kind == iface.Fixed && c.Variant != c.Command.Name {
		// It gives a known command a value of its own, as a line discipline does.
		return g.Scope.Consts[c.Arg.Elem.Values[0].Name].Defined
	}
	return slices.ContainsFunc(g.byCommand[command{c.Syscall, c.Command.Name, 0}], byName) ||
		slices.ContainsFunc(g.byCommand[command{c.Syscall, "", uint32(c.Command.Value)}], byValue) ||
		g.hasOtherForm(resource, c)
}

// hasOtherForm says whether a command that a macro makes is described with other arguments of that, such as another
// length, or another number of a range.
func (g *Gap) hasOtherForm(resource string, c *iface.Call) bool {
	macro, _, _ := strings.Cut(c.Command.Expr, "(")
	return c.Syscall == "ioctl" && c.Command.Expr != "" && slices.ContainsFunc(g.Calls, func(other *Call) bool {
		return other.Syscall == c.Syscall && slices.ContainsFunc(other.Commands, func(v Value) bool {
			return v.Known && uint16(v.Value) == uint16(c.Command.Value) ||
				macro != "" && !strings.HasPrefix(macro, "_IO") && strings.HasPrefix(g.defines[v.Name], macro+"(")
		}) && g.Related(resource, other.Takes)
	})
}

// Reusable says whether the tree has a struct of that name and layout that can stand anywhere.
func (t *Tree) Reusable(s *iface.Struct, varlen bool) (align int64, ok bool) {
	d := t.Scope.Types[s.CName]
	if d == nil || d.Params != nil || d.Kind != syzlang.Struct && d.Kind != syzlang.Union {
		return 0, false
	}
	layout := t.Scope.Resolve(syzlang.Name(s.CName), d.Pos, false)
	return layout.Align, layout.Varlen == varlen && syzlang.RoundUp(layout.Size, layout.Align) == s.Size &&
		t.standsAlone(layout, map[string]bool{})
}

// standsAlone says whether a type has all its constants, and measures nothing outside itself.
func (t *Tree) standsAlone(typ *syzlang.Type, inside map[string]bool) bool {
	if typ.Elem != nil {
		return t.standsAlone(typ.Elem, inside)
	}
	if len(typ.Members) == 0 || inside[typ.Name] {
		return true
	}
	inside[typ.Name] = true
	for e := range t.Scope.Types[typ.Name].Exprs() {
		if c, ok := t.Scope.Consts[e.Text]; ok && !c.Defined {
			return false
		}
	}
	return !slices.ContainsFunc(typ.Members, func(m *syzlang.Member) bool {
		path := m.Type.Path
		local := len(path) == 0 || inside[path[0]] || len(path) == 1 && path[0] == "parent" ||
			slices.ContainsFunc(typ.Members, func(other *syzlang.Member) bool { return other.Name == path[0] })
		return !local || !t.standsAlone(m.Type, inside)
	})
}
