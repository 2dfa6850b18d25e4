// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package corpus

import (
	"cmp"
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
)

// Index finds programs by their calls.
type Index struct {
	programs []string // The shortest first.
	users    map[string][]int32
}

// NewIndex takes programs by their keys.
func NewIndex(programs map[string]string) *Index {
	idx := &Index{users: map[string][]int32{}, programs: slices.SortedFunc(maps.Values(programs),
		func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })}
	for i, text := range idx.programs {
		for call := range progtext.Names(text) {
			if users := idx.users[call]; len(users) == 0 || users[len(users)-1] != int32(i) {
				idx.users[call] = append(users, int32(i))
			}
		}
	}
	return idx
}

// Programs lists all, but for those that are too large to be examples.
func (idx *Index) Programs() []string { return idx.programs }

// Best returns up to n usable programs that have the most of some calls, which count by their weights. A call counts
// half as much once it has been shown, so that the programs are not all alike. Of equal ones, the shorter wins.
func (idx *Index) Best(weights map[string]int, n int, usable func(text string) bool) []string {
	const scale = 1 << 8
	scores, left := make([]int32, len(idx.programs)), map[string]int32{}
	add := func(call string, weight int32) {
		left[call] += weight
		for _, i := range idx.users[call] {
			scores[i] += weight
		}
	}
	for call, weight := range weights {
		add(call, int32(weight*scale))
	}
	var found []string
	seen := map[int]bool{}
	for len(found) < n {
		best, most := 0, int32(0)
		for i, score := range scores {
			if score > most && !seen[i] {
				seen[i] = !usable(idx.programs[i])
				if !seen[i] {
					best, most = i, score
				}
			}
		}
		if most == 0 {
			break
		}
		found, seen[best] = append(found, idx.programs[best]), true
		for _, call := range slices.Compact(slices.Sorted(progtext.Names(idx.programs[best]))) {
			if left[call] > 1 {
				add(call, -left[call]/2)
			}
		}
	}
	return found
}
