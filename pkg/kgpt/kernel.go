// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/extract"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// reading is one use of a kernel tree.
type reading struct {
	Config
	code     *source.Code
	targets  *targets
	upstream *existing.Tree // Nil without a syzkaller checkout.
	// stored has the descriptions of the output folder.
	stored map[string]*outdir.Entry
}

func (cfg Config) kernel() kernel.Options {
	return kernel.Options{SourceDir: cfg.SourceDir, Module: cfg.Module, Revision: cfg.revision, BuildDir: cfg.BuildDir,
		Config: cfg.KernelConfig, Arch: cfg.Arch, CacheDir: filepath.Join(store.Resolve(cfg.Workdir), "cache"),
		Jobs: cfg.Jobs, Step: cfg.meter.Step}
}

// locate checks all that can be checked at once. The result must be closed.
func (cfg Config) locate(ctx context.Context) (*reading, error) {
	code, err := source.Locate(ctx, source.Options{Libclang: cfg.Libclang, CacheMB: cfg.CacheMB, Options: cfg.kernel()})
	if err != nil {
		return nil, err
	}
	r := &reading{Config: cfg, code: code}
	if module := code.Tree.Module; module != "" && len(r.Selectors) == 0 {
		r.Selectors = []string{module}
	}
	err = cmp.Or(r.checkOutside(cfg.Model.Replies, "-replies"), r.checkOutside(cfg.Model.Export, "-export"),
		r.checkWritable(cfg.Workdir, "-workdir"))
	if err == nil && cfg.Syzkaller != "" {
		r.upstream, err = existing.Load(cfg.Syzkaller, cfg.Arch, nil)
	}
	if err != nil {
		r.close()
		return nil, err
	}
	return r, nil
}

func (r *reading) close() {
	r.meter.Clear()
	r.code.Close()
}

func (r *reading) checkOutside(path, flag string) error {
	if path != "" && strings.HasPrefix(store.Resolve(path)+"/", r.code.Tree.Dir+"/") {
		return fmt.Errorf("%v is inside the kernel tree, which is never written to; set %v to a place outside it", path,
			flag)
	}
	return nil
}

func (r *reading) checkWritable(dir, flag string) error {
	if err := r.checkOutside(dir, flag); err != nil {
		return err
	}
	if err := store.Writable(dir); err != nil {
		return fmt.Errorf("%v: %w", flag, err)
	}
	return nil
}

// extract runs the rules. Drivers keep the names that they have in the output folder.
func (r *reading) extract(paths map[string]map[string][]string) (*iface.Kernel, error) {
	former := map[string][]iface.Origin{}
	for _, file := range slices.Sorted(maps.Keys(r.stored)) {
		if name := emit.DriverName(r.stored[file].Base); name != "" {
			former[name] = append(former[name], r.stored[file].Origins...)
		}
	}
	r.meter.Step("reading handlers for " + r.Arch)
	defer r.meter.Clear()
	return extract.Run(r.code, extract.Options{Selectors: r.Selectors, Jobs: r.Jobs, Progress: r.meter.Count,
		Paths: paths, Former: former, SkipsUncompiled: r.skipsUncompiled,
		Lenient: r.revision != nil || r.targets != nil && len(r.targets.Passed) != 0})
}

// withFacts gives a function what the rules alone find: on the first architecture, and then what only others compile.
func (cfg Config) withFacts(ctx context.Context,
	use func(r *reading, facts *iface.Kernel, gap *existing.Gap) error) error {
	r, err := cfg.locate(ctx)
	if err != nil {
		return err
	}
	defer r.close()
	if err := r.prepare(); err != nil {
		return err
	}
	r.stored, _ = outdir.Read(cfg.out(), cfg.Arch) // Without it, names come from the tree alone.
	for more := true; more; {
		facts, err := r.extract(nil)
		if err != nil {
			return err
		}
		if err := cmp.Or(use(r, facts, r.upstream.Compare(facts)), r.code.Err()); err != nil {
			return err
		}
		if more, err = r.next(nil); err != nil {
			return err
		}
	}
	return nil
}
