// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package excerpt

import (
	"strings"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
)

// Span is the lines First to Last of a file.
type Span struct {
	File        string
	First, Last int
}

// file is C that has not been preprocessed. Its slices are indexed by line, from 1.
type file struct {
	name  string
	text  []string
	code  []string // The text without comments, the insides of literals, and space at the ends.
	depth []int    // Of braces, at the start of each line and at the end of the file.

	hashOnce sync.Once
	byHash   map[string][]int
}

func newFile(name, text string) *file {
	text = "\n" + strings.ToValidUTF8(strings.ReplaceAll(text, "\r", ""), "?")
	f := &file{name: name, text: strings.Split(text, "\n"), code: strings.Split(index.Bare(text), "\n"),
		depth: []int{0}}
	for n, line := range f.code {
		f.code[n] = strings.TrimSpace(line)
		depth := max(f.depth[n]+strings.Count(line, "{")-strings.Count(line, "}"), 0)
		// Both arms of an #if may open a brace. A brace in the first column puts the count right.
		if strings.HasPrefix(line, "}") && !strings.Contains(line, "{") {
			depth = 0
		}
		f.depth = append(f.depth, depth)
	}
	return f
}

func (f *file) has(n int) bool { return n > 0 && n < len(f.text) }

func (f *file) span(first, last int) Span { return Span{f.name, first, last} }

// ends says whether no statement goes on from a line to the next.
func (f *file) ends(n int) bool {
	code := f.code[n]
	return code == "" || code[0] == '#' || strings.ContainsAny(code[len(code)-1:], ";{}:")
}

// statement returns the statement that a line is in, up to the brace that it opens, if it does.
func (f *file) statement(n int) Span {
	const reach = 8
	first, last := n, n
	for f.has(first-1) && !f.ends(first-1) && n-first < reach {
		first--
	}
	for f.has(last+1) && !f.ends(last) && last-n < reach {
		last++
	}
	return f.span(first, last)
}

// blockEnd returns the line that closes the brace which line n leaves open, or n.
func (f *file) blockEnd(n int) int {
	last := n
	for strings.Contains(f.code[n], "{") && f.has(last+1) &&
		f.depth[last+1] > f.depth[n]-strings.Count(f.code[n][:1], "}") {
		last++
	}
	return last
}

// definition returns the macro, or the declaration at file level, that a line is in.
func (f *file) definition(n int) Span {
	if !f.has(n) {
		return Span{}
	}
	if strings.HasPrefix(f.code[n], "#") {
		last := n
		for f.has(last+1) && strings.HasSuffix(f.text[last], `\`) {
			last++
		}
		return f.span(n, last)
	}
	for f.depth[n] > 0 {
		n--
	}
	head := f.statement(n)
	return f.span(head.First, f.blockEnd(head.Last))
}

// heading returns the lines of a function, up to its brace.
func (f *file) heading(n int) Span {
	return f.statement(f.definition(n).First)
}

func (f *file) isLabel(n int) bool {
	return strings.HasPrefix(f.code[n], "case ") || strings.HasPrefix(f.code[n], "default:")
}

func (f *file) indent(n int) int { return len(f.text[n]) - len(strings.TrimLeft(f.text[n], "\t")) }

// labels returns the case labels that a line stands under, the innermost first.
func (f *file) labels(n int) []Span {
	var found []Span
	for depth := f.depth[n] + 1; f.depth[n] > 0; n-- {
		depth = min(depth, f.depth[n]+1)
		if f.isLabel(n) && f.depth[n] < depth {
			last := n
			for f.isLabel(n-1) && strings.HasSuffix(f.code[n-1], ":") {
				n--
			}
			found, depth = append(found, f.span(n, last)), f.depth[n]
		}
	}
	return found
}

// branch returns the code that a line chooses: that of a case label, or of an if. For any other, it is the statement.
func (f *file) branch(n int) Span {
	if !f.isLabel(n) {
		s := f.statement(n)
		return f.span(s.First, f.blockEnd(s.Last))
	}
	last, started := n, !strings.HasSuffix(f.code[n], ":")
	for ; f.has(last+1) && f.depth[last+2] >= f.depth[n]; last++ {
		next := last + 1
		if f.isLabel(next) && f.depth[next] == f.depth[n] && started {
			break
		}
		started = started || f.code[next] != "" && !strings.HasSuffix(f.code[next], ":") && f.code[next] != "fallthrough;"
	}
	return f.span(n, last)
}

// neighbours widens a definition in a header by the comments, macros and enums that stand next to it.
func (f *file) neighbours(s Span) (before, after Span) {
	const reach = 40
	belongs := func(n int) bool {
		if !f.has(n) || strings.Contains(f.code[n], "_IO") {
			return false
		}
		return f.code[n] == "" || isDefine(f.code[n]) || strings.HasSuffix(f.text[n-1], `\`) ||
			strings.HasPrefix(f.code[f.definition(n).First], "enum")
	}
	first, last := s.First, s.Last
	for s.First-first < reach && belongs(first-1) {
		first--
	}
	for last-s.Last < reach && belongs(last+1) {
		last++
	}
	// A comment at the end is about what follows.
	for last > s.Last && f.code[last] == "" {
		last--
	}
	return f.span(first, s.First-1), f.span(s.Last+1, last)
}

func isDefine(code string) bool {
	return strings.HasPrefix(code, "#") && strings.HasPrefix(strings.TrimLeft(code, "# \t"), "define")
}
