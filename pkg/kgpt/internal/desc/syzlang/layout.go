// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package syzlang

import "slices"

// maxExpansion ends templates that expand without end. It limits the total size of their instances' names.
const maxExpansion = 8 << 20

// record lays out a struct or a union, once for each set of template arguments.
func (s *Scope) record(d *Decl, args []*Expr, pos Pos, depth int) *Type {
	key := Name(d.Name, args...).String()
	if t := s.records[key]; t != nil && !t.building {
		return new(*t)
	} else if t != nil {
		// An array of any length may hold the record that it is in.
		return &Type{Kind: "void", Pos: pos, Align: 1, Varlen: true}
	}
	s.expanded += len(key) * len(d.Fields)
	t := &Type{Kind: "struct", Name: d.Name, Pos: d.Pos, Expr: Name(d.Name, args...), Align: 1, building: true}
	s.records[key] = t
	if d.Params == nil {
		depth = 0
	}
	for _, f := range d.Fields {
		at := f.Pos
		if d.Params != nil && pos.File != "" && pos.File != at.File { // A fault is then in the arguments.
			at = pos
		}
		m := &Member{Field: f, Type: s.resolve(substitute(f.Type, d.Params, args), at, false, depth+1)}
		if f.Type.Text == d.Name && d.Params == nil {
			s.errorf(f.Pos, "%v contains itself", d.Name)
		}
		t.Members = append(t.Members, m)
	}
	attrs := map[string]int64{}
	for _, attr := range d.Attrs {
		attrs[attr.Text] = 1
		if len(attr.Args) == 1 {
			value, _ := s.number(substitute(attr.Args[0], d.Params, args), d.Pos)
			attrs[attr.Text] = int64(value)
		}
	}
	if d.Kind == Union {
		t.Kind = "union"
		s.layOutUnion(t, attrs)
	} else {
		s.layOutStruct(t, attrs)
	}
	s.applySize(t, attrs["size"])
	t.building = false
	return new(*t)
}

func (m *Member) has(attr string) bool {
	return slices.ContainsFunc(m.Attrs, func(e *Expr) bool { return e.Text == attr })
}

func (m *Member) readDir(overlay bool) {
	if overlay {
		m.Dir = "out"
	}
	for _, attr := range m.Attrs {
		if isDir(attr.Text) {
			m.Dir = attr.Text
		}
	}
}

// RoundUp returns the least multiple of unit that is not below n.
func RoundUp(n, unit int64) int64 { return (n + unit - 1) / unit * unit }

func (s *Scope) layOutUnion(t *Type, attrs map[string]int64) {
	t.Varlen = attrs["varlen"] != 0
	for i, m := range t.Members {
		m.readDir(false)
		if m.Type.Varlen && !t.Varlen {
			s.errorf(m.Pos, "%v has no fixed size, so union %v must be [varlen]", m.Name, t.Name)
		}
		t.Align = max(t.Align, m.Type.Align)
		if i == 0 || m.Type.Size > t.Size != t.Varlen {
			t.Size = m.Type.Size
		}
	}
}

func (s *Scope) layOutStruct(t *Type, attrs map[string]int64) {
	packed, overlay := attrs["packed"] != 0, false
	var bit int64
	for i, m := range t.Members {
		if m.has("out_overlay") {
			bit, overlay = 0, true
		}
		m.readDir(overlay)
		align := m.Type.Align
		if packed {
			align = 1
		}
		t.Align = max(t.Align, align)
		if m.Type.Bits == 0 || bit%(8*align)+m.Type.Bits > 8*m.Type.Size {
			bit = RoundUp(bit, 8*align)
		}
		m.BitOffset = bit
		if m.Type.Bits != 0 {
			bit += m.Type.Bits
		} else if !m.has("if") {
			bit += 8 * m.Type.Size
		}
		varlen := m.Type.Varlen || m.has("if")
		if varlen && !packed && i != len(t.Members)-1 && !t.Members[i+1].has("out_overlay") {
			s.errorf(m.Pos, "%v has no fixed size, so it must come last, or struct %v be [packed]", m.Name, t.Name)
		}
		t.Varlen, t.Size = t.Varlen || varlen, max(t.Size, RoundUp(bit, 8)/8)
	}
	if align := attrs["align"]; align > 0 && align&(align-1) == 0 {
		t.Align = align
	} else if align != 0 {
		s.errorf(t.Pos, "the alignment of %v is no power of 2", t.Name)
	}
	if !t.Varlen || attrs["align"] != 0 {
		t.Size = RoundUp(t.Size, t.Align)
	}
}

func (s *Scope) applySize(t *Type, size int64) {
	switch {
	case size == 0:
	case t.Varlen:
		s.errorf(t.Pos, "%v has no fixed size, so it cannot have a size attribute", t.Name)
	case size < t.Size:
		s.errorf(t.Pos, "%v takes %v bytes, more than its size attribute", t.Name, t.Size)
	default:
		t.Size = size
	}
}
