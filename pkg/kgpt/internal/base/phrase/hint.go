// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package phrase

import (
	"cmp"
	"slices"
	"strings"
)

// Hint returns "did you mean ...? " with the known names closest to text, or "" if none is close.
func Hint(text string, known []string) string {
	const maxNames = 3
	distances := map[string]int{}
	var near []string
	for _, name := range known {
		if _, seen := distances[name]; seen {
			continue
		}
		a, b := strings.ToLower(text), strings.ToLower(name)
		distances[name] = Distance(a, b)
		if distances[name] <= 1+len(text)/4 || len(text) > 3 && strings.Contains(b, a) {
			near = append(near, name)
		}
	}
	if len(near) == 0 {
		return ""
	}
	slices.SortFunc(near, func(a, b string) int { return cmp.Or(distances[a]-distances[b], cmp.Compare(a, b)) })
	return "did you mean " + strings.Join(near[:min(len(near), maxNames)], ", ") + "? "
}

// Distance is Levenshtein's.
func Distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
