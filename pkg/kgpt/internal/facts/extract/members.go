// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The kernel's headers use some anonymous unions only to give the same memory a second name. The rules in this file put
// the fields of one option in their place.

// members types what a record has at index i. That is one field, none, or those that stand for such a union.
func (b *builder) members(record *ctree.Type, i int, owner string) (fields []*iface.Field) {
	f := record.Fields[i]
	inner := groupedFields(record.FieldType(f))
	if flexible := flexibleOption(record); flexible != nil && i == len(record.Fields)-1 && !b.enclosed {
		inner = flexible
	}
	if inner == nil || f.Name != "" || record.Kind != ctree.Struct {
		if field := b.field(record, i, owner); field != nil && (f.Name != "" || f.Bits == 0) {
			fields = append(fields, field)
		}
		return fields
	}
	lead := b.lead
	for j, first := range inner.Fields {
		if b.lead = nil; first.BitOffset == 0 {
			b.lead = lead
		}
		for _, field := range b.members(inner, j, owner) {
			field.BitOffset += f.BitOffset
			fields = append(fields, field)
		}
	}
	return fields
}

// groupedFields returns the fields of a union that has them once with a name and once without,
// as struct_group makes it.
func groupedFields(union *ctree.Type) *ctree.Type {
	if union.Kind != ctree.Union || len(union.Fields) != 2 || union.Fields[0].Name != "" {
		return nil
	}
	plain, named := union.FieldType(union.Fields[0]), union.FieldType(union.Fields[1])
	if plain.Kind == ctree.Struct && len(plain.Fields) != 0 &&
		slices.EqualFunc(plain.Fields, named.Fields, func(f, g ctree.Field) bool { return f.Name == g.Name }) {
		return plain
	}
	return nil
}

// flexibleOption returns the newer form of the end of a record, if an anonymous union keeps the older one beside it:
// an array of one element, where there is now a flexible one.
func flexibleOption(t *ctree.Type) *ctree.Type {
	end := func(t *ctree.Type) *ctree.Type {
		if t.Kind == ctree.Struct && len(t.Fields) != 0 {
			return t.FieldType(t.Fields[len(t.Fields)-1])
		}
		return t
	}
	union := end(t)
	if t.Kind != ctree.Struct || union.Kind != ctree.Union || t.Fields[len(t.Fields)-1].Name != "" ||
		len(union.Fields) != 2 {
		return nil
	}
	older, newer := end(union.FieldType(union.Fields[0])), union.FieldType(union.Fields[1])
	if older.Kind == ctree.Array && older.Len == 1 && newer.Kind == ctree.Struct && newer.Flexible() {
		return newer
	}
	return nil
}
