// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
)

// Report adds to a report what was asked, what came of it, and what was not asked.
func (r *Run) Report(rep *report.Report) {
	rep.Model = &report.Model{Name: r.model.Assistant, Mode: "facts"}
	if r.Paper {
		rep.Model.Mode = "paper"
	}
	entries := map[*iface.Handler]*report.Handler{}
	for _, h := range rep.Handlers {
		entries[h.Of] = h
	}
	for _, d := range r.drafts {
		for _, q := range d.asked() {
			rep.Model.Add(q.figures())
		}
		for _, h := range d.target.Handlers {
			entries[h].Model = d.summary(h)
		}
	}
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

func (q *question) figures() report.Figures {
	return report.Figures{Questions: 1, FirstTry: count(q.firstTry), Requests: q.log.requests, Repairs: q.repairs,
		Pending: count(q.waits() && errors.Is(q.err, llm.ErrPending)), OverBudget: count(errors.Is(q.err, llm.ErrBudget)),
		Failed: count(q.wanted && q.err != nil && !q.waits()), Accepted: len(q.standing()), Mended: q.mended,
		InputTokens: q.log.usage.Input, OutputTokens: q.log.usage.Output}
}

func (d *draft) summary(h *iface.Handler) *report.Asked {
	s := new(report.Asked)
	asked := map[string]bool{}
	for _, q := range d.about(h) {
		asked[q.stage] = true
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
	if !asked[identifiers] {
		s.NotAsked = []string{identifiers + ": the rules know of nothing that they missed"}
	}
	if d.waits() {
		s.NotAsked = append(s.NotAsked, "later stages: they wait for replies")
		return s
	}
	s.Fallbacks = append(s.Fallbacks, d.unanswered[h.Key()]...)
	if s.NotAsked = append(s.NotAsked, d.notAsked(d.typed, h)...); !asked[dependencies] {
		s.NotAsked = append(s.NotAsked, dependencies+": no place is left that seems to hold an id or a descriptor")
	}
	return s
}

// SaveTranscripts writes, for each handler that was asked about, all that was said.
func (r *Run) SaveTranscripts(dir string) error {
	var files []store.File
	for _, d := range r.drafts {
		for _, h := range d.target.Handlers {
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

// GotNothing says whether there were questions about a group, and none of them was answered.
func (r *Run) GotNothing(g *iface.Group) bool {
	asked := r.draftOf(g).asked()
	return len(asked) != 0 &&
		!slices.ContainsFunc(asked, func(q *question) bool { return q.err == nil || q.statements != nil })
}
