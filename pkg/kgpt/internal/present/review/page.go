// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package review

import (
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/branches"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/audit"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
)

// page is all that is shown of one handler.
type page struct {
	*report.Handler
	Link, Subsystem  string
	Share            share
	Entries          []*entry
	Doubts           []doubt
	Findings         []*audit.Finding
	Branches         []*branches.Branch
	Graph            []*node
	HasModel, Edited bool
	Conflicts        []string
}

// entry is a call or a type.
type entry struct {
	*catalog.Decl
	Verdict *verdict.Verdict
}

// doubt is a statement that a reviewer should look at first.
type doubt struct {
	catalog.Row
	Entry, Why string
	weight     int
}

func (p *page) addEntries(e *catalog.Entry) {
	for _, d := range e.Reach(p.Calls...) {
		p.Entries = append(p.Entries, &entry{d, p.Verdicts[d.Name]})
		p.addDoubts(p.Entries[len(p.Entries)-1])
	}
	p.Conflicts = e.Conflicts
	slices.SortStableFunc(p.Doubts, func(a, b doubt) int { return b.weight - a.weight })
}

func (p *page) addDoubts(e *entry) {
	for i, s := range e.Rows {
		isModels := slices.ContainsFunc(s.Lines, func(l catalog.Quote) bool { return l.By == iface.ByModel })
		d := doubt{Row: s, Entry: e.Name}
		p.HasModel = p.HasModel || isModels
		switch {
		case i == 0 && e.Verdict != nil && (e.Verdict.IsFault() || e.Verdict.Outcome == verdict.Crashed):
			d.Why, d.weight = fmt.Sprintf("%v in a kernel: %v", e.Verdict.Outcome, e.Verdict.Why()), 4
		case isModels:
			d.Why, d.weight = "a language model says so", 3
		case slices.ContainsFunc(s.Lines, func(l catalog.Quote) bool { return l.Guess }):
			d.Why, d.weight = "it rests on a name alone", 2
		case i == 0 && e.Verdict != nil && e.Verdict.Outcome == verdict.Refused:
			d.Why, d.weight = "it has never succeeded: "+e.Verdict.Why(), 1
		default:
			continue
		}
		p.Doubts = append(p.Doubts, d)
	}
}

// node is a resource, the calls that make it, and those resources that are made from it.
type node struct {
	Resource string
	Makers   []string
	Users    int
	Kids     []*node
}

// addGraph hangs each resource of the handler's calls below the descriptor on which it is first made.
func (p *page) addGraph(b *program.Builder) {
	nodes, parents := map[string]*node{}, map[string]string{}
	var order []string
	get := func(resource string) *node {
		if nodes[resource] == nil {
			nodes[resource], order = &node{Resource: resource}, append(order, resource)
		}
		return nodes[resource]
	}
	isBelow := func(resource, other string) bool {
		for ; resource != "" && resource != other; resource = parents[resource] {
		}
		return resource != ""
	}
	for _, call := range slices.DeleteFunc(slices.Clone(p.Calls),
		func(call string) bool { return b.Scope.Calls[call] == nil }) {
		takes, makes := b.Resources(call)
		for _, resource := range takes {
			get(resource).Users++
		}
		for _, resource := range slices.Compact(slices.Sorted(slices.Values(makes))) {
			n := get(resource)
			n.Makers = append(n.Makers, call)
			if len(n.Makers) == 1 && !isBelow(b.Descriptor(call), resource) {
				parents[resource] = b.Descriptor(call)
			}
		}
	}
	for _, resource := range order {
		if parent := nodes[parents[resource]]; parent != nil {
			parent.Kids = append(parent.Kids, nodes[resource])
		} else {
			p.Graph = append(p.Graph, nodes[resource])
		}
	}
}
