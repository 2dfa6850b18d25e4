// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package index

import (
	"maps"
	"slices"
	"strings"
)

// declarations splits C into its directives and its declarations at file level. Each is its tokens, with spaces
// between.
func declarations(text string) (all []string) {
	var tokens []string
	end := func() { all, tokens = append(all, strings.Join(tokens, " ")), nil }
	l, depth := &lexer{src: []byte(text)}, 0
	for tok := l.next(); tok.kind != tokEOF; tok = l.next() {
		if tok.kind == tokDirective {
			for l.directive && l.next().kind != tokEOF {
			}
			all = append(all, text[tok.off:l.pos]+"\n")
			continue
		}
		tokens = append(tokens, text[tok.off:l.pos])
		switch {
		case tok.is('{'):
			depth++
		case tok.is('}'):
			// Both arms of an #if may have opened a brace.
			if depth = max(depth-1, 0); text[max(tok.off-1, 0)] == '\n' {
				depth = 0
			}
			if open := slices.Index(tokens, "{"); depth == 0 && open > 0 && tokens[open-1] == ")" {
				end()
			}
		case tok.is(';') && depth == 0:
			end()
		}
	}
	end()
	return all
}

// ChangedNames lists what two versions of a file define differently, and all that they make from that. seeds are names
// from elsewhere that count as changed.
func ChangedNames(before, after string, seeds ...string) []string {
	old, now := declarations(before), declarations(after)
	counts := map[string]int{}
	for _, d := range old {
		counts[d]--
	}
	for _, d := range now {
		counts[d]++
	}
	changed := map[string]bool{}
	isChanged := func(name string) bool { return changed[name] || slices.Contains(seeds, name) }
	for known := -1; known != len(changed); {
		known = len(changed)
		for d, count := range counts {
			if count != 0 || slices.ContainsFunc(Tokens(d), isChanged) {
				scan([]byte(d), false, func(kind Kind, name []byte, _ int) {
					if kind <= Constant {
						changed[string(name)] = true
					}
				})
				delete(counts, d)
			}
		}
	}
	return slices.Sorted(maps.Keys(changed))
}
