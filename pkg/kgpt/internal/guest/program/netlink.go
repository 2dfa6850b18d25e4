// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package program

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// A netlink message gets each of its optional attributes once at most, so that a step can say which it has.

// maxMessageDepth is maxDepth for a message, in which each nest takes several levels.
const maxMessageDepth = 48

// testDevices are some that syzkaller's executor makes, if the kernel has their drivers.
var testDevices = []string{"dummy0", "lo", "netdevsim0", "bridge0", "veth0", "bond0", "team0", "batadv0", "macsec0",
	"wg0", "hsr0", "bridge_slave_0", "vcan0"}

var deviceHelpers = func() (all []*helper) {
	for _, name := range testDevices {
		all = append(all, &helper{"ifindex", interfaceIndex(name)})
	}
	return all
}()

// IsMessage says whether a call sends to a netlink socket.
func (b *Builder) IsMessage(call string) bool {
	d := b.Scope.Calls[call]
	return d != nil && d.Syscall() == "sendmsg" && b.Scope.IsNetlink(b.Descriptor(call))
}

// Attribute returns the type of the netlink attribute that t is.
func (b *Builder) Attribute(t *syzlang.Type) (number uint64, ok bool) {
	if !t.IsAttribute() || len(b.Allowed(t.Members[1].Type)) == 0 {
		return 0, false
	}
	return b.Allowed(t.Members[1].Type)[0], true
}

// IsOptional says whether a slot decides if a message has an attribute. That is then its Type.
func (slot Slot) IsOptional() bool { return strings.HasSuffix(slot.Path, "+?") }

// optional writes an array of attributes that may be empty. It returns "" for any other.
func (c *call) optional(t *syzlang.Type, at place) string {
	options := t.Elem.Members
	if t.Elem.Kind != "union" {
		options = []*syzlang.Member{{Field: &syzlang.Field{Name: "only"}, Type: t.Elem}}
	}
	if !c.isMessage || len(t.Expr.Args) > 1 ||
		slices.ContainsFunc(options, func(m *syzlang.Member) bool { return !m.Type.IsAttribute() }) {
		return ""
	}
	const most = 24 // All of more would hardly be taken.
	var elems []string
	for _, m := range options {
		wish, here := 0, at.member(t.Elem, m)
		if c.Variation == next && len(options) <= most || c.Variation > first && c.rnd.Intn(2+len(options)/4) == 0 {
			wish = 1
		}
		there := here
		there.path += "+"
		if c.choice(m.Type, there, 2, wish) == 0 {
			continue
		}
		if text := c.value(m.Type, here); t.Elem.Kind == "union" {
			elems = append(elems, "@"+m.Name+"="+text)
		} else {
			elems = append(elems, text)
		}
	}
	return "[" + strings.Join(elems, ", ") + "]"
}

// devicesFor orders the test devices for a call: first that which it is named after.
func devicesFor[T any](call string, items []T) []T {
	for i, name := range testDevices {
		if word := strings.TrimRight(name, "0"); len(word) > 2 && strings.Contains(strings.ToLower(call), word) ||
			word == "netdevsim" && strings.Contains(call, "ETHTOOL") {
			return slices.Concat(items[i:i+1], items[:i], items[i+1:])
		}
	}
	return items
}

// Prerequisites lists, in order, the messages of other descriptions that make what a call works on.
func (b *Builder) Prerequisites(call string) (calls []string) {
	variant := strings.ToUpper(strings.TrimPrefix(strings.TrimPrefix(call, "sendmsg$"), "ioctl$SIOCGIFINDEX_"))
	word, _, _ := strings.Cut(variant, "_")
	var first []string
	switch {
	case word == "NFT" && !strings.Contains(variant, "NEWTABLE"):
		first = []string{"NFT_MSG_NEWTABLE", "NFT_MSG_NEWCHAIN"}
	case word == "RTM" && (strings.Contains(variant, "TFILTER") || strings.Contains(variant, "CHAIN")):
		first = []string{"RTM_NEWQDISC_htb"}
	case word == "OVS":
		first = []string{"OVS_DP_CMD_NEW"}
	case strings.HasPrefix(call, "ioctl$SIOCGIFINDEX_"):
		first = []string{"RTM_NEWLINK_" + strings.ToLower(word)}
	}
	for _, name := range first {
		for _, full := range []string{"sendmsg$" + name + "_kgpt", "sendmsg$" + name} {
			if full == call {
				return calls
			} else if b.Scope.Calls[full] != nil {
				calls = append(calls, full)
				break
			}
		}
	}
	return calls
}
