// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package syzlang

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

var (
	//go:embed builtin.txt
	builtinText []byte
	//go:embed core.txt
	coreText []byte
)

// Source is a description with its constants.
type Source struct {
	*File
	Consts map[string]Const
	// Text and ConstText are what was parsed.
	Text, ConstText []byte
}

// NewSource parses a description and the .const file that goes with it, which may be nil.
func NewSource(name string, text, consts []byte, arch string) (*Source, []*Error) {
	file, errs := Parse(name, text)
	values, more := ParseConsts(name+".const", consts, arch)
	return &Source{file, values, text, consts}, append(errs, more...)
}

// Load reads a description and its .const file, if it has one.
func Load(path, arch string) (*Source, []*Error, error) {
	text, err := ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	consts, err := ReadFile(path + ".const")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	source, errs := NewSource(path, text, consts, arch)
	if consts == nil && !IsGenerated(path) {
		source.Consts = constsByArch(path, arch)
	}
	return source, errs, nil
}

// CoreName stands for the file of the core types in positions.
const CoreName = "syzkaller's core types"

// Core returns stand-ins for syzkaller's core types.
func Core() *Source {
	source, _ := NewSource(CoreName, coreText, nil, "")
	return source
}

// Scope is a set of descriptions that are compiled together, for one architecture.
type Scope struct {
	Types  map[string]*Decl // Resources, aliases, structs and unions.
	Flags  map[string]*Decl
	Calls  map[string]*Decl
	Consts map[string]Const

	arch     iface.Arch
	sources  []*Source
	errors   []*Error
	records  map[string]*Type
	expanded int
	pending  []func() // Pointers whose targets are resolved once the records around them are laid out.
}

// NewScope collects the declarations of the sources that are meant for arch. Where two have one name,
// the later is in error.
func NewScope(arch string, sources []*Source) *Scope {
	s := &Scope{Types: map[string]*Decl{}, Flags: map[string]*Decl{}, Calls: map[string]*Decl{},
		arch: iface.ArchNamed(arch), records: map[string]*Type{}}
	s.Consts = map[string]Const{"PTR_SIZE": {Value: uint64(s.arch.Word), Defined: true}}
	builtin, _ := NewSource("the language", builtinText, nil, arch)
	for _, source := range append([]*Source{builtin}, sources...) {
		s.addConsts(source)
		if source.Supports(arch) {
			s.sources = append(s.sources, source)
			for _, d := range source.Decls {
				s.declare(d)
			}
		}
	}
	return s
}

func (s *Scope) errorf(pos Pos, format string, args ...any) {
	s.errors = append(s.errors, &Error{Pos: pos, Message: fmt.Sprintf(format, args...)})
}

// Errors lists what has been found wrong so far, in the declarations and the types that were resolved.
func (s *Scope) Errors() []*Error { return s.errors }

// GeneratedSuffix ends the name of every generated description.
const GeneratedSuffix = "_kgpt.txt"

// IsGenerated tells the files in which a warning of the compiler is an error. People may mean what it warns of.
func IsGenerated(file string) bool { return strings.HasSuffix(file, GeneratedSuffix) }

// IsWeak says whether a file's constants yield to those of others.
func IsWeak(file string) bool { return strings.HasPrefix(filepath.Base(file), "auto.txt") }

func (s *Scope) addConsts(source *Source) {
	for name, c := range source.Consts {
		switch old := s.Consts[name]; {
		case !old.Defined || c.Defined && IsWeak(old.Pos.File):
			c.Elsewhere = c.Elsewhere || old.Elsewhere
			s.Consts[name] = c
		case c.Defined && c.Value != old.Value && !IsWeak(c.Pos.File):
			s.errorf(c.Pos, "%v is %v here, but %v at %v:%v", name, c.Value, old.Value, old.Pos.File, old.Pos.Line)
		}
	}
}

func (s *Scope) declare(d *Decl) {
	table := s.Types
	switch d.Kind {
	case Resource, Alias, Struct, Union:
		if IsReserved(d.Name) {
			s.errorf(d.Pos, "the name %v is reserved", d.Name)
		}
	case Flags:
		table = s.Flags
	case Call:
		table = s.Calls
	default:
		return
	}
	if old := table[d.Name]; old != nil && d.Name != "_" {
		s.errorf(d.Pos, "%v is already declared at %v:%v", d.Name, old.Pos.File, old.Pos.Line)
		return
	}
	table[d.Name] = d
}

// IsReserved says whether the language has a use of its own for a name.
func IsReserved(name string) bool {
	return isInteger(name) || builtinKind(name) != "" || slices.Contains([]string{"opt", "in", "out", "inout"}, name)
}

// Value evaluates a number or the name of a constant.
func (s *Scope) Value(e *Expr) (uint64, bool) {
	if e.Kind == Number {
		return e.Value, true
	}
	c := s.Consts[e.Text]
	return c.Value, c.Defined && e.Kind == Ident
}

// Ancestry lists a resource and those that it is derived from, nearest first.
func (s *Scope) Ancestry(name string) []string {
	var names []string
	for d := s.Types[name]; d != nil && d.Kind == Resource && !slices.Contains(names, d.Name); d = s.Types[d.Type.Text] {
		names = append(names, d.Name)
	}
	return names
}

// Syscall returns the part of a call's name before the '$'.
func (d *Decl) Syscall() string {
	name, _, _ := strings.Cut(d.Name, "$")
	return name
}
