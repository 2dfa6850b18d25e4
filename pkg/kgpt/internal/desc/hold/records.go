// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// record lowers a struct or a union: one that the model was shown, a form of one, or one that it declares.
func (a *applier) record(t *syzlang.Type, from *declaration) (*iface.Type, error) {
	key := t.Expr.String()
	switch s := a.original(key); {
	case t.Name == "align64":
		inner, err := a.lower(t.Members[0].Type, from)
		if err == nil && inner.Kind != iface.Resource {
			err = errors.New("align64 takes a resource")
		} else if err == nil {
			inner.Size = t.Size
		}
		return inner, err
	case a.structs[key] != "":
	case s != nil && s.Name == key:
		a.structs[key] = key
	case s != nil:
		a.form(key)
	case a.declared[t.Name] == nil:
		return nil, fmt.Errorf("%v cannot be used here", t.Name)
	default:
		if err := a.declare(t, a.declared[t.Name], from); err != nil {
			delete(a.structs, key)
			if _, blamed := errors.AsType[fault](err); !blamed {
				err = fault{a.declared[t.Name].Statement, err}
			}
			return nil, err
		}
	}
	return &iface.Type{Kind: iface.Record, Name: a.structs[key], Size: a.group.Struct(a.structs[key]).Size}, nil
}

// unused returns a name like the given one that no struct of the group has.
func unused(g *iface.Group, name string) string {
	for n, wanted := 2, name; g.Struct(name) != nil; n++ {
		name = fmt.Sprint(wanted, "_", n)
	}
	return name
}

// form returns the copy that "name$form" stands for.
func (a *applier) form(name string) *iface.Struct {
	if a.structs[name] == "" {
		original := a.original(name)
		s := original.Clone()
		s.Name = unused(a.group, name)
		a.group.Structs, a.structs[name] = append(a.group.Structs, s), s.Name
		a.copies[original] = append(a.copies[original], s)
	}
	return a.group.Struct(a.structs[name])
}

func (a *applier) declare(t *syzlang.Type, d, from *declaration) error {
	cName, _, _ := strings.Cut(t.Name, "$")
	why := d.Evidence
	if why.File == "" {
		why.File, why.Line = from.Evidence.File, from.Evidence.Line
	}
	s := &iface.Struct{CName: cName, Own: true, Union: t.Kind == "union", Size: t.Size, Align: t.Align, Evidence: why,
		Varlen: t.Varlen, Padded: t.Varlen && slices.ContainsFunc(d.Attrs,
			func(e *syzlang.Expr) bool { return e.Text == "align" })}
	s.Name = t.Name
	if a.Record(cName) == nil {
		// It must not pass for a struct of the kernel's, or of another description's.
		s.CName = a.qualified(t.Name)
		s.Name = s.CName
	} else if err := SameLayout(t, a.Record(cName)); err != nil {
		return err
	}
	wanted := s.Name
	s.Name = unused(a.group, wanted)
	a.structs[t.Expr.String()], a.group.Structs = s.Name, append(a.group.Structs, s)
	for _, m := range t.Members {
		f, err := a.member(m, from)
		if err != nil {
			return err
		}
		if by := d.amended[m.Field]; by != nil {
			f.Type.Evidence = append(f.Type.Evidence, by.Evidence)
		}
		s.Fields = append(s.Fields, f)
		for t := range f.Type.Chain() {
			a.weights[s.Name] += 1 + a.weights[t.Name]
		}
	}
	// Everything that walks a type must end soon.
	const maxWeight = 50_000
	if a.weights[s.Name] > maxWeight {
		return errors.New("it has too many fields, with those of the structs in it")
	}
	if slices.ContainsFunc(s.Fields, func(f *iface.Field) bool {
		return slices.Contains(a.group.Reach([]*iface.Type{f.Type}, nil), s)
	}) {
		return errors.New("it leads back to itself; describe the inner one as bytes")
	}
	if twin := a.group.Struct(wanted); twin != s && twin.Union == s.Union && iface.SameFields(twin, s) {
		a.structs[t.Expr.String()], a.group.Structs = wanted, slices.DeleteFunc(a.group.Structs,
			func(other *iface.Struct) bool { return other == s })
	}
	return nil
}

func (a *applier) member(m *syzlang.Member, from *declaration) (*iface.Field, error) {
	if slices.ContainsFunc(m.Attrs, func(e *syzlang.Expr) bool { return direction(e.Text) == "" }) {
		return nil, fmt.Errorf("%v: a field takes no attribute but in, out or inout", m.Name)
	}
	t, err := a.lower(m.Type, from)
	if _, blamed := errors.AsType[fault](err); blamed {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("%v: %w", m.Name, err)
	}
	f := &iface.Field{Name: m.Name, BitOffset: m.BitOffset, Type: t}
	if t.Kind == iface.Resource {
		f.Dir = direction(m.Dir)
		if t.Size < 4 {
			return nil, fmt.Errorf("%v: a resource has 4 or 8 bytes", m.Name)
		}
	}
	return f, nil
}

// SameLayout holds a declaration against the C type that it is named after. Each C field must be there, in its
// place. An array or a record may be split, and a struct may go on past the end, for the data that follows a header.
func SameLayout(t *syzlang.Type, c *ctree.Type) error {
	if c.Kind == ctree.Struct && t.Kind == "struct" {
		for i := range c.Fields {
			if err := sameField(t, c, i); err != nil {
				return fmt.Errorf("it changes the layout: %w", err)
			}
		}
	}
	extended := slices.ContainsFunc(t.Members, func(m *syzlang.Member) bool { return m.BitOffset >= 8*c.Size })
	if t.Size != c.Size && !t.Varlen && !extended {
		return fmt.Errorf("it changes the layout: it has %v bytes, but %v in the kernel", t.Size, c.Size)
	}
	return nil
}

func sameField(t *syzlang.Type, c *ctree.Type, i int) error {
	f, cType := c.Fields[i], c.FieldType(c.Fields[i])
	var at *syzlang.Member
	for _, m := range t.Members {
		if m.Name == f.Name && m.BitOffset != f.BitOffset {
			return fmt.Errorf("%v is at byte %v, but at %v in the kernel", m.Name, m.BitOffset/8, f.BitOffset/8)
		} else if m.BitOffset == f.BitOffset && at == nil {
			at = m
		}
		if m.Type.Varlen {
			break
		}
	}
	switch {
	case f.Bits != 0 || cType.Size == 0:
		return nil
	case at == nil:
		return fmt.Errorf("no field starts at byte %v, where the kernel has %v", f.BitOffset/8, cmp.Or(f.Name, "a record"))
	case cType.Kind == ctree.Int && at.Type.Size != cType.Size && at.Type.Bits == 0:
		return fmt.Errorf("%v has %v bytes, but %v has %v in the kernel", at.Name, at.Type.Size, f.Name, cType.Size)
	}
	return nil
}

// adopt returns a type of another group as one of g, to which it adds the structs that the type needs.
func adopt(g, from *iface.Group, t *iface.Type) *iface.Type {
	if t == nil {
		return nil
	}
	t = new(*t)
	t.Elem = adopt(g, from, t.Elem)
	if t.Kind != iface.Record {
		return t
	}
	s := from.Struct(t.Name).Clone()
	for _, f := range s.Fields {
		f.Type = adopt(g, from, f.Type)
	}
	if twin := g.Struct(s.Name); twin == nil || !iface.SameFields(twin, s) {
		s.Name = unused(g, s.Name)
		g.Structs = append(g.Structs, s)
	}
	t.Name, t.Size = s.Name, cmp.Or(t.Size, s.Size)
	return t
}

// withoutCasts makes bytes again of what the rules have found by a cast, where a statement declares that struct itself.
// A cast shows one use of the bytes, and whoever describes them may know more.
func withoutCasts(g *iface.Group, sections []*iface.Section) *iface.Group {
	declared := map[string]bool{}
	for _, s := range sections {
		for _, said := range s.Statements {
			declared[said.Name] = declared[said.Name] || said.Kind == iface.SaysDeclare && said.Refused == ""
		}
	}
	g = g.Clone()
	for _, s := range g.Structs {
		for _, f := range s.Fields {
			if !f.Type.Cast || !slices.ContainsFunc(g.Reach([]*iface.Type{f.Type}, nil),
				func(inner *iface.Struct) bool { return declared[inner.CName] }) {
				continue
			}
			if f.Type = iface.Raw(f.Type.Size); s.Varlen && f == s.Fields[len(s.Fields)-1] {
				f.Type = iface.Raw(0)
			}
		}
	}
	used := g.Reach(g.Types(), nil)
	g.Structs = slices.DeleteFunc(g.Structs, func(s *iface.Struct) bool { return !slices.Contains(used, s) })
	return g
}
