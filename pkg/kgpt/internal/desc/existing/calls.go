// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package existing

import (
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// Call is what identifies a described call: never what its argument holds.
type Call struct {
	Decl     *syzlang.Decl
	Syscall  string
	Takes    string // The resource of its descriptor.
	Returns  string
	Paths    []string
	Commands []Value // Also the options of a socket, and the protocols that one is made with.
	Levels   []Value // Also the types that a socket is made with.
	Families []Value
}

// Value is a constant. Known is false if it has no value on this architecture.
type Value struct {
	Name  string
	Value uint64
	Known bool
}

// Calls lists the calls of a scope, by name.
func Calls(scope *syzlang.Scope) []*Call {
	var calls []*Call
	for _, name := range slices.Sorted(maps.Keys(scope.Calls)) {
		d := scope.Calls[name]
		c := &Call{Decl: d, Syscall: d.Syscall()}
		if d.Type != nil {
			c.Returns = d.Type.Text
		}
		for _, f := range d.Fields {
			if ancestry := scope.Ancestry(f.Type.Text); c.Takes == "" && slices.Contains(ancestry, "fd") {
				c.Takes = f.Type.Text
			}
		}
		c.identify(scope)
		calls = append(calls, c)
	}
	return calls
}

func (c *Call) identify(scope *syzlang.Scope) {
	arg := func(i int) *syzlang.Type {
		if i >= len(c.Decl.Fields) {
			return new(syzlang.Type)
		}
		return scope.Resolve(c.Decl.Fields[i].Type, c.Decl.Pos, true)
	}
	switch c.Syscall {
	case "ioctl":
		c.Commands = Values(scope, arg(1))
	case "setsockopt", "getsockopt":
		c.Levels, c.Commands = Values(scope, arg(1)), Values(scope, arg(2))
	case "socket", "syz_init_net_socket":
		c.Syscall = "socket"
		c.Families, c.Levels, c.Commands = Values(scope, arg(0)), Values(scope, arg(1)), Values(scope, arg(2))
	case "openat", "syz_open_dev", "syz_genetlink_get_family_id":
		path := arg(map[string]int{"openat": 1}[c.Syscall])
		if path.Elem != nil {
			for _, e := range path.Elem.Values {
				c.Paths = append(c.Paths, e.Text)
			}
		}
	}
}

// Values lists those of a constant, or of a set of flags.
func Values(scope *syzlang.Scope, t *syzlang.Type) []Value {
	var exprs []*syzlang.Expr
	if t.Kind == "const" {
		exprs = t.Values
	} else if d := scope.Flags[t.Name]; t.Kind == "flags" && d != nil {
		exprs = slices.Clone(d.Values)
	}
	const maxValues = 4096 // Sets of flags may name each other.
	var list []Value
	for i := 0; i < len(exprs) && i < maxValues; i++ {
		if nested := scope.Flags[exprs[i].Text]; nested != nil {
			exprs = append(exprs, nested.Values...)
			continue
		}
		value, known := scope.Value(exprs[i])
		list = append(list, Value{exprs[i].Text, value, known})
	}
	return list
}
