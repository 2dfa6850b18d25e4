// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/repair"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// declaration is a statement as syzlang. That of a Set is a struct or a call with one field.
type declaration struct {
	*iface.Statement
	*syzlang.Decl
	place place
	// amended gives the statements that have set fields of a declared struct.
	amended map[*syzlang.Field]*iface.Statement
}

// isSet tells the type of a place from a declaration.
func (d *declaration) isSet() bool { return d.place != place{} }

func (d *declaration) name() string { return d.Decl.Name }

var (
	wildcard = regexp.MustCompile(`"[^"]*"|\b\w+\*`)
	measure  = regexp.MustCompile(`(^|_)(MAX|MIN|MASK|NUM|NR|COUNT|CNT|LAST|SHIFT|END|ALL)$|^__`)
)

// expand spells out each PREFIX* in a set of values, without the names of limits and masks.
func (a *applier) expand(text string) (expanded string, err error) {
	expanded = wildcard.ReplaceAllStringFunc(text, func(pattern string) string {
		prefix, ok := strings.CutSuffix(pattern, "*")
		if !ok {
			return pattern
		}
		names := slices.DeleteFunc(a.Family(prefix), measure.MatchString)
		values := a.Constants(names)
		names = slices.DeleteFunc(names, func(name string) bool { return values[name].Name == "" })
		if len(names) == 0 {
			err = fmt.Errorf("no constant near this code starts with %v; list the values", prefix)
		}
		return strings.Join(names, ", ")
	})
	return expanded, err
}

func (a *applier) parse(s *iface.Statement, text string) (*declaration, error) {
	file, repaired, fault := repair.Parse(s.Key(), text)
	if fault != nil {
		return nil, errors.New(fault.Message)
	}
	decls := slices.DeleteFunc(file.Decls, func(d *syzlang.Decl) bool { return d.Kind <= syzlang.Comment })
	if len(decls) != 1 || s.Kind == iface.SaysSet && len(decls[0].Fields) != 1 {
		return nil, errors.New("a statement has one declaration, or one type")
	}
	if s.Kind == iface.SaysDeclare && repair.Decl(decls[0]) || repaired {
		a.repaired[s] = true
	}
	return &declaration{Statement: s, Decl: decls[0], amended: map[*syzlang.Field]*iface.Statement{}}, nil
}

func (a *applier) parseDeclaration(s *iface.Statement) (*declaration, error) {
	text, err := a.expand(s.Value)
	if err != nil {
		return nil, err
	}
	// The name may be left out of the text, since the statement has it.
	if trimmed := strings.TrimSpace(text); trimmed != "" && strings.ContainsAny(trimmed[:1], "{[=") {
		text = s.Name + " " + trimmed
	} else if !strings.ContainsAny(trimmed, "{[=") {
		text = s.Name + " = " + trimmed
	}
	d, err := a.parse(s, text)
	switch {
	case err != nil:
		return nil, err
	case d.Decl.Kind < syzlang.Resource || d.Decl.Kind == syzlang.Call:
		return nil, errors.New("only structs, unions, sets of values and resources can be declared")
	case d.name() != s.Name:
		return nil, fmt.Errorf("its text declares %v", d.name())
	case a.shown[s.Name] != nil && a.shown[s.Name].Kind != syzlang.Flags:
		return nil, fmt.Errorf("%v is known; set its fields, or those of a form of it, one by one", s.Name)
	case len(d.Fields) == 0 && (d.Decl.Kind == syzlang.Struct || d.Decl.Kind == syzlang.Union):
		return nil, errors.New("it has no fields")
	}
	return d, nil
}

func (a *applier) parseSet(s *iface.Statement) (*declaration, error) {
	p, err := a.place(s.Name)
	if err != nil {
		return nil, err
	}
	d, err := a.parseField(s, "set")
	if err != nil {
		return nil, err
	}
	d.place = p
	e, old := d.Fields[0].Type, a.current(p)
	spellEmpty(e, d.isArg())
	if repair.Type(e, baseOf(old), d.isArg()) {
		a.repaired[s] = true
	}
	if old != nil && old.Kind == iface.Pointer && len(e.Args) > 1 && strings.HasPrefix(e.Text, "ptr") {
		a.repaired[s] = repair.Type(e.Args[1], baseOf(old.Elem), false) || a.repaired[s]
	}
	if !a.repaired[s] {
		delete(a.repaired, s)
	}
	return d, nil
}

// spellEmpty gives the ways to say that there must be no data the one that syzlang has.
func spellEmpty(e *syzlang.Expr, isArg bool) {
	switch {
	case strings.HasPrefix(e.Text, "ptr") && len(e.Args) > 1:
		spellEmpty(e.Args[1], false)
	case e.Text == "none" && !isArg, e.Text == "array" && len(e.Args) == 2 && e.Args[1].String() == "0":
		*e = *syzlang.Name("void")
	}
}

// amend takes a statement about a field of a struct that the reply itself declares, or of a form of one,
// into that declaration. It returns the declaration of a form that is new.
func (a *applier) amend(s *iface.Statement, declared *declaration) (form *declaration, err error) {
	record, name, _ := strings.Cut(s.Name, ".")
	i := slices.IndexFunc(declared.Fields, func(f *syzlang.Field) bool { return f.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("%v has no field %v", record, name)
	}
	set, err := a.parseField(s, "set")
	if err != nil {
		return nil, err
	}
	if declared.name() != record {
		form = &declaration{Statement: declared.Statement, Decl: new(*declared.Decl), amended: maps.Clone(declared.amended)}
		form.Decl.Name, form.Fields = record, slices.Clone(declared.Fields)
		declared = form
	}
	f := set.Fields[0]
	repair.Type(f.Type, "", false)
	f.Name, declared.Fields[i], declared.amended[f] = name, f, s
	return form, nil
}

// ownStruct returns the declaration of the struct that a place is in, or that its struct is a form of.
func (a *applier) ownStruct(place string) *declaration {
	record, _, isField := strings.Cut(place, ".")
	for cut := len(record); cut > 0 && isField && a.shown[record[:cut]] == nil; cut = strings.LastIndex(record[:cut],
		"$") {
		if d := a.declared[record[:cut]]; d != nil {
			return d
		}
	}
	return nil
}

// parseField reads a type as the one field of a struct.
func (a *applier) parseField(s *iface.Statement, name string) (*declaration, error) {
	return a.parse(s, fmt.Sprintf("%v {\n\tvalue %v\n}\n", name, strings.TrimSpace(s.Value)))
}

func (d *declaration) isArg() bool { return d.place.slot != nil && d.place.slot.IsArg }

// baseOf names the integer under a type, if there is one.
func baseOf(t *iface.Type) string {
	if t == nil || !isScalar(t) {
		return ""
	}
	return fmt.Sprint("int", 8*t.Size)
}

func (a *applier) constantsIn(d *syzlang.Decl) []string {
	return d.Constants(func(name string) bool { return a.declared[name] != nil || a.shown[name] != nil })
}

// standIns declares what the statements may name beyond their own declarations. Of the group's structs
// only the layout matters here.
func (a *applier) standIns(decls []*declaration) *syzlang.Source {
	source := &syzlang.Source{File: &syzlang.File{Name: "the facts"}, Consts: map[string]syzlang.Const{}}
	for name, c := range a.consts {
		source.Consts[name] = syzlang.Const{Value: uint64(c.Value), Defined: true}
	}
	done := map[string]bool{}
	for _, d := range decls {
		for e := range d.Exprs() {
			if e.Kind == syzlang.Ident && !done[e.Text] && a.declared[e.Text] == nil {
				done[e.Text] = true
				if a.standIn(e.Text) != nil {
					source.Decls = append(source.Decls, a.standIn(e.Text))
				}
			}
		}
	}
	return source
}

func (a *applier) standIn(name string) *syzlang.Decl {
	if r := a.resources[name]; r != nil && a.core.Types[name] == nil {
		return &syzlang.Decl{Kind: syzlang.Resource, Name: name, Type: syzlang.Name("int32")}
	}
	s := cmp.Or(a.original(name), a.group.Struct(a.structs[name]))
	if s == nil {
		return a.shown[name]
	}
	bytes := func(count ...*syzlang.Expr) *syzlang.Expr {
		return syzlang.Name("array", append([]*syzlang.Expr{syzlang.Name("int8")}, count...)...)
	}
	d := &syzlang.Decl{Kind: syzlang.Struct, Name: name,
		Attrs: []*syzlang.Expr{syzlang.Name("align", syzlang.Int(s.Align))}}
	if s.Size != 0 {
		d.Fields = append(d.Fields, &syzlang.Field{Name: "fixed", Type: bytes(syzlang.Int(s.Size))})
	}
	if a.group.IsVarlen(&iface.Type{Kind: iface.Record, Name: s.Name}) {
		d.Fields = append(d.Fields, &syzlang.Field{Name: "rest", Type: bytes()})
	}
	return d
}
