// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/infer"
	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/lesson"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// schooling is what a generation has from runs in a kernel.
type schooling struct {
	book *lesson.Book
	// adviser, if set, answers the lessons in questions.
	adviser   *llm.Client
	questions []*lesson.Lesson
	// spared are the files that another run of generate has written since, which must stay as they are.
	spared map[string]bool
}

// learn puts the lessons into the data model, and returns notes on those that no longer fit.
func (g *generation) learn(ctx context.Context, s schooling) (notes []string, err error) {
	if len(s.book.Lessons) == 0 {
		return nil, nil
	}
	inference := infer.New(g.model, g.inferenceOptions(s.adviser))
	for _, group := range g.model.Groups {
		name := emit.FileName(group)
		for _, l := range s.book.Where(name, lesson.Kept) {
			if err := g.apply(inference, group, l); err != nil {
				notes = append(notes, fmt.Sprintf("what was learned of %v is left out (%v): %v", l.Call, l, err))
			}
		}
		for _, l := range s.book.Where(name, lesson.Asked) {
			if slices.Contains(s.questions, l) {
				if err := g.advise(ctx, inference, group, s.book, l); err != nil {
					return nil, err
				}
			}
		}
		for _, l := range s.book.Where(name, lesson.Trying) {
			if err := g.apply(inference, group, l); err != nil {
				l.Status, l.Result = lesson.Dropped, err.Error()
			}
		}
	}
	if g.upstream != nil {
		g.gap = g.upstream.Compare(g.model)
	}
	return notes, g.code.Err()
}

func (g *generation) apply(inference *infer.Run, group *iface.Group, l *lesson.Lesson) error {
	if l.Fix != nil {
		return l.ApplyFix(group)
	}
	if g.model.Assistant == "" {
		g.model.Assistant = l.Advice.Model
	}
	return inference.Replay(group, l)
}

// advise gets a lesson its statements. One that has no reply yet stays as it is.
func (g *generation) advise(ctx context.Context, inference *infer.Run, group *iface.Group, book *lesson.Book,
	l *lesson.Lesson) error {
	earlier := slices.DeleteFunc(book.Where(l.File, lesson.Dropped), func(old *lesson.Lesson) bool {
		return old.Call != l.Call || old.Advice == nil || len(old.Advice.Statements) == 0
	})
	transcript, err := inference.Advise(ctx, group, l, earlier)
	_, isFatal := errors.AsType[llm.FatalError](err)
	switch {
	case isFatal || ctx.Err() != nil:
		return errors.Join(err, ctx.Err())
	case errors.Is(err, infer.ErrSettled):
		l.Status, l.Result = lesson.Dropped, err.Error()
		return nil
	case err != nil:
		l.Result = err.Error()
	case len(l.Advice.Statements) == 0:
		l.Status, l.Result = lesson.Dropped, "the model sees no fault in the types"
	default:
		l.Status = lesson.Trying
	}
	name := "refusal-" + iface.Identifier(l.Call) + ".txt"
	return store.Write(filepath.Join(g.cfg.workdir(), "transcripts", name), transcript)
}
