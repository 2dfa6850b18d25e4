// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package hold holds statements against the facts, whoever has made them, and applies those that stand. Facts outrank
// them: a statement can only say more about what they leave open, with names that exist, in the layout that clang
// found.
package hold

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Holder has the facts of a kernel. It is safe for concurrent use.
type Holder struct {
	Code   *source.Code
	Reader *excerpt.Reader
	Facts  *iface.Kernel
	// Retracted has the statements that do not compile with the other descriptions, and why.
	Retracted map[*iface.Statement]string
}

// Held is a group with the statements that stand.
type Held struct {
	// Draft may have calls that nothing is known of. Group has taken from the facts what it lacked.
	Draft, Group *iface.Group
	// Aside are the statements that do not hold, and Stale the sections whose code has changed since they were made.
	Aside []Rejection
	Stale map[*iface.Section]bool
	// Unsaid has what each handler has got from the facts since nothing was said of it, by the handler's key.
	Unsaid map[string][]Unsaid
}

// Hold applies the sections of a description to the facts of its group. Every statement goes through here, in every
// run.
func (h *Holder) Hold(g *iface.Group, sections []*iface.Section) *Held {
	held := &Held{Draft: g, Group: g, Stale: map[*iface.Section]bool{}, Unsaid: map[string][]Unsaid{}}
	sections = slices.DeleteFunc(slices.Clone(sections), func(s *iface.Section) bool { return !s.Applies() })
	slices.SortStableFunc(sections, func(a, b *iface.Section) int { return a.Rank() - b.Rank() })
	if len(sections) == 0 && len(StatedPaths(g, g)) == 0 {
		return held
	}
	held.Draft = withoutCasts(start(g, sections), sections)
	for _, s := range sections {
		if s.Status != "" && held.Group == g { // What is tried in a kernel changes the whole description.
			held.complete(g)
			held.Draft = held.Group
		}
		listing, rejected := h.locate(g, held, s)
		result := h.Try(g, held.Draft, s, listing, rejected)
		aside := slices.DeleteFunc(result.Rejected, func(r Rejection) bool { return r.Refused != "" })
		held.Draft, held.Aside = result.Group, append(held.Aside, aside...)
		held.Stale[s] = held.Stale[s] || len(aside) != 0
	}
	held.complete(g)
	return held
}

// locate finds today's line for each statement of a section, and rejects those that cannot be tried.
func (h *Holder) locate(g *iface.Group, held *Held, s *iface.Section) (*excerpt.Listing, []Rejection) {
	var rejected []Rejection
	listing := h.Reader.NewListing(slices.Concat(s.Units, UnitsOf(About(held.Draft, s))))
	owner := Owner(g, s)
	home := cmp.Or(owner, g.Handlers[0])
	listing.Absorb(h.Reader.NewListing([]string{home.Unit}))
	for _, said := range s.Statements {
		at, isSame := h.Reader.Find(said.Code, listing.Units)
		said.Evidence = iface.Evidence{File: at.File, Line: at.First}
		if said.Code == "" && (said.Kind != iface.SaysDeclare || s.By != iface.ByModel) {
			said.Evidence.File, said.Evidence.Line = home.Evidence.File, home.Evidence.Line
		}
		reason := cmp.Or(said.Refused, h.Retracted[said])
		switch said.Kind {
		case iface.SaysPath, iface.SaysSocket, iface.SaysCall:
			if owner == nil {
				reason = `its section's "handler" must be one of ` + strings.Join(handlerNames(g), ", ")
			}
		}
		if said.Code != "" && at.File == "" {
			reason = cmp.Or(reason, "the code that it rests on is gone")
		} else if !isSame && said.Kind == iface.SaysNeeds {
			reason = cmp.Or(reason, "the line that needed this value has changed")
		}
		if reason != "" {
			rejected = append(rejected, Rejection{Statement: said, Reason: reason})
		}
		held.Stale[s] = held.Stale[s] || !isSame
		listing.Print([]excerpt.Span{at}, math.MaxInt)
	}
	listing.ShowsAll = true // What the code names was checked when it was shown.
	return listing, rejected
}

func handlerNames(g *iface.Group) (names []string) {
	for _, h := range g.Handlers {
		names = append(names, h.Name)
	}
	return names
}

// Try applies one section to a draft of a group. The listing is the code that its author was shown.
func (h *Holder) Try(g, draft *iface.Group, s *iface.Section, l *excerpt.Listing, rejected []Rejection) *Result {
	against := &facts{Family: l.Family, Mentions: l.Mentions, Check: h.check,
		Constants: func(exprs []string) map[string]iface.Const { return h.Code.Constants(l.Units, exprs) },
		Record:    func(name string) *ctree.Type { return h.Code.Record(l.Units, name) },
		Suggest:   func(name string) string { return phrase.Hint(name, l.Words()) }}
	against.IsModels = s.By == iface.ByModel
	if owner := Owner(g, s); owner != nil && (s.By != iface.ByModel || s.Stage == iface.Identifiers) {
		against.Handler = owner.Key()
	}
	if s.Stage != iface.Identifiers {
		against.Sketch = Sketch(draft, About(draft, s))
	}
	if s.Paper && s.Stage != iface.Dependencies {
		against.Hidden = g
	}
	for _, said := range s.Statements {
		e := &said.Evidence
		e.By, e.Model, e.Statement, e.Note = s.By, s.Model, said, phrase.Brief(cmp.Or(said.Why, "no reason is given"))
		if s.By == iface.ByModel && s.Status != "" {
			e.Note += "; tried in a kernel"
		}
	}
	return apply(draft, s.Statements, rejected, against)
}

// check compiles a group alone, and finds the statement behind each error.
func (h *Holder) check(g *iface.Group) map[*iface.Statement]string {
	g = g.Clone()
	for _, h := range g.Handlers {
		h.Calls = slices.DeleteFunc(h.Calls, func(c *iface.Call) bool { return c.Untyped })
		if len(h.Calls) != 0 {
			h.Outcome = iface.Described
		}
	}
	file := emit.Draft(h.Facts, g)
	if file == nil {
		return nil
	}
	blamed := map[*iface.Statement]string{}
	_, errs := emit.Check(validate.Validator{Arch: h.Facts.Arch}, []*syzlang.Source{syzlang.Core()}, file)
	for _, err := range errs {
		statement := file.Blame(err)
		blamed[statement] = cmp.Or(blamed[statement], err.Message)
	}
	if len(blamed) > 1 {
		delete(blamed, nil) // It may follow from the others.
	}
	return blamed
}

// Owner returns the handler that a section's paths and calls are for, or nil.
func Owner(g *iface.Group, s *iface.Section) *iface.Handler {
	for _, is := range []func(h *iface.Handler) bool{
		func(h *iface.Handler) bool { return h.Name == s.Handler || s.Handler == "" && len(g.Handlers) == 1 },
		func(h *iface.Handler) bool { return h.Symbol == s.Handler },
		// A path may have given it another name.
		func(h *iface.Handler) bool {
			return slices.ContainsFunc(s.Statements, func(said *iface.Statement) bool {
				return slices.Contains(h.Paths, iface.Path{Pattern: said.Value, Stated: true})
			})
		},
	} {
		if i := slices.IndexFunc(g.Handlers, is); i >= 0 {
			return g.Handlers[i]
		}
	}
	return nil
}

// Concerns says whether a section names a handler, a call or a struct of a group.
func Concerns(g *iface.Group, s *iface.Section) bool {
	return s.Handler != "" && Owner(g, s) != nil || slices.ContainsFunc(s.Statements, func(said *iface.Statement) bool {
		record, _, _ := strings.Cut(said.Name, ".")
		return g.Struct(record) != nil || slotNamed(Slots(g), said.Name) != nil
	})
}

// Anchor returns what a section calls a handler: its symbol, unless another has that too.
func Anchor(g *iface.Group, h *iface.Handler) string {
	isTwin := func(other *iface.Handler) bool {
		return other.Key() != h.Key() && (other.Symbol == h.Symbol || other.Name == h.Symbol)
	}
	if slices.ContainsFunc(g.Handlers, isTwin) {
		return h.Name
	}
	return h.Symbol
}

// About lists the slots that a section is about, in its order. If it names none, they are all.
func About(g *iface.Group, s *iface.Section) []*Slot {
	all := Slots(g)
	if s.Stage == iface.Identifiers {
		return nil
	} else if len(s.About) == 0 || s.By == iface.ByRun {
		return all
	}
	var slots []*Slot
	for _, name := range s.About {
		first := slotNamed(all, name)
		for _, slot := range all {
			// A change that is tried for a call may be one to its payload, or to a control message.
			if slot == first || s.Status != "" && first != nil && slot.Call == first.Call {
				slots = append(slots, slot)
			}
		}
	}
	return slots
}

// Sketch prints the types of some slots.
func Sketch(g *iface.Group, slots []*Slot) *emit.Sketch {
	var types []*iface.Type
	for _, slot := range slots {
		types = append(types, *slot.Type)
	}
	return emit.NewSketch(g, types, func(i int) bool { return slots[i].IsArg })
}

// UnitsOf lists the compiled files that handle some slots.
func UnitsOf(slots []*Slot) []string {
	var units []string
	for _, slot := range slots {
		units = append(units, slot.Handler.Unit, slot.Evidence.File)
		for _, t := range slot.Code {
			units = append(units, t.Unit)
		}
	}
	return slices.Compact(units)
}
