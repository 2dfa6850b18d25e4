// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// record accepts a form of the same struct, a union of such forms, or one option of a union.
// With mayGrow, nothing follows the place.
func (r *refiner) record(old, t *iface.Type, mayGrow bool) (*iface.Type, error) {
	s := r.group.Struct(old.Name)
	if is, err := r.isFormOf(s, t, mayGrow); is || err != nil {
		return t, err
	}
	for _, option := range cmp.Or(r.before.Struct(s.Name), s).Fields {
		if s.Union && mayGrow && option.Type.IsRaw() && option.Type.Count == 0 {
			return r.with(old, t), nil // The facts allow for any bytes.
		}
		if !s.Union || option.Type.Size != t.Size {
			continue
		}
		if refined, err := r.refine(option.Type, t); err == nil && (isScalar(t) || mayGrow) && t.Size == s.Size {
			return refined, nil // In the union's place, a length can name the fields next to that.
		} else if err == nil {
			one := s.Clone()
			one.Name, one.Fields = unused(r.group, s.Name+"$"+option.Name), []*iface.Field{{Name: option.Name, Type: refined}}
			r.group.Structs = append(r.group.Structs, one)
			return &iface.Type{Kind: iface.Record, Name: one.Name, Size: s.Size}, nil
		}
	}
	return nil, fmt.Errorf("the place holds %v, so it takes a form of that, a union of such forms, or the type of one "+
		"of its options", old.Name)
}

func (r *refiner) isFormOf(s *iface.Struct, t *iface.Type, mayGrow bool) (bool, error) {
	if t.Kind == iface.Array && mayGrow {
		return r.isFormOf(s, t.Elem, false)
	} else if t.Kind != iface.Record {
		return false, nil
	}
	switch other := r.group.Struct(t.Name); {
	case other == s || slices.Contains(r.copies[s], other):
		return true, nil
	case other.CName == s.CName && other.Evidence.By == iface.ByClang && other.Union == s.Union:
		// The rules may have told forms apart since. One is as good as another, if it keeps to this one's facts.
		return true, (&refiner{applier: r.applier.aside(), by: r.by}).rewritten(s, other.Clone(), mayGrow)
	case other.Evidence.By != iface.ByModel || other.Size != s.Size && !mayGrow && !other.Union:
		return false, nil
	case other.Union && other.CName != s.CName:
		for _, option := range other.Fields {
			if is, err := r.isFormOf(s, option.Type, mayGrow); !is || err != nil {
				return false, err
			}
		}
		return true, nil
	case other.Union != s.Union:
		return false, nil
	default:
		if starts, _ := r.isFormOf(s, other.Fields[0].Type, false); starts && !s.Union {
			return true, nil
		}
		return true, r.rewritten(s, other, mayGrow)
	}
}

// aside returns an applier for a check that must leave no trace.
func (a *applier) aside() *applier {
	other := new(*a)
	other.overrides = slices.Clip(a.overrides)
	return other
}

// rewritten holds a form that is declared in full against the struct, field by field.
func (r *refiner) rewritten(s, form *iface.Struct, mayGrow bool) error {
	inForm, fields := &refiner{r.applier, r.by, s}, cmp.Or(r.before.Struct(s.Name), s).Fields
	for n, old := range fields {
		i := slices.IndexFunc(form.Fields, func(f *iface.Field) bool {
			return f.BitOffset == old.BitOffset && (!s.Union || f.Name == old.Name)
		})
		if i < 0 && (s.Union || old.Type.Size == 0) {
			continue
		} else if i < 0 {
			return fmt.Errorf("%v changes the layout: no field starts where %v does", form.Name, old.Name)
		}
		refine := inForm.refine
		if mayGrow && n == len(fields)-1 && old.Type.Kind == iface.Record {
			refine = inForm.pointee
		}
		refined, err := refine(old.Type, form.Fields[i].Type)
		if err != nil {
			return fmt.Errorf("%v.%v: %w", form.Name, old.Name, err)
		}
		form.Fields[i].Type = refined
	}
	return nil
}

// overriding is a statement that replaces a fact in a form of a struct.
type overriding struct {
	by     *iface.Statement
	origin *iface.Struct
}

func (r *refiner) override(t *iface.Type) *iface.Type {
	why := r.by.Evidence
	why.Note += "; in this form it replaces what the rules found"
	t.Evidence = append(slices.Clip(t.Evidence), why)
	r.overrides = append(r.overrides, overriding{r.by, r.origin})
	return t
}

// checkOverrides lets a form replace a fact only as one case among others: some call must still have the
// struct as it is, or several forms of it must be in use.
func (a *applier) checkOverrides([]*declaration) {
	used := a.group.Reach(a.group.Types(), nil)
	for _, o := range a.overrides {
		forms := slices.DeleteFunc(slices.Clone(used), func(s *iface.Struct) bool { return s.CName != o.origin.CName })
		if len(forms) == 1 && forms[0] != o.origin {
			a.reject(o.by, "it replaces what the facts say of %v for every call; keep %v as another option of a union",
				o.origin.Name, o.origin.Name)
		}
	}
}
