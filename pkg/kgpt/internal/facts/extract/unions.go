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

// orAny adds all other values to a set that is only for some of an array's elements, as for a command before its
// arguments.
func (b *builder) orAny(set *iface.Type, name string) *iface.Type {
	return b.intern(&iface.Struct{CName: name + "_word", Union: true, Own: true, Size: set.Size, Align: set.Size,
		Evidence: b.call.Evidence, Fields: []*iface.Field{{Name: "named", Type: set},
			{Name: "any", Type: &iface.Type{Kind: iface.Int, Size: set.Size, Word: set.Word}}}})
}

// replyIn returns the index of the reply in a union of a request and a reply, which are told by their names, or -1.
func replyIn(t *ctree.Type) int {
	for i := 0; i < 2 && t.Kind == ctree.Union && len(t.Fields) == 2; i++ {
		if names := t.Fields[1-i].Name + " " + t.Fields[i].Name; names == "in out" || names == "req rep" {
			return i
		}
	}
	return -1
}

// needsBothParts says whether such a union says more than the part of it that the code has been seen to copy.
func (b *builder) needsBothParts(union, part *ctree.Type) bool {
	i := replyIn(union)
	return i >= 0 && embeds(union, part) && (b.givesOut(b.call.trace) || union.FieldType(union.Fields[i]).Key == part.Key)
}

// overlay lays the reply of such a union over its request. The fuzzer then always fills in the request, and syzkaller
// counts on the resources that the reply has.
func (b *builder) overlay(s *iface.Struct, t *ctree.Type) bool {
	i := replyIn(t)
	isUnfit := func(f *iface.Field) bool { return f.Type.Kind != iface.Record || b.group.IsVarlen(f.Type) }
	if i < 0 || len(s.Fields) != 2 || slices.ContainsFunc(s.Fields, isUnfit) {
		return false
	}
	s.Fields, s.Overlay = []*iface.Field{s.Fields[1-i], s.Fields[i]}, true
	s.Fields[1].Dir = iface.Out
	return true
}
