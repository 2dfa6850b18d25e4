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

// The rules in this file type what comes before the attributes of a netlink message.

// buildMessage gives the current call its flags and its payload. It returns none if another table of the same kind has
// come to the same message.
func (b *builder) buildMessage() []*iface.Call {
	c, r := b.call, b.call.route
	if b.handler.registry != nil {
		c.form = b.handler.kindWord(r)
	}
	request := r.Request
	request.Flags, c.Request = b.requestFlags(), &request
	run := attrRun{code: c.trace.Request.Attrs, needs: cmp.Or(r.needs, c.trace).Request.Attrs,
		policies: c.trace.Request.Attrs.Policies, name: strings.ToLower(c.Variant), inKind: b.handler.registry == nil}
	fields := b.attrFields(run)
	if header := b.messageHeader(); header != nil {
		fields = withHeader(header, fields)
	}
	c.Payload = b.attrRecord(run.name+"_request", false, fields)
	if b.handler.registry != nil && slices.ContainsFunc(b.handler.Calls, func(other *iface.Call) bool {
		return *other.Command == *c.Command && other.Payload.Kind == iface.Record && c.Payload.Kind == iface.Record &&
			iface.SameFields(b.group.Struct(other.Payload.Name), b.group.Struct(c.Payload.Name))
	}) {
		return nil
	}
	return []*iface.Call{&c.Call}
}

// requestFlags lists the sets of flags that lead to different code.
func (b *builder) requestFlags() (values []iface.Const) {
	const header = "include/uapi/linux/netlink.h"
	sets, trace := [][]string{{"ACK"}}, b.call.trace
	bits := map[string]int64{"REPLACE": 0x100, "EXCL": flagExcl, "APPEND": 0x800}
	switch {
	case b.call.route.Dump:
		sets, bits = [][]string{{"DUMP"}}, nil
	case testsFlag(trace, flagCreate):
		sets = [][]string{{"ACK", "CREATE"}}
	case strings.Contains(b.call.label, "_DEL"): // A deletion has its own meanings for these bits.
		bits = map[string]int64{"NONREC": 0x100, "BULK": 0x200}
	}
	for name, bit := range bits {
		if testsFlag(trace, bit) {
			sets = append(sets, append(slices.Clip(sets[0]), name))
		}
	}
	for _, set := range sets {
		names := []string{"NLM_F_REQUEST"}
		for _, name := range set {
			names = append(names, "NLM_F_"+name)
		}
		c := iface.Const{Name: "NLM_F_REQUEST_" + strings.Join(set, "_"), Header: header,
			Expr: "(" + strings.Join(names, " | ") + ")"}
		for _, part := range b.standard(header, names...) {
			c.Value |= part.Value
		}
		if c.Value != 0 {
			values = append(values, c)
		}
	}
	slices.SortFunc(values, func(x, y iface.Const) int { return cmp.Compare(x.Value, y.Value) })
	return values
}

// messageHeader types the record that comes before the attributes. It is nil if there is none.
func (b *builder) messageHeader() *iface.Type {
	r := b.call.route
	t := b.call.trace.Request.Header
	if r.header != nil && r.header.IsRecord() || b.handler.Netlink.IsGeneric() && r.headerSize == 0 {
		t = r.header
	}
	switch {
	case b.handler.Netlink.Protocol == "NETLINK_NETFILTER":
		return b.netfilterHeader()
	case t != nil && !t.Internal && t.Size >= r.headerSize:
		return b.withFamily(b.headerRecord(t))
	case r.Family != nil:
		return b.familyAlone()
	case r.headerSize != 0:
		return iface.Raw(r.headerSize)
	}
	return nil
}

// headerRecord types a record that attributes follow.
func (b *builder) headerRecord(t *ctree.Type) *iface.Type {
	defer func(was bool) { b.enclosed = was }(b.enclosed)
	b.enclosed = true
	return b.record(t, "", nil)
}

// familyAlone is the header of a message whose code looks at nothing but its family.
func (b *builder) familyAlone() *iface.Type {
	const size = 4
	return b.intern(&iface.Struct{CName: "rtgenmsg", Size: size, Align: size, Evidence: b.call.Evidence,
		Fields: []*iface.Field{{Name: "rtgen_family", Type: fixedType(*b.call.route.Family, 1)}}})
}

func fixedType(c iface.Const, size int64) *iface.Type {
	return &iface.Type{Kind: iface.Fixed, Size: size, Values: []iface.Const{c}}
}

// withFamily gives the first byte of a header the family that picks the call's code.
func (b *builder) withFamily(header *iface.Type) *iface.Type {
	family := b.call.route.Family
	if family == nil || header.Kind != iface.Record {
		return header
	}
	s := b.group.Struct(header.Name).Clone()
	first := s.Fields[0]
	if first.Type.Size != 1 || family.Value == 0 && first.Type.Kind != iface.Int {
		return header
	}
	if first.Type = fixedType(*family, 1); family.Value == 0 && b.readsFamily(s) {
		first.Type = b.families("AF_INET", "AF_INET6", "AF_UNSPEC")
	}
	first.Type.Evidence = []iface.Evidence{b.call.Evidence}
	// The form without the family must not keep the name.
	if header.Name == b.group.Structs[len(b.group.Structs)-1].Name && !b.isNamed(header.Name) {
		b.group.Structs = b.group.Structs[:len(b.group.Structs)-1]
	}
	return b.intern(s)
}

// families is a byte with one of some constants.
func (b *builder) families(names ...string) *iface.Type {
	t := cmp.Or(flagSet(place{name: b.group.Name + "_families"}, b.seenBy(b.call.route.functions[0].Unit(), names...), 8,
		guessed([]iface.Evidence{b.call.Evidence})), new(iface.Type))
	t.Size = 1
	return t
}

func (b *builder) readsFamily(s *iface.Struct) bool {
	slot := b.call.trace.Fields[flow.FieldKey{Record: s.C.Key, Field: s.Fields[0].Name}]
	return slot != nil && slot.Read && b.handler.registry == nil
}

// isNamed says whether a call or a struct that has been built names a struct.
func (b *builder) isNamed(name string) bool {
	return slices.ContainsFunc(b.handler.Calls, func(c *iface.Call) bool { return c.Payload.Name == name }) ||
		slices.ContainsFunc(b.group.Types(), func(t *iface.Type) bool { return t.Name == name }) ||
		slices.ContainsFunc(b.group.Structs, func(s *iface.Struct) bool {
			return slices.ContainsFunc(s.Fields, func(f *iface.Field) bool { return f.Type.Name == name })
		})
}

// netfilterHeader is struct nfgenmsg. Few of a message's functions look at it themselves.
func (b *builder) netfilterHeader() *iface.Type {
	const size, few = 4, 3
	why := guessed([]iface.Evidence{b.call.Evidence})
	family := b.families("NFPROTO_IPV4", "NFPROTO_IPV6")
	if b.call.route.Subsystem.Name == "NFNL_SUBSYS_NFTABLES" {
		family = b.families("NFPROTO_IPV4", "NFPROTO_INET", "NFPROTO_IPV6", "NFPROTO_ARP", "NFPROTO_NETDEV", "NFPROTO_BRIDGE")
	}
	if b.handler.registry != nil {
		kind := b.call.route.kinds[0]
		if own := b.constantAt(kind.Unit(), kind.Body().Field("family")); own.Value != 0 {
			family = fixedType(own, 1)
		}
	}
	id := fixedType(iface.Const{}, 2)
	if b.call.trace.Fields[flow.FieldKey{Record: "nfgenmsg", Field: "res_id"}] != nil {
		id = &iface.Type{Kind: iface.Range, Size: 2, BigEndian: true, Values: []iface.Const{{}, {Value: few}}, Evidence: why}
	}
	return b.intern(&iface.Struct{CName: "nfgenmsg", Size: size, Align: 2, Evidence: b.call.Evidence,
		Fields: []*iface.Field{{Name: "nfgen_family", Type: family},
			{Name: "version", BitOffset: 8, Type: fixedType(iface.Const{}, 1)}, {Name: "res_id", BitOffset: 16, Type: id}}})
}

// ofNetlinkHeader: it is a field of one of rtnetlink's headers whose values are made of parts.
func (b *builder) ofNetlinkHeader(t *ctree.Type, at place) *iface.Type {
	if b.call.route == nil || at.record == nil {
		return nil
	}
	if b.handler.Netlink.Devices != nil && b.call.route.header != nil && at.record.Key == b.call.route.header.Key &&
		lastWord(at.field) == "ifindex" {
		return &iface.Type{Kind: iface.Resource, Name: iface.OwnDevice, Evidence: at.guess("a network device")}
	}
	const handle, secondHandle, priority = 0x10000, 0x20000, 0x10000
	roots := b.standard("include/uapi/linux/pkt_sched.h", "TC_H_ROOT", "TC_H_INGRESS")
	isQdisc, isFilter := strings.HasSuffix(b.call.label, "QDISC"), !strings.HasSuffix(b.call.label, "TCLASS")
	var values []iface.Const
	switch at.record.Name + "." + at.field {
	case "tcmsg.tcm_parent":
		if values = slices.Concat(numbers(handle, 0, handle+1), roots); isQdisc {
			values = slices.Concat(roots, numbers(handle+1, handle+2))
		}
	case "tcmsg.tcm_handle":
		if values = numbers(handle+1, handle+2, secondHandle+1); isQdisc {
			values = numbers(handle, 0, secondHandle)
		} else if isFilter {
			values = numbers(0, 1, 2)
		}
	case "tcmsg.tcm_info": // A priority, and ETH_P_ALL or ETH_P_IP as they are in memory.
		if values = numbers(priority|0x300, 2*priority|0x8, 0x300, 0); isQdisc || !isFilter {
			return fixedType(iface.Const{}, t.Size)
		}
	case "inet_diag_req_v2.sdiag_protocol":
		values = b.seenBy(b.call.route.functions[0].Unit(), "IPPROTO_TCP", "IPPROTO_UDP", "IPPROTO_UDPLITE", "IPPROTO_SCTP",
			"IPPROTO_DCCP", "IPPROTO_RAW")
	case "ifinfomsg.ifi_type":
		return fixedType(iface.Const{}, t.Size)
	case "ifinfomsg.ifi_flags", "ifinfomsg.ifi_change": // The others are the kernel's to set.
		at.name, values = b.group.Name+"_device_flags", b.seenBy(b.call.route.functions[0].Unit(), "IFF_UP", "IFF_DEBUG",
			"IFF_NOTRAILERS", "IFF_NOARP", "IFF_PROMISC", "IFF_ALLMULTI", "IFF_MULTICAST", "IFF_PORTSEL", "IFF_AUTOMEDIA",
			"IFF_DYNAMIC")
		values = append([]iface.Const{{}}, values...)
		if len(at.uses.limit(flow.Must)) != 0 {
			return nil
		}
	case "ifinfomsg.ifi_index":
		if b.handler.registry == nil || b.call.route.needs == nil {
			return nil
		}
		return fixedType(iface.Const{}, t.Size) // Nearly any other is taken by a device of another kind.
	default:
		return nil
	}
	return flagSet(at, values, 8*t.Size, guessed(at.declaration("a few values, so that messages meet")))
}

func numbers(values ...int64) (list []iface.Const) {
	for _, v := range values {
		list = append(list, iface.Const{Value: v})
	}
	return list
}
