// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/seeds"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/setup"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/watch"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
	"github.com/google/syzkaller/pkg/kgpt/internal/upgrade"
)

// Verify tries the selected generated calls through the manager at an address, and prints their verdicts.
// With repair, it also writes their descriptions again, with the changes that prove to help.
func Verify(ctx context.Context, cfg Config, out io.Writer, address string, repair bool) error {
	if err := cfg.begin(); err != nil {
		return err
	}
	_, err := cfg.verify(ctx, out, address, repair)
	return err
}

func (cfg Config) verify(ctx context.Context, out io.Writer, address string, repair bool) (*verify.Set, error) {
	opts, err := cfg.verifying(ctx, address, repair)
	if err != nil {
		return nil, err
	}
	return verify.Run(ctx, opts, out)
}

func (cfg Config) verifying(ctx context.Context, address string, repair bool) (verify.Options, error) {
	client, err := cfg.Model.Open(cfg.Workdir, cfg.meter)
	opts := verify.Options{Workdir: cfg.Workdir, Checkout: cfg.Syzkaller, Selectors: cfg.Selectors, Manager: address,
		Wait: cfg.Wait, Meter: cfg.meter, Client: client,
		Record: func(files ...*verdict.File) error { return report.Record(cfg.Workdir, files...) }}
	if err == nil && repair {
		opts.Regenerate = func(ctx context.Context, r verify.Regeneration) error { return cfg.regenerate(ctx, client, r) }
		err = upgrade.AdoptInPlace(ctx, cfg.Workdir)
	}
	return opts, err
}

// Fuzz generates the selected descriptions into the checkout of a manager's config, starts that manager with
// their calls alone, verifies and repairs them, and lets it fuzz until ctx ends.
func Fuzz(ctx context.Context, cfg Config, out io.Writer, managerConfig string) error {
	base, err := manager.ReadConfig(managerConfig)
	if err != nil {
		return err
	}
	if cfg.Syzkaller != "" {
		base["syzkaller"] = store.Resolve(cfg.Syzkaller)
	}
	cfg.Syzkaller, cfg.Out, cfg.Arch = base.Text("syzkaller"), "", cmp.Or(cfg.Arch, base.Arch())
	if err := cmp.Or(base.CheckFork(), cfg.begin()); err != nil {
		return err
	}
	rep, err := cfg.generate(ctx, out)
	if err != nil && !IsUnfinished(err) {
		return err
	}
	cfg.Selectors = rep.Generated()
	if len(cfg.Selectors) == 0 {
		return errors.New("no call has been generated, so there is nothing to fuzz; -all (ALL=1) also takes what is " +
			"described by hand")
	}
	set, err := verify.Load(cfg.Workdir, "", base.Arch(), cfg.Selectors)
	if err != nil {
		return err
	}
	return set.Fuzz(ctx, base, cfg.meter, out,
		func(address string) (*verify.Set, error) { return cfg.verify(ctx, out, address, true) })
}

// Seeds writes programs for the calls that a manager's fuzzer rarely reaches, hands them over, exports those that
// have gained something, and prints a table of that. cfg.Out is a folder of descriptions to read.
func Seeds(ctx context.Context, cfg Config, out io.Writer, opts SeedOptions) error {
	if err := cfg.beginOne(); err != nil {
		return err
	}
	_, err := cfg.seeds(ctx, out, opts)
	return err
}

func (cfg Config) seeds(ctx context.Context, out io.Writer, opts SeedOptions) (tally string, err error) {
	return seeds.Run(ctx, seeds.Context{Workdir: cfg.Workdir, Arch: cfg.Arch, Wait: cfg.Wait, Meter: cfg.meter,
		Model: cfg.Model, Programs: cfg.Tools.Programs, Folders: cfg.descriptions,
		Facts: func(calls []*existing.Call, targets []string) (map[string]*setup.Facts, error) {
			return cfg.setups(ctx, calls, targets)
		}}, opts, out)
}

// setups reads the kernel that was given, or else the stored model with the kernel that was last fuzzed.
func (cfg Config) setups(ctx context.Context, calls []*existing.Call, targets []string) (
	found map[string]*setup.Facts, err error) {
	if cfg.SourceDir != "" {
		cfg.Syzkaller, cfg.Out = "", ""
		err = cfg.withFacts(ctx, func(r *reading, facts *iface.Kernel, _ *existing.Gap) error {
			found = setup.Find(r.code, facts, calls, targets)
			return nil
		})
		return found, err
	}
	settings, stored, err := catalog.In(cfg.Workdir).LastTried()
	if err != nil || !store.Exists(settings.SourceDir) {
		cfg.meter.Line("note: with -sourcedir, the kernel's code shows which calls set up a state")
		return nil, err
	}
	settings.Syzkaller, settings.Libclang = "", cmp.Or(cfg.Libclang, settings.Libclang)
	r, err := cfg.with(settings).locate(ctx)
	if err != nil {
		return nil, err
	}
	defer r.close()
	if err := r.code.Prepare(); err != nil {
		return nil, err
	}
	return setup.Find(r.code, stored, calls, targets), r.code.Err()
}

// Watch keeps a manager's descriptions true to a kernel tree until ctx ends, and prints a line for each step.
// The model's budget is for each day.
func Watch(ctx context.Context, cfg Config, out io.Writer, opts WatchOptions) error {
	if err := cfg.begin(); err != nil {
		return err
	}
	// A fault in the settings is better shown now than in each round.
	_, modelErr := cfg.Model.Open(cfg.Workdir, cfg.meter)
	r, err := cfg.locate(ctx)
	if err != nil {
		return err
	}
	r.close()
	if modelErr != nil {
		return modelErr
	}
	cfg.Log, cfg.meter, cfg.Out = nil, progress.New(nil), cfg.out()
	return watch.Run(ctx, cfg.steps(r.code.Tree, opts.Manager), opts, out)
}

func (cfg Config) steps(tree *kernel.Tree, address string) watch.Steps {
	with := func(m ModelSettings, selectors []string) Config {
		step := cfg
		step.Model, step.Selectors = m, selectors
		return step
	}
	return watch.Steps{Workdir: cfg.Workdir, Wait: cfg.Wait, Model: cfg.Model,
		Fingerprint: func() string { return store.Hash(tree.Fingerprint(), fmt.Sprint(cfg.settings(), cfg.Model.Name))[:16] },
		Generate: func(ctx context.Context, m ModelSettings) (*watch.Generated, error) {
			rep, err := with(m, cfg.Selectors).generate(ctx, io.Discard)
			return cmp.Or(rep, new(report.Report)).ForWatch(), err
		},
		Verify: func(ctx context.Context, m ModelSettings, files []string) (string, error) {
			set, err := with(m, files).verify(ctx, io.Discard, address, true)
			if set == nil || err != nil && !errors.Is(err, ErrFindings) && !errors.Is(err, verify.ErrUntried) {
				return "", err
			}
			return set.Tally().String(), nil
		},
		Seeds: func(ctx context.Context, m ModelSettings) (string, error) {
			if cfg.Tools.Programs == nil {
				m = ModelSettings{}
			}
			tally, err := with(m, cfg.Selectors).seeds(ctx, io.Discard, SeedOptions{Manager: address})
			if IsUnfinished(err) {
				err = nil
			}
			return tally, err
		}}
}
