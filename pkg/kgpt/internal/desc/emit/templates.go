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

// Forms of one struct that differ in few fields are printed as one template, and a line for each.

// family is forms of a struct with the same fields and attributes.
type family []*syzlang.Decl

// templateName calls a template after the kernel's struct.
func (pr *printer) templateName(first *syzlang.Decl) string {
	s := pr.group.Structs[slices.IndexFunc(pr.group.Structs,
		func(s *iface.Struct) bool { return pr.printedAs[s] == first.Name })]
	return pr.typeName(s.CName+"_t", s.Own)
}

// differing lists the fields that do not have one type in all forms.
func (f family) differing() (fields []int) {
	for i, first := range f[0].Fields {
		if slices.ContainsFunc(f, func(d *syzlang.Decl) bool { return d.Fields[i].Type.String() != first.Type.String() }) {
			fields = append(fields, i)
		}
	}
	return fields
}

// takes says whether one more form can share the template.
func (f family) takes(d *syzlang.Decl) bool {
	const maxParams = 4
	isLike := func(a, b *syzlang.Field) bool {
		return a.Name == b.Name && fmt.Sprint(a.Attrs) == fmt.Sprint(b.Attrs) &&
			(len(a.Type.Colon)+len(b.Type.Colon) == 0 || a.Type.String() == b.Type.String())
	}
	if fmt.Sprint(d.Attrs) != fmt.Sprint(f[0].Attrs) || !slices.EqualFunc(d.Fields, f[0].Fields, isLike) {
		return false
	}
	params := len(append(slices.Clip(f), d).differing())
	return params <= maxParams && 2*params < len(d.Fields)
}

func (pr *printer) families() (all []family) {
	byName := map[string][]int{}
	for _, s := range pr.group.Structs {
		i := slices.IndexFunc(pr.types, func(d *syzlang.Decl) bool { return d.Name == pr.printedAs[s] })
		if i < 0 || s.Union || pr.isMeasuredByName(s) {
			continue
		}
		d, kin := pr.types[i], byName[s.CName]
		if k := slices.IndexFunc(kin, func(k int) bool { return all[k].takes(d) }); k >= 0 {
			all[kin[k]] = append(all[kin[k]], d)
		} else {
			byName[s.CName], all = append(kin, len(all)), append(all, family{d})
		}
	}
	return all
}

// isMeasuredByName says whether a length names a struct, which it could not do with an instance of a template.
func (pr *printer) isMeasuredByName(s *iface.Struct) bool {
	return slices.ContainsFunc(pr.group.Structs, func(other *iface.Struct) bool {
		return slices.ContainsFunc(other.Fields, func(f *iface.Field) bool {
			return strings.HasPrefix(f.Type.Name+":", iface.Outer+s.Name+":")
		})
	})
}

// shareTemplates gives a template to each family for which that saves some lines.
func (pr *printer) shareTemplates() {
	const worthwhile = 8
	for _, f := range pr.families() {
		params := f.differing()
		if len(params) == 0 || (len(f)-1)*(len(f[0].Fields)-len(params)) < worthwhile {
			continue
		}
		template := pr.template(f, params)
		for _, d := range f {
			instance := name(template.Name)
			for i, field := range d.Fields {
				var where any = template.Fields[i]
				if slices.Contains(params, i) {
					instance.Args, where = append(instance.Args, field.Type), d
				}
				for _, why := range pr.Evidence[field] {
					if !slices.Contains(pr.Evidence[where], why) {
						pr.Evidence[where] = append(pr.Evidence[where], why)
					}
				}
				delete(pr.Evidence, field)
			}
			*d = syzlang.Decl{Kind: syzlang.Alias, Name: d.Name, Type: instance}
		}
		// The forms follow their template, which stands where the first of them stood.
		isForm := func(d *syzlang.Decl) bool { return slices.Contains(f, d) }
		at := slices.IndexFunc(pr.types, isForm)
		pr.types = slices.Insert(slices.DeleteFunc(pr.types, isForm), at, append(family{template}, f...)...)
	}
}

func (pr *printer) template(f family, params []int) *syzlang.Decl {
	template := &syzlang.Decl{Kind: syzlang.Struct, Name: pr.templateName(f[0]), Attrs: f[0].Attrs}
	pr.Evidence[template] = slices.Clone(pr.Evidence[f[0]][:1])
	for i, first := range f[0].Fields {
		field := new(*first)
		if slices.Contains(params, i) {
			param := pr.parameter(field.Name, template.Params)
			template.Params, field.Type = append(template.Params, param), name(param)
		}
		template.Fields = append(template.Fields, field)
	}
	return template
}

// parameter is called after its field. BASE has a meaning of its own to the compiler.
func (pr *printer) parameter(field string, taken []string) string {
	for param := strings.ToUpper(field); ; param += "_" {
		if _, isConst := pr.Consts[param]; !isConst && param != "BASE" && !slices.Contains(taken, param) {
			return param
		}
	}
}
