// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// policyRule is one entry of a netlink policy.
type policyRule struct {
	number iface.Const
	// kind is the kernel's name for its type, without "NLA_". It is "" if the entry names none.
	kind string
	unit *ctree.Unit
	init *ctree.Node
	site flow.Pos
	// inner is the policy of what it nests.
	inner *ctree.Decl
	// limits are those of its value, or of its size if it is bytes.
	limits []flow.Fact
}

var policyKinds = []string{"U8", "U16", "U32", "U64", "S8", "S16", "S32", "S64", "BE16", "BE32", "UINT", "SINT",
	"MSECS", "STRING", "NUL_STRING", "FLAG", "NESTED", "NESTED_ARRAY", "BINARY", "BITFIELD32", "REJECT"}

// policyNames gives the kernel's numbers for those, which differ between versions, their names.
func (x *extractor) policyNames() map[int64]string {
	return x.policyKinds.Get("", func() map[int64]string {
		var exprs []string
		for _, kind := range policyKinds {
			exprs = append(exprs, "NLA_"+kind)
		}
		values, _ := x.Extract([]string{"linux/kernel.h", "net/netlink.h"}, exprs)
		names := map[int64]string{}
		for _, kind := range policyKinds {
			if n := values["NLA_"+kind]; n != nil {
				names[n.Val] = kind
			}
		}
		return names
	})
}

// rulesOf reads some policies. Of two entries for one type, the first counts.
func (x *extractor) rulesOf(policies []*ctree.Decl) (rules []*policyRule) {
	for _, policy := range policies {
		for _, row := range rows(policy) {
			r := &policyRule{number: x.designator(policy.Unit(), row), unit: policy.Unit(), init: row.Kids[0],
				site: rowSite(policy, row)}
			r.number.Value, r.kind = row.Val, x.policyNames()[valueIn(r.init, "type")]
			r.inner, r.limits = x.variableAt(r.unit, r.init.Field("nested_policy")), x.limitsOf(r)
			isEmpty := r.kind == "" && (row.Val == 0 || len(row.Kids) < 2)
			if !isEmpty && !slices.ContainsFunc(rules, func(other *policyRule) bool { return other.number.Value == row.Val }) {
				rules = append(rules, r)
			}
		}
	}
	return rules
}

func (x *extractor) limitsOf(r *policyRule) (facts []flow.Fact) {
	add := func(kind flow.FactKind, unit *ctree.Unit, n *ctree.Node) {
		if n != nil && n.Kind == ctree.Const {
			facts = append(facts, flow.Fact{Kind: kind, Value: n.Val, Const: flow.Expr{Unit: unit, Node: n}, Always: true,
				Pos: r.site})
		}
	}
	unit, bounds := r.unit, r.init
	for _, field := range []string{"range", "range_signed"} {
		if full := x.variableAt(r.unit, r.init.Field(field)); full != nil {
			unit, bounds = full.Unit(), full.Body()
		}
	}
	add(flow.AtLeast, unit, bounds.Field("min"))
	add(flow.AtMost, unit, bounds.Field("max"))
	add(flow.OnlyBits, r.unit, r.init.Field("mask"))
	add(flow.OnlyBits, r.unit, r.init.Field("bitfield32_valid"))
	return facts
}

// size is that of a number, or 0.
func (r *policyRule) size() int64 { return numberSize(r.kind) }

// numberSize takes a policy's kind, or the end of a getter's name in capitals.
func numberSize(kind string) int64 {
	for size, kinds := range map[int64][]string{1: {"U8", "S8"}, 2: {"U16", "S16", "BE16", "LE16"},
		4: {"U32", "S32", "BE32", "LE32", "UINT", "SINT", "IN_ADDR"}, 8: {"U64", "S64", "BE64", "LE64", "MSECS"}} {
		if slices.Contains(kinds, kind) {
			return size
		}
	}
	return 0
}

// sizes are the least and the most bytes that it takes. The most is 0 if there is no limit.
func (r *policyRule) sizes() (least, most int64) {
	if size := valueIn(r.init, "len"); r.kind == "" {
		least = size
	} else {
		most = size
	}
	for _, fact := range r.limits {
		switch fact.Kind {
		case flow.AtLeast:
			least = fact.Value
		case flow.AtMost:
			most = fact.Value
		}
	}
	return least, most
}

// record is the one whose size it takes, or nil.
func (r *policyRule) record() *ctree.Type {
	for _, field := range []string{"len", "min"} {
		if n := r.init.Field(field); n != nil && n.Kind == ctree.Const && n.Of.IsRecord() && n.Of.Size == n.Val {
			return n.Of
		}
	}
	return nil
}

func (r *policyRule) isNest() bool { return r.kind == "NESTED" || r.kind == "NESTED_ARRAY" }
