// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/audit"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/explain"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/submit"
)

// List prints the selected handlers, and how many of their calls are described by hand.
func List(ctx context.Context, cfg Config, out io.Writer, asJSON bool) error {
	if err := cfg.begin(); err != nil {
		return err
	}
	cfg.skipsUncompiled = true
	var first *iface.Kernel
	var entries []*catalog.Entry
	var all *targets
	err := cfg.withFacts(ctx, func(r *reading, facts *iface.Kernel, gap *existing.Gap) error {
		first, all = cmp.Or(first, facts), r.targets
		for _, g := range facts.Groups {
			if !slices.ContainsFunc(entries, func(e *catalog.Entry) bool { return e.Name == emit.FileName(g) }) {
				entries = append(entries, catalog.New(facts.Version, g, gap))
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	rep := report.New(first, entries)
	rep.NotCompiled, rep.Arches = all.notCompiled(rep.NotCompiled), iface.InOrder(all.Passed)
	if asJSON {
		_, err := out.Write(rep.JSON())
		return err
	}
	if len(cfg.Selectors) != 0 && cfg.Log != nil {
		defer phrase.PrintSome(cfg.Log, "not compiled", withOptions(ctx, all.first.Tree, rep.NotCompiled))
	}
	return rep.Table(out)
}

// withOptions adds to the first of some files the options that they need. To find those takes a second for each.
func withOptions(ctx context.Context, tree *kernel.Tree, files []string) []string {
	lines := slices.Clone(files)
	for i, file := range files[:min(len(files), phrase.MaxLines)] {
		if lacks := tree.Lacks(ctx, file); lacks != nil {
			lines[i] += ", which needs " + strings.Join(lacks, " ")
		}
	}
	return lines
}

// Audit holds the hand-written descriptions of the selected handlers against the kernel.
func Audit(ctx context.Context, cfg Config, out io.Writer, opts AuditOptions) error {
	if err := cfg.beginOne(); err != nil {
		return err
	} else if cfg.Syzkaller == "" {
		return errors.New("no descriptions were given; set -syzkaller to the top of a checkout")
	}
	return audit.Run(cfg.Workdir, out, opts, func() (found *audit.Report, err error) {
		err = cfg.withFacts(ctx, func(r *reading, facts *iface.Kernel, gap *existing.Gap) error {
			var generated []*syzlang.Source
			for _, name := range slices.Sorted(maps.Keys(r.stored)) {
				generated = append(generated, r.stored[name].Source)
			}
			found = audit.Find(r.code, facts, gap, generated)
			return nil
		})
		return found, err
	})
}

// Explain prints a generated call with the kernel lines behind each of its parts.
func Explain(cfg Config, out io.Writer, call string) error {
	if err := cfg.begin(); err != nil {
		return err
	}
	return explain.Show(out, cfg.Workdir, call)
}

// Submit commits the description that the selectors mean on a new branch of the checkout, with upstream's names.
func Submit(ctx context.Context, cfg Config, out io.Writer, opts SubmitOptions) error {
	if err := cfg.begin(); err != nil {
		return err
	}
	set, err := verify.Load(cfg.Workdir, cfg.Syzkaller, "", cfg.Selectors)
	if err != nil {
		return err
	}
	opts.Selectors = cfg.Selectors
	return submit.Repo(cmp.Or(cfg.Syzkaller, set.Settings().Syzkaller)).Submit(ctx, set, cfg.Tools.Compiler, out, opts)
}
