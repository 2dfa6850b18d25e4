// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package port

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// A constant that no public header has is defined as a number. Where the architectures disagree about that, it must
// become an expression that gives each its own.

// findHomes sorts the constants that may differ by the compiled files that give them their values.
func (p *Port) findHomes() {
	var units []string
	for _, h := range p.Group.Handlers {
		units = append(units, p.Home.Host(cmp.Or(h.Unit, h.Evidence.File)))
		for _, c := range h.Calls {
			units = append(units, p.Home.Host(c.Evidence.File))
		}
	}
	left := slices.DeleteFunc(slices.Sorted(maps.Keys(p.Private)),
		func(name string) bool { return p.isLiteral(name, units) })
	p.homes = map[string][]string{}
	for i, unit := range units {
		if unit == "" || len(left) == 0 || slices.Index(units, unit) != i {
			continue
		}
		here := p.Home.Evaluate(unit, p.exprs(left))
		left = slices.DeleteFunc(left, func(name string) bool {
			// Another file may have another constant of that name.
			n := here[p.exprs([]string{name})[0]]
			isHere := n != nil && uint32(n.Val) == uint32(p.Private[name].Value)
			if isHere {
				p.homes[unit] = append(p.homes[unit], name)
			}
			return isHere
		})
	}
}

func (p *Port) exprs(names []string) (exprs []string) {
	for _, name := range names {
		exprs = append(exprs, cmp.Or(p.Private[name].Expr, p.Private[name].Name))
	}
	return exprs
}

// isLiteral tells an enumerator, and a macro that is defined once and names nothing else. To ask clang about those on
// each architecture would take most of a run's time.
func (p *Port) isLiteral(name string, units []string) bool {
	c, idx := p.Private[name], p.Home.Tree.Index
	homes := slices.DeleteFunc(idx.Files(index.Constant, c.Name),
		func(file string) bool { return file != c.Header && (c.Header != "" || !slices.Contains(units, file)) })
	if len(homes) != 1 || strings.HasPrefix(homes[0], "arch/") || strings.Contains(homes[0], "asm-generic/") {
		return false
	}
	macros := slices.DeleteFunc(slices.Clone(idx.Macros(homes[0])), func(m index.Macro) bool { return m.Name != c.Name })
	if len(macros) == 0 {
		return !p.isCommand(name) && !inVaryingEnum(idx.Text(homes[0]), c.Name)
	}
	return len(macros) == 1 && !slices.ContainsFunc(macros[0].Body,
		func(token string) bool {
			return token != "BIT" && (token[0] == '_' || unicode.IsLetter(rune(token[0])))
		})
}

var (
	enumBody = regexp.MustCompile(`\benum\b[^{};()]*\{[^}]*\}`)
	// A condition, a size, or a name that a value is made from.
	varying = regexp.MustCompile(`#\s*if|sizeof|=[^,/]*(PAGE_|_LONG|_IO)`)
)

// inVaryingEnum says whether an enumerator is declared with something that may differ between architectures.
func inVaryingEnum(text, name string) bool {
	return slices.ContainsFunc(enumBody.FindAllString(text, -1),
		func(body string) bool { return strings.Contains(body, name) && varying.MatchString(body) })
}

// findMeant asks the driver's own files for the values of those constants on another architecture.
func (p *Port) findMeant(t *target) {
	t.meant = map[string]uint64{}
	for unit, names := range p.homes {
		exprs := p.exprs(names)
		there := t.Evaluate(unit, exprs)
		for i, name := range names {
			if n := there[exprs[i]]; n != nil {
				t.meant[name] = uint64(n.Val)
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
