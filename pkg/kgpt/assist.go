// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/infer"
	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

func (g *generation) inferenceOptions(client *llm.Client) infer.Options {
	isGap := func() bool { return g.gap != nil && !g.cfg.All }
	return infer.Options{Client: client, Code: g.code, Paper: g.cfg.Model.Paper,
		Jobs: 2 * max(g.cfg.Jobs, g.cfg.Model.Parallel, DefaultParallel), Progress: g.meter.Count,
		Covered: func(h *iface.Handler, c *iface.Call) bool { return isGap() && g.gap.Covers(h, c) },
		Reused: func(group *iface.Group, s *iface.Struct) bool {
			return isGap() && g.reusable(group, s)
		},
		Check: func(file *emit.File) []*syzlang.Error {
			_, errs := g.validate([]*syzlang.Source{syzlang.Core()}, []*emit.File{file})
			return errs
		},
		Extract: func(paths map[string][]iface.Path) (*iface.Kernel, error) {
			err := g.findFacts(paths)
			return g.model, err
		}}
}

// plan prepares the questions for a language model, and returns a line about their cost.
func (g *generation) plan() string {
	g.inference = infer.New(g.model, g.inferenceOptions(g.client))
	questions, usage := g.inference.Estimate()
	if g.meter.Clear(); questions == 0 {
		return "no question is new"
	}
	text := fmt.Sprintf("%v for %v: with further rounds, about %v", phrase.Plural(questions, "new question"),
		g.cfg.Model.Name, g.client.Describe(usage))
	if !strings.Contains(text, "$") {
		text += " (-price gives the cost)"
	}
	return text
}

// reusable may be called from several goroutines, which the checkout's scope cannot stand.
func (g *generation) reusable(group *iface.Group, s *iface.Struct) bool {
	g.scopeMu.Lock()
	defer g.scopeMu.Unlock()
	_, ok := g.gap.Reusable(s, group.IsVarlen(&iface.Type{Kind: iface.Record, Name: s.Name}))
	return ok
}

// ask lets the language model add to the facts.
func (g *generation) ask(ctx context.Context) error {
	model, err := g.inference.Ask(ctx)
	g.meter.Clear()
	saveErr := g.inference.SaveTranscripts(filepath.Join(g.cfg.workdir(), "transcripts"))
	if err != nil {
		return err
	}
	if g.model, model.Assistant = model, g.cfg.Model.Name; g.upstream != nil {
		g.gap = g.upstream.Compare(model)
	}
	return saveErr
}

// retract takes back a model's statement for each file that has errors, and says whether there were any such.
func (g *generation) retract(errs []*syzlang.Error) (found bool) {
	for _, file := range g.files {
		if i := slices.IndexFunc(errs, isIn(file)); i >= 0 && g.inference != nil && g.inference.Retract(file, errs[i]) {
			found = true
		}
	}
	if found {
		g.report.Refresh()
	}
	return found
}

// isWaiting tells the questions that were not sent. The summary only counts those.
func isWaiting(reason string) bool {
	return strings.Contains(reason, llm.ErrPending.Error()) || strings.Contains(reason, llm.ErrBudget.Error())
}

// summarizeModel prints what the language model did, and returns an error if questions are left.
func (g *generation) summarizeModel(out io.Writer) error {
	m := g.report.Model
	var unanswered, fallbacks []string
	for _, h := range g.report.Handlers {
		for _, text := range h.Model.Fallbacks {
			fallbacks = append(fallbacks, h.Name+": "+text)
		}
		for _, text := range h.Model.Unanswered {
			if !isWaiting(text) && !slices.Contains(unanswered, text) {
				unanswered = append(unanswered, text)
			}
		}
	}
	phrase.PrintSome(out, "unanswered", unanswered)
	phrase.PrintSome(out, "left to the facts", fallbacks)
	fmt.Fprintf(out, "%v: %v, %v answered; %v accepted, %v\n", m.Name, phrase.Plural(m.Questions, "question"),
		m.Questions-m.Pending-m.OverBudget-m.Failed, phrase.Plural(m.Accepted, "statement"),
		phrase.Plural(m.Repairs, "repair"))
	if g.client.Live() {
		fmt.Fprintf(out, "this run used %v\n", g.client.Describe(g.client.Spent()))
	}
	line, err := finishBatch(g.cfg, g.client)
	fmt.Fprint(out, line)
	switch {
	case err != nil:
		return err
	case m.OverBudget != 0 && g.client.Spent() == llm.Usage{}:
		return fmt.Errorf("%w: -budget is too small for the next request, which can take 30k tokens; raise it", ErrUnfinished)
	case m.OverBudget != 0:
		return fmt.Errorf("%w: the budget ended with %v left; run again to go on from here", ErrUnfinished,
			phrase.Plural(m.OverBudget, "question"))
	case m.Pending != 0 && g.client.Live():
		return fmt.Errorf("%w: %w, with %v left; run again when it works", ErrUnfinished, errEndpoint,
			phrase.Plural(m.Pending, "question"))
	case m.Pending != 0 && g.cfg.Model.Export == "":
		return fmt.Errorf("%w: no reply is stored for %v; %v", ErrUnfinished, phrase.Plural(m.Pending, "question"), howToAsk)
	case m.Failed != 0 && m.Failed == m.Questions:
		return fmt.Errorf("%w: no question was answered, for the reasons above", ErrUnfinished)
	}
	return nil
}

var errEndpoint = errors.New("the endpoint keeps failing")
