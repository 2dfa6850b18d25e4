// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// debianKernel returns a configuration for Debian's Linux 6.12, which "make test" unpacks.
func debianKernel(t *testing.T) Config {
	dir := os.Getenv("KGPT_KERNEL")
	if dir == "" {
		t.Skip("skipped: KGPT_KERNEL is not set; 'make test' sets it")
	}
	return Config{SourceDir: dir, Workdir: filepath.Join(filepath.Dir(dir), "test"), Out: t.TempDir(), All: true}
}

// linuxDrivers has the drivers that other generators get wrong, and one of each framework.
func linuxDrivers() []string {
	return []string{"/dev/mapper/control", "vmwgfx", "drivers/gpio/gpiolib-cdev.c", "net/rds", "net/mctp", "virt/kvm",
		"/dev/ppp", "uinput", "drivers/media/cec", "drivers/block/loop.c", "sound/core/timer.c", "net/can"}
}

func TestLinux(t *testing.T) {
	cfg := debianKernel(t)
	generate(t, cfg, linuxDrivers()...)
	var text strings.Builder
	for _, file := range contents(t, cfg.Out) {
		text.WriteString(file)
	}
	all := " " + strings.Join(strings.Fields(text.String()), " ")
	for line := range strings.Lines(read(t, "testdata/linux.txt")) {
		if line = strings.Join(strings.Fields(line), " "); line == "" || line[0] == '#' {
			continue
		}
		absent, negated := strings.CutPrefix(line, "! ")
		assert.Equal(t, !negated, strings.Contains(all, " "+absent), line)
	}

	entries, err := outdir.Read(cfg.Out, "amd64")
	require.NoError(t, err)
	sources := []*syzlang.Source{syzlang.Core()}
	for _, entry := range entries {
		sources = append(sources, entry.Source)
	}
	scope := syzlang.NewScope("amd64", sources)
	for name, size := range map[string]int64{"dm_ioctl": 312, "gpio_v2_line_attribute": 16, "gpio_v2_line_request": 592,
		"sockaddr_mctp": 12, "cec_msg": 56, "kvm_regs": 144, "uinput_setup": 92} {
		assert.Equal(t, size, scope.Resolve(syzlang.Name(name), syzlang.Pos{}, false).Size, name)
	}
	for name, call := range scope.Calls {
		if strings.HasSuffix(call.Syscall(), "sockopt") {
			args := scope.Args(call).Members
			assert.Equal(t, "ptr", args[3].Type.Kind, name)
			assert.Equal(t, map[string]string{"setsockopt": "len", "getsockopt": "ptr"}[call.Syscall()], args[4].Type.Kind, name)
		}
	}
}

// recorded replays the model-written replies in testdata, which are for one release of the kernel.
func recorded(t *testing.T, cfg Config) Config {
	if !strings.Contains(read(t, cfg.SourceDir, "Makefile"), "SUBLEVEL = 122\n") {
		t.Skip("skipped: the replies were recorded for Linux 6.12.122")
	}
	cfg.Model = Model{Name: "recorded", Replies: "testdata/replies"}
	return cfg
}

// If this finds no replies, a prompt or the facts in it have changed: docs/kgpt/benchmark.md says how to record.
func TestRecordedPayloads(t *testing.T) {
	cfg := recorded(t, debianKernel(t))
	generate(t, cfg, "dm")
	text := strings.Join(strings.Fields(read(t, cfg.Out, "dev_dm_kgpt.txt")), " ")
	for _, want := range []string{"data_start offsetof[payload, int32] target_count const[1, int32]",
		"next bytesize[parent, int32] target_type string[", `"linear"`, "payload dm_target_msg", "payload string["} {
		assert.Contains(t, text, want)
	}
	assert.NotRegexp(t, `pad\d`, text)
}

// TestRecordedWithSyzkaller has syzkaller's tools judge what the model wrote for the benchmark's handlers.
func TestRecordedWithSyzkaller(t *testing.T) {
	_, selectors, _ := strings.Cut(read(t, "internal/bench/model/handlers.txt"), "\n")
	for _, paper := range []bool{false, true} {
		cfg := recorded(t, debianKernel(t))
		cfg.Model.Paper = paper
		judge(t, cfg, strings.Fields(selectors))
	}
}

// TestWithSyzkaller has syzkaller's own tools judge the output. It works on a copy of the descriptions,
// and needs bin/syz-fmt and bin/syz-sysgen in the tree. KGPT_WHOLE=1 makes it describe the whole kernel.
func TestWithSyzkaller(t *testing.T) {
	selectors := linuxDrivers()
	if os.Getenv("KGPT_WHOLE") != "" {
		selectors = nil
	}
	for _, all := range []bool{false, true} {
		cfg := debianKernel(t)
		cfg.All = all
		judge(t, cfg, selectors)
	}
}

func judge(t *testing.T, cfg Config, selectors []string) {
	tree := os.Getenv("SYZKALLER")
	if tree == "" {
		t.Skip("skipped: SYZKALLER is not set")
	}
	cfg.Syzkaller, cfg.Out = t.TempDir(), ""
	require.NoError(t, os.CopyFS(filepath.Join(cfg.Syzkaller, "sys"), os.DirFS(filepath.Join(tree, "sys"))))
	generate(t, cfg, selectors...)
	dir := filepath.Join(cfg.Syzkaller, "sys/linux")
	before := contents(t, dir)
	runIn(t, cfg.Syzkaller, filepath.Join(tree, "bin/syz-fmt"), "sys/linux")
	assert.True(t, maps.Equal(before, contents(t, dir)), "syz-fmt changed a file")

	write(t, filepath.Join(cfg.Syzkaller, "executor/defs.h"), "")
	runIn(t, cfg.Syzkaller, filepath.Join(tree, "bin/syz-sysgen"))
	quoted := strings.Split(read(t, cfg.Syzkaller, "executor/syscalls.h"), `"`)
	slices.Sort(quoted)
	calls := 0
	for _, h := range readReport(t, cfg).Handlers {
		assert.NotContains(t, strings.Join(h.Reasons, " "), "validation:")
		for _, call := range h.Calls {
			_, found := slices.BinarySearch(quoted, call)
			assert.True(t, found, "%v was dropped", call)
			calls++
		}
	}
	assert.Positive(t, calls)
	t.Logf("syz-sysgen kept all %v calls", calls)
}

func runIn(t *testing.T, dir, program string, args ...string) {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", output)
}
