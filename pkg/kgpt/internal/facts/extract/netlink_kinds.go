// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Some messages name a kind, whose table of operations reads the rest. Each kind is a handler: the common code runs
// with its table, and its calls have what that needs and what the table reads.

// kindRegistry is where the kernel keeps the kinds of one thing.
type kindRegistry struct {
	word, bus string
	// name is the field of a kind's table that messages name it by.
	name flow.Member
	// registrar, if set, is the function that gets a kind with its number, which the attribute tag then has.
	registrar, tag string
	// commands are the messages that a kind may read. Each takes the first, unless isOptional is set.
	commands   []string
	isOptional bool
	// family is the address family whose messages those are, if it is not any.
	family string
	// variants is the record of further tables, each of which points back to a kind.
	variants string
	// example is the kind that stands for all where one is nested in another message.
	example string
}

func kindRegistries() []*kindRegistry {
	return []*kindRegistry{
		{word: "link", bus: "route", name: member("rtnl_link_ops", "kind"), commands: []string{"RTM_NEWLINK"}},
		{word: "qdisc", bus: "route", name: member("Qdisc_ops", "id"), commands: []string{"RTM_NEWQDISC", "RTM_NEWTCLASS"}},
		{word: "filter", bus: "route", name: member("tcf_proto_ops", "kind"), commands: []string{"RTM_NEWTFILTER"}},
		{word: "action", bus: "route", name: member("tc_action_ops", "kind"), commands: []string{"RTM_NEWACTION"},
			example: "gact"},
		{word: "rule", bus: "route", name: member("fib_rules_ops", "family"),
			commands: []string{"RTM_NEWRULE", "RTM_DELRULE"}},
		{word: "af", bus: "route", name: member("rtnl_af_ops", "family"), commands: []string{"RTM_SETLINK"},
			isOptional: true},
		{word: "encap", bus: "route", name: member("lwtunnel_encap_ops", "build_state"), commands: []string{"RTM_NEWROUTE"},
			registrar: "lwtunnel_encap_add_ops", tag: "RTA_ENCAP_TYPE", family: "AF_INET6"},
		{word: "expr", bus: "netfilter", name: member("nft_expr_type", "name"), commands: []string{"NFT_MSG_NEWRULE"},
			variants: "nft_expr_ops", example: "counter"},
		{word: "object", bus: "netfilter", name: member("nft_object_type", "type"), commands: []string{"NFT_MSG_NEWOBJ"},
			variants: "nft_object_ops"},
		{word: "ipset", bus: "netfilter", name: member("ip_set_type", "name"),
			commands: []string{"IPSET_CMD_CREATE", "IPSET_CMD_ADD"}},
		{word: "conntrack", bus: "netfilter", name: member("nf_conntrack_l4proto", "l4proto"),
			commands: []string{"IPCTNL_MSG_CT_NEW", "IPCTNL_MSG_TIMEOUT_NEW"}, isOptional: true},
	}
}

// idOf returns the string or the constant that a kind is named by, or nil.
func (r *kindRegistry) idOf(kind *ctree.Decl) *ctree.Node {
	id := kind.Body().Field(r.name.Field)
	for _, args := range callsOf(kind.Unit(), r.registrar) {
		if args[0].Target() == kind.Name {
			id = args[1].Bare()
		}
	}
	if id == nil || id.Kind != ctree.String && id.Symbol() == "" {
		return nil
	}
	return id
}

func (r *kindRegistry) nameOf(kind *ctree.Decl) string {
	return cmp.Or(r.idOf(kind), new(ctree.Node)).Name
}

func (x *extractor) kindsOf(unit *ctree.Unit) (handlers []*handler) {
	for _, r := range kindRegistries() {
		for _, decl := range variablesOf(unit, r.name.Record) {
			if r.nameOf(decl) == "" {
				continue
			}
			h := newNetlinkHandler(decl, "the kind")
			h.registry, h.ops = r, []operations{{decl, decl.Body()}}
			h.Netlink = &iface.Family{Name: r.nameOf(decl), Registry: r.word}
			h.Name = "nl_" + r.word + "_" + h.kindWord(&route{kinds: []*ctree.Decl{decl}})
			busNamed(r.bus).adopt(h, unit)
			handlers = append(handlers, h)
		}
	}
	return handlers
}

// kindWord names a kind in a call. Where several tables share the kernel's name, it is that of the route's table.
func (h *handler) kindWord(r *route) string {
	table := r.kinds[0]
	if len(r.kinds) > 1 && r.kinds[1].Type().Key == h.registry.variants {
		table = r.kinds[1]
	}
	switch name := h.registry.idOf(r.kinds[0]); {
	case h.registry.variants != "":
		return strings.Join(slices.DeleteFunc(strings.Split(iface.Identifier(table.Name), "_"), func(word string) bool {
			return slices.Contains([]string{"", "nft", "ops", "type", "obj"}, word)
		}), "_")
	case h.registry.registrar != "":
		return strings.ToLower(strings.SplitN(name.Name, "_", 2)[1])
	case name.Kind == ctree.Const:
		return familyWord(iface.Const{Name: name.Name})
	}
	return iface.Identifier(h.Netlink.Name)
}

// routeKind gives a kind the routes of its messages.
func (x *extractor) routeKind(h *handler) {
	kind := h.ops[0].decl
	for _, command := range h.registry.commands {
		common := x.commonRoute(h.registry, command)
		if common == nil {
			h.Reasons = appendNew(h.Reasons, "this configuration has no code that takes "+command)
			continue
		}
		for _, tables := range h.registry.tablesOf(kind) {
			r := *common
			r.kinds, r.site = tables, flow.Pos{File: kind.File, Line: tables[len(tables)-1].Line}
			h.routes = append(h.routes, &r)
		}
	}
}

// tablesOf lists the sets of tables that a kind may run with.
func (r *kindRegistry) tablesOf(kind *ctree.Decl) (sets [][]*ctree.Decl) {
	for _, variant := range variablesOf(kind.Unit(), r.variants) {
		if r.variants != "" && variant.Body().Field("type").Target() == kind.Name {
			sets = append(sets, []*ctree.Decl{kind, variant})
		}
	}
	if sets == nil {
		return [][]*ctree.Decl{{kind}}
	}
	return sets
}

// commonRoute finds the code that takes a message for all kinds of a registry.
func (x *extractor) commonRoute(r *kindRegistry, command string) *route {
	b := busNamed(r.bus)
	files := intersect(x.Files(index.Mention, command), x.Files(index.Mention, cmp.Or(r.tag, r.name.Record)))
	for _, file := range files {
		if !slices.ContainsFunc(b.markers, func(marker string) bool {
			return x.Tree.Index.Has(file, index.Mention, strings.Split(marker, ".")[0])
		}) {
			continue
		}
		for _, h := range b.find(x, x.Unit(file)) {
			for _, found := range h.routes {
				if found.command.Name == command && !found.Dump && (found.Family == nil ||
					found.Family.Value == 0 && r.family == "" || found.Family.Name == r.family) {
					return found
				}
			}
		}
	}
	return nil
}

// ownDevices lists the names of the devices that a unit's module makes, if it has one kind of link.
func (x *extractor) ownDevices(unit *ctree.Unit) (names []string) {
	links := kindRegistries()[0]
	own, _ := x.Tree.Object(unit.File)
	for _, file := range x.Setters(links.name.Record, links.name.Field) {
		if other, _ := x.Tree.Object(file); other.Module == own.Module && path.Dir(file) == path.Dir(unit.File) {
			for _, kind := range variablesOf(x.Unit(file), links.name.Record) {
				// Without a function for it, they are made by the family's messages.
				if names = deviceNames(links.nameOf(kind)); kind.Body().Field("setup") == nil {
					names = chosenNames()
				}
			}
		}
	}
	return names
}

// filledIn gives the operations that a function puts into a kind's table when it registers that.
func (x *extractor) filledIn(kind *ctree.Decl) map[flow.Member]flow.Expr {
	bound := map[flow.Member]flow.Expr{}
	for _, fn := range kind.Unit().Decls {
		if !fn.IsFunc || !fn.Names(kind.Name) {
			continue
		}
		for n := range fn.Body().All() {
			if !strings.HasSuffix(n.Callee(), "link_register") || n.Callee() == "rtnl_link_register" ||
				n.Args()[0].Target() != kind.Name {
				continue
			}
			if helper := x.functionAt(kind.Unit(), n.Kids[0]); helper != nil {
				for _, stmt := range helper.Body().Kids {
					if stmt.Kind == ctree.Assign && stmt.Kids[0].Kind == ctree.Member && stmt.Kids[0].Of.Key == kind.Type().Key {
						bound[member(kind.Type().Key, stmt.Kids[0].Name)] = flow.Expr{Unit: helper.Unit(), Node: stmt.Kids[1].Bare()}
					}
				}
			}
		}
	}
	return bound
}

// implementers lists the units behind a function pointer that reads attributes: the handler's own, or else those of
// virtual devices. It lists none for a kind's, since each of those has its own calls.
func (x *extractor) implementers(h *handler, pointer flow.Member) (units []*ctree.Unit) {
	const most = 8
	isOfKinds := slices.ContainsFunc(kindRegistries(),
		func(r *kindRegistry) bool { return pointer.Record == r.name.Record || pointer.Record == r.variants })
	files := slices.Clone(x.Setters(pointer.Record, pointer.Field))
	if slices.Contains(files, h.Unit) && h.registry != nil {
		files = []string{h.Unit}
	} else if isOfKinds || pointer.Record == "Qdisc_class_ops" {
		return nil
	}
	links := x.Setters("rtnl_link_ops", "kind")
	files = slices.DeleteFunc(files, func(file string) bool {
		isBeside := func(other string) bool { return path.Dir(other) == path.Dir(file) }
		return !isBeside(h.Unit) && !strings.HasPrefix(file, "net/") &&
			(!slices.ContainsFunc(links, isBeside) || strings.Count(file, "/") > 3)
	})
	for _, file := range files[:min(len(files), most)] {
		units = append(units, x.Unit(file))
	}
	return units
}

// exampleKinds lists the tables that stand for the kinds which may be nested in a route's message.
func (x *extractor) exampleKinds(r *route) (tables []*ctree.Decl) {
	for _, registry := range kindRegistries() {
		isNear := func(file string) bool { return slices.Contains(x.Files(index.Mention, registry.name.Record), file) }
		if registry.example == "" || len(r.kinds) != 0 && r.kinds[0].Type().Key == registry.name.Record ||
			!isNear(r.functions[len(r.functions)-1].Unit().File) {
			continue
		}
		for _, file := range intersect(x.Setters(registry.name.Record, registry.name.Field),
			x.Files(index.Quoted, registry.example)) {
			for _, kind := range variablesOf(x.Unit(file), registry.name.Record) {
				if registry.nameOf(kind) == registry.example {
					tables = append(tables, registry.tablesOf(kind)[0]...)
				}
			}
		}
	}
	return tables
}

// registryNamedBy returns the registry that an attribute's string is looked up in, or nil.
func registryNamedBy(a *flow.Attr) *kindRegistry {
	for _, r := range kindRegistries() {
		if slices.ContainsFunc(a.Value.Facts, func(f flow.Fact) bool { return f.Kind == flow.Text && f.Member == r.name }) {
			return r
		}
	}
	return nil
}

// boundKind returns the kind that an attribute names on the current route, or nil.
func (b *builder) boundKind(a *flow.Attr) *ctree.Decl {
	if r := registryNamedBy(a); r != nil {
		for _, kind := range b.call.route.kinds {
			if kind.Type().Key == r.name.Record {
				return kind
			}
		}
	}
	return nil
}

// holds says whether an attribute, or one in it, is of some sort.
func holds(a *flow.Attr, is func(*flow.Attr) bool) bool {
	return is(a) || a.Nest != nil && slices.ContainsFunc(a.Nest.All(), is)
}

// isOfKind says whether the kind that a message is about reads an attribute, or one in it.
func isOfKind(a *flow.Attr) bool {
	return holds(a, func(a *flow.Attr) bool { return a.OfKind && a.IsUsed() })
}
