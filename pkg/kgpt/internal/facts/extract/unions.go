// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// narrow gives a large union, which the fuzzer would mostly fill with the wrong option, only those that the
// current call uses. The others become one option where code that was not followed may use them, as it
// may in a union that many drivers share. It is worth a form of the union only if those have a meaning.
func (b *builder) narrow(s *iface.Struct, key string) {
	const few = 4
	use := b.call.trace.Unions[key]
	used := slices.DeleteFunc(slices.Clone(s.Fields), func(f *iface.Field) bool {
		// Code that serves many commands may fetch a pointer that only some go through.
		slot := b.call.trace.Fields[flow.FieldKey{Record: key, Field: f.Name}]
		return !slices.Contains(use.Members, f.Name) || f.Type.Kind == iface.Pointer && (slot == nil || slot.Pointee == nil)
	})
	if len(s.Fields)-len(used) < few || !slices.ContainsFunc(used, b.hasMeaning) {
		return
	}
	if use.Exposed || !s.Own {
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
