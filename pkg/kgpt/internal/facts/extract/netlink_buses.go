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

// bus is a netlink protocol, with its way of registering messages.
type bus struct {
	word, protocol string
	socket         string // syzkaller's resource.
	// markers are what a file that registers some mentions, or as "record.field" sets.
	markers []string
	find    func(x *extractor, unit *ctree.Unit) []*handler
}

func buses() []*bus {
	return []*bus{
		{"generic", "NETLINK_GENERIC", "sock_nl_generic", []string{"genl_family.name"}, (*extractor).genericFamilies},
		{"route", "NETLINK_ROUTE", "sock_nl_route", []string{"rtnl_register", "rtnl_register_module", "rtnl_msg_handler"},
			(*extractor).routeMessages},
		{"netfilter", "NETLINK_NETFILTER", "sock_nl_netfilter", []string{"nfnetlink_subsystem.subsys_id"},
			(*extractor).netfilterSubsystems},
		{"xfrm", "NETLINK_XFRM", "sock_nl_xfrm", []string{"xfrm_link.doit"}, dispatcher("xfrm_link", "xfrma_policy")},
		{"crypto", "NETLINK_CRYPTO", "sock_nl_crypto", []string{"crypto_link.doit"},
			dispatcher("crypto_link", "crypto_policy")},
		{"rdma", "NETLINK_RDMA", "sock_nl_rdma", []string{"rdma_nl_register"}, (*extractor).rdmaClients},
		{"diag", "NETLINK_SOCK_DIAG", "sock_diag", []string{"sock_diag_handler.dump"}, (*extractor).diagHandlers},
	}
}

func busNamed(word string) *bus {
	all := buses()
	return all[slices.IndexFunc(all, func(b *bus) bool { return b.word == word })]
}

// variablesOf lists a unit's own initialised variables of a record, and its arrays of them.
func variablesOf(unit *ctree.Unit, record string) []*ctree.Decl {
	return slices.DeleteFunc(slices.Clone(unit.Decls), func(decl *ctree.Decl) bool {
		return decl.IsFunc || decl.Type().Base().Key != record || decl.Body().Kind != ctree.InitList
	})
}

// rows lists the elements of a table, which may be nil. One record is a table of one.
func rows(table *ctree.Decl) []*ctree.Node {
	if table == nil || table.IsFunc || table.Body().Kind != ctree.InitList {
		return nil
	} else if table.Type().Kind != ctree.Array {
		return []*ctree.Node{{Line: int32(table.Line), Kids: []*ctree.Node{table.Body()}}}
	}
	return table.Body().Kids
}

func rowSite(table *ctree.Decl, row *ctree.Node) flow.Pos {
	return flow.Pos{File: table.File, Line: int(row.Line)}
}

// commandSite is the line of a row that names its command, since the row may start with a lone brace.
func commandSite(table *ctree.Decl, row *ctree.Node) flow.Pos {
	if command := row.Kids[0].Field("cmd"); command != nil && command.Line != 0 {
		return rowSite(table, command)
	}
	return rowSite(table, row)
}

// valueIn is the number that an initialiser gives to a field.
func valueIn(init *ctree.Node, field string) int64 {
	n := init.Field(field)
	// A macro may pick it from a chain of conditions, whose last branch is a call that must never be linked.
	for n != nil && n.Bare().Kind == ctree.Cond && n.Bare().Kids[0].Kind == ctree.Const {
		if kids := n.Bare().Kids; kids[0].Val != 0 {
			n = kids[1]
		} else {
			n = kids[len(kids)-1]
		}
	}
	if n != nil && n.Kind == ctree.Const {
		return n.Val
	}
	return 0
}

// constantAt is the constant that a node, which may be nil, is.
func (x *extractor) constantAt(unit *ctree.Unit, n *ctree.Node) iface.Const {
	if n == nil || n.Kind != ctree.Const {
		return iface.Const{}
	}
	return x.constant(flow.Expr{Unit: unit, Node: n})
}

// seenBy evaluates those of some constants that a unit sees.
func (x *extractor) seenBy(unit *ctree.Unit, names ...string) (values []iface.Const) {
	known := x.Constants([]string{unit.File}, names)
	for _, name := range names {
		if c, ok := known[name]; ok {
			values = append(values, c)
		}
	}
	return values
}

// designator is the constant by which a table names a row. In "[A - BASE]", that is A.
func (x *extractor) designator(unit *ctree.Unit, row *ctree.Node) iface.Const {
	if len(row.Kids) < 2 {
		return iface.Const{Value: row.Val}
	} else if n := row.Kids[1]; n.Op == ctree.Sub && len(n.Kids) != 0 {
		return x.constantAt(unit, n.Kids[0])
	}
	return x.constantAt(unit, row.Kids[1])
}

func (x *extractor) genericFamilies(unit *ctree.Unit) (handlers []*handler) {
	for _, decl := range variablesOf(unit, "genl_family") {
		family := decl.Body()
		name := family.Field("name")
		if name == nil || name.Kind != ctree.String {
			continue
		}
		h := newNetlinkHandler(decl, "the family")
		word := strings.Trim(iface.Identifier(name.Name), "_")
		h.Netlink, h.Name, h.group = &iface.Family{Name: name.Name}, "nl_"+word, "nl_generic_"+word
		h.Netlink.Devices = x.ownDevices(unit)
		if h.InitNet = valueIn(family, "netnsok") == 0; h.InitNet {
			h.Resource = "sock_nl_generic_init"
		}
		for _, field := range []string{"ops", "small_ops", "split_ops"} {
			table := x.variableAt(unit, family.Field(field))
			for _, row := range rows(table) {
				h.addRoutes(x.genericRoutes(decl, table, row)...)
			}
		}
		handlers = append(handlers, h)
	}
	return handlers
}

func (x *extractor) genericRoutes(family, table *ctree.Decl, row *ctree.Node) []*route {
	op, unit := row.Kids[0], table.Unit()
	r := route{command: x.constantAt(unit, op.Field("cmd")), site: commandSite(table, row), known: map[flow.Member]int64{},
		headerSize: valueIn(family.Body(), "hdrsize"), policy: x.variableAt(unit, op.Field("policy"))}
	if r.headerSize != 0 {
		r.header = family.Body().Field("hdrsize").Of
	}
	r.known[member("genlmsghdr", "cmd")] = r.command.Value
	for _, record := range []string{"genl_ops", "genl_small_ops", "genl_split_ops"} {
		r.known[member(record, "cmd")] = r.command.Value
		r.known[member(record, "internal_flags")] = valueIn(op, "internal_flags")
	}
	before := x.functionAt(unit, op.Field("pre_doit"))
	if table.Type().Base().Key != "genl_split_ops" {
		r.policy = cmp.Or(r.policy, x.variableAt(family.Unit(), family.Body().Field("policy")))
		before = x.functionAt(family.Unit(), family.Body().Field("pre_doit"))
	}
	dump := r
	if dump.Dump = true; before != nil {
		r.functions = []*ctree.Decl{before}
	}
	return []*route{x.through(r, unit, op.Field("doit")), x.through(dump, unit, op.Field("start"), op.Field("dumpit"))}
}

// routeMessages finds what a file registers with rtnetlink, in a table or one by one.
func (x *extractor) routeMessages(unit *ctree.Unit) []*handler {
	var h *handler
	add := func(decl *ctree.Decl, line int32, family, kind, do, dump *ctree.Node) {
		if kind.Symbol() == "" {
			return
		} else if h == nil {
			h = newNetlinkHandler(decl, "registers its messages")
		}
		r := route{command: x.constantAt(unit, kind), site: flow.Pos{File: decl.File, Line: int(line)}}
		r.Family = new(x.addressFamilyOf(unit, family))
		h.addRoutes(x.through(r, unit, do))
		r.Dump = true
		h.addRoutes(x.through(r, unit, dump))
	}
	for _, table := range variablesOf(unit, "rtnl_msg_handler") {
		for _, row := range rows(table) {
			init := row.Kids[0]
			add(table, row.Line, init.Field("protocol"), init.Field("msgtype"), init.Field("doit"), init.Field("dumpit"))
		}
	}
	for _, fn := range unit.Decls {
		if !fn.Names("rtnl_register") && !fn.Names("rtnl_register_module") {
			continue
		}
		for n := range fn.Body().All() {
			const count = 5 // The family, the type, two functions and flags.
			if strings.HasPrefix(n.Callee(), "rtnl_register") && len(n.Args()) >= count {
				args := n.Args()[len(n.Args())-count:]
				add(fn, n.Line, args[0], args[1], args[2], args[3])
			}
		}
	}
	if h == nil {
		return nil
	}
	return []*handler{h}
}

// addressFamilyOf prefers the name that user space has for a family.
func (x *extractor) addressFamilyOf(unit *ctree.Unit, n *ctree.Node) iface.Const {
	family := x.constantAt(unit, n)
	if name := "AF_" + strings.TrimPrefix(family.Name, "PF_"); x.Home(unit, name) != "" {
		family.Name = name
	}
	return family
}

func (x *extractor) netfilterSubsystems(unit *ctree.Unit) (handlers []*handler) {
	for _, decl := range variablesOf(unit, "nfnetlink_subsystem") {
		h := newNetlinkHandler(decl, "the subsystem")
		id, table := x.constantAt(unit, decl.Body().Field("subsys_id")), x.variableAt(unit, decl.Body().Field("cb"))
		h.Name = "nl_" + strings.ToLower(strings.TrimPrefix(id.Name, "NFNL_SUBSYS_"))
		for _, row := range rows(table) {
			init := row.Kids[0]
			r := route{command: x.designator(table.Unit(), row), site: rowSite(table, row),
				policy: x.variableAt(table.Unit(), init.Field("policy"))}
			r.Subsystem, r.CommandBits = &id, 8
			if init.Field("call_batch") != nil || init.Field("type").Symbol() == "NFNL_CB_BATCH" {
				r.Batch = x.seenBy(unit, "NFNL_MSG_BATCH_BEGIN", "NFNL_MSG_BATCH_END")
			}
			h.addRoutes(x.through(r, table.Unit(), cmp.Or(init.Field("call"), init.Field("call_rcu"), init.Field("call_batch"))))
		}
		handlers = append(handlers, h)
	}
	return handlers
}

// dispatcher reads a protocol that has one table of functions by type, and one of the sizes of their headers.
func dispatcher(record, policy string) func(x *extractor, unit *ctree.Unit) []*handler {
	return func(x *extractor, unit *ctree.Unit) (handlers []*handler) {
		for _, table := range variablesOf(unit, record) {
			h := newNetlinkHandler(table, "the messages")
			for _, row := range rows(table) {
				init := row.Kids[0]
				r := route{command: x.designator(unit, row), site: rowSite(table, row),
					policy: cmp.Or(x.variableAt(unit, init.Field("nla_pol")), unit.Decl(policy))}
				for _, size := range rows(unit.Decl(strings.TrimSuffix(record, "link") + "msg_min")) {
					if size.Val == row.Val && size.Kids[0].Val != 0 {
						r.header, r.headerSize = size.Kids[0].Of, size.Kids[0].Val
					}
				}
				h.addRoutes(x.through(r, unit, init.Field("doit")))
				r.Dump, r.header, r.headerSize = true, nil, 0
				h.addRoutes(x.through(r, unit, init.Field("start"), init.Field("dump")))
			}
			handlers = append(handlers, h)
		}
		return handlers
	}
}

func (x *extractor) rdmaClients(unit *ctree.Unit) (handlers []*handler) {
	for _, args := range callsOf(unit, "rdma_nl_register") {
		id, table := x.constantAt(unit, args[0]), x.variableAt(unit, args[1])
		if id.Name == "" || table == nil {
			continue
		}
		h := newNetlinkHandler(table, "the messages")
		h.Name = "nl_rdma_" + familyWord(id)
		for _, row := range rows(table) {
			r := route{command: x.designator(table.Unit(), row), site: rowSite(table, row)}
			r.Subsystem, r.CommandBits = &id, 10
			h.addRoutes(x.through(r, table.Unit(), row.Kids[0].Field("doit")))
			r.Dump = true
			h.addRoutes(x.through(r, table.Unit(), row.Kids[0].Field("dump")))
		}
		handlers = append(handlers, h)
	}
	return handlers
}

// callsOf lists the arguments of a unit's calls of a function with two parameters.
func callsOf(unit *ctree.Unit, callee string) (calls [][]*ctree.Node) {
	for _, fn := range unit.Decls {
		if !fn.Names(callee) {
			continue
		}
		for n := range fn.Body().All() {
			if n.Callee() == callee && len(n.Args()) == 2 {
				calls = append(calls, n.Args())
			}
		}
	}
	return calls
}

func (x *extractor) diagHandlers(unit *ctree.Unit) (handlers []*handler) {
	for _, decl := range variablesOf(unit, "sock_diag_handler") {
		types := x.standard("include/uapi/linux/sock_diag.h", "SOCK_DIAG_BY_FAMILY", "SOCK_DESTROY")
		h, family := newNetlinkHandler(decl, "the messages"), x.addressFamilyOf(unit, decl.Body().Field("family"))
		h.Name = "nl_diag_" + familyWord(family)
		for i, command := range types {
			r := route{command: command, site: flow.Pos{File: decl.File, Line: decl.Line}}
			r.Family = &family
			h.addRoutes(x.through(r, unit, decl.Body().Field([]string{"dump", "destroy"}[i])))
		}
		handlers = append(handlers, h)
	}
	return handlers
}
