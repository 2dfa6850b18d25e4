// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// A message that the checkout has is printed only for the attributes that it lacks, with those that it cannot do
// without.

// planNetlink takes a family's id from the checkout, and trims its calls.
func (p *plan) planNetlink(g *groupPlan, h *handlerPlan) {
	gap := p.opts.Gap
	if id := existing.FamilyID(gap.Calls, h.Netlink.Name); id != nil && h.Netlink.IsGeneric() {
		h.familyID, h.takes = id.Returns, id.Decl.Fields[1].Type.Text
	}
	for i, c := range h.calls {
		isMissing := gap.Netlink().Missing(g.Group, h.Handler, c)
		if isMissing == nil {
			continue
		}
		t := trimmer{g, map[*iface.Type]bool{}}
		for _, a := range g.Attrs(c.Payload) {
			if isMissing(a) {
				t.wanted[a.Type] = true
			}
		}
		h.calls[i] = new(*c)
		h.calls[i].Payload = t.trim(c.Payload)
	}
}

type trimmer struct {
	group  *groupPlan
	wanted map[*iface.Type]bool
}

func (t trimmer) holdsWanted(typ *iface.Type) bool {
	return slices.ContainsFunc(t.group.Attrs(typ), func(a iface.Attr) bool { return t.wanted[a.Type] })
}

// trim returns a type without the optional attributes that are not wanted.
func (t trimmer) trim(typ *iface.Type) *iface.Type {
	switch {
	case t.wanted[typ] || !t.holdsWanted(typ):
		return typ
	case typ.Elem != nil:
		trimmed := *typ
		if trimmed.Elem = t.trim(typ.Elem); typ.Kind == iface.Array && typ.Count == 0 {
			const few = 4
			trimmed.Count, trimmed.MaxCount = 1, few
		}
		return &trimmed
	}
	s := t.group.Struct(typ.Name).Clone()
	s.Fields = slices.DeleteFunc(s.Fields, func(f *iface.Field) bool {
		isOptional := s.Union || f.Type.Kind == iface.Array && f.Type.Count == 0
		return isOptional && !t.holdsWanted(f.Type)
	})
	for _, f := range s.Fields {
		f.Type = t.trim(f.Type)
	}
	if len(s.Fields) == 1 {
		return s.Fields[0].Type
	}
	// The first attribute starts where a dropped one did.
	for i, f := range t.group.Struct(typ.Name).Fields[:len(s.Fields)] {
		s.Fields[i].BitOffset = f.BitOffset
	}
	for n := 1; ; n++ {
		if other := t.group.Struct(s.Name); other == nil {
			t.group.Structs = append(slices.Clip(t.group.Structs), s)
			break
		} else if iface.SameFields(other, s) {
			break
		} else if s.Name = typ.Name + "_rest"; n > 1 {
			s.Name += fmt.Sprint(n)
		}
	}
	return &iface.Type{Kind: iface.Record, Name: s.Name}
}
