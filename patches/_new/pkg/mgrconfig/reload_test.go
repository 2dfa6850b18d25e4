// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package mgrconfig

import (
	"path/filepath"
	"testing"

	"github.com/google/syzkaller/prog"
	"github.com/stretchr/testify/require"
)

func TestPatternsOfReloadedCallsStay(t *testing.T) {
	cfg := &Config{Reload: &Reload{Descriptions: "linux"}, EnabledSyscalls: []string{"ioctl$NEW_*"},
		DisabledSyscalls: []string{"ioctl$NEW_BAD", "read"}}
	cfg.Target = &prog.Target{Syscalls: []*prog.Syscall{{Name: "read"}}}
	restore := cfg.passOverUnknownCalls()
	require.Equal(t, []string{"read"}, cfg.DisabledSyscalls)
	restore()
	require.Equal(t, []string{"ioctl$NEW_BAD", "read"}, cfg.DisabledSyscalls)
	require.ErrorContains(t, cfg.CheckEnabled(), "ioctl$NEW_*")
}

func TestCopiesOfAConfigHaveTheirOwnSeeds(t *testing.T) {
	shared := Config{Reload: new(Reload)}
	for range 2 {
		cfg := shared
		cfg.Workdir = t.TempDir()
		require.NoError(t, cfg.completeReload())
		require.Equal(t, filepath.Join(cfg.Workdir, "seeds"), cfg.Reload.SeedDir)
	}
}

func TestLiveConfig(t *testing.T) {
	cfg := DefaultValues()
	require.Same(t, cfg, cfg.Live())
	cfg.Workdir, cfg.Reload = t.TempDir(), &Reload{Descriptions: "linux"}
	cfg.EnabledSyscalls, cfg.NoMutateSyscalls = []string{"gone", "ioctl$NEW"}, []string{"ioctl$NEW"}
	require.NoError(t, cfg.completeReload())
	next, err := cfg.WithTarget(&prog.Target{Syscalls: []*prog.Syscall{{Name: "read"}, {ID: 1, Name: "ioctl$NEW"}}})
	require.NoError(t, err)
	require.Equal(t, []int{1}, next.Syscalls)
	require.Equal(t, map[int]bool{1: true}, next.NoMutateCalls)
	require.Equal(t, cfg.EnabledSyscalls, next.EnabledSyscalls)
	require.Same(t, cfg, cfg.Live())
	next.MakeLive()
	require.Same(t, next, cfg.Live())
}
