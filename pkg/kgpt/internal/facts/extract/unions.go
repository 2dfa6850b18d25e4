// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// narrow gives a large union, which the fuzzer would mostly fill with the wrong option, only those that the
// current call uses. The others become one option where code that was not followed may use them, if the used
// ones have a meaning that is worth a form of the union.
// A tag leaves no doubt. If it picks one record, narrow returns that to stand in the union's place.
func (b *builder) narrow(s *iface.Struct, t *ctree.Type) *iface.Type {
	const few = 4
	use, used := b.call.trace.Unions[t.Key], b.usedOptions(s, t)
	isPicked := b.call.untagged != nil && len(use.Members) < len(b.call.untagged.Unions[t.Key].Members) ||
		slices.ContainsFunc(b.call.trace.Tags(), func(tag flow.Tag) bool { return tag.Behind && tag.Key.Record == t.Key })
	switch {
	case isPicked && len(used) == 1 && used[0].Type.Kind == iface.Record && b.nesting > 1 && b.standsAlone(used[0].Type):
		return used[0].Type
	case isPicked && len(used) != 0:
	case len(s.Fields)-len(used) < few || len(used) == 0 || use.Exposed && !slices.ContainsFunc(used, b.hasMeaning):
		return nil
	case use.Exposed || b.call.trace.Truncated:
		used = append(used, &iface.Field{Name: "other", Type: b.intern(s.Clone())})
	}
	s.Fields = used
	return nil
}

func (b *builder) usedOptions(s *iface.Struct, t *ctree.Type) (used []*iface.Field) {
	for i, f := range t.Fields {
		name, slot := f.Name, b.call.trace.Fields[flow.FieldKey{Record: t.Key, Field: f.Name}]
		if name == "" {
			name = anonymousName(t, i)
		}
		option := s.Field(name)
		// Code that serves many commands may fetch a pointer that only some go through.
		if option != nil && slices.Contains(b.call.trace.Unions[t.Key].Members, cmp.Or(f.Name, t.FieldType(f).Key)) &&
			(option.Type.Kind != iface.Pointer || slot != nil && slot.Pointee != nil) {
			used = append(used, option)
		}
	}
	// The other options start with a tag that is one itself.
	isTag := func(f *iface.Field) bool { return b.tagIn(t, f.Name) != nil }
	if len(used) > 1 {
		return slices.DeleteFunc(used, isTag)
	}
	return used
}

// tagAmong returns the option of a union that is a tag of the form being built, or nil.
func (b *builder) tagAmong(t *ctree.Type) *flow.Slot {
	for _, f := range t.Fields {
		if slot := b.tagIn(t, f.Name); slot != nil && t.Kind == ctree.Union {
			return slot
		}
	}
	return nil
}

func (b *builder) tagIn(t *ctree.Type, field string) *flow.Slot {
	if slot := b.call.trace.Fields[flow.FieldKey{Record: t.Key, Field: field}]; b.tags[slot] != nil {
		return slot
	}
	return nil
}

// standsAlone says whether a record can be a field anywhere: it has a fixed size, and measures nothing around it.
func (b *builder) standsAlone(t *iface.Type) bool {
	measuresOuter := func(f *iface.Field) bool { return strings.HasPrefix(f.Type.Name, "parent:") }
	return !b.group.IsVarlen(t) && !slices.ContainsFunc(b.group.Reach([]*iface.Type{t}, nil),
		func(s *iface.Struct) bool { return slices.ContainsFunc(s.Fields, measuresOuter) })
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
