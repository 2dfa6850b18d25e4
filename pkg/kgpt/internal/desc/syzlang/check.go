// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package syzlang

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Check finds what syzkaller's compiler would refuse in the targets, what it would drop in silence, and
// what makes syz-manager panic. The context is compiled with them, and taken to be right.
func Check(arch string, context, targets []*Source) []*Error {
	s := NewScope(arch, slices.Concat(context, targets))
	c := &checker{Scope: s, made: map[string]bool{}, taken: map[string]bool{}, seen: map[visit]bool{},
		intArgs: map[intArg]int64{{"ioctl", 1}: 4, {"ioctl", 2}: s.arch.Word}}
	for name := range s.Consts {
		c.numbered = c.numbered || strings.HasPrefix(name, "__NR_")
	}
	checked := map[string]bool{}
	for _, target := range targets {
		checked[target.Name], checked[target.Name+".const"] = true, true
	}
	for _, source := range s.sources {
		for _, d := range source.Decls {
			// syz-declextract's thousands of calls use none of anybody else's declarations but the core's.
			if d.Kind == Call && (checked[source.Name] || !IsWeak(source.Name)) {
				c.call(d)
			}
		}
	}
	used := c.usedNames()
	for _, source := range s.sources {
		if checked[source.Name] {
			c.file(source.File, used)
		}
	}
	errs := slices.DeleteFunc(s.errors, func(e *Error) bool { return !checked[e.Pos.File] })
	slices.SortFunc(errs, func(a, b *Error) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line, cmp.Compare(a.Message, b.Message))
	})
	return slices.CompactFunc(errs, func(a, b *Error) bool { return *a == *b })
}

var callAttrs = []string{"disabled", "timeout", "prog_timeout", "ignore_return", "breaks_returns", "no_generate",
	"no_minimize", "no_squash", "remote_cover", "automatic", "automatic_helper", "fsck", "snapshot", "kfuzz_test",
	"filesystem"}

type checker struct {
	*Scope
	made, taken map[string]bool // Resources.
	seen        map[visit]bool
	intArgs     map[intArg]int64
	// numbered is set if some system call has a number. Otherwise all are taken to be a checkout's.
	numbered bool
}

type intArg struct {
	syscall string
	index   int
}

// usedNames finds the names that calls lead to.
func (c *checker) usedNames() map[string]bool {
	used := map[string]bool{"_": true} // Flags of this name only have their constants extracted.
	var use func(d *Decl)
	use = func(d *Decl) {
		for e := range d.Exprs() {
			if e.Kind == Ident && !used[e.Text] {
				used[e.Text] = true
				for _, next := range []*Decl{c.Types[e.Text], c.Flags[e.Text]} {
					if next != nil {
						use(next)
					}
				}
			}
		}
	}
	for _, d := range c.Calls {
		use(d)
	}
	return used
}

func (c *checker) file(file *File, used map[string]bool) {
	directives := map[string]bool{}
	for _, d := range file.Decls {
		switch d.Kind {
		case Comment:
			if text := strings.TrimSpace(d.Text); strings.HasPrefix(text, "include") ||
				strings.HasPrefix(text, "incdir") || strings.HasPrefix(text, "define") {
				c.errorf(d.Pos, "the comment looks like a directive; start it with another word")
			}
		case Include, Incdir, Define:
			key := cmp.Or(d.Name, d.String())
			if directives[key] {
				c.errorf(d.Pos, "%v is repeated", key)
			}
			directives[key] = true
		case Resource, Alias, Struct, Union, Flags:
			if !used[d.Name] {
				c.unused(d, "%v is not used by any call")
			} else {
				c.declaration(d)
			}
		}
		c.fields(d)
	}
}

func (c *checker) unused(d *Decl, format string) {
	c.errors = append(c.errors, &Error{Pos: d.Pos, Message: fmt.Sprintf(format, d.Name), Unused: true})
}

func (c *checker) declaration(d *Decl) {
	for i, param := range d.Params {
		if param == "BASE" && i != len(d.Params)-1 {
			c.errorf(d.Pos, "BASE must be the last parameter of %v", d.Name)
		}
		used := false
		for e := range d.Exprs() {
			used = used || e.Text == param
		}
		if !used {
			c.errorf(d.Pos, "%v does not use its parameter %v", d.Name, param)
		}
	}
	for i := 1; d.Kind == Flags && i < len(d.Values); i++ {
		if d.Values[i-1].Kind == Ident && c.Flags[d.Values[i-1].Text] != nil && c.Flags[d.Values[i].Text] == nil {
			c.errorf(d.Pos, "the flags %v must come after the other values of %v", d.Values[i-1].Text, d.Name)
		}
	}
	switch {
	case d.Kind == Resource && !c.made[d.Name]:
		c.unused(d, "no call makes resource %v")
	case d.Kind == Resource && !c.taken[d.Name]:
		c.unused(d, "no call takes resource %v")
	case (d.Kind == Struct || d.Kind == Union) && len(d.Fields) == 0:
		c.errorf(d.Pos, "%v has no fields", d.Name)
	case d.Kind == Flags && d.Name != "_" && d.Values[0].Kind != String && d.Values[0].Kind != Hex:
		c.flagValues(d)
	}
}

func (c *checker) flagValues(d *Decl) {
	values := map[uint64]int{}
	for _, e := range d.Values {
		if c.Flags[e.Text] != nil {
			return
		}
		if value, ok := c.number(e, d.Pos); ok {
			values[value]++
		}
	}
	for _, count := range values {
		if count > 1 && count == len(d.Values) {
			c.errorf(d.Pos, "all values of %v are equal", d.Name)
		}
	}
}

func (c *checker) fields(d *Decl) {
	names := map[string]bool{}
	for _, f := range d.Fields {
		if f.Name == "parent" || f.Name == "syscall" {
			c.errorf(f.Pos, "the name %v is reserved", f.Name)
		} else if names[f.Name] {
			c.errorf(f.Pos, "%v has two fields called %v", d.Name, f.Name)
		}
		names[f.Name] = true
		for _, attr := range f.Attrs {
			if kind := builtinKind(f.Type.Text); (attr.Text == "out" || attr.Text == "inout") &&
				(needsBase(kind) || kind == "ptr") {
				c.errorf(f.Pos, "a %v cannot be an output", f.Type.Text)
			} else if !isDir(attr.Text) && attr.Text != "if" && attr.Text != "out_overlay" {
				c.errorf(f.Pos, "unknown attribute %v", attr.Text)
			}
		}
	}
	known := map[DeclKind][]string{Struct: {"packed", "align", "size"}, Union: {"varlen", "size"}, Call: callAttrs}[d.Kind]
	for _, attr := range d.Attrs {
		if known != nil && !slices.Contains(known, attr.Text) {
			c.errorf(d.Pos, "unknown attribute %v", attr.Text)
		}
	}
}
