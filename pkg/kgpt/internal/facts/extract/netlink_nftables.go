// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The expressions of an nftables rule hand data on in registers, and the kernel refuses one that reads a register which
// no earlier one has written.

const nftablesHeader = "include/uapi/linux/netfilter/nf_tables.h"

// registerUse returns "SREG" for an attribute that names a register to read, "DREG" for one to write, or else "".
func registerUse(name string) string {
	for _, use := range []string{"SREG", "DREG"} {
		if strings.HasPrefix(name, "NFTA_") && strings.Contains(name, "_"+use) {
			return use
		}
	}
	return ""
}

// register gives those that all lie in the first, so that the expressions meet. One may also write the verdict.
func (b *builder) register(e *attrEntry, at place) *iface.Type {
	use := registerUse(e.number.Name)
	names := []string{"NFT_REG_1", "NFT_REG32_00", "NFT_REG32_01", "NFT_REG32_03"}
	if use == "" {
		return nil
	} else if use == "DREG" && at.uses.admits(0) {
		names = append(names, "NFT_REG_VERDICT")
	}
	at.name = b.group.Name + "_" + strings.ToLower(use)
	return flagSet(at, b.standard(nftablesHeader, names...), 32, e.guess("a few registers, so that expressions meet"))
}

// withRegisterFilled puts an expression that writes the first register before a rule's own, if those read one.
func (b *builder) withRegisterFilled(list *attrEntry, fields []*iface.Field) []*iface.Field {
	const registerSize = 16
	if list.number.Name != "NFTA_RULE_EXPRESSIONS" || len(fields) != 1 ||
		!slices.ContainsFunc(b.group.Attrs(fields[0].Type),
			func(a iface.Attr) bool { return registerUse(a.Name()) == "SREG" }) {
		return fields
	}
	c := b.standard(nftablesHeader, "NFTA_LIST_ELEM", "NFTA_EXPR_NAME", "NFTA_EXPR_DATA", "NFTA_IMMEDIATE_DREG",
		"NFT_REG_1", "NFTA_IMMEDIATE_DATA", "NFTA_DATA_VALUE")
	if c == nil {
		return fields
	}
	attr := func(number iface.Const, payload *iface.Type, isNest bool) *iface.Field {
		return &iface.Field{Name: number.Name, Type: &iface.Type{Kind: iface.Attribute, Values: []iface.Const{number},
			Elem: payload, Nested: isNest, Evidence: list.guess("it writes the register that the next expression reads")}}
	}
	nest := func(number iface.Const, name string, fields ...*iface.Field) *iface.Field {
		return attr(number, b.attrRecord(name, false, fields), true)
	}
	first := fixedType(c[4], 4)
	first.BigEndian = true
	filler := nest(c[0], "immediate_expr",
		attr(c[1], &iface.Type{Kind: iface.String, Texts: []string{"immediate"}}, false),
		nest(c[2], "immediate_data", attr(c[3], first, false), nest(c[5], "", attr(c[6], iface.Raw(registerSize), false))))
	filler.Name = "filler"
	return append([]*iface.Field{filler}, fields...)
}
