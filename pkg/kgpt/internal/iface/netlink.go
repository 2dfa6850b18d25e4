// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package iface

import "slices"

// Family says how the messages of a netlink handler reach it.
type Family struct {
	// Protocol is that of its socket, such as NETLINK_ROUTE.
	Protocol string `json:"protocol,omitzero"`
	// Name is the one by which user space asks for a generic family, or for a kind.
	Name string `json:"name,omitzero"`
	// Registry is set for a kind, and says what it is a kind of: "link", "qdisc" and so on.
	Registry string `json:"registry,omitzero"`
	// Devices are the names that the network devices of a generic family get, if it has its own.
	Devices []string `json:"devices,omitzero"`
}

// OwnDevice is the resource for the index of one of those.
const OwnDevice = "ifindex of the family"

// IsGeneric says whether its messages need an id that the kernel gives out. The family may be nil.
func (f *Family) IsGeneric() bool { return f != nil && f.Protocol == "NETLINK_GENERIC" }

// Request is the start of a netlink message. The call's Command is its type, or its command in a generic family, and
// the call's Payload is what follows.
type Request struct {
	// Flags are the values of nlmsg_flags that differ for it.
	Flags []Const `json:"flags,omitzero"`
	// Subsystem is the upper part of the type, in a protocol whose commands have only the lowest CommandBits.
	Subsystem   *Const `json:"subsystem,omitzero"`
	CommandBits int64  `json:"command_bits,omitzero"`
	// Family is set if the first byte of the payload picks the code.
	Family *Const `json:"family,omitzero"`
	// Batch has the types of the messages before and after one that is only taken in a batch.
	Batch []Const `json:"batch,omitzero"`
	Dump  bool    `json:"dump,omitzero"`
}

// Attr is an attribute at its place in a message.
type Attr struct {
	*Type
	// Around are the attributes that it is in, the outermost first.
	Around []*Type
	// Optional is set if it may be missing although they are there.
	Optional bool
}

// Name is the kernel's name for an attribute's type, or "" if any type will do.
func (a Attr) Name() string {
	if len(a.Values) != 1 {
		return ""
	}
	return a.Values[0].Name
}

// Attrs lists the attributes in a type, each before those in it.
func (g *Group) Attrs(t *Type) []Attr { return g.attrs(t, nil, false) }

func (g *Group) attrs(t *Type, around []*Type, optional bool) (found []Attr) {
	switch {
	case t == nil:
	case t.Kind == Attribute:
		return append([]Attr{{t, around, optional}}, g.attrs(t.Elem, append(slices.Clip(around), t), false)...)
	case t.Kind == Array:
		return g.attrs(t.Elem, around, optional || t.Count == 0)
	case t.Kind == Record:
		s := g.Struct(t.Name)
		for _, f := range s.Fields {
			found = append(found, g.attrs(f.Type, around, optional || s.Union)...)
		}
	}
	return found
}

// IsUntyped says whether nothing is known of what a nest holds.
func (a Attr) IsUntyped() bool { return a.Nested && a.Elem.IsRaw() }
