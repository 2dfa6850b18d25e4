// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package syzlang

import "slices"

// SquashesPages says whether the fuzzer would panic on a call that lacks no_squash. It flattens inputs of varying
// size that hold no pointers into bytes, and cannot do that to a vma.
func (s *Scope) SquashesPages(call *Decl) bool { return squashesPages(call, s.Args(call).Members) }

func squashesPages(call *Decl, args []*Member) bool {
	if slices.ContainsFunc(call.Attrs, func(attr *Expr) bool { return attr.Text == "no_squash" }) {
		return false
	}
	return (&Type{Members: args}).contains(map[*Member]bool{}, func(t *Type) bool {
		has := func(match func(t *Type) bool) bool { return t.Elem.contains(map[*Member]bool{}, match) }
		return t.Kind == "ptr" && t.Dir == "in" && has(func(t *Type) bool { return t.Kind == "vma" }) &&
			!has(func(t *Type) bool { return t.Kind == "ptr" }) &&
			has(func(t *Type) bool { return t.Varlen && (t.Kind == "struct" || len(t.Members) > 5) })
	})
}

func (t *Type) contains(seen map[*Member]bool, match func(t *Type) bool) bool {
	return t != nil && (match(t) || t.Elem.contains(seen, match) || slices.ContainsFunc(t.Members, func(m *Member) bool {
		first := !seen[m]
		seen[m] = true
		return first && m.Type.contains(seen, match)
	}))
}
