// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
	"github.com/stretchr/testify/assert"
)

func TestMakefilesOfOtherKernels(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	// Before 6.1, the top Makefile names the folders. A Makefile may also check something with the shell.
	write(t, filepath.Join(cfg.SourceDir, "Kbuild"), "")
	replace(t, filepath.Join(cfg.SourceDir, "Makefile"), "\nallyes", "\ndrivers-y := net/ \\\n\tdrivers/ # All.\nallyes")
	makefile := filepath.Join(cfg.SourceDir, "drivers/Makefile")
	write(t, makefile, "ifneq (0,$(shell echo 0))\n$(error bad, and very much so)\nendif\nobj-y += extra.o\n")
	generate(t, cfg, "extra")

	write(t, makefile, "obj-y += extra.o\nthis is no rule\n")
	assert.Regexp(t, `cannot read the Makefile of .*/drivers \(.*missing separator.*\); mend it`,
		Generate(t.Context(), cfg, io.Discard))
}

func TestTreeThatCannotBePrepared(t *testing.T) {
	t.Parallel()
	for version, want := range map[string]string{"4": "Linux 4.2.3 is too old", "6": "install what it lacks",
		"9": "Linux 9.2.3 is too new"} {
		cfg := toyKernel(t)
		makefile := filepath.Join(cfg.SourceDir, "Makefile")
		replace(t, makefile, "VERSION = 1", "VERSION = "+version)
		replace(t, makefile, "prepare0:\n", "prepare0:\n\t@echo noise; echo 'error: no gears'; false\n")
		err := Generate(t.Context(), cfg, io.Discard)
		assert.ErrorContains(t, err, "(error: no gears)")
		assert.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "\n")
	}
}

func TestPlainNamesOfTools(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	replace(t, filepath.Join(cfg.SourceDir, "Makefile"), "prepare0:\n",
		"prepare0:\n\tclang --version && ld.lld --version\n")
	generate(t, cfg, "extra")
}

func TestNewIdiomsAreCounted(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "mainline")
	write(t, filepath.Join(cfg.SourceDir, "drivers/crab/crab.rs"), "#[vtable]\nimpl MiscDevice for Crab {\n}\n")
	write(t, filepath.Join(cfg.SourceDir, "drivers/crab/claw.rs"), "impl Claw {\n}\n")
	summary := generate(t, cfg)
	assert.Contains(t, summary, "not understood: PEEK_TOMORROW (1), fetch_tomorrow (1)\n")
	assert.Contains(t, summary, "not read, since it is in Rust: drivers/crab/crab.rs\n")
	assert.Equal(t, iface.Partly, handlerNamed(t, cfg, "spindle").Outcome)
	rep := readReport(t, cfg)
	assert.Equal(t, []string{"drivers/crab/crab.rs"}, rep.NotRead)
	assert.Equal(t, &report.Unknown{Name: "fetch_tomorrow", Places: 1, Losses: 1, Example: "drivers/spindle/spindle.c:10"},
		rep.Unknown[1])
	cfg.Selectors = []string{"drivers/crab"}
	assert.ErrorContains(t, Generate(t.Context(), cfg, io.Discard), "is written in Rust")
}

func TestOlderLinux(t *testing.T) {
	cfg := debianKernel(t)
	if cfg.SourceDir = os.Getenv("KGPT_OLD_KERNEL"); cfg.SourceDir == "" {
		t.Skip("skipped: KGPT_OLD_KERNEL is not set; 'make test' sets it")
	}
	assert.Contains(t, generate(t, cfg, "drivers/gpio/gpiolib-cdev.c", "net/mctp"), "Linux 6.1.")
	assert.Contains(t, flat(read(t, cfg.Out, "dev_gpiolib_kgpt.txt")), "fd fd_gpiolib_linehandle (out)")
	assert.Contains(t, read(t, cfg.Out, "socket_mctp_kgpt.txt"), "addr ptr[in, sockaddr_mctp")
}
