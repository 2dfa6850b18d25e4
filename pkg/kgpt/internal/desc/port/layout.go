// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package port

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Rigid lists the structs that 386 lays out as a 64-bit architecture does, although it aligns 64-bit integers less.
func (p *Port) Rigid() (rigid []*iface.Struct) {
	for _, t := range p.targets {
		for _, s := range p.Printed() {
			if there := t.layouts[s.C]; there != nil && t.Tree.Arch.Align64 < s.Align && there.Size == s.C.Size &&
				slices.Equal(there.Members, s.C.Members) {
				rigid = append(rigid, s)
			}
		}
	}
	return rigid
}

// misfit says how a scope for an architecture lays out the description otherwise than clang does, or gives "".
func (p *Port) misfit(scope *syzlang.Scope, t *target) string {
	for _, s := range p.Printed() {
		d := scope.Types[p.PrintedAs(s)]
		if there := t.layouts[s.C]; d != nil && there != nil {
			if fault := p.differs(s, there, scope.Resolve(syzlang.Name(d.Name), d.Pos, false)); fault != "" {
				return s.CName + " " + fault
			}
		}
	}
	// Where C has no record to compare with, the command's number may still tell the size.
	for _, h := range p.Group.Handlers {
		for _, c := range h.Calls {
			value, ok := t.consts[c.Variant]
			if !ok || c.Encoded == 0 || c.Arg == nil || c.Arg.Kind != iface.Pointer || !c.Arg.Elem.IsRaw() ||
				c.Arg.Elem.Size != c.Encoded {
				continue
			}
			if size := t.Tree.Arch.Decode(int64(value)).Size; size > c.Encoded {
				return fmt.Sprintf("the argument of %v has %v bytes there", c.Variant, size)
			}
		}
	}
	return ""
}

func (p *Port) differs(s *iface.Struct, there *iface.Layout, printed *syzlang.Type) string {
	for _, f := range s.Fields {
		i := slices.IndexFunc(printed.Members,
			func(m *syzlang.Member) bool { return m.Name == f.Name || m.Name == f.Name+"_" })
		here := declared(s, f)
		if i < 0 || here == nil {
			continue
		}
		got, want := printed.Members[i], iface.Member{BitOffset: 8 * there.Size}
		if k := slices.IndexFunc(there.Members, func(m iface.Member) bool { return m.Name == here.Name }); k >= 0 {
			want = there.Members[k]
		} else if here.Name != "" && !s.Union {
			return "has no " + f.Name + " there"
		} else if here.Name != "" {
			continue
		}
		switch isVarlen := p.Group.IsVarlen(f.Type); {
		case got.BitOffset != want.BitOffset:
			return fmt.Sprintf("has %v at bit %v there, and not at %v", f.Name, want.BitOffset, got.BitOffset)
		case isVarlen && !s.Union:
			return ""
		case !isVarlen && f.Type.Bits == 0 && f.Type.Size == here.Size && got.Type.Size != want.Size && !s.Union:
			return fmt.Sprintf("has %v bytes in %v there, and not %v", want.Size, f.Name, got.Type.Size)
		}
	}
	if !printed.Varlen && !s.Varlen && s.Size == s.C.Size && printed.Size != there.Size {
		return fmt.Sprintf("has %v bytes there, and not %v", there.Size, printed.Size)
	}
	return ""
}

// declared returns the member of C's record that a field stands for, or nil. What follows the record has no name.
func declared(s *iface.Struct, f *iface.Field) *iface.Member {
	for _, m := range s.C.Members {
		if _, err := strconv.Atoi(m.Name); m.BitOffset == f.BitOffset && (m.Name == f.Name || err == nil && !s.Union) {
			return &m
		}
	}
	if f.BitOffset == 8*s.C.Size {
		return new(iface.Member)
	}
	return nil
}
