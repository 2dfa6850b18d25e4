// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package program

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
)

// helper makes one of syzkaller's core resources, with syzkaller's own calls. R stands for its variable.
type helper struct{ resource, text string }

// A manager that enables "openat" enables its hundreds of variants too, so files are opened with "open".
const openFile = "R = open(&AUTO='./file0\\x00', 0x42, 0x1ff)\nftruncate(R, 0x100000)"

// Memory that cannot shrink.
const sealedMemory = "R = memfd_create(&AUTO='syz\\x00', 0x2)\nftruncate(R, 0x100000)\nfcntl$addseals(R, 0x409, 0x2)"

func interfaceIndex(name string) string {
	return fmt.Sprintf("S = socket$inet_udp(0x2, 0x2, 0x0)\n"+
		"ioctl$sock_SIOCGIFINDEX(S, 0x8933, &AUTO={'%v\\x00', <R=>0x0})", name)
}

var helpers = []*helper{
	{"fd", openFile},
	{"fd", sealedMemory},
	{"fd", "R = open(&AUTO='.\\x00', 0x0, 0x0)"},
	{"fd_memfd", sealedMemory},
	{"fd_event", "R = eventfd2(0x0, 0x800)"},
	{"sock", "R = socket$inet_udp(0x2, 0x2, 0x0)"},
	{"sock", "R = socket$unix(0x1, 0x1, 0x0)"},
	{"sock", "R = socket$packet(0x11, 0x3, 0x300)"},
	{"pid", "R = getpid()"},
	{"uid", "R = getuid()"},
	{"gid", "R = getgid()"},
	{"ifindex", interfaceIndex("lo")},
	{"ifindex", interfaceIndex("vcan0")},
}

func (h *helper) calls() []string { return slices.Collect(progtext.Names(h.text)) }

// named gives the text with names for its result, and for the socket that it may need.
func (h *helper) named(result, socket string) string {
	return strings.NewReplacer("R = ", result+" = ", "(R,", "("+result+",", "<R=", "<"+result+"=",
		"S = ", socket+" = ", "(S,", "("+socket+",").Replace(h.text)
}

// Closure lists some calls with those that make their resources, which it looks for among own first, and
// with the calls of syzkaller's that make those of them that are core resources.
func (b *Builder) Closure(calls, own []string) []string {
	names, seen := slices.Clone(calls), map[string]bool{}
	var core []string
	for i := 0; i < len(names); i++ {
		for _, first := range b.Prerequisites(names[i]) {
			if slices.Contains(own, first) && !slices.Contains(names, first) {
				names = append(names, first)
			}
		}
		takes, _ := b.Resources(names[i])
		if strings.HasPrefix(names[i], "accept") && b.Scope.Calls["listen"] != nil {
			names = append(names, "listen") // Most sockets have no variant of it.
		}
		for _, resource := range takes {
			if IsCore(resource) {
				core = append(core, resource)
			} else if !seen[resource] {
				seen[resource], names = true, append(names, b.fewMakers(resource, own)...)
			}
		}
	}
	for _, h := range helpers {
		if slices.Contains(core, h.resource) {
			names = append(names, h.calls()...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// fewMakers takes only one of another subsystem's, since more would only take executions from the own calls.
func (b *Builder) fewMakers(resource string, own []string) (few []string) {
	makers := b.Makers(resource, own)
	other := slices.IndexFunc(makers, func(maker string) bool { return !slices.Contains(own, maker) })
	for i, maker := range makers {
		if (i == other || slices.Contains(own, maker)) && len(few) < MaxMakers {
			few = append(few, maker)
		}
	}
	return few
}

// CoreCalls shows the enabled ways to make the core resources.
func (b *Builder) CoreCalls() string {
	var text string
	for _, h := range helpers {
		if b.canUse(h) {
			text += h.named("r0", "r1") + "\n"
		}
	}
	return text
}

func (b *Builder) canUse(h *helper) bool {
	return !slices.ContainsFunc(h.calls(), func(name string) bool { return !b.Enabled(name) })
}

// IsCore says whether a builder makes a resource by itself.
func IsCore(resource string) bool {
	return slices.ContainsFunc(helpers, func(h *helper) bool { return h.resource == resource })
}

func (c *call) output(resource string) string {
	c.made = append(c.made, variable{c.newName(), resource})
	return c.made[len(c.made)-1].name
}

func (c *call) resource(t *syzlang.Type, at place) string {
	text := "0x0"
	if at.dir != "out" {
		if name := c.input(t, at); name != "" {
			text = name
		} else if slices.Contains(c.Scope.Ancestry(t.Name), "fd") {
			text = "0xffffffffffffffff"
		}
		if text[0] != 'r' && at.dir == "in" && !t.Optional {
			c.line.Lacks = append(c.line.Lacks, t.Name)
		}
	}
	if at.dir != "in" && c.keepResults {
		return "<" + c.output(t.Name) + "=>" + text
	}
	return text
}

// input returns a variable for a resource. For a core one, the variations go through the ways to make it.
func (c *call) input(t *syzlang.Type, at place) string {
	resource := t.Name
	var ways []*helper
	for _, h := range helpers {
		if IsCore(resource) && slices.Contains(c.Scope.Ancestry(h.resource), resource) && c.canUse(h) {
			ways = append(ways, h)
		}
	}
	latest := c.latest(resource, 0)
	if at.isArg && c.On != 0 {
		return c.latest(resource, c.On)
	}
	if c.isMessage && resource == "ifindex" && ways != nil {
		ways = devicesFor(c.Call, deviceHelpers)
	}
	switch {
	case len(ways) == 0:
		return latest
	case latest != "" && latest != c.variables[0].name: // The driver has made it, maybe for this call.
		ways = append([]*helper{nil}, ways...)
	case latest != "":
		ways = append(ways, nil)
	}
	h := ways[c.choice(t, at, len(ways), c.wayAmong(len(ways)))]
	if h == nil {
		return latest
	}
	if c.helpers[h] == "" {
		c.helpers[h] = c.newName()
		c.lines = append(c.lines, strings.Split(h.named(c.helpers[h], c.newName()), "\n")...)
	}
	return c.helpers[h]
}

// wayAmong picks one for the variation. Messages keep to few devices, so that they meet.
func (c *call) wayAmong(n int) int {
	if c.isMessage {
		return c.choose(n)
	}
	return c.Variation % n
}

// Resources lists those that a call takes, that of its first argument first, and those that it makes.
// Like syzkaller, it does not count on a resource that is made in a union, or in something optional.
func (b *Builder) Resources(call string) (takes, makes []string) {
	known := b.resources.Get(call, func() (found [2][]string) {
		found[0], found[1] = b.findResources(call)
		return found
	})
	return slices.Clone(known[0]), slices.Clone(known[1])
}

func (b *Builder) findResources(call string) (takes, makes []string) {
	type visit struct {
		t      *syzlang.Type
		dir    string
		unsure bool
	}
	seen := map[visit]bool{}
	var walk func(t *syzlang.Type, dir string, unsure bool)
	walk = func(t *syzlang.Type, dir string, unsure bool) {
		unsure = unsure || !t.CanMake()
		if seen[visit{t, dir, unsure}] {
			return
		}
		seen[visit{t, dir, unsure}] = true
		switch {
		case t.Kind == "resource":
			if dir != "out" && !slices.Contains(takes, t.Name) {
				takes = append(takes, t.Name)
			}
			if dir != "in" && !unsure {
				makes = append(makes, t.Name)
			}
		case t.Kind == "ptr":
			walk(t.Elem, t.Dir, unsure)
		case t.Elem != nil:
			walk(t.Elem, dir, unsure)
		}
		for _, m := range t.Members {
			walk(m.Type, cmp.Or(m.Dir, dir), unsure)
		}
	}
	walk(b.Args(call), "in", false)
	if result := b.Scope.Calls[call].Type; result != nil {
		makes = append(makes, result.Text)
	}
	return takes, makes
}

// Records names the structs and unions in a call's arguments.
func (b *Builder) Records(call string) []string {
	var names []string
	var walk func(t *syzlang.Type)
	walk = func(t *syzlang.Type) {
		for ; t != nil && !slices.Contains(names, t.Name); t = t.Elem {
			if len(t.Members) != 0 {
				names = append(names, t.Name)
			}
			for _, m := range t.Members {
				walk(m.Type)
			}
		}
	}
	for _, m := range b.Args(call).Members {
		walk(m.Type)
	}
	return names
}

// Descriptor names the resource that a call works on.
func (b *Builder) Descriptor(call string) string {
	if args := b.Args(call).Members; len(args) != 0 && args[0].Type.Kind == "resource" {
		return args[0].Type.Name
	}
	return ""
}

// SetsState tells the calls that pass something in, or nothing at all, from those that only get something.
func (b *Builder) SetsState(call string) bool {
	if b.IsMessage(call) {
		return !strings.Contains(call, "GET") && !strings.Contains(call, "LIST") && !strings.HasSuffix(call, "_dump")
	}
	for _, m := range b.Args(call).Members {
		if m.Type.Kind == "ptr" && m.Type.Dir == "out" {
			_, makes := b.Resources(call)
			return len(makes) != 0
		}
	}
	return b.Descriptor(call) != ""
}
