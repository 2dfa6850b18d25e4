// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package mgrconfig

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/google/syzkaller/pkg/log"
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
}

func (cfg *Config) completeReload() error {
	if cfg.Reload == nil {
		return nil
	}
	if cfg.Type == "none" || cfg.Experimental.EnableKFuzzTest {
		return fmt.Errorf("reload needs VMs, and does not go with enable_kfuzztest")
	}
	if cfg.Reload.SeedDir == "" {
		cfg.Reload.SeedDir = filepath.Join(cfg.Workdir, "seeds")
	}
	cfg.Reload.SeedDir = osutil.Abs(cfg.Reload.SeedDir)
	for _, file := range []string{"corpus.db", "sys.txt", "../sys.txt"} {
		if osutil.IsExist(filepath.Join(cfg.Reload.SeedDir, file)) || cfg.Reload.SeedDir == cfg.Workdir {
			return fmt.Errorf("reload.seed_dir needs a folder of its own, since the files in it are moved")
		}
	}
	if cfg.Reload.Descriptions == "" {
		return nil
	}
	if cfg.ExecprogBinOnTarget != "" {
		return fmt.Errorf("reload.descriptions does not go with execprog_bin_on_target, which would not know them")
	}
	// Calls come and go with the descriptions, so a name that matches none is no error.
	matchesNothing := func(pattern string) bool {
		matches := func(call *prog.Syscall) bool { return MatchSyscall(call.Name, pattern) }
		if slices.ContainsFunc(cfg.Target.Syscalls, matches) {
			return false
		}
		log.Logf(1, "the descriptions have no call %v", pattern)
		return true
	}
	if enabled := slices.DeleteFunc(slices.Clone(cfg.EnabledSyscalls), matchesNothing); len(enabled) != 0 {
		cfg.EnabledSyscalls = enabled
	}
	cfg.DisabledSyscalls = slices.DeleteFunc(cfg.DisabledSyscalls, matchesNothing)
	cfg.NoMutateSyscalls = slices.DeleteFunc(cfg.NoMutateSyscalls, matchesNothing)
	return nil
}
