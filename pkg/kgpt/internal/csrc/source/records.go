// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package source

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// LayoutOf takes down how a record is laid out, and where another architecture's can be looked up.
func LayoutOf(t *ctree.Type) *iface.Layout {
	l := &iface.Layout{Key: t.Key, Name: t.Name, File: t.File, Size: t.Size}
	if unit := t.Unit(); unit != nil {
		l.Unit = strings.TrimSuffix(unit.File, outlineSuffix)
	}
	anonymous := 0
	for _, f := range t.Fields {
		m := iface.Member{Name: f.Name, BitOffset: f.BitOffset, Size: t.FieldType(f).Size}
		if f.Name == "" {
			m.Name, anonymous = fmt.Sprint(anonymous), anonymous+1
		}
		l.Members = append(l.Members, m)
	}
	return l
}

// Naming gives the expressions with which a probe finds some records, whether their names are tags or typedefs.
func Naming(wanted []*iface.Layout) (exprs []string) {
	for _, l := range wanted {
		for _, keyword := range []string{"struct ", "union ", ""} {
			if l.Name != "" {
				exprs = append(exprs, fmt.Sprintf("sizeof(*(%v%v *)0)", keyword, l.Name))
			}
		}
	}
	slices.Sort(exprs)
	return slices.Compact(exprs)
}

// Layouts finds how this architecture lays out the records of another. It first looks at what a probe with Naming has
// found, since to parse the files that use them takes longer. A record that does not exist here is left out.
func (p *Code) Layouts(wanted []*iface.Layout, probed map[string]*ctree.Node) map[*iface.Layout]*iface.Layout {
	found := map[*iface.Layout]*iface.Layout{}
	left := slices.Clone(wanted)
	take := func(unit *ctree.Unit, isOwn func(l *iface.Layout, t *ctree.Type) bool) {
		left = slices.DeleteFunc(left, func(l *iface.Layout) bool {
			for _, t := range unit.Types {
				if t.IsRecord() && t.Key == l.Key && len(t.Fields) != 0 && !t.Internal && isOwn(l, t) &&
					(found[l] == nil || t.Size > found[l].Size) { // An anonymous member has the key of its record.
					found[l] = LayoutOf(t)
				}
			}
			return found[l] != nil
		})
	}
	take(unitOf(probed), func(l *iface.Layout, t *ctree.Type) bool { return t.File == l.File })
	var units []string
	for _, l := range left {
		units = append(units, l.Unit)
	}
	for _, file := range slices.Compact(slices.Sorted(slices.Values(units))) {
		isOwn := func(l *iface.Layout, _ *ctree.Type) bool { return l.Unit == file }
		own := slices.DeleteFunc(slices.Clone(wanted), func(l *iface.Layout) bool { return l.Unit != file })
		take(unitOf(p.Evaluate(file, Naming(own))), isOwn)
		if slices.ContainsFunc(left, func(l *iface.Layout) bool { return l.Unit == file && path.Ext(l.File) == ".c" }) &&
			p.Host(file) == file {
			take(p.Unit(file), isOwn)
		}
	}
	return found
}

func unitOf(probed map[string]*ctree.Node) *ctree.Unit {
	for _, n := range probed {
		if n.Of != nil && n.Of.Unit() != nil {
			return n.Of.Unit()
		}
	}
	return new(ctree.Unit)
}
