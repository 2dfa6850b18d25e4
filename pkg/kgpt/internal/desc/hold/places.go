// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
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
			if !slices.Contains([]string{"mmap", "listen", "sendto", "recvfrom"}, c.Syscall) {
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
	var known []string
	for _, slot := range Slots(a.group) {
		if known = append(known, slot.Name); slot.Name == call || slot.Name+".arg" == name {
			if isResult {
				slot.Type = &slot.Call.Returns
			}
			return place{slot: slot, isResult: isResult}, nil
		}
	}
	record, field, _ := strings.Cut(name, ".")
	s := a.original(record)
	switch {
	case s == nil || field == "":
		known = slices.AppendSeq(known, maps.Keys(a.shown))
		return place{}, fmt.Errorf("%vthere is no call, and no struct with a field, of that name",
			phrase.Hint(record, known))
	case FieldOf(s, field) == nil:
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
	return nil
}

// FieldOf finds a field under its own name, or under that which it is printed with.
func FieldOf(s *iface.Struct, name string) *iface.Field {
	for _, name := range []string{name, strings.TrimSuffix(name, "_")} {
		if i := slices.IndexFunc(s.Fields, func(f *iface.Field) bool { return f.Name == name }); i >= 0 {
			return s.Fields[i]
		}
	}
	return nil
}

// current returns the type that a place has, which may be nil.
func (a *applier) current(p place) *iface.Type {
	if p.slot != nil {
		return *p.slot.Type
	}
	return FieldOf(a.original(p.record), p.field).Type
}
