// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package ctree is C as clang understood it, cut down to what extraction needs and compact enough to cache.
package ctree

import (
	"slices"
	"sync"
)

// Version changes with these types, or with how clang's tree is lowered to them.
const Version = "2"

// ModuleName stands for KBUILD_MODNAME in strings, because all files share one precompiled header.
const ModuleName = "<KBUILD_MODNAME>"

// Unit is one translation unit. Paths are relative to the kernel tree.
type Unit struct {
	File    string
	Headers []string // The files that were read, beyond the precompiled header.
	Errors  []string // The first few.
	Strings []string
	Types   []*Type // Number 0 is the unknown type.
	Decls   []*Decl

	byName map[string]*Decl
}

// Link makes a unit that was just decoded ready for use.
func (u *Unit) Link() {
	u.byName = make(map[string]*Decl, len(u.Decls))
	for _, d := range u.Decls {
		d.unit = u
		u.byName[d.Name] = d
	}
	for _, t := range u.Types {
		t.unit = u
	}
}

// Decl returns the function or initialised variable of that name, or nil.
func (u *Unit) Decl(name string) *Decl {
	return u.byName[name]
}

// Variable stands for a table that a function of a file declares. It has no name.
func (u *Unit) Variable(file string, init *Node) *Decl {
	d := &Decl{File: file, Line: int(init.Line), TypeID: slices.Index(u.Types, init.Type), unit: u}
	d.once.Do(func() { d.body = init })
	return d
}

// Decl is a function with its body, or a variable at file level with its initialiser.
type Decl struct {
	Name   string
	File   string
	Line   int
	IsFunc bool
	Static bool
	TypeID int // Of the variable, or of the function's result.
	Params int // The first Params of Locals are the parameters.
	Locals []Local
	Refs   []string // The functions and file-level variables that the code names, sorted.
	Code   []byte

	unit *Unit
	once sync.Once
	body *Node
}

// Local is a parameter or a local variable.
type Local struct {
	Name   string
	TypeID int
	// InMemory is set if the address is taken, or the variable is a struct or an array.
	InMemory bool
}

// Unit returns the translation unit that holds d.
func (d *Decl) Unit() *Unit { return d.unit }

// Type returns the variable's type, or the function's result type.
func (d *Decl) Type() *Type { return d.unit.Types[d.TypeID] }

// LocalType returns the type of local number i.
func (d *Decl) LocalType(i int) *Type { return d.unit.Types[d.Locals[i].TypeID] }

// Body returns the function's body or the variable's initialiser, decoded on first use.
func (d *Decl) Body() *Node {
	d.once.Do(func() { d.body = (&decoder{unit: d.unit, data: d.Code}).node() })
	return d.body
}

// Names says whether the code names that function or variable.
func (d *Decl) Names(name string) bool {
	_, ok := slices.BinarySearch(d.Refs, name)
	return ok
}
