// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Models names those that have made any of the file's statements.
func (f *File) Models() (models []string) {
	for _, why := range f.Evidence {
		for _, e := range why {
			if e.By == iface.ByModel {
				models = append(models, e.Model)
			}
		}
	}
	slices.Sort(models)
	return slices.Compact(models)
}

func statementIn(why []iface.Evidence) *iface.Statement {
	for _, e := range slices.Backward(why) {
		if e.Statement != nil {
			return e.Statement
		}
	}
	return nil
}

// Blame returns the statement that is nearest to an error in the file, or nil if it has none there:
// that of the field, or of the declaration, or of what uses the declaration.
func (f *File) Blame(err *syzlang.Error) *iface.Statement {
	parsed, _ := syzlang.Parse("", syzlang.Format(f.Syntax))
	var at *syzlang.Decl
	for _, d := range parsed.Decls {
		if d.Pos.Line <= err.Pos.Line && d.Name != "" {
			at = d
		}
	}
	if at == nil || err.Pos.File != f.Syntax.Name {
		return nil
	}
	d := f.Syntax.Decls[slices.IndexFunc(f.Syntax.Decls, func(d *syzlang.Decl) bool { return d.Name == at.Name })]
	for i, field := range at.Fields {
		if statement := statementIn(f.Evidence[d.Fields[i]]); field.Pos.Line == err.Pos.Line && statement != nil {
			return statement
		}
	}
	why := slices.Clone(f.Evidence[d])
	for _, field := range d.Fields {
		why = append(slices.Clone(f.Evidence[field]), why...)
	}
	if statement := statementIn(why); statement != nil {
		return statement
	}
	return f.blameUsers(d.Name, map[string]bool{})
}

func (f *File) blameUsers(name string, seen map[string]bool) *iface.Statement {
	seen[name] = true
	for _, d := range f.Syntax.Decls {
		fields := d.Fields
		if d.Kind == syzlang.Alias {
			fields = []*syzlang.Field{{Type: d.Type}}
		}
		for _, field := range fields {
			if seen[d.Name] || !field.Type.Names(name) {
				continue
			}
			if statement := statementIn(slices.Concat(f.Evidence[d], f.Evidence[field])); statement != nil {
				return statement
			}
			if statement := f.blameUsers(d.Name, seen); statement != nil {
				return statement
			}
		}
	}
	return nil
}
