// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Sketch is some of a group's types as syzlang, under the data model's own names. It does not depend on
// what else is printed, or on a syzkaller tree.
type Sketch struct {
	Types  []*syzlang.Expr // For each type that was asked for; nil for nil.
	Decls  []*syzlang.Decl
	Consts map[string]iface.Const
}

// NewSketch prints types, as arguments of calls where isArg says so.
func NewSketch(g *iface.Group, types []*iface.Type, isArg func(i int) bool) *Sketch {
	names := newNamespace(Options{}, "")
	clear(names.upstream)
	pr := newPrinter(&groupPlan{Group: g}, new(iface.Kernel), Options{}, names)
	pr.sketching = true
	s := &Sketch{Types: make([]*syzlang.Expr, len(types)), Consts: map[string]iface.Const{}}
	for i, t := range types {
		if t != nil {
			s.Types[i] = pr.expr(t, isArg(i))
		}
	}
	for c := range pr.consts {
		if old, ok := s.Consts[c.Name]; !ok || c.Header+c.Needs > old.Header+old.Needs {
			s.Consts[c.Name] = c
		}
	}
	s.Decls = append(pr.types, pr.sets...)
	return s
}

// Draft prints one group in the place of its namesake in a model, so that it can be checked. Its
// constants are all defines, and nothing else is printed. It returns nil if the group has no calls.
func Draft(ifaces *iface.Kernel, g *iface.Group) *File {
	alone := *ifaces
	alone.Groups = []*iface.Group{g}
	opts := Options{Omit: map[string]bool{}, Jobs: 1,
		Evaluate: func(_, exprs []string) (map[string]*ctree.Node, string) {
			numbers := map[string]*ctree.Node{}
			for _, expr := range exprs {
				if strings.HasPrefix(expr, "__NR_") {
					numbers[expr] = new(ctree.Node) // Any will do.
				}
			}
			return numbers, ""
		}}
	for _, other := range ifaces.Groups {
		if FileName(other) != FileName(g) {
			alone.Groups, opts.Omit[FileName(other)] = append(alone.Groups, other), true
		}
	}
	for _, file := range Print(&alone, opts) {
		return file
	}
	return nil
}
