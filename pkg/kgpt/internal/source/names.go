// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package source

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/index"
)

// Constants evaluates macros and enumerators, or macros applied to numbers, each in the first of the
// compiled files that sees it. One that none sees may still come from a header for user space.
func (p *Program) Constants(files, exprs []string) map[string]iface.Const {
	type place struct{ file, header string }
	asked, homes := map[place][]string{}, map[string]string{}
	for _, expr := range slices.Compact(slices.Sorted(slices.Values(exprs))) {
		name, _, _ := strings.Cut(expr, "(")
		var at place
		for _, file := range files {
			if homes[expr] = p.Home(p.Unit(file), name); homes[expr] != "" {
				at.file = file
				break
			}
		}
		headers := p.Tree.Index.Files(index.Constant, name)
		if i := slices.IndexFunc(headers, isUserHeader); i >= 0 && at.file == "" {
			at.header, homes[expr] = headers[i], headers[i]
		}
		if at != (place{}) {
			asked[at] = append(asked[at], expr)
		}
	}
	found := map[string]iface.Const{}
	for at, exprs := range asked {
		var values map[string]*ctree.Node
		if at.file != "" {
			values = p.Evaluate(at.file, exprs)
		} else {
			values, _ = p.Extract([]string{"linux/types.h", "linux/bits.h", at.header}, exprs)
		}
		for expr, n := range values {
			found[expr] = newConst(expr, n.Val, homes[expr])
		}
	}
	return found
}

func isUserHeader(file string) bool { return strings.HasPrefix(file, "include/uapi/") }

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
func (p *Program) Record(files []string, name string) *ctree.Type {
	for _, file := range files {
		for _, t := range p.Unit(file).Types {
			if t.IsRecord() && !t.Internal && len(t.Fields) != 0 && strings.TrimLeft(t.Name, "_") == strings.TrimLeft(name, "_") {
				return t
			}
		}
	}
	return nil
}
