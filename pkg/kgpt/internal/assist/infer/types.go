// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// typeQuestions asks what the arguments of a group's calls mean.
func (d *draft) typeQuestions(g *iface.Group) []*question {
	const base, perWeight, most = 12_000, 700, 75_000
	var questions []*question
	for _, pack := range d.packs(g) {
		q := d.newQuestion(iface.Types, g, pack.slots)
		q.title = fmt.Sprintf("types of %v (%v)", pack.slots[0].Name, phrase.Plural(len(pack.slots), "call"))
		q.Layout = layoutOf(g, pack.slots)
		q.topic = topic{system: d.render("types.system", nil), units: hold.UnitsOf(pack.slots),
			room: min(base+perWeight*pack.weight, most), wanted: anySelected(q.handlers),
			opening: func(l *excerpt.Listing, room int) string {
				return d.render("types", map[string]any{"Calls": q.calls, "Types": markOpen(g, q.sketch.Decls),
					"Resources": ownResources(g), "Code": l.Print(d.code(l, g, pack.slots), room)})
			}}
		questions = append(questions, q)
	}
	return d.unanswered(questions)
}

func anySelected(handlers []*iface.Handler) bool {
	return slices.ContainsFunc(handlers, func(h *iface.Handler) bool { return h.Selected })
}

// newQuestion starts one about some slots.
func (d *draft) newQuestion(stage iface.Stage, g *iface.Group, slots []*hold.Slot) *question {
	q := &question{Section: d.newSection(stage, slots), base: g, slots: slots, handlers: handlersOf(slots),
		sketch: hold.Sketch(g, slots)}
	for i, slot := range slots {
		text := "none"
		if t := q.sketch.Types[i]; t != nil {
			text = t.String()
		} else if slot.Untyped() {
			text = "?"
		}
		if slot.IsArg && slot.Call.Returns != nil {
			text += ", and returns " + slot.Call.Returns.Name
		}
		q.calls = append(q.calls, slot.Name+": "+text)
	}
	return q
}

var tabs = regexp.MustCompile(`\t+`)

func printDecls(decls []*syzlang.Decl) string {
	var text strings.Builder
	for _, d := range decls {
		text.WriteString(tabs.ReplaceAllString(d.String(), "\t") + "\n")
	}
	return text.String()
}

// markOpen prints declarations with a mark on each field that can be set.
func markOpen(g *iface.Group, decls []*syzlang.Decl) string {
	var text strings.Builder
	for _, d := range decls {
		for line := range strings.Lines(printDecls([]*syzlang.Decl{d})) {
			if s := g.Struct(d.Name); s != nil && line[0] == '\t' {
				if f := s.Field(strings.Fields(line)[0]); f != nil && hold.CanSet(f.Type) {
					line = strings.TrimSuffix(line, "\n") + "\t?\n"
				}
			}
			text.WriteString(line)
		}
	}
	return text.String()
}

func ownResources(g *iface.Group) []string {
	core := syzlang.NewScope("", []*syzlang.Source{syzlang.Core()})
	return slices.DeleteFunc(slices.Sorted(maps.Keys(hold.Resources(g))), func(name string) bool {
		return core.Types[name] != nil
	})
}

// isLibrary tells the inline helpers, which only move or compare what they are given.
func isLibrary(t iface.Touch) bool {
	return strings.HasPrefix(t.File, "include/linux/") || strings.HasPrefix(t.File, "include/asm-generic/") ||
		strings.HasPrefix(t.File, "arch/") && strings.Contains(t.File, "/include/") || strings.HasPrefix(t.File, "/")
}

// code lists what is worth showing of some slots, the most telling first.
func (d *draft) code(l *excerpt.Listing, g *iface.Group, slots []*hold.Slot) []excerpt.Span {
	const shortCase, shortFunction, longFunction = 25, 45, 130
	var records, beside, labels, cases, functions []excerpt.Span
	open := map[string]bool{}
	structs := d.inputs(g, slots...)
	for _, s := range structs {
		for _, f := range openFields(s) {
			own, around := l.Declaration(s.Evidence.File, s.Evidence.Line)
			open[f.Name], records, beside = true, append(records, own...), append(beside, around...)
		}
	}
	var traced, untraced []*hold.Slot
	for _, slot := range slots {
		if len(slot.Code) == 0 {
			untraced = append(untraced, slot)
			continue
		}
		at := slot.Evidence
		traced, labels = append(traced, slot), append(labels, l.Branch(at.File, at.Line, 2)...)
		cases = append(cases, l.Branch(at.File, at.Line, shortCase)...)
	}
	first, rest := rank(traced, open)
	for _, t := range first {
		functions = append(functions, l.Function(t.File, t.Line, shortFunction)...)
	}
	// Data that is reached by adding to a pointer is not followed, so the lines around a use tell more.
	for _, t := range slices.Concat(first, rest) {
		if f := l.Function(t.File, t.Line, longFunction); len(f) != 0 && !l.Dispatches(f[0]) {
			functions = append(functions, f...)
		}
	}
	elsewhere := unseenUses(l, structs, slices.Concat(first, rest))
	types, _ := l.Named(l.Around(slices.Concat(first, rest)))
	return slices.Concat(labels, records, byText(l, untraced), l.Around(first), cases, beside, l.Around(elsewhere),
		l.Around(rest), types, functions)
}

// rank sorts the lines that touch the slots' data: first a few for each open field and for each slot's
// own value, and then the others. The slots take turns, so that a long one does not crowd the rest out.
func rank(slots []*hold.Slot, open map[string]bool) (first, rest []iface.Touch) {
	const perField, perSlot = 5, 14
	seen, counts := map[iface.Touch]bool{}, map[any]int{}
	for i, more := 0, true; more; i++ {
		more = false
		for _, slot := range slots {
			if i >= len(slot.Code) {
				continue
			}
			t := slot.Code[i]
			more = true
			if seen[t] || isLibrary(t) {
				continue
			}
			seen[t] = true
			switch {
			case open[t.Field] && counts[[2]string{slot.Name, t.Field}] < perField:
				counts[[2]string{slot.Name, t.Field}]++
				first = append(first, t)
			case t.Field == "" && counts[slot] < perSlot:
				counts[slot]++
				first = append(first, t)
			default:
				rest = append(rest, t)
			}
		}
	}
	return first, rest
}

// unseenUses finds uses of the open fields that no followed line has: the data may be kept, and used later.
func unseenUses(l *excerpt.Listing, structs []*iface.Struct, touched []iface.Touch) []iface.Touch {
	const perField = 2
	var found []iface.Touch
	for _, s := range structs {
		for _, f := range openFields(s) {
			if !slices.ContainsFunc(touched, func(t iface.Touch) bool { return t.Field == f.Name }) {
				uses := l.Uses(l.Units, s.CName, f.Name)
				found = append(found, uses[:min(len(uses), perField)]...)
			}
		}
	}
	return found
}

// byText finds the code of slots that clang has not followed: the lines that the model cited, and what they name.
func byText(l *excerpt.Listing, slots []*hold.Slot) []excerpt.Span {
	const longCase, longFunction, nesting = 60, 120, 3
	var own []excerpt.Span
	for _, slot := range slots {
		own = append(own, l.Branch(slot.Evidence.File, slot.Evidence.Line, longCase)...)
		if c := slot.Call.Command; c != nil && slot.Call.Syscall == "ioctl" {
			own = append(own, l.Lookup(c.Name)...)
		}
	}
	_, functions := l.Named(l.Bodies(own))
	for i := range functions {
		functions[i].Last = min(functions[i].Last, functions[i].First+longFunction)
	}
	// Short functions first: more of them fit.
	slices.SortStableFunc(functions, func(a, b excerpt.Span) int { return a.Last - a.First - b.Last + b.First })
	var records, beside []excerpt.Span
	for named, i := slices.Concat(own, functions), 0; i < nesting; i++ {
		named, _ = l.Named(named)
		records = append(records, named...)
	}
	for _, s := range records {
		_, around := l.Declaration(s.File, s.First)
		beside = append(beside, around...)
	}
	return slices.Concat(own, records, functions, beside)
}
