// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package submit

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
)

// Description is a generated file, and the tree that it is to join.
type Description struct {
	*syzlang.Source
	Tree *existing.Tree
	Arch string
	// Refused has the architectures that it is known to be wrong on, with the reasons.
	Refused map[string]string
	// Evaluate gives the values of constants on each of some architectures.
	Evaluate func(file *syzlang.File, names, arches []string) (syzlang.Values, error)
}

// Result is a description with upstream's name.
type Result struct {
	Name         string
	Text, Consts []byte
	IsMerged     bool
	// Why says why it is not merged into the file that has its descriptor.
	Why string
}

// home returns the hand-written file with the descriptor of most of the calls, or with the same name, or nil.
func (d *Description) home(name string) *syzlang.Source {
	votes := map[string]int{name: 1}
	for _, call := range d.Decls {
		if call.Kind != syzlang.Call || len(call.Fields) == 0 {
			continue
		}
		resource := call.Fields[0].Type.Text
		if declared := d.Tree.Scope.Types[resource]; declared != nil && declared.Kind == syzlang.Resource &&
			!program.IsCore(resource) {
			votes[filepath.Base(declared.Pos.File)]++
		}
	}
	home := slices.MaxFunc(d.Tree.Sources, func(a, b *syzlang.Source) int {
		return votes[filepath.Base(a.Name)] - votes[filepath.Base(b.Name)]
	})
	if votes[filepath.Base(home.Name)] == 0 || filepath.Base(home.Name) == "sys.txt" {
		return nil
	}
	return home
}

// Convert merges the description into its driver's file if there is one, and if it holds on that file's architectures.
func (d *Description) Convert(kernel string) *Result {
	stem := strings.TrimSuffix(filepath.Base(d.Name), outdir.Suffix)
	r := &Result{Name: stem + ".txt", Consts: d.ConstText}
	if home := d.home(r.Name); home != nil {
		consts, err := d.mergeConsts(home)
		if err == nil {
			return &Result{Name: filepath.Base(home.Name), Text: d.mergeText(home, kernel), Consts: consts, IsMerged: true}
		}
		// Upstream names the part of a driver that is for one architecture so.
		r.Name, r.Why = strings.TrimSuffix(stem,
			"_"+d.Arch)+"_"+d.Arch+".txt", fmt.Sprintf("it does not go into %v, since %v", filepath.Base(home.Name),
			err)
	}
	decls := slices.Clone(d.Decls)
	if i := slices.IndexFunc(decls, outdir.IsHeader); i >= 0 {
		decls[i] = credit(kernel)
	}
	r.Text = syzlang.Format(&syzlang.File{Decls: slices.DeleteFunc(decls, outdir.IsHeader)})
	return r
}

func credit(kernel string) *syzlang.Decl {
	return &syzlang.Decl{Kind: syzlang.Comment, Text: fmt.Sprintf(" Written with syz-kgpt, from Linux %v.", kernel)}
}

// mergeText adds the includes to those of a file, and all else to its end.
func (d *Description) mergeText(home *syzlang.Source, kernel string) []byte {
	decls, after := slices.Clone(home.Decls), 0
	for i, decl := range decls {
		if decl.Kind == syzlang.Include || after == 0 && decl.Kind == syzlang.Blank {
			after = i + 1
		}
	}
	decls = append(decls, &syzlang.Decl{Kind: syzlang.Blank}, credit(kernel))
	start := -1
	for i, decl := range d.Decls {
		if decl.Kind == syzlang.Meta || outdir.IsHeader(decl) {
			start = i
		}
	}
	for _, decl := range d.Decls[start+1:] {
		isThere := slices.ContainsFunc(home.Decls, func(other *syzlang.Decl) bool {
			return other.Kind == decl.Kind && strings.TrimPrefix(other.Text, "uapi/") == strings.TrimPrefix(decl.Text,
				"uapi/")
		})
		if decl.Kind != syzlang.Include {
			decls = append(decls, decl)
		} else if !isThere {
			decls, after = slices.Insert(decls, after, decl), after+1
		}
	}
	return syzlang.Format(&syzlang.File{Decls: decls})
}
