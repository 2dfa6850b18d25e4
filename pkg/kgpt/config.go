// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package kgpt writes syzkaller descriptions for the drivers and sockets of a Linux source tree.
// It has a function for each command of syz-kgpt. The manual is in docs/kgpt.
package kgpt

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progrepair"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/seeds"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/watch"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/audit"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/submit"
	"github.com/google/syzkaller/pkg/kgpt/internal/upgrade"
	"github.com/google/syzkaller/pkg/kgpt/toolchain"
)

// The defaults of the settings.
const (
	DefaultWorkdir  = "kgpt-workdir"
	DefaultWait     = 15 * time.Minute
	DefaultCacheMB  = source.DefaultCacheMB
	DefaultContext  = llm.DefaultContext
	DefaultParallel = llm.DefaultParallel
	DefaultTimeout  = llm.DefaultTimeout
	DefaultTargets  = seeds.DefaultTargets
	DefaultPoll     = watch.DefaultPoll
)

// The settings of a language model, and those of single commands.
type (
	ModelSettings = llm.Settings
	AuditOptions  = audit.Options
	RepairOptions = progrepair.FileOptions
	SeedOptions   = seeds.Options
	SubmitOptions = submit.Options
	WatchOptions  = watch.Options
)

// ErrFindings is wrapped by the error of a run that has done its job, and found faults.
var ErrFindings = verdict.ErrFindings

// IsUnfinished tells the error of a run that has done its job, but has questions left for a language model.
func IsUnfinished(err error) bool { return llm.IsUnfinished(err) }

// RunWorker must be the first thing that a program which uses this package calls. Kernel files are
// parsed in copies of the running program, and in such a copy RunWorker does that and never returns.
func RunWorker() { clang.RunWorker() }

// Config holds the settings of all commands. Only SourceDir has no default.
type Config struct {
	SourceDir    string
	Module       string // The folder of a module outside the tree.
	BuildDir     string // A prepared build of the kernel, to use instead of allyesconfig.
	KernelConfig string // A .config, to use instead of allyesconfig.
	Arch         string // One, a list with commas, or "all".
	Syzkaller    string // A syzkaller checkout; by default the one that Here, or Out, is in.
	Here         string // The user's current folder, if that counts.
	Workdir      string
	Out          string
	All          bool // Also describe what hand-written descriptions cover.
	Selectors    []string
	Forget       string // Statements to delete: "stale", "all", or those of a kind of author.
	Libclang     string
	Jobs         int
	CacheMB      int
	Model        ModelSettings
	Wait         time.Duration // For a manager to start.
	Tools        toolchain.Tools
	Log          io.Writer // Takes progress and notes.

	meter *progress.Meter
	// arches are those that Arch has named. isEvery is set if that was "all", and isLenient if the user did not say so.
	arches             []string
	isEvery, isLenient bool
	// skipsUncompiled is set if a selector that is not compiled must not cost the others their results.
	skipsUncompiled bool
	// revision has the files that stand in for the tree's.
	revision map[string]string
}

// begin fills in the defaults, and brings a work folder of an earlier release up to date.
func (cfg *Config) begin() error {
	cfg.Workdir = cmp.Or(cfg.Workdir, DefaultWorkdir)
	cfg.Jobs, cfg.Wait = cmp.Or(cfg.Jobs, runtime.GOMAXPROCS(0)), cmp.Or(cfg.Wait, DefaultWait)
	cfg.Syzkaller = cmp.Or(cfg.Syzkaller, existing.Enclosing(cfg.Here), existing.Enclosing(cfg.Out))
	cfg.meter = progress.New(cfg.Log)
	if err := cfg.chooseArches(); err != nil {
		return err
	}
	return upgrade.Workdir(cfg.Workdir, cfg.out(), cfg.meter)
}

func (cfg Config) out() string {
	if cfg.Out == "" && cfg.Syzkaller != "" {
		return existing.Dir(cfg.Syzkaller)
	}
	return cmp.Or(cfg.Out, filepath.Join(cfg.Workdir, "descriptions"))
}

func (cfg Config) settings() catalog.Settings {
	absolute := func(path string) string {
		if path == "" {
			return ""
		}
		return store.Resolve(path)
	}
	return catalog.Settings{SourceDir: absolute(cfg.SourceDir), BuildDir: absolute(cfg.BuildDir), Arch: cfg.Arch,
		KernelConfig: absolute(cfg.KernelConfig), Syzkaller: absolute(cfg.Syzkaller), Out: absolute(cfg.out()),
		Module: absolute(cfg.Module), Libclang: absolute(cfg.Libclang), All: cfg.All, Selectors: cfg.Selectors}
}

// with returns the settings of an earlier run of generate.
func (cfg Config) with(s catalog.Settings) Config {
	cfg.SourceDir, cfg.BuildDir, cfg.KernelConfig, cfg.Arch = s.SourceDir, s.BuildDir, s.KernelConfig, s.Arch
	cfg.Syzkaller, cfg.Out, cfg.Libclang, cfg.All, cfg.Selectors = s.Syzkaller, s.Out, s.Libclang, s.All, s.Selectors
	cfg.Module, cfg.Model, cfg.Forget = s.Module, ModelSettings{}, ""
	cfg.arches, cfg.isEvery, cfg.isLenient = []string{s.Arch}, false, false
	return cfg
}

// descriptions returns the folders that have those of the manager. Of two files with one name, the later counts.
func (cfg Config) descriptions() ([]string, error) {
	stored := catalog.In(cfg.Workdir)
	checkout, folders := cfg.Syzkaller, []string{}
	for _, name := range stored.Names() {
		if s := stored.Settings(name); store.Exists(filepath.Join(s.Out, name)) {
			checkout, folders = cmp.Or(checkout, s.Syzkaller), append(folders, s.Out)
		}
	}
	if binary, err := os.Executable(); err == nil && checkout == "" {
		checkout = existing.Enclosing(filepath.Dir(binary))
	}
	if cfg.Out != "" {
		if paths, _ := filepath.Glob(filepath.Join(cfg.Out, "*.txt")); paths == nil {
			return nil, fmt.Errorf("%v has no descriptions; give -descriptions a folder such as sys/linux", cfg.Out)
		}
		folders = []string{cfg.Out}
	}
	if checkout != "" {
		if err := existing.CheckTree(checkout); err != nil {
			return nil, err
		}
		folders = append([]string{existing.Dir(checkout)}, folders...)
	}
	if len(folders) == 0 {
		return nil, errors.New("no descriptions were found; give a syzkaller checkout with -syzkaller")
	}
	return slices.Compact(folders), nil
}
