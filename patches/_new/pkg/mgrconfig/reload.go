// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package mgrconfig

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"sync/atomic"

	"github.com/google/syzkaller/pkg/osutil"
	"github.com/google/syzkaller/prog"
)

// Reload lets a running manager take up descriptions and programs.
type Reload struct {
	// A folder with all descriptions, such as syzkaller's sys/linux (optional).
	// The manager uses them in place of its built-in ones, and reloads them when they change.
	Descriptions string `json:"descriptions,omitempty"`
	// A folder whose files the manager runs as programs, and triages (default: "seeds" in workdir).
	SeedDir string `json:"seed_dir,omitempty"`
	// Serve POST /reload, /seeds and /run. Whoever can reach the manager's port can then run programs in its VMs.
	API bool `json:"api,omitempty"`

	live *atomic.Pointer[Config]
}

func (cfg *Config) completeReload() error {
	if cfg.Reload == nil {
		return nil
	}
	if cfg.Type == "none" || cfg.Experimental.EnableKFuzzTest {
		return fmt.Errorf("reload needs VMs, and does not go with enable_kfuzztest")
	}
	// syz-ci completes several copies of one config, each with its own work folder.
	cfg.Reload = new(*cfg.Reload)
	cfg.Reload.live = new(atomic.Pointer[Config])
	if cfg.Reload.SeedDir == "" {
		cfg.Reload.SeedDir = filepath.Join(cfg.Workdir, "seeds")
	}
	cfg.Reload.SeedDir = osutil.Abs(cfg.Reload.SeedDir)
	for _, file := range []string{"corpus.db", "sys.txt", "../sys.txt"} {
		if osutil.IsExist(filepath.Join(cfg.Reload.SeedDir, file)) || cfg.Reload.SeedDir == cfg.Workdir {
			return fmt.Errorf("reload.seed_dir needs a folder of its own, since the files in it are moved")
		}
	}
	if cfg.Reload.Descriptions != "" && cfg.ExecprogBinOnTarget != "" {
		return fmt.Errorf("reload.descriptions does not go with execprog_bin_on_target, which would not know them")
	}
	return nil
}

// passOverUnknownCalls hides the patterns that match no call, since calls come and go with the descriptions. The result
// brings them back: syz-ci has only the built-in calls, and saves the config for a manager that has more.
func (cfg *Config) passOverUnknownCalls() (restore func()) {
	enabled, disabled, noMutate := cfg.EnabledSyscalls, cfg.DisabledSyscalls, cfg.NoMutateSyscalls
	if cfg.Reload != nil && cfg.Reload.Descriptions != "" {
		cfg.EnabledSyscalls, cfg.DisabledSyscalls, cfg.NoMutateSyscalls = cfg.known(enabled), cfg.known(disabled),
			cfg.known(noMutate)
	}
	return func() { cfg.EnabledSyscalls, cfg.DisabledSyscalls, cfg.NoMutateSyscalls = enabled, disabled, noMutate }
}

func (cfg *Config) known(patterns []string) []string {
	return slices.DeleteFunc(slices.Clone(patterns), func(pattern string) bool {
		return !slices.ContainsFunc(cfg.Target.Syscalls,
			func(call *prog.Syscall) bool { return MatchSyscall(call.Name, pattern) })
	})
}

// CheckEnabled fails if enable_syscalls names only calls that are not there, which would leave all others enabled.
func (cfg *Config) CheckEnabled() error {
	if len(cfg.EnabledSyscalls) != 0 && len(cfg.known(cfg.EnabledSyscalls)) == 0 {
		return fmt.Errorf("the descriptions have no call of enable_syscalls, such as %v", cfg.EnabledSyscalls[0])
	}
	return nil
}

// WithTarget returns a copy of a complete config for other descriptions.
func (cfg *Config) WithTarget(target *prog.Target) (*Config, error) {
	next := new(*cfg)
	next.Target = target
	if err := next.CheckEnabled(); err != nil {
		return nil, err
	}
	defer next.passOverUnknownCalls()()
	mode := strToDescriptionsMode[cfg.Experimental.DescriptionsMode]
	if cfg.Snapshot {
		mode |= SnapshotDescriptions
	}
	var enabledErr, noMutateErr error
	next.Syscalls, enabledErr = ParseEnabledSyscalls(target, next.EnabledSyscalls, next.DisabledSyscalls, mode)
	next.NoMutateCalls, noMutateErr = ParseNoMutateSyscalls(target, next.NoMutateSyscalls)
	return next, cmp.Or(enabledErr, noMutateErr)
}

// MakeLive makes a result of WithTarget what Live returns, also for the config that it was made from.
func (cfg *Config) MakeLive() { cfg.Reload.live.Store(cfg) }

// Live returns the config with the descriptions that are in use now.
func (cfg *Config) Live() *Config {
	if cfg.Reload == nil || cfg.Reload.live == nil {
		return cfg
	}
	return cmp.Or(cfg.Reload.live.Load(), cfg)
}
