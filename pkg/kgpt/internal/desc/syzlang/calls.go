// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package syzlang

import (
	"slices"
	"strings"
)

// Args resolves the arguments of a call, as the members of a record.
func (s *Scope) Args(call *Decl) *Type {
	args := &Type{Kind: "struct", Name: "syscall", Pos: call.Pos}
	for _, f := range call.Fields {
		args.Members = append(args.Members, &Member{Field: f, Type: s.Resolve(f.Type, f.Pos, true)})
	}
	return args
}

func (c *checker) call(d *Decl) {
	args := c.Args(d)
	for i, m := range args.Members {
		if !slices.Contains([]string{"", "int", "const", "flags", "len", "proc", "ptr", "vma", "resource"}, m.Type.Kind) {
			c.errorf(d.Pos, "%v cannot be an argument; pass a pointer to it", m.Field.Type)
		}
		if isInteger(m.Field.Type.Text) && !IsWeak(d.Pos.File) {
			key := intArg{d.Syscall(), i}
			if size, ok := c.intArgs[key]; ok && size != m.Type.Size {
				c.errorf(d.Pos, "argument %v has %v bytes, but %v in other variants of %v", m.Name, m.Type.Size, size, key.syscall)
			} else {
				c.intArgs[key] = m.Type.Size
			}
		}
		c.walk(m.Type, "in", true, []*Type{args})
	}
	if c.numbered && !strings.HasPrefix(d.Name, "syz_") {
		c.number(Name("__NR_"+d.Syscall()), d.Pos)
	}
	if d.Type != nil {
		result := c.Resolve(d.Type, d.Pos, true)
		if result.Kind != "resource" && result.Kind != "" {
			c.errorf(d.Pos, "a call can only return a resource")
		}
		c.walk(result, "out", true, nil)
	}
	c.specialCall(d, args.Members)
}

// CheckSpecialCalls finds in the targets what compiles, and then makes syz-manager panic.
func CheckSpecialCalls(arch string, context, targets []*Source) []*Error {
	c := &checker{Scope: NewScope(arch, slices.Concat(context, targets))}
	var errs []*Error
	for _, target := range targets {
		for _, d := range target.Decls {
			if d.Kind == Call && target.Supports(arch) {
				args := c.Args(d).Members
				c.errors = nil
				c.specialCall(d, args)
				errs = append(errs, c.errors...)
			}
		}
	}
	return append(errs, unknownPseudoCalls(context, targets)...)
}

// unknownPseudoCalls finds the calls that would need new code in syzkaller's executor.
func unknownPseudoCalls(context, targets []*Source) (errs []*Error) {
	known := map[string]bool{}
	for i, source := range slices.Concat(context, targets) {
		for _, d := range source.Decls {
			if d.Kind != Call || !strings.HasPrefix(d.Name, "syz_") {
				continue
			}
			// A file that a person wrote may come with such code.
			if i < len(context) || !strings.HasSuffix(source.Name, "_kgpt.txt") {
				known[d.Syscall()] = true
			} else if !known[d.Syscall()] {
				errs = append(errs, &Error{Pos: d.Pos, Message: "syzkaller's executor has no " + d.Syscall()})
			}
		}
	}
	return errs
}

// specialCall finds what compiles, and then makes syz-manager panic.
func (c *checker) specialCall(d *Decl, args []*Member) {
	if squashesPages(d, args) {
		c.errorf(d.Pos, "the fuzzer panics on a vma in an input of varying size; give the call (no_squash)")
	}
	if d.Syscall() == "ioctl" && !isNumber(args, 1) {
		c.errorf(d.Pos, "the second argument of ioctl must be a command")
	}
	if d.Syscall() == "socket" && !isNumber(args, 0) {
		c.errorf(d.Pos, "the first argument of socket must be a family")
	} else {
		c.machineCheck(d, args)
	}
}

func isNumber(args []*Member, i int) bool {
	return i < len(args) && slices.Contains([]string{"", "int", "const", "flags"}, args[i].Type.Kind)
}

// visit is a record with a direction. As in syzkaller's compiler, only the first counts, even if that is in a union.
type visit struct {
	first *Member
	dir   string
}

// CanMake says whether syzkaller counts on the resources that are made in a type.
func (t *Type) CanMake() bool { return !t.Optional && t.Kind != "union" }

// walk notes which resources a type makes and takes, and checks its lengths.
func (c *checker) walk(t *Type, dir string, canMake bool, parents []*Type) {
	canMake = canMake && t.CanMake()
	switch t.Kind {
	case "resource":
		for _, name := range c.Ancestry(t.Name) {
			c.made[name], c.taken[name] = c.made[name] || canMake && dir != "in", c.taken[name] || dir != "out"
		}
	case "len":
		c.length(t, parents)
	case "ptr":
		c.walk(t.Elem, t.Dir, canMake, parents)
	case "array", "fmt":
		if t.Kind == "fmt" && t.Elem.Kind == "resource" && dir != "in" {
			c.errorf(t.Pos, "a resource in fmt cannot be an output")
		}
		c.walk(t.Elem, dir, canMake, parents)
	}
	if len(t.Members) == 0 || c.seen[visit{t.Members[0], dir}] {
		return
	}
	c.seen[visit{t.Members[0], dir}] = true
	for _, m := range t.Members {
		if m.Dir != "" {
			c.walk(m.Type, m.Dir, canMake, append(parents, t))
		} else {
			c.walk(m.Type, dir, canMake, append(parents, t))
		}
	}
}

// member returns the type of a field, or what that points to.
func (t *Type) member(name string) *Type {
	for _, m := range t.Members {
		if m.Name == name {
			target := m.Type
			for target.Kind == "ptr" {
				target = target.Elem
			}
			return target
		}
	}
	return nil
}

func (c *checker) length(t *Type, parents []*Type) {
	if len(parents) == 0 {
		return
	}
	path, level := t.Path, len(parents)-1
	target := parents[level]
	if target.member(path[0]) == nil {
		for i := 0; len(path) != 0 && path[0] == "parent" && level-i >= 0; i++ {
			target, path = parents[level-i], path[1:]
		}
		for _, parent := range parents {
			if parent.Name == t.Path[0] {
				target, path = parent, t.Path[1:]
			}
		}
	}
	for _, name := range path {
		target = target.member(name)
		if target == nil {
			c.errorf(t.Pos, "%v refers to %v, which is no field of %v", t.Name, name, parents[level].Name)
			return
		}
	}
	if target == parents[0] {
		c.errorf(t.Pos, "%v refers to the call itself", t.Name)
	} else if t.Name == "len" && len(path) != 0 && target.Kind == "array" && target.Elem.Varlen &&
		IsGenerated(t.Pos.File) {
		c.errorf(t.Pos, "len cannot count the elements of %v, since they vary in size; only bytesize can measure it",
			path[len(path)-1])
	} else if target == t {
		c.errorf(t.Pos, "%v refers to itself", t.Name)
	}
}
