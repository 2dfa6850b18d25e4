// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/lesson"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// ErrSettled is for a call of which a model may change nothing.
var ErrSettled = errors.New("the facts settle its argument")

// refusal starts a question about one call of a group as that is now.
func (r *Run) refusal(g *iface.Group, l *lesson.Lesson) (*draft, *question, []*hold.Slot) {
	d := &draft{Run: r, target: g, facts: g, start: g}
	slots := slices.DeleteFunc(hold.Slots(g), func(s *hold.Slot) bool { return s.Call.Name() != l.Call })
	q := &question{stage: types, title: "refusal of " + l.Call, handlers: handlersOf(slots)}
	q.sketch(g, slots)
	return d, q, slots
}

// Advise asks why a kernel has refused a call, and gives the lesson the statements that are accepted.
// earlier are the lessons that have not helped. It returns the transcript.
func (r *Run) Advise(ctx context.Context, g *iface.Group, l *lesson.Lesson, earlier []*lesson.Lesson) ([]byte, error) {
	const room = 16_000
	d, q, slots := r.refusal(g, l)
	if !slices.ContainsFunc(slots, func(s *hold.Slot) bool { return d.whyNotAsked(g, s) == "" }) {
		return nil, ErrSettled
	}
	q.topic = topic{system: d.render("refusal.system", nil), units: unitsOf(slots), room: room, wanted: true,
		opening: func(listing *excerpt.Listing, room int) string {
			const longFunction = 90
			var last []iface.Touch
			var functions []excerpt.Span
			for _, line := range slices.Backward(l.Advice.Lines) {
				last = append(last, iface.Touch{File: line.File, Line: line.Line})
				functions = append(functions, listing.Function(line.File, line.Line, longFunction)...)
			}
			return d.render("refusal", map[string]any{"Calls": q.calls, "Types": markOpen(g, q.context.Sketch.Decls),
				"Resources": ownResources(g), "Advice": l.Advice, "Errno": verdict.ErrnoText(l.Advice.Errno), "Earlier": earlier,
				"Code": listing.Print(slices.Concat(listing.Around(last), functions, d.code(listing, g, slots)), room)})
		}}
	if d.settle(ctx, q, g); q.err == nil {
		l.Advice.Units = q.listing.Units
		for _, s := range q.standing() {
			l.Advice.Statements = append(l.Advice.Statements, lesson.Statement{Kind: string(s.Kind), Name: s.Name,
				Value: s.Value, File: s.Evidence.File, Line: s.Evidence.Line, Why: s.Evidence.Note})
		}
	}
	return transcriptFile(l.Call, q.log.text.String()), q.err
}

// Replay changes a group by a lesson's statements, if they all still hold. It asks nothing.
func (r *Run) Replay(g *iface.Group, l *lesson.Lesson) error {
	d, q, slots := r.refusal(g, l)
	if len(slots) == 0 {
		return errors.New("its call is not in the description")
	}
	for _, s := range l.Advice.Statements {
		q.statements = append(q.statements, &hold.Statement{Kind: hold.Kind(s.Kind), Name: s.Name, Value: s.Value,
			Evidence: iface.Evidence{By: iface.ByModel, File: s.File, Line: s.Line, Note: s.Why + "; tried in a kernel"}})
	}
	q.listing = d.reader.NewListing(l.Advice.Units)
	d.bind(q)
	q.context.Mentions = func(string) bool { return true } // That was checked when the code was shown.
	result := d.try(q, g)
	if len(result.Rejected) != 0 {
		return fmt.Errorf("%v: %v", result.Rejected[0].Key(), result.Rejected[0].Reason)
	}
	for _, h := range result.Group.Handlers {
		*d.handler(h) = *h
	}
	g.Structs = result.Group.Structs
	return nil
}
