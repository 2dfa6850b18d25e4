// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package setup

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

const maxDepth, longFunction = 3, 120

// use is the fields of the kernel's structs that a call tests and writes, and the code that does.
type use struct {
	checks, sets map[string]bool
	spans        []excerpt.Span

	code   *source.Code
	reader *excerpt.Reader
	queue  []reached
}

type reached struct {
	*ctree.Decl
	depth int
}

func newUse(code *source.Code, reader *excerpt.Reader, c *iface.Call) *use {
	u := &use{checks: map[string]bool{}, sets: map[string]bool{}, code: code, reader: reader}
	u.spans = reader.Branch(c.Evidence.File, c.Evidence.Line, longFunction)
	dispatcher := u.declAt(c.Evidence.File, c.Evidence.Line)
	if dispatcher == nil || u.spans == nil {
		return u
	}
	u.queue = []reached{{dispatcher, 0}}
	branch := u.spans[0]
	u.visitLines(dispatcher.Body(), dispatcher.Line, branch)
	// What the dispatcher tests before it comes to the command holds for the command too.
	for _, n := range dispatcher.Body().Kids {
		if n.Kind == ctree.If && int(n.Line) < branch.First {
			u.check(dispatcher, n.Kids[0], true)
			u.spans = append(u.spans, reader.Around([]iface.Touch{{File: dispatcher.File, Line: int(n.Line)}})...)
		}
	}
	for i := 1; i < len(u.queue); i++ {
		u.spans = append(u.spans, reader.Branch(u.queue[i].File, u.queue[i].Line, longFunction)...)
		for n := range u.queue[i].Body().All() {
			u.visit(u.queue[i], n)
		}
	}
	return u
}

// visitLines visits what the dispatcher has in a span. A node with no line is on its parent's.
func (u *use) visitLines(n *ctree.Node, line int, span excerpt.Span) {
	line = cmp.Or(int(n.Line), line)
	if line >= span.First && line <= span.Last {
		u.visit(u.queue[0], n)
	}
	for _, kid := range n.Kids {
		u.visitLines(kid, line, span)
	}
}

// declAt returns the function or the table that a line is in.
func (u *use) declAt(file string, line int) (found *ctree.Decl) {
	if u.code.Host(file) == "" {
		return nil
	}
	for _, d := range u.code.Unit(u.code.Host(file)).Decls {
		if d.File == file && d.Line <= line && (found == nil || d.Line > found.Line) {
			found = d
		}
	}
	return found
}

// function resolves a name to a function of the same folder. The rest of the kernel has no state of the driver's.
func (u *use) function(from *ctree.Decl, n *ctree.Node) *ctree.Decl {
	if n.Kind != ctree.Global {
		return nil
	}
	isNear := func(file string) bool { return path.Dir(file) == path.Dir(from.File) }
	if from.Unit().Decl(n.Name) == nil && !slices.ContainsFunc(u.code.Definers(from.Unit(), n.Name), isNear) {
		return nil
	}
	if d := u.code.Resolve(from.Unit(), n.Name); d != nil && d.IsFunc && isNear(d.File) {
		return d
	}
	return nil
}

func (u *use) visit(in reached, n *ctree.Node) {
	switch {
	case n.Kind == ctree.If || n.Kind == ctree.Cond || n.Kind == ctree.Switch:
		u.check(in.Decl, n.Kids[0], true)
	case n.Kind == ctree.Assign && (n.Kids[1].Bare().Kind != ctree.Const || n.Kids[1].Bare().Val != 0),
		n.Kind == ctree.Unary && n.Op == ctree.Step:
		u.set(n.Kids[0])
	case n.Kind == ctree.Call && isMutator(n.Callee()):
		for _, arg := range n.Args() {
			u.set(arg)
		}
	case in.depth < maxDepth:
		d := u.function(in.Decl, n)
		if d != nil && !slices.ContainsFunc(u.queue, func(r reached) bool { return r.Decl == d }) {
			u.queue = append(u.queue, reached{d, in.depth + 1})
		}
	}
}

// isMutator tells the kernel's functions that put something into a field whose address they get.
var isMutator = regexp.MustCompile(
	`set_bit$|list_add|^(atomic\w*|refcount)_(inc|add|set)|^(idr|ida|xa)_(alloc|store|insert)|^rb_insert`).MatchString

func field(n *ctree.Node) string {
	if n.Kind != ctree.Member || n.Of == nil || strings.Contains(n.Of.File, "uapi/") {
		return ""
	}
	return n.Of.Name + "." + n.Name
}

func (u *use) set(target *ctree.Node) {
	for n := range target.All() {
		if n.Kind == ctree.Member {
			if field(n) != "" {
				u.sets[field(n)] = true
			}
			return
		}
	}
}

// check notes the fields in a condition, and with follow, those from which its variables and calls have their values.
func (u *use) check(in *ctree.Decl, condition *ctree.Node, follow bool) {
	const smallFunction = 12
	for n := range condition.All() {
		if field(n) != "" {
			u.checks[field(n)] = true
		} else if d := u.function(in, n); d != nil && len(d.Body().Kids) <= smallFunction {
			for inner := range d.Body().All() {
				u.checks[field(inner)] = true
			}
		} else if n.Kind == ctree.Var && follow {
			for _, value := range valuesOf(in, n.Val) {
				u.check(in, value, false)
			}
		}
	}
}

// valuesOf lists what a local pointer is set to. A number is mostly an error code, which many calls give.
func valuesOf(in *ctree.Decl, local int64) (values []*ctree.Node) {
	for n := range in.Body().All() {
		if n.Kind == ctree.Declare && n.Val == local {
			values = append(values, n.Kids...)
		} else if n.Kind == ctree.Assign && n.Kids[0].Kind == ctree.Var && n.Kids[0].Val == local &&
			in.LocalType(int(local)).Kind == ctree.Pointer {
			values = append(values, n.Kids[1])
		}
	}
	return values
}
