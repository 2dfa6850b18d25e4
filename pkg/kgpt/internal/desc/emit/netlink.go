// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Netlink messages are printed on syzkaller's templates. The header is the exception: syzkaller's leaves the flags to
// chance, and a message without the right ones is dropped.

const netlinkAlign = 4

// familyID declares the id of a generic family, and the call that asks for it, unless the checkout has them.
func (pr *printer) familyID(h *handlerPlan) {
	if h.familyID != "" {
		return
	}
	word := strings.TrimPrefix(h.Name, "nl_")
	h.familyID = pr.names.claim("genl_" + word + "_family_id")
	pr.declared = append(pr.declared, &syzlang.Decl{Kind: syzlang.Resource, Name: h.familyID, Type: name("int16")})
	d := pr.addCall(h, "syz_genetlink_get_family_id", word, []iface.Evidence{h.Evidence},
		field("name", ptr(iface.In, name("string", syzlang.Str(h.Netlink.Name)))), field("fd", name(h.takes)))
	d.Type = name(h.familyID)
}

// deviceIndex declares the index of a family's own devices, and the call that asks for it, unless the checkout has
// them.
func (pr *printer) deviceIndex(h *handlerPlan) {
	const getIndex, nameSize, requestSize = 0x8933, 16, 40
	var types []*iface.Type
	for _, c := range h.calls {
		types = append(types, c.Payload)
	}
	for _, s := range pr.group.Reach(types, nil) {
		for _, f := range s.Fields {
			types = append(types, f.Type)
		}
	}
	word := strings.TrimPrefix(h.Name, "nl_")
	pr.ownDevice = "ifindex_" + word
	if pr.names.upstream[pr.ownDevice] || !slices.ContainsFunc(types, func(t *iface.Type) bool {
		return slices.ContainsFunc(slices.Collect(t.Chain()), func(t *iface.Type) bool { return t.Name == iface.OwnDevice })
	}) {
		return
	}
	pr.ownDevice, pr.own = pr.names.claim(pr.ownDevice), true
	pr.declared = append(pr.declared, &syzlang.Decl{Kind: syzlang.Resource, Name: pr.ownDevice, Type: name("ifindex")})
	names := &iface.Type{Kind: iface.String, Name: pr.Group.Name + "_devices", Texts: h.Netlink.Devices, Count: nameSize}
	index := field("index", name(pr.ownDevice))
	index.Attrs = []*syzlang.Expr{name("out")}
	request := pr.once(&syzlang.Decl{Kind: syzlang.Struct,
		Fields: []*syzlang.Field{field("name", pr.expr(names, false)), index},
		Attrs:  []*syzlang.Expr{name("size", syzlang.Int(requestSize))}}, pr.Group.Name+"_ifreq", &pr.types)
	command := iface.Const{Name: "SIOCGIFINDEX", Value: getIndex, Header: "include/uapi/linux/sockios.h"}
	pr.addCall(h, "ioctl", command.Name+"_"+word, []iface.Evidence{h.Evidence}, field("fd", name(h.takes)),
		field("cmd", name("const", pr.constant(command))), field("arg", ptr(iface.In, name(request))))
}

func (pr *printer) netlinkArgs(h *handlerPlan, c *iface.Call) []*syzlang.Field {
	pr.own = true
	flags := &iface.Type{Kind: iface.Flags, Size: 2, Name: pr.Group.Name + "_flags", Values: c.Request.Flags}
	if len(flags.Values) == 1 {
		flags.Kind = iface.Fixed
	}
	message := name(pr.messageHeader(h, c), pr.command(*c.Command), pr.expr(flags, false), pr.expr(c.Payload, false))
	if c.Request.Batch != nil {
		message = name(pr.batch(c), message)
	}
	return []*syzlang.Field{field("msg", ptr(iface.In, name("msghdr_netlink", message))),
		field("f", name("const", syzlang.Int(0)))}
}

// netlinkName is typeName for a netlink group, whose own name is long.
func (pr *printer) netlinkName(name string, own bool) string {
	_, word, _ := strings.Cut(strings.TrimPrefix(pr.Group.Name, "nl_"), "_")
	if rest, ok := strings.CutPrefix(name, pr.Group.Name+"_"); ok {
		return pr.names.claim("nl_" + word + "_" + rest)
	} else if strings.Contains(name, word) {
		return pr.names.claim(name)
	} else if own {
		return pr.names.claim(name, name+"_"+word)
	}
	return pr.names.claim(name + "_" + word)
}

func constant(value *syzlang.Expr, base string) *syzlang.Expr {
	return name("const", value, name(base))
}

// nlmsghdr gives the fields that start every message.
func nlmsghdr(kind, flags *syzlang.Expr) []*syzlang.Field {
	return []*syzlang.Field{field("len", name("len", name("parent"), name("int32"))), field("type", kind),
		field("flags", flags), field("seq", constant(syzlang.Int(0), "int32")),
		field("pid", constant(syzlang.Int(0), "int32"))}
}

func aligned() []*syzlang.Expr {
	return []*syzlang.Expr{name("packed"), name("align", syzlang.Int(netlinkAlign))}
}

// messageHeader declares the template of a handler's messages.
func (pr *printer) messageHeader(h *handlerPlan, c *iface.Call) string {
	d := &syzlang.Decl{Kind: syzlang.Struct, Params: []string{"CMD", "FLAGS", "PAYLOAD"}, Attrs: aligned(),
		Fields: nlmsghdr(constant(name("CMD"), "int16"), name("FLAGS"))}
	if h.familyID != "" {
		d.Fields[1].Type = name(h.familyID)
		d.Fields = append(d.Fields, field("genl", name("genlmsghdr_t", name("CMD"))))
	} else if subsystem := c.Request.Subsystem; subsystem != nil {
		// As bitfields, the two parts of the type are right in either byte order.
		d.Fields[1].Type = name("const", name("CMD"), bitfield("int16", c.Request.CommandBits))
		d.Fields = slices.Insert(d.Fields, 2,
			field("subsys", name("const", pr.constant(*subsystem), bitfield("int16", 16-c.Request.CommandBits))))
	}
	d.Fields = append(d.Fields, field("payload", name("PAYLOAD")))
	wanted := pr.Group.Name
	if h.Netlink.Registry == "" {
		wanted = h.Name
	}
	return pr.once(d, wanted+"_msg", &pr.types)
}

func bitfield(base string, bits int64) *syzlang.Expr {
	e := name(base)
	e.Colon = []*syzlang.Expr{syzlang.Int(bits)}
	return e
}

// batch declares the template of a batch with one message in it.
func (pr *printer) batch(c *iface.Call) string {
	const request = 1
	mark := &syzlang.Decl{Kind: syzlang.Struct, Params: []string{"TYPE"}, Attrs: aligned(),
		Fields: append(nlmsghdr(constant(name("TYPE"), "int16"), constant(syzlang.Int(request), "int16")),
			field("family", constant(syzlang.Int(0), "int8")), field("version", constant(syzlang.Int(0), "int8")),
			field("subsys", constant(pr.constant(*c.Request.Subsystem), "int16be")))}
	marker := pr.once(mark, pr.Group.Name+"_batch_mark", &pr.types)
	return pr.once(&syzlang.Decl{Kind: syzlang.Struct, Params: []string{"MSG"}, Attrs: []*syzlang.Expr{name("packed")},
		Fields: []*syzlang.Field{field("begin", name(marker, pr.constant(c.Request.Batch[0]))), field("msg", name("MSG")),
			field("end", name(marker, pr.constant(c.Request.Batch[1])))}}, pr.Group.Name+"_batch", &pr.types)
}

func (pr *printer) attribute(t *iface.Type) *syzlang.Expr {
	const typeBits = 14
	payload := pr.expr(t.Elem, false)
	if len(t.Values) == 1 {
		template := "nlattr"
		if t.Nested {
			template = "nlnest"
		} else if t.BigEndian {
			template = "nlnetw"
		}
		return name(template, pr.constant(t.Values[0]), payload)
	}
	flag := func(isSet bool) *syzlang.Expr { return syzlang.Int(map[bool]int64{true: 1}[isSet]) }
	return name("nlattr_tt", pr.bounds(&iface.Type{Size: 2, Bits: typeBits, Values: t.Values}, false), flag(t.BigEndian),
		flag(t.Nested), payload)
}
