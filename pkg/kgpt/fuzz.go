// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/prove"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
)

// Fuzz generates the selected descriptions into the checkout of a manager's config, starts that manager with
// their calls alone, verifies and repairs them, and lets it fuzz until ctx ends.
func Fuzz(ctx context.Context, cfg Config, out io.Writer, managerConfig string) error {
	base, err := manager.ReadConfig(managerConfig)
	if err != nil {
		return err
	}
	if cfg.Syzkaller != "" {
		base["syzkaller"] = resolve(cfg.Syzkaller)
	}
	if err := base.CheckFork(); err != nil {
		return err
	}
	cfg.Syzkaller = base.Text("syzkaller")
	cfg.Out = existing.Dir(cfg.Syzkaller)
	if err := Generate(ctx, cfg, out); err != nil && !errors.Is(err, ErrUnfinished) {
		return err
	}
	if cfg.Selectors, err = generatedHandlers(cfg.workdir()); err != nil {
		return err
	}
	set, err := prove.Load(cfg.workdir(), "", cfg.Selectors)
	if err != nil {
		return err
	}
	v := &verification{cfg: cfg, meter: progress.New(cfg.Log), repairs: true}
	dir := cfg.fuzzDir()
	base["workdir"], base["enable_syscalls"] = dir, append(set.Needed(), "close")
	base["reload"] = map[string]any{"descriptions": resolve(cfg.Out), "api": true}
	v.meter.Step("starting the manager, in " + dir)
	process, err := manager.Start(ctx, base, dir)
	if err != nil {
		return err
	}
	defer process.Stop()
	return v.fuzz(ctx, out, process)
}

func (cfg Config) fuzzDir() string { return filepath.Join(resolve(cfg.workdir()), "fuzz") }

func (v *verification) fuzz(ctx context.Context, out io.Writer, process *manager.Process) error {
	if err := v.run(ctx, out, string(process.Client)); errors.Is(err, ErrFindings) {
		fmt.Fprintln(out, err)
	} else if err != nil {
		return cmp.Or(process.Err(), err)
	}
	for _, seed := range v.set.Seeds() {
		if _, err := process.AddSeed(ctx, string(seed.Data)); err != nil {
			return cmp.Or(process.Err(), err)
		}
	}
	fmt.Fprintf(out, "fuzzing, until Ctrl-C; the manager is at %v, and its log, corpus and crashes in %v\n",
		process.Client, v.cfg.fuzzDir())
	select {
	case <-ctx.Done():
	case <-process.Done:
	}
	if ctx.Err() != nil {
		fmt.Fprintln(out, "stopping the manager; the same command goes on with its corpus")
		return nil
	}
	return process.Err()
}

// generatedHandlers names the selected handlers of the last run that have got calls.
func generatedHandlers(workdir string) ([]string, error) {
	rep, err := report.Load(workdir)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, h := range rep.Handlers {
		if h.Selected && len(h.Calls) != 0 {
			names = append(names, h.Name)
		}
	}
	if len(names) == 0 {
		return nil, errors.New("no call has been generated, so there is nothing to fuzz; -all (ALL=1) also takes what is " +
			"described by hand")
	}
	return names, nil
}
