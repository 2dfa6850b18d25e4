// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// socket is one way to create a socket.
type socket struct {
	ops, proto     *ctree.Decl // proto may be nil.
	kind, protocol iface.Const
	highest        int64 // If set, any protocol up to this one will do.
	evidence       iface.Evidence
}

// socketFiles lists those whose text shows that they may hold a socket.
func socketFiles(code *source.Code) (files []string) {
	for _, marker := range []string{"proto_ops", "net_proto_family", "inet_protosw", "proto_register"} {
		files = append(files, code.Files(index.Mention, marker)...)
	}
	// An entry of a family's own registry names the socket's two tables.
	return append(files, intersect(code.Files(index.Assigned, "ops"), code.Files(index.Assigned, "prot"))...)
}

// socketTypes are the values of enum sock_type.
func socketTypes() []iface.Const {
	var types []iface.Const
	for value, name := range []string{1: "STREAM", "DGRAM", "RAW", "RDM", "SEQPACKET", "DCCP", 10: "PACKET"} {
		if name != "" {
			types = append(types, iface.Const{Name: "SOCK_" + name, Value: int64(value), Header: "include/linux/net.h"})
		}
	}
	return types
}

// findSockets describes each family that one of the files has a socket of. A family is always read
// whole, since its sockets share a file, and are named in view of each other.
func (x *extractor) findSockets(files []string) {
	files = slices.DeleteFunc(slices.Clone(files), func(file string) bool { return !x.candidates.sockets[file] })
	each(x, "parsing sockets", files, func(file string) { x.Unit(file) })
	families := map[int64]bool{}
	all := slices.Clone(files)
	for _, file := range files {
		if unit := x.Unit(file); len(unit.Decls) == 0 && len(unit.Errors) != 0 {
			x.addFailed(file, iface.Socket, x.candidates.group(file))
		}
		for _, family := range x.as(file).familiesIn(file) {
			x.tie(file, groupClaim+familyName(family))
			families[family.Value] = true
			all = appendNew(all, x.familyFiles(family, file)...)
		}
	}
	slices.Sort(all)
	// A file that was not asked for is claimed only if it turns out to have a socket of these families.
	reader := func(file string) *extractor {
		if slices.Contains(files, file) {
			return x.as(file)
		}
		return x
	}
	found := make([][]socket, len(all))
	each(x, "finding sockets", all, func(file string) {
		found[slices.Index(all, file)] = reader(file).socketsIn(reader(file).Unit(file))
	})
	byFamily := map[int64][]*handler{}
	for i, file := range all {
		for _, s := range found[i] {
			if family, ok := reader(file).familyOf(s.ops); ok && families[family.Value] {
				byFamily[family.Value] = addSocket(byFamily[family.Value], family, s)
				x.tie(file, groupClaim+familyName(family))
			}
		}
	}
	for _, file := range all {
		reader(file).addAccepted(byFamily, reader(file).Unit(file))
	}
	each(x, "following socket calls", slices.Concat(slices.Collect(maps.Values(byFamily))...),
		x.guarded((*extractor).traceSocket))
	for _, family := range slices.Sorted(maps.Keys(byFamily)) {
		nameSockets(byFamily[family])
		dropForwarded(byFamily[family])
		x.handlers = append(x.handlers, hoistCommon(byFamily[family])...)
	}
}

// familyOf reads the family of a proto_ops or a net_proto_family.
func (x *extractor) familyOf(decl *ctree.Decl) (iface.Const, bool) {
	n := decl.Body().Field("family")
	if n.Symbol() == "" {
		return iface.Const{}, false
	}
	family := x.constant(flow.Expr{Unit: decl.Unit(), Node: n})
	if name := "AF_" + strings.TrimPrefix(family.Name, "PF_"); x.Home(decl.Unit(), name) != "" {
		family.Name = name
	}
	return family, true
}

func (x *extractor) familiesIn(file string) []iface.Const {
	var families []iface.Const
	unit := x.Unit(file)
	for _, decl := range unit.Decls {
		if decl.IsFunc {
			continue
		}
		owners := []*ctree.Decl{decl}
		for _, s := range x.registered(decl) {
			owners = append(owners, s.ops)
		}
		for _, owner := range owners {
			if name := owner.Type().Name; name == "proto_ops" || name == "net_proto_family" {
				if family, ok := x.familyOf(owner); ok {
					families = appendNew(families, family)
				}
			}
		}
	}
	return families
}

func (x *extractor) familyFiles(family iface.Const, known string) []string {
	suffix := strings.TrimPrefix(family.Name, "AF")
	var files, folders []string
	for file := range x.candidates.sockets {
		if x.Tree.Index.Has(file, index.Mention, "PF"+suffix) || x.Tree.Index.Has(file, index.Mention, "AF"+suffix) {
			folders = append(folders, path.Dir(file))
		}
	}
	for file := range x.candidates.sockets {
		if file == known || slices.Contains(folders, path.Dir(file)) {
			files = append(files, file)
		}
	}
	return files
}

func (x *extractor) socketsIn(unit *ctree.Unit) []socket {
	var sockets []socket
	for _, decl := range unit.Decls {
		if !decl.IsFunc && decl.Type().Base().IsRecord() {
			sockets = slices.Concat(sockets, x.registered(decl), x.created(decl))
		}
	}
	return sockets
}

// registered reads the entries of a family's registry, such as inet_protosw: any record with a proto_ops.
func (x *extractor) registered(decl *ctree.Decl) []socket {
	var sockets []socket
	for n := range decl.Body().All() {
		s := socket{evidence: evidence(siteOf(decl, n).pos(), "registers the socket")}
		if n.Kind != ctree.InitList || !n.Type.IsRecord() {
			continue
		}
		s.protocol = x.protocolOf(siteOf(decl, n))
		for _, init := range n.Kids {
			value := init.Kids[0].Bare()
			if init.Name == "type" || init.Name == "sock_type" {
				s.kind = x.constant(flow.Expr{Unit: decl.Unit(), Node: value})
			} else if value.Op == ctree.AddrOf {
				x.takeTable(&s, flow.Expr{Unit: decl.Unit(), Node: value.Kids[0]})
			}
		}
		// An entry for the protocol called 0 is the registry's wildcard: it takes all but that.
		if s.protocol.Name != "" && s.protocol.Value == 0 && s.kind.Name == "SOCK_RAW" {
			s.protocol, s.highest = iface.Const{Value: 1}, math.MaxUint8
		}
		if s.ops != nil && s.kind.Name != "" {
			sockets = append(sockets, s)
		}
	}
	return sockets
}

func (x *extractor) takeTable(s *socket, e flow.Expr) {
	switch e.Node.Type.Name {
	case "proto_ops":
		s.ops = cmp.Or(x.Resolve(e.Unit, e.Node.Target()), s.ops)
	case "proto":
		s.proto = cmp.Or(x.Resolve(e.Unit, e.Node.Target()), s.proto)
	}
}

// protocolOf finds the protocol of a registry's entry: in a field, or beside it where it is registered.
func (x *extractor) protocolOf(entry site) iface.Const {
	for _, field := range []string{"protocol", "id"} {
		if n := entry.node.Field(field); n != nil && n.Kind == ctree.Const {
			return x.constant(flow.Expr{Unit: entry.decl.Unit(), Node: n})
		}
	}
	if entry.node != entry.decl.Body() || entry.node.Field("create") == nil && entry.node.Field("ops") == nil {
		return iface.Const{}
	}
	for _, use := range x.uses(entry.decl) {
		for _, arg := range use.node.Kids {
			if use.node.Kind == ctree.Call && arg.Symbol() != "" {
				return x.constant(flow.Expr{Unit: use.decl.Unit(), Node: arg})
			}
		}
	}
	return iface.Const{}
}

// created tries a create function with every type and protocol, and sees which operations it installs.
func (x *extractor) created(decl *ctree.Decl) []socket {
	create := x.function(operations{decl, decl.Body()}, "create")
	if create == nil || paramIndex(create, func(_ string, t *ctree.Type) bool { return t.Elem().Name == "socket" }) < 0 {
		return nil
	}
	q := flow.Query{Entry: create, Carriers: []string{"socket"}, Params: map[int]flow.Input{}}
	q.Params[paramIndex(create, func(name string, _ *ctree.Type) bool { return name == "kern" })] = flow.Fixed(0)
	at := paramIndex(create, func(name string, t *ctree.Type) bool {
		return strings.HasPrefix(name, "proto") && t.Kind == ctree.Int
	})
	var sockets []socket
	protocols := x.protocols(decl, q, at)
	var highest int64
	if len(protocols) == 1 && protocols[0].Name == "" {
		for _, fact := range flow.Run(x.Code, with(q, map[int]flow.Input{at: flow.Arg()})).Arg.Facts {
			if fact.Kind == flow.AtMost {
				highest = fact.Value
			}
		}
	}
	for _, protocol := range protocols {
		for _, kind := range socketTypes() {
			q.Members = map[flow.Member]flow.Input{{Record: "socket", Field: "type"}: flow.Fixed(kind.Value)}
			trace := flow.Run(x.Code, with(q, map[int]flow.Input{at: flow.Fixed(protocol.Value)}))
			s := socket{kind: kind, protocol: protocol, highest: highest, evidence: declared(create, "creates the socket")}
			for _, global := range trace.Globals {
				x.takeTable(&s, global)
			}
			if s.ops != nil && !trace.Refused {
				sockets = append(sockets, s)
			}
		}
	}
	return sockets
}

func (x *extractor) protocols(decl *ctree.Decl, q flow.Query, at int) []iface.Const {
	if protocol := x.protocolOf(siteOf(decl, decl.Body())); protocol.Name != "" {
		return []iface.Const{protocol}
	}
	var protocols []iface.Const
	for _, m := range flow.Run(x.Code, with(q, map[int]flow.Input{at: flow.Symbolic()})).Matches {
		if len(m.Consts) == 1 && m.Mask == fullMask {
			protocols = append(protocols, x.constant(m.Consts[0]))
		}
	}
	return distinct(append(protocols, iface.Const{}), 32)
}

func paramIndex(fn *ctree.Decl, is func(name string, t *ctree.Type) bool) int {
	for i := range fn.Params {
		if is(fn.Locals[i].Name, fn.LocalType(i)) {
			return i
		}
	}
	return -1
}

// addSocket adds a way to create a socket to the handler that has the same operations.
func addSocket(family []*handler, af iface.Const, s socket) []*handler {
	ops := []operations{{s.ops, s.ops.Body()}}
	if s.proto != nil {
		ops = append(ops, operations{s.proto, s.proto.Body()})
	}
	i := slices.IndexFunc(family, func(h *handler) bool { return slices.Equal(h.ops, ops) })
	if i < 0 {
		h := &handler{kind: iface.Socket, group: familyName(af), ops: ops, traced: true}
		h.InitNet, h.Ifindex = needsInitNamespace(af.Name), map[string]string{"AF_CAN": "ifindex_vcan"}[af.Name]
		h.Symbol, h.Evidence = s.ops.Name, declared(s.ops, "the table of operations")
		h.Triple = &iface.Triple{Family: af, Evidence: s.evidence}
		i, family = len(family), append(family, h)
	}
	triple := family[i].Triple
	triple.Types = distinct(append(triple.Types, s.kind), 32)
	triple.Ranged = s.highest != 0
	if triple.Ranged {
		triple.Protocols = []iface.Const{s.protocol, {Value: s.highest}}
	} else {
		triple.Protocols = distinct(append(triple.Protocols, s.protocol), 32)
	}
	return family
}

// addAccepted gives a socket that only accepts the operations of its family with which no socket is created.
func (x *extractor) addAccepted(byFamily map[int64][]*handler, unit *ctree.Unit) {
	for _, decl := range unit.Decls {
		if decl.IsFunc || decl.Type().Name != "proto_ops" {
			continue
		}
		family, _ := x.familyOf(decl)
		handlers, ops := byFamily[family.Value], operations{decl, decl.Body()}
		if slices.ContainsFunc(handlers, func(h *handler) bool { return h.ops[0].decl == decl }) {
			continue
		}
		for _, h := range handlers {
			if h.ops[0].has("accept") && !h.ops[0].has("sendmsg") && !h.ops[0].has("recvmsg") {
				h.accepted = append(h.accepted, ops)
			}
		}
	}
}

// has says whether a socket has a call. The sock_no_* functions stand for those that it lacks.
func (ops operations) has(field string) bool {
	name := ops.init.Field(field).Target()
	return name != "" && !strings.HasPrefix(name, "sock_no_")
}

// singledOut lists the protocols that the files of a socket's calls compare its protocol with.
func (x *extractor) singledOut(h *handler) (protocols []iface.Const) {
	var units []*ctree.Unit
	for _, c := range h.calls {
		for _, touch := range c.trace.Touches {
			units = appendNew(units, touch.Decl.Unit())
		}
	}
	for _, unit := range units {
		tests := x.tests.Get(unit, func() map[flow.Member][]flow.Fact { return testsIn(unit) })
		for member, facts := range tests {
			for _, fact := range facts {
				if member.Field == "skc_num" && fact.Kind == flow.Equals && strings.Contains(fact.Const.Node.Name, "PROTO_") {
					protocols = append(protocols, x.constant(fact.Const))
				}
			}
		}
	}
	slices.SortStableFunc(protocols, func(a, b iface.Const) int { return cmp.Compare(a.Value, b.Value) })
	return distinct(protocols, 32)
}
