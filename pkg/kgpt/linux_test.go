// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm/llmtest"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
	"github.com/google/syzkaller/pkg/kgpt/toolchain"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// debianKernel returns a configuration for Debian's Linux 6.12, which "make test" unpacks.
func debianKernel(t *testing.T) Config {
	dir := os.Getenv("KGPT_KERNEL")
	if dir == "" {
		t.Skip("skipped: KGPT_KERNEL is not set; 'make test' sets it")
	}
	return Config{SourceDir: dir, Workdir: filepath.Join(filepath.Dir(dir), "test"), Out: t.TempDir(), All: true,
		Tools: toolchain.Linked()}
}

// linuxDrivers has the drivers that other generators get wrong, and one of each framework.
func linuxDrivers() []string {
	return []string{"/dev/mapper/control", "vmwgfx", "drivers/gpio/gpiolib-cdev.c", "net/rds", "net/mctp", "virt/kvm",
		"/dev/ppp", "uinput", "drivers/media/cec", "drivers/block/loop.c", "sound/core/timer.c", "net/can"}
}

func TestLinux(t *testing.T) {
	cfg := debianKernel(t)
	generate(t, cfg, append(linuxDrivers(), "net/tipc/netlink_compat.c", "net/tipc/netlink.c", "net/netfilter/nft_cmp.c",
		"drivers/net/wireguard", "net/wireless/nl80211.c", "net/netfilter/ipset/ip_set_core.c",
		"net/devlink/netlink.c")...)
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

	scope := scopeOf(t, cfg)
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

func scopeOf(t *testing.T, cfg Config) *syzlang.Scope {
	entries, err := outdir.Read(cfg.Out, "amd64")
	require.NoError(t, err)
	sources := []*syzlang.Source{syzlang.Core()}
	for _, entry := range entries {
		sources = append(sources, entry.Source)
	}
	return syzlang.NewScope("amd64", sources)
}

func assertPayloadsOfDM(t *testing.T, cfg Config) {
	text := strings.Join(strings.Fields(read(t, cfg.Out, "dev_dm_kgpt.txt")), " ")
	for _, want := range []string{"data_start offsetof[payload, int32]",
		"next bytesize[parent, int32] target_type ", `"linear"`} {
		assert.Contains(t, text, want)
	}
	scope := scopeOf(t, cfg)
	payload := func(form string) *syzlang.Type {
		members := scope.Resolve(syzlang.Name(form), syzlang.Pos{}, false).Members
		i := slices.IndexFunc(members, func(m *syzlang.Member) bool { return m.Name == "payload" })
		require.NotEqual(t, -1, i, form)
		return members[i].Type
	}
	assert.Equal(t, "array", payload("dm_ioctl_table_load").Kind)
	assert.Equal(t, "dm_args_linear", payload("dm_target_spec_linear").Name)
	assert.Equal(t, "dm_target_msg", payload("dm_ioctl_target_msg").Name)
	assert.Equal(t, "string", payload("dm_ioctl_rename").Kind)
	assert.NotRegexp(t, `pad\d`, text)
}

func TestShippedStatementsHold(t *testing.T) {
	cfg := debianKernel(t)
	cfg.Out = filepath.Join(cfg.Out, "copy")
	paths, err := filepath.Glob("../../sys/linux/*_kgpt.statements.yaml")
	require.NoError(t, err)
	for _, path := range paths {
		write(t, filepath.Join(cfg.Out, filepath.Base(path)), read(t, path))
	}
	generate(t, cfg, "dm", "gpiolib", "pps", "drivers/mtd/ubi", "rc_lirc", "ppdev", "net/mctp")
	assert.Empty(t, readReport(t, cfg).SetAside)
	assertPayloadsOfDM(t, cfg)
	assert.Contains(t, read(t, cfg.Out, "dev_gpiolib_kgpt.txt"), "resource fd_gpiolib_line[fd]")
	assert.Contains(t, read(t, cfg.Out, "dev_dm_kgpt.txt"), "by a language model, from recorded replies;")
}

// TestRecordedConversation serves dm's model-written replies in their order, so it does not depend on the prompts.
func TestRecordedConversation(t *testing.T) {
	cfg := debianKernel(t)
	var replies []string
	for _, text := range contents(t, "testdata/replies") {
		var reply struct{ Text string }
		require.NoError(t, json.Unmarshal([]byte(text), &reply))
		replies = append(replies, reply.Text)
	}
	slices.SortFunc(replies, func(a, b string) int { return len(b) - len(a) }) // The answer is longer than its repair.
	server := llmtest.New(t, func(r *llmtest.Request) http.HandlerFunc {
		return llmtest.Say(map[string]string{"types": replies[0], "repair": replies[1]}[stage(r)])
	})
	cfg.Model = ModelSettings{Name: "recorded", BaseURL: server.URL, Replies: t.TempDir()}
	assert.Contains(t, generate(t, cfg, "dm"), "1 question, 1 answered")
	assertPayloadsOfDM(t, cfg)
	before := contents(t, cfg.Out)
	cfg.Model = ModelSettings{}
	generate(t, cfg, "dm")
	assert.Equal(t, before, contents(t, cfg.Out))
}

func TestPathFromAPersonOnLinux(t *testing.T) {
	const symbol = "orangefs_devreq_file_operations"
	cfg := debianKernel(t)
	write(t, filepath.Join(cfg.Out, "dev_orangefs_kgpt.statements.yaml"), pathStatement(symbol, "/dev/pvfs2-req"))
	generate(t, cfg, "orangefs")
	handlers := readReport(t, cfg).Handlers
	i := slices.IndexFunc(handlers, func(h *report.Handler) bool { return h.Symbol == symbol })
	assert.Len(t, slices.DeleteFunc(handlers[i].Calls,
		func(call string) bool { return !strings.HasPrefix(call, "ioctl$") }), 9)
}

// TestRecordedWithSyzkaller has syzkaller's tools judge what the model wrote for the benchmark's handlers.
func TestRecordedWithSyzkaller(t *testing.T) {
	_, selectors, _ := strings.Cut(read(t, "internal/bench/model/handlers.txt"), "\n")
	for _, mode := range []string{"both", "paper"} {
		judge(t, debianKernel(t), strings.Fields(selectors), contents(t, "testdata/statements/"+mode))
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
		judge(t, cfg, selectors, nil)
	}
}

func judge(t *testing.T, cfg Config, selectors []string, statements map[string]string) {
	tree := os.Getenv("SYZKALLER")
	if tree == "" {
		t.Skip("skipped: SYZKALLER is not set")
	}
	if os.Getenv("KGPT_WHOLE") == "" {
		cfg.Arch = "amd64"
	}
	cfg.Syzkaller, cfg.Out = t.TempDir(), ""
	require.NoError(t, os.CopyFS(filepath.Join(cfg.Syzkaller, "sys"), os.DirFS(filepath.Join(tree, "sys"))))
	dir := filepath.Join(cfg.Syzkaller, "sys/linux")
	for name, text := range statements {
		write(t, filepath.Join(dir, name), text)
	}
	generate(t, cfg, selectors...)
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
