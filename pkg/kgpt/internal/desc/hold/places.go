// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Slot is a place in a call that has a type: its argument, its payload, one of its control messages, or its result.
type Slot struct {
	Name     string
	Handler  *iface.Handler
	Call     *iface.Call
	Type     **iface.Type
	Evidence iface.Evidence
	Code     []iface.Touch
	IsArg    bool // It is passed in a register, and not laid out in memory.
}

// ResultSuffix ends the name of the slot for what a call returns.
const ResultSuffix = ".result"

// Slots lists the arguments, payloads and control messages of a group's calls.
func Slots(g *iface.Group) []*Slot {
	var slots []*Slot
	for _, h := range g.Handlers {
		for _, c := range h.Calls {
			if !slices.Contains([]string{"mmap", "listen", "getsockname", "getpeername", "sendto", "recvfrom"}, c.Syscall) {
				slots = append(slots, &Slot{c.Name(), h, c, &c.Arg, c.Evidence, c.Code, true})
			}
			if c.Syscall == "sendmsg" && c.Payload != nil {
				slots = append(slots, &Slot{c.Name() + ".payload", h, c, &c.Payload, c.Evidence, c.Code, false})
			}
			for _, m := range c.Messages {
				slots = append(slots, &Slot{c.Name() + "." + m.Kind.Name, h, c, &m.Data, m.Evidence, m.Code, false})
			}
		}
	}
	return slots
}

// slotNamed may return nil. A call gains or loses its handler's name when other drivers take up its command.
func slotNamed(slots []*Slot, name string) *Slot {
	i := slices.IndexFunc(slots, func(s *Slot) bool { return s.Name == name })
	if i < 0 {
		i = slices.IndexFunc(slots, func(s *Slot) bool {
			return s.Call.Command != nil && (name+"_"+s.Handler.Name == s.Name || name == s.Name+"_"+s.Handler.Name)
		})
	}
	if i < 0 {
		return nil
	}
	return slots[i]
}

// Untyped says whether nothing is known of the slot.
func (s *Slot) Untyped() bool { return s.IsArg && s.Call.Untyped }

// place is what a statement sets: a slot, or a field of a struct.
type place struct {
	slot          *Slot
	isResult      bool
	record, field string // As the statement names them.
}

func (a *applier) place(name string) (place, error) {
	call, isResult := strings.CutSuffix(name, ResultSuffix)
	slots := Slots(a.group)
	if slot := cmp.Or(slotNamed(slots, call), slotNamed(slots, strings.TrimSuffix(name, ".arg"))); slot != nil {
		if isResult {
			slot.Type = &slot.Call.Returns
		}
		return place{slot: slot, isResult: isResult}, nil
	}
	var known []string
	for _, slot := range slots {
		known = append(known, slot.Name)
	}
	record, field, _ := strings.Cut(name, ".")
	s := a.original(record)
	switch {
	case s == nil || field == "":
		known = slices.AppendSeq(known, maps.Keys(a.shown))
		return place{}, fmt.Errorf("%vthere is no call, and no struct with a field, of that name",
			phrase.Hint(record, known))
	case s.Field(field) == nil:
		known = nil
		for _, f := range s.Fields {
			known = append(known, f.Name)
		}
		return place{}, fmt.Errorf("%v%v has no field %v", phrase.Hint(field, known), record, field)
	}
	return place{record: record, field: field}, nil
}

// original returns the struct that the model was shown under a name, or that "name$form" is a copy of.
func (a *applier) original(name string) *iface.Struct {
	for cut := len(name); cut > 0 && a.declared[name] == nil; cut = strings.LastIndex(name[:cut], "$") {
		if a.shown[name[:cut]] != nil {
			return a.group.Struct(name[:cut])
		}
	}
	return a.successor(name)
}

// successor finds a struct by the name of a form that the rules no longer make. Such a name starts with the struct's.
func (a *applier) successor(name string) (best *iface.Struct) {
	if a.declared[name] != nil {
		return nil
	}
	name, _, _ = strings.Cut(name, "$")
	isForm := func(s *iface.Struct) bool {
		// Other structs of C may start so too.
		return a.shown[s.Name] != nil && (name == s.CName || strings.HasPrefix(name, s.CName+"_") && a.isFormsEnd(name, s))
	}
	for _, s := range a.group.Structs {
		if a.declared[name] == nil && isForm(s) && (best == nil || len(s.CName) > len(best.CName)) {
			best = s
		}
	}
	return best
}

// isFormsEnd says whether a name goes on after a struct's with words of a call, or with a number.
func (a *applier) isFormsEnd(name string, s *iface.Struct) bool {
	words := strings.Split(strings.TrimRight(name[len(s.CName)+1:], "_0123456789"), "_")
	return slices.ContainsFunc(Slots(a.group), func(slot *Slot) bool {
		call := strings.ToLower(slot.Name)
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(call, word) })
	})
}

// siblings lists the other forms of a struct in which the facts say the same of a field, and of which the section says
// nothing itself.
func (a *applier) siblings(s *iface.Struct, field string) (forms []*iface.Struct) {
	old := a.before.Struct(s.Name).Field(field).Type
	for _, form := range a.before.Structs {
		isNamed := slices.ContainsFunc(a.statements, func(said *iface.Statement) bool {
			return strings.HasPrefix(said.Name, form.Name+".") || strings.HasPrefix(said.Name, form.Name+"$")
		})
		if form.Name != s.Name && form.CName == s.CName && a.shown[form.Name] != nil && !isNamed &&
			form.Field(field) != nil && iface.SameType(form.Field(field).Type, old) {
			forms = append(forms, a.group.Struct(form.Name))
		}
	}
	return forms
}

// current returns the type that a place has, which may be nil.
func (a *applier) current(p place) *iface.Type {
	if p.slot != nil {
		return *p.slot.Type
	}
	return a.original(p.record).Field(p.field).Type
}
