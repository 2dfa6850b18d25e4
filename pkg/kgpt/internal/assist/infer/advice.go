// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Advise asks why a kernel has refused some calls of a description, and gives the sections about those the statements
// that are accepted. One that has no reply yet stays as it is.
func (r *Run) Advise(ctx context.Context, file string, sections []*iface.Section, transcripts string) error {
	for _, s := range sections {
		text, err := r.advise(ctx, file, s)
		if text != nil {
			err = store.Write(filepath.Join(transcripts, "refusal-"+iface.Identifier(s.About[0])+".txt"), text)
		}
		if err != nil {
			return err
		}
	}
	return r.Refresh()
}

func (r *Run) advise(ctx context.Context, file string, s *iface.Section) ([]byte, error) {
	i := slices.IndexFunc(r.Facts.Groups, func(g *iface.Group) bool { return emit.FileName(g) == file })
	if i < 0 {
		return nil, nil
	}
	d := &draft{Run: r, facts: r.Facts.Groups[i]}
	g := r.Hold(d.facts, slices.DeleteFunc(slices.Clone(r.Book.Sections(file)),
		func(other *iface.Section) bool { return other.Status == iface.Trying })).Group
	slots := hold.About(g, s)
	if !slices.ContainsFunc(slots, func(slot *hold.Slot) bool { return d.whyNotAsked(g, slot) == "" }) {
		s.Status, s.Result, s.Refusal = iface.Dropped, "the facts settle its argument", nil
		return nil, nil
	}
	earlier := slices.DeleteFunc(slices.Clone(r.Book.Sections(file)), func(old *iface.Section) bool {
		return old.Status != iface.Dropped || old.By != iface.ByModel || !slices.Equal(old.About, s.About) ||
			len(old.Statements) == 0
	})
	q := d.refusalQuestion(g, slots, s.Refusal, earlier)
	d.settle(ctx, q)
	switch {
	case errors.As(q.err, new(llm.FatalError)) || ctx.Err() != nil:
		return nil, errors.Join(q.err, ctx.Err())
	case q.err != nil:
		s.Result = q.err.Error()
	case len(q.Statements) == 0:
		s.Status, s.Result, s.Refusal = iface.Dropped, "the model sees no fault in the types", nil
	default:
		s.Status, s.Model, s.Units, s.Statements, s.Refusal = iface.Trying, q.Model, q.Units, q.Statements, nil
	}
	return transcriptFile(s.About[0], q.log.text.String()), nil
}

func (d *draft) refusalQuestion(g *iface.Group, slots []*hold.Slot, refusal *iface.Refusal,
	earlier []*iface.Section) *question {
	const room, longFunction = 16_000, 90
	q := d.newQuestion(iface.Types, g, slots)
	q.topic = topic{system: d.render("refusal.system", refusal.Branch != nil), units: hold.UnitsOf(slots), room: room,
		wanted: true,
		opening: func(listing *excerpt.Listing, room int) string {
			var last []iface.Touch
			var functions []excerpt.Span
			for _, line := range slices.Backward(refusal.Lines) {
				last = append(last, iface.Touch{File: line.File, Line: line.Line})
				functions = append(functions, listing.Function(line.File, line.Line, longFunction)...)
			}
			return d.render("refusal", map[string]any{"Calls": q.calls, "Types": markOpen(g, q.sketch.Decls),
				"Resources": ownResources(g), "Advice": refusal, "Errno": iface.ErrnoText(refusal.Errno), "Earlier": earlier,
				"Code": listing.Print(slices.Concat(listing.Around(last), functions, d.code(listing, g, slots)), room)})
		}}
	return q
}
