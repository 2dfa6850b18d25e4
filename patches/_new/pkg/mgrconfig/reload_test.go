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
