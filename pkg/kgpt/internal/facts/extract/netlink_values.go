// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The rules in this file type what an attribute holds, if that is no nest.

// linkName is the attribute that gives a network device its name.
const linkName = "IFLA_IFNAME"

// noteAttrs pools what the calls of a group do with each attribute, as is done for fields.
func (b *builder) noteAttrs(c *call) {
	if c.trace.Request == nil {
		return
	}
	for _, a := range c.trace.Request.Attrs.All() {
		if len(a.Types) == 1 && a.Read && a.Types[0].Const.Node.Symbol() != "" {
			key := flow.FieldKey{Field: a.Types[0].Const.Node.Name}
			b.slots[key] = append(b.slots[key], valueSlot(a))
			b.readings[key.Field] = cmp.Or(b.readings[key.Field], a)
		}
	}
}

func valueSlot(a *flow.Attr) *flow.Slot { return cmp.Or(a.Swapped, a.Value) }

// reading is the use of an entry that tells most.
func (e *attrEntry) reading() *flow.Attr {
	if e.elsewhere != nil {
		return e.elsewhere
	} else if len(e.uses) == 0 {
		return &flow.Attr{Value: new(flow.Slot), Length: new(flow.Slot)}
	}
	return e.uses[0]
}

func (b *builder) attrPlace(e *attrEntry, slot *flow.Slot) place {
	name := strings.ToLower(e.name())
	u := usageOf(slot)
	for _, other := range b.slots[flow.FieldKey{Field: e.number.Name}] {
		if slot.Read && other != slot || !slot.Read {
			u.all = append(u.all, other)
		}
	}
	return place{name: name, field: name, uses: b.withLaterTests(u, flow.FieldKey{})}
}

func (e *attrEntry) guess(what string) []iface.Evidence {
	return guessed([]iface.Evidence{evidence(e.site(), what)})
}

func (b *builder) payload(e *attrEntry) *iface.Type {
	a, kind := e.reading(), e.rule.kind
	getter := strings.ToUpper(a.Getter())
	least, most := e.rule.sizes()
	switch size := cmp.Or(e.rule.size(), numberSize(getter)); {
	case b.isKindsTag(e):
		kind := b.call.route.kinds[0]
		return fixedType(b.constantAt(kind.Unit(), b.handler.registry.idOf(kind)), size)
	case (kind == "" || kind == "BINARY") && len(b.readingsOf(e)) > 1:
		return b.attrRecord(strings.ToLower(e.name())+"_value", true, b.readingsOf(e))
	case kind == "FLAG" || getter == "FLAG" && kind == "":
		return &iface.Type{Kind: iface.Void}
	case kind == "BITFIELD32":
		return b.bitfield(e)
	case e.rule.isNest():
		return iface.Raw(0)
	case kind == "STRING" || kind == "NUL_STRING" || size == 0 && isText(a):
		return b.attrText(e)
	case size != 0 && (e.rule.size() != 0 || least <= size && b.recordIn(e) == nil):
		return b.attrNumber(e, size)
	case kind == "" && least+most == 0 && !a.Read && !a.Lost && len(e.uses) != 0:
		return &iface.Type{Kind: iface.Void} // The code only asks whether it is there.
	}
	return b.attrBytes(e)
}

// readingsOf lists the ways in which the code reads an attribute whose type depends on another.
func (b *builder) readingsOf(e *attrEntry) (options []*iface.Field) {
	a := e.reading()
	for _, getter := range a.Getters {
		f := &iface.Field{Name: getter, Type: &iface.Type{Kind: iface.Int, Size: numberSize(strings.ToUpper(getter))}}
		if getter == "flag" {
			f.Type.Kind = iface.Void
		} else if f.Type.Size == 0 || slices.ContainsFunc(options,
			func(other *iface.Field) bool { return other.Type.Size == f.Type.Size }) {
			continue
		}
		options = append(options, f)
	}
	if options != nil && isText(a) {
		options = append(options, &iface.Field{Name: "text", Type: b.attrText(e)})
	}
	return options
}

// limited returns a slot with the limits of a policy, where those are the tighter ones.
func limited(slot *flow.Slot, limits []flow.Fact) *flow.Slot {
	slot = new(*slot)
	for _, limit := range limits {
		isSame := func(f flow.Fact) bool { return f.Kind == limit.Kind && f.Always }
		i := slices.IndexFunc(slot.Facts, isSame)
		if i < 0 || limit.Kind == flow.AtMost && limit.Value < slot.Facts[i].Value ||
			limit.Kind == flow.AtLeast && limit.Value > slot.Facts[i].Value {
			slot.Facts = append(slices.DeleteFunc(slices.Clone(slot.Facts), isSame), limit)
		}
	}
	return slot
}

func (b *builder) attrNumber(e *attrEntry, size int64) *iface.Type {
	a := e.reading()
	t := &ctree.Type{Kind: ctree.Int, Size: size, Align: size, Signed: strings.HasPrefix(a.Getter(), "s")}
	isBig := size > 1 && (strings.HasPrefix(a.Getter(), "be") || a.Getter() == "in_addr" || a.Swapped != nil ||
		strings.HasPrefix(e.rule.kind, "BE"))
	// A number that is never swapped is compared as it is in memory.
	t.BigEndian = isBig && a.Swapped == nil && len(e.rule.limits) == 0
	at := b.attrPlace(e, limited(valueSlot(a), e.rule.limits))
	defer func(was bool) { b.enclosed = was }(b.enclosed)
	b.enclosed = false
	found := cmp.Or(b.register(e, at), b.namedNumber(e, at, size, isBig), b.handle(t, at))
	if found == nil {
		found = b.meeting(e, at, b.number(t, at, 8*size))
	}
	found.Size, found.BigEndian = size, isBig && found.Kind != iface.Core
	return found
}

// namedNumber goes by an attribute's name, where syzkaller knows which values the test machine has.
func (b *builder) namedNumber(e *attrEntry, at place, size int64, isBig bool) *iface.Type {
	all := words(at.field)
	isLast := func(some ...string) bool { return slices.Contains(some, lastWord(at.field)) }
	kind, name := iface.Core, ""
	switch {
	case len(at.uses.facts(flow.Must, flow.Accepts)) != 0:
	case size == 4 && !isBig && (isLast("ifindex", "ifidx", "iif", "oif") || at.field == "ifla_link" ||
		strings.HasSuffix(at.field, "_if_idx") || at.field == "ifla_master" ||
		strings.HasSuffix(at.field, "_dev_index") && all[0] == "ethtool"):
		kind, name = iface.Resource, "ifindex"
	case size == 4 && !isBig && isLast("fd"):
		if kind, name = iface.Resource, "fd"; strings.HasSuffix(at.field, "ns_fd") {
			name = "fd_namespace"
		}
	case size == 2 && isBig && isLast("port", "sport", "dport"):
		name = "sock_port"
	case size == 4 && (slices.Equal(e.reading().Getters, []string{"in_addr"}) ||
		slices.Contains(e.reading().Getters, "in_addr") && isAddressName(lastWord(at.field)) ||
		isBig && e.reading().Swapped == nil && isAddressName(at.field)):
		name = "ipv4_addr"
	}
	if name == "" {
		return nil
	}
	return &iface.Type{Kind: kind, Name: name, Evidence: e.guess("syzkaller's " + name + ", by its name")}
}

func isAddressName(name string) bool {
	return slices.ContainsFunc(words(name), func(word string) bool {
		return strings.HasSuffix(word, "addr") || slices.Contains([]string{"address", "ip", "ipv", "src", "dst", "local",
			"remote", "gateway", "group", "peer", "broadcast", "mac", "prefsrc"}, word)
	})
}

// narrowDevice has a device that a message needs be one of its family's own, if that has such.
func (b *builder) narrowDevice(t *iface.Type) {
	switch devices := b.handler.Netlink.Devices; {
	case devices == nil:
	case t.Kind == iface.Resource && t.Name == "ifindex":
		t.Name = iface.OwnDevice
	case t.Kind == iface.String && t.Name == "devname":
		t.Name, t.Texts, t.Count = b.group.Name+"_device_names", devices, 0
	}
}

// meeting gives a free number that names an object few values, so that one message finds what another has made.
func (b *builder) meeting(e *attrEntry, at place, t *iface.Type) *iface.Type {
	const few, firstPort = 3, 20000 // That is the first of syzkaller's sock_port.
	word := lastWord(at.field)
	isName := isNumberName(at.field) && word != "addr" && word != "offset" && word != "address" ||
		slices.Contains([]string{"index", "idx", "handle", "no", "vni", "doi", "wiphy", "phy"}, word) ||
		len(at.uses.facts(flow.Key, flow.Takes)) != 0
	// The kernel fixes which bits there are, and a few addresses would be no valid ones.
	isGiven := slices.Contains(words(at.field), "bit") || isAddressName(word)
	isPort := word == "port" && e.rule.size() == 2
	if t.Kind != iface.Int || !isName && !isPort || isGiven {
		return t
	}
	low := int64(0)
	if isPort {
		low = firstPort
	} else if !at.uses.admits(0) {
		low = 1
	}
	if !at.uses.admits(low) || !at.uses.admits(low+few) {
		return t
	}
	return &iface.Type{Kind: iface.Range, Values: []iface.Const{{Value: low}, {Value: low + few}},
		Evidence: e.guess("a few values, so that messages meet")}
}

func (b *builder) bitfield(e *attrEntry) *iface.Type {
	const size = 4
	at := b.attrPlace(e, limited(new(flow.Slot), e.rule.limits))
	bits := b.number(&ctree.Type{Kind: ctree.Int, Size: size}, at, 8*size)
	return b.intern(&iface.Struct{CName: at.name + "_bits", Own: true, Size: 2 * size, Align: size,
		Evidence: evidence(e.rule.site, "its policy"),
		Fields:   []*iface.Field{{Name: "value", Type: bits}, {Name: "selector", Type: bits, BitOffset: 8 * size}}})
}

func (b *builder) attrText(e *attrEntry) *iface.Type {
	a, h := e.reading(), b.handler
	known := func(name string, texts ...string) *iface.Type {
		return &iface.Type{Kind: iface.String, Name: name, Texts: texts, Evidence: e.guess("the names that messages share")}
	}
	at := b.attrPlace(e, a.Value)
	if kind := b.boundKind(a); kind != nil {
		t := known("", registryNamedBy(a).nameOf(kind))
		if e.isInnerKind {
			t.Texts = []string{cmp.Or(h.registry.example, t.Texts[0])}
		}
		t.Evidence = []iface.Evidence{declared(kind, "the kind")}
		return t
	} else if r := registryNamedBy(a); r != nil && b.registry(r.name, "") != nil {
		return known(at.name+"_names", b.registry(r.name, "")...)
	} else if h.registry != nil && h.registry.word == "link" && e.number.Name == linkName {
		return known(at.name+"_names", deviceNames(h.Netlink.Name)...)
	} else if simulated := b.simulatedName(e); simulated != nil {
		return simulated
	}
	t := b.text(at, 0)
	if t != nil && t.Name == "devname" && slices.Equal(h.Netlink.Devices, chosenNames()) {
		return b.attrRecord(b.group.Name+"_device", true, []*iface.Field{
			{Name: "own", Type: known(b.group.Name+"_names", chosenNames()...)}, {Name: "other", Type: t}})
	} else if t != nil && (t.Name == "devname" || t.Name == "filename" || len(t.Texts) > len(chosenNames())) {
		return t
	} else if strings.HasSuffix(at.field, "ifname") || strings.HasSuffix(at.field, "_indev") {
		return known("devname")
	} else if t != nil && t.Texts != nil && !slices.Equal(t.Texts, chosenNames()) {
		return t
	}
	return known(b.group.Name+"_names", chosenNames()...)
}

// recordIn returns the one that an attribute starts with, or nil.
func (b *builder) recordIn(e *attrEntry) *ctree.Type {
	records := slices.DeleteFunc(slices.Clone(e.reading().Views()), func(t *ctree.Type) bool {
		return !t.IsRecord() || t.Internal || t.Size == 0 && !t.Flexible() || t.Name == "nlattr"
	})
	if declared := e.rule.record(); declared != nil && !declared.Internal &&
		!slices.ContainsFunc(records, func(t *ctree.Type) bool { return t.Size >= declared.Size }) {
		return declared
	} else if len(records) == 0 {
		return nil
	}
	return records[0]
}

// headOfNest types the record that comes before the attributes in a nest, if there is one.
func (b *builder) headOfNest(e *attrEntry, in attrRun) *iface.Type {
	if t := b.recordIn(e); t != nil && in.code != nil && in.code.Behind {
		return b.headerRecord(t)
	}
	return nil
}

func (b *builder) attrBytes(e *attrEntry) *iface.Type {
	const macSize, ipv4Size, ipv6Size = 6, 4, 16
	a, name := e.reading(), strings.ToLower(e.name())
	least, most := e.rule.sizes()
	core := func(name string, size int64) *iface.Type {
		return &iface.Type{Kind: iface.Core, Name: name, Size: size, Evidence: e.guess("an address, by its size and name")}
	}
	if isAddressName(name) && takesBothVersions(a, least, most) {
		return b.attrRecord(b.group.Name+"_ip", true, []*iface.Field{{Name: "ipv4", Type: core("ipv4_addr", ipv4Size)},
			{Name: "ipv6", Type: core("ipv6_addr", ipv6Size)}})
	} else if t := b.recordIn(e); t != nil && t.Name == "sockaddr" {
		return b.internetAddress()
	} else if t != nil && (t.Size >= least || t.Flexible()) {
		defer func(was bool) { b.enclosed = was }(b.enclosed)
		b.enclosed = false
		return b.record(t, name, nil)
	}
	size := exactSize(e, least, most)
	switch {
	case size == macSize, size == 0 && isHardwareAddress(name, most):
		return core("mac_addr", macSize)
	case size == ipv4Size && isAddressName(name):
		return core("ipv4_addr", ipv4Size)
	case size == ipv6Size && isAddressName(name):
		return core("ipv6_addr", ipv6Size)
	case size != 0 && (least != 0 || a.Read) && len(a.Views()) == 1 && a.Views()[0].Size == size && size > 1:
		return b.attrNumber(e, size)
	case size > ipv4Size && size <= 2*ipv6Size && (lastWord(name) == "key" || strings.HasSuffix(name, "id")):
		return b.fewBytes(size, e.guess("a few values, so that messages meet"))
	case size != 0:
		return iface.Raw(size)
	}
	if upper, ok := usageOf(a.Length).largest(16); ok && upper.Value > least {
		most = upper.Value
	}
	t := iface.Raw(least)
	const usual = 256
	if least+most != 0 {
		t.MaxCount = min(cmp.Or(most, least+usual), least+usual)
	}
	return t
}

// takesBothVersions tells an address that is of IPv4 or of IPv6, as its length or another attribute says.
func takesBothVersions(a *flow.Attr, least, most int64) bool {
	const ipv4Size, ipv6Size = 4, 16
	has := func(size int64) bool {
		return slices.ContainsFunc(a.Length.Facts, func(f flow.Fact) bool { return f.Value == size }) ||
			slices.ContainsFunc(a.Views(), func(t *ctree.Type) bool { return t.Size == size })
	}
	return least <= ipv4Size && (most == 0 || most >= ipv6Size) && has(ipv4Size) && has(ipv6Size)
}

// exactSize is the one that an attribute must have, or that the code takes of it. It is 0 if there is none.
func exactSize(e *attrEntry, least, most int64) int64 {
	a := e.reading()
	if must := usageOf(a.Length).limit(flow.Must); len(must) != 0 {
		return must[0].Value
	} else if least != 0 && (least == most || e.rule.kind == "" && !a.Length.AsValue && !a.Length.Read) {
		return max(least, a.Copied)
	} else if a.Copied != 0 && a.Copied >= least && (most == 0 || a.Copied <= most) {
		return a.Copied
	}
	if len(a.Views()) == 1 && a.Views()[0].Kind == ctree.Int && a.Views()[0].Size == most {
		return most
	} else if (most == 6 || most == 4 || most == 16) && isAddressName(strings.ToLower(e.name())) {
		return most
	}
	return 0
}

// isHardwareAddress tells one by its name, and by its greatest size, which is MAX_ADDR_LEN.
func isHardwareAddress(name string, most int64) bool {
	const longest = 32
	return most == longest && (isAddressName(name) && !strings.Contains(name, "key")) || lastWord(name) == "lladdr"
}

// deviceNames are those for the links of a kind. syzkaller names its own devices so too, and the last is free.
func deviceNames(kind string) []string {
	kind = cmp.Or(map[string]string{"wireguard": "wg"}[kind], kind) // So its executor abbreviates.
	return []string{kind + "0", kind + "1", kind + "9"}
}
