// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package diff

import (
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// addMessage lists a netlink command and its attributes.
func (l *lister) addMessage(g *iface.Group, h *iface.Handler, c *iface.Call) {
	site := existing.Site{Group: g, Handler: h, Call: c}
	if key := h.Name + " message " + c.Command.Name; l.items[key] == nil {
		l.items[key] = &item{kind: "command", name: c.Command.Name, handler: h.Name, at: c.Evidence, selected: h.Selected,
			traits:    [][2]string{{"number", fmt.Sprintf("0x%x", c.Command.Value)}},
			described: func() string { return l.describesMessage(site, nil) }}
	}
	l.items[h.Name+" attributes"] = new(item)
	for _, a := range g.Attrs(c.Payload) {
		key := h.Name + " attribute " + a.Name()
		if a.Name() == "" || l.items[key] != nil {
			continue
		}
		l.items[key] = &item{kind: "attribute", name: a.Name(), handler: h.Name, parents: []string{h.Name + " attributes"},
			at: a.Evidence[0], selected: h.Selected, values: named(a.Elem),
			traits:    [][2]string{{"number", fmt.Sprint(a.Values[0].Value)}, {"payload", argument(g, a.Elem)}},
			described: func() string { return l.describesMessage(site, &a) }}
	}
}

// describesMessage says who has a message, or if attr is set, that attribute in it.
func (c *Checkout) describesMessage(s existing.Site, attr *iface.Attr) string {
	has := func(n *existing.Netlink) bool {
		isMissing := n.Missing(s.Group, s.Handler, s.Call)
		return isMissing != nil && (attr == nil || !isMissing(*attr))
	}
	if c.Tree != nil && has(c.Tree.Netlink()) {
		return byHand
	} else if has(c.netlink()) {
		return generated
	}
	return nobody
}

func (c *Checkout) describesFamily(g *iface.Group, h *iface.Handler) string {
	var authors []string
	for _, call := range h.Calls {
		authors = append(authors, c.describesMessage(existing.Site{Group: g, Handler: h, Call: call}, nil))
	}
	for _, author := range []string{byHand, generated} {
		if slices.Contains(authors, author) {
			return author
		}
	}
	return nobody
}
