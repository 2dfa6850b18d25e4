// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package branches

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/callgraph"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// walker goes through the covered parts of one function.
type walker struct {
	*Finder
	*function
	node    *callgraph.Node
	covered manager.Coverage
	found   []*Branch
}

func lines(nodes ...*ctree.Node) (first, last int) {
	for _, top := range nodes {
		for n := range top.All() {
			if n.Line != 0 {
				first, last = min(cmp.Or(first, int(n.Line)), int(n.Line)), max(last, int(n.Line))
			}
		}
	}
	return first, last
}

func isMark(n *ctree.Node) bool {
	return n.Kind == ctree.Label || n.Kind == ctree.Case || n.Kind == ctree.Default
}

// untilMark returns the statements that only those before them lead to.
func untilMark(statements []*ctree.Node) []*ctree.Node {
	if i := slices.IndexFunc(statements, isMark); i >= 0 {
		return statements[:i]
	}
	return statements
}

func leaves(n *ctree.Node) bool {
	for n.Kind == ctree.Block && len(n.Kids) != 0 {
		n = n.Kids[len(n.Kids)-1]
	}
	return slices.Contains([]ctree.Kind{ctree.Return, ctree.Goto, ctree.Break, ctree.Continue}, n.Kind)
}

func (w *walker) block(statements []*ctree.Node) {
	for i := 0; i < len(statements); i++ {
		switch n := statements[i]; n.Kind {
		case ctree.Block:
			w.block(n.Kids)
		case ctree.Loop:
			w.arm(nil, n.Kids[3:], nil)
		case ctree.Switch:
			w.cases(n)
		case ctree.If:
			for _, arm := range n.Kids[1:] {
				w.arm(n, []*ctree.Node{arm}, n.Kids[0])
			}
			// What follows a check that gives up is that check's other arm.
			if rest := untilMark(statements[i+1:]); leaves(n.Kids[1]) && n.Kids[2].Kind == ctree.Nop {
				w.arm(n, rest, n.Kids[0])
				i += len(rest)
			}
		}
	}
}

func (w *walker) cases(n *ctree.Node) {
	body := n.Kids[1].Kids
	for i, mark := range body {
		if isMark(mark) {
			w.arm(n, untilMark(body[i+1:]), mark)
		}
	}
}

// arm goes into some statements if they have run. If not, and a test of the user's data leads there, they are a branch.
func (w *walker) arm(test *ctree.Node, statements []*ctree.Node, constants *ctree.Node) {
	const least = 3 // With fewer lines, it only gives up.
	first, last := lines(statements...)
	if first == 0 {
		return
	} else if w.covered.Has(w.node.File, first, last) {
		w.block(statements)
		return
	} else if test == nil {
		return
	}
	b := w.branch(test)
	if b == nil || len(statements) == 1 && leaves(statements[0]) && w.text.Check(w.node.File, last).Errors != nil {
		return
	}
	if b.Start, b.Last, b.Lines = w.line(first), last, w.behind(first, last); b.Lines >= least {
		for n := range constants.All() {
			if n.Kind == ctree.Const && !slices.Contains(b.Values, uint64(n.Val)) {
				b.Values = append(b.Values, uint64(n.Val))
			}
		}
		w.found = append(w.found, b)
	}
}

func (w *walker) line(n int) iface.Line {
	return iface.Line{File: w.node.File, Line: n, Code: w.text.Line(w.node.File, n)}
}

var copies = regexp.MustCompile(`copy_\w*(from|to)_|(get|put)_user|memdup|IS_ERR`).MatchString

// branch starts one for an if or a switch, or returns nil if that is not of the user's data.
func (w *walker) branch(test *ctree.Node) *Branch {
	b := &Branch{Test: w.line(int(test.Line)), Entry: w.node.First, Fields: []string{}}
	for n := range test.Kids[0].All() {
		if copies(n.Callee()) {
			return nil
		} else if n.Kind == ctree.Index && n.Kids[1].Symbol() != "" { // That is how netlink's attributes are read.
			b.Fields = append(b.Fields, n.Kids[1].Symbol())
		}
	}
	for _, u := range w.uses {
		if u.Line != b.Test.Line {
			continue
		}
		if b.Handler = cmp.Or(b.Handler, u.target.Handler); !slices.Contains(b.Calls, u.target.Name) {
			b.Calls = append(b.Calls, u.target.Name)
		}
		if u.Field != "" && !slices.Contains(b.Fields, u.Field) {
			b.Fields = append(b.Fields, u.Field)
		}
	}
	if b.Calls == nil {
		return nil
	}
	return b
}

// behind counts some lines, and those of the driver's functions that they lead to and that have never run.
func (w *walker) behind(first, last int) int {
	walk, count := w.graph.Walk(w.Unit().File), w.node.Size(first, last)
	walk.Follows = func(_, to *callgraph.Node) bool { return !w.covered.Has(to.File, to.First, to.Last) }
	walk.AddLines(w.node, first, last)
	for n := range walk.Seen {
		count += len(n.Code)
	}
	return count
}
