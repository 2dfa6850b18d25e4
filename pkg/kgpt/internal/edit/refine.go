// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package edit

import (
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
	if t = new(*t); old.Kind == iface.Range && t.Kind == iface.Flags {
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
		// The rules keep one target for a pointer, and a selector may choose another.
		if elem, fault := r.pointee(old.Elem, t.Elem); fault == nil || !r.inForm {
			t.Elem, err = elem, fault
		}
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
	return r.with(old, t), nil
}

// with returns t with the evidence of the facts that still holds, and the model's.
func (r *refiner) with(old, t *iface.Type) *iface.Type {
	t = new(*t)
	proven := slices.DeleteFunc(slices.Clone(old.Evidence), func(e iface.Evidence) bool { return e.Guess })
	t.Evidence = slices.Concat(proven, t.Evidence, []iface.Evidence{r.why})
	return t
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
	case old.Kind == iface.Int && (t.Kind == iface.Record || isScalar(t)) && t.Size > old.Size,
		old.Kind == iface.Int && t.Kind == iface.Record && t.Size == old.Size:
		return r.with(old, t), nil
	case t.Kind == iface.Array && old.Kind != iface.Array && t.Elem.Size == old.Size && !r.group.IsVarlen(old):
		t = new(*t)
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
	case isGuess(old) || old.Kind == iface.Int || old.IsRaw() || old.Name == "sockaddr_storage":
		return true
	case t.Kind == iface.Resource && isScalar(old) && len(old.Evidence) != 0 &&
		old.Evidence[len(old.Evidence)-1].By == iface.ByModel:
		return true // An earlier stage has taken an id for a number.
	case old.Kind == iface.Array:
		return old.Elem.Kind == iface.Int || isGuess(old.Elem)
	case old.Kind == iface.Range:
		return isScalar(t) && !slices.ContainsFunc(t.Values, outside(old))
	case old.Kind == iface.Flags: // The rules pool the values of all calls that have the struct.
		return r.inForm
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
