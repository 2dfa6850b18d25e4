// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// nameSockets adds to the family's name the protocol, or the type, where the family has several sockets.
func nameSockets(family []*handler) {
	word := func(c iface.Const) string {
		words := strings.Split(iface.Identifier(c.Name), "_")
		if i := slices.IndexFunc(words, func(w string) bool { return strings.Contains(w, "proto") }); i >= 0 {
			words = words[i:]
		}
		return strings.Join(words[min(1, len(words)-1):], "_")
	}
	protocol := func(h *handler) string {
		if c := h.Triple.Protocols[0]; c.Name != "" {
			return word(c)
		}
		return ""
	}
	for _, h := range family {
		twins := slices.ContainsFunc(family, func(other *handler) bool {
			return other != h && protocol(other) == protocol(h)
		})
		words := []string{h.group}
		if len(family) > 1 && protocol(h) != "" && protocol(h) != h.group {
			words = append(words, protocol(h))
		}
		if twins || len(family) > 1 && len(words) == 1 {
			words = append(words, word(h.Triple.Types[0]))
		}
		h.Name = strings.Join(words, "_")
	}
}

// dropForwarded takes from a socket the options that it leaves to another socket of its family, at a level where it
// has a list of its own. It only forwards those once it has fallen back to being that other socket.
func dropForwarded(family []*handler) {
	for _, h := range family {
		home := path.Dir(h.ops[len(h.ops)-1].decl.File)
		isAtHome := func(c *call) bool {
			return c.Level != nil && slices.ContainsFunc(c.trace.Matches, func(m flow.Match) bool {
				return m.Bits == uint32(c.Command.Value) && path.Dir(m.Pos.File) == home
			})
		}
		anyOther := func(is func(*call) bool) bool {
			return slices.ContainsFunc(family, func(o *handler) bool { return o != h && slices.ContainsFunc(o.calls, is) })
		}
		if anyOther(isAtHome) {
			continue // Its folder has the family's common code.
		}
		own := slices.DeleteFunc(slices.Clone(h.calls), func(c *call) bool { return !isAtHome(c) })
		h.calls = slices.DeleteFunc(h.calls, func(c *call) bool {
			return c.Level != nil && !isAtHome(c) && anyOther(c.isSame) &&
				slices.ContainsFunc(own, func(o *call) bool { return o.Syscall == c.Syscall && o.Level.Value == c.Level.Value })
		})
	}
}

// hoistCommon moves the commands that most of a family's sockets dispatch in one place to a handler of
// the family, so that they are described once.
func hoistCommon(family []*handler) []*handler {
	sharedBy := func(handlers []*handler, c *call) int {
		return len(slices.DeleteFunc(slices.Clone(handlers), func(h *handler) bool {
			return !slices.ContainsFunc(h.calls, c.isSame)
		}))
	}
	scores, best := map[*handler]int{}, 0
	for _, h := range family {
		for _, c := range h.calls {
			if n := sharedBy(family, c); n > 1 && 3*n >= 2*len(family) {
				scores[h]++
			}
		}
		best = max(best, scores[h])
	}
	members := slices.DeleteFunc(slices.Clone(family), func(h *handler) bool { return 4*scores[h] < 3*best })
	first := members[0]
	base := &handler{kind: iface.Socket, group: first.group, traced: true, calls: slices.Clone(first.calls)}
	base.calls = slices.DeleteFunc(base.calls, func(c *call) bool { return sharedBy(members, c) < len(members) })
	if len(base.calls) == 0 || len(members) < 2 {
		return family
	}
	base.Name, base.Symbol, base.Evidence = base.group, first.Triple.Family.Name, base.calls[0].Evidence
	for _, h := range members {
		h.parent = base
		h.calls = slices.DeleteFunc(h.calls, func(c *call) bool { return slices.ContainsFunc(base.calls, c.isSame) })
	}
	for _, c := range base.calls {
		c.shared = false
	}
	return append(family, base)
}

// isSame says whether two calls are one command that is dispatched in one place.
func (c *call) isSame(other *call) bool {
	return c.Command != nil && c.site == other.site && c.Syscall == other.Syscall && c.label == other.label &&
		(c.Level == nil || c.Level.Value == other.Level.Value)
}

func familyName(af iface.Const) string { return iface.Identifier(strings.TrimPrefix(af.Name, "AF_")) }

// needsInitNamespace tells the families that only exist in the first network namespace, and for which
// syzkaller has a pseudo-syscall that creates the socket there.
func needsInitNamespace(family string) bool {
	return slices.Contains([]string{"AF_AX25", "AF_BLUETOOTH", "AF_IEEE802154", "AF_LLC", "AF_NETROM", "AF_NFC",
		"AF_ROSE", "AF_X25"}, family)
}
