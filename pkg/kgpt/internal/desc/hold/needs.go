// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// observe takes what a running kernel has shown.
func (a *applier) observe(s *iface.Statement) error {
	if s.Kind == iface.SaysNeeds {
		return a.need(s)
	}
	for _, h := range a.group.Handlers {
		if h.Name == s.Name && len(h.Paths) != 0 {
			h.Hazardous = true
			return nil
		}
		for _, c := range h.Calls {
			if c.Name() == s.Name {
				c.Hazardous = true
				return nil
			}
		}
	}
	return errors.New("there is no such call, and no such handler with a path")
}

// need lets a place hold the value, or have the length, that a running kernel has insisted on.
func (a *applier) need(s *iface.Statement) error {
	if p, err := a.place(s.Name); err == nil && p.slot != nil && p.slot.Call.Request != nil {
		return a.require(p.slot.Call, s.Value, s.Evidence)
	}
	number, isLength := strings.CutSuffix(s.Value, " bytes")
	value, err := strconv.ParseUint(number, 0, 64)
	if err != nil {
		return errors.New(`its value must be a number, or "N bytes"`)
	}
	p, err := a.place(s.Name)
	if err != nil {
		return err
	}
	t, err := widen(a.current(p), iface.Const{Value: int64(value)}, isLength, s.Evidence)
	if err == nil && p.slot != nil {
		*p.slot.Type = t
	} else if err == nil {
		a.original(p.record).Field(p.field).Type = t
	}
	return err
}

// widen returns a type that has a value, or that length, in what it leads to.
func widen(old *iface.Type, value iface.Const, isLength bool, why iface.Evidence) (t *iface.Type, err error) {
	if old == nil {
		return nil, errors.New("the call has no argument")
	}
	t = new(*old)
	switch {
	case isLength && t.IsRaw():
		t.Count, t.MaxCount, t.Size = value.Value, 0, value.Value
	case t.Kind == iface.Pointer || t.Kind == iface.Array:
		t.Elem, err = widen(t.Elem, value, isLength, why)
		return t, err
	case isLength || t.Kind > iface.Range:
		return nil, errSettled
	case t.Kind == iface.Range:
		t.Kind, t.Values = iface.Int, nil // The bounds are wrong, and nothing tells the right ones.
	case slices.ContainsFunc(t.Values, func(c iface.Const) bool { return c.Value == value.Value }):
		return old, nil
	case t.Kind == iface.Int:
		t.Kind, t.Values = iface.Fixed, []iface.Const{value}
	default:
		// Other calls may need what it had.
		t.Kind, t.Values = iface.Flags, append(slices.Clip(t.Values), value)
	}
	t.Evidence = append(slices.Clip(t.Evidence), why)
	return t, nil
}
