// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package excerpt

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Around returns each line with what it takes to read it: its whole statement, the heading of its
// function, the labels above it, and what a short block or a switch does with it.
func (r *Reader) Around(lines []iface.Touch) []Span {
	const shortBlock = 5
	var spans []Span
	for _, t := range lines {
		f := r.file(t.File)
		if !f.has(t.Line) {
			continue
		}
		s, heading := f.statement(t.Line), f.heading(t.Line)
		if strings.Contains(f.code[heading.Last], "=") { // It is a line of a table.
			spans = append(spans, heading, f.span(t.Line, t.Line))
			continue
		}
		end := f.blockEnd(s.Last)
		if end-s.Last <= shortBlock {
			s.Last = end
		}
		spans = append(append(spans, s, heading), f.labels(t.Line)...)
		for n := s.Last; n < end && strings.HasPrefix(f.code[s.First], "switch"); n++ {
			if f.isLabel(n) && f.depth[n] == f.depth[s.Last+1] {
				spans = append(spans, f.span(n, n))
			}
		}
	}
	return spans
}

// Function returns the function, or other definition, that a line is in, if it has at most so many lines.
func (r *Reader) Function(file string, line, most int) []Span {
	if s := r.file(file).definition(line); s.File != "" && s.Last-s.First < most {
		return []Span{s}
	}
	return nil
}

// Branch returns the code that is chosen at a line, if it has at most so many lines, and else its start.
func (r *Reader) Branch(file string, line, most int) []Span {
	f := r.file(file)
	if !f.has(line) {
		return nil
	}
	s, whole := f.branch(line), f.definition(line)
	if line <= f.heading(line).Last {
		s = whole
	} else if strings.Contains(f.code[f.heading(line).Last], "=") {
		s = f.span(line, line)
	}
	s.Last = min(s.Last, s.First+most)
	return []Span{s, f.heading(line)}
}

// Declaration returns the type that is declared at a line, and apart from it the comments and constants around it.
func (r *Reader) Declaration(file string, line int) (own, around []Span) {
	f := r.file(file)
	if !f.has(line) {
		return nil, nil
	}
	s := f.definition(line)
	if f.depth[line] > 0 && strings.Contains(f.code[s.First], "(") { // It is local to a function.
		return []Span{f.branch(line)}, nil
	}
	before, after := f.neighbours(s)
	return []Span{s}, []Span{after, before}
}

// References returns the lines that name a variable or a function, in the files of a listing and those next to them.
func (l *Listing) References(name string) []iface.Touch {
	const maxFiles = 4
	files := slices.DeleteFunc(l.code.Tree.Index.Files(index.Mention, name), func(file string) bool {
		return len(l.Units) == 0 || l.code.Host(file) == "" ||
			source.Kinship(file, l.Units[0]) < min(2, source.Kinship(file, file)) ||
			l.code.Tree.Index.Has(file, index.Static, name) && !slices.Contains(l.Units, l.code.Host(file))
	})
	var lines []iface.Touch
	for _, file := range files[:min(len(files), maxFiles)] {
		f := l.file(file)
		for n, code := range f.code {
			if f.depth[n] > 0 && slices.Contains(index.Tokens(code), name) {
				lines = append(lines, iface.Touch{File: file, Line: n})
			}
		}
	}
	return lines
}

// Named returns, by the text alone, the definitions that some lines name: the types of headers for user
// space, and the functions and variables of the same subsystem.
func (l *Listing) Named(spans []Span) (types, code []Span) {
	seen := map[string]bool{}
	for _, s := range spans {
		f := l.file(s.File)
		for n := s.First; n <= s.Last && f.has(n); n++ {
			tokens := append([]string{""}, f.tokens(n, n)...)
			for i, name := range tokens[1:] {
				before := tokens[i]
				if seen[name] || before == "." || before == "->" {
					continue
				}
				seen[name] = true
				if t := l.nearby(index.Type, name, s.File); t != nil && strings.Contains(t[0].File, "uapi/") &&
					(before == "struct" || before == "union" || name[0] != '_') {
					types = append(types, t...)
				}
				code = slices.Concat(code, l.nearby(index.Static, name, s.File), l.nearby(index.Global, name, s.File))
			}
		}
	}
	return types, code
}

func (l *Listing) nearby(kind index.Kind, name, from string) []Span {
	isNear := func(file string) bool {
		switch kind {
		case index.Type:
			return l.sees(file)
		case index.Static:
			return file == from
		}
		// A subsystem may have a part in the architecture's folder.
		return l.code.Host(file) != "" && (source.Kinship(file, from) >= min(2, source.Kinship(from, from)) ||
			strings.HasPrefix(file, "arch/") && path.Base(path.Dir(file)) == path.Base(path.Dir(from)))
	}
	if !slices.ContainsFunc(l.code.Tree.Index.Files(kind, name), isNear) {
		return nil
	}
	for _, d := range l.definitions(name) {
		// What is defined in a line is a variable, or a declaration that the index took for more.
		if s := l.file(d.File).definition(d.Line); d.Kind == kind && isNear(d.File) && s.Last > s.First {
			return []Span{s}
		}
	}
	return nil
}

// Strings returns the definitions of the macros in some spans that stand for strings.
func (l *Listing) Strings(spans []Span) []Span {
	var found []Span
	for _, s := range spans {
		f := l.file(s.File)
		for n := s.First; n <= s.Last && f.has(n); n++ {
			for _, name := range f.tokens(n, n) {
				if name != strings.ToUpper(name) || len(l.Units) == 0 {
					continue
				}
				unit := l.code.Unit(cmp.Or(l.code.Host(s.File), l.Units[0]))
				if m := l.code.Macro(unit, name); m != nil && len(m.Body) != 0 && m.Body[0][0] == '"' {
					found = append(found, Span{l.code.Home(unit, name), m.Line, m.Line})
				}
			}
		}
	}
	return found
}

// Bodies leaves out the spans that are only the heading of a function or a table.
func (r *Reader) Bodies(spans []Span) []Span {
	return slices.DeleteFunc(slices.Clone(spans), func(s Span) bool {
		f := r.file(s.File)
		return f.has(s.First) && s == f.heading(s.First) && f.depth[s.Last+1] > 0
	})
}

// Dispatches says whether some code is a switch over many cases, of which a reader wants only some.
func (r *Reader) Dispatches(s Span) bool {
	const many = 8
	f, labels := r.file(s.File), 0
	for n := s.First; n <= s.Last && f.has(n); n++ {
		if f.isLabel(n) {
			labels++
		}
	}
	return labels > many
}
