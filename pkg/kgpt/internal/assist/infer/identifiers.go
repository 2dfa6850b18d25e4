// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// dispatcher tells the line of a table that names the function for ioctls or socket options.
func dispatcher(tokens []string) bool {
	return len(tokens) > 2 && tokens[0] == "." && tokens[2] == "=" &&
		(strings.HasSuffix("_"+tokens[1], "_ioctl") || tokens[1] == "getsockopt" || tokens[1] == "setsockopt")
}

// forwarding tells an argument that is named like a command.
func forwarding(tokens []string) bool {
	return len(tokens) > 2 && strings.Contains("(,", tokens[0]) && strings.Contains(",)", tokens[2]) &&
		(strings.Contains(tokens[1], "cmd") || strings.Contains(tokens[1], "command") ||
			slices.Contains([]string{"optname", "ioctl", "request", "code", "nr"}, tokens[1]))
}

func compat(tokens []string) bool { return strings.Contains(tokens[0], "compat") }

func naming(tokens []string) bool {
	return strings.HasPrefix(tokens[0], "device_create") ||
		slices.Contains([]string{"dev_set_name", "devnode", "disk_name"}, tokens[0])
}

// identifierQuestions asks how each handler is opened and what it serves, where that is not known.
func (d *draft) identifierQuestions() []*question {
	const room = 60_000
	sectionOf := func(h *iface.Handler) *iface.Section {
		s := d.newSection(iface.Identifiers, nil)
		s.Handler = hold.Anchor(d.facts, h)
		return s
	}
	var hidden []*iface.Section
	for _, h := range d.facts.Handlers {
		// A socket that cannot be made stands for what several others have in common, and has no code of its own.
		if d.Paper && h.Selected && h.Netlink == nil && (d.facts.Kind != iface.Socket || h.Triple != nil) {
			hidden = append(hidden, sectionOf(h))
		}
	}
	var questions []*question
	g := d.before(iface.Identifiers, hidden...)
	for _, h := range g.Handlers {
		lacksPath := h.LacksPath && len(h.Paths) == 0
		if !lacksPath && !h.LacksCommands || h.Netlink != nil || d.Paper && !h.Selected {
			continue
		}
		questions = append(questions, &question{Section: sectionOf(h), title: "identifiers of " + h.Name, base: g,
			handlers: []*iface.Handler{h},
			topic: topic{system: d.render("identifiers.system", nil), units: []string{h.Unit}, room: room,
				wanted: h.Selected, opening: func(l *excerpt.Listing, room int) string { return d.identifierPrompt(h, l, room) }}})
	}
	return d.unanswered(questions)
}

func (d *draft) identifierPrompt(h *iface.Handler, l *excerpt.Listing, room int) string {
	symbols := h.Tables
	if len(symbols) == 0 {
		symbols = []string{h.Symbol}
	}
	const maxTables = 3
	var spans []excerpt.Span
	for _, symbol := range symbols[:min(len(symbols), maxTables)] {
		spans = append(spans, l.Lookup(symbol)...)
	}
	tables := slices.Clone(spans)
	isSocket := d.facts.Kind == iface.Socket
	if h.LacksPath || isSocket && h.Triple == nil {
		spans = append(spans, registration(l, h, symbols[:min(len(symbols), maxTables)])...)
	}
	var known, left []string
	if h.LacksCommands {
		left = h.Reasons
		spans = append(spans, dispatch(l, h, tables)...)
		for _, c := range h.Calls {
			known = append(known, c.Name())
		}
	}
	return d.render("identifiers", map[string]any{"Symbol": d.title(h), "Paths": h.LacksPath,
		"Socket": isSocket && h.Triple == nil, "Calls": h.LacksCommands, "Known": known,
		"Left": left, "Code": l.Print(spans, room)})
}

// title names a handler. Sockets that share a table of operations differ in their second one.
func (d *draft) title(h *iface.Handler) string {
	if d.facts.Kind == iface.Socket && slices.ContainsFunc(d.facts.Handlers, func(other *iface.Handler) bool {
		return other.Symbol == h.Symbol && other.Key() != h.Key()
	}) {
		return strings.Join(h.Tables, ", where it is used with ")
	}
	return h.Symbol
}

// registration finds, by the text alone, what uses a handler's tables, and what names nodes in their file.
func registration(l *excerpt.Listing, h *iface.Handler, symbols []string) []excerpt.Span {
	const maxUses, shortFunction = 8, 110
	var spans, whole []excerpt.Span
	var uses []iface.Touch
	for _, symbol := range symbols {
		found := l.References(symbol)
		uses = append(uses, found[:min(len(found), maxUses)]...)
	}
	for _, line := range l.Matching([]excerpt.Span{l.Whole(h.Unit)}, naming) {
		if h.LacksPath && len(uses) < 2*maxUses {
			uses = append(uses, iface.Touch{File: line.File, Line: line.First})
		}
	}
	for _, use := range uses {
		whole = append(whole, l.Function(use.File, use.Line, shortFunction)...)
	}
	spans = l.Around(uses)
	return slices.Concat(spans, l.Strings(slices.Concat(spans, whole)), whole)
}

// dispatch finds, by the text alone, the functions that take a handler's commands, and those that they pass them to.
func dispatch(l *excerpt.Listing, h *iface.Handler, tables []excerpt.Span) []excerpt.Span {
	const depth = 3
	lines := l.Matching(tables, dispatcher)
	if len(h.Tables) == 0 {
		lines = l.Matching(tables, forwarding)
	}
	var spans []excerpt.Span
	for range depth {
		_, functions := l.Named(slices.DeleteFunc(lines, func(line excerpt.Span) bool {
			return l.Matching([]excerpt.Span{line}, compat) != nil
		}))
		functions = slices.DeleteFunc(functions, func(s excerpt.Span) bool { return slices.Contains(spans, s) })
		spans, lines = append(spans, functions...), l.Matching(functions, forwarding)
	}
	return spans
}
