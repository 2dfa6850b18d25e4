// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package merge

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// The compiler refuses a type that is missing, and one that is unused.

func used(decls []*syzlang.Decl) map[string]bool {
	names := map[string]bool{}
	for _, d := range decls {
		for e := range d.Exprs() {
			names[e.Text] = true
		}
	}
	return names
}

// restoreUsed brings back the types that a merged file still uses.
func restoreUsed(decls []*syzlang.Decl, mine, theirs *syzlang.File) []*syzlang.Decl {
	for count := -1; count != len(decls); {
		count = len(decls)
		names := used(decls)
		for _, d := range slices.Concat(mine.Decls, theirs.Decls) {
			if names[d.Name] && d.Name != "" &&
				!slices.ContainsFunc(decls, func(other *syzlang.Decl) bool { return other.Name == d.Name }) {
				decls = append(decls, d)
			}
		}
	}
	return decls
}

// dropUnused removes the types that it no longer does. Those that a person has written become comments.
func dropUnused(decls []*syzlang.Decl, base, mine, theirs *syzlang.File) []*syzlang.Decl {
	wereUsed, generated := used(slices.Concat(mine.Decls, theirs.Decls)), map[string]bool{}
	for _, d := range slices.Concat(base.Decls, theirs.Decls) {
		generated[d.String()] = true
	}
	for {
		names := used(decls)
		i := slices.IndexFunc(decls, func(d *syzlang.Decl) bool {
			return d.Name != "" && d.Kind != syzlang.Call && d.Kind != syzlang.Resource && wereUsed[d.Name] && !names[d.Name]
		})
		if i < 0 {
			return decls
		}
		var comments []*syzlang.Decl
		if text := decls[i].String(); !generated[text] {
			for line := range strings.Lines(text) {
				comments = append(comments, &syzlang.Decl{Kind: syzlang.Comment, Text: " " + strings.TrimSuffix(line, "\n")})
			}
		}
		decls = slices.Replace(decls, i, i+1, comments...)
	}
}
