// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package repair

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

var cInteger = regexp.MustCompile(`^(?:__)?(?:[us]|(le)|(be)|uint|int)(8|16|32|64)(?:_t)?$`)

// Type mends a type in place, and says whether it did. base is the integer that the place is known to
// have, if any. An argument of a call takes none.
func Type(e *syzlang.Expr, base string, isArg bool) (mended bool) {
	if e.Kind != syzlang.Ident {
		return false
	}
	before := e.String()
	if m := cInteger.FindStringSubmatch(e.Text); m != nil {
		e.Text = "int" + m[3] + m[2]
	}
	switch n := len(e.Args); e.Text {
	case "const", "flags", "len", "bytesize", "offsetof":
		if n == 2 {
			Type(e.Args[1], "", false)
		}
		if n == 2 && isArg && syzlang.IsReserved(e.Args[1].Text) {
			e.Args = e.Args[:1]
		} else if n == 1 && !isArg && base != "" {
			e.Args = append(e.Args, syzlang.Name(base))
		}
	case "ptr", "ptr64":
		if n == 1 { // Both ways is right whichever way the data goes.
			e.Args = []*syzlang.Expr{syzlang.Name("inout"), e.Args[0]}
		} else if n > 2 && e.Args[0].Text+e.Args[1].Text == "inout" {
			e.Args = slices.Replace(e.Args, 0, 2, syzlang.Name("inout"))
		}
		if len(e.Args) > 1 {
			Type(e.Args[1], "", false)
		}
	case "array":
		if n > 0 {
			Type(e.Args[0], "", false)
		}
		if n == 2 && e.Args[1].String() == "0" {
			e.Args = e.Args[:1]
		}
	}
	return e.String() != before
}

// Decl mends what is wrong within one declaration, and says whether it did.
func Decl(d *syzlang.Decl) (mended bool) {
	for _, f := range d.Fields {
		if f.Name == "parent" || f.Name == "syscall" {
			f.Name, mended = f.Name+"_", true
		}
		mended = Type(f.Type, "", d.Kind == syzlang.Call) || mended
		if d.Kind == syzlang.Call && d.Syscall() == "ioctl" && f == d.Fields[len(d.Fields)-1] && len(d.Fields) == 3 &&
			cInteger.MatchString(f.Type.Text) {
			f.Type.Text, mended = "intptr", true
		}
	}
	if d.Kind == syzlang.Resource {
		mended = Type(d.Type, "", false)
	}
	if text := strings.TrimSpace(d.Text); d.Kind == syzlang.Comment && slices.ContainsFunc(
		[]string{"include", "incdir", "define"}, func(word string) bool { return strings.HasPrefix(text, word) }) {
		d.Text, mended = " Note: "+text, true
	}
	return mended
}

// Attributes gives a record the attribute that its fields of variable length need, and says whether it did.
// The scope must have the record, and is out of date afterwards.
func Attributes(d *syzlang.Decl, scope *syzlang.Scope) bool {
	attr := map[syzlang.DeclKind]string{syzlang.Struct: "packed", syzlang.Union: "varlen"}[d.Kind]
	if attr == "" || d.Params != nil || len(d.Fields) == 0 ||
		slices.ContainsFunc(d.Attrs, func(e *syzlang.Expr) bool { return e.Text == attr }) {
		return false
	}
	t, needed := scope.Resolve(syzlang.Name(d.Name), d.Pos, false), false
	var end int64
	for i, m := range t.Members {
		// Packing must not move a field.
		if d.Kind == syzlang.Struct && (len(m.Attrs) != 0 || m.BitOffset != end && !needed) {
			return false
		}
		end = m.BitOffset + cmp.Or(m.Type.Bits, 8*m.Type.Size)
		needed = needed || m.Type.Varlen && (d.Kind == syzlang.Union || i < len(t.Members)-1)
	}
	if needed {
		d.Attrs = append([]*syzlang.Expr{syzlang.Name(attr)}, d.Attrs...)
	}
	return needed
}
