// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSubmit(t *testing.T) {
	w := newWorkshop(t)
	cfg, dir := withSyzkaller(t, w.cfg)
	write(t, filepath.Join(dir, "sys.txt.const"), "arches = amd64\n__NR_ioctl = 16\n__NR_openat = 257\n")
	write(t, filepath.Join(dir, "nodes.txt"), `openat$lathe(fd const[AT_FDCWD], file ptr[in, string["/dev/lathe"]], `+
		"flags flags[open_flags], mode const[0]) fd\n")
	git := func(args ...string) string { return git(t, cfg.Syzkaller, args...) }
	for _, command := range []string{"init", "config user.name test", "config user.email test@localhost", "add .",
		"add --chmod=+x sys/linux/dev_extra.txt", "commit -m base"} {
		git(strings.Fields(command)...)
	}
	write(t, filepath.Join(cfg.SourceDir, "drivers/lathe/Makefile"),
		"obj-$(CONFIG_LATHE) += shop.o\nshop-y := \\\n\tlathe.o\n")
	write(t, filepath.Join(cfg.SourceDir, "drivers/lathe/Kconfig"),
		"config LATHE\n\tbool\n\tdepends on POWER && ROOM\n\nconfig DRILL\n\tdepends on BITS\n")
	cfg.Out = dir
	w.change(func() { w.cfg = cfg })
	generate(t, cfg, "lathe", "extra")
	_, err := w.verify(true, "lathe")
	require.NoError(t, err)
	before := git("status", "--short", "--branch")
	for _, handler := range []string{"lathe", "extra"} {
		cfg.Selectors = []string{handler}
		require.NoError(t, Submit(t.Context(), cfg, io.Discard, SubmitOptions{}))
	}
	assert.Equal(t, before, git("status", "--short", "--branch"))
	assert.ErrorContains(t, Submit(t.Context(), cfg, io.Discard, SubmitOptions{}), "name another with -branch")

	assert.Regexp(t, `sys/linux: add lathe descriptions .* Linux 1.2.3.* CONFIG_POWER=y, CONFIG_ROOM=y, CONFIG_LATHE=y`+
		`.* and 5 succeeded.* [1-9]\d* blocks`+
		`.* no language model.*dev_lathe.txt .*dev_lathe.txt.const .*sys/linux/test/dev_lathe_ioctl_lathe_s`,
		flat(git("show", "--name-only", "describe-lathe")))
	text := git("show", "describe-lathe:sys/linux/dev_lathe.txt")
	assert.Contains(t, text, "meta arches[\"amd64\"]\n")
	assert.NotContains(t, text, "checksum")
	assert.Regexp(t, `(?s)\+openat\$lathe\(.*\) fd_lathe\n.*nodes.txt.*\n-openat\$lathe\(`, git("show", "describe-lathe"))
	assert.NotContains(t, git("show", "describe-lathe"), "_kgpt")

	assert.Regexp(t, `(?s)describe more calls of extra.*have not run.*b/sys/linux/dev_extra.txt\n`+
		`.*\n\+ioctl\$EXTRA_SET\(fd fd_bonus.*\n\+EXTRA_SET = amd64:`, git("show", "describe-extra"))
	assert.NotContains(t, git("show", "describe-extra"), "old mode")
}

func TestSubmitInACloneOfTheFork(t *testing.T) {
	t.Parallel()
	cfg, dir := withSyzkaller(t, toyKernel(t))
	write(t, filepath.Join(dir, "sys.txt.const"), "arches = amd64\n__NR_ioctl = 16\n__NR_openat = 257\n")
	write(t, filepath.Join(cfg.SourceDir, "drivers/extra.c"), read(t, cfg.SourceDir, "drivers/extra.c")+`
static long hidden_ioctl(struct file *f, unsigned cmd, unsigned long arg) { return cmd == 77 ? 0 : -ENOTTY; }
const struct file_operations hidden_fops = { .unlocked_ioctl = hidden_ioctl };
`)
	git := func(commands ...string) (out string) {
		for _, command := range commands {
			out = git(t, cfg.Syzkaller, strings.Fields(command)...)
		}
		return out
	}
	git("init -b kgpt", "config user.name test", "config user.email test@localhost", "add .", "commit -m upstream")
	write(t, filepath.Join(cfg.Syzkaller, "prog/derive.go"), "package prog\n")
	git("add .", "commit -m fork", "commit --allow-empty -m more")
	cfg.Selectors = []string{"drivers/extra.c"}
	generate(t, cfg, cfg.Selectors...)
	require.NoError(t, Submit(t.Context(), cfg, io.Discard, SubmitOptions{}))
	assert.Regexp(t, `left out: hidden_fops \(path: .* no language model. upstream$`,
		flat(git("log --format=%B describe-extra")))
}
