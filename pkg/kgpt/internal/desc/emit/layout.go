// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"fmt"
	"math"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// layout is a struct as it is printed.
type layout struct {
	name  string
	align int64
}

// record declares a struct or a union of the group, so that syzkaller lays it out as the compiler did.
func (pr *printer) record(key string) *layout {
	if l := pr.structs[key]; l != nil {
		return l
	}
	s := pr.group.Struct(key)
	if align, ok := pr.group.reused[key]; ok {
		return &layout{s.CName, align}
	}
	defer func(was bool) { pr.own = was }(pr.own)
	pr.own = s.Own
	l := &layout{pr.typeName(s.Name, s.Own), 1}
	d := &syzlang.Decl{Kind: syzlang.Struct, Name: l.name}
	pr.structs[key], pr.types, pr.Evidence[d] = l, append(pr.types, d), []iface.Evidence{s.Evidence}
	pr.printedAs[s] = l.name
	if s.Union {
		pr.union(s, d, l)
	} else {
		pr.structure(s, d, l)
	}
	return l
}

func (pr *printer) alignOf(t *iface.Type) int64 {
	switch t.Kind {
	case iface.Array:
		return pr.alignOf(t.Elem)
	case iface.String, iface.Digits, iface.Void:
		return 1
	case iface.Attribute:
		return netlinkAlign
	case iface.Record:
		return pr.record(t.Name).align
	case iface.Core:
		return pr.names.core.Resolve(name(t.Name), syzlang.Pos{}, false).Align
	}
	if t.Kind == iface.Resource {
		return t.Size
	}
	return min(t.Size, pr.arch().Align64)
}

func (pr *printer) addField(d *syzlang.Decl, f *iface.Field) {
	label := fieldName(f.Name)
	for slices.ContainsFunc(d.Fields, func(other *syzlang.Field) bool { return other.Name == label }) {
		label += "_"
	}
	t := f.Type
	if f.Word {
		t = asWord(t, pr.arch().Word)
	}
	printed := field(label, pr.expr(t, false))
	if f.Dir != "" && pr.resource(f.Type.Name) != "" {
		printed.Attrs = []*syzlang.Expr{name(string(f.Dir))}
	}
	d.Fields, pr.Evidence[printed] = append(d.Fields, printed), evidenceOf(f.Type)
}

func (pr *printer) union(s *iface.Struct, d *syzlang.Decl, l *layout) {
	d.Kind = syzlang.Union
	var size int64
	for _, f := range s.Fields {
		if f.Type.Bits != 0 {
			f = &iface.Field{Name: f.Name, Type: &iface.Type{Kind: iface.Int, Size: min(f.Type.Size, s.Align)}}
		}
		pr.addField(d, f)
		size, l.align = max(size, f.Type.Size), max(l.align, pr.alignOf(f.Type))
	}
	if s.Overlay && len(d.Fields) == 2 {
		d.Kind, d.Fields[1].Attrs = syzlang.Struct, []*syzlang.Expr{name("out_overlay")}
	}
	if pr.group.IsVarlen(&iface.Type{Kind: iface.Record, Name: s.Name}) {
		d.Attrs = []*syzlang.Expr{name("varlen")}
	} else if size != s.Size {
		d.Attrs = []*syzlang.Expr{name("size", syzlang.Int(s.Size))}
	}
}

// cell is a field, or the bitfields that fill one integer.
type cell struct {
	fields              []*iface.Field
	offset, size, align int64
}

func (pr *printer) structure(s *iface.Struct, d *syzlang.Decl, l *layout) {
	cells := pr.cells(s)
	packed := slices.ContainsFunc(cells, func(c cell) bool { return c.offset%c.align != 0 || c.align > s.Align })
	packed = packed ||
		slices.ContainsFunc(s.Fields[:len(s.Fields)-1], func(f *iface.Field) bool { return pr.group.IsVarlen(f.Type) })
	var end int64
	// 386 aligns a 64-bit field as a 32-bit one, unless C says otherwise. What that would move is spelled out.
	sure := int64(math.MaxInt64)
	if pr.opts.Rigid[StructKey{FileName(pr.Group), s.Name}] {
		sure = 4
	}
	varies := false // From here on, offsets depend on the data.
	for _, c := range cells {
		if packed {
			c.align = 1
		}
		if syzlang.RoundUp(end, min(c.align, sure)) != c.offset && !varies {
			zero := &iface.Type{Kind: iface.Fixed, Size: 1, Values: []iface.Const{{}}}
			pr.addField(d, &iface.Field{Name: fmt.Sprint("pad", end),
				Type: &iface.Type{Kind: iface.Array, Elem: zero, Count: c.offset - end}})
		}
		for _, f := range c.fields {
			pr.addField(d, f)
			varies = varies || pr.group.IsVarlen(f.Type)
		}
		end, l.align = c.offset+c.size, max(l.align, c.align)
	}
	if packed {
		d.Attrs = append(d.Attrs, name("packed"))
	}
	if l.align != s.Align || s.Padded || syzlang.RoundUp(end, min(l.align, sure)) != syzlang.RoundUp(end, l.align) {
		l.align, d.Attrs = s.Align, append(d.Attrs, name("align", syzlang.Int(s.Align)))
	}
	if syzlang.RoundUp(end, l.align) != s.Size && !pr.group.IsVarlen(&iface.Type{Kind: iface.Record, Name: s.Name}) {
		d.Attrs = append(d.Attrs, name("size", syzlang.Int(s.Size)))
	}
}

func (pr *printer) cells(s *iface.Struct) []cell {
	var cells []cell
	for rest := s.Fields; len(rest) != 0; {
		f := rest[0]
		c, used := cell{rest[:1], f.BitOffset / 8, f.Type.Size, 0}, 1
		if f.Type.Bits != 0 {
			c, used = bitfieldCell(rest, s.Size)
		} else {
			c.align = pr.alignOf(f.Type)
		}
		cells, rest = append(cells, c), rest[used:]
	}
	return cells
}

// bitfieldCell packs the bitfields at the start of fields into an integer that they fill, with padding
// if need be, and returns how many it took. Bitfields that fit no integer become bytes.
func bitfieldCell(fields []*iface.Field, limit int64) (cell, int) {
	start := fields[0].BitOffset / 8
	count := slices.IndexFunc(fields, func(f *iface.Field) bool { return f.Type.Bits == 0 })
	if count < 0 {
		count = len(fields)
	} else {
		limit = fields[count].BitOffset / 8
	}
	for _, size := range []int64{fields[0].Type.Size, 1, 2, 4, 8} {
		end := 8 * (start + size)
		inside := slices.IndexFunc(fields[:count], func(f *iface.Field) bool { return f.BitOffset+f.Type.Bits > end })
		if inside < 0 {
			inside = count
		}
		if start+size <= limit && inside != 0 && (inside == count || fields[inside].BitOffset >= end) {
			return cell{fillBits(fields[:inside], start, size), start, size, size}, inside
		}
	}
	last := fields[count-1]
	size := syzlang.RoundUp(last.BitOffset+last.Type.Bits, 8)/8 - start
	return cell{[]*iface.Field{{Name: fields[0].Name, Type: iface.Raw(size)}}, start, size, 1}, count
}

func fillBits(fields []*iface.Field, start, size int64) []*iface.Field {
	var filled []*iface.Field
	bit := 8 * start
	padTo := func(end int64) {
		if end > bit {
			filled = append(filled, &iface.Field{Name: fmt.Sprint("pad_bit", bit),
				Type: &iface.Type{Kind: iface.Fixed, Size: size, Bits: end - bit, Values: []iface.Const{{}}}})
		}
	}
	for _, f := range fields {
		padTo(f.BitOffset)
		t := *f.Type
		t.Size, t.BigEndian = size, false
		filled, bit = append(filled, &iface.Field{Name: f.Name, Type: &t}), f.BitOffset+t.Bits
	}
	padTo(8 * (start + size))
	return filled
}
