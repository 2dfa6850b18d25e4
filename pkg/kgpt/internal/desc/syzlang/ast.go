// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package syzlang reads, prints and checks syzkaller's description language.
//
// It stands in for syzkaller's pkg/ast and pkg/compiler where those are not at hand. It reads all of
// the language, and checks what matters for generated descriptions.
package syzlang

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Limits on what Parse accepts.
const (
	MaxSize    = 64 << 20 // Bytes in a file.
	MaxNesting = 100      // Brackets, parentheses and operators in a type.
)

// File is one description file.
type File struct {
	Name  string
	Decls []*Decl
}

// Pos is a line of a file.
type Pos struct {
	File string
	Line int
}

// Error is a fault in a description.
type Error struct {
	Pos     Pos
	Message string
	// Unused is set if it only says that nothing uses, makes or takes a declaration.
	Unused bool
}

func (e *Error) Error() string { return fmt.Sprintf("%v:%v: %v", e.Pos.File, e.Pos.Line, e.Message) }

// DeclKind says what a Decl is. The comments give the fields that each kind uses.
type DeclKind int

const (
	Blank    DeclKind = iota
	Comment           // Text.
	Meta              // Type.
	Include           // Text.
	Incdir            // Text.
	Define            // Name, Text.
	Resource          // Name, Type, Values.
	Alias             // Name, Params, Type.
	Call              // Name, Fields, Type, Attrs.
	Struct            // Name, Params, Fields, Attrs, Comments.
	Union             // As Struct.
	Flags             // Name, Values.
)

// Decl is a declaration, or a line between declarations.
type Decl struct {
	Kind     DeclKind
	Pos      Pos
	Name     string
	Text     string
	Params   []string
	Type     *Expr
	Fields   []*Field
	Values   []*Expr
	Attrs    []*Expr
	Comments []string // After the last field.
}

// Field is a member of a struct or a union, or an argument of a call.
type Field struct {
	Pos      Pos
	Name     string
	Type     *Expr
	Attrs    []*Expr
	Comments []string
	NewBlock bool // A blank line comes first.
}

// ExprKind says what an Expr is.
type ExprKind int

const (
	Ident    ExprKind = iota
	Number            // Text is as it is printed.
	String            // Text is the content.
	Hex               // Text is the digits of a string in backquotes.
	Operator          // Text is the operator, and Args its two operands.
)

// Expr is a type, a value or a condition: Text:Colon:...[Args].
type Expr struct {
	Kind  ExprKind
	Text  string
	Value uint64
	Colon []*Expr
	Args  []*Expr
}

// Name returns a name, with arguments in brackets if it has any.
func Name(name string, args ...*Expr) *Expr { return &Expr{Text: name, Args: args} }

// Int returns a number, in the base in which it is easier to read.
func Int(value int64) *Expr {
	e := &Expr{Kind: Number, Text: strconv.FormatInt(value, 10), Value: uint64(value)}
	if value >= 4096 {
		e.Text = fmt.Sprintf("0x%x", value)
	}
	return e
}

// Str returns a string literal. Text that could end one, or that syzlang cannot hold, is given in hex.
func Str(text string) *Expr {
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '"' {
			return &Expr{Kind: Hex, Text: fmt.Sprintf("%x", text)}
		}
	}
	return &Expr{Kind: String, Text: text}
}

// Exprs yields every expression in a declaration, at any depth, with its position.
func (d *Decl) Exprs() iter.Seq2[*Expr, Pos] {
	return func(yield func(*Expr, Pos) bool) {
		ok := walk(d.Pos, yield, d.Type) && walk(d.Pos, yield, d.Values...) && walk(d.Pos, yield, d.Attrs...)
		for _, f := range d.Fields {
			ok = ok && walk(f.Pos, yield, f.Type) && walk(f.Pos, yield, f.Attrs...)
		}
	}
}

// Constants lists the names that a declaration uses as values, but for those that are known.
func (d *Decl) Constants(known func(name string) bool) []string {
	var names []string
	add := func(values ...*Expr) {
		for _, value := range values {
			for _, e := range append([]*Expr{value}, value.Colon...) {
				if e.Kind == Ident && !known(e.Text) && !slices.Contains(d.Params, e.Text) && !IsReserved(e.Text) {
					names = append(names, e.Text)
				}
			}
		}
	}
	add(d.Values...)
	for e := range d.Exprs() {
		switch {
		case len(e.Args) == 0:
		case e.Text == "const" || e.Text == "size" || e.Text == "align" || strings.HasPrefix(e.Text, "int"):
			add(e.Args[0])
		case e.Text == "array" || strings.HasPrefix(e.Text, "string"):
			add(e.Args[1:]...)
		}
	}
	return names
}

// Names says whether a name stands anywhere in e.
func (e *Expr) Names(name string) bool {
	return !walk(Pos{}, func(part *Expr, _ Pos) bool { return part.Kind != Ident || part.Text != name }, e)
}

func walk(pos Pos, yield func(*Expr, Pos) bool, exprs ...*Expr) bool {
	for _, e := range exprs {
		if e != nil && (!yield(e, pos) || !walk(pos, yield, e.Colon...) || !walk(pos, yield, e.Args...)) {
			return false
		}
	}
	return true
}

// Supports says whether a file is meant for an architecture.
func (f *File) Supports(arch string) bool {
	for _, d := range f.Decls {
		if d.Kind == Meta && d.Type.Text == "arches" {
			for _, arg := range d.Type.Args {
				if arg.Text == arch {
					return true
				}
			}
			return false
		}
	}
	return true
}

// Has says whether a declaration has an attribute.
func (d *Decl) Has(attr string) bool {
	return slices.ContainsFunc(d.Attrs, func(e *Expr) bool { return e.Text == attr })
}

// Preamble gives what syz-extract compiles for a file: its includes, and the bodies of its defines.
func (f *File) Preamble() (includes []string, defines map[string]string) {
	defines = map[string]string{}
	for _, d := range f.Decls {
		switch d.Kind {
		case Include:
			includes = append(includes, d.Text)
		case Define:
			defines[d.Name] = d.Text
		}
	}
	return includes, defines
}
