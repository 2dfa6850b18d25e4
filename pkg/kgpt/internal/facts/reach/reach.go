// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package reach works out the code behind a handler's calls.
package reach

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/callgraph"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Code is a call graph that knows where calls enter it.
type Code struct {
	*callgraph.Graph
	reader *excerpt.Reader
	// entries are the tables of handlers, and what dispatches commands. No walk enters them, since they lead to all
	// calls alike.
	entries map[*callgraph.Node]bool
}

func New(graph *callgraph.Graph, facts *iface.Kernel) *Code {
	r := &Code{graph, excerpt.NewReader(graph.Code), map[*callgraph.Node]bool{}}
	for _, g := range facts.Groups {
		for _, h := range g.Handlers {
			r.entries[r.At(h.Evidence.File, h.Evidence.Line)] = true
			for _, c := range h.Calls {
				if n := r.At(c.Evidence.File, c.Evidence.Line); n != nil && (c.Command != nil || !n.IsFunc) {
					r.entries[n] = true
				}
			}
		}
	}
	return r
}

// From starts a walk in a handler's driver.
func (r *Code) From(h *iface.Handler) *callgraph.Walk {
	w := r.Walk(cmp.Or(h.Unit, h.Evidence.File))
	w.Follows = func(_, to *callgraph.Node) bool { return !r.entries[to] }
	return w
}

// Add takes the code of a call: the branch that is chosen for it, and the functions that its data goes through.
// It returns that branch, if it is a part of a function that dispatches.
func (r *Code) Add(w *callgraph.Walk, c *iface.Call) (n *callgraph.Node, branch excerpt.Span) {
	for _, t := range slices.Concat(c.Code, c.Tests) {
		if n := r.At(t.File, t.Line); n != nil && !r.entries[n] && w.Has(t.File) {
			w.Add(n)
		}
	}
	switch n = r.At(c.Evidence.File, c.Evidence.Line); {
	case n == nil || !w.Has(n.File):
	case !r.entries[n]:
		w.Add(n)
	case !n.IsFunc:
		w.AddLines(n, c.Evidence.Line, n.RowEnd(c.Evidence.Line))
	default:
		if spans := r.reader.Branch(n.File, c.Evidence.Line, n.Last-n.First); spans != nil {
			w.AddLines(n, spans[0].First, spans[0].Last)
			return n, spans[0]
		}
	}
	return nil, branch
}

// AddOrdinary takes the code that system calls reach with no description of the handler.
func (r *Code) AddOrdinary(w *callgraph.Walk) {
	tables := []string{"inode_operations", "address_space_operations", "super_operations", "fs_context_operations",
		"file_system_type"}
	names := slices.Clone(tables)
	for n := range 7 {
		names = append(names, fmt.Sprint("SYSCALL_DEFINE", n))
	}
	for _, n := range w.Mentioning(names...) {
		if slices.Contains(tables, n.Record) || strings.HasPrefix(n.Name, "SYSCALL_DEFINE") {
			w.Add(n)
		}
	}
}

// Files lists those with a function that a handler's calls lead to.
func (r *Code) Files(h *iface.Handler) (files []string) {
	w := r.From(h)
	for _, c := range h.Calls {
		r.Add(w, c)
	}
	for n := range w.Seen {
		if n.IsFunc {
			files = append(files, n.File)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(files)))
}
