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
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The stages, which are also the names of their prompts.
const (
	identifiers  = "identifiers"
	types        = "types"
	dependencies = "dependencies"
)

const maxRepairs = 3

// question is one conversation about a group, with its repairs.
type question struct {
	topic
	stage    string
	title    string // It is unique in the group.
	handlers []*iface.Handler
	context  hold.Context
	calls    []string // As the prompt lists them.

	log        transcript
	listing    *excerpt.Listing
	statements []*hold.Statement
	rejected   []hold.Rejection // Those of the statements that are left to the facts.
	err        error            // Why it was not finished.
	firstTry   bool             // Nothing in its first answer was rejected.
	mended     int
	repairs    int
	withdrawn  []string
	fallbacks  []string
}

// waits says whether the question can be finished in a later run, so that what rests on it must wait.
func (q *question) waits() bool {
	return q.wanted && (errors.Is(q.err, llm.ErrPending) || errors.Is(q.err, llm.ErrBudget))
}

// settle asks a question about a group, and has what is wrong with the answer repaired.
func (d *draft) settle(ctx context.Context, q *question, g *iface.Group) {
	c, err := d.converse(ctx, &q.topic, &q.log)
	q.listing, q.statements, q.err = c.listing, c.statements, err
	d.bind(q)
	result := d.try(q, g)
	q.firstTry = err == nil && len(result.Rejected) == 0
	for last := ""; q.err == nil && len(result.Rejected) != 0 && q.repairs < maxRepairs; q.repairs++ {
		faults := fmt.Sprint(describeAll(result.Rejected))
		if faults == last { // The same request would get the same reply.
			break
		}
		d.repair(ctx, q, result.Rejected)
		last, result = faults, d.try(q, g)
	}
	for _, r := range result.Rejected {
		q.drop(r)
	}
	q.mended = result.Mended
}

func describeAll(rejected []hold.Rejection) []string {
	var list []string
	for _, r := range rejected {
		list = append(list, r.Key()+r.Value+r.Reason)
	}
	return list
}

// drop leaves the place of a statement to the facts.
func (q *question) drop(r hold.Rejection) {
	if q.rejected = append(q.rejected, r); !q.waits() {
		q.fallbacks = append(q.fallbacks, fmt.Sprintf("%v: %v", loose(r.Key()).brief(), r.Reason))
	}
}

// standing lists the statements that were accepted.
func (q *question) standing() []*hold.Statement {
	return slices.DeleteFunc(slices.Clone(q.statements), func(s *hold.Statement) bool {
		return slices.ContainsFunc(q.rejected, func(r hold.Rejection) bool { return r.Statement == s })
	})
}

// bind lets a question's statements be checked against the code that it was shown.
func (d *draft) bind(q *question) {
	l := q.listing
	q.context.Constants = func(exprs []string) map[string]iface.Const { return d.Code.Constants(l.Units, exprs) }
	q.context.Record = func(name string) *ctree.Type { return d.Code.Record(l.Units, name) }
	q.context.Family, q.context.Mentions = l.Family, l.Mentions
	q.context.Suggest = func(name string) string { return phrase.Hint(name, l.Words()) }
}

func (d *draft) try(q *question, g *iface.Group) *hold.Result {
	for _, s := range q.statements {
		s.Evidence.Statement = q.title + ": " + s.Key()
	}
	context := q.context
	context.Check = func(g *iface.Group) map[string]string { return d.check(g, q) }
	result := hold.Apply(g, q.statements, nil, &context)
	for _, r := range result.Rejected {
		q.log.notef("rejected: %v: %v", r.Key(), r.Reason)
	}
	return result
}

// check compiles a group, and finds the statement of a question behind each error.
func (d *draft) check(g *iface.Group, q *question) map[string]string {
	g = g.Clone()
	for _, h := range g.Handlers {
		h.Calls = slices.DeleteFunc(h.Calls, func(c *iface.Call) bool { return c.Untyped })
		if len(h.Calls) != 0 {
			h.Outcome = iface.Described
		}
	}
	file := emit.Draft(d.model, g)
	if file == nil || len(q.statements) == 0 {
		return nil
	}
	blamed := map[string]string{}
	for _, err := range d.Check(file) {
		if statement := file.Blame(err); blamed[statement] == "" {
			blamed[statement] = err.Message
		}
	}
	if len(blamed) > 1 {
		delete(blamed, "") // It may follow from the others.
	}
	return blamed
}

// repair sends the statements that are at fault back, and puts the reply in their place.
func (d *draft) repair(ctx context.Context, q *question, rejected []hold.Rejection) {
	rejected = slices.DeleteFunc(slices.Clone(rejected), func(r hold.Rejection) bool { return r.Blocked })
	const roomEach = 5000
	c, err := d.converse(ctx, &topic{system: d.render("repair.system", q.stage == identifiers), units: q.listing.Units,
		room: roomEach * min(len(rejected), 10), wanted: q.wanted,
		opening: func(l *excerpt.Listing, room int) string { return d.repairPrompt(q, rejected, l, room) }}, &q.log)
	if q.err = err; err != nil {
		return
	}
	q.listing.Absorb(c.listing)
	taken := map[*hold.Statement]bool{}
	for _, r := range rejected {
		// A path or a call that is corrected has another key, so each new one can stand for one that was rejected.
		i := slices.IndexFunc(c.statements, func(s *hold.Statement) bool {
			return s.Kind == r.Kind && s.Name == r.Name && !taken[s]
		})
		if i < 0 {
			q.withdrawn = append(q.withdrawn, fmt.Sprintf("%v: %v", loose(r.Key()).brief(), r.Reason))
		} else {
			taken[c.statements[i]] = true
			if c.statements[i].Evidence.File == "" {
				c.statements[i].Evidence = r.Evidence
			}
		}
		q.statements = slices.DeleteFunc(q.statements, func(s *hold.Statement) bool { return s == r.Statement })
	}
	q.statements = merge(q.statements, c.statements)
}

func (d *draft) repairPrompt(q *question, rejected []hold.Rejection, l *excerpt.Listing, room int) string {
	type fault struct{ Text, Error string }
	var faults []fault
	var named string
	var spans, types []excerpt.Span
	for _, r := range rejected {
		text, _ := json.Marshal(struct {
			Kind  hold.Kind `json:"kind"`
			Name  string    `json:"name"`
			Value string    `json:"value"`
		}{r.Kind, r.Name, r.Value})
		faults, named = append(faults, fault{string(text), r.Reason}), named+" "+r.Name+" "+r.Value
		at := r.Evidence
		if at.File == "" {
			at = q.handlers[0].Evidence
		}
		spans = append(spans, l.Around([]iface.Touch{{File: at.File, Line: at.Line}})...)
		if cName := strings.FieldsFunc(r.Name+" ?", isSeparator)[0]; q.context.Record(cName) != nil {
			t := q.context.Record(cName)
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
	if sketch := q.context.Sketch; sketch != nil {
		out = slices.DeleteFunc(slices.Clone(q.calls), func(call string) bool {
			name, _, _ := strings.Cut(call, ":")
			return !strings.Contains(text, name+" ")
		})
		out = append(out, printDecls(slices.DeleteFunc(slices.Clone(sketch.Decls),
			func(d *syzlang.Decl) bool { return !isNamed(d.Name) })))
	}
	for _, s := range q.statements {
		if s.Kind == hold.Declare && isNamed(s.Name) &&
			!slices.ContainsFunc(rejected, func(r hold.Rejection) bool { return r.Statement == s }) {
			out = append(out, s.Value)
		}
	}
	return strings.TrimSpace(strings.Join(out, "\n"))
}
