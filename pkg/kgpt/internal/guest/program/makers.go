// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package program

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// MaxMakers is how many ways to make a resource are worth trying.
const MaxMakers = 6

// Makers lists the calls that make a resource: the given ones, and unless those suffice the checkout's, the simplest
// first. A socket that is derived from another has code of its own, so one that is the resource itself goes before it.
func (b *Builder) Makers(resource string, own []string) []string {
	makers := slices.DeleteFunc(slices.Clone(own), func(call string) bool { return !b.makes(call, resource) })
	// One such as accept makes only more of what is there.
	makesFirst := func(call string) bool {
		takes, _ := b.Resources(call)
		return b.Suits(call, resource) &&
			(!slices.Contains(takes, resource) || !slices.Contains(b.Scope.Ancestry(resource), "sock"))
	}
	// A generated open of a hand-written descriptor is for a rarer node, which a guest may lack.
	isRare := func(call string) bool {
		d := b.Scope.Calls[call]
		return strings.Contains(d.Syscall(), "open") && isGenerated(d) && !isGenerated(b.Scope.Types[resource])
	}
	others := func() []string {
		return slices.DeleteFunc(b.allMakers(resource), func(call string) bool { return slices.Contains(makers, call) })
	}
	if !slices.ContainsFunc(makers, makesFirst) {
		makers = append(others(), makers...)
	} else if slices.ContainsFunc(makers, isRare) {
		makers = append(makers, others()...)
	}
	suited := slices.DeleteFunc(slices.Clone(makers), func(call string) bool { return !b.Suits(call, resource) })
	if len(suited) != 0 {
		return suited
	}
	return makers
}

func isGenerated(d *syzlang.Decl) bool {
	return d != nil && syzlang.IsGenerated(d.Pos.File)
}

func (b *Builder) makes(call, resource string) bool {
	_, made := b.Resources(call)
	return slices.ContainsFunc(made, func(name string) bool { return slices.Contains(b.Scope.Ancestry(name), resource) })
}

// Suits says whether what a call makes is what the calls on a resource were written for.
func (b *Builder) Suits(maker, resource string) bool {
	_, made := b.Resources(maker)
	return slices.ContainsFunc(made, func(name string) bool { return b.standsFor(name, resource) })
}

// standsFor says whether the calls on a resource run the same code on one that is derived from it. They do not on a
// socket that has its own calls to bind, connect or send.
func (b *Builder) standsFor(derived, resource string) bool {
	ancestry := b.Scope.Ancestry(derived)
	if derived == resource || !slices.Contains(ancestry, resource) ||
		!slices.Contains(b.Scope.Ancestry(resource), "sock") ||
		resource == "sock" {
		return slices.Contains(ancestry, resource)
	}
	return !slices.ContainsFunc(b.transfers(derived), func(syscall string) bool {
		return slices.Contains(b.transfers(resource), syscall)
	})
}

// transfers lists the system calls with no command that have a variant for a socket.
func (b *Builder) transfers(socket string) []string {
	return b.socketCalls.Get(socket, func() (syscalls []string) {
		for _, d := range b.Scope.Calls {
			if len(d.Fields) != 0 && d.Fields[0].Type.Text == socket &&
				slices.Contains([]string{"bind", "connect", "sendmsg", "sendto"}, d.Syscall()) {
				syscalls = append(syscalls, d.Syscall())
			}
		}
		return syscalls
	})
}

// allMakers lists those of all descriptions, the simplest first.
func (b *Builder) allMakers(resource string) []string {
	declared := b.Scope.Types[resource]
	makers := slices.DeleteFunc(slices.Sorted(maps.Keys(b.Scope.Calls)), func(call string) bool {
		d := b.Scope.Calls[call]
		// Resolving all calls would take seconds, and a resource is nearly always made in the file that declares it.
		return declared == nil || syzlang.IsWeak(d.Pos.File) || d.Pos.File != declared.Pos.File && d.Type == nil ||
			!b.makes(call, resource)
	})
	slices.SortStableFunc(makers, func(x, y string) int {
		takesX, makesX := b.Resources(x)
		takesY, makesY := b.Resources(y)
		return cmp.Or(len(slices.DeleteFunc(takesX, IsCore))-len(slices.DeleteFunc(takesY, IsCore)),
			len(makesX)-len(makesY))
	})
	return makers
}

// withType has a call that makes sockets of several types make one of the given ones.
func (b *Builder) withType(step Step, types []uint64) Step {
	d := b.Scope.Calls[step.Call]
	if len(types) == 0 || d == nil || !strings.Contains(d.Syscall(), "socket") || len(d.Fields) < 2 ||
		d.Fields[1].Type.Text != "flags" {
		return step
	}
	return step.With(d.Fields[1].Name, types[step.Variation%len(types)])
}
