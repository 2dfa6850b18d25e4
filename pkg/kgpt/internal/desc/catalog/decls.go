// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package catalog

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Decl is a printed call or type.
type Decl struct {
	Name    string   `json:"name"`
	Returns string   `json:"returns,omitempty"`
	Uses    []string `json:"uses,omitempty"`
	Rows    []Row    `json:"rows"`
}

// Row is a line of a description.
type Row struct {
	Text  string  `json:"text"`
	Lines []Quote `json:"lines,omitempty"`
}

// Quote is a line of the kernel, and who has drawn what from it.
type Quote struct {
	iface.Evidence
	Code string `json:"code"`
}

// Print adds a description to its group's entry. It keeps the text of each kernel line, since the tree may change.
func (e *Entry) Print(file *emit.File, base *syzlang.Source, text *excerpt.Text) {
	e.Base, e.Hash, e.Names, e.Models = string(base.Text), outdir.Hash(base), file.OwnNames(), file.Models()
	e.BaseConsts, e.Calls = string(base.ConstText), map[string][]string{}
	for h, calls := range file.Calls {
		e.Calls[h.Name] = calls
	}
	row := func(line string, node any) Row {
		r := Row{Text: line}
		for _, why := range file.Evidence[node] {
			if why.Line > 0 {
				r.Lines = append(r.Lines, Quote{why, text.Line(why.File, why.Line)})
			}
		}
		return r
	}
	declared := map[string]bool{}
	for _, d := range file.Syntax.Decls {
		declared[d.Name] = d.Name != ""
	}
	for _, d := range file.Syntax.Decls {
		if d.Name == "" {
			continue
		}
		lines := strings.Split(d.String(), "\n")
		decl := &Decl{Name: d.Name, Rows: []Row{row(lines[0], d)}}
		if d.Kind == syzlang.Call && d.Type != nil {
			decl.Returns = d.Type.Text
		} else if d.Kind != syzlang.Call && len(d.Fields) != 0 {
			for _, f := range d.Fields {
				decl.Rows = append(decl.Rows, row("\t"+f.Name+" "+f.Spec(), f))
			}
			decl.Rows = append(decl.Rows, Row{Text: lines[len(lines)-1]})
		}
		for expr := range d.Exprs() {
			if declared[expr.Text] && !slices.Contains(decl.Uses, expr.Text) {
				decl.Uses = append(decl.Uses, expr.Text)
			}
		}
		e.Decls = append(e.Decls, decl)
	}
}

// Reach lists some declarations, and then all that they use.
func (e *Entry) Reach(names ...string) (decls []*Decl) {
	for queue := slices.Clone(names); len(queue) != 0; queue = queue[1:] {
		i := slices.IndexFunc(e.Decls, func(d *Decl) bool { return d.Name == queue[0] })
		if i >= 0 && !slices.Contains(decls, e.Decls[i]) {
			decls, queue = append(decls, e.Decls[i]), append(queue, e.Decls[i].Uses...)
		}
	}
	return decls
}

// Recount gives the handlers the calls that an edited description has. One that somebody has added counts for the
// handler that it stands under.
func (e *Entry) Recount(edited *syzlang.Source) {
	handlers, calls := e.Group.Handlers, map[string][]string{}
	under := handlers[0]
	for _, d := range edited.Decls {
		from, isFrom := outdir.From(d)
		i := slices.IndexFunc(handlers, func(h *iface.Handler) bool {
			return isFrom && from == iface.Origin{Symbol: h.Symbol, File: h.Evidence.File} ||
				d.Kind == syzlang.Call && slices.Contains(e.Calls[h.Name], d.Name)
		})
		if i >= 0 {
			under = handlers[i]
		}
		if d.Kind == syzlang.Call {
			calls[under.Name] = append(calls[under.Name], d.Name)
		}
	}
	e.Calls = calls
}
