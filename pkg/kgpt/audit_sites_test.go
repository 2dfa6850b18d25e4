// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const millsByHand = `resource fd_mill[fd]
resource fd_saw[fd]

openat$mill(fd const[AT_FDCWD], file ptr[in, string["/dev/mill"]], flags flags[open_flags], mode const[0]) fd_mill
ioctl$MILL_GRIND(fd fd_mill, cmd const[MILL_GRIND], arg ptr[in, mill_job])
ioctl$MILL_NAME(fd fd_mill, cmd const[MILL_NAME_64], arg ptr[out, array[int8, 64]])
ioctl$MILL_VENDOR(fd fd_mill, cmd const[MILL_VENDOR], arg ptr[in, array[int16, 40]])
ioctl$MILL_RELAY(fd fd_mill, cmd const[MILL_RELAY], arg ptr[in, mill_job])
ioctl$SHOP_STOP_mill(fd fd_mill, cmd const[SHOP_STOP])

openat$saw(fd const[AT_FDCWD], file ptr[in, string["/dev/saw"]], flags flags[open_flags], mode const[0]) fd_saw
ioctl$SAW_CUT(fd fd_saw, cmd const[SAW_CUT])
ioctl$SHOP_STOP_saw(fd fd_saw, cmd const[SHOP_STOP], arg ptr[in, int32])

mill_job {
	grade	int32[1:9]
	sacks	int32
}

define MILL_NAME_64	MILL_NAME(64)
`

func auditedMills(t *testing.T, selectors ...string) (cfg Config, path string) {
	cfg, dir := withSyzkaller(t, toyKernel(t))
	unpack(t, cfg.SourceDir, "mills.txtar")
	cfg.Selectors, cfg.Arch, path = selectors, "amd64", filepath.Join(dir, "dev_mills.txt")
	write(t, path, millsByHand)
	write(t, path+".const", "arches = amd64\nMILL_GRIND = 0x40086d01\nMILL_NAME_64 = 0x80406d02\n"+
		"MILL_VENDOR = 0xc0086d03\nMILL_RELAY = 0x6d04\nSAW_CUT = 0x6d05\nSHOP_STOP = 0x6d06\n")
	return cfg, path
}

// audited returns the errors and warnings.
func audited(t *testing.T, cfg Config) string {
	var out bytes.Buffer
	if err := Audit(t.Context(), cfg, &out, AuditOptions{}); err != nil {
		require.ErrorIs(t, err, ErrFindings)
	}
	return out.String()
}

func TestAuditBelievesWhatIsRight(t *testing.T) {
	t.Parallel()
	for _, selector := range []string{"mill", "saw", "drivers/mills"} {
		cfg, _ := auditedMills(t, selector)
		assert.Contains(t, audited(t, cfg), " 0 errors, 0 warnings", selector)
		generate(t, cfg, selector)
		for name, text := range contents(t, filepath.Join(cfg.Syzkaller, "sys/linux")) {
			assert.False(t, strings.Contains(name, "_kgpt") && strings.Contains(text, "MILL_NAME"), text)
		}
	}
}

func TestAuditOfDescriptorsAndRanges(t *testing.T) {
	t.Parallel()
	cfg, path := auditedMills(t, "drivers/mills")
	for _, c := range [][3]string{
		{"SAW_CUT(fd fd_saw", "SAW_CUT(fd fd_mill", `:12: error: .*that of fd_saw has it \[descriptor`},
		{"/dev/saw", "/dev/sa", `:11: error: .*\[path`},
		{"[1:9]", "[10:20]", `:16: error: mill_job.grade: .* takes 1 to 9 \[range`},
		{"[1:9]", "[1:10]", `:16: warning: .*\[range`},
		{"sacks\tint32", "sacks\tlen[grade, int32]", `:17: warning: .*\[length`},
		{"GRIND], arg ptr[in, mill_job]", "GRIND], arg ptr[in, array[int8]]", `:5: warning: .*\[untyped`},
	} {
		write(t, path, strings.Replace(millsByHand, c[0], c[1], 1))
		assert.Regexp(t, c[2], audited(t, cfg))
	}
}

func TestWhatIsGeneratedIsNotMissing(t *testing.T) {
	t.Parallel()
	cfg, path := auditedMills(t, "mill")
	replace(t, path, "ioctl$MILL_GRIND", "# ")
	assert.Contains(t, audited(t, cfg), "[missing-command")
	require.NoError(t, Review(t.Context(), cfg, io.Discard, ReviewOptions{}))
	assert.Contains(t, read(t, cfg.Workdir, "review/index.html"), "MILL_GRIND")
	generate(t, cfg, "mill")
	assert.Contains(t, audited(t, cfg), " 0 errors, 0 warnings")
}

func TestAuditOfSocketTypes(t *testing.T) {
	t.Parallel()
	cfg, dir := withSyzkaller(t, toyKernel(t, "socket"))
	cfg.Selectors, cfg.Arch = []string{"net/toy"}, "amd64"
	assert.ErrorContains(t, Audit(t.Context(), cfg, io.Discard, AuditOptions{}), "nothing was audited")
	generate(t, cfg, "net/toy")
	consts := read(t, dir, "socket_toy_kgpt.txt.const")
	cfg, dir = withSyzkaller(t, cfg)
	write(t, filepath.Join(dir, "toy.txt.const"), consts)
	for kind, isMissing := range map[string]bool{"SOCK_DGRAM": true, "SOCK_STREAM": false} {
		write(t, filepath.Join(dir, "toy.txt"),
			"socket$mail(domain const[AF_TOY], type const["+kind+"], proto const[TOYPROTO_MAIL]) sock\n")
		out := audited(t, cfg)
		assert.Equal(t, isMissing, strings.Contains(out, "of the type SOCK_STREAM"), out)
	}
}
