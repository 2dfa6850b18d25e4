// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package repair

import (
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
