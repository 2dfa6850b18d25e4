// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// builder makes the types of one group.
type builder struct {
	*extractor
	group *iface.Group
	// slots holds what each of the group's calls did with each field.
	slots map[flow.FieldKey][]*flow.Slot
	// headers are those that define the commands which are at home in the group.
	headers map[string]bool
	// inputs has, for each record, the commands that copy it in.
	inputs map[string][]*flow.Trace
	// addressParts has what bind does with the fields of each name.
	addressParts map[string][]*flow.Slot
	// later has the tests of fields in all functions of the files that are scanned.
	later   map[flow.Member][]flow.Fact
	scanned map[*ctree.Unit]bool
	ids     map[flow.FactKind][]*flow.Token // Those that are made, and those that are taken.
	spaces  map[flow.Member]flow.Member     // Each table of ids leads to another that has the same ids.

	readings map[string]*flow.Attr // The first that some call makes of each netlink attribute.
	makers   map[*flow.Slot]*call  // The fields that a command which makes something only writes.

	// The call being built.
	handler *handler
	call    *call
	open    map[string]bool // The records that are being built, to end recursion.
	// enclosed is set where something follows the value being built, so that it cannot grow.
	enclosed  bool
	nesting   int  // How many records of the same buffer are around that value.
	isInput   bool // That buffer is read and written, or holds a record that some command reads.
	inAddress bool // That buffer is a socket's address.
	// tags has the values of those that the form being built is for. lead is one that starts the value being built.
	tags  map[*flow.Slot][]iface.Const
	lead  *flow.Slot
	older []*iface.Struct // Those that the group had before these forms.
	// apart has the forms that become calls of their own. It is nil where none can.
	apart *[]*iface.Field
}

func (x *extractor) describeGroup(g *iface.Group, handlers []*handler) {
	b := &builder{extractor: x, group: g, slots: map[flow.FieldKey][]*flow.Slot{}, headers: map[string]bool{},
		open: map[string]bool{}, later: map[flow.Member][]flow.Fact{}, scanned: map[*ctree.Unit]bool{},
		ids: map[flow.FactKind][]*flow.Token{}, spaces: map[flow.Member]flow.Member{}, inputs: map[string][]*flow.Trace{},
		addressParts: map[string][]*flow.Slot{}, makers: map[*flow.Slot]*call{}, readings: map[string]*flow.Attr{}}
	for _, b.handler = range handlers {
		for _, c := range b.handler.calls {
			b.collect(c)
		}
	}
	b.guessIDs()
	for _, h := range handlers {
		x.guarded(func(_ *extractor, h *handler) { b.buildCalls(h) })(h)
		h.noteUnread()
		x.judge(g, h)
		h.Unread = h.Outcome == iface.Failed && (h.Incomplete || h.Unit == "" || len(x.Unit(h.Unit).Errors) != 0)
		for _, fw := range x.frameworks {
			if fw.finish != nil {
				fw.finish(&h.Handler)
			}
		}
		if len(h.Calls) != 0 && len(g.Handlers) == 0 {
			g.Kind = h.kind
		}
		g.Handlers = append(g.Handlers, &h.Handler)
	}
	used := g.Reach(g.Types(), nil)
	g.Structs = slices.DeleteFunc(g.Structs, func(s *iface.Struct) bool { return !slices.Contains(used, s) })
}

func (b *builder) collect(c *call) {
	if c.trace == nil {
		return
	}
	for key, slot := range c.trace.Fields {
		b.slots[key] = append(b.slots[key], slot)
	}
	// Code often fetches the first field alone, as a plain integer, to learn the size or the operation.
	if buffer := c.trace.Arg.Pointee; buffer != nil && buffer.Content.Read {
		t := buffer.Type
		if c.encoded != nil && c.encoded.IsRecord() {
			t = c.encoded
		}
		if t != nil && t.Kind == ctree.Struct && len(t.Fields) != 0 {
			key := flow.FieldKey{Record: t.Key, Field: t.Fields[0].Name}
			b.slots[key] = append(b.slots[key], buffer.Content)
		}
	}
	b.collectOlderForm(c)
	b.noteAttrs(c)
	b.noteInput(c)
	b.noteMaker(c)
	b.noteAddress(c)
	b.noteTests(c)
	b.noteIDs(c)
	b.joinTables(c)
	if c.Command != nil && c.Variant == c.label {
		b.headers[c.Command.Header] = true
	}
	// Where all goes through write, the header with the values of its tag is the one with the commands.
	if c.Syscall == "write" && b.handler.query.Entry == nil {
		for _, fact := range c.usage().facts(flow.Accepts) {
			if header := b.bound(fact).Header; header != "" {
				b.headers[header] = true
			}
		}
	}
	for _, message := range c.messages {
		b.collect(message)
	}
}

// collectOlderForm gives an encoded struct the facts of the newer one that the code reads it into.
func (b *builder) collectOlderForm(c *call) {
	buffer := c.trace.Arg.Pointee
	if buffer == nil || buffer.Into == nil || c.encoded == nil || c.encoded.Key == buffer.Into.Key {
		return
	}
	for _, f := range c.encoded.Fields {
		if slot := c.trace.Fields[flow.FieldKey{Record: buffer.Into.Key, Field: f.Name}]; slot != nil {
			key := flow.FieldKey{Record: c.encoded.Key, Field: f.Name}
			b.slots[key] = append(b.slots[key], slot)
		}
	}
}

// build gives the current call its types. It returns the calls that it stands for.
func (b *builder) build() []*iface.Call {
	c := b.call
	c.Code, c.Tests = c.touches(), c.tests()
	if c.trace != nil {
		c.Hazardous, c.Sleep = c.Hazardous || c.trace.Hazard.File != "" && c.Syscall != "read", c.trace.Sleep
	}
	if c.route != nil {
		return b.buildMessage()
	}
	switch c.Syscall {
	case "ioctl":
		if c.trace != nil {
			c.Returns = b.returned()
			return b.withVariants(b.ioctlArg)
		}
	case "setsockopt":
		c.Arg = b.tagged(func() *iface.Type { return b.optionValue(iface.In) })
	case "getsockopt":
		c.Arg = b.optionValue(iface.Out)
	case "read":
		c.Arg = b.transferBuffer(iface.Out)
	case "write":
		c.Parsed = c.isParsed()
		return b.withVariants(func() *iface.Type { return b.transferBuffer(iface.In) })
	case "mmap":
		c.Flags, c.Offset = b.mapping()
	case "bind", "connect", "accept":
		c.Arg = b.socketAddress()
	case "sendmsg", "recvmsg":
		c.Arg, c.Messages, c.Flags = b.socketAddress(), b.controlMessages(), b.messageFlags()
		c.Payload = b.tagged(func() *iface.Type { return b.streamed(b.handler.Name + "_message") })
		simple := c.Call
		c.Parsed = c.isParsed()
		simple.Syscall, simple.Messages = map[string]string{"sendmsg": "sendto", "recvmsg": "recvfrom"}[c.Syscall], nil
		return []*iface.Call{&simple, &c.Call}
	}
	return []*iface.Call{&c.Call}
}

// touches lists the lines that handle a call, for a reader of the code.
func (c *call) touches() []iface.Touch {
	if c.trace == nil {
		return nil
	}
	return linesOf(c.trace.Touches)
}

func (c *call) tests() (lines []iface.Touch) {
	for _, part := range append([]*call{c}, c.messages...) {
		if part.trace != nil {
			lines = append(lines, linesOf(part.trace.Tests)...)
		}
	}
	return lines
}

func linesOf(touches []flow.Touch) (lines []iface.Touch) {
	for _, t := range touches {
		lines = append(lines, iface.Touch{Unit: t.Decl.Unit().File, File: t.Decl.File, Line: t.Line, Field: t.Field})
	}
	return lines
}

func (b *builder) returned() *iface.Type {
	if token := b.call.trace.Returns; token != nil {
		return b.resource(token, 4, evidence(token.Pos, "makes the result"))
	}
	return nil
}

// buildCalls works on a copy of the builder, so that a fault leaves nothing half done for the next handler.
func (b builder) buildCalls(h *handler) {
	b.handler, b.open = h, map[string]bool{}
	h.OpenFlags = b.openFlags()
	for _, b.call = range h.calls {
		h.Calls = append(h.Calls, b.build()...)
	}
}
