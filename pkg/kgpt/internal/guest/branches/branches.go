// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package branches finds the tests of the user's data behind which a fuzzer has never been.
package branches

import (
	"path"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/callgraph"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Branch is code that has never run, although the test before it has. It is documented in docs/kgpt/files.md.
type Branch struct {
	Handler string   `json:"handler"`
	Calls   []string `json:"calls"`
	Fields  []string `json:"fields"`
	// Test is the condition, and Start the first line of the code that it keeps the fuzzer from.
	Test  iface.Line `json:"test"`
	Start iface.Line `json:"start"`
	Lines int        `json:"lines"`

	// Last ends that code, and Entry starts its function. Values are the constants in the test.
	Last, Entry int      `json:"-"`
	Values      []uint64 `json:"-"`
}

// IsTaken says whether its code has run.
func (b *Branch) IsTaken(covered manager.Coverage) bool {
	return covered.Has(b.Test.File, b.Start.Line, b.Last)
}

// Target is a printed call, with the lines that test its data.
type Target struct {
	Name, Handler string
	Tests         []iface.Touch
}

// Finder is for one goroutine.
type Finder struct {
	graph     *callgraph.Graph
	text      *excerpt.Text
	functions []*function
}

// function is one that the data of some calls goes through.
type function struct {
	*ctree.Decl
	uses []use
}

type use struct {
	iface.Touch
	target *Target
}

// NewFinder reads all that it needs of clang.
func NewFinder(code *source.Code, targets []*Target) *Finder {
	f := &Finder{graph: callgraph.New(code), text: excerpt.NewText(code.Tree.Root)}
	known := map[*callgraph.Node]*function{}
	for _, target := range targets {
		for _, t := range target.Tests {
			n := f.graph.At(t.File, t.Line)
			if n == nil || !n.IsFunc || path.Ext(t.File) != ".c" {
				continue
			}
			if d := code.Unit(t.Unit).Decl(n.Name); known[n] == nil && d != nil && d.IsFunc {
				known[n] = &function{Decl: d}
				f.functions = append(f.functions, known[n])
			}
			if known[n] != nil {
				known[n].uses = append(known[n].uses, use{t, target})
			}
		}
	}
	return f
}

// Find lists the branches, those first that have the most code behind them.
func (f *Finder) Find(covered manager.Coverage) []*Branch {
	var found []*Branch
	for _, fn := range f.functions {
		if n := f.graph.At(fn.File, fn.uses[0].Line); covered.Has(n.File, n.First, n.Last) {
			w := &walker{Finder: f, function: fn, node: n, covered: covered}
			w.block(fn.Body().Kids)
			found = append(found, w.found...)
		}
	}
	slices.SortStableFunc(found, func(a, b *Branch) int { return b.Lines - a.Lines })
	return found
}
