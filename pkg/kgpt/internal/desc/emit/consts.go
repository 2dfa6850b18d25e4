// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// constant prints a number under its name, if it has one.
func (pr *printer) constant(c iface.Const) *syzlang.Expr {
	if c.Name == "" {
		return syzlang.Int(c.Value)
	}
	e := name(c.Name)
	pr.consts[c] = append(pr.consts[c], e)
	return e
}

// command is constant for an ioctl, whose header is worth including even if it is a driver's own.
func (pr *printer) command(c iface.Const) *syzlang.Expr {
	pr.commandHeaders[c.Header] = true
	return pr.constant(c)
}

// IncludeName returns how a description includes a header, and whether the kernel offers it to all.
func IncludeName(header string) (include string, public bool) {
	if strings.HasPrefix(path.Base(header), "page") && strings.Contains(header, "/include/asm/") {
		return "asm/page.h", true // Each architecture has its own names for the parts of that.
	}
	if rest, ok := strings.CutPrefix(header, "include/uapi/asm-generic/"); ok && !strings.Contains(rest, "-") {
		return "asm/" + rest, true
	}
	if strings.HasPrefix(header, "include/") ||
		strings.HasPrefix(header, "arch/") && strings.Contains(header, "/include/") {
		_, rest, _ := strings.Cut(header, "include/")
		return rest, true
	}
	return header, false
}

func spelling(c iface.Const) string { return cmp.Or(c.Expr, c.Name) }

// agrees says whether the includes give a constant the value that the code saw.
// Commands have 32 bits, whichever way their macros extend them.
func (pr *printer) agrees(c iface.Const) bool {
	n := pr.values[spelling(c)]
	return n != nil && (n.Val == c.Value || int64(uint32(n.Val)) == c.Value)
}

// includeSets lists sets of includes to try. Many headers lean on others without including them.
func (pr *printer) includeSets() [][]string {
	var uapi, public, private []string
	var needed []string
	for c := range pr.consts {
		for header := range strings.FieldsSeq(c.Needs) {
			if include, isPublic := IncludeName(header); isPublic {
				needed = append(needed, include)
			}
		}
		switch include, isPublic := IncludeName(c.Header); {
		case strings.Contains(c.Header, "uapi/") && isPublic:
			uapi = append(uapi, include)
		case isPublic:
			public = append(public, include)
		case c.Header != "" && pr.commandHeaders[c.Header] && !kernel.InModule(c.Header):
			private = append(private, include)
		}
	}
	for _, list := range [][]string{uapi, public, private, needed} {
		slices.Sort(list)
	}
	// It brings most of the network's headers, which are precompiled for the descriptions that start with it.
	if i := slices.Index(uapi, "uapi/linux/rtnetlink.h"); i >= 0 {
		uapi = slices.Insert(uapi, 0, uapi[i])
	}
	light, heavy := append([]string{"linux/types.h", "uapi/linux/ioctl.h"}, needed...),
		append([]string{"linux/kernel.h", "linux/fs.h", "linux/if.h"}, needed...)
	var sets [][]string
	for _, parts := range [][][]string{{nil, public, uapi, private}, {light, public, uapi, private},
		{heavy, public, uapi, private}, {light, public, uapi}, {heavy, public, uapi}, {light, uapi}, {heavy, uapi}, {}} {
		var set []string
		for _, include := range slices.Concat(parts...) {
			if !slices.Contains(set, include) {
				set = append(set, include)
			}
		}
		if !slices.ContainsFunc(sets, func(other []string) bool { return slices.Equal(set, other) }) {
			sets = append(sets, set)
		}
	}
	return sets
}

// chooseIncludes finds includes that compile and give most constants their values.
func (pr *printer) chooseIncludes() {
	exprs := pr.syscallNumbers()
	for c := range pr.consts {
		exprs = append(exprs, spelling(c))
	}
	slices.Sort(exprs)
	exprs = slices.Compact(exprs)
	best, bestValues, fewest := pr.includes, pr.values, len(pr.consts)+1
	var incurable []string
	for _, set := range pr.includeSets() {
		if incurable != nil && !slices.ContainsFunc(incurable, func(h string) bool { return !slices.Contains(set, h) }) {
			continue
		}
		var broken string
		pr.values, broken = pr.opts.Evaluate(set, exprs)
		if broken != "" {
			if !lacksDeclaration(broken) {
				incurable = set
			}
			continue
		}
		missing, hopeless := 0, true
		for c := range pr.consts {
			if include, _ := IncludeName(c.Header); !pr.agrees(c) {
				missing, hopeless = missing+1, hopeless && !slices.Contains(set, include)
			}
		}
		if missing < fewest {
			best, bestValues, fewest = set, pr.values, missing
		}
		if hopeless || slices.Contains(set, "linux/kernel.h") {
			break
		}
	}
	pr.includes, pr.values = best, bestValues
}

// lacksDeclaration tells the errors that another include may cure from those that none can, such as an #error.
func lacksDeclaration(message string) bool {
	return slices.ContainsFunc([]string{"unknown", "undeclared", "incomplete", "expected", "not defined"},
		func(word string) bool { return strings.Contains(message, word) })
}

func (pr *printer) syscallNumbers() []string {
	var names []string
	for _, d := range pr.calls {
		if d.Kind == syzlang.Call && !strings.HasPrefix(d.Name, "syz_") {
			names = append(names, "__NR_"+d.Syscall())
		}
	}
	if slices.Contains(names, "__NR_mmap") && pr.arch().Word == 4 {
		names = append(names, mmap2)
	}
	return names
}

// bindConsts gives every constant its value: from an include, or else from a define.
func (pr *printer) bindConsts() {
	pr.Consts = map[string]uint64{}
	for _, number := range pr.syscallNumbers() {
		if n := pr.values[number]; n != nil {
			pr.Consts[number] = uint64(n.Val)
		}
	}
	if number, ok := pr.Consts[mmap2]; ok {
		pr.Consts["__NR_mmap"] = number
	}
	for _, c := range slices.SortedFunc(maps.Keys(pr.consts), func(a, b iface.Const) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Value, b.Value), cmp.Compare(a.Header, b.Header))
	}) {
		printed := pr.bind(c)
		for _, e := range pr.consts[c] {
			e.Text = printed
		}
	}
}

func (pr *printer) bind(c iface.Const) string {
	value, body := uint64(c.Value), syzlang.Int(c.Value).Text
	if pr.agrees(c) {
		value, body = uint64(pr.values[spelling(c)].Val), spelling(c)
	}
	printed := c.Name
	// A macro that is included but does not compile would outrank a define of its name.
	include, _ := IncludeName(c.Header)
	shadowed := !pr.agrees(c) && c.Expr == "" && slices.Contains(pr.includes, include)
	for n := 1; !pr.canBind(printed, value) || shadowed && n == 1; n++ {
		printed = c.Name + clashSuffix
		if n > 1 {
			printed += fmt.Sprint(n)
		}
	}
	if other, ok := pr.names.consts[c.Name]; ok && printed != c.Name && other.Pos.File != "" &&
		!strings.Contains(other.Pos.File, "_kgpt.") {
		pr.Notes = append(pr.Notes, fmt.Sprintf("%v is 0x%x in this kernel, but 0x%x in %v, so %v calls it %v",
			c.Name, value, other.Value, other.Pos.File, FileName(pr.Group), printed))
	}
	if _, done := pr.Consts[printed]; !done && body != printed {
		pr.defines = append(pr.defines, &syzlang.Decl{Kind: syzlang.Define, Name: printed, Text: body})
		if !pr.agrees(c) {
			pr.Private[printed] = c
		}
	}
	pr.Consts[printed] = value
	if !pr.names.consts[printed].Defined {
		pr.names.consts[printed] = syzlang.Const{Value: value, Defined: true}
	}
	return printed
}

// canBind says whether a name may have a value: constants are global, and an include outranks a define.
func (pr *printer) canBind(name string, value uint64) bool {
	other, included := pr.names.consts[name], pr.values[name]
	return (!other.Defined || other.Value == value) && (included == nil || uint64(included.Val) == value) &&
		!pr.names.taken[name] && !pr.names.upstream[name] && !syzlang.IsKeyword(name)
}
