// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package bench measures a set of descriptions against syzkaller's hand-written ones.
package bench

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// Set is the ioctls of some descriptions.
type Set struct {
	scope    *syzlang.Scope
	commands map[string][]*Ioctl // By the command's name in the kernel.
	byValue  map[uint32][]*Ioctl
	all      []*Ioctl
	calls    []*existing.Call
}

// Ioctl is one command of one call.
type Ioctl struct {
	*existing.Call
	Name  string
	Value uint32
	Arg   *syzlang.Type // Nil if the call has none.
}

// NewSet reads the ioctls of the measured sources. The context has the types that they use.
func NewSet(arch string, context, measured []*syzlang.Source) *Set {
	s := &Set{scope: syzlang.NewScope(arch, slices.Concat(context, measured)), commands: map[string][]*Ioctl{},
		byValue: map[uint32][]*Ioctl{}}
	files, macros := map[string]bool{}, map[string]string{}
	for _, source := range measured {
		files[source.Name] = true
		for _, d := range source.Decls {
			// A define such as EVIOCGNAME(64) stands for that macro.
			if macro, _, _ := strings.Cut(d.Text, "("); d.Kind == syzlang.Define && macro != "" && macro[0] >= 'A' &&
				macro[0] <= 'Z' && !strings.Contains(macro, " ") {
				macros[d.Name] = macro
			}
		}
	}
	s.calls = slices.DeleteFunc(existing.Calls(s.scope), func(c *existing.Call) bool { return !files[c.Decl.Pos.File] })
	for _, call := range s.calls {
		for _, v := range call.Commands {
			if call.Syscall == "ioctl" && v.Known {
				s.add(call, cmp.Or(macros[v.Name], v.Name), v, 2)
			}
		}
	}
	return s
}

// add notes a command, whose data is in argument number arg.
func (s *Set) add(call *existing.Call, name string, v existing.Value, arg int) {
	c := &Ioctl{Call: call, Name: name, Value: uint32(v.Value)}
	if args := s.scope.Args(call.Decl).Members; len(args) > arg {
		c.Arg = args[arg].Type
	}
	s.commands[c.Name], s.byValue[c.Value] = append(s.commands[c.Name], c), append(s.byValue[c.Value], c)
	s.all = append(s.all, c)
}

// Names lists the commands, sorted.
func (s *Set) Names() []string { return slices.Sorted(maps.Keys(s.commands)) }

// Calls returns the calls that have a command.
func (s *Set) Calls(name string) []*Ioctl { return s.commands[name] }

// counterparts finds the calls of s for a command of another set: those with its name, or else with
// its number on a descriptor that has other commands in common with its own, as aliases have.
func (s *Set) counterparts(other *Set, name string) []*Ioctl {
	if calls := s.commands[name]; calls != nil {
		return calls
	}
	var calls []*Ioctl
	for _, theirs := range other.commands[name] {
		for _, ours := range s.byValue[theirs.Value] {
			if s.inCommon(ours, other, theirs) != 0 && (ours.Takes != "fd" || theirs.Value > 0xffff) {
				calls = append(calls, ours)
			}
		}
	}
	return calls
}

// inCommon counts the commands that the descriptors of two calls both have.
func (s *Set) inCommon(ours *Ioctl, other *Set, theirs *Ioctl) int {
	count := 0
	for _, c := range other.all {
		if c.Takes == theirs.Takes &&
			slices.ContainsFunc(s.commands[c.Name], func(same *Ioctl) bool { return same.Takes == ours.Takes }) {
			count++
		}
	}
	return count
}
