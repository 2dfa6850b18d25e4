// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package repair

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// fromFacts puts the rules' declaration in the place of a chunk's, with the types that it needs.
func (r *repairer) fromFacts(c *chunk, scope *syzlang.Scope) {
	c.facts = true
	if r.known == nil {
		r.known = append([]*syzlang.Decl{{}}, r.Facts(r.source.File)...)
	}
	d := r.fact(c.name())
	if d == nil || d.Kind == syzlang.Resource {
		return
	}
	file := &syzlang.File{Decls: []*syzlang.Decl{d}}
	for i := 0; i < len(file.Decls); i++ {
		for e := range file.Decls[i].Exprs() {
			r.supply(file, e, scope)
		}
	}
	// The descriptor is the author's, whatever the rules call it.
	if own, errs := syzlang.Parse(r.path, []byte(c.original)); len(errs) == 0 && d.Kind == syzlang.Call &&
		len(own.Decls[0].Fields) != 0 && scope.Ancestry(own.Decls[0].Fields[0].Type.Text) != nil {
		d.Fields[0] = own.Decls[0].Fields[0]
	}
	r.note(c, "replaced by what the rules find")
	c.text, c.mended, c.rewritten = string(syzlang.Format(file)), false, false
	for _, added := range file.Decls[1:] { // The next chunk must not bring it again.
		scope.Types[added.Name] = added
	}
}

// fact returns a copy of the rules' declaration of a name, or nil.
func (r *repairer) fact(name string) *syzlang.Decl {
	for _, d := range r.known {
		if d.Name == name && d.Kind > syzlang.Define {
			file, _ := syzlang.Parse(r.path, []byte(d.String()))
			return file.Decls[0]
		}
	}
	return nil
}

// supply adds the declaration of a name that the file lacks. A resource is replaced by what it is based on,
// since the file would have no call that makes it.
func (r *repairer) supply(file *syzlang.File, e *syzlang.Expr, scope *syzlang.Scope) {
	for e.Kind == syzlang.Ident && scope.Types[e.Text] == nil && scope.Flags[e.Text] == nil &&
		!slices.ContainsFunc(file.Decls, func(d *syzlang.Decl) bool { return d.Name == e.Text }) {
		switch d := r.fact(e.Text); {
		case d == nil:
			return
		case d.Kind == syzlang.Resource:
			e.Text = d.Type.Text
		default:
			file.Decls = append(file.Decls, d)
		}
	}
}
