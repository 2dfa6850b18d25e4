// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package merge

import (
	"fmt"
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// Changes names the calls in which two sets of descriptions differ.
type Changes struct {
	Added   []string `json:"added,omitempty"`
	Changed []string `json:"changed,omitempty"`
	Removed []string `json:"removed,omitempty"`
}

// Add takes in other changes.
func (c *Changes) Add(other *Changes) {
	join := func(a, b []string) []string { return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b)))) }
	*c = Changes{join(c.Added, other.Added), join(c.Changed, other.Changed), join(c.Removed, other.Removed)}
}

// Compare counts a call as changed if anything has that it leads to in its file: a type, a flag or a constant's value.
func Compare(before, after []*syzlang.Source) Changes {
	var c Changes
	old, now := digests(before), digests(after)
	for _, call := range slices.Sorted(maps.Keys(now)) {
		if old[call] == "" {
			c.Added = append(c.Added, call)
		} else if old[call] != now[call] {
			c.Changed = append(c.Changed, call)
		}
	}
	c.Removed = slices.DeleteFunc(slices.Sorted(maps.Keys(old)), func(call string) bool { return now[call] != "" })
	return c
}

func digests(sources []*syzlang.Source) map[string]string {
	calls := map[string]string{}
	for _, source := range sources {
		decls := map[string]*syzlang.Decl{}
		for _, d := range source.Decls {
			if d.Name != "" {
				decls[d.Name] = d
			}
		}
		for name, d := range decls {
			if d.Kind == syzlang.Call {
				calls[name] = digest(source, decls, d)
			}
		}
	}
	return calls
}

func digest(source *syzlang.Source, decls map[string]*syzlang.Decl, call *syzlang.Decl) string {
	var parts []string
	queue := []*syzlang.Decl{call}
	for i := 0; i < len(queue); i++ {
		parts = append(parts, queue[i].String())
		for e := range queue[i].Exprs() {
			parts = append(parts, fmt.Sprint(source.Consts[e.Text].Value))
			if decls[e.Text] != nil &&
				!slices.Contains(queue, decls[e.Text]) {
				queue = append(queue, decls[e.Text])
			}
		}
	}
	return store.Hash(parts...)
}
