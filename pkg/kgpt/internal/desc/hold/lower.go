// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// lower turns syzlang that has compiled into the data model. from is the statement that has it.
func (a *applier) lower(t *syzlang.Type, from *declaration) (*iface.Type, error) {
	e := t.Expr
	if t.IsAttribute() && t.Members[1].Type.Kind == "const" {
		return a.attribute(t, from)
	} else if t.Alias == "devname" {
		return &iface.Type{Kind: iface.String, Name: t.Alias, Size: t.Size, Count: t.Size}, nil
	} else if d := a.core.Types[t.Alias]; d != nil && d.Pos.File == syzlang.CoreName {
		return &iface.Type{Kind: iface.Core, Name: t.Alias, Size: t.Size}, nil
	}
	switch t.Kind {
	case "int", "const", "flags", "len":
		return a.number(t)
	case "resource":
		return a.resource(t), nil
	case "void":
		if e.Text == "void" { // Otherwise it stands for a record within itself.
			return &iface.Type{Kind: iface.Void}, nil
		}
	case "vma":
		return &iface.Type{Kind: iface.Pages, Size: t.Size, Word: e.Text == "vma"}, nil
	case "string":
		return a.text(t)
	case "struct", "union":
		return a.record(t, from)
	case "ptr", "array", "fmt":
		elem, err := a.lower(t.Elem, from)
		if err != nil {
			return nil, err
		}
		return a.around(t, elem)
	}
	return nil, fmt.Errorf("%v cannot be used here", e.Text)
}

// attribute lowers an instance of the stand-in for nlattr_tt.
func (a *applier) attribute(t *syzlang.Type, from *declaration) (*iface.Type, error) {
	const kind, order, nest, payload = 1, 2, 3, 4
	if len(t.Members) != payload+1 {
		return nil, errors.New("write an attribute with nlattr, nlnest or nlnetw")
	}
	value := func(i int) iface.Const { return a.constant(t.Members[i].Type.Values[0]) }
	elem, err := a.lower(t.Members[payload].Type, from)
	return &iface.Type{Kind: iface.Attribute, Values: []iface.Const{value(kind)}, BigEndian: value(order).Value != 0,
		Nested: value(nest).Value != 0, Elem: elem, Evidence: []iface.Evidence{from.Evidence}}, err
}

func (a *applier) around(t *syzlang.Type, elem *iface.Type) (*iface.Type, error) {
	switch e := t.Expr; t.Kind {
	case "ptr":
		return &iface.Type{Kind: iface.Pointer, Size: t.Size, Elem: elem, Dir: iface.Dir(t.Dir), Wide: e.Text == "ptr64",
			Optional: t.Optional}, nil
	case "fmt":
		if t.Size == 0 || !isScalar(elem) || elem.Kind == iface.Fixed {
			return nil, errors.New("fmt takes dec, hex or oct, and an integer, flags or a resource")
		}
		return &iface.Type{Kind: iface.Digits, Name: e.Args[0].Text, Size: t.Size, Elem: elem}, nil
	}
	if elem.Kind == iface.Void {
		return nil, errors.New("an array cannot hold void")
	}
	const maxBytes = 16 << 20
	array := &iface.Type{Kind: iface.Array, Elem: elem, Size: t.Size}
	if args := t.Expr.Args; len(args) == 2 {
		array.Count = a.constant(args[1]).Value
		if len(args[1].Colon) != 0 {
			array.MaxCount = a.constant(args[1].Colon[0]).Value
		}
		if len(args[1].Colon) != 0 && array.MaxCount <= array.Count {
			return nil, errors.New("the range of an array's length must go up")
		}
	}
	if array.Count < 0 || max(array.Count, array.MaxCount, array.Size) > maxBytes {
		return nil, errors.New("the array is too large")
	}
	return array, nil
}

func (a *applier) constant(e *syzlang.Expr) iface.Const {
	if e.Kind == syzlang.Ident {
		return a.consts[e.Text]
	}
	return iface.Const{Value: int64(e.Value)}
}

func (a *applier) number(t *syzlang.Type) (*iface.Type, error) {
	base := t.Expr
	if !strings.HasPrefix(base.Text, "int") {
		base = base.Args[len(base.Args)-1]
	}
	n := &iface.Type{Size: t.Size, Bits: t.Bits, BigEndian: syzlang.IsReserved(base.Text) &&
		strings.HasSuffix(base.Text, "be"), Word: base.Text == "intptr"}
	for _, e := range t.Values {
		n.Values = append(n.Values, a.constant(e))
	}
	switch t.Kind {
	case "int":
		if len(n.Values) != 0 {
			n.Kind = iface.Range
		}
	case "const":
		n.Kind = iface.Fixed
	case "flags":
		return a.flags(t, n)
	default:
		kind, ok := map[string]iface.TypeKind{"len": iface.Len, "bytesize": iface.Bytes, "offsetof": iface.Offset}[t.Name]
		if unit := map[string]int64{"bytesize2": 2, "bytesize4": 4, "bytesize8": 8}[t.Name]; unit != 0 {
			kind, n.Step = iface.Bytes, unit
		} else if !ok {
			return nil, fmt.Errorf("%v cannot be used here", t.Name)
		}
		n.Kind, n.Name = kind, strings.Join(t.Path, ":")
		if first := t.Path[0]; a.original(first) != nil || a.declared[first] != nil && a.declared[first].Fields != nil {
			n.Name = iface.Outer + cmp.Or(a.structs[first], first) + n.Name[len(first):]
		}
	}
	return n, nil
}

// values lists a set, with the sets that it names.
func (a *applier) values(set string, seen map[string]bool) []*syzlang.Expr {
	seen[set] = true
	var all []*syzlang.Expr
	for _, e := range a.scope.Flags[set].Values {
		if e.Kind != syzlang.Ident || a.scope.Flags[e.Text] == nil {
			all = append(all, e)
		} else if !seen[e.Text] {
			all = append(all, a.values(e.Text, seen)...)
		}
	}
	return all
}

func (a *applier) flags(t *syzlang.Type, n *iface.Type) (*iface.Type, error) {
	if a.declared[t.Name] == nil && a.shown[t.Name] == nil {
		return nil, fmt.Errorf("%v is not declared", t.Name)
	}
	for _, e := range a.values(t.Name, map[string]bool{}) {
		if e.Kind != syzlang.Ident && e.Kind != syzlang.Number {
			return nil, fmt.Errorf("%v is a set of strings, so it goes with string[...]", t.Name)
		}
		n.Values = append(n.Values, a.constant(e))
	}
	n.Kind, n.Name, n.Values = iface.Flags, a.qualified(t.Name), distinct(n.Values)
	if d := a.declared[t.Name]; d != nil && d.Evidence.File != "" {
		n.Evidence = []iface.Evidence{d.Evidence}
	}
	if len(n.Values) == 0 {
		return nil, fmt.Errorf("%v has no values", t.Name)
	}
	return n, nil
}

// qualified keeps a name that the model has chosen from being one that any driver might have.
func (a *applier) qualified(name string) string {
	name = strings.ReplaceAll(name, "$", "_")
	if first, _, _ := strings.Cut(a.group.Name, "_"); strings.Contains(name, first) || a.shown[name] != nil {
		return name
	}
	return a.group.Name + "_" + name
}

func (a *applier) resource(t *syzlang.Type) *iface.Type {
	r := &iface.Type{Kind: iface.Resource, Name: t.Name, Size: t.Size}
	// A descriptor that no handler serves is a plain one.
	for _, name := range a.scope.Ancestry(t.Name) {
		if known := a.resources[name]; known != nil || a.core.Types[name] != nil {
			r.Name = name
			if known != nil {
				r.Owner = known.Owner
			}
			return r
		}
	}
	r.Name, r.Owner = a.qualified(t.Name), a.group.Name
	return r
}

func (a *applier) text(t *syzlang.Type) (*iface.Type, error) {
	s := &iface.Type{Kind: iface.String, Bare: t.Expr.Text == "stringnoz"}
	if len(t.Expr.Args) == 2 {
		s.Count, s.Size = t.Size, t.Size
	} else if !t.Varlen {
		s.Size = t.Size
	}
	if t.Alias == "filename" || t.Name == "filename" {
		s.Name = "filename"
	}
	values := t.Values
	if a.scope.Flags[t.Name] != nil {
		s.Name, values = a.qualified(t.Name), a.values(t.Name, map[string]bool{})
	}
	for _, e := range values {
		if e.Kind != syzlang.String || strings.ContainsFunc(e.Text, func(r rune) bool { return r < ' ' || r > '~' }) {
			return nil, errors.New("the values of a string are plain text in double quotes")
		}
		if !slices.Contains(s.Texts, e.Text) {
			s.Texts = append(s.Texts, e.Text)
		}
	}
	if t.Expr.Text == "glob" {
		return nil, errors.New("glob cannot be used here")
	}
	return s, nil
}
