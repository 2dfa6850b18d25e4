// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// draft is one group on its way through the stages.
type draft struct {
	*Run
	target *iface.Group // In the model; it is only changed at the end.
	facts  *iface.Group
	start  *iface.Group // What the language model starts from: the facts, or in the paper's mode none.

	questions []*question
	typed     *iface.Group // As it was when its types were asked about.
	// unanswered gives, for the key of a handler, what was left to the facts because nothing was said of it.
	unanswered map[string][]string
}

func (r *Run) newDraft(g *iface.Group) *draft {
	d := &draft{Run: r, target: g, facts: g.Clone(), start: g.Clone()}
	if !r.Paper {
		return d
	}
	for _, h := range d.start.Handlers {
		// A socket that cannot be made stands for what several others have in common, and has no code of its own.
		if h.Selected && (g.Kind != iface.Socket || h.Triple != nil) {
			h.Paths, h.Triple, h.Calls, h.Reasons = nil, nil, nil, nil
			h.LacksPath, h.LacksCommands = g.Kind != iface.Socket, true
		}
	}
	d.start.Structs = d.start.Reach(d.start.Types(), nil)
	return d
}

// hidden returns the facts if the language model is not shown them.
func (d *draft) hidden() *iface.Group {
	if d.Paper {
		return d.facts
	}
	return nil
}

func handlerIn(g *iface.Group, h *iface.Handler) *iface.Handler {
	return g.Handlers[slices.IndexFunc(g.Handlers, func(other *iface.Handler) bool { return other.Key() == h.Key() })]
}

// handler returns the model's own handler for a copy of it.
func (d *draft) handler(h *iface.Handler) *iface.Handler { return handlerIn(d.target, h) }

// ask settles the questions of one stage side by side.
func (d *draft) ask(ctx context.Context, g *iface.Group, questions []*question) {
	var wg sync.WaitGroup
	for _, q := range questions {
		wg.Go(func() {
			d.settle(ctx, q, g)
			d.finished(q)
		})
	}
	wg.Wait()
	d.questions = append(d.questions, questions...)
}

// waits says whether the next stage must wait: its questions would change with the missing replies, and be
// paid for twice.
func (d *draft) waits() bool { return slices.ContainsFunc(d.questions, (*question).waits) }

// describe goes through the stages that follow the identifiers.
func (d *draft) describe(ctx context.Context) {
	if d.typed = d.build(); !d.waits() {
		d.ask(ctx, d.typed, d.typeQuestions(d.typed))
	}
	if !d.waits() {
		g := d.build()
		d.ask(ctx, g, d.dependencyQuestions(g))
	}
}

// build applies all statements that stand, in the order of their questions.
func (d *draft) build() *iface.Group {
	g := d.start.Clone()
	for _, q := range d.questions {
		if len(q.statements) == 0 {
			continue
		}
		result := hold.Apply(g, q.statements, q.rejected, &q.context)
		for _, r := range result.Rejected[len(q.rejected):] { // Another question has said otherwise.
			q.drop(r)
		}
		g = result.Group
	}
	return g
}

// commit puts the result into the model. The model's handlers keep their addresses.
func (d *draft) commit() {
	g := d.build()
	d.unanswered = map[string][]string{}
	for _, h := range g.Handlers {
		d.complete(g, h)
		judge(h, handlerIn(d.facts, h), d.Paper)
		*d.handler(h) = *h
	}
	d.target.Structs = g.Structs
}

// complete takes from the facts what a handler needs, and the language model has not said.
func (d *draft) complete(g *iface.Group, h *iface.Handler) {
	facts := handlerIn(d.facts, h)
	note := func(what string) {
		d.unanswered[h.Key()] = append(d.unanswered[h.Key()], what+": nothing was said of it")
	}
	if len(h.Paths) == 0 && h.Triple == nil && (len(facts.Paths) != 0 || facts.Triple != nil) {
		h.Paths, h.Triple = facts.Paths, facts.Triple
		note("how it is opened")
	}
	if len(h.Calls) == 0 && len(facts.Calls) != 0 {
		for _, c := range facts.Calls {
			h.Calls = append(h.Calls, adopt(g, d.facts, c))
		}
		note("its calls")
	}
	var calls []*iface.Call
	for _, c := range h.Calls {
		known := hold.Known(d.facts, h, c)
		if c.Untyped && c.Syscall == "read" {
			c.Arg, c.Untyped = &iface.Type{Kind: iface.Pointer, Size: 8, Dir: iface.Out, Elem: iface.Raw(0)}, false
		}
		if c.Untyped && !d.Covered(d.handler(h), c) {
			note(c.Name())
		}
		if !c.Untyped {
			calls = append(calls, c)
		} else if known != nil {
			calls = append(calls, adopt(g, d.facts, known))
		}
	}
	h.Calls = calls
}

func adopt(g, from *iface.Group, c *iface.Call) *iface.Call {
	c = new(*c)
	c.Arg, c.Messages = hold.Adopt(g, from, c.Arg), slices.Clone(c.Messages)
	c.Payload = hold.Adopt(g, from, c.Payload)
	for i, m := range c.Messages {
		c.Messages[i] = new(*m)
		c.Messages[i].Data = hold.Adopt(g, from, m.Data)
	}
	return c
}

// judge brings a handler's outcome up to date.
func judge(h, facts *iface.Handler, paper bool) {
	if len(h.Paths) != 0 && len(facts.Paths) == 0 && h.Base == "" && len(h.Calls) != 0 {
		h.Resource, h.Base = "fd_"+h.Name, h.Resource
	}
	if len(h.Calls) == 0 || facts.Outcome == iface.Failed && len(h.Paths) == 0 {
		*h = *facts
		return
	}
	h.Reasons = slices.DeleteFunc(slices.Clone(h.Reasons), func(reason string) bool {
		return strings.HasPrefix(reason, iface.RawReason) || paper && h.Selected
	})
	if h.Reasons, h.Outcome = append(h.Reasons, h.RawArguments()...), iface.Described; len(h.Reasons) != 0 {
		h.Outcome = iface.Partly
	}
}
