// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The rules in this file go by the names that the kernel's headers give to fields. They apply only
// where the code that could be followed says nothing else, and their evidence says "by its name".

func (at place) guess(what string) []iface.Evidence {
	return guessed(at.declaration(what + ", by its name"))
}

func guessed(why []iface.Evidence) []iface.Evidence {
	for i := range why {
		why[i].Guess = true
	}
	return why
}

func words(field string) []string {
	return strings.FieldsFunc(strings.ToLower(field), func(r rune) bool { return r == '_' || r >= '0' && r <= '9' })
}

func lastWord(field string) string {
	if all := words(field); len(all) != 0 {
		return all[len(all)-1]
	}
	return ""
}

func isReserved(field string) bool {
	return slices.Contains([]string{"reserved", "pad", "padding", "rsvd", "rsv", "resv", "unused", "mbz", "spare", "zero",
		"filler"}, lastWord(field))
}

// reserved: it is called padding. The media frameworks call a port a "pad", so that one must be unused, and not
// come first.
func (b *builder) reserved(_ *ctree.Type, at place, _ int64) *iface.Type {
	if b.saysZero(at) {
		return &iface.Type{Kind: iface.Fixed, Values: []iface.Const{{}},
			Evidence: guessed(at.declaration("the header wants it 0"))}
	}
	if !isReserved(at.field) || at.field == "pad" && (at.uses.isRead() || at.index() == 0) &&
		len(at.uses.facts(flow.Must, flow.Nullable)) == 0 &&
		at.declared().Kind != ctree.Array {
		return nil
	}
	return &iface.Type{Kind: iface.Fixed, Values: []iface.Const{{}}, Evidence: at.guess("reserved")}
}

// isNamedPointer tells a __u64 that is called a pointer, and never used as a number.
func isNamedPointer(t *ctree.Type, at place) bool {
	return t.Name == "__u64" && slices.Contains([]string{"ptr", "uaddr", "uptr"}, lastWord(at.field)) &&
		!slices.ContainsFunc(at.uses.all, func(slot *flow.Slot) bool {
			return slot.AsValue && len(slot.Facts) != len(usageOf(slot).facts(flow.Nullable, flow.Never))
		})
}

// isUnseenBuffer tells a __u64 that is called data, has a size beside it, and of which
// no use was seen.
func isUnseenBuffer(t *ctree.Type, at place) bool {
	return t.Name == "__u64" && at.field == "data" && at.record.Kind == ctree.Struct && hasField(at.record, "size") &&
		!slices.ContainsFunc(at.uses.all, func(slot *flow.Slot) bool { return slot.Read || slot.Written })
}

// isUserAddress tells a __u64 that is called an address in user space, and is no result.
func isUserAddress(t *ctree.Type, at place) bool {
	return t.Name == "__u64" && (strings.HasSuffix(at.field, "user_addr") || at.field == "userspace_addr") &&
		!slices.ContainsFunc(at.uses.all, func(slot *flow.Slot) bool { return slot.Written && !slot.Read })
}

// namedResource: it is called a descriptor, a process or the index of a network device, and the kernel does not set it.
func (b *builder) namedResource(t *ctree.Type, at place) *iface.Type {
	name := lastWord(at.field)
	what := map[string]string{"fd": "a descriptor", "memfd": "a descriptor", "ifindex": "a network device"}[name]
	if name == "memfd" {
		name = "fd_memfd"
	} else if at.field == "pid" { // With other words, it may be a stream's or a product's.
		what = "a process"
	}
	if what == "" || t.Size != 4 || len(at.uses.facts(flow.Must, flow.AtMost, flow.HasBits)) != 0 ||
		slices.ContainsFunc(at.uses.all, func(slot *flow.Slot) bool { return slot.Written }) {
		return nil
	}
	return &iface.Type{Kind: iface.Resource, Name: name, Evidence: at.guess(what)}
}

// networkAddress: it is in network byte order, and is called a port or an address. syzkaller knows which ones the test
// machine has.
func (b *builder) networkAddress(t *ctree.Type, at place) *iface.Type {
	core := ""
	if word := lastWord(at.field); t.Size == 2 && slices.Contains([]string{"port", "sport", "dport"}, word) {
		core = "sock_port"
	} else if t.Size == 4 && (strings.HasSuffix(word, "addr") || word == "address" || word == "interface") {
		core = "ipv4_addr"
	}
	if core == "" || !t.BigEndian && len(at.uses.facts(flow.Swapped)) == 0 || !b.handler.isNetwork() ||
		len(at.uses.limit(flow.Must)) != 0 {
		return nil
	}
	return &iface.Type{Kind: iface.Core, Name: core, Evidence: at.guess("a network address")}
}

// hardwareAddress: it has the size of an Ethernet address, and is called one.
func (b *builder) hardwareAddress(t *ctree.Type, at place) *iface.Type {
	const size = 6
	word := lastWord(at.field)
	if t.Len != size || !strings.HasSuffix(word, "addr") && !slices.Contains([]string{"mac", "dest", "source", "remote",
		"dst", "src"}, word) {
		return nil
	}
	return &iface.Type{Kind: iface.Core, Name: "mac_addr", Size: size, Cast: true, Evidence: at.guess("a network address")}
}

// namedText: it is called a name, and the current call only reads it.
func (b *builder) namedText(t *ctree.Type, at place) *iface.Type {
	const shortest = 16
	own := at.uses.own
	if word := lastWord(at.field); word != "name" && word != "filename" || t.Len < shortest || own == nil ||
		!own.IsLookedAt() || own.Written || len(at.uses.facts(flow.Must)) != 0 || !b.call.trace.Arg.IsCopiedIn() {
		return nil
	}
	return &iface.Type{Kind: iface.String, Count: t.Len, Size: t.Size, Cast: true, Evidence: at.guess("a string")}
}

// subject returns what a field's name is about, without the given words, and whether it has one of them.
func subject(field string, roles []string) (about string, hasRole bool) {
	all := words(field)
	for _, suffix := range []string{"len", "size"} {
		if stem, ok := strings.CutSuffix(lastWord(field), suffix); ok && stem != "" {
			all = append(all[:len(all)-1], stem, suffix)
		}
	}
	rest := slices.DeleteFunc(slices.Clone(all), func(word string) bool { return slices.Contains(roles, word) })
	for i, word := range rest {
		rest[i] = strings.TrimSuffix(word, "s")
	}
	return strings.Join(rest, "_"), len(rest) != len(all)
}

// etherType: it is in network byte order, and is called a protocol.
func (b *builder) etherType(t *ctree.Type, at place, width int64) *iface.Type {
	if !t.BigEndian || width != 16 || !b.handler.isNetwork() || !strings.HasPrefix(lastWord(at.field), "proto") {
		return nil
	}
	common := []string{"ETH_P_ALL", "ETH_P_IP", "ETH_P_IPV6", "ETH_P_ARP", "ETH_P_8021Q", "ETH_P_802_2"}
	values := slices.DeleteFunc(b.codes("include/uapi/linux/if_ether.h", "ETH_P_"),
		func(c iface.Const) bool { return !slices.Contains(common, c.Name) })
	return flagSet(at, append(values, iface.Const{}), width, at.guess("a protocol"))
}

func isMaskName(field string) bool {
	return slices.Contains([]string{"mask", "groups", "bitmap"}, lastWord(field))
}

// isNumberName tells the fields that pick one of many things, and not one of a few kinds.
func isNumberName(field string) bool {
	name, word := strings.ToLower(field), lastWord(field)
	isID := strings.HasSuffix(word, "id") && !strings.HasSuffix(word, "valid")
	return (isID || slices.Contains([]string{"ino", "addr", "offset"}, word)) &&
		!strings.Contains(name, "type") && !strings.Contains(name, "function") ||
		strings.HasSuffix(name, "address")
}

// namesField says whether some constants are all named after a field, as FOO_ID_BAR is after "id".
func namesField(values []iface.Const, field string) bool {
	return len(values) > 1 && slices.Contains(words(commonPrefix(values)), lastWord(field))
}
