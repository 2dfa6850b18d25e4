// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// dependencyQuestions asks which calls make what others take, if the answers about types have named
// places that hold ids or descriptors.
func (d *draft) dependencyQuestions(g *iface.Group) []*question {
	var handles []*iface.Statement
	var keys []string
	for _, s := range d.sections {
		for _, said := range s.Statements {
			if said.Kind == iface.SaysHandle && s.Stage == iface.Types && s.Status == "" && d.isAnswer(s) {
				handles = append(handles, said)
				for _, h := range handlersOf(hold.About(d.typed, s)) {
					keys = append(keys, h.Key())
				}
			}
		}
	}
	slots := slices.DeleteFunc(hold.Slots(g), func(slot *hold.Slot) bool {
		return !slices.Contains(keys, slot.Handler.Key()) || slot.Untyped() || d.Covered(slot.Handler, slot.Call)
	})
	if len(slots) == 0 {
		return nil
	}
	const room = 40_000
	q := d.newQuestion(iface.Dependencies, g, slots)
	q.title = "dependencies of " + g.Name
	q.topic = topic{system: d.render("dependencies.system", nil), units: hold.UnitsOf(slots), room: room,
		wanted:  anySelected(q.handlers),
		opening: func(l *excerpt.Listing, room int) string { return d.dependencyPrompt(q, g, handles, l, room) },
		lookup: func(l *excerpt.Listing, name string, room int) string {
			i := slices.IndexFunc(slots, func(slot *hold.Slot) bool { return slot.Name == name })
			if i < 0 {
				return ""
			}
			var names []string
			for _, s := range g.Reach([]*iface.Type{*slots[i].Type}, nil) {
				names = append(names, s.Name)
			}
			return q.structs(names) + l.Print(d.code(l, g, slots[i:i+1]), room/3)
		}}
	if slices.ContainsFunc(d.questions, func(asked *question) bool { return asked.err == nil }) {
		return []*question{q} // The earlier answer rests on others.
	}
	return d.unanswered([]*question{q})
}

// structs prints some of the structs in a question's sketch.
func (q *question) structs(names []string) string {
	return printDecls(slices.DeleteFunc(slices.Clone(q.sketch.Decls), func(d *syzlang.Decl) bool {
		return !slices.Contains(names, d.Name)
	}))
}

func (d *draft) dependencyPrompt(q *question, g *iface.Group, handles []*iface.Statement, l *excerpt.Listing,
	room int) string {
	const shortFunction = 60
	var places, handlers, names []string
	var lines []iface.Touch
	var functions []excerpt.Span
	for _, s := range handles {
		record, _, _ := strings.Cut(s.Name, ".")
		for _, other := range g.Structs {
			if other.Name == record || other.CName == record {
				names = append(names, other.Name)
			}
		}
		places = append(places, fmt.Sprintf("%v: %v (%v)", s.Name, phrase.Brief(s.Value), s.Why))
		lines = append(lines, iface.Touch{File: s.Evidence.File, Line: s.Evidence.Line})
		functions = append(functions, l.Function(s.Evidence.File, s.Evidence.Line, shortFunction)...)
	}
	for _, h := range g.Handlers {
		if text := h.Symbol + " takes " + h.Resource; h.Base != "" && !isMade(g, h) {
			handlers = append(handlers, text+", which no call is known to make")
		} else if len(h.Calls) != 0 {
			handlers = append(handlers, text)
		}
	}
	return d.render("dependencies", map[string]any{"Handlers": handlers, "Resources": ownResources(g), "Calls": q.calls,
		"Places": places, "Types": q.structs(names), "Code": l.Print(append(l.Around(lines), functions...), room)})
}

// isMade says whether a handler's descriptor is opened, or named in another call of its group.
func isMade(g *iface.Group, h *iface.Handler) bool {
	return len(h.Paths) != 0 || g.Kind == iface.Socket || h.Netlink != nil ||
		slices.ContainsFunc(g.Types(), func(t *iface.Type) bool {
			return t.Kind == iface.Resource && t.Name == h.Resource
		})
}
