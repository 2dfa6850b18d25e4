// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package submit

import (
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// part returns a description with only some calls, and with what those need. That includes a call which takes each
// resource that they make, since syzkaller wants one.
func part(source *syzlang.Source, calls []string, resources func(call string) (takes, makes []string), arch string) (
	*syzlang.Source, []string) {
	for i := 0; i < len(calls); i++ {
		_, makes := resources(calls[i])
		for _, made := range makes {
			takesIt := func(call string) bool { takes, _ := resources(call); return slices.Contains(takes, made) }
			isOwn := slices.ContainsFunc(source.Decls, func(d *syzlang.Decl) bool { return d.Name == made })
			k := slices.IndexFunc(source.Decls, func(d *syzlang.Decl) bool { return d.Kind == syzlang.Call && takesIt(d.Name) })
			if isOwn && k >= 0 && !slices.ContainsFunc(calls, takesIt) {
				calls = append(calls, source.Decls[k].Name)
			}
		}
	}
	used := usedBy(source, calls)
	decls := slices.DeleteFunc(slices.Clone(source.Decls),
		func(d *syzlang.Decl) bool { return d.Name != "" && !used[d.Name] })
	for i := len(decls) - 1; i >= 0; i-- {
		if _, isFrom := outdir.From(decls[i]); isFrom && (i+1 == len(decls) || decls[i+1].Kind != syzlang.Call) {
			decls = slices.Delete(decls, i, i+1)
		}
	}
	values := syzlang.ValuesOf(source.ConstText)
	for _, consts := range values {
		maps.DeleteFunc(consts, func(name string, _ uint64) bool { return !used[name] })
	}
	smaller, _ := syzlang.NewSource(source.Name, syzlang.Format(&syzlang.File{Decls: decls}), values.Format(), arch)
	return smaller, slices.DeleteFunc(calls, func(call string) bool {
		return !slices.ContainsFunc(decls, func(d *syzlang.Decl) bool { return d.Name == call })
	})
}

// usedBy finds the names that some calls lead to.
func usedBy(source *syzlang.Source, calls []string) map[string]bool {
	used := map[string]bool{}
	for queue := slices.Clone(calls); len(queue) != 0; queue = queue[1:] {
		i := slices.IndexFunc(source.Decls, func(d *syzlang.Decl) bool { return d.Name == queue[0] })
		if wasUsed := used[queue[0]]; wasUsed || i < 0 {
			used[queue[0]] = true
			continue
		}
		d := source.Decls[i]
		if used[d.Name] = true; d.Kind == syzlang.Call {
			used["__NR_"+d.Syscall()] = true
		}
		if d.Kind == syzlang.Call && d.Syscall() == "mmap" {
			queue = append(queue, "_") // It names mmap2.
		}
		for e := range d.Exprs() {
			queue = append(queue, e.Text)
		}
	}
	return used
}
