// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// require has a netlink message always carry an attribute, and the nests around it.
func (a *applier) require(c *iface.Call, attribute string, why iface.Evidence) error {
	if !a.holdsAttribute(c.Payload, attribute) {
		return fmt.Errorf("%v has no attribute %v", c.Name(), attribute)
	}
	c.Payload = a.requiring(c.Payload, attribute, why)
	return nil
}

func (a *applier) holdsAttribute(t *iface.Type, name string) bool {
	return slices.ContainsFunc(a.group.Attrs(t), func(attr iface.Attr) bool { return attr.Name() == name })
}

// requiring returns a type that holds an attribute as one that always does.
func (a *applier) requiring(t *iface.Type, name string, why iface.Evidence) *iface.Type {
	changed := *t
	switch {
	case t.Kind == iface.Attribute && t.Values[0].Name == name:
		changed.Evidence = append(slices.Clip(t.Evidence), why)
	case t.Kind == iface.Array && t.Count == 0:
		return a.attributes(name, &iface.Field{Name: name, Type: a.requiring(t.Elem, name, why)},
			&iface.Field{Name: "optional", Type: t})
	case t.Elem != nil:
		changed.Elem = a.requiring(t.Elem, name, why)
	default:
		s := a.group.Struct(t.Name).Clone()
		f := s.Fields[slices.IndexFunc(s.Fields, func(f *iface.Field) bool { return a.holdsAttribute(f.Type, name) })]
		if f.Type = a.requiring(f.Type, name, why); s.Union {
			return f.Type
		}
		a.copies[a.group.Struct(t.Name)] = append(a.copies[a.group.Struct(t.Name)], s)
		return a.addForm(s)
	}
	return &changed
}

func (a *applier) attributes(name string, fields ...*iface.Field) *iface.Type {
	const align = 4
	name = "with_" + iface.Identifier(name)
	return a.addForm(&iface.Struct{Name: name, CName: name, Own: true, Varlen: true, Align: align, Fields: fields})
}

// addForm adds a struct to the group, under a name that is free.
func (a *applier) addForm(s *iface.Struct) *iface.Type {
	for n, wanted := 2, s.Name; a.group.Struct(s.Name) != nil; n++ {
		s.Name = fmt.Sprint(wanted, "_", n)
	}
	a.group.Structs = append(a.group.Structs, s)
	return &iface.Type{Kind: iface.Record, Name: s.Name}
}
