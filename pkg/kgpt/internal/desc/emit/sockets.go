// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

func (pr *printer) socket(h *handlerPlan) {
	pr.own = true
	oneOf := func(what string, values []iface.Const) *syzlang.Expr {
		if len(values) == 1 {
			return name("const", pr.constant(values[0]))
		}
		return name("flags", name(pr.flagSet(h.Name+"_"+what, values)))
	}
	var protocol *syzlang.Expr
	if h.triple.Ranged {
		protocol = pr.bounds(&iface.Type{Size: 4, Values: h.triple.Protocols}, false)
	} else {
		protocol = oneOf("protocols", h.triple.Protocols)
	}
	syscall := "socket"
	if h.InitNet {
		syscall = "syz_init_net_socket"
	}
	create := func(syscall, variant string, protocol *syzlang.Expr) *syzlang.Decl {
		d := pr.addCall(h, syscall, variant, []iface.Evidence{h.triple.Evidence, h.Evidence},
			field("domain", name("const", pr.constant(h.triple.Family))), field("type", oneOf("types", h.triple.Types)),
			field("proto", protocol))
		d.Type = name(pr.resource(h.Resource))
		return d
	}
	create(syscall, h.Name, protocol)
	if h.triple.Pairs && !h.InitNet {
		d := create("socketpair", h.Name, protocol)
		pair := &syzlang.Decl{Kind: syzlang.Struct, Fields: []*syzlang.Field{field("fd0", d.Type), field("fd1", d.Type)}}
		d.Type, d.Fields = nil, append(d.Fields, field("fds", ptr(iface.Out, name(pr.once(pair, h.Name+"_pair", &pr.types)))))
	}
	for _, c := range h.triple.Singled {
		create(syscall, h.Name+"_"+strings.ToLower(c.Name[strings.Index(c.Name, "_")+1:]), name("const", pr.constant(c)))
	}
}

// socketArgs returns the arguments that follow the descriptor.
func (pr *printer) socketArgs(h *handlerPlan, c *iface.Call) []*syzlang.Field {
	flags := func(set string) *syzlang.Field { return field("f", pr.flagsOr(set, h.Name+"_"+set, c.Flags)) }
	size := func(label, of string) *syzlang.Field { return field(label, name("bytesize", name(of))) }
	sizeBack := func(label, of string) *syzlang.Field {
		return field(label, ptr(iface.InOut, name("bytesize", name(of), name("int32"))))
	}
	opt := name("opt")
	switch c.Syscall {
	case "setsockopt", "getsockopt":
		length := size("len", "val")
		if c.Syscall == "getsockopt" {
			length = sizeBack("len", "val")
		} else if c.Arg.Kind == iface.Fixed {
			length = field("len", pr.expr(c.Arg, true))
		}
		return []*syzlang.Field{field("level", name("const", pr.constant(*c.Level))),
			field("opt", name("const", pr.constant(*c.Command))), field("val", pr.expr(c.Arg, true)), length}
	case "bind", "connect":
		return []*syzlang.Field{field("addr", ptr(iface.In, pr.address(c))), size("addrlen", "addr")}
	case "listen":
		return []*syzlang.Field{field("backlog", name("int32"))}
	case "accept":
		return []*syzlang.Field{field("peer", ptr(iface.Out, pr.address(c), opt)), sizeBack("peerlen", "peer")}
	case "getsockname", "getpeername":
		return []*syzlang.Field{field("addr", ptr(iface.Out, pr.address(c))), sizeBack("addrlen", "addr")}
	case "sendto":
		buffer := name("buffer", name("in"))
		if c.HasTypedPayload() {
			buffer = ptr(iface.In, pr.expr(c.Payload, false))
		}
		return []*syzlang.Field{field("buf", buffer), size("len", "buf"), flags("send_flags"),
			field("addr", ptr(iface.In, pr.address(c), opt)), size("addrlen", "addr")}
	case "recvfrom":
		return []*syzlang.Field{field("buf", name("buffer", name("out"))), size("len", "buf"), flags("recv_flags"),
			field("addr", ptr(iface.Out, pr.address(c), opt)), sizeBack("addrlen", "addr")}
	case "sendmsg":
		if c.Request != nil {
			return pr.netlinkArgs(h, c)
		}
		return []*syzlang.Field{field("msg", ptr(iface.In, pr.header(h, c, iface.In))), flags("send_flags")}
	}
	return []*syzlang.Field{field("msg", ptr(iface.InOut, pr.header(h, c, iface.Out))), flags("recv_flags")}
}

func (pr *printer) address(c *iface.Call) *syzlang.Expr {
	if c.Arg == nil {
		return name("sockaddr_storage")
	}
	return pr.expr(c.Arg.Elem, false)
}

// header declares the msghdr that a socket sends or receives with.
func (pr *printer) header(h *handlerPlan, c *iface.Call, dir iface.Dir) *syzlang.Expr {
	d := &syzlang.Decl{Kind: syzlang.Struct,
		Name: pr.typeName(h.Name+"_"+strings.TrimSuffix(c.Syscall, "msg")+"_msghdr", true)}
	pr.types = append(pr.types, d)
	control := ptr(dir, name("array", name("int8")), name("opt"))
	controlSize := name("bytesize", name("control"), name("intptr"))
	if len(c.Messages) != 0 {
		control.Args[1].Args[0] = pr.messages(h, c)
	} else if dir == iface.In {
		control, controlSize = name("const", syzlang.Int(0), name("intptr")), name("const", syzlang.Int(0), name("intptr"))
	}
	d.Fields = []*syzlang.Field{
		field("name", ptr(dir, pr.address(c), name("opt"))),
		field("namelen", name("bytesize", name("name"), name("int32"))),
		field("iov", ptr(iface.In, pr.vector(h, c, dir))),
		field("iovlen", name("len", name("iov"), name("intptr"))),
		field("control", control),
		field("controllen", controlSize),
		field("flags", name("const", syzlang.Int(0), name("int32"))),
	}
	return name(d.Name)
}

// vector gives the array of iovecs of a msghdr. A payload with a type is in one piece.
func (pr *printer) vector(h *handlerPlan, c *iface.Call, dir iface.Dir) *syzlang.Expr {
	if !c.HasTypedPayload() {
		return name("array", name("iovec_"+string(dir)))
	}
	d := &syzlang.Decl{Kind: syzlang.Struct, Fields: []*syzlang.Field{
		field("base", ptr(dir, pr.expr(c.Payload, false))), field("len", name("bytesize", name("base"), name("intptr")))}}
	return name("array", name(pr.once(d, h.Name+"_iovec", &pr.types)), syzlang.Int(1))
}

// messages declares the union of a socket's control messages. Sockets that have the same share one.
func (pr *printer) messages(h *handlerPlan, c *iface.Call) *syzlang.Expr {
	d := &syzlang.Decl{Kind: syzlang.Union, Attrs: []*syzlang.Expr{name("varlen")}}
	for _, m := range c.Messages {
		label := strings.ToLower(m.Kind.Name)
		if slices.ContainsFunc(d.Fields, func(f *syzlang.Field) bool { return f.Name == label }) {
			label += "_" + strings.ToLower(m.Level.Name)
		}
		f := field(label, name(pr.messageTemplate(), pr.constant(m.Level), pr.constant(m.Kind), pr.expr(m.Data, false)))
		d.Fields, pr.Evidence[f] = append(d.Fields, f), append([]iface.Evidence{m.Evidence}, evidenceOf(m.Data)...)
	}
	return name(pr.once(d, h.Name+"_cmsghdr", &pr.types))
}

func (pr *printer) messageTemplate() string {
	return pr.once(&syzlang.Decl{Kind: syzlang.Struct, Params: []string{"LEVEL", "TYPE", "DATA"},
		Attrs: []*syzlang.Expr{name("packed"), name("align", name("PTR_SIZE"))}, Fields: []*syzlang.Field{
			// The length leaves out the padding after the data, as CMSG_LEN does.
			field("len", name("offsetof", name("end"), name("intptr"))),
			field("level", name("const", name("LEVEL"), name("int32"))),
			field("type", name("const", name("TYPE"), name("int32"))),
			field("data", name("DATA")),
			field("end", name("void")),
		}}, pr.Group.Name+"_cmsg", &pr.types)
}

// once adds a declaration that has no name yet to a section, unless the file has one like it.
func (pr *printer) once(d *syzlang.Decl, wanted string, section *[]*syzlang.Decl) string {
	key := d.String()
	if pr.shared[key] == "" {
		d.Name = pr.typeName(wanted, pr.own)
		pr.shared[key], *section = d.Name, append(*section, d)
	}
	return pr.shared[key]
}

// interfaceIndex returns the narrowest resource that the checkout has for the group's network devices.
func (pr *printer) interfaceIndex() string {
	for _, h := range pr.Group.Handlers {
		if h.Ifindex != "" && pr.names.upstream[h.Ifindex] {
			return h.Ifindex
		}
	}
	return "ifindex"
}
