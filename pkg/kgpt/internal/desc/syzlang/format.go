// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package syzlang

import (
	"fmt"
	"slices"
	"strings"
)

// Format prints a file as syz-fmt does.
func Format(file *File) []byte {
	var out strings.Builder
	previous, blankDue := Decl{Kind: Comment}, false
	for _, d := range file.Decls {
		if d.Kind == Blank {
			blankDue = true
			continue
		}
		// Structs stand apart from their neighbours, unless they are templates.
		if blankDue || previous.standsApart() || d.standsApart() && previous.Kind != Comment {
			out.WriteByte('\n')
		}
		out.WriteString(d.String() + "\n")
		previous, blankDue = *d, false
	}
	return []byte(out.String())
}

func (d *Decl) standsApart() bool { return (d.Kind == Struct || d.Kind == Union) && d.Params == nil }

func (d *Decl) brackets() (opening, closing string) {
	if d.Kind == Union {
		return "[", "]"
	}
	return "{", "}"
}

func (d *Decl) String() string {
	switch d.Kind {
	case Comment:
		return comment(d.Text)
	case Meta:
		return "meta " + d.Type.String()
	case Include:
		return "include <" + d.Text + ">"
	case Incdir:
		return "incdir <" + d.Text + ">"
	case Define:
		return "define " + d.Name + "\t" + d.Text
	case Resource:
		return fmt.Sprintf("resource %v[%v]%v", d.Name, d.Type, join(": ", d.Values, ""))
	case Alias:
		return d.title() + " " + d.Type.String()
	case Call:
		return d.call()
	case Struct, Union:
		return d.record()
	case Flags:
		return d.Name + join(" = ", d.Values, "")
	}
	return ""
}

// comment keeps any text on its line.
func comment(text string) string {
	return strings.TrimRight("#"+strings.NewReplacer("\n", " ", "\r", " ", "\x00", " ").Replace(text), " \t")
}

func (d *Decl) title() string {
	switch {
	case d.Params != nil:
		return "type " + d.Name + "[" + strings.Join(d.Params, ", ") + "]"
	case d.Kind == Alias:
		return "type " + d.Name
	}
	return d.Name
}

func (d *Decl) call() string {
	var args []string
	for _, f := range d.Fields {
		args = append(args, f.Name+" "+f.Type.String())
	}
	text := d.Name + "(" + strings.Join(args, ", ") + ")"
	if d.Type != nil {
		text += " " + d.Type.String()
	}
	return text + join(" (", d.Attrs, ")")
}

func (d *Decl) record() string {
	const tab = 8
	column := 0
	for _, f := range d.Fields {
		column = max(column, len(f.Name)/tab+1)
	}
	opening, closing := d.brackets()
	lines := []string{d.title() + " " + opening}
	comments := func(texts []string) {
		for _, text := range texts {
			lines = append(lines, comment(text))
		}
	}
	for _, f := range d.Fields {
		if f.NewBlock {
			lines = append(lines, "")
		}
		comments(f.Comments)
		lines = append(lines, "\t"+f.Name+strings.Repeat("\t", column-len(f.Name)/tab)+f.Spec())
	}
	comments(d.Comments)
	return strings.Join(append(lines, closing+join(" [", d.Attrs, "]")), "\n")
}

// Spec prints a field without its name.
func (f *Field) Spec() string { return f.Type.String() + join("\t(", f.Attrs, ")") }

func join(opening string, exprs []*Expr, closing string) string {
	if len(exprs) == 0 {
		return ""
	}
	texts := make([]string, len(exprs))
	for i, e := range exprs {
		texts[i] = e.String()
	}
	return opening + strings.Join(texts, ", ") + closing
}

func (e *Expr) String() string {
	text := e.Text
	switch e.Kind {
	case Operator:
		return e.operand(0) + " " + e.Text + " " + e.operand(1)
	case String:
		text = `"` + text + `"`
	case Hex:
		text = "`" + text + "`"
	}
	for part := range slices.Values(e.Colon) {
		text += ":" + part.String()
	}
	return text + join("[", e.Args, "]")
}

func (e *Expr) operand(i int) string {
	if arg := e.Args[i]; arg.Kind == Operator && priority(arg.Text) < priority(e.Text) {
		return "(" + arg.String() + ")"
	}
	return e.Args[i].String()
}
