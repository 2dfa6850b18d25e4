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

// traceSocket follows the calls of one kind of socket.
func (x *extractor) traceSocket(h *handler) {
	base := x.socketQuery(h)
	query := func(field string) (flow.Query, bool) {
		q := base
		for _, ops := range append([]operations{h.ops[0]}, h.accepted...) {
			if q.Entry == nil && ops.has(field) {
				q.Entry = x.function(ops, field)
			}
		}
		return q, q.Entry != nil
	}
	for _, syscall := range []string{"bind", "connect", "listen", "accept", "sendmsg", "recvmsg"} {
		if q, ok := query(syscall); ok {
			x.traceSocketCall(h, syscall, q)
		}
	}
	if q, ok := query("getname"); ok {
		for _, syscall := range []string{"getsockname", "getpeername"} {
			h.calls = append(h.calls, transfer(syscall, declared(q.Entry, "the getname function")))
		}
	}
	h.Triple.Pairs = h.ops[0].has("socketpair")
	for _, syscall := range []string{"setsockopt", "getsockopt"} {
		if q, ok := query(syscall); ok {
			x.traceOptions(h, syscall, q, 1)
		}
	}
	if q, ok := query("getsockopt_iter"); ok {
		q.InSockopt, q.Carriers = true, []string{"sockopt"}
		x.traceOptions(h, "getsockopt", q, 1)
	}
	if q, ok := query("ioctl"); ok {
		x.traceIoctls(h, q, 1)
	}
	if h.Triple.Ranged {
		h.Triple.Singled = x.singledOut(h)
	}
}

// socketQuery says what is known of a socket in all its calls.
func (x *extractor) socketQuery(h *handler) flow.Query {
	base := flow.Query{Stop: x.stop, Bindings: map[flow.Member]flow.Expr{}}
	// Code that all sockets share asks which one it has.
	base.Members = map[flow.Member]flow.Input{
		{Record: "sock_common", Field: "skc_family"}: flow.Known(h.Triple.Family.Value),
	}
	var types []int64
	for _, t := range h.Triple.Types {
		types = append(types, t.Value)
	}
	if base.Members[member("sock", "sk_type")] = flow.Among(types...); len(types) == 1 {
		base.Members[member("sock", "sk_type")] = flow.Known(types[0])
	}
	for _, ops := range h.ops {
		base.Near = appendNew(base.Near, ops.decl.Unit())
		for _, init := range ops.init.Kids {
			member := flow.Member{Record: ops.init.Type.Key, Field: init.Name}
			base.Bindings[member] = flow.Expr{Unit: ops.decl.Unit(), Node: init.Kids[0].Bare()}
		}
	}
	return base
}

func (x *extractor) traceSocketCall(h *handler, syscall string, q flow.Query) {
	switch syscall {
	case "bind", "connect":
		q.Params = map[int]flow.Input{1: flow.Copy()}
	case "sendmsg":
		q.Params = map[int]flow.Input{2: flow.Length()}
		q.Carriers, q.Stream = []string{"msghdr", "cmsghdr"}, true
		q.Members = map[flow.Member]flow.Input{member("msghdr", "msg_name"): flow.Copy(),
			member("msghdr", "msg_flags"): flow.Flags()}
	case "recvmsg":
		q.Params = map[int]flow.Input{3: flow.Flags()}
	}
	c := &call{trace: flow.Run(x.Code, &q)}
	if c.trace.Refused {
		return
	}
	c.Syscall, c.Evidence = syscall, declared(q.Entry, "the "+syscall+" function")
	if syscall == "sendmsg" {
		q.Stream, q.Params = false, nil
		c.messages = x.traceMessages(q)
	}
	h.calls = append(h.calls, c)
}

// named lists the constants that a search found its input to be compared with.
func (x *extractor) named(q *flow.Query) []command {
	var found []command
	for _, m := range flow.Run(x.Code, q).Matches {
		for _, e := range m.Consts {
			c := x.constant(e)
			if c.Name != "" && (uint32(c.Value) != m.Bits && len(m.Consts) == 1 || isBound(c)) {
				c = x.neighbourWith(e, int64(m.Bits))
			}
			if m.Mask == fullMask && uint32(c.Value) == m.Bits && c.Name != "" &&
				!slices.ContainsFunc(found, func(other command) bool { return other.Value == c.Value }) {
				found = append(found, command{Const: c, label: c.Name, match: m})
			}
		}
	}
	return found
}

// traceOptions follows each level, and each option at that level. The level is parameter number at.
func (x *extractor) traceOptions(h *handler, syscall string, q flow.Query, at int) {
	const solSocket = 1
	levels := x.named(with(q, map[int]flow.Input{at: flow.Symbolic()}))
	if len(levels) == 0 {
		levels = []command{{Const: x.ownLevel(h, q.Entry.Unit())}} // It takes any level.
	}
	for _, level := range levels {
		// Options at SOL_SOCKET go to the common code, not to the socket's.
		if level.Value == solSocket && h.core == "" {
			continue
		}
		q.Params = map[int]flow.Input{at: flow.Fixed(level.Value)}
		x.traceLevel(h, syscall, q, at+1, level.Const)
	}
}

func (x *extractor) traceLevel(h *handler, syscall string, q flow.Query, at int, level iface.Const) {
	options := x.named(with(q, map[int]flow.Input{at: flow.Symbolic()}))
	// Where two levels lead to the same code, one of them will do.
	options = slices.DeleteFunc(options, func(option command) bool {
		return slices.ContainsFunc(h.calls, func(c *call) bool { return c.Syscall == syscall && c.label == option.label })
	})
	q.Greatest = x.greatestFor(h.Evidence.File)
	for i, trace := range x.runEach(q, at, options) {
		if c := x.accept(h, syscall, options[i], trace); c != nil {
			c.Level = &level
		}
	}
}

// traceCommonOptions follows the options that all sockets have.
func (x *extractor) traceCommonOptions(h *handler) {
	unit := h.query.Entry.Unit()
	level, ok := x.valueOf(unit, "SOL_SOCKET")
	for _, syscall := range []string{"setsockopt", "getsockopt"} {
		if entry := x.Resolve(unit, "sk_"+syscall); entry != nil && ok {
			x.traceLevel(h, syscall, flow.Query{Entry: entry}, 2, level)
		}
	}
}

// traceMessages follows each control message that a sendmsg function knows.
func (x *extractor) traceMessages(q flow.Query) []*call {
	level, kind := flow.Member{Record: "cmsghdr", Field: "cmsg_level"}, flow.Member{Record: "cmsghdr", Field: "cmsg_type"}
	query := func(members map[flow.Member]flow.Input) *flow.Query {
		q.Members = members
		return new(q)
	}
	var messages []*call
	var queries []*flow.Query
	for _, l := range x.named(query(map[flow.Member]flow.Input{level: flow.Symbolic()})) {
		for _, k := range x.named(query(map[flow.Member]flow.Input{level: flow.Fixed(l.Value), kind: flow.Symbolic()})) {
			queries = append(queries, query(map[flow.Member]flow.Input{level: flow.Fixed(l.Value),
				kind: flow.Fixed(k.Value), {Record: "cmsghdr"}: flow.Payload()}))
			c := &call{label: k.label}
			c.Level, c.Command, c.Evidence = &l.Const, &k.Const, evidence(k.match.Pos, "takes "+k.label)
			messages = append(messages, c)
		}
	}
	for i, trace := range x.runAll(queries) {
		messages[i].trace = trace
	}
	return messages
}

func (b *builder) controlMessages() []*iface.Message {
	own := b.call
	defer func() { b.call = own }()
	var messages []*iface.Message
	for _, b.call = range own.messages {
		data := iface.Raw(0)
		if buffer := b.call.trace.Arg.Pointee; buffer != nil {
			data = b.content(buffer, strings.ToLower(b.call.label))
		}
		messages = append(messages, &iface.Message{Level: *b.call.Level, Kind: *b.call.Command, Data: data,
			Evidence: b.call.Evidence, Code: b.call.touches()})
	}
	return messages
}

// ownLevel returns the level that is named after a socket's family, or after the start of its name.
func (x *extractor) ownLevel(h *handler, unit *ctree.Unit) iface.Const {
	const shortest = 3
	for name := strings.ToUpper(h.group); len(name) >= shortest; name = name[:len(name)-1] {
		if level, ok := x.valueOf(unit, "SOL_"+name); ok {
			return level
		}
	}
	return iface.Const{}
}
