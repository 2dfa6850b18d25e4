// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package syzlang

import (
	"slices"
	"strings"
)

const (
	maxElements = 1e6
)

// Type is an Expr with its names looked up, its templates expanded, and its layout.
type Type struct {
	// Kind is "int", "resource", "struct", "union", or a keyword such as "const", "len" or "ptr".
	// It is "" if the type is in error.
	Kind  string
	Name  string // Of a resource, a record or a set of flags.
	Pos   Pos
	Expr  *Expr  // As it is written, once aliases and the parameters of templates are replaced.
	Alias string // The outermost alias that it is written as, if any.
	// Size is in bytes. If Varlen is set, it is the least.
	Size, Align int64
	Bits        int64
	Varlen      bool
	Optional    bool
	Dir         string   // Of a pointer.
	Path        []string // What a length measures.
	Values      []*Expr  // Of a constant, a range or a string.
	Elem        *Type
	Members     []*Member

	building bool
}

// Title is the name of a record. That of a template's instance is its alias, if it has one.
func (t *Type) Title() string {
	if t.Alias != "" && t.Members != nil && len(t.Expr.Args) != 0 {
		return t.Alias
	}
	return t.Name
}

// Member is a field of a record.
type Member struct {
	*Field
	Type      *Type
	BitOffset int64 // Meaningless after a field of variable length.
	Dir       string
}

func isInteger(name string) bool {
	return slices.Contains([]string{"int8", "int16", "int32", "int64", "intptr", "int16be", "int32be", "int64be"}, name)
}

func (s *Scope) intSize(name string) (int64, bool) {
	size, ok := map[string]int64{"int8": 1, "int16": 2, "int32": 4, "int64": 8, "intptr": s.arch.Word,
		"int16be": 2, "int32be": 4, "int64be": 8}[name]
	return size, ok
}

func builtinKind(name string) string {
	switch name {
	case "len", "bytesize", "bytesize2", "bytesize4", "bytesize8", "bitsize", "offsetof":
		return "len"
	case "ptr", "ptr64", "vma", "vma64":
		return name[:3]
	case "string", "stringnoz", "glob":
		return "string"
	case "const", "flags", "proc", "csum", "array", "fmt", "text", "void", "compressed_image":
		return name
	}
	return ""
}

// Resolve works out a type. Arguments of calls leave out the integer type that fields must give.
func (s *Scope) Resolve(e *Expr, pos Pos, isArg bool) *Type {
	t := s.resolve(e, pos, isArg, 0)
	for len(s.pending) != 0 {
		next := s.pending[0]
		s.pending = s.pending[1:]
		next()
	}
	return t
}

func (s *Scope) resolve(e *Expr, pos Pos, isArg bool, depth int) *Type {
	t := &Type{Pos: pos, Expr: e, Align: 1}
	args := e.Args
	if n := len(args); n != 0 && args[n-1].Text == "opt" && args[n-1].Kind == Ident {
		t.Optional, args = true, args[:n-1]
	}
	isInt := isInteger(e.Text)
	d := s.Types[e.Text]
	if isArg && d != nil && len(d.Params) == len(args)+1 && d.Params[len(args)] == "BASE" {
		args = append(slices.Clip(args), Name("intptr"))
	}
	switch {
	case t.Optional && !slices.Contains([]string{"", "ptr", "vma", "string", "proc"}, builtinKind(e.Text)):
		s.errorf(pos, "%v cannot be optional", e.Text)
	case e.Kind != Ident || len(e.Colon) != 0 && !isInt:
		s.errorf(pos, "unexpected %v, expecting a type", e)
	case depth > MaxNesting || s.expanded > maxExpansion:
		s.errorf(pos, "type %v expands without end", e.Text)
	case isInt:
		s.integer(t, e, args)
	case builtinKind(e.Text) != "":
		t.Kind = builtinKind(e.Text)
		s.builtin(t, e.Text, args, isArg, depth)
	case d == nil:
		s.errorf(pos, "unknown type %v", e.Text)
	case len(args) != len(d.Params):
		s.errorf(pos, "%v takes %v arguments, not %v", d.Name, len(d.Params), len(args))
	case d.Kind == Resource:
		s.resource(t, d)
	case d.Kind == Alias:
		optional := t.Optional
		t = s.resolve(withoutBase(substitute(d.Type, d.Params, args), isArg), pos, isArg, depth+1)
		t.Optional, t.Alias = t.Optional || optional, d.Name
	default:
		return s.record(d, args, pos, depth)
	}
	return t
}

// withoutBase drops the integer type from an alias that is used as an argument.
func withoutBase(e *Expr, isArg bool) *Expr {
	if n := len(e.Args); isArg && n > 1 && needsBase(builtinKind(e.Text)) {
		return Name(e.Text, e.Args[:n-1]...)
	}
	return e
}

func needsBase(kind string) bool {
	return slices.Contains([]string{"const", "flags", "len", "proc", "csum"}, kind)
}

func substitute(e *Expr, params []string, args []*Expr) *Expr {
	if len(params) == 0 {
		return e
	}
	result := &Expr{Kind: e.Kind, Text: e.Text, Value: e.Value}
	if i := slices.Index(params, e.Text); i >= 0 && e.Kind == Ident {
		*result = *args[i]
	}
	for _, part := range e.Colon {
		result.Colon = append(slices.Clip(result.Colon), substitute(part, params, args))
	}
	for _, arg := range e.Args {
		result.Args = append(slices.Clip(result.Args), substitute(arg, params, args))
	}
	return result
}

func (s *Scope) resource(t *Type, d *Decl) {
	ancestry := s.Ancestry(d.Name)
	base := s.Types[ancestry[len(ancestry)-1]].Type.Text
	size, ok := s.intSize(base)
	if !ok || strings.HasSuffix(base, "be") {
		s.errorf(d.Pos, "resource %v is based on %v, which is no known resource or integer", d.Name, base)
	}
	t.Kind, t.Name, t.Size, t.Align = "resource", d.Name, size, min(max(size, 1), s.arch.Align64)
}

// number evaluates e, and reports a constant that no architecture has.
func (s *Scope) number(e *Expr, pos Pos) (uint64, bool) {
	value, ok := s.Value(e)
	if !ok && !s.Consts[e.Text].Elsewhere {
		s.errorf(pos, "%v has no value, so syzkaller would drop what uses it; add its include and run 'make extract'", e.Text)
	}
	return value, ok
}

func (s *Scope) base(t *Type, e *Expr) {
	size, ok := s.intSize(e.Text)
	if !ok {
		s.errorf(t.Pos, "unexpected %v, expecting an integer type", e)
		size = 1
	}
	t.Size, t.Align = size, min(size, s.arch.Align64)
	if len(e.Colon) != 0 {
		t.Bits = int64(e.Colon[0].Value)
		if t.Bits <= 0 || t.Bits > 8*size {
			s.errorf(t.Pos, "%v cannot hold a bitfield of %v bits", e.Text, e.Colon[0])
			t.Bits = 0
		}
	}
}

func (s *Scope) integer(t *Type, e *Expr, args []*Expr) {
	t.Kind = "int"
	s.base(t, e)
	switch {
	case len(args) == 0:
	case len(args) > 2 || len(args) == 2 && len(args[0].Colon) == 0:
		s.errorf(t.Pos, "%v takes a value, or a range and its step", e.Text)
	case len(args[0].Colon) != 0:
		t.Values = []*Expr{args[0], args[0].Colon[0]}
		low, hasLow := s.fitting(t, t.Values[0])
		if high, hasHigh := s.fitting(t, t.Values[1]); hasLow && hasHigh && len(args) == 1 && high-low > 1<<64-1<<32 {
			s.errorf(t.Pos, "the range %v is empty", args[0])
		} else if len(args) == 2 {
			if step, ok := s.number(args[1], t.Pos); ok && (step < 2 || step > high-low) {
				s.errorf(t.Pos, "the range %v cannot have steps of %v", args[0], step)
			}
		}
	case s.Flags[args[0].Text] != nil:
		t.Kind = "flags"
		s.flags(t, args[0])
	default:
		t.Kind, t.Values = "const", args[:1]
		s.fitting(t, args[0])
	}
}

// fitting evaluates e, and reports a value that t cannot hold.
func (s *Scope) fitting(t *Type, e *Expr) (uint64, bool) {
	value, ok := s.number(e, t.Pos)
	width := t.Bits
	if width == 0 {
		width = 8 * t.Size
	}
	if ok && width < 64 && value>>width != 0 && int64(value)>>(width-1) != -1 {
		s.errorf(t.Pos, "%v (0x%x) does not fit into %v bits", e.Text, value, width)
	}
	return value, ok
}

func (s *Scope) flags(t *Type, name *Expr) {
	d := s.Flags[name.Text]
	t.Name = name.Text
	if d == nil {
		s.errorf(t.Pos, "unknown flags %v", name.Text)
		return
	}
	for _, e := range d.Values {
		if _, ok := s.Value(e); ok {
			s.fitting(t, e)
		}
	}
}

func (s *Scope) builtin(t *Type, name string, args []*Expr, isArg bool, depth int) {
	least, most := arity(t.Kind)
	if needsBase(t.Kind) && !isArg {
		least, most = least+1, most+1
	}
	if len(args) < least || len(args) > most {
		s.errorf(t.Pos, "wrong number of arguments for %v: %v, not %v", name, len(args), least)
		t.Kind = ""
		return
	}
	t.Size, t.Align = s.arch.Word, s.arch.Word
	if strings.HasSuffix(name, "64") {
		t.Size, t.Align = 8, s.arch.Align64
	}
	if needsBase(t.Kind) && !isArg {
		s.base(t, args[len(args)-1])
	}
	switch t.Kind {
	case "const":
		t.Values = args[:1]
		s.fitting(t, args[0])
	case "flags":
		s.flags(t, args[0])
	case "vma":
		for _, pages := range args {
			s.number(pages, t.Pos)
		}
	case "len":
		t.Name, t.Path = name, strings.Split(args[0].String(), ":")
	case "ptr":
		t.Dir = args[0].Text
		if !isDir(t.Dir) {
			s.errorf(t.Pos, "unexpected %v, expecting in, out or inout", args[0])
		}
		s.pending = append(s.pending, func() { t.Elem = s.resolve(args[1], t.Pos, false, depth+1) })
	case "array", "string", "fmt", "text", "void", "compressed_image":
		t.Size, t.Align = 0, 1
		s.sequence(t, name, args, depth)
	}
}

func isDir(word string) bool { return word == "in" || word == "out" || word == "inout" }

func arity(kind string) (least, most int) {
	counts, ok := map[string][2]int{"ptr": {2, 2}, "vma": {0, 1}, "string": {0, 2}, "proc": {2, 2}, "csum": {2, 3},
		"array": {1, 2}, "fmt": {2, 2}, "void": {0, 0}, "compressed_image": {0, 0}}[kind]
	if !ok {
		return 1, 1
	}
	return counts[0], counts[1]
}

func (s *Scope) sequence(t *Type, name string, args []*Expr, depth int) {
	switch t.Kind {
	case "array":
		t.Elem = s.resolve(args[0], t.Pos, false, depth+1)
		t.Align, t.Varlen = t.Elem.Align, len(args) == 1 || len(args[1].Colon) != 0 || t.Elem.Varlen
		if len(args) == 2 {
			count, ok := s.number(args[1], t.Pos)
			t.Size = int64(count) * t.Elem.Size
			if ok && count == 0 && len(args[1].Colon) == 0 {
				s.errorf(t.Pos, "an array cannot have 0 elements")
			} else if count > maxElements {
				s.errorf(t.Pos, "an array cannot have %v elements", count)
			}
		}
	case "string":
		s.text(t, name, args)
	case "fmt":
		t.Elem = s.resolve(withoutBase(args[1], true), t.Pos, true, depth+1)
		t.Size = map[string]int64{"dec": 20, "hex": 18, "oct": 23}[args[0].Text]
	default:
		t.Varlen = t.Kind != "void"
	}
}

func (s *Scope) text(t *Type, name string, args []*Expr) {
	t.Varlen = true
	if len(args) == 0 || name == "glob" {
		return
	}
	t.Values = args[:1]
	switch args[0].Kind {
	case Number:
		s.errorf(t.Pos, "unexpected %v, expecting a string", args[0])
	case Ident:
		t.Name, t.Values = args[0].Text, nil
		if s.Flags[t.Name] != nil {
			t.Values = s.Flags[t.Name].Values
		} else if t.Name != "filename" {
			s.errorf(t.Pos, "unknown string flags %v", t.Name)
		}
	}
	var longest int64
	for i, value := range t.Values {
		size := int64(len(value.Text))
		if value.Kind == Hex {
			size /= 2
		}
		if name == "string" {
			size++
		}
		t.Size, t.Varlen = size, i > 0 && (t.Varlen || size != t.Size)
		longest = max(longest, size)
	}
	if len(args) == 2 && name == "stringnoz" {
		s.errorf(t.Pos, "stringnoz takes no size, since that of its values counts")
	} else if len(args) == 2 {
		size, known := s.number(args[1], t.Pos)
		t.Size, t.Varlen = int64(size), false
		if known && longest > t.Size {
			s.errorf(t.Pos, "a value of %v bytes does not fit into a string of %v", longest, size)
		}
	}
}
