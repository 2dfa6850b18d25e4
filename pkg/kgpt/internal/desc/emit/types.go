// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"fmt"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// integer prints the integer type under t. Arguments of calls are all as wide as a pointer.
func integer(t *iface.Type, isArg bool) *syzlang.Expr {
	if isArg {
		return name("intptr")
	}
	e := name(t.Integer())
	if t.BigEndian && t.Size > 1 {
		e.Text += "be"
	}
	if t.Bits != 0 {
		e.Colon = []*syzlang.Expr{syzlang.Int(t.Bits)}
	}
	return e
}

// expr prints a type, and declares what it needs.
func (pr *printer) expr(t *iface.Type, isArg bool) *syzlang.Expr {
	based := func(keyword string, arg *syzlang.Expr) *syzlang.Expr {
		if isArg {
			return name(keyword, arg)
		}
		return name(keyword, arg, integer(t, false))
	}
	switch t.Kind {
	case iface.Fixed:
		if t.Output && pr.sketching { // It may yet turn out to be an id.
			return integer(t, isArg)
		}
		if t.PerProcess {
			return name("proc", pr.constant(t.Values[0]), syzlang.Int(1), integer(t, isArg))
		}
		return based("const", pr.constant(t.Values[0]))
	case iface.Flags:
		return based("flags", name(pr.flagSet(t.Name, t.Values)))
	case iface.Range:
		return pr.bounds(t, isArg)
	case iface.Len, iface.Bytes, iface.Offset:
		keyword := map[iface.TypeKind]string{iface.Len: "len", iface.Bytes: "bytesize", iface.Offset: "offsetof"}[t.Kind]
		if t.Step != 0 {
			keyword += fmt.Sprint(t.Step)
		}
		return based(keyword, name(pr.target(t.Name)))
	case iface.Resource:
		return pr.handle(t, isArg)
	case iface.Int:
		return integer(t, isArg)
	}
	return pr.compound(t, isArg)
}

// target prints what a length measures: a field, or a path that may start at a struct around it.
func (pr *printer) target(path string) string {
	if iface.IsParent(path) {
		return path
	}
	if outer, ok := strings.CutPrefix(path, iface.Outer); ok {
		first, _, _ := strings.Cut(outer, ":")
		if l := pr.structs[first]; l != nil {
			return l.name + outer[len(first):]
		}
		return outer
	}
	return fieldName(path)
}

func (pr *printer) compound(t *iface.Type, isArg bool) *syzlang.Expr {
	switch t.Kind {
	case iface.Pointer:
		e := ptr(t.Dir, pr.pointee(t))
		if t.Wide && !isArg {
			e.Text = "ptr64"
		}
		if t.Optional {
			e.Args = append(e.Args, name("opt"))
		}
		return e
	case iface.Pages:
		if isArg || t.Word {
			return name("vma")
		}
		return name("vma64")
	case iface.Array:
		count := syzlang.Int(t.Count)
		if t.MaxCount != 0 {
			count.Colon = []*syzlang.Expr{syzlang.Int(t.MaxCount)}
		} else if t.Count == 0 {
			return name("array", pr.expr(t.Elem, false))
		}
		return name("array", pr.expr(t.Elem, false), count)
	case iface.Digits:
		if t.Elem.Kind == iface.Int || t.Elem.Kind == iface.Range {
			return name("fmt", name(t.Name), pr.expr(t.Elem, false))
		}
		return name("fmt", name(t.Name), pr.expr(t.Elem, true))
	case iface.Attribute:
		return pr.attribute(t)
	case iface.Void:
		return name("void")
	case iface.String:
		return pr.text(t)
	case iface.Record:
		return name(pr.record(t.Name).name)
	}
	return name(t.Name)
}

func (pr *printer) bounds(t *iface.Type, isArg bool) *syzlang.Expr {
	e := integer(t, isArg)
	if t.Values[0] == (iface.Const{}) && t.Values[1] == (iface.Const{Value: 1}) && t.Bits == 0 && !t.BigEndian {
		return name(strings.Replace(e.Text, "int", "bool", 1))
	}
	low := pr.constant(t.Values[0])
	low.Colon = []*syzlang.Expr{pr.constant(t.Values[1])}
	e.Args = []*syzlang.Expr{low}
	if t.Step != 0 {
		e.Args = append(e.Args, syzlang.Int(t.Step))
	}
	return e
}

// pointee prints what a pointer points to.
func (pr *printer) pointee(t *iface.Type) *syzlang.Expr {
	elem := pr.expr(t.Elem, false)
	if pr.sketching || !returnsInPlace(t, pr.resources) {
		return elem
	}
	made := field("fd", elem)
	made.Attrs = []*syzlang.Expr{name("out_overlay")}
	d := &syzlang.Decl{Kind: syzlang.Struct, Fields: []*syzlang.Field{field("value", integer(t.Elem, false)), made}}
	return name(pr.once(d, t.Elem.Name+"_request", &pr.types))
}

// handle prints a resource. All that are printed have 32 bits.
func (pr *printer) handle(t *iface.Type, isArg bool) *syzlang.Expr {
	e := name(pr.resource(t.Name))
	if e.Text == "" {
		return integer(t, isArg)
	}
	if t.Optional {
		e.Args = []*syzlang.Expr{name("opt")}
	}
	if t.Word && !isArg {
		return name("alignptr", e)
	} else if t.Size == 8 && !isArg {
		return name("align64", e)
	}
	return e
}

func (pr *printer) text(t *iface.Type) *syzlang.Expr {
	const deviceNameSize = 16
	switch {
	case len(t.Texts) != 0 || t.Bare:
		return pr.knownText(t)
	case t.Name == "devname" && t.Count > deviceNameSize:
		return name("string", name("devnames"), syzlang.Int(t.Count))
	case t.Name == "devname" || t.Name == "filename" && t.Count == 0:
		return name(t.Name)
	case t.Count == 0:
		return name("string")
	case t.Name == "filename":
		return name("string", name(t.Name), syzlang.Int(t.Count))
	}
	// With few names to choose from, one call soon looks up what another has made.
	names := &syzlang.Decl{Kind: syzlang.Flags,
		Values: []*syzlang.Expr{syzlang.Str(""), syzlang.Str("syz0"), syzlang.Str("syz1")}}
	return name("string", name(pr.once(names, pr.Group.Name+"_names", &pr.sets)), syzlang.Int(t.Count))
}

// knownText prints a string that has values, or no terminator.
func (pr *printer) knownText(t *iface.Type) *syzlang.Expr {
	e := name("string")
	if t.Bare {
		e.Text = "stringnoz"
	}
	for _, text := range t.Texts {
		e.Args = append(e.Args, syzlang.Str(text))
	}
	if len(t.Texts) > 1 {
		e.Args = []*syzlang.Expr{name(pr.once(&syzlang.Decl{Kind: syzlang.Flags, Values: e.Args}, t.Name, &pr.sets))}
	}
	if t.Count != 0 && !t.Bare {
		e.Args = append(e.Args, syzlang.Int(t.Count))
	}
	return e
}

// flagSet declares a set of values. Fields that have the same share one.
func (pr *printer) flagSet(wanted string, values []iface.Const) string {
	d := &syzlang.Decl{Kind: syzlang.Flags}
	for _, c := range values {
		d.Values = append(d.Values, pr.constant(c))
	}
	if !strings.HasSuffix(wanted, "s") {
		wanted += "_values"
	}
	return pr.once(d, wanted, &pr.sets)
}

func fieldName(name string) string {
	if syzlang.IsKeyword(name) || name == "parent" || name == "syscall" {
		return name + "_"
	}
	return name
}
