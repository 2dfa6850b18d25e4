// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package infer asks a language model what the rules leave open, in the three stages of KernelGPT:
// identifiers, types and dependencies. Its replies are only data: they become statements, which package hold checks.
package infer

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Options steer a run.
type Options struct {
	*hold.Kernel
	Client *llm.Client
	Out    string // The folder of the book.
	// Paper withholds clang's conclusions, so that the model does all three stages from the source.
	Paper bool
	Jobs  int // How many groups are under way at a time.
	// Covered and Reused tell the calls and structs that will not be printed.
	Covered func(h *iface.Handler, c *iface.Call) bool
	Reused  func(g *iface.Group, s *iface.Struct) bool
	Meter   *progress.Meter
}

// Run is the work of a language model on the facts of one kernel.
type Run struct {
	Options
	*speaker
	drafts map[string]*draft // By the names of their descriptions.

	mu   sync.Mutex
	fail context.CancelCauseFunc
}

// New plans a run, and asks nothing yet.
func New(opts Options) *Run {
	return &Run{Options: opts, speaker: newSpeaker(opts.Client, opts.Reader), drafts: map[string]*draft{}}
}

// each works on the draft of every group, with the facts and the statements as they are now.
func (r *Run) each(what string, fn func(d *draft)) {
	var drafts []*draft
	for i, g := range r.Facts.Groups {
		d := cmp.Or(r.drafts[emit.FileName(g)], &draft{Run: r})
		d.facts, d.stale, d.sections = g, r.Held[i].Stale, slices.Clone(r.Book.Sections(emit.FileName(g)))
		r.drafts[emit.FileName(g)], drafts = d, append(drafts, d)
	}
	done := 0
	parallel.Each(len(drafts), r.Jobs, func(i int) {
		fn(drafts[i])
		r.mu.Lock()
		defer r.mu.Unlock()
		done++
		r.Meter.Count(what+", files done", done, len(drafts))
	})
	r.Meter.Clear()
}

// Estimate says how many first questions have no reply yet, and what they may use with all that follows them.
func (r *Run) Estimate() string {
	var questions int
	var usage llm.Usage
	r.each("wording the questions", func(d *draft) {
		open, tokens := d.unpaid(d.identifierQuestions())
		// In the paper's mode the calls are not known yet, and those of the facts stand in for them.
		if !r.Paper || open != 0 {
			more, moreTokens := d.unpaid(d.typeQuestions(d.facts))
			open, tokens = open+more, tokens+moreTokens
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		questions, usage = questions+open, usage.Plus(llm.Expected(tokens))
	})
	if questions == 0 {
		return "no question is new"
	}
	// Further rounds, repairs and later stages multiply that. The factors are those of the benchmark.
	factor := 1.5
	if r.Paper {
		factor = 2
	}
	cost := r.Client.Describe(llm.Usage{Input: int(factor * float64(usage.Input)),
		Output: int(factor * float64(usage.Output))})
	if !strings.Contains(cost, "$") {
		cost += " (-price gives the cost)"
	}
	return fmt.Sprintf("%v for %v: with further rounds, about %v", phrase.Plural(questions, "new question"),
		r.Client.Model(), cost)
}

func (d *draft) unpaid(questions []*question) (count, tokens int) {
	for _, q := range questions {
		if !q.wanted {
			continue
		}
		if c := d.begin(&q.topic, d.client.Room()); !d.client.Has(c.messages) {
			count, tokens = count+1, tokens+llm.Tokens(c.messages)
		}
	}
	return count, tokens
}

// Ask goes through the stages, and puts what was accepted into the book. A question that fails costs nothing but
// itself. It is an error only if no question could succeed.
func (r *Run) Ask(ctx context.Context) error {
	ctx, r.fail = context.WithCancelCause(ctx)
	defer r.fail(nil)
	err := r.stage(ctx, "asking for identifiers", func(d *draft) { d.ask(ctx, d.identifierQuestions()) })
	if err != nil {
		return err
	}
	return r.stage(ctx, "asking for types and dependencies", func(d *draft) { d.describe(ctx) })
}

// stage ends with new facts, if the model has given paths.
func (r *Run) stage(ctx context.Context, what string, ask func(d *draft)) error {
	r.each(what, ask)
	for name, d := range r.drafts {
		r.Book.Set(r.Out, name, d.sections)
	}
	if err := context.Cause(ctx); err != nil {
		return err
	}
	return r.Refresh()
}
