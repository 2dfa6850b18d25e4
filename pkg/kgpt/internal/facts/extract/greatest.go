// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
)

// An index is often held against a member of the driver's state, which is only ever set to constants.

type limitKey struct {
	limit *ctree.Node
	home  string
}

// greatestFor returns how a handler's queries find the greatest value of such a limit.
func (x *extractor) greatestFor(home string) func(*ctree.Decl, *ctree.Node) (int64, bool) {
	return func(fn *ctree.Decl, n *ctree.Node) (int64, bool) {
		if n = n.Bare(); n.Kind != ctree.Cond && (n.Kind != ctree.Member || !n.Of.Internal) {
			return 0, false
		}
		v := x.greatests.Get(limitKey{n, home}, func() int64 { return x.greatest(siteOf(fn, n), home, 0) })
		return v, v > 1 || v == 1 && n.Kind == ctree.Cond
	}
}

// greatest returns -1 if an expression may be anything but some constants that are not negative.
func (x *extractor) greatest(s site, home string, depth int) int64 {
	const deepest = 4
	var sources []site
	switch n := s.node.Bare(); {
	case n.Kind == ctree.Const:
		return max(n.Val, -1)
	case depth > deepest:
	case n.Kind == ctree.Cond:
		sources = []site{s.at(n.Kids[1]), s.at(n.Kids[2])}
	case n.Kind == ctree.Var && int(n.Val) < s.decl.Params && len(writes(s.decl, n)) == 0 &&
		(s.decl.Static || len(x.Files(index.Mention, s.decl.Name)) <= maxUsers):
		// Where the handler's own file calls the function, other drivers' calls are for their own devices.
		sources = x.arguments(s.decl, int(n.Val))
		own := slices.DeleteFunc(slices.Clone(sources), func(arg site) bool { return arg.decl.File != home })
		if len(own) != 0 {
			sources = own
		}
	case n.Kind == ctree.Member && n.Of.Internal:
		sources = x.settings(s.decl.Unit(), n)
	}
	most := int64(-1)
	for _, source := range sources {
		v := x.greatest(source, home, depth+1)
		if v < 0 {
			return -1
		}
		most = max(most, v)
	}
	return most
}

// settings lists what a member is set to, if few files set it, and only with "=".
func (x *extractor) settings(home *ctree.Unit, member *ctree.Node) (sources []site) {
	const maxFiles = 4
	files := x.Setters(member.Of.Key, member.Name)
	target := memberNode(flow.Member{Record: member.Of.Key, Field: member.Name})
	if len(files) > maxFiles {
		return nil
	}
	decls := home.Decls
	for _, file := range files {
		if file != home.File {
			decls = slices.Concat(decls, x.Unit(file).Decls)
		}
	}
	for _, decl := range decls {
		for n := range decl.Body().All() {
			changes := n.Kind == ctree.Assign && n.Op != ctree.NoOp ||
				n.Kind == ctree.Unary && (n.Op == ctree.Step || n.Op == ctree.AddrOf)
			if changes && sameTarget(n.Kids[0], target) {
				return nil
			}
		}
		sources = append(sources, writes(decl, target)...)
	}
	return sources
}
