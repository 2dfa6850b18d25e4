// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const extraFile = "dev_extra_kgpt.txt"

func TestSameInputSameBytes(t *testing.T) {
	t.Parallel()
	idioms := []string{"dispatch", "drm", "frameworks", "meaning", "resources", "socket"}
	first, second := toyKernel(t, idioms...), toyKernel(t, idioms...)
	second.Jobs = 1
	before := contents(t, first.SourceDir)
	generate(t, first)
	generate(t, second)
	assert.Equal(t, contents(t, first.Out), contents(t, second.Out))
	assert.Equal(t, read(t, first.Workdir, "report.json"), read(t, second.Workdir, "report.json"))
	assert.Equal(t, before, contents(t, first.SourceDir), "the kernel tree was written to")
	assert.Contains(t, generate(t, first), "clang ran 0 times")
	assert.Equal(t, contents(t, second.Out), contents(t, first.Out))
}

// A selector gives the files that the whole tree gives, and those that they need.
func TestSelectors(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "dispatch", "drm", "paths", "resources", "socket")
	generate(t, cfg)
	whole := contents(t, cfg.Out)
	for selector, files := range map[string][]string{
		"drivers/lamp":        {"dev_lamp"},
		"drivers/lamp/":       {"dev_lamp"},
		"drivers/lamp/rest.c": {"dev_lamp"},
		filepath.Join(cfg.SourceDir, "drivers/lamp/lamp.c"): {"dev_lamp"},
		"farm_barn":         {"dev_farm"},
		"pen_fops":          {"dev_farm"},
		"/dev/toys/kite":    {"dev_kite"},
		"/dev/games/ball3":  {"dev_ball"},
		"/dev/drum07":       {"dev_drum"},
		"toy":               {"socket_toy"},
		"drivers/gpu/easel": {"dev_drm", "dev_easel"},
	} {
		cfg.Out = t.TempDir()
		generate(t, cfg, selector)
		want := map[string]string{}
		for _, file := range files {
			want[file+"_kgpt.txt"], want[file+"_kgpt.txt.const"] = whole[file+"_kgpt.txt"], whole[file+"_kgpt.txt.const"]
		}
		assert.Equal(t, want, contents(t, cfg.Out), selector)
	}
}

func TestChangesAreSeen(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	generate(t, cfg)
	// The header keeps its size and its time.
	header := filepath.Join(cfg.SourceDir, "include/uapi/linux/extra.h")
	info, err := os.Stat(header)
	require.NoError(t, err)
	replace(t, header, "int value", "char code")
	require.NoError(t, os.Chtimes(header, time.Time{}, info.ModTime()))
	generate(t, cfg)
	assert.Contains(t, read(t, cfg.Out, extraFile), "code\tint8")

	replace(t, filepath.Join(cfg.SourceDir, "include/uapi/linux/ioctl.h"), "(group) << 8", "(group + 1) << 8")
	generate(t, cfg)
	assert.Contains(t, read(t, cfg.Out, extraFile+".const"), "EXTRA_RESET = amd64:30978\n")

	other := toyKernel(t)
	other.Workdir = cfg.Workdir
	generate(t, other)
	assert.Contains(t, read(t, other.Out, extraFile), "value\tint32", "another tree's work was used")
}

func TestDamagedCache(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	generate(t, cfg)
	want := contents(t, cfg.Out)
	cache := filepath.Join(cfg.Workdir, "cache")
	for name, text := range contents(t, cache) {
		write(t, filepath.Join(cache, name), text[:len(text)/2])
	}
	generate(t, cfg)
	assert.Equal(t, want, contents(t, cfg.Out))
}

func TestOnlyOwnFilesAreWritten(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "dispatch")
	write(t, filepath.Join(cfg.Out, "dev_extra.txt"), "mine\n")
	generate(t, cfg)
	replace(t, filepath.Join(cfg.Out, extraFile), "value\tint32", "value\tbool32")
	edited := strings.Split(read(t, cfg.Out, extraFile), "meta")[1]
	replace(t, filepath.Join(cfg.SourceDir, "Makefile"), "SUBLEVEL = 3", "SUBLEVEL = 4")
	generate(t, cfg)
	assert.Regexp(t, `(?s)Linux 1.2.4.*meta`+regexp.QuoteMeta(edited), read(t, cfg.Out, extraFile))
	assert.Equal(t, "mine\n", read(t, cfg.Out, "dev_extra.txt"))
	assert.Contains(t, read(t, cfg.Out, "dev_lamp_kgpt.txt"), "Linux 1.2.4")
}

func TestAwkwardTrees(t *testing.T) {
	t.Parallel()
	plain := toyKernel(t)
	generate(t, plain)
	for name, change := range map[string]func(cfg *Config){
		"spaces": func(cfg *Config) {
			dir := filepath.Join(t.TempDir(), "my kernel's: folder")
			require.NoError(t, os.Rename(cfg.SourceDir, dir))
			cfg.SourceDir, cfg.Workdir, cfg.Out = dir, dir+" work", dir+" [out]"
		},
		"symlink": func(cfg *Config) {
			require.NoError(t, os.Symlink(cfg.SourceDir, cfg.SourceDir+".link"))
			cfg.SourceDir += ".link"
		},
		"built in place": func(cfg *Config) {
			write(t, filepath.Join(cfg.SourceDir, ".config"), "")
			write(t, filepath.Join(cfg.SourceDir, "include/generated/autoconf.h"), "#error stale\n")
		},
	} {
		cfg := toyKernel(t)
		change(&cfg)
		generate(t, cfg)
		assert.Equal(t, contents(t, plain.Out), contents(t, cfg.Out), name)
	}
}

func TestOwnConfiguration(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "dispatch")
	cfg.KernelConfig = filepath.Join(t.TempDir(), "config")
	write(t, cfg.KernelConfig, "# CONFIG_EXTRA is not set\n")
	generate(t, cfg)
	assert.NoFileExists(t, filepath.Join(cfg.Out, extraFile))
	assert.Equal(t, []string{"drivers/extra.c"}, readReport(t, cfg).NotCompiled)
	cfg.Selectors = []string{"drivers/extra.c"}
	require.ErrorContains(t, Generate(t.Context(), cfg, io.Discard), "does not compile drivers/extra.c")

	cfg.KernelConfig, cfg.BuildDir = "", t.TempDir()
	for _, name := range []string{"include/generated/autoconf.h", "include/generated/asm-offsets.h",
		"arch/x86/include/generated/none.h"} {
		write(t, filepath.Join(cfg.BuildDir, name), "")
	}
	write(t, filepath.Join(cfg.BuildDir, "include/config/auto.conf"), "CONFIG_EXTRA=m\n")
	generate(t, cfg)
	assert.FileExists(t, filepath.Join(cfg.Out, extraFile))
}

func TestBadInput(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "file")
	write(t, file, "text")
	for want, change := range map[string]func(cfg *Config){
		"it has no Makefile; set -sourcedir":        func(cfg *Config) { cfg.SourceDir = t.TempDir() },
		"no such file or directory; set -sourcedir": func(cfg *Config) { cfg.SourceDir += "x" },
		"libclang was not found":                    func(cfg *Config) { cfg.Libclang = file + "x" },
		"cannot load libclang":                      func(cfg *Config) { cfg.Libclang = file },
		"did you mean drivers/extra.c?":             func(cfg *Config) { cfg.Selectors = []string{"drivers/extro.c"} },
		"did you mean extra?":                       func(cfg *Config) { cfg.Selectors = []string{"extar"} },
		"include holds no driver or socket":         func(cfg *Config) { cfg.Selectors = []string{"include"} },
		"name a folder that you can write to":       func(cfg *Config) { cfg.Out = file + "/out" },
		"is inside the kernel tree":                 func(cfg *Config) { cfg.Workdir = cfg.SourceDir + "/w" },
		"is not a syzkaller tree":                   func(cfg *Config) { cfg.Syzkaller = t.TempDir() },
		"run 'make prepare' there":                  func(cfg *Config) { cfg.BuildDir = t.TempDir() },
		"sets no CONFIG_ option":                    func(cfg *Config) { cfg.KernelConfig = file },
		"use amd64, arm64, riscv64":                 func(cfg *Config) { cfg.Arch = "vax" },
	} {
		cfg := toyKernel(t)
		out := cfg.Out
		require.NoError(t, os.Mkdir(out, 0o755))
		change(&cfg)
		assert.ErrorContains(t, Generate(t.Context(), cfg, io.Discard), want)
		assert.Empty(t, contents(t, out), want)
	}
}

func TestFullDisk(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "dispatch")
	generate(t, cfg)
	before := contents(t, cfg.Out)
	replace(t, filepath.Join(cfg.SourceDir, "Makefile"), "SUBLEVEL = 3", "SUBLEVEL = 4")
	// The last file to be written finds no room.
	require.NoError(t, os.Symlink("/dev/full", filepath.Join(cfg.Out, ".dev_lamp_kgpt.txt.tmp")))
	err := Generate(t.Context(), cfg, io.Discard)
	require.ErrorIs(t, err, syscall.ENOSPC)
	assert.ErrorContains(t, err, "free some space")
	assert.Equal(t, before, contents(t, cfg.Out))
}

func crashClangOn(t *testing.T, cfg Config, file string) {
	t.Helper()
	replace(t, filepath.Join(cfg.SourceDir, file), "#include", "#pragma clang __debug crash\n#include")
}

func TestClangCrashCostsOneFile(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "dispatch")
	crashClangOn(t, cfg, "drivers/extra.c")
	generate(t, cfg)
	h := handlerNamed(t, cfg, "extra")
	assert.Equal(t, iface.Failed, h.Outcome)
	assert.Equal(t, []string{"parsing: drivers/extra.c: clang crashed"}, h.Reasons)
	assert.NotEmpty(t, handlerNamed(t, cfg, "lamp").Calls)

	cfg.Selectors = []string{"drivers/extra.c"}
	assert.ErrorContains(t, Generate(t.Context(), cfg, io.Discard), "no selected handler could be described")
}

// A handler whose commands are partly in a file that was lost must not pass for complete.
func TestClangCrashInCallee(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "dispatch")
	crashClangOn(t, cfg, "drivers/lamp/rest.c")
	generate(t, cfg)
	h := handlerNamed(t, cfg, "lamp")
	assert.Equal(t, iface.Partly, h.Outcome)
	assert.Contains(t, h.Reasons[0], "lamp_rest")
}

func TestCrashKeepsTheOldDescription(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"drivers/lamp/lamp.c", "drivers/lamp/rest.c"} {
		cfg := toyKernel(t, "dispatch")
		generate(t, cfg)
		before := contents(t, cfg.Out)
		crashClangOn(t, cfg, file)
		assert.Contains(t, generate(t, cfg), "dev_lamp_kgpt.txt is kept as it is")
		assert.Equal(t, before, contents(t, cfg.Out))
	}
}

func TestNarrowRunKeepsOthersWhole(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "frameworks")
	// This disk driver has no node, so the block layer can only be opened through the other one.
	write(t, filepath.Join(cfg.SourceDir, "drivers/block/tray.c"),
		"#include <linux/kinds.h>\nONE(tray_ioctl, CA_RESET)\n"+
			"static const struct block_device_operations tray_ops = { .ioctl = tray_ioctl };\n")
	generate(t, cfg)
	before := contents(t, cfg.Out)
	generate(t, cfg, "drivers/block/tray.c")
	assert.Equal(t, before, contents(t, cfg.Out))

	// The framework loses its own command, and so its resource, which a file that stays is based on.
	replace(t, filepath.Join(cfg.SourceDir, "block/ioctl.c"), "cmd == BLKSIZE ? put_user(512, (int *)arg) : ", "")
	cfg.Selectors = []string{"drivers/block/crate.c"}
	assert.ErrorContains(t, Generate(t.Context(), cfg, io.Discard), "that would break dev_tray_kgpt.txt")
	assert.Equal(t, before, contents(t, cfg.Out))
}

func TestKeptFileKeepsTheResourceThatItMakes(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "frameworks")
	generate(t, cfg, "crate")
	replace(t, filepath.Join(cfg.Out, "dev_crate_kgpt.txt"), "resource", "# Mine.\nresource")
	before := contents(t, cfg.Out)
	cfg.Workdir = t.TempDir()
	generate(t, cfg, "crate")
	assert.Equal(t, before, contents(t, cfg.Out))
}

func TestSelectorLeavesOutWhatItOnlyNeeds(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "frameworks")
	generate(t, cfg, "crate")
	set, err := verify.Load(cfg.Workdir, "", "", []string{"crate"})
	require.NoError(t, err)
	require.FileExists(t, filepath.Join(cfg.Out, "dev_block_kgpt.txt"))
	require.Len(t, set.Files, 1)
	assert.Equal(t, "dev_crate_kgpt.txt", set.Files[0].Name)
}

func TestTwoRunsAtOnce(t *testing.T) {
	t.Parallel()
	cfg, alone := toyKernel(t, "frameworks"), toyKernel(t, "frameworks")
	var runs sync.WaitGroup
	for range 3 {
		runs.Go(func() { assert.NoError(t, Generate(t.Context(), cfg, io.Discard)) })
	}
	runs.Wait()
	generate(t, alone)
	assert.Equal(t, contents(t, alone.Out), contents(t, cfg.Out))
}

func TestExplain(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "meaning")
	require.ErrorContains(t, Explain(cfg, io.Discard, "ioctl$OVEN_PLAN"), "run 'syz-kgpt generate' first")
	generate(t, cfg)
	generate(t, cfg, "extra") // A narrower run keeps what is known of the rest.
	var out bytes.Buffer
	require.NoError(t, Explain(cfg, &out, "ioctl$OVEN_PLAN"))
	text := strings.Join(strings.Fields(out.String()), " ")
	assert.Contains(t, text, "# drivers/oven/oven.c:41: dispatches OVEN_PLAN (clang) # case OVEN_PLAN:")
	assert.Contains(t, text, "bell fd_event (in) # drivers/oven/oven.c:30: looks it up (clang) # eventfd_ctx_fdget(")
	assert.Contains(t, text, `openat$oven(`)
	assert.NotContains(t, text, "oven_log")
	assert.ErrorContains(t, Explain(cfg, io.Discard, "ioctl$OVEN_PLAM"), "did you mean ioctl$OVEN_PLAN")
}

func TestCommandThatAlwaysFails(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	unpack(t, cfg.SourceDir, "lathe.txtar")
	replace(t, filepath.Join(cfg.SourceDir, latheSource), "lathe->on = 1;", "return -EINVAL;")
	generate(t, cfg, "lathe")
	assert.Equal(t, []string{"LATHE_POWER"}, handlerNamed(t, cfg, "lathe").AlwaysFail)
}
