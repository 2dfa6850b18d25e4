// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/repair"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// describe applies the statements about types. It stops at the first step that rejects one.
func (a *applier) describe(statements []*iface.Statement) {
	if len(statements) == 0 {
		return
	}
	a.statements = statements
	before := len(a.rejected)
	decls := a.parseAll(statements)
	for _, step := range []func([]*declaration){a.replaceRejected, a.evaluate, a.resolve, a.assign, a.checkOverrides} {
		if len(a.rejected) == before {
			step(decls)
		}
	}
}

// survey notes the names that the statements start with.
func (a *applier) survey() {
	a.shown, a.declared, a.resources = map[string]*syzlang.Decl{}, map[string]*declaration{}, Resources(a.group)
	a.structs, a.copies, a.consts = map[string]string{}, map[*iface.Struct][]*iface.Struct{}, map[string]iface.Const{}
	a.weights = map[string]int{}
	a.core = syzlang.NewScope("", []*syzlang.Source{syzlang.Core()})
	if a.Sketch != nil {
		maps.Copy(a.consts, a.Sketch.Consts)
		for _, d := range a.Sketch.Decls {
			a.shown[d.Name] = d
		}
	}
}

// Resources returns the resources that a group declares or uses, by name.
func Resources(g *iface.Group) map[string]*iface.Type {
	resources := map[string]*iface.Type{}
	for _, h := range g.Handlers {
		resources[h.Resource] = &iface.Type{Kind: iface.Resource, Name: h.Resource}
	}
	for _, t := range g.Types() {
		if t.Kind == iface.Resource {
			resources[t.Name] = &iface.Type{Kind: iface.Resource, Name: t.Name, Owner: t.Owner}
		}
	}
	delete(resources, "")
	return resources
}

// parseAll takes declarations first. What is said of a struct holds for its forms too, so that comes next.
func (a *applier) parseAll(statements []*iface.Statement) []*declaration {
	rank := func(s *iface.Statement) int {
		if s.Kind == iface.SaysDeclare {
			return -1
		}
		return strings.Count(s.Name, "$")
	}
	slices.SortStableFunc(statements, func(x, y *iface.Statement) int { return rank(x) - rank(y) })
	var decls []*declaration
	for _, s := range statements {
		var d *declaration
		var err error
		if own := a.ownStruct(s.Name); s.Kind == iface.SaysDeclare {
			d, err = a.parseDeclaration(s)
		} else if own != nil {
			d, err = a.amend(s, own)
		} else {
			d, err = a.parseSet(s)
		}
		if err != nil {
			a.reject(s, "%v", err)
		} else if d != nil {
			decls = append(decls, d)
			if !d.isSet() {
				a.declared[d.name()] = d
			}
		}
	}
	return decls
}

// authorOf returns the statement that has put a name into a declaration.
func (d *declaration) authorOf(name string) *iface.Statement {
	for _, f := range d.Fields {
		if d.amended[f] != nil && f.Type.Names(name) {
			return d.amended[f]
		}
	}
	return d.Statement
}

// replaceRejected lets the other statements do without the declarations that were rejected: an integer
// stands in for a set of values, and the facts for a struct. What still needs one is blocked.
func (a *applier) replaceRejected(decls []*declaration) {
	for _, r := range slices.Clone(a.rejected) {
		if r.Kind != iface.SaysDeclare || a.shown[r.Name] != nil || a.standInFact(r.Name) {
			continue
		}
		for _, d := range decls {
			for e := range d.Exprs() {
				if e.Text == "flags" && len(e.Args) == 2 && e.Args[0].Text == r.Name && !d.isSet() {
					*e = *e.Args[1]
				} else if e.Kind == syzlang.Ident && e.Text == r.Name && !a.isRejected(d.authorOf(r.Name)) {
					a.rejected = append(a.rejected, Rejection{d.authorOf(r.Name), "it needs " + r.Name, true})
				}
			}
		}
	}
}

func (a *applier) standInFact(name string) bool {
	if a.Hidden == nil {
		return false
	}
	cName, _, _ := strings.Cut(name, "$")
	i := slices.IndexFunc(a.Hidden.Structs, func(s *iface.Struct) bool { return s.CName == cName })
	if i >= 0 {
		a.structs[name] = adopt(a.group, a.Hidden, &iface.Type{Kind: iface.Record, Name: a.Hidden.Structs[i].Name}).Name
	}
	return i >= 0
}

func (a *applier) evaluate(decls []*declaration) {
	var names []string
	for _, d := range decls {
		names = append(names, a.constantsIn(d.Decl)...)
	}
	found := a.Constants(slices.DeleteFunc(names, func(name string) bool { return a.consts[name].Name != "" }))
	maps.Copy(a.consts, found)
	for _, d := range decls {
		missing := map[*iface.Statement][]string{}
		for _, name := range a.constantsIn(d.Decl) {
			if _, ok := a.consts[name]; !ok {
				missing[d.authorOf(name)] = append(missing[d.authorOf(name)], a.noConstant(name).Error())
			}
		}
		for _, s := range a.statements {
			if missing[s] != nil {
				a.reject(s, "%v", strings.Join(missing[s], "; "))
			}
		}
	}
}

// resolve compiles the statements, each as a file of its own, so that an error names its statement.
func (a *applier) resolve(decls []*declaration) {
	own := &syzlang.Source{File: new(syzlang.File)}
	for _, d := range decls {
		if !d.isSet() {
			own.Decls = append(own.Decls, d.Decl)
		}
	}
	sources := []*syzlang.Source{syzlang.Core(), a.standIns(decls), own}
	// A record that gains an attribute may make the one around it need one.
	const maxPasses = 10
	for pass, changed := 0, true; changed && pass < maxPasses; pass++ {
		a.scope, changed = syzlang.NewScope("", sources), false
		for _, d := range decls {
			if !d.isSet() && repair.Attributes(d.Decl, a.scope) {
				a.repaired[d.Statement], changed = true, true
			}
		}
	}
	a.scope = syzlang.NewScope("", sources)
	for _, d := range decls {
		if d.isSet() && !d.isNone() {
			a.scope.Resolve(d.Fields[0].Type, d.Pos, d.isArg())
		}
	}
	for _, err := range a.scope.Errors() {
		if i := slices.IndexFunc(a.statements, func(s *iface.Statement) bool { return s.Key() == err.Pos.File }); i >= 0 {
			a.reject(a.statements[i], "%v", err.Message)
		}
	}
}

// isNone says whether a statement finds a call to have no argument.
func (d *declaration) isNone() bool {
	return d.isArg() && d.Fields[0].Type.String() == "none"
}
