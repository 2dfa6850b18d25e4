// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package lesson

import (
	"errors"
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

var errGone = errors.New("its place is not in the description")

// ApplyFix changes a group as a lesson's Fix says.
func (l *Lesson) ApplyFix(g *iface.Group) error {
	i := slices.IndexFunc(g.Handlers, func(h *iface.Handler) bool { return h.Name == l.Handler })
	if i < 0 {
		return errGone
	}
	h, fix := g.Handlers[i], l.Fix
	why := iface.Evidence{By: iface.ByRun, File: fix.At.File, Line: fix.At.Line, Note: "a kernel has asked for it"}
	if fix.Path != "" {
		i := slices.IndexFunc(h.Paths, func(p iface.Path) bool { return syzlang.Openable(p.Pattern) == fix.Described })
		if i < 0 {
			return errGone
		}
		why = h.Paths[i].Evidence
		why.By, why.Note = iface.ByRun, fmt.Sprintf("a kernel has the node here, and not at %v", fix.Described)
		h.Paths = slices.Replace(slices.Clone(h.Paths), i, i+1, iface.Path{Pattern: fix.Path, Evidence: why})
		return nil
	}
	place := l.place(g, h)
	if place == nil || *place == nil {
		return errGone
	}
	t, err := l.require(*place, why)
	if err == nil {
		*place = t
	}
	return err
}

func (l *Lesson) place(g *iface.Group, h *iface.Handler) **iface.Type {
	if l.Fix.Record == "" {
		if i := slices.IndexFunc(h.Calls, func(c *iface.Call) bool { return c.Name() == l.Call }); i >= 0 {
			return &h.Calls[i].Arg
		}
	} else if s := g.Struct(l.Fix.Record); s != nil {
		for _, f := range s.Fields {
			if f.Name == l.Fix.Field || f.Name+"_" == l.Fix.Field { // A keyword is printed so.
				return &f.Type
			}
		}
	}
	return nil
}

// require returns a type that has the lesson's value, or its length, in what it leads to.
func (l *Lesson) require(old *iface.Type, why iface.Evidence) (t *iface.Type, err error) {
	t = new(*old)
	value := iface.Const{Value: int64(l.Fix.Value)}
	switch {
	case l.Fix.Length && t.IsRaw():
		t.Count, t.MaxCount, t.Size = value.Value, 0, value.Value
	case t.Kind == iface.Pointer || t.Kind == iface.Array:
		t.Elem, err = l.require(t.Elem, why)
		return t, err
	case l.Fix.Length || t.Kind > iface.Range:
		return nil, errGone
	case slices.ContainsFunc(t.Values, func(c iface.Const) bool { return c.Value == value.Value }) &&
		t.Kind != iface.Range:
		return old, nil
	case t.Kind == iface.Int:
		t.Kind, t.Values = iface.Fixed, []iface.Const{value}
	case t.Kind == iface.Range:
		t.Kind, t.Values = iface.Int, nil // The bounds are wrong, and nothing tells the right ones.
	default:
		// Other calls may need what it had.
		t.Kind, t.Values = iface.Flags, append(slices.Clip(t.Values), value)
	}
	t.Evidence = append(slices.Clip(t.Evidence), why)
	return t, nil
}
