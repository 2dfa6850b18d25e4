// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package update

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/port"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// A run analyses a driver on the first of its architectures that compiles it, and extends the description to the
// others. Where that cannot serve one, the driver is analysed again there, and gets a second file: a variant.

// Arches are those of a run.
type Arches struct {
	// Wanted are those that the user has asked for, and Passed those of them that have been analysed before this one.
	Wanted, Passed []string
	// Open prepares the kernel for one. It returns nil if the run has to do without it.
	Open func(arch string) (*source.Code, error)
}

// name returns the file of a group on this architecture.
func (u *update) name(g *iface.Group) string {
	return cmp.Or(u.variants[emit.FileName(g)], emit.FileName(g))
}

// siblings lists the stored files of a description: itself, and its variants.
func (u *update) siblings(base string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(u.Stored)),
		func(name string) bool { return u.Stored[name].Base != base })
}

func shares(a, b []string) bool {
	return slices.ContainsFunc(a, func(arch string) bool { return slices.Contains(b, arch) })
}

// chooseFiles gives each group the file that has this architecture, or else one that no other pass has written.
func (u *update) chooseFiles() {
	for _, g := range u.ifaces.Groups {
		base := emit.FileName(g)
		siblings := u.siblings(base)
		if i := slices.IndexFunc(siblings, func(name string) bool { return u.Stored[name].Supports(u.Arch) }); i >= 0 {
			u.variants[base] = siblings[i]
			if shares(u.Stored[siblings[i]].Arches(), u.Passed) {
				u.omitted[siblings[i]], u.served[base] = true, true
			}
		} else if old := u.Stored[base]; old != nil && (old.Edited || shares(old.Arches(), u.Passed)) {
			u.variants[base] = outdir.Variant(base, u.Arch)
		}
	}
}

// isSibling tells a stored file that stands in, on other architectures, for one that is being printed.
func (u *update) isSibling(name string) bool {
	return slices.ContainsFunc(u.ifaces.Groups,
		func(g *iface.Group) bool { return emit.FileName(g) == u.Stored[name].Base && u.name(g) != name })
}

// owed gives each printed file the architectures that it has had, and those of the files that build on it.
func (u *update) owed() map[string][]string {
	var files []*syzlang.File
	arches := map[string][]string{}
	for _, file := range u.files {
		files = append(files, file.Syntax)
		if old := u.Stored[file.Syntax.Name]; old != nil {
			arches[file.Syntax.Name] = iface.InOrder(old.Arches())
		}
	}
	passOn(files, arches)
	return arches
}

// passOn adds the architectures of each file to those of the files whose names it uses, at any remove.
func passOn(files []*syzlang.File, arches map[string][]string) {
	homes := map[string]*syzlang.File{}
	for _, file := range files {
		for _, d := range file.Decls {
			homes[d.Name] = file
		}
	}
	for pending := slices.Clone(files); len(pending) != 0; pending = pending[1:] {
		user := pending[0]
		for _, d := range user.Decls {
			for e := range d.Exprs() {
				home := homes[e.Text]
				if e.Kind != syzlang.Ident || home == nil || home == user {
					continue
				}
				had := arches[home.Name]
				if all := iface.InOrder(slices.Concat(had, arches[user.Name])); len(all) > len(had) {
					arches[home.Name], pending = all, append(pending, home)
				}
			}
		}
	}
}

// others lists the architectures that a group's file should serve too. Those that another file of it has stay there.
func (u *update) others(g *iface.Group, owed []string) (codes []*source.Code, err error) {
	taken := append(slices.Clone(u.Passed), u.Arch)
	for _, name := range u.siblings(emit.FileName(g)) {
		if name != u.name(g) {
			taken = append(taken, u.Stored[name].Arches()...)
		}
	}
	for _, arch := range iface.InOrder(slices.Concat(u.Wanted, owed)) {
		if slices.Contains(taken, arch) {
			continue
		}
		if code, err := u.Arches.Open(arch); err != nil {
			return nil, err
		} else if code != nil {
			codes = append(codes, code)
		}
	}
	return codes, nil
}

// extend gives the printed files their other architectures. It returns false if they must be printed again.
func (u *update) extend(context []*syzlang.Source) (done bool, err error) {
	u.ports, done = nil, true
	owed := u.owed()
	for _, file := range u.files {
		others, err := u.others(file.Group, owed[file.Syntax.Name])
		if err != nil {
			return false, err
		}
		u.ports = append(u.ports, &port.Port{File: file, Home: u.Code, Others: others})
	}
	port.Probe(u.ports, u.Jobs)
	for _, p := range u.ports {
		for _, s := range p.Rigid() {
			key := emit.StructKey{File: emit.FileName(p.Group), Name: s.Name}
			done, u.rigid[key] = done && u.rigid[key], true
		}
	}
	if !done {
		return false, u.Code.Err()
	}
	port.Settle(u.ports, context, u.Upstream.Arches())
	for _, p := range u.ports {
		done = u.spares(p) && done
	}
	return done, u.Code.Err()
}

// spares says whether a file keeps the architectures that this run has no other file for. If not, it is left alone.
func (u *update) spares(p *port.Port) bool {
	name := p.Syntax.Name
	if u.Stored[name] == nil {
		return true
	}
	lost := slices.DeleteFunc(u.Stored[name].Arches(),
		func(arch string) bool { return p.Values[arch] != nil || slices.Contains(u.Wanted, arch) })
	switch {
	case len(lost) == 0:
		return true
	case u.Stored[name].Supports(u.Arch):
		u.omitted[name] = true
		u.note("%v is kept as it is, since its new version would not serve %v; name that in -arch too, or delete the "+
			"file to do without", name,
			strings.Join(lost, ", "))
	case name != outdir.Variant(emit.FileName(p.Group), u.Arch):
		u.variants[emit.FileName(p.Group)] = outdir.Variant(emit.FileName(p.Group), u.Arch)
	default:
		u.omitted[name] = true
	}
	return false
}

// Unserved says whether a group of this pass must be analysed again for an architecture.
func (r *Result) Unserved(e *iface.Group, code *source.Code) bool {
	arch := code.Tree.Arch
	served, isPrinted := r.Served[emit.FileName(e)]
	return port.Compiles(code, e) && !slices.Contains(served, arch.Name) && (isPrinted || port.Tie(e, arch) != "")
}
