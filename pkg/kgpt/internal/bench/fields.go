// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package bench

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// leaf is a field that is no record, at its offset from the start of an argument.
type leaf struct {
	pos    syzlang.Pos
	name   string
	offset int64
	end    int64 // Of the array that it is in, if it is in one.
	typ    *syzlang.Type
}

// leaves flattens a type. Of an array it takes the first element, and of a union every option.
func leaves(list []leaf, at leaf) []leaf {
	if at.typ.Kind == "array" {
		at.typ = at.typ.Elem
		return leaves(list, at)
	}
	if len(at.typ.Members) == 0 {
		return append(list, at)
	}
	for _, m := range at.typ.Members {
		inner := leaf{m.Pos, at.typ.Title() + "." + m.Name, at.offset + m.BitOffset,
			at.offset + m.BitOffset + cmp.Or(m.Type.Bits, 8*m.Type.Size), m.Type}
		if len(at.typ.Members) == 1 && at.name != "" { // A wrapper, such as align64.
			inner.pos, inner.name = at.pos, at.name
		}
		list = leaves(list, inner)
		if m.Type.Varlen && at.typ.Kind == "struct" {
			break
		}
	}
	return list
}

// meaning returns what a type says beyond its size: "len", "flags", "const", "ptr", "resource" or "".
func meaning(t *syzlang.Type) string {
	if t.Kind == "vma" {
		return "ptr"
	}
	if slices.Contains([]string{"len", "flags", "const", "ptr", "resource"}, t.Kind) {
		return t.Kind
	}
	return ""
}

type verdict struct {
	agrees, contradicts bool
	text                string
}

// comparison counts each hand-written field once, however many commands have it. One contradiction
// outweighs any agreement.
type comparison struct {
	verdicts map[syzlang.Pos]verdict
	// only, if set, leaves out the constants that have no value in it, since they are for another architecture.
	only *syzlang.Scope
}

func (c *comparison) pointees(theirs *syzlang.Type, ours []*syzlang.Type, depth int) {
	const maxDepth = 3
	if theirs == nil || theirs.Kind != "ptr" || depth > maxDepth {
		return
	}
	var ourLeaves []leaf
	for _, pointer := range closest(theirs, ours) {
		ourLeaves = leaves(ourLeaves, leaf{typ: pointer.Elem})
	}
	for _, field := range leaves(nil, leaf{typ: theirs.Elem}) {
		if field.name == "" || meaning(field.typ) == "" || c.isForeign(field.typ) {
			continue
		}
		same, other := counterpart(field, ourLeaves)
		if old := c.verdicts[field.pos]; !old.contradicts {
			c.verdicts[field.pos] = verdict{old.agrees || same != nil, other != "",
				fmt.Sprintf("%v:%v: %v is %v; %v", field.pos.File, field.pos.Line, field.name, meaning(field.typ), other)}
		}
		c.pointees(field.typ, same, depth+1)
	}
}

func (c *comparison) isForeign(t *syzlang.Type) bool {
	if c.only == nil || t.Kind != "const" {
		return false
	}
	_, known := c.only.Value(t.Values[0])
	return !known
}

// closest returns our pointers for one of theirs. Where the options of a union point to different things,
// those to a struct of the same name count, and failing such, all.
func closest(theirs *syzlang.Type, ours []*syzlang.Type) []*syzlang.Type {
	ours = slices.DeleteFunc(slices.Clone(ours), func(t *syzlang.Type) bool { return t == nil || t.Kind != "ptr" })
	named := slices.DeleteFunc(slices.Clone(ours), func(t *syzlang.Type) bool {
		return t.Elem.Title() != theirs.Elem.Name
	})
	if len(named) != 0 && theirs.Elem.Name != "" {
		return named
	}
	return ours
}

// counterpart returns our fields of the same meaning at a field's offset, or else what we say instead.
// A union says something else only if every option that covers the offset does.
func counterpart(field leaf, ours []leaf) (same []*syzlang.Type, other string) {
	open := false
	for _, our := range ours {
		switch {
		case our.offset == field.offset && meaning(our.typ) == meaning(field.typ):
			same = append(same, our.typ)
		case our.offset == field.offset && meaning(our.typ) != "":
			other = meaning(our.typ) + " in " + our.name
		case our.offset <= field.offset && field.offset < our.end:
			open = true
		}
	}
	if open || same != nil {
		return same, ""
	}
	return nil, other
}

func (c *comparison) sum(f *Figures) {
	for _, v := range c.verdicts {
		f.Agree.Count(v.agrees && !v.contradicts)
		f.Contradict.Count(v.contradicts)
		if v.contradicts {
			f.Contradict.Cases = append(f.Contradict.Cases, v.text)
		} else if !v.agrees {
			f.Agree.Cases = append(f.Agree.Cases, v.text)
		}
	}
	slices.Sort(f.Agree.Cases)
	slices.Sort(f.Contradict.Cases)
}

// CompareOwnFields compares a set with the hand-written description of the same handlers, on this
// architecture. Other devices that have a command of the same name, with another argument, are left out.
// The calls are those of base: one that s lacks has no field that agrees.
func CompareOwnFields(s, base, hand *Set) *Figures {
	f, fields := new(Figures), &comparison{verdicts: map[syzlang.Pos]verdict{}, only: hand.scope}
	descriptors := map[string]string{}
	for _, ours := range base.all {
		var args []*syzlang.Type
		for _, same := range s.commands[ours.Name] {
			if same.Decl.Name == ours.Decl.Name {
				args = append(args, same.Arg)
			}
		}
		f.Found.Count(args != nil)
		if descriptors[ours.Takes] == "" {
			descriptors[ours.Takes] = hand.descriptorLike(base, ours.Takes)
		}
		like := descriptors[ours.Takes]
		for _, theirs := range hand.commands[ours.Name] {
			if theirs.Takes == like || !isGeneric(theirs.Takes) && slices.Contains(hand.scope.Ancestry(like), theirs.Takes) {
				fields.pointees(theirs.Arg, args, 0)
			}
		}
	}
	fields.sum(f)
	return f
}

func isGeneric(resource string) bool { return resource == "fd" || resource == "sock" }

// descriptorLike returns the resource of s that has most of the commands of one in another set.
func (s *Set) descriptorLike(other *Set, resource string) string {
	shared := map[string]map[string]bool{"fd": {}}
	for _, c := range other.all {
		for _, same := range s.commands[c.Name] {
			if c.Takes == resource && (!isGeneric(same.Takes) || isGeneric(resource)) {
				if shared[same.Takes] == nil {
					shared[same.Takes] = map[string]bool{}
				}
				shared[same.Takes][c.Name] = true
			}
		}
	}
	names := slices.Sorted(maps.Keys(shared))
	return slices.MaxFunc(names, func(a, b string) int { return len(shared[a]) - len(shared[b]) })
}
