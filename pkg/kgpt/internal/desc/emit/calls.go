// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

func name(text string, args ...*syzlang.Expr) *syzlang.Expr { return syzlang.Name(text, args...) }

func field(label string, t *syzlang.Expr) *syzlang.Field { return &syzlang.Field{Name: label, Type: t} }

func ptr(dir iface.Dir, elem *syzlang.Expr, options ...*syzlang.Expr) *syzlang.Expr {
	return name("ptr", append([]*syzlang.Expr{name(string(dir)), elem}, options...)...)
}

func (pr *printer) printHandlers() {
	for _, h := range pr.group.handlers {
		if len(h.paths) == 0 && h.triple == nil && len(h.calls) == 0 {
			continue
		}
		from := iface.Origin{Symbol: h.Symbol, File: h.Evidence.File}
		pr.calls = append(pr.calls, &syzlang.Decl{Kind: syzlang.Blank}, outdir.FromComment(from))
		first := len(pr.calls)
		for _, file := range h.paths {
			variant := h.Name
			if file != h.Paths[0] {
				variant = iface.OpenVariant(h.Name, path.Base(file.Pattern))
			}
			pr.open(h, file, variant)
		}
		if len(h.paths) != 0 {
			pr.openFirst(h)
		}
		if h.triple != nil {
			pr.socket(h)
		}
		if h.Netlink.IsGeneric() {
			pr.familyID(h)
			pr.deviceIndex(h)
		}
		for _, c := range h.calls {
			pr.call(h, c)
		}
		if h.Disabled {
			for _, d := range pr.calls[first:] {
				d.Attrs = []*syzlang.Expr{name("disabled")}
			}
		}
	}
	pr.declareResources()
}

func (pr *printer) declareResources() {
	for _, key := range slices.Sorted(maps.Keys(pr.resources)) {
		if r := pr.resources[key]; r.declared && r.owner == pr.Group.Name {
			base := name("int32")
			if r.base != "" {
				base = name(pr.resource(r.base))
			}
			d := &syzlang.Decl{Kind: syzlang.Resource, Name: r.name, Type: base}
			if special := pr.Group.Special[key]; special != nil && !slices.ContainsFunc(special, isZero) {
				d.Values = append(d.Values, syzlang.Int(0)) // The first is what stands for none.
			}
			for _, c := range slices.SortedStableFunc(slices.Values(pr.Group.Special[key]), func(a, b iface.Const) int {
				return cmp.Compare(uint64(a.Value), uint64(b.Value))
			}) {
				d.Values = append(d.Values, pr.constant(c))
			}
			pr.declared = append(pr.declared, d)
		}
	}
}

// resource returns the printed name of a resource, which is "" if it is printed as an integer.
func (pr *printer) resource(key string) string {
	if r := pr.resources[key]; r != nil {
		return r.name
	} else if key == "ifindex" {
		return pr.interfaceIndex()
	} else if key == iface.OwnDevice {
		return cmp.Or(pr.ownDevice, "ifindex")
	}
	return key
}

func (pr *printer) addCall(h *handlerPlan, syscall, variant string, why []iface.Evidence,
	args ...*syzlang.Field) *syzlang.Decl {
	full := syscall + "$" + variant
	d := &syzlang.Decl{Kind: syzlang.Call, Name: pr.names.claim(full, full+"_"+h.Name), Fields: args}
	pr.calls, pr.Calls[h.Handler], pr.Evidence[d] = append(pr.calls, d), append(pr.Calls[h.Handler], d.Name), why
	pr.callNames[d.Name] = full
	return d
}

// openFirst adds a call for node 0 of the plainest path. Most machines have no other, and a random number seldom ends
// in that digit. Numbers with leading zeros start at 1.
func (pr *printer) openFirst(h *handlerPlan) {
	first := slices.MinFunc(h.Paths, func(a, b iface.Path) int { return len(a.Pattern) - len(b.Pattern) })
	if !strings.HasPrefix(h.Paths[0].Pattern, strings.TrimSuffix(first.Pattern, "#")) {
		first = h.Paths[0]
	}
	if slices.Contains(h.paths, first) && strings.Contains(first.Pattern, "#") && !strings.Contains(first.Pattern, "0#") &&
		!first.PerProcess && !h.Hazardous && !h.Disabled {
		first.Pattern = strings.ReplaceAll(first.Pattern, "#", "0")
		pr.open(h, first, h.Name+"_0")
	}
}

func (pr *printer) open(h *handlerPlan, file iface.Path, variant string) {
	text := ptr(iface.In, name("string", syzlang.Str(syzlang.Openable(file.Pattern))))
	pr.own = true
	flags := field("flags", pr.flagsOr("open_flags", pr.Group.Name+"_open_flags", h.OpenFlags))
	why := []iface.Evidence{file.Evidence, h.Evidence}
	var d *syzlang.Decl
	if strings.Contains(file.Pattern, "#") {
		id := name("intptr")
		if file.PerProcess {
			id = name("proc", syzlang.Int(0), syzlang.Int(1))
		}
		d = pr.addCall(h, "syz_open_dev", variant, why, field("dev", text), field("id", id), flags)
	} else {
		const atFDCWD = -100
		cwd := pr.constant(iface.Const{Name: "AT_FDCWD", Value: atFDCWD, Header: "include/uapi/linux/fcntl.h"})
		d = pr.addCall(h, "openat", variant, why, field("fd", name("const", cwd)), field("file", text), flags,
			field("mode", name("const", syzlang.Int(0))))
	}
	d.Type, d.Attrs = name(pr.resource(h.Resource)), snapshotIf(h.Hazardous)
}

func (pr *printer) call(h *handlerPlan, c *iface.Call) {
	pr.own = c.Command == nil || c.Variant == c.Command.Name
	fd := field("fd", name(pr.resource(h.takes)))
	var args []*syzlang.Field
	switch c.Syscall {
	case "ioctl":
		args = []*syzlang.Field{fd, field("cmd", name("const", pr.command(*c.Command)))}
		if c.Arg != nil {
			args = append(args, field("arg", pr.expr(c.Arg, true)))
		}
	case "read", "write":
		args = []*syzlang.Field{fd, field("buf", pr.expr(c.Arg, true)), field("len", name("bytesize", name("buf")))}
	case "mmap":
		const page, limit = 0x1000, 0xffffffff
		offsets := syzlang.Int(0)
		offsets.Colon = []*syzlang.Expr{syzlang.Int(limit)}
		offset := name("intptr", offsets, syzlang.Int(page))
		if c.Offset != nil {
			offset = pr.expr(c.Offset, true)
		}
		args = []*syzlang.Field{field("addr", name("vma")), field("len", name("len", name("addr"))),
			field("prot", name("flags", name("mmap_prot"))),
			field("flags", pr.flagsOr("mmap_flags", pr.Group.Name+"_mmap_flags", c.Flags)), fd, field("offset", offset)}
	default:
		args = append([]*syzlang.Field{fd}, pr.socketArgs(h, c)...)
	}
	why := []iface.Evidence{c.Evidence}
	for _, t := range c.Types() {
		why = append(why, evidenceOf(t)...)
	}
	d := pr.addCall(h, c.Syscall, c.Variant, why, args...)
	d.Attrs = snapshotIf(c.Hazardous || c.Syscall == "ioctl" && pr.opts.Upstream.IsHazardous(c))
	d.Attrs = append(d.Attrs, timeoutFor(c.Sleep)...)
	if c.Syscall == "accept" {
		d.Type = fd.Type
	} else if c.Returns != nil && pr.resource(c.Returns.Name) != "" {
		d.Type = name(pr.resource(c.Returns.Name))
	}
}

func evidenceOf(t *iface.Type) []iface.Evidence {
	var why []iface.Evidence
	for t := range t.Chain() {
		why = append(why, t.Evidence...)
	}
	return why
}

// snapshotIf gives the attribute with which syzkaller runs a call only where the machine is restored afterwards.
func snapshotIf(isHazardous bool) []*syzlang.Expr {
	if isHazardous {
		return []*syzlang.Expr{name("snapshot")}
	}
	return nil
}

func isZero(c iface.Const) bool { return c.Value == 0 }

// timeoutFor gives the attribute with which syzkaller waits for a call that sleeps, before it starts the next one.
func timeoutFor(sleep int64) []*syzlang.Expr {
	const usual, longest = 50, 3000 // Milliseconds.
	if sleep < usual {
		return nil
	}
	return []*syzlang.Expr{name("timeout", syzlang.Int(min(sleep, longest)))}
}

// flagsOr prints some flags as a set of a name, or syzkaller's own set if there are none.
func (pr *printer) flagsOr(core, wanted string, values []iface.Const) *syzlang.Expr {
	switch len(values) {
	case 0:
		return name("flags", name(core))
	case 1:
		return name("const", pr.constant(values[0]))
	}
	return name("flags", name(pr.flagSet(wanted, values)))
}
