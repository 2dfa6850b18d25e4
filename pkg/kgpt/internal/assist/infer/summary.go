// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Report returns what was asked and what came of it: for the whole run, and for each handler by its name.
func (r *Run) Report() (*Use, map[string]*Asked) {
	use, handlers := &Use{Name: r.Client.Model(), Mode: "facts"}, map[string]*Asked{}
	if r.Paper {
		use.Mode = "paper"
	}
	for i, g := range r.Facts.Groups {
		d := r.drafts[emit.FileName(g)]
		for _, q := range d.asked() {
			use.Add(q.figures())
		}
		for _, h := range g.Handlers {
			handlers[h.Name] = d.summary(h, r.Held[i].Unsaid[h.Key()])
		}
	}
	return use, handlers
}

// Summarize prints what the model did, and returns an error if questions are left.
func (r *Run) Summarize(out io.Writer) error {
	m, handlers := r.Report()
	var unanswered, fallbacks []string
	for _, g := range r.Facts.Groups {
		d := r.drafts[emit.FileName(g)]
		for _, h := range g.Handlers {
			for _, text := range handlers[h.Name].Fallbacks {
				fallbacks = append(fallbacks, h.Name+": "+text)
			}
		}
		for _, q := range d.questions {
			if q.figures().Failed != 0 {
				unanswered = append(unanswered, fmt.Sprintf("%v: %v", q.title, q.err))
			}
		}
		if d.replaced != 0 {
			fmt.Fprintf(out, "note: in %v, these answers replace %v of another model or mode\n", emit.FileName(g),
				phrase.Plural(d.replaced, "statement"))
		}
	}
	phrase.PrintSome(out, "unanswered", unanswered)
	phrase.PrintSome(out, "left to the facts", fallbacks)
	fmt.Fprintf(out, "%v: %v, %v answered; %v accepted, %v\n", m.Name, phrase.Plural(m.Questions, "question"),
		m.Questions-m.Pending-m.OverBudget-m.Failed, phrase.Plural(m.Accepted, "statement"),
		phrase.Plural(m.Repairs, "repair"))
	if r.Client.Live() {
		fmt.Fprintf(out, "this run used %v\n", r.Client.Describe(r.Client.Spent()))
	}
	line, err := r.Client.FinishBatch()
	fmt.Fprint(out, line)
	return cmp.Or(err, r.unfinished(m, line != ""))
}

func (r *Run) unfinished(m *Use, isExported bool) error {
	var u llm.Unfinished
	switch {
	case m.OverBudget != 0 && r.Client.Spent() == llm.Usage{}:
		u.Reason = "-budget is too small for the next request, which can take 30k tokens; raise it"
	case m.OverBudget != 0:
		u.Reason = fmt.Sprintf("the budget ended with %v left; run again to go on from here",
			phrase.Plural(m.OverBudget, "question"))
	case m.Pending != 0 && r.Client.Live():
		u.Endpoint, u.Reason = true, fmt.Sprintf("the endpoint keeps failing, with %v left; run again when it works",
			phrase.Plural(m.Pending, "question"))
	case m.Pending != 0 && !isExported:
		u.Reason = fmt.Sprintf("no reply is stored for %v; %v", phrase.Plural(m.Pending, "question"), llm.HowToAsk)
	case m.Failed != 0 && m.Failed == m.Questions:
		u.Reason = "no question was answered, for the reasons above"
	default:
		return nil
	}
	return fmt.Errorf("the descriptions are valid, but not finished: %w", u)
}

// asked lists the questions that were put to the model, in this run or an earlier one.
func (d *draft) asked() []*question {
	return slices.DeleteFunc(slices.Clone(d.questions), func(q *question) bool { return !q.wanted && q.log.requests == 0 })
}

func (d *draft) about(h *iface.Handler) []*question {
	return slices.DeleteFunc(d.asked(), func(q *question) bool {
		return !slices.ContainsFunc(q.handlers, func(other *iface.Handler) bool { return other.Key() == h.Key() })
	})
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

func (q *question) accepted() int {
	return len(slices.DeleteFunc(slices.Clone(q.Statements), func(s *iface.Statement) bool { return s.Refused != "" }))
}

func (q *question) figures() Figures {
	return Figures{Questions: 1, FirstTry: count(q.firstTry), Requests: q.log.requests, Repairs: q.repairs,
		Pending: count(q.waits() && errors.Is(q.err, llm.ErrPending)), OverBudget: count(errors.Is(q.err, llm.ErrBudget)),
		Failed: count(q.wanted && q.err != nil && !q.waits()), Accepted: q.accepted(), Repaired: q.repaired,
		InputTokens: q.log.usage.Input, OutputTokens: q.log.usage.Output}
}

func (d *draft) summary(h *iface.Handler, unsaid []hold.Unsaid) *Asked {
	s := new(Asked)
	asked := map[iface.Stage]bool{}
	for _, section := range d.sections {
		asked[section.Stage] = asked[section.Stage] || d.isAnswer(section) &&
			(section.Stage != iface.Identifiers || hold.Owner(d.facts, section) == h)
	}
	for _, q := range d.about(h) {
		asked[q.Stage] = true
		s.Add(q.figures())
		s.Withdrawn, s.Fallbacks = append(s.Withdrawn, q.withdrawn...), append(s.Fallbacks, q.fallbacks...)
		if q.wanted && q.err != nil {
			s.Unanswered = append(s.Unanswered, fmt.Sprintf("%v: %v", q.title, q.err))
		}
	}
	if !h.Selected && s.Questions == 0 {
		s.NotAsked = []string{"anything: it is not selected"}
		return s
	}
	if !asked[iface.Identifiers] {
		s.NotAsked = []string{"identifiers: the rules know of nothing that they missed"}
	}
	if d.waits() {
		s.NotAsked = append(s.NotAsked, "later stages: they wait for replies")
		return s
	}
	for _, u := range unsaid {
		if u.Call == nil || !d.Covered(h, u.Call) {
			s.Fallbacks = append(s.Fallbacks, u.What+": nothing was said of it")
		}
	}
	s.NotAsked = append(s.NotAsked, d.notAsked(d.typed, h)...)
	if !asked[iface.Dependencies] {
		s.NotAsked = append(s.NotAsked, "dependencies: no place is left that seems to hold an id or a descriptor")
	}
	return s
}

// SaveTranscripts writes, for each handler that was asked about, all that was said.
func (r *Run) SaveTranscripts(dir string) error {
	var files []store.File
	for _, d := range r.drafts {
		for _, h := range d.facts.Handlers {
			var text strings.Builder
			for _, q := range d.about(h) {
				fmt.Fprintf(&text, "## %v\n\n%v", q.title, q.log.text.String())
			}
			if text.Len() != 0 {
				files = append(files, store.File{Path: filepath.Join(dir, h.Name+".txt"),
					Data: transcriptFile(h.Name, text.String())})
			}
		}
	}
	return store.WriteAll(files)
}
