// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// draft is one group on its way through the stages.
type draft struct {
	*Run
	facts     *iface.Group
	sections  []*iface.Section // Those of its description, with the answers so far.
	stale     map[*iface.Section]bool
	questions []*question
	typed     *iface.Group // As it was when its types were asked about.
	replaced  int          // Statements of another model, or of another mode.
}

func (d *draft) isOurs(s *iface.Section) bool {
	return s.By == iface.ByModel && s.Model == d.Client.Model() && s.Paper == d.Paper
}

// isAnswer says whether a section settles its question: it is this model's, whole, and its code is as it was.
func (d *draft) isAnswer(s *iface.Section) bool {
	isNew := slices.ContainsFunc(d.questions, func(q *question) bool { return q.Section == s })
	return isNew || d.isOurs(s) && s.Status == "" && !s.Unfinished && !d.stale[s]
}

// before returns the group as a stage finds it: with what people say, and with the answers of the earlier stages.
func (d *draft) before(stage iface.Stage, more ...*iface.Section) *iface.Group {
	rank := (&iface.Section{Stage: stage}).Rank()
	sections := slices.DeleteFunc(slices.Clone(d.sections),
		func(s *iface.Section) bool { return s.Rank() >= rank || s.By == iface.ByModel && !d.isAnswer(s) })
	return d.Hold(d.facts, append(sections, more...)).Draft
}

func (d *draft) newSection(stage iface.Stage, slots []*hold.Slot) *iface.Section {
	s := &iface.Section{By: iface.ByModel, Model: d.Client.Model(), Stage: stage, Paper: d.Paper}
	for _, slot := range slots {
		s.About = append(s.About, slot.Name)
	}
	return s
}

// overlaps says whether a section answers a part of a question.
func (d *draft) overlaps(s *iface.Section, q *question) bool {
	switch {
	case s.By != iface.ByModel || s.Status != "" || s.Stage != q.Stage:
		return false
	case s.Stage == iface.Identifiers:
		return hold.Owner(d.facts, s) == d.facts.Handler(q.handlers[0])
	}
	return s.Stage == iface.Dependencies || slices.ContainsFunc(q.slots, q.isIn(s))
}

// isIn returns a test of whether a section is about one of the question's slots.
func (q *question) isIn(s *iface.Section) func(*hold.Slot) bool {
	about := hold.About(q.base, s)
	return func(slot *hold.Slot) bool {
		return slices.ContainsFunc(about, func(other *hold.Slot) bool { return other.Name == slot.Name })
	}
}

// unanswered leaves out the questions that stored sections answer. Where one is asked again, the rest of the sections
// that it replaces must be too.
func (d *draft) unanswered(questions []*question) []*question {
	answers := slices.DeleteFunc(slices.Clone(d.sections), func(s *iface.Section) bool { return !d.isAnswer(s) })
	isAnswered := func(q *question) bool {
		own := slices.DeleteFunc(slices.Clone(answers), func(s *iface.Section) bool {
			return !d.overlaps(s, q) || s.Layout != "" && s.Layout != layoutOf(q.base, hold.About(q.base, s))
		})
		left := slices.Clone(q.slots)
		for _, s := range own {
			left = slices.DeleteFunc(left, q.isIn(s))
		}
		return len(own) != 0 && len(left) == 0
	}
	for i, q := range questions {
		q.later = slices.Clone(questions[i+1:])
	}
	for count := -1; count != len(answers); {
		count = len(answers)
		for _, q := range questions {
			if q.wanted && !isAnswered(q) {
				answers = slices.DeleteFunc(answers, func(s *iface.Section) bool { return d.overlaps(s, q) })
			}
		}
	}
	return slices.DeleteFunc(questions, isAnswered)
}

// layoutOf changes when the kernel gives the structs of some slots other fields, whatever the rules make of those.
func layoutOf(g *iface.Group, slots []*hold.Slot) string {
	var fields []string
	for _, slot := range slots {
		for _, s := range g.Reach([]*iface.Type{*slot.Type}, nil) {
			for _, f := range s.Fields {
				fields = append(fields, fmt.Sprint(s.CName, ".", f.Name))
			}
		}
	}
	return store.Hash(slices.Compact(slices.Sorted(slices.Values(fields)))...)[:8]
}

// ask settles the questions of one stage side by side, and stores their answers.
func (d *draft) ask(ctx context.Context, questions []*question) {
	var wg sync.WaitGroup
	for _, q := range questions {
		wg.Go(func() {
			d.settle(ctx, q)
			if fatal, ok := errors.AsType[llm.FatalError](q.err); ok {
				d.fail(fatal)
			}
		})
	}
	wg.Wait()
	d.questions = append(d.questions, questions...)
	for _, q := range questions {
		d.store(q)
	}
	if len(questions) == 0 {
		return
	}
	// One question may have said otherwise than another.
	answers := slices.DeleteFunc(slices.Clone(d.sections),
		func(s *iface.Section) bool { return s.Status != "" || s.By == iface.ByModel && !d.isAnswer(s) })
	aside := d.Hold(d.facts, answers).Aside
	for _, q := range questions {
		q.drop(aside)
	}
}

// store puts an answer in the place of those that it overlaps. Half of one replaces nothing that is whole.
func (d *draft) store(q *question) {
	isWhole := func(s *iface.Section) bool { return d.overlaps(s, q) && !s.Unfinished }
	if q.err != nil && (len(q.Statements) == 0 || slices.ContainsFunc(d.sections, isWhole)) {
		return
	}
	d.remove(func(s *iface.Section) bool { return d.overlaps(s, q) })
	// The order of sections is that of the questions, in whichever run each was answered.
	at := slices.IndexFunc(d.sections, func(s *iface.Section) bool {
		return s.Rank() > q.Rank() || slices.ContainsFunc(q.later, func(next *question) bool { return d.overlaps(s, next) })
	})
	if at < 0 {
		at = len(d.sections)
	}
	d.sections = slices.Insert(d.sections, at, q.Section)
}

func (d *draft) remove(is func(s *iface.Section) bool) {
	for _, s := range d.sections {
		if is(s) && !d.isOurs(s) {
			d.replaced += len(s.Statements)
		}
	}
	d.sections = slices.DeleteFunc(d.sections, is)
}

// waits says whether the next stage must wait: its questions would change with the missing replies, and be
// paid for twice.
func (d *draft) waits() bool { return slices.ContainsFunc(d.questions, (*question).waits) }

// describe goes through the stages that follow the identifiers.
func (d *draft) describe(ctx context.Context) {
	d.typed = d.before(iface.Types)
	if d.waits() || ctx.Err() != nil {
		return
	}
	d.ask(ctx, d.typeQuestions(d.typed))
	if d.waits() {
		return
	}
	d.ask(ctx, d.dependencyQuestions(d.before(iface.Dependencies)))
	// What the other mode has said would not go with these answers.
	if len(d.questions) != 0 && !slices.ContainsFunc(d.questions, func(q *question) bool { return q.err != nil }) {
		d.remove(func(s *iface.Section) bool { return s.By == iface.ByModel && s.Status == "" && s.Paper != d.Paper })
	}
}
