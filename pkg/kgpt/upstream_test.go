// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
	"github.com/google/syzkaller/pkg/kgpt/toolchain"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const handWritten = `resource fd_bonus[fd]

openat$extra(fd const[AT_FDCWD], file ptr[in, string["/dev/extra"]], flags flags[open_flags], mode const[0]) fd_bonus
ioctl$EXTRA_RESET(fd fd_bonus, cmd const[EXTRA_RESET], arg ptr[in, extra_level])

extra_level {
	value	int32[0:9]
}
`

// withSyzkaller adds a toy syzkaller tree, in which one of the two commands of drivers/extra.c is described.
func withSyzkaller(t *testing.T, cfg Config) (_ Config, dir string) {
	cfg.Syzkaller, cfg.Out = t.TempDir(), ""
	dir = filepath.Join(cfg.Syzkaller, "sys/linux")
	write(t, filepath.Join(dir, "sys.txt"), read(t, "internal/desc/syzlang/core.txt"))
	write(t, filepath.Join(dir, "dev_extra.txt"), handWritten)
	write(t, filepath.Join(dir, "dev_extra.txt.const"),
		"arches = amd64\nAT_FDCWD = 18446744073709551516\nEXTRA_RESET = 30722\n")
	return cfg, dir
}

func TestOnlyTheGapIsPrinted(t *testing.T) {
	t.Parallel()
	cfg, dir := withSyzkaller(t, toyKernel(t))
	generate(t, cfg)
	text := read(t, dir, extraFile)
	assert.Contains(t, text, "ioctl$EXTRA_SET(fd fd_bonus, cmd const[EXTRA_SET], arg ptr[in, extra_level])\n")
	for _, absent := range []string{"EXTRA_RESET", "openat", "resource", "extra_level {"} {
		assert.NotContains(t, text, absent)
	}

	// Once somebody describes the rest, the file would only clash.
	write(t, filepath.Join(dir, "more.txt"), "ioctl$EXTRA_SET(fd fd_bonus, cmd const[EXTRA_SET])\n")
	write(t, filepath.Join(dir, "more.txt.const"), read(t, dir, extraFile+".const"))
	assert.Contains(t, generate(t, cfg), extraFile+" is removed")
	assert.NoFileExists(t, filepath.Join(dir, extraFile))
}

func TestAllAvoidsClashes(t *testing.T) {
	t.Parallel()
	cfg, dir := withSyzkaller(t, toyKernel(t))
	cfg.All = true
	generate(t, cfg)
	text := read(t, dir, extraFile)
	assert.Contains(t, text, "openat$extra_kgpt(")
	assert.Contains(t, text, "ioctl$EXTRA_RESET_kgpt(fd fd_extra, cmd const[EXTRA_RESET])")
	assert.Contains(t, text, "ioctl$EXTRA_SET(fd fd_extra, cmd const[EXTRA_SET], arg ptr[in, extra_level_kgpt])")

	// syz-declextract's names are taken too, and its constants yield.
	write(t, filepath.Join(dir, "auto.txt"), "ioctl$EXTRA_SET(fd fd, cmd const[EXTRA_SET])\n")
	write(t, filepath.Join(dir, "auto.txt.const"), "arches = amd64\nEXTRA_SET = 1\n")
	replace(t, filepath.Join(dir, "dev_extra.txt.const"), "30722", "7")
	summary := generate(t, cfg)
	assert.Contains(t, summary, "ioctl$EXTRA_SET is now called ioctl$EXTRA_SET_kgpt")
	assert.Contains(t, summary, "EXTRA_RESET is 0x7802 in this kernel, but 0x7 in")
	text = read(t, dir, extraFile)
	assert.Contains(t, text, "cmd const[EXTRA_RESET_kgpt]")
	assert.Contains(t, text, "define EXTRA_RESET_kgpt\tEXTRA_RESET\n")
	assert.Contains(t, text, "cmd const[EXTRA_SET]")
	assert.NoError(t, Check(cfg, io.Discard, []string{filepath.Join(dir, extraFile)}))
}

func TestList(t *testing.T) {
	t.Parallel()
	cfg, dir := withSyzkaller(t, toyKernel(t))
	var out bytes.Buffer
	require.NoError(t, List(t.Context(), cfg, &out, false))
	assert.Equal(t, "HANDLER  CALLS  BY HAND  SOURCE           OPENED AS\n"+
		"extra    2      1        drivers/extra.c  /dev/extra\n", out.String())
	out.Reset()
	require.NoError(t, List(t.Context(), cfg, &out, true))
	var rep report.Report
	require.NoError(t, json.Unmarshal(out.Bytes(), &rep))
	assert.Equal(t, report.Version, rep.Version)
	assert.Equal(t, new(1), rep.Handlers[0].ByHand)
	assert.NoFileExists(t, filepath.Join(dir, extraFile))
}

func TestCheckRefusesWhatSyzkallerMisreads(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.txt")
	clean := map[string]string{"a.txt": "read$a(fd fd)\n", "a.txt.const": "arches = amd64\n"}
	for name, text := range clean {
		write(t, filepath.Join(filepath.Dir(path), name), text)
	}
	for name, text := range clean {
		for cause, saved := range map[string]string{"byte order mark": "\ufeff" + text,
			"carriage returns": strings.ReplaceAll(text, "\n", "\r\n")} {
			var out bytes.Buffer
			write(t, filepath.Join(filepath.Dir(path), name), saved)
			require.ErrorContains(t, Check(Config{}, &out, []string{path}), "found 1 error")
			assert.Regexp(t, name+":1: .*"+cause, out.String())
			require.NoError(t, RepairDescription(t.Context(), Config{}, io.Discard, path, true))
			assert.Equal(t, clean, contents(t, filepath.Dir(path)))
		}
	}
}

func TestCheckTakesWhatTheCompilerOnlyWarnsOf(t *testing.T) {
	dir := t.TempDir()
	const text = "write$a(fd fd, buf ptr[in, array[string]], size len[buf], kind const[OLD])\n"
	write(t, filepath.Join(dir, "a.txt"), text)
	write(t, filepath.Join(dir, "a_amd64.const"), "OLD = 1\n")
	require.NoError(t, Check(Config{}, io.Discard, []string{filepath.Join(dir, "a.txt")}))
	write(t, filepath.Join(dir, "a_kgpt.txt"), strings.Replace(text, "OLD", "1", 1))
	require.Error(t, Check(Config{}, io.Discard, []string{filepath.Join(dir, "a_kgpt.txt")}))
}

func TestEveryUpstreamFilePasses(t *testing.T) {
	if os.Getenv("SYZKALLER") == "" {
		t.Skip("skipped: SYZKALLER is not set")
	}
	cfg := Config{Syzkaller: os.Getenv("SYZKALLER"), Workdir: t.TempDir(), Tools: toolchain.Linked()}
	paths, _ := filepath.Glob(filepath.Join(cfg.Syzkaller, "sys/linux/*.txt"))
	var out bytes.Buffer
	require.NoError(t, Check(cfg, &out, paths), &out)
}

func TestCheck(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "drm")
	generate(t, cfg)
	// It takes a resource of the file next to it.
	path := filepath.Join(cfg.Out, "dev_easel_kgpt.txt")
	require.NoError(t, Check(cfg, io.Discard, []string{path}))
	sound := read(t, path)
	replace(t, path, "int32[0:3]", "nlattr[1, int33]")
	assert.ErrorContains(t, Check(cfg, io.Discard, []string{path}), "found 1 error", "in another file's template")
	write(t, path, strings.Replace(sound, "int32[0:3]", "int33", 1))
	var out bytes.Buffer
	require.ErrorContains(t, Check(cfg, &out, []string{path}), "found 1 error")
	assert.Equal(t, path+":15: unknown type int33\n", out.String())
	assert.ErrorIs(t, Check(cfg, io.Discard, []string{path + "x"}), os.ErrNotExist)
}
