// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/syzkaller/pkg/kgpt"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"
)

const asCommand = "KGPT_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if kgpt.RunWorker(); os.Getenv(asCommand) != "" {
		main()
	}
	os.Exit(m.Run())
}

// enterToyKernel makes a folder with the toy kernel in "linux" the current one.
func enterToyKernel(t *testing.T) {
	archive, err := txtar.ParseFile("../../pkg/kgpt/testdata/kernel.txtar")
	require.NoError(t, err)
	files, err := txtar.FS(archive)
	require.NoError(t, err)
	t.Chdir(t.TempDir())
	require.NoError(t, os.CopyFS("linux", files))
}

func TestCommandLine(t *testing.T) {
	enterToyKernel(t)
	for _, step := range []struct {
		args           string
		code           int
		stdout, stderr string
	}{
		{"", exitUsage, "", "usage: syz-kgpt COMMAND"},
		{"help", 0, "explain", ""},
		{"make", exitUsage, "", `unknown command "make"`},
		{"generate -h", 0, "-sourcedir", ""},
		{"generate -colour", exitUsage, "", "flag provided but not defined: -colour"},
		{"generate", exitFailed, "", "set -sourcedir"},
		{"generate /dev/extra -sourcedir linux", 0, "3 calls in 1 file in kgpt-workdir/descriptions", "reading handlers"},
		{"list -sourcedir linux -json", 0, `"outcome": "described"`, ""},
		{"check", exitUsage, "", "no file was given"},
		{"check kgpt-workdir/descriptions/dev_extra_kgpt.txt", 0, "no errors in 1 file", ""},
		{"check linux/Kbuild", exitFailed, "linux/Kbuild:1: ", "found 2 errors"},
		{"explain EXTRA_SET", 0, "drivers/extra.c:9", ""},
		{"explain ioctl", exitFailed, "", "single quotes"},
	} {
		var stdout, stderr bytes.Buffer
		assert.Equal(t, step.code, run(t.Context(), strings.Fields(step.args), &stdout, &stderr), step.args)
		assert.Contains(t, stdout.String(), step.stdout, step.args)
		assert.Contains(t, stderr.String(), step.stderr, step.args)
	}
}

func TestKilledRunResumes(t *testing.T) {
	enterToyKernel(t)
	// This file keeps clang busy until the run is killed.
	const slow = "linux/drivers/slow/slow.c"
	require.NoError(t, os.Mkdir(filepath.Dir(slow), 0o755))
	require.NoError(t, os.WriteFile(slow, []byte("#include \"../../../pipe\"\nMISC_DEVICE(slow, f);\n"), 0o644))
	require.NoError(t, exec.Command("mkfifo", "pipe").Run())

	args := []string{"generate", "-j", "2", "-sourcedir", "linux"}
	cmd := exec.Command("/proc/self/exe", args...)
	cmd.Env = append(os.Environ(), asCommand+"=1")
	require.NoError(t, cmd.Start())
	require.Eventually(t, func() bool {
		units, _ := filepath.Glob("kgpt-workdir/cache/units/[^.]*")
		return len(units) != 0
	}, time.Minute, 10*time.Millisecond)
	require.NoError(t, cmd.Process.Kill())
	require.ErrorContains(t, cmd.Wait(), "killed")

	require.NoError(t, os.Remove(slow))
	var stdout, stderr bytes.Buffer
	require.Zero(t, run(t.Context(), args, &stdout, &stderr), stderr.String())
	assert.Contains(t, stdout.String(), "the cache spared 1;")
	assert.NotContains(t, stderr.String(), "preparing headers")
}
