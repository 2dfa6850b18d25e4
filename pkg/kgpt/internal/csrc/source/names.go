// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package source

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Constants evaluates macros and enumerators, or macros applied to numbers, each in the first of the
// compiled files that sees it. One that none sees may still come from a header for user space.
func (p *Code) Constants(files, exprs []string) map[string]iface.Const {
	found := map[string]iface.Const{}
	left := slices.Compact(slices.Sorted(slices.Values(exprs)))
	// try evaluates those that have a home. A macro may be made of others, which not every file sees.
	try := func(home func(name string) string, evaluate func(exprs []string) map[string]*ctree.Node) {
		homeOf := func(expr string) string { name, _, _ := strings.Cut(expr, "("); return home(name) }
		if asked := slices.DeleteFunc(slices.Clone(left),
			func(expr string) bool { return homeOf(expr) == "" }); len(asked) != 0 {
			for expr, n := range evaluate(asked) {
				found[expr] = newConst(expr, n.Val, homeOf(expr))
			}
		}
		left = slices.DeleteFunc(left, func(expr string) bool { return found[expr].Name != "" })
	}
	for _, file := range files {
		try(func(name string) string { return p.Home(p.Unit(file), name) },
			func(exprs []string) map[string]*ctree.Node { return p.Evaluate(file, exprs) })
	}
	var headers []string
	for _, expr := range left {
		headers = append(headers, p.userHeader(strings.Split(expr, "(")[0]))
	}
	for _, header := range slices.Compact(headers) {
		try(func(name string) string {
			if p.userHeader(name) != header {
				return ""
			}
			return header
		},
			func(exprs []string) map[string]*ctree.Node {
				values, _ := p.Extract([]string{"linux/types.h", "linux/bits.h", header}, exprs)
				return values
			})
	}
	return found
}

// userHeader returns the header for user space that defines a constant, or "".
func (p *Code) userHeader(name string) string {
	for _, file := range p.Tree.Index.Files(index.Constant, name) {
		if strings.HasPrefix(file, "include/uapi/") {
			return file
		}
	}
	return ""
}
func newConst(expr string, value int64, home string) iface.Const {
	c := iface.Const{Name: expr, Value: value}
	if strings.HasSuffix(home, ".h") {
		c.Header = home
	}
	if strings.Contains(expr, "(") {
		c.Name, c.Expr = strings.NewReplacer("(", "_", ",", "_", " ", "", ")", "").Replace(expr), expr
	}
	return c
}

// Record finds a struct or a union that can come from user space, as the first of the files that use it has it.
func (p *Code) Record(files []string, name string) *ctree.Type {
	for _, file := range files {
		for _, t := range p.Unit(file).Types {
			if t.IsRecord() && !t.Internal && len(t.Fields) != 0 &&
				strings.TrimLeft(t.Name, "_") == strings.TrimLeft(name, "_") {
				return t
			}
		}
	}
	return nil
}
