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

// The rules in this file type the addresses of sockets.

// address returns the type that a call reads its socket address as, or nil. Where the code takes
// several, it is the one that is named after the family.
func address(c *call, family string) *ctree.Type {
	buffer := c.trace.Arg.Pointee
	if buffer == nil {
		return nil
	}
	var best *ctree.Type
	for _, t := range buffer.Views {
		generic := t.Name == "sockaddr" || strings.Contains(t.Name, "sockaddr_storage") || t.Internal || !t.IsRecord()
		isIPv6 := func(t *ctree.Type) bool { return strings.HasSuffix(t.Name, "6") }
		if !generic && (best == nil || isIPv6(best) != (family == "AF_INET6") && isIPv6(t) == (family == "AF_INET6")) {
			best = t
		}
	}
	return best
}

// socketAddress types a call's address. A call that shows none takes that of the socket's other calls.
func (b *builder) socketAddress() *iface.Type {
	own := b.call
	defer func() { b.call, b.inAddress = own, false }()
	for _, c := range append([]*call{own}, b.handler.calls...) {
		if c.Command != nil {
			continue
		}
		if t := address(c, b.handler.Triple.Family.Name); t != nil {
			b.call, b.inAddress = c, true
			return b.pointer(b.tagged(func() *iface.Type { return b.addressOrIPv6(t) }), iface.In,
				flow.Pos{File: c.Evidence.File, Line: c.Evidence.Line}, "reads the address")
		}
	}
	return nil
}

const ipv4Size, ipv6Size = 16, 28

func hasView(buffer *flow.Buffer, record string) bool {
	return slices.ContainsFunc(buffer.Views, func(t *ctree.Type) bool { return t.Name == record })
}

// addressOrIPv6 types an address. A family that is carried over the Internet may take those of both its versions.
func (b *builder) addressOrIPv6(t *ctree.Type) *iface.Type {
	if t.Name == "sockaddr_in" && hasView(b.call.trace.Arg.Pointee, "sockaddr_in6") {
		return b.internetAddress()
	}
	return b.record(t, "", nil)
}

// isAnyInternetAddress says whether a buffer holds addresses of either version.
func isAnyInternetAddress(buffer *flow.Buffer) bool {
	return hasView(buffer, "sockaddr_in") && hasView(buffer, "sockaddr_in6") ||
		buffer.Walked && buffer.Type != nil && strings.HasPrefix(buffer.Type.Name, "sockaddr_in")
}

// internetAddress is one of the versions that the current socket takes. Few of syzkaller's addresses are the machine's
// own, as both ends of a connection must be, so one of those is an option too.
func (b *builder) internetAddress() *iface.Type {
	ipv4 := &iface.Type{Kind: iface.Core, Name: "sockaddr_in", Size: ipv4Size}
	if t := b.handler.Triple; t != nil && t.Family.Name == "AF_INET" || t == nil && b.handler.Symbol == "AF_INET" {
		return ipv4
	}
	s := &iface.Struct{CName: b.group.Name + "_address", Union: true, Own: true, Varlen: true, Align: 1, Size: ipv4Size,
		Evidence: b.call.Evidence, Fields: []*iface.Field{{Name: "ipv4", Type: ipv4},
			{Name: "ipv6", Type: &iface.Type{Kind: iface.Core, Name: "sockaddr_in6", Size: ipv6Size}}}}
	unit := b.Unit(b.handler.Unit)
	family, hasFamily := b.valueOf(unit, "AF_INET")
	if host, ok := b.valueOf(unit, "INADDR_LOOPBACK"); ok && hasFamily {
		s.Fields = append(s.Fields, &iface.Field{Name: "loopback", Type: b.intern(&iface.Struct{
			CName: b.group.Name + "_loopback", Own: true, Size: ipv4Size, Align: 4, Evidence: b.call.Evidence,
			Fields: []*iface.Field{
				{Name: "family", Type: &iface.Type{Kind: iface.Fixed, Size: 2, Values: []iface.Const{family}}},
				{Name: "port", BitOffset: 16, Type: &iface.Type{Kind: iface.Core, Name: "sock_port", Size: 2}},
				{Name: "addr", BitOffset: 32,
					Type: &iface.Type{Kind: iface.Fixed, Size: 4, BigEndian: true, Values: []iface.Const{host}}},
			}})})
	}
	return b.intern(s)
}

// wantsNoFamily says whether the current call holds the family of a generic address against AF_UNSPEC.
func (b *builder) wantsNoFamily(address *ctree.Type) bool {
	family := b.call.trace.Fields[flow.FieldKey{Record: address.Key, Field: address.Fields[0].Name}]
	return family != nil && slices.ContainsFunc(usageOf(family).facts(flow.Must, flow.Equals),
		func(f flow.Fact) bool { return f.Value == 0 })
}
