// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package excerpt

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const text = `#define LONG(x) \
	((x) + 1)
/* The modes. */
#define MODE_A 1
struct s {
	int mode; /* } */
};
enum { B, C };
/* About f. */
static int
f(int cmd, struct s *s)
{
	puts("{");
	switch (cmd) {
	case 1:
	case 2:
		if (s->mode &&
		    cmd)
			return 1;
		break;
	case 3: {
		return 2;
	}
	}
	return 0;
}
`

func TestSpans(t *testing.T) {
	f := newFile("a.c", strings.ReplaceAll(text, "\n", "\r\n"))
	assert.Equal(t, f.span(1, 2), f.definition(1))
	assert.Equal(t, f.span(5, 7), f.definition(6))
	assert.Equal(t, f.span(8, 8), f.definition(8))
	assert.Equal(t, f.span(10, 26), f.definition(11))
	assert.Equal(t, f.span(10, 26), f.definition(19))
	assert.Equal(t, f.span(10, 12), f.heading(19))
	assert.Equal(t, f.span(17, 19), f.statement(18))
	assert.Equal(t, []Span{f.span(15, 16)}, f.labels(18))
	assert.Equal(t, f.span(15, 20), f.branch(15))
	assert.Equal(t, f.span(21, 23), f.branch(21))
	before, after := f.neighbours(f.span(5, 7))
	assert.Equal(t, []Span{f.span(1, 4), f.span(8, 8)}, []Span{before, after})
}

func FuzzFile(f *testing.F) {
	f.Add(text)
	f.Add("{\ncase 1:\n{")
	f.Add("}\n\ncase 1: {")
	f.Fuzz(func(t *testing.T, text string) {
		file := newFile("a.c", text)
		for n := 1; file.has(n); n++ {
			before, after := file.neighbours(file.definition(n))
			for _, s := range append(file.labels(n), file.heading(n), file.branch(n), before, after) {
				assert.True(t, s.First > s.Last || file.has(s.First) && file.has(s.Last))
			}
		}
	})
}
