// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package bench

import (
	"cmp"
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// Arch is what the benchmarks are for.
const Arch = "amd64"

// Upstream reads a checkout's descriptions: the hand-written ones, and syz-declextract's.
func Upstream(root string) (byHand, automatic []*syzlang.Source, err error) {
	tree, err := existing.Load(root, Arch, nil)
	if err != nil {
		return nil, nil, err
	}
	for _, source := range tree.Sources {
		if syzlang.IsWeak(source.Name) {
			automatic = append(automatic, source)
		} else {
			byHand = append(byHand, source)
		}
	}
	return byHand, automatic, nil
}

// Generated reads an output folder.
func Generated(dir string) ([]*syzlang.Source, error) {
	entries, err := outdir.Read(dir, Arch)
	var sources []*syzlang.Source
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		sources = append(sources, entries[name].Source)
	}
	return sources, err
}

// Core gathers from a checkout's descriptions the types that generated ones use, so that a field of such a type has the
// meaning that it has when it is compiled.
func Core(upstream []*syzlang.Source) *syzlang.Source {
	scope := syzlang.NewScope(Arch, upstream)
	core := &syzlang.Source{File: &syzlang.File{Name: syzlang.CoreName}, Consts: scope.Consts}
	var queue []string
	for _, d := range syzlang.Core().Decls {
		queue = append(queue, d.Name)
	}
	for ; len(queue) != 0; queue = queue[1:] {
		if d := cmp.Or(scope.Types[queue[0]], scope.Flags[queue[0]]); d != nil && !slices.Contains(core.Decls, d) {
			core.Decls = append(core.Decls, d)
			for e := range d.Exprs() {
				queue = append(queue, e.Text)
			}
		}
	}
	return core
}
