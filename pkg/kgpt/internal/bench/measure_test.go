// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package bench

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func set(t *testing.T, text string) *Set {
	// Each command encodes 8 bytes.
	const consts = "arches = amd64\nA = 0x40080001\nB = 0x40080002\nC = 0x40080003\nD = 0x40080004\nFUTURE = 5\n"
	source, errs := syzlang.NewSource("f", []byte(text), []byte(consts), "amd64")
	require.Empty(t, errs)
	return NewSet("amd64", []*syzlang.Source{syzlang.Core()}, []*syzlang.Source{source})
}

func TestMeasure(t *testing.T) {
	root := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(root, "a.h"), []byte("enum { A, B, C, D };"), 0o644))
	kernel, err := index.Open(t.Context(), index.Root{Dir: root}, t.TempDir(), 1, func(string) bool { return false })
	require.NoError(t, err)
	hand := set(t, `ioctl$A(fd fd, cmd const[A], arg ptr[in, s])
ioctl$B(fd fd, cmd const[B])
ioctl$FUTURE(fd fd, cmd const[FUTURE])
s {
	same	const[0, int16]
	other	len[parent, int16]
	silent	const[0, int16]
	plain	int16
}`)
	ours := set(t, `ioctl$A(fd fd, cmd const[A], arg ptr[in, s])
ioctl$C(fd fd, cmd const[C], arg ptr[in, array[int8]])
ioctl$D(fd fd, cmd const[D], arg ptr[in, int32])
s {
	same	const[0, int16]
	other	const[0, int16]
	silent	int16
	plain	const[0, int16]
}`)
	f := Measure(ours, hand, kernel)
	assert.Equal(t, []string{"C", "D"}, f.New)
	assert.Equal(t, []string{"50.0% (1 of 2)", "33.3% (1 of 3)", "33.3% (1 of 3)", "50.0% (1 of 2)", "33.3% (1 of 3)",
		"33.3% (1 of 3)"}, []string{f.Found.String(), f.Raw.String(), f.Sized.String(), f.SizedCopies.String(),
		f.Agree.String(), f.Contradict.String()})
}
