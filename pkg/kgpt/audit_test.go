// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// latheByHand is right, with the liberties that a person may take.
const latheByHand = `resource fd_lathe[fd]

openat$lathe(fd const[AT_FDCWD], file ptr[in, string["/dev/lathe"]], flags flags[open_flags], mode const[0]) fd_lathe
ioctl$LATHE_START(fd fd_lathe, cmd const[LATHE_START], arg const[0])
ioctl$LATHE_SETUP(fd fd_lathe, cmd const[LATHE_SETUP], arg ptr[in, lathe_setup])
ioctl$LATHE_POWER(fd fd_lathe, cmd const[LATHE_POWER])
ioctl$LATHE_POLISH(fd fd_lathe, cmd const[LATHE_POLISH], arg ptr[in, int32])
ioctl$LATHE_TURNS(fd fd_lathe, cmd const[LATHE_TURNS], arg ptr[out, int32])
ioctl$LATHE_FUTURE(fd fd_lathe, cmd const[LATHE_FUTURE])

lathe_setup {
	key	int16
	key_hi	int16
	speed	int32
	more	int32
}
`

func auditedLathe(t *testing.T) (cfg Config, path string) {
	cfg, dir := withSyzkaller(t, toyKernel(t))
	unpack(t, cfg.SourceDir, "lathe.txtar")
	replace(t, filepath.Join(cfg.SourceDir, "include/uapi/linux/lathe.h"), "#define LATHE_START",
		"#define LATHE_OLD _IO('l', 8)\n#define LATHE_START")
	cfg.Selectors, path = []string{"lathe"}, filepath.Join(dir, "dev_lathe.txt")
	write(t, path, latheByHand)
	write(t, path+".const", "arches = amd64\nLATHE_START = 0x6c01\nLATHE_SETUP = 0x40086c02\nLATHE_POWER = 0x6c03\n"+
		"LATHE_POLISH = 0x40046c04\nLATHE_TURNS = 0x80046c05\nLATHE_OLD = 0x6c08\nLATHE_FUTURE = 0x6c09\n")
	return cfg, path
}

func TestAuditFindsEachKind(t *testing.T) {
	t.Parallel()
	cfg, path := auditedLathe(t)
	var out bytes.Buffer
	require.NoError(t, Audit(t.Context(), cfg, &out, AuditOptions{}))
	assert.Equal(t, "Linux 1.2.3, 5 calls: 0 errors, 0 warnings, 2 notes; 0 accepted\n", out.String())
	for _, c := range []struct {
		from, to, want string
		isMechanical   bool
	}{
		{"/dev/lathe", "/dev/lath", `:3: error: openat\$lathe: .*\[path`, true},
		{"ptr[in, int32]", "ptr[in, int16]", `:7: error: .* 2 bytes, and the kernel copies 4 \[size\]\n.*lathe.c:\d+: `,
			true},
		{"ptr[in, int32]", "ptr[out, int32]", `:7: error: .*\[direction`, true},
		{"const[LATHE_POWER]", "const[LATHE_START]", `:6: error: .*\[command`, true},
		{"ptr[in, int32]", "int32", `:7: error: .*\[argument`, false},
		{"key_hi\tint16", "key_hi\tint64", `:14: error: lathe_setup.speed: it is at byte 16, and at 4 .*\[offset`, false},
		{"\tspeed\tint32\n\tmore\tint32\n", "", `:5: error: .*lathe_setup has 4 bytes`, false},
		{"LATHE_FUTURE", "LATHE_OLD", `:9: error: .*\[stale-command\]\n.*lathe.h:\d+: #define LATHE_OLD`, false},
		{"cmd const[LATHE_POLISH], arg ptr[in, int32]", "cmd const[0x40046c04], arg int32", `:7: error: .*\[argument`, false},
		{"$LATHE_POWER(fd fd_lathe, cmd const[LATHE_POWER]", "$shop_LATHE_POWER(fd fd_lathe, cmd const[LATHE_START]",
			`:6: error: .*\[command`, false},
		{"ioctl$LATHE_POWER", "# ", `:1: warning: ioctl\$LATHE_POWER: .*\[missing-command`, false},
	} {
		write(t, path, strings.ReplaceAll(latheByHand, c.from, c.to))
		out.Reset()
		assert.ErrorIs(t, Audit(t.Context(), cfg, &out, AuditOptions{Fail: "warning"}), ErrFindings)
		assert.Regexp(t, `sys/linux/dev_lathe.txt`+c.want, out.String())
		if out.Reset(); c.isMechanical {
			require.ErrorIs(t, Audit(t.Context(), cfg, &out, AuditOptions{Patch: true}), ErrFindings)
			apply := exec.CommandContext(t.Context(), "git", "apply")
			apply.Dir, apply.Stdin = cfg.Syzkaller, &out
			require.NoError(t, apply.Run(), c.to)
			assert.Equal(t, latheByHand, read(t, path))
		}
	}
}

func TestAuditPassesOverWhatIsDeliberate(t *testing.T) {
	t.Parallel()
	cfg, path := auditedLathe(t)
	write(t, filepath.Join(cfg.SourceDir, "arch/other/lathe.c"), "case LATHE_OLD:\n")
	write(t, filepath.Join(cfg.SourceDir, "include/linux/old.h"), "struct lathe_setup_v1 { int key; };\n")
	const fields = "\tkey_hi\tint16\n\tspeed\tint32\n\tmore\tint32\n}"
	for name, text := range map[string]string{
		"another architecture's command": strings.ReplaceAll(latheByHand, "LATHE_FUTURE", "LATHE_OLD"),
		"one of several forms": latheByHand +
			"ioctl$LATHE_POLISH_short(fd fd_lathe, cmd const[LATHE_POLISH], arg ptr[in, const[1, int8]])\n",
		"filled up to a size": strings.Replace(latheByHand, fields, "\tkey_hi\tint16\n} [size[16]]", 1),
		"another version":     strings.NewReplacer("lathe_setup", "lathe_setup_v1", fields, "}").Replace(latheByHand),
	} {
		write(t, path, text)
		var out bytes.Buffer
		assert.NoError(t, Audit(t.Context(), cfg, &out, AuditOptions{}), "%v: %v", name, &out)
	}
}

func TestAuditBaseline(t *testing.T) {
	t.Parallel()
	cfg, path := auditedLathe(t)
	opts := AuditOptions{Baseline: filepath.Join(t.TempDir(), "accepted")}
	replace(t, path, "ptr[in, int32]", "ptr[in, int16]")
	assert.ErrorContains(t, Audit(t.Context(), cfg, io.Discard, opts), "-accept makes a baseline")
	require.NoError(t, Audit(t.Context(), cfg, io.Discard, AuditOptions{Baseline: opts.Baseline, Accept: true}))
	write(t, path, "# Lines move.\n"+read(t, path))
	require.NoError(t, Audit(t.Context(), cfg, io.Discard, opts))
	replace(t, path, "ptr[out, int32]", "int32")
	assert.ErrorContains(t, Audit(t.Context(), cfg, io.Discard, opts), "1 to mend")
}

func TestAuditOfADriverThatDoesNotParse(t *testing.T) {
	t.Parallel()
	cfg, _ := auditedLathe(t)
	cfg.Selectors = []string{latheSource}
	replace(t, filepath.Join(cfg.SourceDir, latheSource), "switch (cmd) {", "switch (cmd) {{ oops")
	var out bytes.Buffer
	assert.ErrorContains(t, Audit(t.Context(), cfg, &out, AuditOptions{}), "nothing was audited")
	assert.Contains(t, out.String(), "not audited: "+latheSource)
}
