// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package diff

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Checkout is the descriptions that there are.
type Checkout struct {
	Tree *existing.Tree // The hand-written ones, or nil.

	scope   *syzlang.Scope
	calls   []*existing.Call
	netlink func() *existing.Netlink
	// from gives the handler that each generated call is of.
	from map[*syzlang.Decl]iface.Origin
}

// NewCheckout takes hand-written descriptions, which may be nil, and generated ones.
func NewCheckout(arch string, tree *existing.Tree, stored map[string]*outdir.Entry) *Checkout {
	sources := slices.DeleteFunc(slices.Clone(tree.Context()),
		func(s *syzlang.Source) bool { return syzlang.IsWeak(s.Name) })
	c := &Checkout{Tree: tree, from: map[*syzlang.Decl]iface.Origin{}}
	for _, name := range slices.Sorted(maps.Keys(stored)) {
		if !stored[name].Supports(arch) {
			continue
		}
		sources = append(sources, stored[name].Source)
		var from iface.Origin
		for _, d := range stored[name].Decls {
			if next, ok := outdir.From(d); ok {
				from = next
			} else if d.Kind == syzlang.Call {
				c.from[d] = from
			}
		}
	}
	c.scope = syzlang.NewScope(arch, sources)
	c.calls = existing.Calls(c.scope)
	c.netlink = sync.OnceValue(func() *existing.Netlink { return existing.NewNetlink(c.scope, c.calls) })
	return c
}

func authorOf(file string) string {
	if strings.HasSuffix(strings.TrimSuffix(file, ".const"), outdir.Suffix) {
		return generated
	}
	return byHand
}

func (c *Checkout) describesFile(file string) string {
	for _, from := range c.from {
		if from.File == file {
			return generated
		}
	}
	// Nothing is known of its calls, so a hand-written file must name it.
	for _, s := range c.Tree.Context() {
		if strings.Contains(string(s.Text), file) {
			return byHand
		}
	}
	return nobody
}

func (c *Checkout) isOf(d *syzlang.Decl, h *iface.Handler) bool {
	from, ok := c.from[d]
	return ok && (from.Symbol == h.Symbol || from.File == h.Evidence.File)
}

func (c *Checkout) describesHandler(gap *existing.Gap, h *iface.Handler) string {
	if gap != nil && (gap.Resources[h.Resource] != "" || gap.Narrower[h.Key()] != "") {
		return byHand
	} else if slices.ContainsFunc(c.calls, func(call *existing.Call) bool { return c.isOf(call.Decl, h) }) {
		return generated
	} else if h.Outcome == iface.Failed {
		return c.describesFile(h.Evidence.File)
	}
	return nobody
}

// describing lists the described calls with a call's system call and command.
func (c *Checkout) describing(call *iface.Call) []*existing.Call {
	return slices.DeleteFunc(slices.Clone(c.calls), func(other *existing.Call) bool {
		return other.Syscall != call.Syscall || call.Command != nil && !slices.ContainsFunc(other.Commands,
			func(v existing.Value) bool {
				if call.Command.Name == "" {
					return uint32(v.Value) == uint32(call.Command.Value)
				}
				return strings.TrimSuffix(v.Name, "_kgpt") == call.Command.Name
			})
	})
}

func (c *Checkout) describesCall(gap *existing.Gap, h *iface.Handler, call *iface.Call) string {
	if gap != nil && gap.Covers(h, call) {
		return byHand
	} else if slices.ContainsFunc(c.describing(call), func(other *existing.Call) bool { return c.isOf(other.Decl, h) }) {
		return generated
	}
	return nobody
}

// names says who uses a constant.
func (c *Checkout) names(constant string) string {
	if known := c.scope.Consts[constant]; known.Defined {
		return authorOf(known.Pos.File)
	}
	return nobody
}

// describesField looks, in the descriptions of a call, for a record with a member of that name. A hand-written one may
// have names of its own, so there it is enough that the record has the same size, and a member in that place which is
// no padding.
func (c *Checkout) describesField(call *iface.Call, s *iface.Struct, field iface.Member) string {
	for _, other := range c.describing(call) {
		author, seen := authorOf(other.Decl.Pos.File), map[string]bool{}
		var has func(t *syzlang.Type) bool
		has = func(t *syzlang.Type) bool {
			if t.Elem != nil {
				return has(t.Elem)
			} else if len(t.Members) == 0 || seen[t.Expr.String()] {
				return false
			}
			seen[t.Expr.String()] = true
			isIt := strings.Contains(t.Name+" "+t.Alias, s.CName) || author == byHand && t.Size == s.C.Size
			return slices.ContainsFunc(t.Members, func(m *syzlang.Member) bool {
				isThere := author == byHand && t.Size == s.C.Size && m.BitOffset == field.BitOffset &&
					m.Type.Size == field.Size && m.Type.Kind != "const" && m.Type.Kind != "array"
				return isIt && (strings.TrimSuffix(m.Name, "_") == field.Name || isThere) || has(m.Type)
			})
		}
		if slices.ContainsFunc(other.Decl.Fields,
			func(f *syzlang.Field) bool { return has(c.scope.Resolve(f.Type, f.Pos, true)) }) {
			return author
		}
	}
	return nobody
}
