// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package port extends descriptions from the architecture that they were written on to the others. On each, clang
// works out their constants, and lays out their structs. A description serves those on which it is then still true.
package port

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Port is one description's way to the other architectures.
type Port struct {
	*emit.File
	// Home is the kernel that it was written from, and Others are those that it should serve too.
	Home   *source.Code
	Others []*source.Code
	// Refused says, for each architecture that compiles its driver and that it cannot serve, why not.
	Refused map[string]string

	targets []*target
	homes   map[string][]string // The constants that it defines and that may differ, by the files that have them.
}

// target is what one other architecture has.
type target struct {
	*source.Code
	arch string
	// meant has the values that its code gives to the constants which the description defines.
	meant   map[string]uint64
	consts  map[string]uint64
	layouts map[*iface.Layout]*iface.Layout
	fault   string
}

// Compiles says whether a kernel has the code of one of a group's handlers.
func Compiles(code *source.Code, g *iface.Group) bool {
	return slices.ContainsFunc(g.Handlers, func(h *iface.Handler) bool {
		return len(h.Calls)+len(h.Paths) != 0 && code.Host(cmp.Or(h.Unit, h.Evidence.File)) != ""
	})
}

// Tie names a file of another architecture in which a group has commands, or gives "".
func Tie(g *iface.Group, arch iface.Arch) string {
	for _, h := range g.Handlers {
		for _, c := range h.Calls {
			if file := c.Evidence.File; strings.HasPrefix(file, "arch/") && !strings.HasPrefix(file, "arch/"+arch.Folder+"/") {
				return file
			}
		}
	}
	return ""
}

// Probe has clang look at the descriptions on their other architectures.
func Probe(ports []*Port, jobs int) {
	type job struct {
		*Port
		*target
	}
	var all []job
	for _, p := range ports {
		for _, code := range p.Others {
			if t := (&target{Code: code, arch: code.Tree.Arch.Name}); Compiles(code, p.Group) {
				p.targets = append(p.targets, t)
				if file := Tie(p.Group, code.Tree.Arch); file != "" {
					t.fault = "it has commands in " + file
				} else if code.Tree.Arch.Word > p.Home.Tree.Arch.Word {
					t.fault = "on 32 bits, a size_t cannot be told from an int"
				} else {
					all = append(all, job{p, t})
				}
			}
		}
	}
	parallel.Each(len(ports), 2*jobs, func(i int) {
		if len(ports[i].targets) != 0 {
			ports[i].findHomes()
		}
	})
	parallel.Each(len(all), 2*jobs, func(i int) { all[i].findMeant(all[i].target) })
	for _, p := range ports {
		p.spellDefines()
	}
	parallel.Each(len(all), 2*jobs, func(i int) { all[i].extract(all[i].target) })
	parallel.Each(len(ports), 2*jobs, func(i int) { ports[i].includeCommandMacros() })
}

// includeCommandMacros adds the header of _IO, if a command needs that on some architecture. A header may use the macro
// without including it, and syz-extract fails where no other happens to.
func (p *Port) includeCommandMacros() {
	const header = "uapi/linux/ioctl.h"
	if slices.Contains(p.Includes(), header) {
		return
	}
	var cured []*target
	for _, t := range p.targets {
		missing := slices.DeleteFunc(slices.Sorted(maps.Keys(p.Consts)), func(name string) bool {
			_, has := t.consts[name]
			return has || strings.HasPrefix(name, "__NR_")
		})
		if t.fault != "" || len(missing) == 0 {
			continue
		}
		if found, _ := t.ExtractFile(append(p.Includes(), header), p.Defines(), missing); len(found) != 0 {
			cured = append(cured, t)
		}
	}
	for _, t := range cured {
		p.Include(header)
		p.extract(t)
	}
}

func (p *Port) records() (layouts []*iface.Layout) {
	for _, s := range p.Printed() {
		if s.C != nil {
			layouts = append(layouts, s.C)
		}
	}
	return layouts
}

// extract does for one architecture what syz-extract would.
func (p *Port) extract(t *target) {
	names := slices.Sorted(maps.Keys(p.Consts))
	probed, broken := t.ExtractFile(p.Includes(), p.Defines(), slices.Concat(names, []string{mmap2},
		source.Naming(p.records())))
	if broken != "" {
		t.fault = "its includes do not compile: " + broken
		return
	}
	t.consts = map[string]uint64{}
	for _, name := range names {
		n := probed[name]
		if name == mmap && t.Tree.Arch.Word == 4 {
			n = probed[mmap2]
		}
		if n != nil {
			t.consts[name] = uint64(n.Val)
		}
		if meant, ok := t.meant[name]; ok && (n == nil || uint32(n.Val) != uint32(meant)) {
			t.fault = fmt.Sprintf("%v is 0x%x there", name, meant)
		}
	}
	if _, has := p.Consts[mmap]; has && probed[mmap2] != nil {
		t.consts[mmap2] = uint64(probed[mmap2].Val)
	}
	t.layouts = t.Layouts(p.records(), probed)
}

// On 32 bits, syzkaller calls mmap2 for mmap. A description must name it, for syz-extract to find its number.
const mmap, mmap2 = "__NR_mmap", "__NR_mmap2"

// serve gives the description the architectures that have shown no fault so far.
func (p *Port) serve(all []string) {
	values, needs2 := syzlang.Values{p.Home.Tree.Arch.Name: p.Consts}, false
	p.Refused = map[string]string{}
	for _, t := range p.targets {
		if t.fault != "" {
			p.Refused[t.arch] = t.fault
			continue
		}
		_, has := t.consts[mmap2]
		values[t.arch], needs2 = t.consts, needs2 || has
	}
	p.Serve(values, all, needs2)
}

// Settle decides which architectures each description serves. context has the descriptions that they are compiled
// with, and all the architectures of the checkout.
func Settle(ports []*Port, context []*syzlang.Source, all []string) {
	var arches []string
	for _, p := range ports {
		for _, t := range p.targets {
			arches = append(arches, t.arch)
		}
	}
	arches = iface.InOrder(arches)
	contexts, _ := parallel.Map(arches,
		func(arch string) ([]*syzlang.Source, error) { return syzlang.For(arch, context), nil })
	// A description that loses an architecture takes it from those that use its resources.
	for pending := slices.Clone(arches); ; {
		sources := map[*Port]*syzlang.Source{}
		for _, p := range ports {
			p.spellDefines()
			if p.serve(all); len(pending) != 0 {
				sources[p], _ = p.Source(p.Home.Tree.Arch.Name) // Its own architecture reports a fault in the text.
			}
		}
		if len(pending) == 0 {
			return
		}
		pending, _ = parallel.Map(pending, func(arch string) (string, error) {
			if refuse(arch, ports, sources, contexts[slices.Index(arches, arch)]) {
				return arch, nil
			}
			return "", nil
		})
		pending = iface.InOrder(pending)
	}
}

// refuse takes an architecture from the descriptions that are wrong on it, and says whether there were any.
func refuse(arch string, ports []*Port, sources map[*Port]*syzlang.Source, context []*syzlang.Source) (found bool) {
	var printed []*syzlang.Source
	targets := map[string]*target{}
	for _, p := range ports {
		if t := p.target(arch); t != nil && t.fault == "" {
			printed, targets[p.Syntax.Name] = append(printed, sources[p].For(arch)), t
		}
	}
	scope := syzlang.NewScope(arch, slices.Concat(context, printed))
	for _, p := range ports {
		if t := targets[p.Syntax.Name]; t != nil {
			t.fault = p.misfit(scope, t)
			found = found || t.fault != ""
		}
	}
	if found {
		return true
	}
	for _, err := range syzlang.Check(arch, context, printed) {
		if t := targets[strings.TrimSuffix(err.Pos.File, ".const")]; t != nil {
			t.fault, found = cmp.Or(t.fault, err.Message), true
		}
	}
	return found
}

func (p *Port) target(arch string) *target {
	if i := slices.IndexFunc(p.targets, func(t *target) bool { return t.arch == arch }); i >= 0 {
		return p.targets[i]
	}
	return nil
}
