// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package repair

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// A slip of one token is mended only where one word alone can have been meant. Constants are never guessed, since the
// kernel has many that differ in one letter.

var (
	directions = []string{"in", "out", "inout"}
	typeWords  = strings.Fields("array buffer bytesize const filename flags len offsetof proc ptr ptr64 string " +
		"stringnoz void vma vma64 int8 int16 int32 int64 intptr int16be int32be int64be bool8 bool16 bool32 bool64")
	attributes = map[syzlang.DeclKind][]string{syzlang.Struct: {"packed", "align", "size"},
		syzlang.Union: {"varlen", "size"}}
)

// spelling mends the misspelt words of a file.
type spelling struct {
	*syzlang.Scope
	// declared has the file's names, by each text that they have with a letter less, or whole.
	declared map[string][]string
}

func newSpelling(scope *syzlang.Scope, file *syzlang.File) *spelling {
	s := &spelling{scope, map[string][]string{}}
	for _, d := range file.Decls {
		if d.Kind > syzlang.Define && d.Kind != syzlang.Call {
			for _, key := range shortened(d.Name) {
				s.declared[key] = append(s.declared[key], d.Name)
			}
		}
	}
	return s
}

// numbers tell the versions and the sizes of a type apart, so another one is no slip.
var numbers = regexp.MustCompile(`\d+`)

// shortened lists a word, and what is left of it without each letter. Two words that share one differ by one slip.
func shortened(word string) []string {
	forms := []string{word}
	for i := range len(word) {
		forms = append(forms, word[:i]+word[i+1:])
	}
	return forms
}

// nearest returns the one of some words that a word is fewest edits from, or else the word.
func nearest(word string, words []string, most int) string {
	words = slices.Compact(slices.Sorted(slices.Values(words)))
	for edits := 0; edits <= most; edits++ {
		near := slices.DeleteFunc(slices.Clone(words), func(other string) bool {
			isSwap := edits == 1 && len(word) == len(other) && phrase.Distance(word, other) == 2 &&
				slices.Equal(slices.Sorted(slices.Values([]byte(word))), slices.Sorted(slices.Values([]byte(other))))
			return phrase.Distance(word, other) != edits && !isSwap
		})
		if len(near) == 1 {
			return near[0]
		} else if len(near) > 1 {
			break
		}
	}
	return word
}

// mend says whether it has changed a declaration.
func (s *spelling) mend(d *syzlang.Decl) bool {
	before := d.String()
	for _, f := range d.Fields {
		s.mendType(f.Type, d)
		for _, attr := range f.Attrs {
			if len(attr.Args) == 0 {
				attr.Text = nearest(attr.Text, directions, 1)
			}
		}
	}
	if d.Type != nil && d.Kind != syzlang.Meta {
		s.mendType(d.Type, d)
	}
	for _, attr := range d.Attrs {
		attr.Text = nearest(attr.Text, attributes[d.Kind], 1)
	}
	return d.String() != before
}

func (s *spelling) mendName(e *syzlang.Expr, d *syzlang.Decl, words []string) {
	if e.Kind != syzlang.Ident || syzlang.IsReserved(e.Text) || s.Types[e.Text] != nil || s.Flags[e.Text] != nil ||
		slices.Contains(d.Params, e.Text) {
		return
	}
	for _, key := range shortened(e.Text) {
		words = slices.Concat(words, s.declared[key])
	}
	const shortest = 3
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return len(word) < shortest || !slices.Equal(numbers.FindAllString(word, -1), numbers.FindAllString(e.Text, -1))
	})
	e.Text = nearest(e.Text, words, 1)
}

func (s *spelling) mendType(e *syzlang.Expr, d *syzlang.Decl) {
	if s.mendName(e, d, typeWords); len(e.Args) == 0 {
		return
	}
	switch first := e.Args[0]; e.Text {
	case "ptr", "ptr64", "buffer":
		if !slices.Contains(d.Params, first.Text) && (len(e.Args) > 1 || e.Text == "buffer") {
			first.Text = nearest(first.Text, directions, 2)
		}
		if len(e.Args) > 1 {
			s.mendType(e.Args[1], d)
		}
	case "array":
		s.mendType(first, d)
	case "flags":
		s.mendName(first, d, nil)
		fallthrough
	case "const", "len", "bytesize", "offsetof":
		if len(e.Args) == 2 {
			s.mendName(e.Args[1], d, typeWords)
		}
	}
}

// withToken returns a declaration whose faulty line has got the bracket or the comma that it lacks, or lost the one
// that it has too many. It returns nil unless all ways to make it parse come to the same.
func withToken(name, text string, fault *syzlang.Error) (mended *syzlang.File) {
	const longest = 300
	lines := strings.Split(text, "\n")
	line := lines[fault.Pos.Line-1]
	for at := 1; at <= len(line) && len(line) <= longest; at++ {
		var tries []string
		if strings.ContainsAny(line[at-1:at], "]),|") || strings.HasPrefix(line[at-1:], "[[") {
			tries = append(tries, line[:at-1]+line[at:])
		}
		if at == len(line) || strings.ContainsAny(line[at:at+1], " \t]),") {
			tries = append(tries, line[:at]+"]"+line[at:], line[:at]+")"+line[at:], line[:at]+","+line[at:])
		}
		for _, lines[fault.Pos.Line-1] = range tries {
			file, errs := syzlang.Parse(name, []byte(strings.Join(lines, "\n")))
			if len(errs) != 0 || !hasUsualArguments(file) {
				continue
			} else if mended != nil && !bytes.Equal(syzlang.Format(file), syzlang.Format(mended)) {
				return nil
			}
			mended = file
		}
	}
	return mended
}

// hasUsualArguments says whether the commonest types have as many as they take.
func hasUsualArguments(file *syzlang.File) bool {
	counts := map[string][2]int{"ptr": {2, 3}, "ptr64": {2, 3}, "const": {1, 2}, "flags": {1, 2}, "array": {1, 2}}
	for _, d := range file.Decls {
		for e := range d.Exprs() {
			if n, ok := counts[e.Text]; ok && len(e.Args) != 0 && (len(e.Args) < n[0] || len(e.Args) > n[1]) {
				return false
			}
		}
	}
	return true
}
