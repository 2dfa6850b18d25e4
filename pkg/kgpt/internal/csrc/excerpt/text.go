// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package excerpt cuts from a kernel the lines that a reader needs, and finds more by name.
package excerpt

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Text is the files of a kernel tree as they are written. It needs no clang, and is safe for concurrent use.
type Text struct {
	root  index.Root
	lines store.Memo[string, []string]
	files store.Memo[string, *file]
}

// NewText returns that of a tree. A file that is missing, or outside the tree, has no lines.
func NewText(root index.Root) *Text { return &Text{root: root} }

// Place gives the tree's name for a file that debug information names. A module may have been built in any folder.
func (t *Text) Place(file string) string {
	if filepath.IsLocal(file) && t.root.Exists(file) {
		return file
	}
	for rest, more := file, true; more; _, rest, more = strings.Cut(rest, "/") {
		for _, module := range slices.Sorted(maps.Keys(t.root.Overlay)) {
			if name := path.Join(module, rest); filepath.IsLocal(rest) && t.root.Exists(name) {
				return name
			}
		}
	}
	return file
}

func (t *Text) read(name string) string {
	var data []byte
	if filepath.IsLocal(name) {
		data, _ = t.root.ReadFile(name)
	}
	return string(data)
}

func (t *Text) file(name string) *file {
	return t.files.Get(name, func() *file { return newFile(name, t.read(name)) })
}

// Line returns a line with single spaces, and with no character that could steer a terminal.
func (t *Text) Line(file string, n int) string {
	lines := t.lines.Get(file, func() []string { return strings.Split(t.read(file), "\n") })
	if n < 1 || n > len(lines) {
		return ""
	}
	return strings.ToValidUTF8(squeeze(lines[n-1]), "?")
}

func squeeze(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' || r >= 0x7f && r <= 0x9f }), " ")
}

// Whole returns all of a file.
func (t *Text) Whole(file string) Span { return Span{file, 1, len(t.file(file).text) - 1} }

// Tokens returns those of some lines.
func (t *Text) Tokens(s Span) []string { return t.file(s.File).tokens(s.First, s.Last) }

func (f *file) tokens(first, last int) []string {
	if !f.has(first) || !f.has(last) || first > last {
		return nil
	}
	return index.Tokens(strings.Join(f.code[first:last+1], "\n"))
}

// Matching returns the lines of some spans in which a test accepts the tokens from some place on.
func (t *Text) Matching(spans []Span, test func(tokens []string) bool) []Span {
	var found []Span
	for _, s := range spans {
		f := t.file(s.File)
		for n := s.First; n <= s.Last && f.has(n); n++ {
			tokens := f.tokens(n, n)
			for len(tokens) != 0 && !test(tokens) {
				tokens = tokens[1:]
			}
			if len(tokens) != 0 {
				found = append(found, f.span(n, n))
			}
		}
	}
	return found
}

// Reader is Text with the means to look names up.
type Reader struct {
	*Text
	code    *source.Code
	lookups store.Memo[string, []index.Definition]
	members store.Memo[string, map[string][]iface.Touch]
}

// NewReader returns a reader of a kernel's code.
func NewReader(code *source.Code) *Reader { return &Reader{Text: NewText(code.Tree.Root), code: code} }
