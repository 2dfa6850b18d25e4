// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package catalog

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Select names the calls that some selectors mean, or all if there is none. It takes those of generate, and
// the names of calls.
func Select(entries []*Entry, selectors []string) (map[string]bool, error) {
	if len(selectors) == 0 {
		selectors = []string{"."}
	}
	selected := map[string]bool{}
	for _, selector := range selectors {
		var known []string
		var meant, written []string
		for _, e := range entries {
			calls, whole := e.Printed(), map[*iface.Handler]bool{}
			for _, c := range calls {
				whole[c.Handler] = whole[c.Handler] || e.means(c, path.Clean(selector))
			}
			for _, c := range calls {
				known = append(known, c.Handler.Name, c.Name)
				if whole[c.Handler] || e.singles(c, selector) {
					meant = append(meant, c.Name)
				} else if slices.Equal(e.Settings.Selectors, []string{selector}) {
					written = append(written, c.Name)
				}
			}
		}
		if meant == nil { // Only generate can tell what some selectors mean, such as a file with a handler's helpers.
			meant = written
		}
		for _, call := range meant {
			selected[call] = true
		}
		if meant == nil {
			return nil, fmt.Errorf("nothing that has been generated matches %q; %vrun 'syz-kgpt generate' with it first",
				selector, phrase.Hint(selector, known))
		}
	}
	return selected, nil
}

// singles says whether a selector means a call, and not its handler: by its name, its command or the header of that.
func (e *Entry) singles(c Call, selector string) bool {
	command := cmp.Or(c.Command, new(iface.Const))
	macro, _, _ := strings.Cut(command.Expr, "(")
	return selector != "" && slices.Contains([]string{c.Name, command.Name, macro, command.Header},
		strings.TrimPrefix(path.Clean(selector), e.Settings.SourceDir+"/"))
}

// IsPartial says whether all of some selectors mean single calls.
func (e *Entry) IsPartial(selectors []string) bool {
	return len(selectors) != 0 && !slices.ContainsFunc(selectors, func(selector string) bool {
		return !slices.ContainsFunc(e.Printed(), func(c Call) bool { return e.singles(c, selector) })
	})
}

// means says whether a selector means the whole of a call's handler.
func (e *Entry) means(c Call, selector string) bool {
	place := strings.TrimPrefix(selector, e.Settings.SourceDir+"/")
	return c.Handler.Netlink != nil && c.Handler.Netlink.Name == selector && selector != "" ||
		slices.Contains([]string{".", e.Name, e.Group.Name, c.Handler.Name, c.Handler.Symbol}, selector) ||
		slices.ContainsFunc(c.Paths(), func(pattern string) bool { return iface.SameNode(pattern, selector) }) ||
		slices.ContainsFunc(c.Files(), func(file string) bool { return strings.HasPrefix(file+"/", place+"/") })
}
