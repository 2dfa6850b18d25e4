// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package existing

import (
	"cmp"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// Message is a netlink message that a description can send.
type Message struct {
	Call *Call
	// Command is its type, or its command in the generic family whose id is the resource FamilyID.
	Command  Value
	FamilyID string
	// Family is the first byte of its payload, if that is a constant.
	Family Value
	Attrs  []*Attr
}

// Attr is an attribute of a Message.
type Attr struct {
	Value   // Unknown if its type is not one constant.
	Pos     syzlang.Pos
	Nested  bool
	Payload *syzlang.Type
	// Kind is the string of the attribute that is always sent before it, if there is one.
	Kind  string
	Attrs []*Attr
}

// Texts lists the strings that it may hold.
func (a *Attr) Texts(scope *syzlang.Scope) (texts []string) {
	if a.Payload.Kind != "string" {
		return nil
	}
	values := a.Payload.Values
	if set := scope.Flags[a.Payload.Name]; set != nil {
		values = set.Values
	}
	for _, e := range values {
		texts = append(texts, e.Text)
	}
	return texts
}

// Walk visits some attributes and those in them, each once, with the one that it is in.
func Walk(attrs []*Attr, visit func(a, parent *Attr)) {
	seen := map[*Attr]bool{}
	var walk func(attrs []*Attr, parent *Attr)
	walk = func(attrs []*Attr, parent *Attr) {
		for _, a := range attrs {
			if visit(a, parent); !seen[a] {
				seen[a] = true
				walk(a.Attrs, a)
			}
		}
	}
	walk(attrs, new(Attr))
}

// Messages lists those of some calls. It goes by layout, so it needs no particular templates.
func Messages(scope *syzlang.Scope, calls []*Call) (messages []*Message) {
	r := &messageReader{scope, map[*syzlang.Type][]*Attr{}}
	for _, c := range calls {
		if c.Syscall != "sendmsg" || len(c.Decl.Fields) < 2 || !scope.IsNetlink(c.Decl.Fields[0].Type.Text) {
			continue
		}
		for _, m := range r.messages(scope.Resolve(c.Decl.Fields[1].Type, c.Decl.Pos, true), map[*syzlang.Type]bool{}) {
			m.Call, messages = c, append(messages, m)
		}
	}
	return messages
}

type messageReader struct {
	scope *syzlang.Scope
	attrs map[*syzlang.Type][]*Attr
}

func (r *messageReader) constant(t *syzlang.Type) Value {
	if t.Kind != "const" {
		return Value{}
	}
	return Values(r.scope, t)[0]
}

// first returns the leaf that a type starts with.
func first(t *syzlang.Type) *syzlang.Type {
	for t.Kind == "struct" && len(t.Members) != 0 {
		t = t.Members[0].Type
	}
	return t
}

func (r *messageReader) messages(t *syzlang.Type, seen map[*syzlang.Type]bool) (found []*Message) {
	const headerFields, headerBits = 5, 128
	if seen[t] {
		return nil
	}
	if seen[t] = true; t.Elem != nil {
		return r.messages(t.Elem, seen)
	}
	if t.Kind != "struct" || len(t.Members) < headerFields || t.Members[0].Type.Kind != "len" ||
		t.Members[0].Type.Size != 4 {
		for _, m := range t.Members {
			found = append(found, r.messages(m.Type, seen)...)
		}
		return found
	}
	m := &Message{Command: r.constant(t.Members[1].Type), Attrs: r.attrsIn(t)}
	if i := slices.IndexFunc(t.Members, func(m *syzlang.Member) bool { return m.BitOffset == headerBits }); i >= 0 {
		m.Family = r.constant(first(t.Members[i].Type))
	}
	if id := t.Members[1].Type; id.Kind == "resource" {
		m.FamilyID, m.Command, m.Family = id.Name, m.Family, Value{}
	}
	if m.Command.Name == "" {
		return nil
	}
	return []*Message{m}
}

func (r *messageReader) attrsIn(t *syzlang.Type) (found []*Attr) {
	if known, ok := r.attrs[t]; ok {
		return known
	}
	r.attrs[t] = nil
	defer func() { r.attrs[t] = found }()
	if t.Kind == "array" {
		return r.attrsIn(t.Elem)
	} else if a := r.attribute(t); a != nil {
		return []*Attr{a}
	}
	kind := ""
	for _, m := range t.Members {
		for _, a := range r.attrsIn(m.Type) {
			if a = new(*a); r.attribute(m.Type) != nil {
				a.Pos = m.Pos
			}
			a.Kind, found = cmp.Or(a.Kind, kind), append(found, a)
		}
		if a := r.attribute(m.Type); a != nil && t.Kind == "struct" && len(a.Texts(r.scope)) == 1 && kind == "" {
			kind = a.Texts(r.scope)[0]
		}
	}
	return found
}

// attribute returns nil for any other type.
func (r *messageReader) attribute(t *syzlang.Type) *Attr {
	const headerBits, nestedBit = 32, 31
	if !t.IsAttribute() {
		return nil
	}
	a := &Attr{Value: r.constant(t.Members[1].Type), Pos: t.Pos}
	for _, m := range t.Members[2:] {
		if m.BitOffset == nestedBit {
			a.Nested = r.constant(m.Type).Value != 0
		} else if m.BitOffset == headerBits && a.Payload == nil {
			a.Payload, a.Attrs = m.Type, r.attrsIn(m.Type)
		}
	}
	if a.Payload == nil {
		return nil
	}
	return a
}

// FamilyID returns the call that asks for the id of a generic family, or nil.
func FamilyID(calls []*Call, family string) *Call {
	for _, c := range calls {
		if c.Syscall == "syz_genetlink_get_family_id" && slices.Contains(c.Paths, family) {
			return c
		}
	}
	return nil
}
