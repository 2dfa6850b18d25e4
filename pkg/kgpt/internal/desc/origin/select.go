// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package origin

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Select names the calls that some selectors mean, or all if there is none. It takes those of generate, and
// the names of calls.
func Select(files []*File, selectors []string) (map[string]bool, error) {
	if len(selectors) == 0 {
		selectors = []string{"."}
	}
	selected := map[string]bool{}
	for _, selector := range selectors {
		var known []string
		found := false
		for _, f := range files {
			for _, h := range f.Handlers {
				known = append(known, h.Name)
				whole := f.means(h, path.Clean(selector))
				for _, c := range h.Calls {
					if known = append(known, c.Name); whole || c.Name == selector {
						selected[c.Name], found = true, true
					}
				}
			}
		}
		if !found {
			return nil, fmt.Errorf("nothing that has been generated matches %q; %vrun 'syz-kgpt generate' with it first",
				selector, phrase.Hint(selector, known))
		}
	}
	return selected, nil
}

func (f *File) means(h *Handler, selector string) bool {
	place := strings.TrimPrefix(selector, f.Settings.SourceDir+"/")
	isUnder := func(file string) bool { return strings.HasPrefix(file+"/", place+"/") }
	return slices.Contains([]string{".", f.Name, f.Group, h.Name, h.Symbol}, selector) ||
		slices.ContainsFunc(h.Paths, func(pattern string) bool { return iface.SameNode(pattern, selector) }) ||
		slices.ContainsFunc(h.Calls, func(c Call) bool { return slices.ContainsFunc(c.Files, isUnder) }) ||
		// Only generate can tell what some selectors mean, such as a file with a handler's helpers.
		slices.Equal(f.Settings.Selectors, []string{selector})
}

// Selectors gives those with which some files were generated from the first one's kernel, or none for all of it.
func Selectors(files []*File) []string {
	var all []string
	for _, f := range files {
		if f.Settings.SourceDir != files[0].Settings.SourceDir {
			continue
		} else if len(f.Settings.Selectors) == 0 {
			return nil
		}
		all = append(all, f.Settings.Selectors...)
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}
