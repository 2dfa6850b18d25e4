// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// fault is an error in a statement other than the one that is being applied.
type fault struct {
	*iface.Statement
	error
}

func (a *applier) assign(decls []*declaration) {
	for _, d := range slices.DeleteFunc(slices.Clone(decls), func(d *declaration) bool { return !d.isSet() }) {
		if err := a.set(d); err != nil {
			if other, ok := errors.AsType[fault](err); ok {
				a.reject(other.Statement, "%v", other.error)
			} else {
				a.reject(d.Statement, "%v", err)
			}
		}
	}
}

func (a *applier) set(d *declaration) error {
	var t *iface.Type
	if !d.isNone() {
		var err error
		if t, err = a.lower(a.scope.Resolve(d.Fields[0].Type, d.Pos, d.isArg()), d); err != nil {
			return err
		}
	}
	if d.place.slot != nil {
		return a.setSlot(d, t)
	}
	s := a.original(d.place.record)
	old, r := a.before.Struct(s.Name).Field(d.place.field).Type, &refiner{applier: a, by: d.Statement}
	var siblings []*iface.Struct
	if d.place.record == s.CName {
		siblings = a.siblings(s, d.place.field)
	} else if s.Name != d.place.record && strings.Contains(d.place.record, "$") {
		r.origin, s = s, a.form(d.place.record)
	}
	refined, err := r.refine(old, t)
	if err != nil {
		return err
	} else if err := a.keepsMakers(old, refined); err != nil {
		return err
	}
	for _, s := range slices.Concat([]*iface.Struct{s}, a.copies[s], siblings) {
		f := s.Field(d.place.field)
		f.Type, s.Varlen = refined, s.Varlen || a.group.IsVarlen(old)
		if refined.Kind != iface.Resource {
			f.Dir = ""
		} else if attrs := d.Fields[0].Attrs; len(attrs) == 1 && old.Kind != iface.Resource {
			f.Dir = direction(attrs[0].Text)
		}
	}
	return nil
}

func (a *applier) setSlot(d *declaration, t *iface.Type) (err error) {
	slot, c := d.place.slot, d.place.slot.Call
	switch old := *slot.Type; {
	case d.place.isResult && c.Syscall == "accept": // It is a socket like the one that listens.
		return nil
	case t == nil && d.place.isResult:
		return nil
	case d.place.isResult && (t.Kind != iface.Resource || c.Command == nil):
		return errors.New("only an ioctl or an option has a result, and that is a resource")
	case d.place.isResult && old == nil:
		t.Evidence = append(t.Evidence, d.Evidence)
	case slot.Untyped() && !d.place.isResult:
		if t, err = argument(c, t, d.Evidence); err != nil {
			return err
		}
		c.Untyped = false
	case old == nil && t != nil && c.Syscall != "ioctl": // The address was not found.
		if t, err = argument(c, t, d.Evidence); err != nil {
			return err
		}
	case (old == nil) != (t == nil):
		return fmt.Errorf("whether %v has an argument is settled", c.Name())
	case old != nil:
		r := &refiner{applier: a, by: d.Statement}
		refine := r.refine
		if !slot.IsArg { // Nothing follows the data of a control message.
			refine = r.pointee
		}
		if t, err = refine(old, t); err != nil {
			return err
		} else if err := a.keepsMakers(old, t); err != nil {
			return err
		}
	}
	*slot.Type = t
	if simpleForm(c.Syscall) != "" && c.Request == nil {
		simple := counterpart(slot.Handler, &iface.Call{Syscall: simpleForm(c.Syscall)})
		simple.Arg, simple.Payload = c.Arg, c.Payload
	}
	return nil
}

// argument checks the type of a call of which nothing was known.
func argument(c *iface.Call, t *iface.Type, why iface.Evidence) (*iface.Type, error) {
	switch {
	case t == nil && slices.Contains([]string{"setsockopt", "write"}, c.Syscall):
		t = &iface.Type{Kind: iface.Pointer, Size: 8, Dir: iface.In, Elem: iface.Raw(0)}
	case t == nil && slices.Contains([]string{"getsockopt", "read"}, c.Syscall):
		t = &iface.Type{Kind: iface.Pointer, Size: 8, Dir: iface.Out, Elem: iface.Raw(0)}
	case t == nil:
		return nil, nil
	case c.Syscall != "ioctl" && t.Kind != iface.Pointer:
		return nil, fmt.Errorf("%v takes a pointer", c.Syscall)
	case !isScalar(t) && t.Kind != iface.Pointer && t.Kind != iface.Pages:
		return nil, errors.New("an argument is a number or a pointer")
	}
	t.Evidence = append(t.Evidence, why)
	return t, nil
}

func direction(word string) iface.Dir {
	if dir := iface.Dir(word); dir == iface.In || dir == iface.Out || dir == iface.InOut {
		return dir
	}
	return ""
}
