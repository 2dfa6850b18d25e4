// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package excerpt

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Listing is the code that one conversation has been shown. Its lines are numbered from 1 across files,
// so that its text stays the same when the code only moves, and a reader can cite nothing but what it saw.
type Listing struct {
	*Reader
	// Units are the compiled files that give its names their meaning, the nearest first.
	Units []string
	// ShowsAll makes it count as mentioning everything.
	ShowsAll bool
	lines    []Span
	words    map[string]bool
	order    []string // The words, as they first came.
}

// NewListing returns an empty listing.
func (r *Reader) NewListing(units []string) *Listing {
	l := &Listing{Reader: r, words: map[string]bool{}}
	for _, unit := range units {
		l.addUnit(unit)
	}
	return l
}

func (l *Listing) addUnit(file string) {
	if host := l.code.Host(file); host != "" && !slices.Contains(l.Units, host) {
		l.Units = append(l.Units, host)
	}
}

// words also has those of comments and strings.
func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return r != '_' && (r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r))
	})
}

// line returns a line with as little space as keeps it readable, or "" if it says nothing.
func (f *file) line(n int) string {
	const longest = 240
	text := squeeze(f.text[n])
	if strings.Trim(text, "/*-= ") == "" {
		return ""
	}
	if f.code[n] == "" && !strings.HasPrefix(text, "/") {
		text = "// " + strings.TrimSpace(strings.TrimSuffix(strings.TrimLeft(text, "*"), "*/"))
	}
	return strings.Repeat(" ", min(f.indent(n), 4)) + strings.ToValidUTF8(text[:min(len(text), longest)], "")
}

// Print adds as many of the spans as fit into room bytes, and returns their text, in the order of the files.
// The spans come in the order of their worth. Only the first is cut short if it does not fit.
func (l *Listing) Print(spans []Span, room int) string {
	const overhead = 5 // The number and the line end.
	var names []string
	chosen := map[string]map[int]bool{}
	for i, s := range spans {
		f, fresh, size := l.file(s.File), map[int]bool{}, 0
		for n := s.First; n <= s.Last && f.has(n) && (i > 0 || size < room); n++ {
			if text := f.line(n); text != "" && !chosen[s.File][n] {
				fresh[n], size = true, size+len(text)+overhead
			}
		}
		if len(fresh) == 0 || size > room && i > 0 {
			continue
		}
		room -= size
		if chosen[s.File] == nil {
			names, chosen[s.File] = append(names, s.File), map[int]bool{}
		}
		maps.Copy(chosen[s.File], fresh)
	}
	var out strings.Builder
	for _, name := range names {
		l.printFile(&out, l.file(name), slices.Sorted(maps.Keys(chosen[name])))
	}
	return out.String()
}

func (l *Listing) printFile(out *strings.Builder, f *file, lines []int) {
	l.addUnit(f.name)
	fmt.Fprintf(out, "--- %v\n", f.name)
	for i, n := range lines {
		if i > 0 && slices.ContainsFunc(f.code[lines[i-1]+1:n], func(code string) bool { return code != "" }) {
			out.WriteString("...\n")
		}
		l.lines = append(l.lines, f.span(n, n))
		fmt.Fprintf(out, "%v %v\n", len(l.lines), f.line(n))
		l.addWords(words(f.text[n]))
	}
}

// Line returns the line that was shown under a number.
func (l *Listing) Line(number int) (Span, bool) {
	if number < 1 || number > len(l.lines) {
		return Span{}, false
	}
	return l.lines[number-1], true
}

// Mentions says whether any word that was shown has the given text in it, in whatever case.
func (l *Listing) Mentions(text string) bool {
	text = strings.ToLower(text)
	return l.ShowsAll ||
		slices.ContainsFunc(l.order, func(w string) bool { return strings.Contains(strings.ToLower(w), text) })
}

// Words lists the words that were shown.
func (l *Listing) Words() []string { return l.order }

// Absorb makes the words and the units of another listing count as this one's.
func (l *Listing) Absorb(other *Listing) {
	for _, unit := range other.Units {
		l.addUnit(unit)
	}
	l.addWords(other.order)
}

func (l *Listing) addWords(words []string) {
	for _, w := range words {
		if !l.words[w] {
			l.words[w], l.order = true, append(l.order, w)
		}
	}
}
