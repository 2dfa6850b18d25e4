// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package syzlang

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const tour = `# A tour of the language.
meta arches["amd64", "arm64"]
include <linux/a.h>
incdir <drivers/a>
define SUM	A + sizeof(struct b)
resource id[int32]: -1, 0xff, NONE
type byte int8['a':'z']
type pair[A, B] {
	a	A
	b	B
} [packed]
call$one(a id, b ptr[in, pair[int8:3, string[` + "`00ff`" + `]], opt]) id (timeout[5], disabled)

record {
# First.
	a		int8	(if[(value[b] == 1 || value[c:d] != 2) & 4])

	long_enough	void	(out)
# Last.
}

choice [
	a	int8
] [varlen]

numbers = 1, TWO
words = "a # b", ""
`

func reformat(t *testing.T, text string) string {
	file, errs := Parse("f", []byte(text))
	require.Empty(t, errs)
	return string(Format(file))
}

// savedForms gives a text as other systems and editors save it.
func savedForms(text string) []string {
	return []string{text, strings.ReplaceAll(text, "\n", "\r\n"), "\xef\xbb\xbf" + text, strings.TrimSuffix(text, "\n")}
}

func TestFormat(t *testing.T) {
	for _, form := range savedForms(tour) {
		assert.Equal(t, tour, reformat(t, form))
	}
	assert.Equal(t, "a = 1\n\nb {\n\tc\td[0xa]\n}\n\ne = 2\n", reformat(t, "a=01\nb{\n c d [ 0xA ] \n}\ne =2\n\n\n"))
}

func TestSyntaxErrors(t *testing.T) {
	for text, want := range map[string]string{
		"\nfoo(a int8":                        "f:2: unexpected end of line, expecting ',' or ')'",
		"foo {\n\ta int8\n":                   "f:1: foo is never closed",
		"foo {\n\tresource int8\n}":           "f:2: unexpected keyword resource, expecting a name",
		"a = \"b":                             `f:1: the string has no closing "`,
		"a = 0x":                              `f:1: bad integer "0x"`,
		"a = 1 # b":                           "f:1: a comment must have a line to itself",
		"\xff\xfea\x00":                       "f:1: the file is in UTF-16; save it as UTF-8",
		"type a " + strings.Repeat("b[", 1e5): "f:1: the type is nested more than 100 deep; give its parts names",
		"type a " + strings.Repeat("b&", 1e5): "f:1: the type is nested more than 100 deep; give its parts names",
		strings.Repeat("\n", MaxSize+1):       "f:1: the file is over 64 MiB; split it",
	} {
		_, errs := Parse("f", []byte(text))
		require.Len(t, errs, 1, want)
		assert.EqualError(t, errs[0], want)
	}
}

type generator struct{ *rand.Rand }

func (g generator) name() string { return fmt.Sprint("n", g.IntN(1<<g.IntN(40)+1)) }

// text may hold anything that the kernel's source could.
func (g generator) text() string {
	pieces := []string{"a", " ", "\"", "`", "#", "\n", "\r", "\x00", "]", "é", "foo()"}
	var text string
	for range g.IntN(5) {
		text += pieces[g.IntN(len(pieces))]
	}
	return text
}

func (g generator) expr(depth int) *Expr {
	switch g.IntN(5) {
	case 0:
		return Int(int64(g.Uint64()) >> g.IntN(64))
	case 1:
		return Str(g.text())
	}
	e := Name(g.name())
	for range g.IntN(2) {
		e.Colon = append(e.Colon, Int(g.Int64N(64)))
	}
	for range g.IntN(depth + 1) {
		e.Args = append(e.Args, g.expr(depth-1))
	}
	return e
}

func (g generator) decl() *Decl {
	d := &Decl{Kind: []DeclKind{Comment, Call, Struct, Union, Flags, Resource}[g.IntN(6)], Name: g.name()}
	switch d.Kind {
	case Comment:
		return &Decl{Kind: Comment, Text: g.text()}
	case Resource:
		d.Type = Name(g.name())
	case Flags:
		d.Values = []*Expr{Str(g.text()), Str(g.text())}
	default:
		for range 1 + g.IntN(3) {
			d.Fields = append(d.Fields, &Field{Name: g.name(), Type: g.expr(3)})
		}
	}
	return d
}

// Printing and parsing give back the same declarations, so no text can break out of a comment or a string.
func TestPrintThenParse(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(1, 2))}
	for range 2000 {
		want := g.decl()
		file, errs := Parse("", Format(&File{Decls: []*Decl{want}}))
		require.Empty(t, errs, want.String())
		require.Len(t, file.Decls, 1)
		got := file.Decls[0]
		got.Pos = Pos{}
		for _, f := range got.Fields {
			f.Pos = Pos{}
		}
		if want.Kind == Comment {
			want.Text = comment(want.Text)[1:]
		}
		require.Equal(t, want, got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(tour))
	f.Add(coreText)
	f.Add([]byte("type a[T] {\n\tb ptr[in, a[a[T]]]\n\tc a[T]\n}\nf(x ptr[in, a[int8]])\nresource r[r]\ng(x r) r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, errs := Parse("f", data)
		if len(errs) != 0 {
			return
		}
		text := string(Format(file))
		require.Equal(t, text, reformat(t, text))
		Check("amd64", nil, []*Source{{File: file}})
	})
}

// Upstream's files are formatted and right, so they must come back unchanged, and pass the checker.
func TestUpstream(t *testing.T) {
	if os.Getenv("SYZKALLER") == "" {
		t.Skip("skipped: SYZKALLER is not set")
	}
	paths, err := filepath.Glob(filepath.Join(os.Getenv("SYZKALLER"), "sys/linux/*.txt"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	var sources []*Source
	for _, path := range paths {
		text, err := ReadFile(path)
		require.NoError(t, err)
		for _, form := range savedForms(string(text)) {
			assert.Equal(t, strings.Split(string(text), "\n"), strings.Split(reformat(t, form), "\n"), path)
		}
		source, errs, err := Load(path, "amd64")
		require.NoError(t, err)
		require.Empty(t, errs)
		sources = append(sources, source)
	}
	for _, err := range Check("amd64", nil, sources) {
		// Upstream keeps a few descriptions for other kernels, whose constants have no values.
		// The compiler only warns of the second.
		assert.Regexp(t, "has no value|len cannot count", err.Message, err.Error())
	}
}
