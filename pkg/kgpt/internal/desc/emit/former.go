// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// A call is named after the tree, and a newer tree may give it another name: when a second driver takes up its
// command, or when its file is renamed. A manager would then drop its programs, so it keeps the name that it has.

// identity is what a call does, whatever it is called.
type identity struct {
	from       iface.Origin
	descriptor string
	action     string // Its system call, its constants and its path.
}

func identify(d *syzlang.Decl, from iface.Origin) identity {
	id := identity{from: from, action: d.Syscall()}
	for i, f := range d.Fields {
		switch text := strings.ReplaceAll(f.Type.String(), clashSuffix, ""); {
		case i == 0 && len(f.Type.Args) == 0:
			id.descriptor = text
		case f.Type.Text == "const", f.Name == "file", f.Name == "dev":
			id.action += " " + text
		}
	}
	return id
}

// byIdentity leaves out the calls that are paired already, and those that the view does not tell apart. A call stands
// for the variants that are split off from it, whose names are longer.
func byIdentity(files []*syzlang.File, view func(identity) identity,
	paired map[*syzlang.Decl]bool) map[identity]*syzlang.Decl {
	calls, counts := map[identity]*syzlang.Decl{}, map[identity]int{}
	for _, file := range files {
		var from iface.Origin
		for _, d := range file.Decls {
			if d.Kind == syzlang.Call && !paired[d] {
				id := view(identify(d, from))
				if other := calls[id]; other == nil || strings.HasPrefix(other.Name, d.Name+"_") && id.from.File != "" {
					calls[id], counts[id] = d, 1
				} else if !strings.HasPrefix(d.Name, other.Name+"_") || id.from.File == "" {
					counts[id]++
				}
			} else if next, ok := outdir.From(d); ok {
				from = next
			}
		}
	}
	maps.DeleteFunc(calls, func(id identity, _ *syzlang.Decl) bool { return counts[id] > 1 })
	return calls
}

// predecessors finds the former call for each printed one that has such. A handler is known by its symbol in its
// file. Where one of those has changed, it is known by its descriptor, or else by the symbol and a command.
func predecessors(printed, former []*syzlang.File) map[*syzlang.Decl]*syzlang.Decl {
	found, paired := map[*syzlang.Decl]*syzlang.Decl{}, map[*syzlang.Decl]bool{}
	for _, view := range []func(identity) identity{
		func(id identity) identity { return identity{from: id.from, action: id.action} },
		func(id identity) identity { return identity{descriptor: id.descriptor, action: id.action} },
		func(id identity) identity {
			if !strings.Contains(id.action, " ") {
				return id
			}
			return identity{from: iface.Origin{Symbol: id.from.Symbol}, action: id.action}
		},
	} {
		old := byIdentity(former, view, paired)
		for id, d := range byIdentity(printed, view, paired) {
			if was := old[id]; was != nil {
				found[d], paired[d], paired[was] = was, true, true
			}
		}
	}
	return found
}

// keepNames gives calls their former names. A new call that had one of those gets another.
func keepNames(files []*File, former []*syzlang.File, names *namespace) {
	var printed []*syzlang.File
	owners, holders := map[*syzlang.Decl]*File{}, map[string]*syzlang.Decl{}
	for _, f := range files {
		printed = append(printed, f.Syntax)
		for _, d := range f.Syntax.Decls {
			if d.Kind == syzlang.Call {
				owners[d], holders[d.Name] = f, d
			}
		}
	}
	renamed := map[*syzlang.Decl]string{}
	for d, was := range predecessors(printed, former) {
		// Neither the checkout nor a file that stays gives up a name, and a suffix goes when it is no longer needed.
		if !names.upstream[was.Name] && !names.elsewhere[was.Name] &&
			(!names.taken[was.Name] || holders[was.Name] != nil) &&
			was.Name != d.Name+clashSuffix {
			renamed[d] = was.Name
		}
	}
	for _, name := range renamed {
		names.taken[name] = true
	}
	for _, name := range slices.Sorted(maps.Values(renamed)) {
		if d := holders[name]; d != nil && renamed[d] == "" {
			renamed[d] = names.claim(name + "_" + owners[d].Group.Name)
		}
	}
	for _, f := range files {
		f.rename(renamed)
	}
}

func (f *File) rename(renamed map[*syzlang.Decl]string) {
	now, ownNames := map[string]string{}, map[string]string{}
	for _, d := range f.Syntax.Decls {
		if d.Kind == syzlang.Call {
			now[d.Name] = cmp.Or(renamed[d], d.Name)
			ownNames[now[d.Name]], d.Name = f.callNames[d.Name], now[d.Name]
		}
	}
	f.callNames = ownNames
	for _, calls := range f.Calls {
		for i, call := range calls {
			calls[i] = now[call]
		}
	}
}
