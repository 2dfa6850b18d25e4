// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Unsaid is something that was taken from the facts. Call is set if it is one call.
type Unsaid struct {
	What string
	Call *iface.Call
}

// start returns what statements begin with: the facts, without the paths that statements have given the rules, and
// without what a model was not shown.
func start(g *iface.Group, sections []*iface.Section) *iface.Group {
	draft := g.Clone()
	for _, h := range draft.Handlers {
		if len(h.Paths) != 0 && h.Paths[0].Stated {
			h.Paths, h.LacksPath = nil, true
		}
	}
	for _, s := range sections {
		if owner := Owner(g, s); owner != nil && s.Paper && s.Stage == iface.Identifiers {
			h := draft.Handler(owner)
			h.Paths, h.Triple, h.Calls, h.Reasons, h.Left = nil, nil, nil, nil, nil
			h.LacksPath, h.LacksCommands = g.Kind != iface.Socket, true
		}
	}
	if slices.ContainsFunc(sections, func(s *iface.Section) bool { return s.Paper }) {
		draft.Structs = draft.Reach(draft.Types(), nil)
	}
	return draft
}

// StatedPaths gives, by their symbols, the paths of the handlers for which the rules have found none. Given those, the
// rules can describe them.
func StatedPaths(g, held *iface.Group) map[string][]string {
	paths := map[string][]string{}
	for _, h := range g.Handlers {
		if len(h.Paths) == 0 || h.Paths[0].Stated {
			for _, p := range held.Handler(h).Paths {
				paths[h.Symbol] = append(paths[h.Symbol], p.Pattern)
			}
		}
	}
	return paths
}

// complete takes from the facts what a handler needs and no statement has given it, and brings its outcome up to date.
func (held *Held) complete(g *iface.Group) {
	held.Group = held.Draft.Clone()
	for _, h := range held.Group.Handlers {
		fact := g.Handler(h)
		note := func(what string, c *iface.Call) { held.Unsaid[h.Key()] = append(held.Unsaid[h.Key()], Unsaid{what, c}) }
		if len(h.Paths) == 0 && h.Triple == nil && (len(fact.Paths) != 0 && !fact.Paths[0].Stated || fact.Triple != nil) {
			h.Paths, h.Triple = fact.Paths, fact.Triple
			note("how it is opened", nil)
		}
		if len(h.Calls) == 0 && len(fact.Calls) != 0 {
			for _, c := range fact.Calls {
				h.Calls = append(h.Calls, adoptCall(held.Group, g, c))
			}
			note("its calls", nil)
		}
		h.Calls = held.typedCalls(g, h, note)
		held.Group.Judge(h)
		if len(h.Calls) == 0 || fact.Outcome == iface.Failed && len(h.Paths) == 0 {
			paths := h.Paths
			*h = *fact
			if fact.LacksPath || len(fact.Paths) != 0 && fact.Paths[0].Stated {
				h.Paths = paths
			}
		}
	}
}

func adoptCall(g, from *iface.Group, c *iface.Call) *iface.Call {
	c = new(*c)
	c.Arg, c.Messages = adopt(g, from, c.Arg), slices.Clone(c.Messages)
	c.Payload = adopt(g, from, c.Payload)
	for i, m := range c.Messages {
		c.Messages[i] = new(*m)
		c.Messages[i].Data = adopt(g, from, m.Data)
	}
	return c
}

// typedCalls leaves the calls to the facts that were named, and given no type.
func (held *Held) typedCalls(g *iface.Group, h *iface.Handler, note func(string, *iface.Call)) []*iface.Call {
	var calls []*iface.Call
	for _, c := range h.Calls {
		if c.Untyped && c.Syscall == "read" {
			c.Arg, c.Untyped = &iface.Type{Kind: iface.Pointer, Size: 8, Dir: iface.Out, Elem: iface.Raw(0)}, false
		}
		switch twin := known(g, h, c); {
		case !c.Untyped:
			c.Hazardous, calls = c.Hazardous || twin != nil && twin.Hazardous, append(calls, c)
		case twin != nil:
			calls = append(calls, adoptCall(held.Group, g, twin))
			fallthrough
		default:
			note(c.Name(), c)
		}
	}
	return calls
}
