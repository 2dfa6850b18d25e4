// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package bench

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// DrawCalls picks calls that have a command and point to a struct or a union. It prints each with the declarations
// that it needs, for somebody to read against the source.
func (s *Set) DrawCalls(seed uint64, count int) (texts []string) {
	calls := slices.DeleteFunc(slices.Clone(s.calls), func(c *existing.Call) bool {
		return len(c.Commands) == 0 || !slices.ContainsFunc(s.scope.Args(c.Decl).Members, func(m *syzlang.Member) bool {
			return m.Type.Kind == "ptr" && len(m.Type.Elem.Members) != 0
		})
	})
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(calls))[:min(count, len(calls))] {
		d := calls[i].Decl
		lines := []string{fmt.Sprint("# ", filepath.Base(d.Pos.File))}
		for _, needed := range s.closure([]*syzlang.Decl{d}, d) {
			lines = append(lines, strings.TrimSpace(needed.String()))
		}
		texts = append(texts, strings.Join(lines, "\n"))
	}
	return texts
}

// closure adds to a list the declarations of its own file that one needs.
func (s *Set) closure(list []*syzlang.Decl, d *syzlang.Decl) []*syzlang.Decl {
	for e := range d.Exprs() {
		if needed := cmp.Or(s.scope.Types[e.Text], s.scope.Flags[e.Text]); needed != nil &&
			needed.Pos.File == d.Pos.File && !slices.Contains(list, needed) {
			list = s.closure(append(list, needed), needed)
		}
	}
	return list
}
