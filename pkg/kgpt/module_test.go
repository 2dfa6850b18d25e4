// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const winchFile = "dev_winch_kgpt.txt"

func withModule(t *testing.T) Config {
	cfg := toyKernel(t)
	cfg.Module = filepath.Join(t.TempDir(), "my modules", "winch-1.0")
	unpack(t, cfg.Module, "module.txtar")
	return cfg
}

func TestModule(t *testing.T) {
	t.Parallel()
	cfg := withModule(t)
	tree, module := contents(t, cfg.SourceDir), contents(t, cfg.Module)
	generate(t, cfg)
	assert.Equal(t, tree, contents(t, cfg.SourceDir))
	assert.Equal(t, module, contents(t, cfg.Module))
	assert.Len(t, contents(t, cfg.Out), 2)
	text := flat(read(t, cfg.Out, winchFile))
	for _, part := range []string{"in module/winch/main.c.", `string["/dev/winch"]`, "turns int32[0:12]",
		"define WINCH_TURN 0x40047701"} {
		assert.Contains(t, text, part)
	}
	assert.NotContains(t, text, "winch.h")
	var out bytes.Buffer
	require.NoError(t, Explain(cfg, &out, "WINCH_TURN"))
	assert.Contains(t, out.String(), "turn.turns > WINCH_TOP")

	// Debug information names the folder that the module was built in.
	lines := excerpt.NewText(cfg.settings().Root())
	assert.Equal(t, "module/winch/gears/turn.c", lines.Place("/var/lib/dkms/winch/build/gears/turn.c"))
	assert.Equal(t, "drivers/extra.c", lines.Place("drivers/extra.c"))

	generate(t, cfg, filepath.Join(cfg.Module, "main.c"))
	cfg.Module = ""
	generate(t, cfg)
	assert.FileExists(t, filepath.Join(cfg.Out, winchFile))
}

func TestModuleAgainstHeaders(t *testing.T) {
	t.Parallel()
	cfg := withModule(t)
	generate(t, cfg)
	want := contents(t, cfg.Out)
	for _, name := range []string{"Kconfig", "drivers"} {
		require.NoError(t, os.RemoveAll(filepath.Join(cfg.SourceDir, name)))
	}
	build := t.TempDir()
	for _, name := range []string{"include/config/auto.conf", "include/generated/autoconf.h",
		"include/generated/asm-offsets.h", "arch/x86/include/generated/asm/none.h"} {
		write(t, filepath.Join(build, name), "")
	}
	write(t, filepath.Join(build, "Makefile"), "include "+cfg.SourceDir+"/Makefile\n")
	cfg.SourceDir, cfg.Out = build, t.TempDir()
	generate(t, cfg)
	assert.Equal(t, want, contents(t, cfg.Out))
	cfg.Module = ""
	assert.ErrorContains(t, Generate(t.Context(), cfg, io.Discard), "has only the kernel's headers")
}

func TestModuleThatDoesNotBuild(t *testing.T) {
	t.Parallel()
	for want, change := range map[string][3]string{
		"does not build against Linux 1.2.3 (": {"gears/turn.c", "turn.turns", "turn.laps"},
		"cannot read the Makefile of ":         {"Makefile", "parts.mk", "missing.mk"},
		"adds no C file to obj-m":              {"parts.mk", "main.o gears/turn.o", "other.o"},
	} {
		cfg := withModule(t)
		replace(t, filepath.Join(cfg.Module, change[0]), change[1], change[2])
		assert.ErrorContains(t, Generate(t.Context(), cfg, io.Discard), want)
	}
	cfg := toyKernel(t)
	cfg.Module = t.TempDir()
	assert.ErrorContains(t, Generate(t.Context(), cfg, io.Discard), "is no folder with a Kbuild or a Makefile")
}

func TestModulesOfOneNameKeepTheirFiles(t *testing.T) {
	t.Parallel()
	cfg := withModule(t)
	generate(t, cfg)
	cfg.Module = filepath.Join(t.TempDir(), "winch", "src")
	write(t, filepath.Join(cfg.Module, "Kbuild"), "obj-m := crank.o\n")
	write(t, filepath.Join(cfg.Module, "crank.c"), "#include <linux/fs.h>\n"+
		"static long turn(struct file *f, unsigned cmd, unsigned long arg) { return cmd == 7 ? 0 : -ENOTTY; }\n"+
		"MISC_DEVICE(crank, turn);\n")
	generate(t, cfg)
	assert.FileExists(t, filepath.Join(cfg.Out, winchFile))
	assert.Contains(t, read(t, cfg.Out, "dev_crank_kgpt.txt"), "in module/winch/crank.c.")
}
