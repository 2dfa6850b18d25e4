// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package submit

import (
	"os"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestConstantsOfEveryArchitecture(t *testing.T) {
	if os.Getenv("KGPT_KERNEL") == "" {
		t.Skip("skipped: KGPT_KERNEL is not set; 'make test' sets it")
	}
	install, err := clang.Find("")
	require.NoError(t, err)
	headers := Headers{Clang: install.Compiler(), SourceDir: os.Getenv("KGPT_KERNEL"), Scratch: t.TempDir()}
	arches := iface.ArchNames()
	for _, c := range [][3]string{
		{"uapi/linux/blkpg.h", "BLKPG", "4713, mips64le:ppc64le:536875625"},
		{"uapi/sound/asequencer.h", "SNDRV_SEQ_IOCTL_USER_PVERSION", "1074025220, mips64le:ppc64le:2147767044"},
		{"uapi/linux/rds.h", "SIOCRDSSETTOS", "35296"},
	} {
		file := &syzlang.File{Decls: []*syzlang.Decl{{Kind: syzlang.Include, Text: c[0]}}}
		values, err := headers.Evaluate(t.Context(), file, c[1:2], arches)
		require.NoError(t, err, c[0])
		assert.Equal(t, c[2], values.Line(c[1]))
	}
	_, err = headers.Evaluate(t.Context(), &syzlang.File{}, []string{"PAGE_SIZE"}, arches)
	assert.ErrorContains(t, err, "do not give its constants")
}
