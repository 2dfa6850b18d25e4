// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// keepsMakers refuses a type that moves a resource which the old one gives out into a union. syzkaller does not count
// on a resource that is made there, so the calls that take it would get plain numbers.
func (a *applier) keepsMakers(old, t *iface.Type) error {
	kept := givenOut(a.group, t, false)
	for _, name := range givenOut(a.before, old, false) {
		if !slices.Contains(kept, name) && slices.Contains(givenOut(a.group, t, true), name) {
			return fmt.Errorf("it gives out %v only in a union, where syzkaller does not count on it; "+
				"keep one struct, and give unions to its fields", name)
		}
	}
	return nil
}

// givenOut lists the resources that the output fields of a type have, apart from plain descriptors.
func givenOut(g *iface.Group, t *iface.Type, inUnions bool) (names []string) {
	seen := map[string]bool{}
	var walk func(t *iface.Type)
	walk = func(t *iface.Type) {
		for t := range t.Chain() {
			s := g.Struct(t.Name)
			if t.Kind != iface.Record || s == nil || seen[t.Name] || s.Union && !s.Overlay && !inUnions {
				continue
			}
			seen[t.Name] = true
			for _, f := range s.Fields {
				if f.Type.Kind == iface.Resource && f.Dir == iface.Out && f.Type.Name != "fd" {
					names = append(names, f.Type.Name)
				}
				walk(f.Type)
			}
		}
	}
	walk(t)
	return names
}
