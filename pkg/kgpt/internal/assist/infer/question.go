// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

const maxRepairs = 3

// question is one conversation about a group, with its repairs. Its section gets the statements.
type question struct {
	topic
	*iface.Section
	title    string // It is unique in the group.
	base     *iface.Group
	handlers []*iface.Handler
	slots    []*hold.Slot
	sketch   *emit.Sketch
	calls    []string    // As the prompt lists them.
	later    []*question // Those of its stage that come after it, whether they are asked or not.

	log       transcript
	listing   *excerpt.Listing
	err       error // Why it was not finished.
	firstTry  bool  // Nothing in its first answer was rejected.
	repaired  int   // Mechanically.
	repairs   int
	withdrawn []string
	fallbacks []string
}

// waits says whether the question can be finished in a later run, so that what rests on it must wait.
func (q *question) waits() bool {
	return q.wanted && (errors.Is(q.err, llm.ErrPending) || errors.Is(q.err, llm.ErrBudget))
}

// settle asks a question, and has what is wrong with the answer repaired.
func (d *draft) settle(ctx context.Context, q *question) {
	c, err := d.converse(ctx, &q.topic, &q.log)
	q.listing, q.Statements, q.err = c.listing, c.statements, err
	result := d.try(q)
	q.firstTry = err == nil && len(result.Rejected) == 0
	for last := ""; q.err == nil && len(result.Rejected) != 0 && q.repairs < maxRepairs; q.repairs++ {
		faults := fmt.Sprint(describeAll(result.Rejected))
		if faults == last { // The same request would get the same reply.
			break
		}
		d.repair(ctx, q, result.Rejected)
		last, result = faults, d.try(q)
	}
	q.drop(result.Rejected)
	q.repaired, q.Unfinished, q.Units = result.Repaired, q.err != nil, q.listing.Units
	for _, s := range q.Statements {
		s.Code = d.Reader.Anchor(s.Evidence.File, s.Evidence.Line)
	}
}

func describeAll(rejected []hold.Rejection) []string {
	var list []string
	for _, r := range rejected {
		list = append(list, r.Key()+r.Value+r.Reason)
	}
	return list
}

// drop leaves the places of its rejected statements to the facts.
func (q *question) drop(rejected []hold.Rejection) {
	for _, r := range rejected {
		if slices.Contains(q.Statements, r.Statement) {
			r.Refused = r.Reason
			if !q.waits() {
				q.fallbacks = append(q.fallbacks, r.String())
			}
		}
	}
	q.Statements = withoutRefused(q.Statements)
}

// withoutRefused keeps of those only the declarations that the others name.
func withoutRefused(statements []*iface.Statement) []*iface.Statement {
	return slices.DeleteFunc(slices.Clone(statements), func(s *iface.Statement) bool {
		isUser := func(other *iface.Statement) bool { return other.Refused == "" && strings.Contains(other.Value, s.Name) }
		return s.Refused != "" && (s.Kind != iface.SaysDeclare || !slices.ContainsFunc(statements, isUser))
	})
}

func (d *draft) try(q *question) *hold.Result {
	result := d.Try(d.facts, q.base, q.Section, q.listing, nil)
	for _, r := range result.Rejected {
		q.log.notef("rejected: %v: %v", r.Key(), r.Reason)
	}
	return result
}

// repair sends the statements that are at fault back, and puts the reply in their place.
func (d *draft) repair(ctx context.Context, q *question, rejected []hold.Rejection) {
	rejected = slices.DeleteFunc(slices.Clone(rejected), func(r hold.Rejection) bool { return r.Blocked })
	const roomEach = 5000
	c, err := d.converse(ctx, &topic{system: d.render("repair.system", q.Stage == iface.Identifiers),
		units: q.listing.Units,
		room:  roomEach * min(len(rejected), 10), wanted: q.wanted,
		opening: func(l *excerpt.Listing, room int) string { return d.repairPrompt(q, rejected, l, room) }}, &q.log)
	q.err = err
	if err != nil {
		return
	}
	q.listing.Absorb(c.listing)
	taken := map[*iface.Statement]bool{}
	for _, r := range rejected {
		// A path or a call that is corrected has another key, so each new one can stand for one that was rejected.
		i := slices.IndexFunc(c.statements, func(s *iface.Statement) bool {
			return s.Kind == r.Kind && s.Name == r.Name && !taken[s]
		})
		if i < 0 {
			q.withdrawn = append(q.withdrawn, r.String())
		} else {
			taken[c.statements[i]] = true
			if c.statements[i].Evidence.File == "" {
				c.statements[i].Evidence, c.statements[i].Why = r.Evidence, r.Why
			}
		}
		q.Statements = slices.DeleteFunc(q.Statements, func(s *iface.Statement) bool { return s == r.Statement })
	}
	q.Statements = merge(q.Statements, c.statements)
}

func (d *draft) repairPrompt(q *question, rejected []hold.Rejection, l *excerpt.Listing, room int) string {
	type fault struct{ Text, Error string }
	var faults []fault
	var named string
	var spans, types []excerpt.Span
	for _, r := range rejected {
		text, _ := json.Marshal(struct {
			Kind  iface.StatementKind `json:"kind"`
			Name  string              `json:"name"`
			Value string              `json:"value"`
		}{r.Kind, r.Name, r.Value})
		faults, named = append(faults, fault{string(text), r.Reason}), named+" "+r.Name+" "+r.Value
		at := r.Evidence
		if at.File == "" {
			at = q.handlers[0].Evidence
		}
		spans = append(spans, l.Around([]iface.Touch{{File: at.File, Line: at.Line}})...)
		if t := d.Code.Record(q.listing.Units, strings.FieldsFunc(r.Name+" ?", isSeparator)[0]); t != nil {
			own, around := l.Declaration(t.File, t.Line)
			spans, types = append(spans, own...), append(types, around...)
		}
	}
	return d.render("repair", map[string]any{"Rejected": faults, "Types": q.declarations(named, rejected),
		"Code": l.Print(append(spans, types...), room)})
}

func isSeparator(r rune) bool { return strings.ContainsRune(" \t\n.,$[](){}", r) }

// declarations prints the known types, and the model's own, that some text names.
func (q *question) declarations(text string, rejected []hold.Rejection) string {
	isNamed := func(name string) bool {
		words := strings.FieldsFunc(text, func(r rune) bool { return r != '$' && isSeparator(r) })
		return slices.ContainsFunc(words, func(word string) bool { return word == name || strings.HasPrefix(word, name+"$") })
	}
	var out []string
	if sketch := q.sketch; sketch != nil {
		out = slices.DeleteFunc(slices.Clone(q.calls), func(call string) bool {
			name, _, _ := strings.Cut(call, ":")
			return !strings.Contains(text, name+" ")
		})
		out = append(out, printDecls(slices.DeleteFunc(slices.Clone(sketch.Decls),
			func(d *syzlang.Decl) bool { return !isNamed(d.Name) })))
	}
	for _, s := range q.Statements {
		if s.Kind == iface.SaysDeclare && isNamed(s.Name) && !hold.IsIn(rejected, s) {
			out = append(out, s.Value)
		}
	}
	return strings.TrimSpace(strings.Join(out, "\n"))
}
