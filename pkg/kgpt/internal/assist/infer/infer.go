// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package infer asks a language model what the rules leave open, in the three stages of KernelGPT:
// identifiers, types and dependencies. Its replies are only data, which package edit holds against the facts.
package infer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"golang.org/x/sync/errgroup"
)

// Options steer a run.
type Options struct {
	Client *llm.Client
	Code   *source.Code
	// Paper withholds clang's conclusions, so that the model does all three stages from the source.
	Paper bool
	Jobs  int // How many groups are under way at a time.
	// Covered and Reused tell the calls and structs that will not be printed.
	Covered func(h *iface.Handler, c *iface.Call) bool
	Reused  func(g *iface.Group, s *iface.Struct) bool
	// Check compiles a file with syzkaller's core types.
	Check func(file *emit.File) []*syzlang.Error
	// Extract finds the facts again, for handlers that now have a path.
	Extract  func(paths map[string][]iface.Path) (*iface.Kernel, error)
	Progress func(what string, done, total int)
}

// Run is the work of a language model on one data model.
type Run struct {
	Options
	*speaker
	model  *iface.Kernel
	drafts []*draft

	mu   sync.Mutex
	fail context.CancelCauseFunc
}

// New plans a run, and asks nothing yet.
func New(model *iface.Kernel, opts Options) *Run {
	r := &Run{Options: opts, speaker: newSpeaker(opts.Client, excerpt.NewReader(opts.Code))}
	r.use(model)
	return r
}

func (r *Run) use(model *iface.Kernel) {
	r.model, r.drafts = model, nil
	for _, g := range model.Groups {
		r.drafts = append(r.drafts, r.newDraft(g))
	}
}

func (r *Run) draftOf(g *iface.Group) *draft {
	return r.drafts[slices.IndexFunc(r.drafts, func(d *draft) bool { return d.target == g })]
}

func (r *Run) each(what string, fn func(d *draft)) {
	var group errgroup.Group
	group.SetLimit(r.Jobs)
	done := 0
	for _, d := range r.drafts {
		group.Go(func() error {
			fn(d)
			r.mu.Lock()
			defer r.mu.Unlock()
			done++
			r.Progress(what+", files done", done, len(r.drafts))
			return nil
		})
	}
	_ = group.Wait()
}

// Estimate returns how many first questions have no reply yet, and what they may use with all that follows them.
func (r *Run) Estimate() (questions int, usage llm.Usage) {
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
	// Further rounds, repairs and later stages multiply that. The factors are those of the benchmark.
	factor := 1.5
	if r.Paper {
		factor = 2
	}
	return questions, llm.Usage{Input: int(factor * float64(usage.Input)), Output: int(factor * float64(usage.Output))}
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

// Ask goes through the stages, and returns the data model with what was accepted. A question that fails
// costs nothing but itself. It is an error only if no question could succeed.
func (r *Run) Ask(ctx context.Context) (*iface.Kernel, error) {
	ctx, r.fail = context.WithCancelCause(ctx)
	defer r.fail(nil)
	r.each("asking for identifiers", func(d *draft) { d.ask(ctx, d.start, d.identifierQuestions()) })
	if err := r.extractAgain(ctx); err != nil {
		return nil, err
	}
	r.each("asking for types and dependencies", func(d *draft) {
		if ctx.Err() == nil {
			d.describe(ctx)
		}
	})
	if err := context.Cause(ctx); err != nil {
		return nil, err
	}
	for _, d := range r.drafts {
		d.commit()
	}
	return r.model, r.Code.Err()
}

func (r *Run) finished(q *question) {
	if fatal, ok := errors.AsType[llm.FatalError](q.err); ok {
		r.fail(fatal)
	}
}

// extractAgain has clang describe the handlers that it gave up for want of a path, now that they have one.
func (r *Run) extractAgain(ctx context.Context) error {
	if ctx.Err() != nil || r.Paper {
		return context.Cause(ctx)
	}
	paths, questions := map[string][]iface.Path{}, map[string]*question{}
	for _, d := range r.drafts {
		for _, q := range d.questions {
			key := q.handlers[0].Key()
			if found := handlerIn(d.build(), q.handlers[0]).Paths; q.handlers[0].LacksPath && found != nil {
				paths[key] = found
			}
			questions[key] = q
		}
	}
	if len(paths) == 0 {
		return nil
	}
	model, err := r.Extract(paths)
	if err != nil {
		return err
	}
	r.use(model)
	for _, d := range r.drafts {
		for _, h := range d.start.Handlers {
			if q := questions[h.Key()]; q != nil {
				q.statements = slices.DeleteFunc(q.statements, func(s *hold.Statement) bool { return s.Kind == hold.Path })
				q.handlers, d.questions = []*iface.Handler{h}, append(d.questions, q)
			}
		}
	}
	return nil
}

// Retract takes back the statement that is to blame for an error in a printed file, or failing one, all
// of the file's. It says whether there was any.
func (r *Run) Retract(file *emit.File, err *syzlang.Error) (found bool) {
	d := r.draftOf(file.Group)
	blamed := file.Blame(err)
	for _, all := range []bool{false, true} {
		for _, q := range d.questions {
			for _, s := range q.standing() {
				if all || s.Evidence.Statement == blamed {
					found = true
					q.drop(hold.Rejection{Statement: s, Reason: fmt.Sprint("it does not compile with the other files: ", err.Message)})
				}
			}
		}
		if found {
			d.commit()
			return true
		}
	}
	return false
}
