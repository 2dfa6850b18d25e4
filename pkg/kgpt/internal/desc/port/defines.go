// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package port

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// A constant that no public header has is defined as a number. Where the architectures disagree about that, it must
// become an expression that gives each its own.

// findMeant asks the driver's own files for the values of such constants.
func (p *Port) findMeant(t *target) {
	var exprs, units []string
	for _, c := range p.Private {
		exprs = append(exprs, cmp.Or(c.Expr, c.Name))
	}
	for _, h := range p.Group.Handlers {
		units = append(units, t.Host(cmp.Or(h.Unit, h.Evidence.File)))
		for _, c := range h.Calls {
			units = append(units, t.Host(c.Evidence.File))
		}
	}
	t.meant = map[string]uint64{}
	slices.Sort(exprs)
	var done []string
	for _, unit := range units {
		if unit == "" || slices.Contains(done, unit) || len(t.meant) == len(p.Private) {
			continue
		}
		done = append(done, unit)
		here := p.Home.Evaluate(unit, exprs)
		if len(here) == 0 {
			continue
		}
		there := t.Evaluate(unit, exprs)
		for name, c := range p.Private {
			// Another file may have another constant of that name.
			if expr := cmp.Or(c.Expr, c.Name); here[expr] != nil && uint32(here[expr].Val) == uint32(c.Value) &&
				there[expr] != nil {
				t.meant[name] = uint64(there[expr].Val)
			}
		}
	}
}

// spellDefines replaces the numbers that do not hold on all the architectures that are left.
func (p *Port) spellDefines() {
	for name := range p.Private {
		values := map[iface.Arch]int64{p.Home.Tree.Arch: int64(p.Consts[name])}
		differs := false
		for _, t := range p.targets {
			if meant, ok := t.meant[name]; ok && t.fault == "" {
				values[t.Tree.Arch], differs = int64(meant), differs || uint32(meant) != uint32(p.Consts[name])
			}
		}
		if differs && p.isCommand(name) {
			p.Define(name, command(p.Home.Tree.Arch, values), "uapi/linux/ioctl.h")
		} else if differs {
			p.Define(name, "("+byWord(values)+")", "")
		} else {
			p.Define(name, syzlang.Int(int64(p.Consts[name])).Text, "")
		}
	}
}

func (p *Port) isCommand(name string) bool {
	return slices.ContainsFunc(p.Group.Handlers, func(h *iface.Handler) bool {
		return slices.ContainsFunc(h.Calls,
			func(c *iface.Call) bool { return c.Syscall == "ioctl" && c.Command.Name == p.Private[name].Name })
	})
}

// command spells an ioctl's number with the kernel's macros.
func command(home iface.Arch, values map[iface.Arch]int64) string {
	c, sizes := home.Decode(values[home]), map[iface.Arch]int64{}
	for arch, value := range values {
		sizes[arch] = arch.Decode(value).Size
	}
	macro := map[[2]bool]string{{true, false}: "_IOW", {false, true}: "_IOR", {true, true}: "_IOWR"}[[2]bool{c.In, c.Out}]
	if macro == "" {
		return fmt.Sprintf("_IO(0x%x, 0x%x)", c.Type, c.Nr)
	}
	return fmt.Sprintf("%v(0x%x, 0x%x, char[%v])", macro, c.Type, c.Nr, byWord(sizes))
}

// byWord spells a number that follows the size of a long, and on 32 bits also the alignment of a 64-bit integer.
func byWord(values map[iface.Arch]int64) string {
	var conditions, texts []string
	for _, arch := range iface.Arches() {
		condition := "sizeof(long) == 8"
		if arch.Word == 4 {
			condition = fmt.Sprint("_Alignof(long long) == ", arch.Align64)
		}
		if value, ok := values[arch]; ok && !slices.Contains(conditions, condition) {
			conditions, texts = append(conditions, condition), append(texts, syzlang.Int(value).Text)
		}
	}
	text := texts[len(texts)-1]
	for i := len(texts) - 2; i >= 0; i-- {
		if texts[i] != text {
			text = fmt.Sprintf("%v ? %v : %v", conditions[i], texts[i], text)
		}
	}
	return text
}
