// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// clashSuffix goes on a name that the syzkaller tree has taken.
const clashSuffix = "_kgpt"

// namespace hands out names. In syzlang, those of all files are global.
type namespace struct {
	upstream map[string]bool
	taken    map[string]bool
	consts   map[string]syzlang.Const
	core     *syzlang.Scope
	// A name of elsewhere gets arch at its end. syz-sysgen takes one that a file of another architecture has for
	// unsupported, and fails if that happens on all.
	elsewhere map[string]bool
	arch      string
}

func newNamespace(opts Options, arch string) *namespace {
	n := &namespace{upstream: map[string]bool{}, taken: map[string]bool{}, consts: map[string]syzlang.Const{}}
	for _, name := range []string{"bool8", "bool16", "bool32", "bool64", "boolptr", "fileoff", "filename", "buffer",
		"optional", "meta", "type"} {
		n.upstream[name] = true
	}
	n.elsewhere, n.arch = map[string]bool{}, arch
	for _, source := range opts.Siblings {
		for _, d := range source.Decls {
			n.elsewhere[d.Name] = n.elsewhere[d.Name] || d.Kind != syzlang.Define
		}
	}
	core := syzlang.Core()
	n.core = syzlang.NewScope(arch, []*syzlang.Source{core})
	n.add(n.upstream, append(slices.Clip(opts.Upstream.Context()), core))
	n.add(n.taken, opts.Others)
	return n
}

func (n *namespace) add(names map[string]bool, sources []*syzlang.Source) {
	for _, source := range sources {
		for _, d := range source.Decls {
			if d.Kind != syzlang.Define {
				names[d.Name] = true
			}
		}
		for name, c := range source.Consts {
			if c.Defined && !syzlang.IsWeak(source.Name) {
				n.consts[name] = c
			}
		}
	}
}

// claim takes the first of the names that no generated file has, numbering the last if all are taken.
func (n *namespace) claim(names ...string) string {
	for i := 0; ; i++ {
		name := names[min(i, len(names)-1)]
		if i >= len(names) {
			name += fmt.Sprint("_", i-len(names)+2)
		}
		if name[0] <= '9' {
			name = "dev_" + name
		}
		if n.upstream[name] || syzlang.IsReserved(name) || syzlang.IsKeyword(name) {
			name += clashSuffix
		}
		if n.elsewhere[name] {
			name += "_" + n.arch
		}
		if !n.taken[name] && !n.upstream[name] && !n.elsewhere[name] {
			n.taken[name] = true
			return name
		}
	}
}

// typeName names a type of the group. One that other groups may need too says whose copy it is.
func (pr *printer) typeName(name string, own bool) string {
	if pr.sketching {
		return pr.names.claim(name)
	}
	name = strings.ReplaceAll(name, "$", "_")
	if pr.Group.Kind == iface.Netlink {
		return pr.netlinkName(name, own)
	}
	qualified := name + "_" + pr.Group.Name
	if own || len(name) > len(pr.Group.Name) && name[:len(pr.Group.Name)+1] == pr.Group.Name+"_" {
		return pr.names.claim(name, qualified)
	}
	return pr.names.claim(qualified)
}
