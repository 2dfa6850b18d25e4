// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/diff"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func git(t *testing.T, dir string, args ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), "git", append([]string{"-C", dir}, args...)...).CombinedOutput()
	require.NoError(t, err, "%s", out)
	return string(out)
}

func commit(t *testing.T, dir, tag string) {
	t.Helper()
	for _, command := range []string{"init", "config user.name test", "config user.email test@localhost", "add -A",
		"commit --allow-empty -m " + tag, "tag " + tag} {
		git(t, dir, strings.Fields(command)...)
	}
}

// changesIn gives each change as "change kind name: described", and whether the exit code would be 4.
func changesIn(t *testing.T, cfg Config, commits string) (lines []string, gates bool) {
	t.Helper()
	var out bytes.Buffer
	err := Diff(t.Context(), cfg, &out, commits, true)
	if err != nil {
		require.ErrorIs(t, err, ErrFindings)
	}
	var rep diff.Report
	require.NoError(t, json.Unmarshal(out.Bytes(), &rep))
	for _, c := range rep.Changes {
		lines = append(lines, fmt.Sprintf("%v %v %v: %v", c.Change, c.Kind, c.Name, c.Described))
	}
	return lines, err != nil
}

// addCommand gives drivers/extra.c a third command.
func addCommand(t *testing.T, cfg Config) {
	replace(t, filepath.Join(cfg.SourceDir, "include/uapi/linux/extra.h"), "#define EXTRA_RESET",
		"#define EXTRA_STOP _IO('x', 3)\n#define EXTRA_RESET")
	replace(t, filepath.Join(cfg.SourceDir, "drivers/extra.c"), "\tcase EXTRA_RESET:",
		"\tcase EXTRA_STOP:\n\t\treturn 1;\n\tcase EXTRA_RESET:")
}

func TestDiff(t *testing.T) {
	t.Parallel()
	cfg, _ := withSyzkaller(t, toyKernel(t, "values"))
	cfg.Arch = "amd64"
	commit(t, cfg.SourceDir, "base")
	addCommand(t, cfg)
	commit(t, cfg.SourceDir, "command")
	replace(t, filepath.Join(cfg.SourceDir, "include/uapi/linux/extra.h"), "int value;", "int value, depth;")
	commit(t, cfg.SourceDir, "field")
	unpack(t, cfg.SourceDir, "kiln.txtar")
	require.NoError(t, os.RemoveAll(filepath.Join(cfg.SourceDir, "drivers/wheel")))
	commit(t, cfg.SourceDir, "driver")
	// The work tree is at neither end, and has a change of its own.
	git(t, cfg.SourceDir, "checkout", "-q", "base")
	replace(t, filepath.Join(cfg.SourceDir, "drivers/extra.c"), "EXTRA_RESET", "BROKEN")
	before := contents(t, cfg.SourceDir)

	for commits, want := range map[string][]string{
		"base..command":  {"added command EXTRA_STOP: no"},
		"command..field": {"changed command EXTRA_SET: no", "added field extra_level.depth: no"},
	} {
		lines, gates := changesIn(t, cfg, commits)
		assert.Equal(t, want, lines)
		assert.True(t, gates, commits)
	}
	lines, gates := changesIn(t, cfg, "field..driver")
	assert.Subset(t, lines, []string{"added handler kiln: no"})
	assert.True(t, gates)
	lines, gates = changesIn(t, cfg, "command..base")
	assert.Equal(t, []string{"removed command EXTRA_STOP: no"}, lines)
	assert.False(t, gates)
	assert.Equal(t, before, contents(t, cfg.SourceDir))

	git(t, cfg.SourceDir, "checkout", "-qf", "command")
	generate(t, cfg, "extra")
	lines, gates = changesIn(t, cfg, "base..command")
	assert.Equal(t, []string{"added command EXTRA_STOP: generated"}, lines)
	assert.False(t, gates)
	_, gates = changesIn(t, cfg, "base..field")
	assert.True(t, gates, "the description is older than the field")
	git(t, cfg.SourceDir, "checkout", "-q", "driver")
	generate(t, cfg)
	lines, gates = changesIn(t, cfg, "base..")
	assert.False(t, gates, lines)
}

func TestDiffReadsOnlyWhatIsAffected(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "values")
	commit(t, cfg.SourceDir, "base")
	write(t, filepath.Join(cfg.SourceDir, "README"), "words\n")
	replace(t, filepath.Join(cfg.SourceDir, "drivers/extra.c"), "static long", "/* A comment. */\nstatic long")
	commit(t, cfg.SourceDir, "words")
	var out bytes.Buffer
	require.NoError(t, Diff(t.Context(), cfg, &out, "base..words", false))
	assert.Contains(t, out.String(), "changes no command, option or field")
	for _, file := range source.CachedFiles(filepath.Join(cfg.Workdir, "cache")) {
		assert.Contains(t, file, "extra")
	}

	write(t, filepath.Join(cfg.SourceDir, "drivers/crab/crab.rs"), "impl MiscDevice for Crab {}\n")
	commit(t, cfg.SourceDir, "rust")
	lines, gates := changesIn(t, cfg, "words..rust")
	assert.Equal(t, []string{"added handler drivers/crab/crab.rs: no"}, lines)
	assert.True(t, gates)
}

func TestDiffRefusesBadRanges(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	assert.ErrorContains(t, Diff(t.Context(), cfg, io.Discard, "a..b", false), "set -sourcedir to a git checkout")
	commit(t, cfg.SourceDir, "base")
	replace(t, filepath.Join(cfg.SourceDir, "drivers/extra.c"), "switch (cmd)", "switch (missing)")
	commit(t, cfg.SourceDir, "broken")
	for commits, want := range map[string]string{"base": "give OLD..NEW", "base..gone": `has no revision "gone"`,
		"--output=x..base": "has no revision", "base..broken": "whose ends both compile"} {
		assert.ErrorContains(t, Diff(t.Context(), cfg, io.Discard, commits, false), want)
	}
}

func TestSubmitOneCommand(t *testing.T) {
	t.Parallel()
	cfg, dir := withSyzkaller(t, toyKernel(t))
	write(t, filepath.Join(dir, "sys.txt.const"), "arches = amd64\n__NR_ioctl = 16\n__NR_openat = 257\n")
	commit(t, cfg.Syzkaller, "base")
	addCommand(t, cfg)
	for branch, selector := range map[string]string{"one": "EXTRA_STOP", "both": "include/uapi/linux/extra.h"} {
		generate(t, cfg, selector)
		cfg.Selectors = []string{selector}
		require.NoError(t, Submit(t.Context(), cfg, io.Discard, SubmitOptions{Branch: branch}))
		shown := git(t, cfg.Syzkaller, "show", branch)
		assert.Contains(t, shown, "\n+ioctl$EXTRA_STOP(fd fd_bonus")
		assert.Equal(t, branch == "both", strings.Contains(shown, "EXTRA_SET"), shown)
	}
}

func TestDiffSeesWhatOnlyTheBuildChanges(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	kbuild, driver := filepath.Join(cfg.SourceDir, "Kbuild"), filepath.Join(cfg.SourceDir, "drivers/extra.c")
	replace(t, kbuild, "obj-$(CONFIG_EXTRA)", "obj-n")
	commit(t, cfg.SourceDir, "off")
	addCommand(t, cfg)
	commit(t, cfg.SourceDir, "changed")
	replace(t, kbuild, "obj-n", "obj-y")
	commit(t, cfg.SourceDir, "on")
	git(t, cfg.SourceDir, "checkout", "-q", "changed")
	write(t, filepath.Join(cfg.SourceDir, "drivers/very/old/attic/extra.c"), read(t, driver))
	require.NoError(t, os.Remove(driver))
	commit(t, cfg.SourceDir, "moved")

	lines, gates := changesIn(t, cfg, "off..changed")
	assert.Equal(t, []string{"changed handler drivers/extra.c: no"}, lines)
	assert.False(t, gates)
	lines, gates = changesIn(t, cfg, "changed..on")
	assert.Contains(t, lines, "added command EXTRA_STOP: no")
	assert.True(t, gates)
	lines, gates = changesIn(t, cfg, "changed..moved")
	assert.Equal(t, []string{"changed handler drivers/very/old/attic/extra.c: no"}, lines)
	assert.False(t, gates)
}

func TestDiffSeesANewStructOfAnOldCommand(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	commit(t, cfg.SourceDir, "base")
	header := filepath.Join(cfg.SourceDir, "include/uapi/linux/extra.h")
	for _, path := range []string{header, filepath.Join(cfg.SourceDir, "drivers/extra.c")} {
		write(t, path, strings.ReplaceAll(read(t, path), "extra_level", "extra_level_v2"))
	}
	replace(t, header, "int value;", "int value, depth;")
	commit(t, cfg.SourceDir, "larger")
	lines, gates := changesIn(t, cfg, "base..larger")
	assert.Contains(t, lines, "added field extra_level_v2.depth: no")
	assert.True(t, gates)
}

func TestDiffOfAKernelThatGitIgnores(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	around := filepath.Dir(cfg.SourceDir)
	write(t, filepath.Join(around, ".gitignore"), "*\n!Makefile\n"+filepath.Base(cfg.SourceDir)+"\n")
	write(t, filepath.Join(around, "Makefile"), "all:\n")
	commit(t, around, "one")
	commit(t, around, "two")
	assert.ErrorContains(t, Diff(t.Context(), cfg, new(bytes.Buffer), "one..two", false), "has no kernel in")
}
