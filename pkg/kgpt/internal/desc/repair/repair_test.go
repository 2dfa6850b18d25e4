// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package repair

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const sound = `# A comment.
resource fd_a[fd]
open$a(mode flags[modes]) fd_a
ioctl$a(fd fd_a, cmd const[1], arg ptr[in, a])

a {
	size	len[data, int32]
	data	array[b]
}

b [
	x	int8
	y	int64
] [varlen]

modes = 1, 2
`

// Whatever is done to a file, its repair ends, and compiles.
func TestDamagedFiles(t *testing.T) {
	context := []*syzlang.Source{syzlang.Core()}
	random := rand.New(rand.NewPCG(1, 0))
	for i := range 1000 {
		text := sound
		for range min(i, 1+i%3) {
			at := random.IntN(len(text) - 8)
			text = text[:at] + strings.Split("|\n|;|#|}|[|u8| |include|\"", "|")[random.IntN(10)] + text[at+random.IntN(8):]
		}
		result, err := File("a.txt", []byte(text), nil, Options{Validator: validate.New(nil, "amd64", nil), Context: context})
		require.NoError(t, err)
		source, errs := syzlang.NewSource("a.txt", result.Text, nil, "amd64")
		require.Empty(t, append(errs, syzlang.Check("amd64", context, []*syzlang.Source{source})...), text)
		assert.Equal(t, len(result.Steps) == 0, string(result.Text) == text, text)
	}
}

func TestWithConstant(t *testing.T) {
	consts := []byte("# Generated.\narches = amd64, arm64\nA = 1\nC = ???\n")
	consts = withConstant(withConstant(withConstant(consts, "amd64", "C", 3), "amd64", "B", 2), "amd64", "D", 4)
	assert.Equal(t, "# Generated.\narches = amd64, arm64\nA = 1\nB = amd64:2\nC = ???, amd64:3\nD = amd64:4\n",
		string(consts))
}

func mend(t testing.TB, text string) *Result {
	result, err := File("a.txt", []byte(text), nil,
		Options{Validator: validate.New(nil, "amd64", nil), Context: []*syzlang.Source{syzlang.Core()}})
	require.NoError(t, err)
	return result
}

func TestSlipsOfOneToken(t *testing.T) {
	right := strings.Replace(sound, "ptr[in,", "ptr[inout,", 1)
	for _, slip := range [][2]string{{"inout", "intour"}, {"inout", "in,out"}, {"inout", "in|out"},
		{"ptr[", "ptr[["}, {"ptr[", "prt["}, {"array", "aray"},
		{"[modes]", "[mode]"}, {"varlen", "varlne"}, {"fd fd_a", "fd fda"}, {"]) fd_a", "] fd_a"}, {"const[1]", "const[1"},
		{"fd_a, cmd", "fd_a cmd"}, {"array[b]", "array[b]]"}, {"data, int32", "data, in32"}} {
		result := mend(t, strings.Replace(right, slip[0], slip[1], 1))
		assert.Equal(t, strings.Fields(right), strings.Fields(string(result.Text)), slip[1])
	}
	assert.NotZero(t, mend(t, strings.Replace(right, "int8", "int46", 1)).LeftOut, "int16 or int64")
}

func brokenStructs(n int) (text string) {
	for i := range n {
		text += fmt.Sprintf("write$a%v(fd fd, buf ptr[in, s%[1]v])\ns%[1]v {\n\tx u32\n\ty int8\n}\n", i)
	}
	return text
}

func TestWorkGrowsLinearly(t *testing.T) {
	work := func(n int) float64 {
		text := brokenStructs(n)
		return testing.AllocsPerRun(1, func() { assert.Zero(t, mend(t, text).LeftOut) })
	}
	assert.Less(t, work(800), 5*work(200))
}

func BenchmarkBrokenStructs(b *testing.B) {
	for _, n := range []int{500, 2000} {
		text := brokenStructs(n)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				mend(b, text)
			}
		})
	}
}
