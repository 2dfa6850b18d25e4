// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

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
	case iface.Fixed:
		return t.Output
	case iface.Range: // A few values are all tried soon enough.
		const few = 16
		return uint64(t.Values[1].Value-t.Values[0].Value) > few
	case iface.String:
		return t.Name == "" && t.Texts == nil
	case iface.Pointer:
		return t.Dir != iface.Out && IsOpen(t.Elem)
	case iface.Array:
		return IsOpen(t.Elem)
	case iface.Attribute: // A policy and the code have mostly said all of a number.
		return t.Elem.Doubtful || t.Elem.IsRaw() && t.Elem.Count+t.Elem.MaxCount == 0
	}
	return false
}

// CanSet says whether a statement may say more of a type, or correct it.
func CanSet(t *iface.Type) bool {
	return IsOpen(t) || isGuess(t) && t.Kind != iface.Fixed
}

// refiner decides whether a type may take the place of another. The size never changes, and the facts' type becomes:
//
//	an integer, bytes, a guess   anything
//	what a cast has shown        anything
//	a range                      a number within it, a length or a resource
//	a string with no values      one with values, or the structure of its text
//	fd                           a kind of descriptor
//	a netlink attribute          the same, with its payload refined
//	an array, a pointer          one whose element is refined; see pointee
//	a struct, a union            a form of it, a union of forms, or an option; see record
//	flags                        in a form, some of their values
//
// The rules pool flags and the targets of pointers over all calls and cases, so a form may also replace those.
// checkOverrides sees to it that the facts are not lost that way.
type refiner struct {
	*applier
	by     *iface.Statement
	origin *iface.Struct // If the place is in a form, what that is a form of.
}

var errSettled = errors.New("the facts settle it")

// refine returns what takes the place of old: t, with all that the facts know and t does not say.
func (r *refiner) refine(old, t *iface.Type) (*iface.Type, error) {
	if old.Kind == iface.Attribute {
		return r.attribute(old, t)
	}
	t = inPlace(old, t)
	if err := r.sameSize(old, t); err != nil {
		return nil, err
	}
	var err error
	switch {
	case r.repeats(old, t):
		return old, nil
	case old.Cast:
	case old.Kind == iface.Pointer && t.Kind == iface.Pointer:
		return r.pointer(old, t)
	case old.Kind == iface.Array && t.Kind == iface.Array && !old.IsRaw() && old.Elem.Size == t.Elem.Size:
		t.Elem, err = r.refine(old.Elem, t.Elem)
	case old.Kind == iface.Record:
		t, err = r.record(old, t, false)
	case r.narrows(old, t):
	case r.origin != nil && (old.Kind == iface.Flags || old.Texts != nil && t.Texts != nil ||
		old.Kind == iface.Pointer && isZero(t)):
		return r.override(t), nil
	default:
		err = errSettled
	}
	if err != nil {
		return nil, err
	}
	return r.with(old, t), nil
}

// attribute refines the payload of a netlink attribute. t is the new payload, or the attribute with that.
func (r *refiner) attribute(old, t *iface.Type) (*iface.Type, error) {
	if t.Kind == iface.Attribute && t.Values[0].Name == old.Values[0].Name {
		t = t.Elem
	} else if t.Kind == iface.Attribute && !old.Nested {
		return nil, errors.New("an attribute keeps its type")
	}
	refine := r.refine
	if r.group.IsVarlen(old.Elem) {
		refine = r.pointee
	}
	payload, err := refine(old.Elem, t)
	if err != nil {
		return nil, err
	}
	refined := *old
	refined.Elem = payload
	return &refined, nil
}

func isZero(t *iface.Type) bool { return t.Kind == iface.Fixed && t.Values[0].Value == 0 }

// inPlace returns a copy of t with what only the facts know of the place, such as its byte order.
func inPlace(old, t *iface.Type) *iface.Type {
	t = new(*t)
	if old.Kind == iface.Range && t.Kind == iface.Flags {
		// A family of constants may have some that this place refuses.
		if inside := slices.DeleteFunc(slices.Clone(t.Values), outside(old)); len(inside) > 1 {
			t.Values = inside
		}
	}
	if t.Kind == iface.Resource && isScalar(old) && (old.Size == 4 || old.Size == 8) && old.Bits == 0 {
		t.Size = old.Size
	}
	if isScalar(old) && isScalar(t) {
		t.Bits, t.BigEndian = cmp.Or(t.Bits, old.Bits), old.BigEndian
	}
	if t.Size == old.Size && old.Kind != iface.Array && old.Kind != iface.Record {
		t.Word = old.Word
	}
	if t.Kind == iface.Pointer {
		t.Wide = old.Wide || old.Kind != iface.Pointer && !old.Word
	}
	return t
}

func (r *refiner) pointer(old, t *iface.Type) (*iface.Type, error) {
	// The direction is the facts', unless they saw no copy through the pointer, or saw both ways.
	if old.Dir != iface.InOut || !old.Elem.IsRaw() {
		t.Dir = old.Dir
	}
	elem, err := r.pointee(old.Elem, t.Elem)
	if err != nil && r.origin != nil {
		return r.override(t), nil
	} else if err != nil {
		return nil, err
	}
	t.Elem = elem
	return r.with(old, t), nil
}

// with returns t with the evidence of the facts that still holds, and the model's.
func (r *refiner) with(old, t *iface.Type) *iface.Type {
	t = new(*t)
	proven := slices.DeleteFunc(slices.Clone(old.Evidence), func(e iface.Evidence) bool { return e.Guess })
	t.Evidence = slices.Concat(proven, t.Evidence, []iface.Evidence{r.by.Evidence})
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
	case old.Kind == iface.Int && !old.BigEndian &&
		(t.Kind == iface.Record && t.Size >= old.Size || isScalar(t) && t.Size > old.Size):
		return r.with(old, t), nil
	case t.Kind == iface.Array && old.Kind != iface.Array && t.Elem.Size == old.Size && !r.group.IsVarlen(old):
		t = new(*t)
		if t.MaxCount > 1 {
			t.Count = max(t.Count, 1)
		}
		t.Elem, err = r.refine(old, t.Elem)
		return t, err
	case old.Kind == iface.Record && t.Kind == iface.Record:
		return r.record(old, t, true)
	}
	return r.refine(old, t)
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

// repeats says whether t says the same as old, or only less.
func (r *refiner) repeats(old, t *iface.Type) bool {
	switch {
	case t.Kind == iface.Int && (isScalar(old) || old.Kind == iface.Pointer):
		return !isGuess(old) && (old.Kind != iface.Flags || r.origin == nil)
	case old.Kind == iface.Pointer && t.Kind == iface.Pointer:
		return old.Dir == iface.Out && t.Elem.IsRaw()
	case old.Kind == iface.Fixed && t.Kind == iface.Fixed:
		return old.Values[0].Value == t.Values[0].Value
	case old.Kind == iface.Flags && t.Kind == iface.Flags:
		return slices.Equal(old.Values, t.Values)
	}
	return iface.SameType(old, t)
}

func (r *refiner) narrows(old, t *iface.Type) bool {
	switch {
	case isGuess(old) || old.Kind == iface.Int || old.IsRaw():
		return true
	case t.Kind == iface.Resource && isScalar(old) && len(old.Evidence) != 0 &&
		old.Evidence[len(old.Evidence)-1].By == iface.ByModel:
		return true // An earlier stage has taken an id for a number.
	case old.Kind == iface.Array:
		return old.Elem.Kind == iface.Int || isGuess(old.Elem)
	case old.Kind == iface.Range:
		return isScalar(t) && !slices.ContainsFunc(t.Values, outside(old))
	case old.Kind == iface.Flags:
		return r.origin != nil && (t.Kind == iface.Fixed || t.Kind == iface.Flags) &&
			!slices.ContainsFunc(t.Values, func(c iface.Const) bool {
				return !slices.ContainsFunc(old.Values, func(known iface.Const) bool { return known.Value == c.Value })
			})
	case old.Kind == iface.String && old.Texts != nil:
		return t.Kind == iface.String && t.Texts != nil &&
			!slices.ContainsFunc(t.Texts, func(text string) bool { return !slices.Contains(old.Texts, text) })
	case old.Kind == iface.String:
		return t.Kind == iface.String && t.Texts != nil || old.Name == "" && !isScalar(t)
	case old.Kind == iface.Resource:
		return t.Kind == iface.Resource && old.Name == "fd" && t.Owner == "" && !slices.Contains(
			[]string{"pid", "uid", "gid", "ifindex"}, t.Name)
	}
	return false
}
