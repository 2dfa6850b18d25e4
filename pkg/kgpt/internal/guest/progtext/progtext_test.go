// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package progtext

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func isKnown(call string) bool { return call == "open" || call == "close" }

func TestParse(t *testing.T) {
	for written, want := range map[string]string{
		"Here it is:\n```c\nclose(r0)\n```\nThat closes it.": "close(r0)",
		"<think>\n```\nopen()\n```\n</think>\nclose(r0)":     "close(r0)",
		"\ufeffopen()\r\nclose(r0)\r\n":                      "open()|close(r0)",
		"open()\n\u00a0\v\u3000close(r0)":                    "open()|close(r0)",
		"unsigned int a = open('</think>')":                  "a = open('</think>')",
		"1. `close(r0)`":                                     "close(r0)",
		"int fd = open('a', A | B); close(fd); // Done.":     "fd = open('a', A | B)|close(fd) # Done.",
		"open(&AUTO={0x1,\n  0x2 /* two */},\n  0x3)":        "open(&AUTO={0x1, 0x2}, 0x3)",
		"open(&AUTO={0x1, [0x2}, 0x3)":                       "open(&AUTO={0x1, [0x2]}, 0x3)",
		"open(&AUTO={0x1}}, 0x3)":                            "open(&AUTO={0x1}, 0x3)",
		"open(&AUTO={.a = 0x1, b: <r1>0x0})":                 "open(&AUTO={0x1, <r1=>0x0})",
		"open(&AUTO={0x1, 'ab":                               "open(&AUTO={0x1, 'ab'})",
		"open()\nr1 = ioctl$LATH":                            "open()",
	} {
		p := Parse(written, isKnown)
		var lines []string
		for _, c := range p.Calls {
			lines = append(lines, c.String())
		}
		assert.Equal(t, want, strings.Join(lines, "|"), written)
		assert.NotEmpty(t, p.Changes, written)
		assert.Empty(t, p.Faults, written)
	}
}

func TestNoCallIsLostInSilence(t *testing.T) {
	for _, text := range []string{"fds[0] = open()", "(void)close(r0);", "if (close(r0) < 0)", "Close(r0)", "clsoe (r0)",
		"```\nopen()\n```\nThen:\n```\nclose(r0)\n```", strings.Repeat("  foo(a, b);\n", 4000)} {
		assert.Len(t, Parse(text, isKnown).Faults, 1, Quote(text))
	}
}

func TestValidTextHasNoChanges(t *testing.T) {
	const line = `r0 = open(&(0x7f0000000000/0x1000)=nil, &AUTO=ANY=[@ANYRES32=r1/0x2+0x1], ` +
		`{<r2=>0x0, ""/8, '\'#('}) (async)`
	p := Parse(line+"\n", isKnown)
	assert.Empty(t, p.Changes)
	assert.Equal(t, line, p.Calls[0].String())
}

func TestEval(t *testing.T) {
	consts := map[string]uint64{"A": 2, "B": 0x40}
	for expr, want := range map[string]uint64{"A|B": 0x42, "1 << A + 1": 8, "-1": math.MaxUint64, "(int)0644": 0o644,
		"~A & 7UL": 5, "htons(B)": 0x40, "NULL": 0, "-8/-A": 4} {
		got, err := Eval(expr, consts)
		require.NoError(t, err, expr)
		assert.Equal(t, want, got, expr)
	}
	for _, expr := range []string{"", "A|", "(A", "1/0", "A B", "C"} {
		_, err := Eval(expr, consts)
		assert.Error(t, err, expr)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("```\nr0 = open(&AUTO={<r1=>0x0, @a=['b\\x00', \"00\"/4]}, A|B) (fail_nth: 1) # c\nclose(r0")
	f.Add("open(" + strings.Repeat("{", 1000))
	f.Fuzz(func(t *testing.T, text string) {
		for _, c := range Parse(text, isKnown).Calls {
			assert.NotContains(t, c.Name, "\n")
			assert.LessOrEqual(t, c.Line, 1+strings.Count(text, "\n")+strings.Count(text, "\r"))
		}
	})
}

func TestData(t *testing.T) {
	for literal, want := range map[string]string{`"0x61 6"`: "a`", `"/dev/x\0"`: "/dev/x\x00", `'a\101'`: "aA"} {
		data, isRight := Bytes(literal, false)
		assert.Equal(t, want, string(data))
		assert.False(t, isRight, literal)
	}
	for c := range 256 {
		want := []byte{byte(c), '0'}
		data, isRight := Bytes(Literal(want), true)
		assert.Equal(t, want, data)
		assert.True(t, isRight, c)
	}
}
