// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// A netlink handler is a generic family, the messages that one file registers with another protocol, or a kind.

// route is how one type of message comes to its function.
type route struct {
	iface.Request
	command iface.Const
	site    flow.Pos
	// functions are those that it goes through, in order.
	functions []*ctree.Decl
	policy    *ctree.Decl
	// header and headerSize are set where the protocol knows what comes before the attributes.
	header     *ctree.Type
	headerSize int64
	known      map[flow.Member]int64
	// kinds are the tables that it runs with. If the handler is a kind, that is the first.
	kinds []*ctree.Decl
	// needs is the run that says which attributes are required.
	needs *flow.Trace
}

// netlinkFiles lists those whose text shows that they may register messages or a kind.
func netlinkFiles(code *source.Code) (files []string) {
	for _, b := range buses() {
		for _, marker := range b.markers {
			if record, field, ok := strings.Cut(marker, "."); ok {
				files = append(files, code.Setters(record, field)...)
			} else {
				files = append(files, code.Files(index.Mention, marker)...)
			}
		}
	}
	for _, r := range kindRegistries() {
		files = append(files, code.Setters(r.name.Record, r.name.Field)...)
	}
	return files
}

// findNetlink traces the handlers in some files. They depend on no others, so they come with their names.
func (x *extractor) findNetlink(files []string) {
	files = slices.DeleteFunc(slices.Clone(files), func(file string) bool { return !x.candidates.netlink[file] })
	found := make([][]*handler, len(files))
	each(x, "finding netlink families", files, func(file string) {
		reader := x.as(file)
		found[slices.Index(files, file)] = slices.Concat(reader.familiesOf(reader.Unit(file)),
			reader.kindsOf(reader.Unit(file)))
	})
	for i, file := range files {
		if unit := x.Unit(file); len(unit.Decls) == 0 && len(unit.Errors) != 0 {
			x.addFailed(file, iface.Netlink, "nl_"+fileWords(file))
		}
		for _, h := range found[i] {
			h.kind, h.Unit = iface.Netlink, file
			x.tie(file, h.claim())
		}
	}
	handlers := slices.Concat(found...)
	each(x, "following netlink messages", handlers, x.guarded((*extractor).traceNetlink))
	x.handlers = append(x.handlers, handlers...)
}

func (x *extractor) familiesOf(unit *ctree.Unit) (handlers []*handler) {
	for _, b := range buses() {
		for _, h := range b.find(x, unit) {
			b.adopt(h, unit)
			handlers = append(handlers, h)
		}
	}
	return slices.DeleteFunc(handlers, func(h *handler) bool { return len(h.routes) == 0 })
}

// adopt gives a handler what follows from its protocol.
func (b *bus) adopt(h *handler, unit *ctree.Unit) {
	h.Netlink = cmp.Or(h.Netlink, new(iface.Family))
	h.Netlink.Protocol, h.Resource = b.protocol, cmp.Or(h.Resource, b.socket)
	own := strings.TrimPrefix(fileWords(unit.File), b.word+"_")
	h.group = cmp.Or(h.group, "nl_"+b.word+"_"+own)
	h.Name = cmp.Or(h.Name, h.group)
}

// fileWords names a file, and its folder too unless that says nothing more.
func fileWords(file string) string {
	name, dir := iface.Identifier(strings.TrimSuffix(path.Base(file), ".c")), iface.Identifier(path.Base(path.Dir(file)))
	if strings.Contains(name, dir) || slices.Contains([]string{"net", "core", "sched", "netfilter", "ipset"}, dir) {
		return name
	}
	return dir + "_" + name
}

func newNetlinkHandler(decl *ctree.Decl, note string) *handler {
	h := new(handler)
	h.Symbol, h.Evidence, h.Tables = decl.Name, declared(decl, note), []string{decl.Name}
	return h
}

// functionAt returns the one that a table's entry names, or nil.
func (x *extractor) functionAt(unit *ctree.Unit, n *ctree.Node) *ctree.Decl {
	if decl := x.variableAt(unit, n); decl != nil && decl.IsFunc {
		return decl
	}
	return nil
}

func (x *extractor) variableAt(unit *ctree.Unit, n *ctree.Node) *ctree.Decl {
	if n.Target() == "" {
		return nil
	}
	return x.Resolve(unit, n.Target())
}

// through returns the route with the functions that some entries name. It is nil if the last names none.
func (x *extractor) through(r route, unit *ctree.Unit, entries ...*ctree.Node) *route {
	if entries[len(entries)-1].Target() == "" {
		return nil
	}
	for i, n := range entries {
		if fn := x.functionAt(unit, n); fn != nil {
			r.functions = append(r.functions, fn)
		} else if i == len(entries)-1 {
			r.functions = nil
		}
	}
	return &r
}

func (h *handler) addRoutes(routes ...*route) {
	h.routes = append(h.routes, slices.DeleteFunc(routes, func(r *route) bool { return r == nil })...)
}

// The bits of nlmsg_flags that steer the code.
const (
	flagRequest = 0x1
	flagExcl    = 0x200
	flagDump    = 0x300
	flagCreate  = 0x400
)

var messageFlagsKey = flow.FieldKey{Record: "nlmsghdr", Field: "nlmsg_flags"}

func (x *extractor) traceNetlink(h *handler) {
	if h.registry != nil {
		x.routeKind(h)
	}
	for _, r := range h.routes {
		if len(r.functions) == 0 {
			h.Left = append(h.Left, "the function of "+r.command.Name+" was not found")
			h.LacksCommands = true
			continue
		}
		r.kinds = append(r.kinds, x.exampleKinds(r)...)
		trace := x.send(h, r, 0)
		if trace.Request.Dumps && !r.Dump {
			dump := *r
			dump.Dump = true
			h.addMessage(r, x.send(h, r, flagRequest))
			h.addMessage(&dump, x.send(h, r, flagRequest|flagDump))
			continue
		}
		// To make something takes more attributes than to leave it as it is.
		if testsFlag(trace, flagCreate) {
			if creating := x.send(h, r, flagRequest|flagCreate|flagExcl); !creating.Refused {
				r.needs = creating
			}
		}
		h.addMessage(r, trace)
	}
	h.AlwaysFail = slices.DeleteFunc(h.AlwaysFail, func(command string) bool {
		return slices.ContainsFunc(h.calls, func(c *call) bool { return c.label == command }) // It is only dumped.
	})
	h.nameMessages()
}

func testsFlag(trace *flow.Trace, bit int64) bool {
	flags := trace.Fields[messageFlagsKey]
	return flags != nil &&
		slices.ContainsFunc(usageOf(flags).facts(flow.HasBits), func(f flow.Fact) bool { return f.Value&bit != 0 })
}

// send follows a message. Its flags are any if they are 0.
func (x *extractor) send(h *handler, r *route, flags int64) *flow.Trace {
	last := len(r.functions) - 1
	q := &flow.Query{Entry: r.functions[last], Members: map[flow.Member]flow.Input{}, Near: []*ctree.Unit{x.Unit(h.Unit)},
		Carriers: []string{"genl_info", "netlink_callback", "nfnl_info"},
		Message: &flow.Message{Before: r.functions[:last], Policy: r.policy, Generic: h.Netlink.IsGeneric(),
			Kinds: r.kinds, Implementers: func(pointer flow.Member) []*ctree.Unit { return x.implementers(h, pointer) }}}
	if h.registry != nil {
		q.Message.Kind, q.Bindings = r.kinds[0], x.filledIn(r.kinds[0])
	}
	known := map[flow.Member]int64{}
	maps.Copy(known, r.known)
	if r.Subsystem != nil {
		known[member("nlmsghdr", "nlmsg_type")] = r.Subsystem.Value<<r.CommandBits | r.command.Value
	} else if !h.Netlink.IsGeneric() {
		known[member("nlmsghdr", "nlmsg_type")] = r.command.Value
	}
	if flags != 0 {
		known[member("nlmsghdr", "nlmsg_flags")] = flags
	}
	for m, value := range known {
		q.Members[m] = flow.Known(value)
	}
	return flow.Run(x.Code, q)
}

func (h *handler) addMessage(r *route, trace *flow.Trace) {
	isSecondary := h.registry != nil && (r.command.Name != h.registry.commands[0] || h.registry.isOptional)
	if isSecondary && (trace.Refused || !slices.ContainsFunc(trace.Request.Attrs.List, isOfKind)) {
		return
	} else if trace.Refused && !r.Dump { // A dump's result is a length.
		h.AlwaysFail, h.refused = appendNew(h.AlwaysFail, r.command.Name), h.refused+1
		return
	}
	if trace.Truncated {
		h.Left = appendNew(h.Left, "the code of "+r.command.Name+" is too large to follow")
	}
	c := &call{trace: trace, site: r.site, label: r.command.Name, route: r}
	c.Syscall, c.Command, c.Evidence = "sendmsg", &r.command, evidence(r.site, "takes the message")
	h.calls = append(h.calls, c)
}

// nameMessages calls each after its command, and after what else picks its code.
func (h *handler) nameMessages() {
	for _, c := range h.calls {
		r := c.route
		c.Variant = cmp.Or(c.label, h.Name+"_"+r.functions[len(r.functions)-1].Name)
		if h.registry != nil {
			c.Variant += "_" + h.kindWord(r)
		} else if r.Family != nil && r.Family.Value != 0 {
			c.Variant += "_" + familyWord(*r.Family)
		}
		if r.Dump && slices.ContainsFunc(h.calls, func(other *call) bool {
			return !other.route.Dump && other.route.command == r.command &&
				(r.Family == nil || *other.route.Family == *r.Family)
		}) {
			c.Variant += "_dump"
		}
	}
	// A table may have a command twice, and the kernel then takes the first.
	seen := map[string]bool{}
	h.calls = slices.DeleteFunc(h.calls, func(c *call) bool {
		defer func() { seen[c.Variant] = true }()
		return seen[c.Variant]
	})
}

func familyWord(family iface.Const) string {
	return strings.ToLower(family.Name[strings.LastIndex(family.Name, "_")+1:])
}
