// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package existing

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Netlink is the messages of some descriptions.
type Netlink struct {
	scope     *syzlang.Scope
	calls     []*Call
	byCommand map[string][]*Message
}

// Netlink reads those of the tree, once.
func (t *Tree) Netlink() *Netlink {
	t.readNetlink.Do(func() { t.netlink = NewNetlink(t.Scope, t.Calls) })
	return t.netlink
}

// NewNetlink reads the messages of some calls.
func NewNetlink(scope *syzlang.Scope, calls []*Call) *Netlink {
	n := &Netlink{scope, calls, map[string][]*Message{}}
	for _, m := range Messages(scope, calls) {
		name := strings.TrimSuffix(m.Command.Name, "_kgpt")
		n.byCommand[name] = append(n.byCommand[name], m)
	}
	return n
}

// Of lists the messages that go to the same code as a call's. For a kind, that is any which can name it.
func (n *Netlink) Of(h *iface.Handler, c *iface.Call) []*Message {
	return slices.DeleteFunc(slices.Clone(n.byCommand[c.Command.Name]), func(m *Message) bool {
		if h.Netlink.IsGeneric() {
			id := FamilyID(n.calls, h.Netlink.Name)
			return id == nil || id.Returns != m.FamilyID
		} else if family := c.Request.Family; family != nil && family.Value != 0 {
			return m.Family.Known && m.Family.Value != uint64(family.Value)
		}
		return false
	})
}

// Missing returns a test for the attributes of a call that the descriptions lack. It is nil if they lack the call.
func (n *Netlink) Missing(g *iface.Group, h *iface.Handler, c *iface.Call) func(iface.Attr) bool {
	type place struct {
		parent string
		number uint64
	}
	names, places, texts := map[string]bool{}, map[place]bool{}, map[string]bool{}
	messages := n.Of(h, c)
	for _, m := range messages {
		Walk(m.Attrs, func(a, parent *Attr) {
			names[strings.TrimSuffix(a.Name, "_kgpt")] = true
			if a.Known && a.Kind == "" && parent.Kind == "" {
				places[place{parent.Name, a.Value.Value}] = true
			}
			for _, text := range a.Texts(n.scope) {
				texts[text] = true
			}
		})
	}
	namesKind := func(a iface.Attr) bool { return slices.Equal(a.Elem.Texts, []string{h.Netlink.Name}) }
	if len(messages) == 0 || h.Netlink.Registry != "" && !texts[h.Netlink.Name] &&
		slices.ContainsFunc(g.Attrs(c.Payload), namesKind) {
		return nil
	}
	return func(a iface.Attr) bool {
		at := place{number: uint64(a.Values[0].Value)}
		if len(a.Around) != 0 {
			at.parent = a.Around[len(a.Around)-1].Values[0].Name
		}
		return a.Name() != "" && !names[a.Name()] && (!places[at] || h.Netlink.Registry != "")
	}
}

// Covers says whether the descriptions have a call's message with all its attributes.
func (n *Netlink) Covers(g *iface.Group, h *iface.Handler, c *iface.Call) bool {
	isMissing := n.Missing(g, h, c)
	return isMissing != nil && !slices.ContainsFunc(g.Attrs(c.Payload), isMissing)
}
