// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package merge carries a person's edits of a generated description over to its next version. It merges declarations
// and fields, not lines, so that a change to one call never conflicts with a change to its neighbour.
package merge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// Marker starts the comment that stands above a conflict.
const Marker = " syz-kgpt: your edit is kept, but this is now generated as: "

// Conflict is a declaration or a field that both sides have changed. The person's version is kept.
type Conflict struct{ Name, Mine, Theirs string }

func (c Conflict) comment() string { return Marker + c.Theirs }

// item is a declaration or a field.
type item[T any] struct {
	key, text string
	value     T
}

type items[T any] []item[T]

func (list items[T]) find(key string) (item[T], bool) {
	if i := slices.IndexFunc(list, func(it item[T]) bool { return it.key == key }); i >= 0 {
		return list[i], true
	}
	return item[T]{}, false
}

// lists merges by keys, in the person's order. both is given what both sides have changed; theirs is zero if it is
// gone.
func lists[T any](base, mine, theirs items[T], both func(base, mine, theirs item[T]) []T) []T {
	var merged items[[]T]
	for _, m := range mine {
		b, _ := base.find(m.key)
		t, isThere := theirs.find(m.key)
		switch {
		case m.text == t.text || t.text == b.text:
			merged = append(merged, item[[]T]{key: m.key, value: []T{m.value}})
		case m.text != b.text:
			merged = append(merged, item[[]T]{key: m.key, value: both(b, m, t)})
		case isThere:
			merged = append(merged, item[[]T]{key: m.key, value: []T{t.value}})
		}
	}
	next := 0 // What is new follows what it follows in theirs. What the person has deleted stays away.
	for _, t := range theirs {
		if i := slices.IndexFunc(merged, func(it item[[]T]) bool { return it.key == t.key }); i >= 0 {
			next = i + 1
		} else if _, isOld := base.find(t.key); !isOld {
			merged, next = slices.Insert(merged, next, item[[]T]{key: t.key, value: []T{t.value}}), next+1
		}
	}
	var values []T
	for _, it := range merged {
		values = append(values, it.value...)
	}
	return values
}

func flat(text string) string { return strings.Join(strings.Fields(text), " ") }

func declarations(file *syzlang.File) items[*syzlang.Decl] {
	var list items[*syzlang.Decl]
	counts := map[string]int{}
	for i, d := range file.Decls {
		key := cmp.Or(d.Name, d.String())
		if d.Kind == syzlang.Blank && i+1 < len(file.Decls) {
			key = "before " + cmp.Or(file.Decls[i+1].Name, file.Decls[i+1].String())
		}
		counts[key]++
		list = append(list, item[*syzlang.Decl]{fmt.Sprint(key, " ", counts[key]), " " + d.String(), d})
	}
	return list
}

func fields(d *syzlang.Decl) items[*syzlang.Field] {
	var list items[*syzlang.Field]
	for _, f := range d.Fields {
		list = append(list, item[*syzlang.Field]{f.Name, fmt.Sprint(f.Name, " ", f.Spec(), f.Comments), f})
	}
	return list
}

type merger struct{ conflicts []Conflict }

// Files returns theirs with the edits that lead from base to mine.
func Files(base, mine, theirs *syzlang.File) (*syzlang.File, []Conflict) {
	m := new(merger)
	decls := lists(declarations(base), declarations(mine), declarations(theirs), m.declaration)
	decls = dropUnused(restoreUsed(decls, mine, theirs), base, mine, theirs)
	return &syzlang.File{Name: theirs.Name, Decls: decls}, m.conflicts
}

func (m *merger) conflict(name, mine, theirs string) Conflict {
	m.conflicts = append(m.conflicts, Conflict{name, flat(mine), cmp.Or(flat(theirs), "nothing")})
	return m.conflicts[len(m.conflicts)-1]
}

func (m *merger) declaration(base, mine, theirs item[*syzlang.Decl]) []*syzlang.Decl {
	b, d, t := base.value, mine.value, theirs.value
	if b == nil || t == nil || b.Kind != d.Kind || t.Kind != d.Kind || d.Kind != syzlang.Struct &&
		d.Kind != syzlang.Union ||
		fmt.Sprint(b.Attrs) != fmt.Sprint(t.Attrs) || isReshaped(b, d) && isReshaped(b, t) || losesEdit(b, d, t) {
		return []*syzlang.Decl{{Kind: syzlang.Comment, Text: m.conflict(d.Name, mine.text, theirs.text).comment()}, d}
	}
	merged := *d
	merged.Fields = lists(fields(b), fields(d), fields(t), func(_, mine, theirs item[*syzlang.Field]) []*syzlang.Field {
		f := *mine.value
		if now := theirs.value.Spec(); now != f.Spec() {
			f.Comments = append(slices.Clip(f.Comments), m.conflict(d.Name+"."+f.Name, f.Spec(), now).comment())
		}
		return []*syzlang.Field{&f}
	})
	return []*syzlang.Decl{&merged}
}

// isReshaped tells a record with other fields. If both sides have such, no mix of them has a layout that either meant.
func isReshaped(before, after *syzlang.Decl) bool {
	return !slices.EqualFunc(before.Fields, after.Fields, func(a, b *syzlang.Field) bool { return a.Name == b.Name })
}

// losesEdit tells an edited field that is gone. It may have another name now, so to keep it would move those after it.
func losesEdit(base, mine, theirs *syzlang.Decl) bool {
	before, after := fields(base), fields(theirs)
	return slices.ContainsFunc(fields(mine), func(m item[*syzlang.Field]) bool {
		b, wasThere := before.find(m.key)
		_, isThere := after.find(m.key)
		return wasThere && !isThere && b.text != m.text
	})
}
