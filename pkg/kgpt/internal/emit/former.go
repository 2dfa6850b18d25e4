// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/syzlang"
)

// A call is named after the tree, and a newer tree may give it another name: when a second driver takes up its
// command, or when its file is renamed. A manager would then drop its programs, so it keeps the name that it has.

// identity is what a call does, whatever it is called: its system call, its descriptor, its constants and its path.
func identity(d *syzlang.Decl) string {
	parts := []string{d.Syscall()}
	for i, f := range d.Fields {
		switch t := f.Type; {
		case i == 0 && len(t.Args) == 0, t.Text == "const", f.Name == "file", f.Name == "dev":
			parts = append(parts, strings.ReplaceAll(t.String(), clashSuffix, ""))
		}
	}
	return strings.Join(parts, " ")
}

// byIdentity leaves out the calls that nothing tells apart.
func byIdentity(files ...*syzlang.File) map[string]*syzlang.Decl {
	calls, counts := map[string]*syzlang.Decl{}, map[string]int{}
	for _, file := range files {
		for _, d := range file.Decls {
			if d.Kind == syzlang.Call {
				calls[identity(d)] = d
				counts[identity(d)]++
			}
		}
	}
	maps.DeleteFunc(calls, func(id string, _ *syzlang.Decl) bool { return counts[id] > 1 })
	return calls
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
	old, renamed := byIdentity(former...), map[*syzlang.Decl]string{}
	for id, d := range byIdentity(printed...) {
		// Neither the checkout nor a file that stays gives up a name, and a suffix goes when it is no longer needed.
		if was := old[id]; was != nil && !names.upstream[was.Name] &&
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
	now, modelNames := map[string]string{}, map[string]string{}
	for _, d := range f.Syntax.Decls {
		if d.Kind == syzlang.Call {
			now[d.Name] = cmp.Or(renamed[d], d.Name)
			modelNames[now[d.Name]], d.Name = f.callNames[d.Name], now[d.Name]
		}
	}
	f.callNames = modelNames
	for _, calls := range f.Calls {
		for i, call := range calls {
			calls[i] = now[call]
		}
	}
}
