// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package iface

import (
	"reflect"
	"slices"
)

// Clone returns a group whose handlers, calls, structs and fields can be changed without changing g.
// Types are shared: they are replaced, and never changed.
func (g *Group) Clone() *Group {
	clone := &Group{Name: g.Name, Kind: g.Kind, Special: g.Special}
	for _, h := range g.Handlers {
		h := new(*h)
		h.Paths, h.Reasons, h.Calls = slices.Clone(h.Paths), slices.Clone(h.Reasons), copies(h.Calls)
		for _, c := range h.Calls {
			c.Messages = copies(c.Messages)
		}
		clone.Handlers = append(clone.Handlers, h)
	}
	for _, s := range g.Structs {
		clone.Structs = append(clone.Structs, s.Clone())
	}
	return clone
}

// Clone returns a struct whose fields can be changed without changing s.
func (s *Struct) Clone() *Struct {
	clone := new(*s)
	clone.Fields = copies(s.Fields)
	return clone
}

func copies[T any](list []*T) []*T {
	var fresh []*T
	for _, item := range list {
		fresh = append(fresh, new(*item))
	}
	return fresh
}

// SameFields says whether two structs have one layout and one meaning, whoever says so.
func SameFields(a, b *Struct) bool {
	return a.Size == b.Size && slices.EqualFunc(a.Fields, b.Fields, func(f, g *Field) bool {
		return f.Name == g.Name && f.Dir == g.Dir && f.BitOffset == g.BitOffset && SameType(f.Type, g.Type)
	})
}

// SameType says whether two types differ only in their evidence.
func SameType(a, b *Type) bool {
	if a == nil || b == nil {
		return a == b
	}
	x, y := *a, *b
	x.Evidence, y.Evidence, x.Elem, y.Elem = nil, nil, nil, nil
	x.Doubtful, y.Doubtful, x.Word, y.Word = false, false, false, false
	return reflect.DeepEqual(x, y) && SameType(a.Elem, b.Elem)
}
