// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/extract"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// parseTimeout is how long clang may take on one file. The slowest of Linux 6.12 takes seconds.
const parseTimeout = 2 * time.Minute

// run is one use of a kernel tree and a work folder.
type run struct {
	cfg      Config
	meter    *progress.Meter
	tree     *kernel.Tree
	install  clang.Install
	pool     *clang.Pool
	upstream *existing.Tree // Nil without a syzkaller tree.
	client   *llm.Client    // Nil without a language model.
	cleanups []func()

	code  *source.Code
	model *iface.Kernel
	gap   *existing.Gap
}

// start checks all that can be checked at once, and takes the work folder.
func start(ctx context.Context, cfg Config) (*run, error) {
	r := &run{cfg: cfg, meter: progress.New(cfg.Log)}
	r.cfg.Jobs = cmp.Or(cfg.Jobs, runtime.GOMAXPROCS(0))
	if err := r.open(ctx); err != nil {
		r.close()
		return nil, err
	}
	return r, nil
}

func (r *run) open(ctx context.Context) (err error) {
	switch cfg := r.cfg; {
	case cfg.SourceDir == "":
		return errors.New("no kernel tree was given; set -sourcedir to the top folder of a Linux source tree")
	case cfg.BuildDir != "" && cfg.KernelConfig != "":
		return errors.New("-builddir and -config both give a configuration; drop one of them")
	case cfg.Jobs < 0:
		return errors.New("-j is negative; give the number of files to parse at a time")
	}
	if r.tree, err = kernel.Locate(r.cfg.SourceDir, r.cfg.arch()); err != nil {
		return err
	}
	if r.install, err = clang.Find(r.cfg.Libclang); err != nil {
		return err
	}
	if r.pool, err = clang.NewPool(r.install.Library, r.tree.Dir, r.cfg.Jobs, parseTimeout); err != nil {
		return err
	}
	r.cleanups = append(r.cleanups, r.pool.Close)
	if dir := r.cfg.syzkaller(); dir != "" {
		if r.upstream, err = existing.Load(dir, r.cfg.arch(), nil); err != nil {
			return err
		}
	}
	if err := r.checkWritable(r.cfg.workdir(), "-workdir"); err != nil {
		return err
	}
	if err := r.openModel(); err != nil {
		return err
	}
	return r.lock(ctx, r.cfg.cacheDir())
}

func (r *run) openModel() (err error) {
	for flag, path := range map[string]string{"-replies": r.cfg.Model.Replies, "-export": r.cfg.Model.Export} {
		if path != "" {
			err = cmp.Or(err, r.checkOutside(path, flag))
		}
	}
	if err == nil {
		r.client, err = newClient(r.cfg, r.meter)
	}
	return err
}

func (cfg Config) cacheDir() string { return filepath.Join(resolve(cfg.workdir()), "cache") }

// resolve returns the real, absolute path of a folder that may not exist yet.
func resolve(dir string) string {
	dir, _ = filepath.Abs(dir)
	if resolved, err := filepath.EvalSymlinks(dir); err == nil || dir == "/" {
		return resolved
	}
	return filepath.Join(resolve(filepath.Dir(dir)), filepath.Base(dir))
}

func (r *run) checkOutside(path, flag string) error {
	if strings.HasPrefix(resolve(path)+"/", r.tree.Dir+"/") {
		return fmt.Errorf("%v is inside the kernel tree, which is never written to; set %v to a place outside it", path,
			flag)
	}
	return nil
}

func (r *run) checkWritable(dir, flag string) error {
	if err := r.checkOutside(dir, flag); err != nil {
		return err
	}
	if err := store.Writable(dir); err != nil {
		return fmt.Errorf("%v: %w", flag, err)
	}
	return nil
}

func (r *run) lock(ctx context.Context, dir string) error {
	unlock, err := store.Lock(ctx, dir, func() { r.meter.Step("waiting for another run that uses " + dir) })
	if err == nil {
		r.cleanups = append(r.cleanups, unlock)
	}
	return err
}

func (r *run) close() {
	r.meter.Clear()
	for _, cleanup := range r.cleanups {
		cleanup()
	}
}

// extract goes from the kernel tree to the data model.
func (r *run) extract(ctx context.Context) error {
	if err := r.prepare(ctx); err != nil {
		return err
	}
	r.meter.Step("reading handlers")
	return r.findFacts(nil)
}

// prepare makes the kernel tree a program that can be read.
func (r *run) prepare(ctx context.Context) error {
	opts := kernel.Options{BuildDir: r.cfg.BuildDir, Config: r.cfg.KernelConfig, CacheDir: r.cfg.cacheDir(),
		LLVM: r.install.LLVM, Jobs: r.cfg.Jobs, Step: r.meter.Step}
	if err := r.tree.Scan(ctx, opts); err != nil {
		return err
	}
	if err := r.tree.Prepare(ctx, opts); err != nil {
		return err
	}
	r.code = source.New(ctx, r.tree, r.pool, r.cfg.cacheDir())
	return nil
}

// findFacts runs the rules. It may be given paths for handlers whose nodes they do not find.
func (r *run) findFacts(paths map[string][]iface.Path) (err error) {
	former := map[string][]outdir.From{}
	for file, froms := range outdir.ReadFroms(r.cfg.out()) {
		if name := emit.DriverName(file); name != "" {
			former[name] = froms
		}
	}
	r.model, err = extract.Run(r.code, extract.Options{Selectors: r.cfg.Selectors, Jobs: r.cfg.Jobs,
		Progress: r.meter.Count, Paths: paths, Former: former})
	if err == nil && r.upstream != nil {
		r.gap = r.upstream.Compare(r.model)
	}
	r.meter.Clear()
	return err
}
