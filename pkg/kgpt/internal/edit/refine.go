// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package edit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

func isScalar(t *iface.Type) bool { return t.Kind <= iface.Resource }

func isGuess(t *iface.Type) bool {
	return len(t.Evidence) != 0 && !slices.ContainsFunc(t.Evidence, func(e iface.Evidence) bool { return !e.Guess })
}

// IsOpen says whether the facts leave room to say more of a type, apart from the structs in it.
func IsOpen(t *iface.Type) bool {
	switch t.Kind {
	case iface.Int:
		return true
	case iface.Range: // A few values are all tried soon enough.
		const few = 16
		return uint64(t.Values[1].Value-t.Values[0].Value) > few
	case iface.String:
		return t.Name == "" && t.Texts == nil
	case iface.Pointer:
		return t.Dir != iface.Out && IsOpen(t.Elem)
	case iface.Array:
		return IsOpen(t.Elem)
	}
	return false
}

// CanSet says whether a statement may say more of a type, or correct it.
func CanSet(t *iface.Type) bool {
	return IsOpen(t) || isGuess(t) && t.Kind != iface.Fixed
}

// refiner decides whether a type only says more than the one that it is to replace.
type refiner struct {
	*applier
	inForm bool // The place is in a copy, which stands for one of the cases that the facts allow.
	why    iface.Evidence
}

var errSettled = errors.New("the facts settle it")

// refine returns what takes the place of old: t, with all that the facts know and t does not say.
func (r *refiner) refine(old, t *iface.Type) (*iface.Type, error) {
	if t.Kind == iface.Int && t.Size == old.Size && (isScalar(old) || old.Kind == iface.Pointer) && !isGuess(old) {
		return old, nil // It says less, and nothing else.
	}
	if old.Kind == iface.Range && t.Kind == iface.Flags {
		// A family of constants may have some that this place refuses.
		if inside := slices.DeleteFunc(slices.Clone(t.Values), outside(old)); len(inside) > 1 {
			t.Values = inside
		}
	}
	if t.Kind == iface.Resource && isScalar(old) && (old.Size == 4 || old.Size == 8) && old.Bits == 0 {
		t.Size = old.Size
	}
	if err := r.sameSize(old, t); err != nil {
		return nil, err
	}
	if isScalar(old) && isScalar(t) {
		t.Bits, t.BigEndian = old.Bits, old.BigEndian
	}
	var err error
	switch {
	case old.Kind == iface.Pointer && t.Kind == iface.Pointer && old.Dir == iface.Out && t.Elem.IsRaw():
		return old, nil
	case old.Kind == iface.Pointer && t.Kind == iface.Pointer:
		t.Dir, t.Wide = r.way(old, t), old.Wide
		t.Elem, err = r.pointee(old.Elem, t.Elem)
	case r.repeats(old, t):
		return old, nil
	case old.Kind == iface.Array && t.Kind == iface.Array && !old.IsRaw() && old.Elem.Size == t.Elem.Size:
		t.Elem, err = r.refine(old.Elem, t.Elem)
	case old.Kind == iface.Record:
		t, err = r.record(old, t, false)
	case !r.narrows(old, t):
		err = errSettled
	case t.Kind == iface.Pointer && old.Kind != iface.Pointer:
		t.Wide = true
	}
	if err != nil {
		return nil, err
	}
	t.Evidence = slices.Concat(slices.DeleteFunc(slices.Clone(old.Evidence), func(e iface.Evidence) bool { return e.Guess }),
		t.Evidence, []iface.Evidence{r.why})
	return t, nil
}

func outside(bounds *iface.Type) func(iface.Const) bool {
	return func(c iface.Const) bool { return c.Value < bounds.Values[0].Value || c.Value > bounds.Values[1].Value }
}

// pointee is refine for what a pointer points to. That may also go on past what the facts saw copied: with
// more elements, or with the data that follows a header.
func (r *refiner) pointee(old, t *iface.Type) (*iface.Type, error) {
	var err error
	switch {
	case r.group.IsVarlen(old) && old.Kind != iface.Record:
	case t.Kind == iface.Array && old.Kind != iface.Array && t.Elem.Size == old.Size && !r.group.IsVarlen(old):
		t.Elem, err = r.refine(old, t.Elem)
		return t, err
	case old.Kind == iface.Record && t.Kind == iface.Record:
		return r.record(old, t, true)
	}
	return r.refine(old, t)
}

// way keeps the direction of a pointer, unless the facts saw no copy through it or saw both ways.
func (r *refiner) way(old, t *iface.Type) iface.Dir {
	if old.Dir == iface.InOut && old.Elem.IsRaw() {
		return t.Dir
	}
	return old.Dir
}

func (r *refiner) sameSize(old, t *iface.Type) error {
	picksOption := old.Kind == iface.Record && r.group.Struct(old.Name).Union && t.Size <= old.Size
	switch varlen := r.group.IsVarlen(t); {
	case r.group.IsVarlen(old):
	case varlen:
		return fmt.Errorf("it changes the layout: the place has %v bytes, and this type no fixed size", old.Size)
	case t.Size != old.Size && !picksOption, t.Bits != 0 && t.Bits != old.Bits:
		return fmt.Errorf("it changes the layout: the place has %v bytes, and this type %v", old.Size, t.Size)
	case old.Bits != 0 && (!isScalar(t) || t.Kind == iface.Resource):
		return errors.New("it changes the layout: the place is a bitfield")
	}
	return nil
}

// repeats says whether t says nothing new.
func (r *refiner) repeats(old, t *iface.Type) bool {
	bare := *t
	if bare.Kind == iface.Flags {
		bare.Name = old.Name
	}
	sameValue := old.Kind == iface.Fixed && t.Kind == iface.Fixed && old.Values[0].Value == t.Values[0].Value
	return sameValue || iface.SameType(old, &bare)
}

func (r *refiner) narrows(old, t *iface.Type) bool {
	switch {
	case isGuess(old) || old.Kind == iface.Int || old.IsRaw():
		return true
	case old.Kind == iface.Array:
		return old.Elem.Kind == iface.Int || isGuess(old.Elem)
	case old.Kind == iface.Range:
		return isScalar(t) && !slices.ContainsFunc(t.Values, outside(old))
	case old.Kind == iface.Flags && r.inForm && (t.Kind == iface.Fixed || t.Kind == iface.Flags):
		var all int64
		for _, c := range old.Values {
			all |= c.Value
		}
		return !slices.ContainsFunc(t.Values, func(c iface.Const) bool { return c.Value&^all != 0 })
	case old.Kind == iface.String:
		return old.Texts == nil && (t.Kind == iface.String && t.Texts != nil || old.Name == "" && !isScalar(t))
	case old.Kind == iface.Pointer:
		return r.inForm && t.Kind == iface.Fixed && t.Values[0].Value == 0
	case old.Kind == iface.Resource:
		return t.Kind == iface.Resource && old.Name == "fd" && t.Owner == "" && !slices.Contains(
			[]string{"pid", "uid", "gid", "ifindex"}, t.Name)
	}
	return false
}

// record accepts a form of the same struct, a union of such forms, or one option of a union.
// With mayGrow, nothing follows the place.
func (r *refiner) record(old, t *iface.Type, mayGrow bool) (*iface.Type, error) {
	s := r.group.Struct(old.Name)
	if is, err := r.isFormOf(s, t, mayGrow); is || err != nil {
		return t, err
	}
	for _, option := range s.Fields {
		if !s.Union || option.Type.Size != t.Size {
			continue
		}
		if refined, err := r.refine(option.Type, new(*t)); err == nil {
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
	if t.Kind != iface.Record {
		return false, nil
	}
	switch other := r.group.Struct(t.Name); {
	case other == s || slices.Contains(r.copies[s], other):
		return true, nil
	case other.Evidence.By != iface.ByModel:
		return false, nil
	case other.CName == s.CName && other.Union == s.Union && (mayGrow || other.Size == s.Size):
		return true, r.rewritten(s, other)
	case other.Union:
		for _, option := range other.Fields {
			if is, err := r.isFormOf(s, option.Type, mayGrow); !is || err != nil {
				return false, err
			}
		}
		return true, nil
	}
	return false, nil
}

// rewritten holds a form that is declared in full against the struct, field by field.
func (r *refiner) rewritten(s, form *iface.Struct) (err error) {
	inForm := &refiner{r.applier, true, r.why}
	for _, old := range cmp.Or(r.before.Struct(s.Name), s).Fields {
		i := slices.IndexFunc(form.Fields, func(f *iface.Field) bool {
			return f.BitOffset == old.BitOffset && (!s.Union || f.Name == old.Name)
		})
		if i >= 0 {
			form.Fields[i].Type, err = inForm.refine(old.Type, form.Fields[i].Type)
		} else if !s.Union {
			err = errors.New("it changes the layout: no field starts there")
		}
		if err != nil {
			return fmt.Errorf("%v.%v: %w", form.Name, old.Name, err)
		}
	}
	return nil
}
