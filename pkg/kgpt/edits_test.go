// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// editable has generated the toy kernel, and returns the path of a description.
func editable(t *testing.T) (cfg Config, path string) {
	t.Parallel()
	cfg = toyKernel(t)
	generate(t, cfg)
	return cfg, filepath.Join(cfg.Out, extraFile)
}

func TestEditedConstantsStay(t *testing.T) {
	cfg, path := editable(t)
	replace(t, path+".const", "EXTRA_RESET = amd64:30722", "EXTRA_RESET = amd64:7")
	before := contents(t, cfg.Out)
	for _, cfg.Workdir = range []string{cfg.Workdir, t.TempDir()} {
		assert.NotContains(t, generate(t, cfg), "conflict")
		assert.Equal(t, before, contents(t, cfg.Out))
	}
	replace(t, filepath.Join(cfg.SourceDir, "include/uapi/linux/ioctl.h"), "(group) << 8", "(group + 1) << 8")
	assert.Contains(t, generate(t, cfg), "EXTRA_RESET on amd64: yours is kept: 7; generated: 30978")
	assert.NotContains(t, generate(t, cfg), "conflict")
	assert.Regexp(t, `EXTRA_RESET = amd64:7\nEXTRA_SET = amd64:1074034945\n`, read(t, path+".const"))
}

func TestConstantsFollowTheText(t *testing.T) {
	cfg, path := editable(t)
	write(t, path, read(t, path)+"\nioctl$MINE(fd fd_extra, cmd const[MINE])\n\ndefine MINE\t256\n")
	generate(t, cfg)
	assert.Contains(t, read(t, path+".const"), "MINE = amd64:256\n")
	replace(t, path, "MINE\t256", "MINE\t64")
	generate(t, cfg)
	assert.Contains(t, read(t, path+".const"), "MINE = amd64:64\n")
}

func TestDefineThatIsChangedBack(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	unpack(t, cfg.SourceDir, "mills.txtar")
	generate(t, cfg, "mill")
	path, before := filepath.Join(cfg.Out, "dev_mill_kgpt.txt"), contents(t, cfg.Out)
	replace(t, path, "MILL_NAME(256)", "MILL_NAME(64)")
	generate(t, cfg, "mill")
	assert.Contains(t, read(t, path+".const"), "amd64:2151705858\n")
	replace(t, path, "MILL_NAME(64)", "MILL_NAME(no_such_size)")
	assert.Regexp(t, "is broken: .*MILL_NAME", Generate(t.Context(), Config{SourceDir: cfg.SourceDir, Workdir: cfg.Workdir,
		Out: cfg.Out, Tools: cfg.Tools, Selectors: []string{"mill"}}, io.Discard))
	replace(t, path, "MILL_NAME(no_such_size)", "MILL_NAME(256)")
	generate(t, cfg, "mill")
	assert.Equal(t, before, contents(t, cfg.Out))
}

func TestAddedArchStays(t *testing.T) {
	cfg, path := editable(t)
	replace(t, path, `arches["amd64"]`, `arches["amd64", "arm64"]`)
	write(t, path+".const",
		strings.NewReplacer("= amd64\n", "= amd64, arm64\n", "amd64:", "").Replace(read(t, path+".const")))
	before := contents(t, cfg.Out)
	generate(t, cfg)
	assert.Equal(t, before, contents(t, cfg.Out))
}

func TestBrokenFileChangesNoOther(t *testing.T) {
	t.Parallel()
	for from, to := range map[string]string{") fd_crate": " fd_crate", "string[": "nothing["} {
		cfg := toyKernel(t, "frameworks")
		generate(t, cfg, "crate")
		replace(t, filepath.Join(cfg.Out, "dev_crate_kgpt.txt"), from, to)
		replace(t, filepath.Join(cfg.SourceDir, "Makefile"), "SUBLEVEL = 3", "SUBLEVEL = 4")
		before := contents(t, cfg.Out)
		cfg.Selectors = []string{"crate"}
		assert.Regexp(t, `is broken: .*dev_crate_kgpt.txt:\d+: `, Generate(t.Context(), cfg, io.Discard))
		assert.Equal(t, before, contents(t, cfg.Out))
	}
}

func TestEditsNeedNoWorkFolder(t *testing.T) {
	cfg, path := editable(t)
	replace(t, path, "value\tint32", "value\tint32[1:10]")
	write(t, path, "\ufeff"+strings.ReplaceAll(read(t, path), "\n", "\r\n"))
	cfg.Workdir = t.TempDir()
	replace(t, filepath.Join(cfg.SourceDir, "Makefile"), "SUBLEVEL = 3", "SUBLEVEL = 4")
	assert.NotContains(t, generate(t, cfg), "note:")
	replace(t, filepath.Join(cfg.SourceDir, extraHeader), "int value;", "int value, step;")
	generate(t, cfg)
	assert.Regexp(t, `^# Copyright.*Linux 1.2.4.* value int32\[1:10\] step int32`, flat(read(t, path)))
}

func TestDeletedCallsAreNotCounted(t *testing.T) {
	cfg, path := editable(t)
	replace(t, path, "ioctl$EXTRA_RESET", "# ")
	assert.Contains(t, generate(t, cfg), "\n2 calls in 1 file")
	assert.Equal(t, []string{"openat$extra", "ioctl$EXTRA_SET"}, handlerNamed(t, cfg, "extra").Calls)

	replace(t, path, "ioctl$EXTRA_SET", "ioctl$EXTRA_RESET(fd fd_extra, cmd const[EXTRA_RESET])\n# ")
	generate(t, cfg)
	assert.NotContains(t, read(t, path), "extra_level {", "a call takes its own types with it")
}

func TestEachDamagedFileOfTheCache(t *testing.T) {
	cfg, _ := editable(t)
	want, cache := contents(t, cfg.Out), filepath.Join(cfg.Workdir, "cache")
	for name := range contents(t, cache) {
		write(t, filepath.Join(cache, name), "")
		write(t, filepath.Join(cfg.SourceDir, "drivers/extra.c"), read(t, cfg.SourceDir, "drivers/extra.c")+"\n")
		generate(t, cfg, "extra")
		assert.Equal(t, want, contents(t, cfg.Out), name)
	}
}

func TestConfigAsSaved(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	cfg.KernelConfig = filepath.Join(t.TempDir(), "config")
	write(t, cfg.KernelConfig, "\ufeffCONFIG_EXTRA=y\n")
	generate(t, cfg, "extra")
	assert.FileExists(t, filepath.Join(cfg.Out, extraFile))
}

func TestLastFolderCounts(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "frameworks")
	generate(t, cfg)
	cfg.Out = t.TempDir()
	generate(t, cfg, "crate")
	set, err := verify.Load(cfg.Workdir, "", "", []string{"drivers"})
	require.NoError(t, err)
	assert.Equal(t, cfg.Out, set.Settings().Out)
}

func TestSeedsReadTheTreeThatWasFuzzed(t *testing.T) {
	w := newWorkshop(t)
	_, err := w.verify(false)
	require.ErrorIs(t, err, ErrFindings)
	other := toyKernel(t)
	other.Workdir = w.cfg.Workdir
	generate(t, other, "extra")
	settings, _, err := catalog.In(w.cfg.Workdir).LastTried()
	require.NoError(t, err)
	assert.Equal(t, w.cfg.SourceDir, settings.SourceDir)
}

func TestSelectorsNameTheTrueCause(t *testing.T) {
	t.Parallel()
	cfg, outside := toyKernel(t), t.TempDir()
	write(t, filepath.Join(cfg.SourceDir, "Kbuild"), "obj-y += drivers/extra.o\nobj-$(CONFIG_OFF) += drivers/off.o\n")
	for _, file := range []string{"samples/a/a.c", "drivers/stray.c", "drivers/off.c"} {
		write(t, filepath.Join(cfg.SourceDir, file), read(t, cfg.SourceDir, "drivers/extra.c"))
	}
	for selector, want := range map[string]string{"samples/a/a.c": "samples/ is no part", "samples/a": "as -module",
		outside: "is outside the kernel tree", "drivers/stray.c": "no Makefile names drivers/stray.o",
		"drivers/off.c": "this configuration does not compile"} {
		cfg.Selectors = []string{selector}
		assert.ErrorContains(t, List(t.Context(), cfg, io.Discard, false), want)
	}
	var out bytes.Buffer
	cfg.Selectors, cfg.Log = []string{"drivers/off.c", "drivers/extra.c"}, &out
	require.NoError(t, List(t.Context(), cfg, &out, false))
	assert.Regexp(t, `(?s)/dev/extra.*not compiled: drivers/off.c`, out.String())
}
