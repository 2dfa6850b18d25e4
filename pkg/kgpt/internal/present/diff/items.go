// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package diff

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// item is a handler, a command, an option or a field of one revision. One with no kind stands for a struct.
type item struct {
	kind, name, handler, detail string
	// parents are the keys of a field's struct, and of the commands that take it.
	parents  []string
	isUnread bool
	at       iface.Evidence
	selected bool
	// traits are what may change about it, as pairs of a name and a value. values are the named ones that it takes.
	traits    [][2]string
	values    []string
	described func() string
}

func (it *item) differs(was *item) string {
	var parts []string
	for i, trait := range it.traits {
		if old := was.traits[i][1]; old != trait[1] {
			parts = append(parts, fmt.Sprintf("its %v was %v, and is %v", trait[0], old, trait[1]))
		}
	}
	for i, pair := range [][2][]string{{it.values, was.values}, {was.values, it.values}} {
		if only := slices.DeleteFunc(slices.Clone(pair[0]),
			func(name string) bool { return slices.Contains(pair[1], name) }); len(only) != 0 {
			parts = append(parts, []string{"it now takes ", "it no longer takes "}[i]+strings.Join(only, ", "))
		}
	}
	return strings.Join(parts, "; ")
}

// lister collects the items of a revision, by keys that outlast a change.
type lister struct {
	*Checkout
	gap   *existing.Gap
	items map[string]*item
}

func items(side *Side, checkout *Checkout) map[string]*item {
	l := &lister{checkout, checkout.Tree.Compare(side.Facts), map[string]*item{}}
	for _, file := range side.Unanalysed {
		l.items["file "+path.Base(file)] = &item{ // So a file that is only moved is no new one.
			kind: "handler", name: file, at: iface.Evidence{File: file}, selected: true,
			isUnread: true, detail: "it is not read: it is in Rust, or this -arch and -config leave it out",
			described: func() string {
				return l.describesFile(file)
			}}
	}
	for _, g := range side.Facts.Groups {
		for _, h := range g.Handlers {
			if h.Outcome != iface.Nothing {
				l.addHandler(g, h)
			}
		}
	}
	return l.items
}

func (l *lister) addHandler(g *iface.Group, h *iface.Handler) {
	it := &item{kind: "handler", name: h.Name, handler: h.Name, at: h.Evidence, selected: h.Selected,
		described: func() string { return l.describesHandler(l.gap, h) }}
	if h.Outcome == iface.Failed {
		it.detail = h.Reasons[0]
	}
	if l.items[h.Name] = it; h.Netlink != nil {
		it.described = func() string { return l.describesFamily(g, h) }
	}
	for _, c := range h.Calls {
		if c.Request != nil {
			l.addMessage(g, h, c)
			continue
		} else if c.Command != nil {
			l.addCommand(g, h, c)
		}
		for _, m := range c.Messages {
			l.items[h.Name+" cmsg "+m.Kind.Name] = &item{kind: "option", name: m.Kind.Name, handler: h.Name, at: m.Evidence,
				detail: "a control message", selected: h.Selected, described: func() string { return l.names(m.Kind.Name) }}
		}
		for _, s := range g.Reach(c.Types(), nil) {
			if s.C != nil {
				l.addFields(g, h, c, s)
			}
		}
	}
}

func (l *lister) addCommand(g *iface.Group, h *iface.Handler, c *iface.Call) {
	name := cmp.Or(c.Command.Expr, c.Command.Name, c.Variant)
	it := &item{kind: "command", name: name, handler: h.Name, at: c.Evidence, selected: h.Selected,
		traits:    [][2]string{{"number", fmt.Sprintf("0x%x", c.Command.Value)}, {"argument", argument(g, c.Arg)}},
		described: func() string { return l.describesCall(l.gap, h, c) }}
	for t := range c.Arg.Chain() {
		it.values = append(it.values, named(t)...)
	}
	if c.Syscall != "ioctl" {
		it.kind, it.detail = "option", c.Syscall
	}
	if key := commandKey(h, c); l.items[key] == nil {
		l.items[key] = it
	}
}

func commandKey(h *iface.Handler, c *iface.Call) string {
	return fmt.Sprint(h.Name, " ", c.Syscall, " ", cmp.Or(c.Command.Expr, c.Command.Name, c.Variant))
}

// argument names a type as C has it.
func argument(g *iface.Group, t *iface.Type) string {
	switch {
	case t == nil:
		return "unused"
	case t.Kind == iface.Pointer:
		return fmt.Sprintf("a pointer (%v) to %v", t.Dir, argument(g, t.Elem))
	case t.Kind == iface.Record && g.Struct(t.Name).C != nil:
		return g.Struct(t.Name).CName
	case t.Kind == iface.Record || t.Kind == iface.Array || t.Kind == iface.String:
		return "data"
	}
	return fmt.Sprintf("%v bytes", t.Size)
}

func named(t *iface.Type) (names []string) {
	for _, c := range t.Values {
		if c.Name != "" && (t.Kind == iface.Flags || t.Kind == iface.Fixed) {
			names = append(names, c.Name)
		}
	}
	return names
}

// addFields goes by what C declares, so that a field counts whatever the rules make of it.
func (l *lister) addFields(g *iface.Group, h *iface.Handler, c *iface.Call, s *iface.Struct) {
	parent := g.Name + " struct " + s.CName
	l.items[parent] = new(item)
	for _, m := range s.C.Members {
		if _, err := strconv.Atoi(m.Name); err == nil {
			continue
		}
		it := l.items[parent+"."+m.Name]
		if it == nil {
			it = &item{kind: "field", name: s.CName + "." + m.Name, handler: h.Name, parents: []string{parent}, at: s.Evidence,
				traits:    [][2]string{{"size", fmt.Sprint(m.Size)}, {"offset", fmt.Sprint(m.BitOffset / 8)}},
				described: func() string { return nobody }}
			l.items[parent+"."+m.Name] = it
		}
		if c.Command != nil {
			it.parents = append(it.parents, commandKey(h, c))
		}
		others := it.described
		it.selected, it.described = it.selected || h.Selected, func() string {
			if by := l.describesField(c, s, m); by != nobody {
				return by
			}
			return others()
		}
		if f := s.Field(m.Name); f != nil {
			it.values = slices.Compact(slices.Sorted(slices.Values(append(it.values, named(f.Type)...))))
		}
	}
}
