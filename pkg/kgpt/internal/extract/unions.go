// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// narrow gives a large union, which the fuzzer would mostly fill with the wrong option, only those that the
// current call uses. Where code that was not followed may use the others, they become one option.
// It is worth a form of the union only if those have a meaning.
func (b *builder) narrow(s *iface.Struct, use flow.UnionUse) {
	const few = 4
	used := slices.DeleteFunc(slices.Clone(s.Fields), func(f *iface.Field) bool { return !slices.Contains(use.Members, f.Name) })
	if len(s.Fields)-len(used) < few || !slices.ContainsFunc(used, b.hasMeaning) {
		return
	}
	if use.Exposed {
		used = append(used, &iface.Field{Name: "other", Type: b.intern(s.Clone())})
	}
	s.Fields = used
}

func (b *builder) hasMeaning(f *iface.Field) bool {
	for t := range f.Type.Chain() {
		if t.Kind == iface.Record {
			return slices.ContainsFunc(b.group.Struct(t.Name).Fields, b.hasMeaning)
		} else if t.Kind != iface.Int && t.Kind != iface.Array {
			return true
		}
	}
	return false
}
