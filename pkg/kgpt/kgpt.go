// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package kgpt writes syzkaller descriptions for the drivers and sockets of a Linux source tree.
// The manual is in docs/kgpt.
package kgpt

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/explain"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
)

// DefaultWorkdir is where caches and reports go unless Config.Workdir says otherwise.
const DefaultWorkdir = "kgpt-workdir"

// Config holds the settings of all commands. Only SourceDir has no default.
type Config struct {
	SourceDir    string
	BuildDir     string // A prepared build of the kernel, to use instead of allyesconfig.
	KernelConfig string // A .config, to use instead of allyesconfig.
	Arch         string
	Syzkaller    string // A syzkaller checkout; by default the one that the current folder, or Out, is in.
	Workdir      string
	Out          string
	All          bool // Also describe what hand-written descriptions cover.
	Selectors    []string
	Libclang     string
	Jobs         int
	Model        Model
	Wait         time.Duration // For a manager to start.
	Log          io.Writer     // Takes progress and notes.
}

func (cfg Config) arch() string { return cmp.Or(cfg.Arch, "amd64") }

func (cfg Config) workdir() string { return cmp.Or(cfg.Workdir, DefaultWorkdir) }

// here is where the search for a checkout starts.
var here = "."

func (cfg Config) syzkaller() string {
	return cmp.Or(cfg.Syzkaller, existing.Enclosing(here), existing.Enclosing(cfg.Out))
}

func (cfg Config) out() string {
	if tree := cfg.syzkaller(); cfg.Out == "" && tree != "" {
		return existing.Dir(tree)
	}
	return cmp.Or(cfg.Out, filepath.Join(cfg.workdir(), "descriptions"))
}

// RunWorker must be the first thing that a program which uses this package calls. Kernel files are
// parsed in copies of the running program, and in such a copy RunWorker does that and never returns.
func RunWorker() { clang.RunWorker() }

// List prints the selected handlers, and how many of their calls are described by hand.
func List(ctx context.Context, cfg Config, out io.Writer, asJSON bool) error {
	r, err := start(ctx, cfg)
	if err != nil {
		return err
	}
	defer r.close()
	if err := r.extract(ctx); err != nil {
		return err
	}
	rep := report.New(r.model, r.gap)
	if asJSON {
		_, err := out.Write(rep.JSON())
		return err
	}
	return rep.Table(out)
}

// Explain prints a generated call with the kernel lines behind each of its statements.
func Explain(cfg Config, out io.Writer, call string) error {
	return explain.Show(out, cfg.workdir(), call)
}
