// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	latheOpen  = "r0 = openat$lathe(0xffffffffffffff9c, &(0x7f0000000000), 0x0, 0x0)\n"
	reproducer = "# {Procs:1 Slowdown:1 Sandbox:}\n" + latheOpen + "ioctl$LATHE_START(r0, 0x6c01)\n"
)

// crashed returns a work folder whose manager has a fault, a hang and a lost guest.
func crashed(t *testing.T) Config {
	w := newWorkshop(t)
	log := func(calls string) string {
		return "last executing test programs:\n\n1s ago: executing program 0 (id=1):\n" + calls +
			"\nkernel console output (not intermixed with test programs):\n\nioctl$LATHE_TURNS(r0)\n"
	}
	for name, text := range map[string]string{
		"a/description": "INFO: task hung in lathe_ioctl\n", "a/log0": log(latheOpen), "a/repro.prog": reproducer,
		"b/description": "WARNING in \x1b[2J" + markup + "\n", "b/report0": markup, "b/repro0": "none",
		"b/log0": log(latheOpen + "ioctl$LATHE_POWER(r0)\ngetpid()\n"), "b/log1": log(latheOpen + "getpid()\n"),
		"c/description": "lost connection to test machine\n", "c/log0": "", "c/repro.prog": "getpid()\n",
		"c/repro.cprog": "int main() {}", "d/repro0": "none", "../corpus.db": "",
	} {
		write(t, filepath.Join(w.cfg.Workdir, "fuzz/crashes", name), text)
	}
	return w.cfg
}

func TestReproducerIsTranslated(t *testing.T) {
	if !inFork {
		t.Skip("skipped: only the fork has syzkaller's translator")
	}
	cfg := crashed(t)
	cfg.Syzkaller = "../.."
	var out bytes.Buffer
	require.ErrorIs(t, Crashes(t.Context(), cfg, &out, CrashOptions{}), ErrFindings)
	assert.Contains(t, out.String(), "in C: "+filepath.Join(cfg.Workdir, "crashes/a.c"))
	assert.Regexp(t, `(?s)"/dev/lathe.*__NR_ioctl.*0x6c01`, read(t, cfg.Workdir, "crashes/a.c"))
}

func TestCrashes(t *testing.T) {
	cfg := crashed(t)
	var out bytes.Buffer
	before := contents(t, cfg.Out)
	require.ErrorIs(t, Crashes(t.Context(), cfg, &out, CrashOptions{}), ErrFindings)
	assert.Regexp(t, `^WARNING in \[2J.*
  kernel fault, seen 2 times; reproduces: no, after 1 attempt
  before every crash ran openat\$lathe
.*
INFO: task hung in lathe_ioctl
  hang, seen 1 time; reproduces: yes
  it needs openat\$lathe, ioctl\$LATHE_START
(?s:.*)
  lost guest, seen 1 time; reproduces: yes, also in C
  it needs no generated call
.*
  in C: .*/c/repro.cprog
1 kernel fault, 1 hang, 1 lost guest
$`, out.String())
	assert.Equal(t, before, contents(t, cfg.Out))

	write(t, filepath.Join(cfg.Workdir, "crashes/a.c"), "int main() {}")
	require.NoError(t, Review(t.Context(), cfg, io.Discard, ReviewOptions{}))
	page := read(t, cfg.Workdir, "review/index.html")
	assert.Contains(t, page, "crashes/a.c")
	assert.Regexp(t, `(?s)<h2>Crashes.*task hung in lathe_ioctl.*LATHE_START`, page)
	assert.NotContains(t, page, "out of reach", "nothing is compared without a checkout")
	assert.NotContains(t, page, "<img")
	assert.ErrorContains(t, Crashes(t.Context(), cfg, &out, CrashOptions{Folder: cfg.Out}), "no manager's work folder")
	cfg.Workdir = t.TempDir()
	assert.ErrorContains(t, Crashes(t.Context(), cfg, &out, CrashOptions{}), "run 'make fuzz' first")
}

func TestHangingCallIsTakenOut(t *testing.T) {
	cfg := crashed(t)
	for range 2 {
		require.ErrorIs(t, Crashes(t.Context(), cfg, io.Discard, CrashOptions{Repair: true}), ErrFindings)
		assert.Equal(t, []string{"const[LATHE_START]) (snapshot)"},
			regexp.MustCompile(`\S+ \(snapshot\)`).FindAllString(read(t, cfg.Out, latheFile), -1))
		assert.Equal(t, 1, strings.Count(read(t, cfg.Out, latheStatements), "kind: hazard"))
		generate(t, cfg, "lathe")
	}
}

func TestHangingOpenIsTakenOut(t *testing.T) {
	cfg := crashed(t)
	write(t, filepath.Join(cfg.Workdir, "fuzz/crashes/a/repro.prog"), latheOpen)
	require.ErrorIs(t, Crashes(t.Context(), cfg, io.Discard, CrashOptions{Repair: true}), ErrFindings)
	assert.Contains(t, read(t, cfg.Out, latheFile), "fd_lathe (snapshot)")
}
