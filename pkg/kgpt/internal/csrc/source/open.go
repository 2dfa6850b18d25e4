// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
)

// DefaultCacheMB is the size of the cache unless Options.CacheMB says otherwise. The whole of one tree takes a tenth.
const DefaultCacheMB = 4096

// parseTimeout is how long clang may take on one file. The slowest of Linux 6.12 takes seconds.
const parseTimeout = 2 * time.Minute

// Options say which kernel to read, and how.
type Options struct {
	kernel.Options
	Libclang string
	CacheMB  int
}

// Locate checks all that can be checked at once. The result must be prepared before use, and closed.
func Locate(ctx context.Context, opts Options) (*Code, error) {
	switch {
	case opts.SourceDir == "":
		return nil, errors.New("no kernel tree was given; set -sourcedir to the top folder of a Linux source tree")
	case opts.BuildDir != "" && opts.Config != "":
		return nil, errors.New("-builddir and -config both give a configuration; drop one of them")
	case opts.Jobs < 0 || opts.CacheMB < 0:
		return nil, errors.New("-j and -cache cannot be negative")
	}
	install, clangErr := clang.Find(opts.Libclang)
	opts.LLVM = install.LLVM
	tree, treeErr := kernel.Locate(opts.Options)
	if err := cmp.Or(treeErr, clangErr); err != nil {
		return nil, err
	}
	pool, err := clang.NewPool(install.Library, tree.Dir, opts.Jobs, parseTimeout)
	if err != nil {
		return nil, err
	}
	p := &Code{Tree: tree, shared: &shared{session: &session{opts: opts, pool: pool}}}
	p.ctx, p.fail = context.WithCancelCause(ctx)
	return p, nil
}

// Prepare takes the cache, indexes the tree, and makes its generated headers.
func (p *Code) Prepare() (err error) {
	dir := p.opts.CacheDir
	p.unlock, err = store.Lock(p.ctx, dir, func() { p.opts.Step("waiting for another run that uses " + dir) })
	if err != nil {
		return err
	}
	if err := p.Tree.Prepare(p.ctx); err != nil {
		return err
	}
	p.key = store.Hash(ctree.Version, p.pool.Version, p.Tree.Key, p.Tree.Arch.Name)
	return nil
}

// CheckModule fails if a module from outside does not compile against the kernel.
func (p *Code) CheckModule() error {
	if p.Tree.Module == "" {
		return nil
	}
	files := p.Tree.Objects(p.Tree.Module)
	parallel.Each(len(files), p.opts.Jobs, func(i int) { p.Unit(files[i]) })
	for _, file := range files {
		if errs := p.Unit(file).Errors; len(errs) != 0 {
			return cmp.Or(p.Err(), fmt.Errorf("the module does not build against Linux %v (%v); give -sourcedir a kernel that "+
				"it builds against, and run any configure step of the module first", p.Tree.Version,
				strings.Replace(errs[0], p.Tree.Module, p.opts.Module, 1)))
		}
	}
	return nil
}

// For prepares the same kernel for another architecture. The result is closed with p, and shares its failure.
func (p *Code) For(arch string) (*Code, error) {
	tree, err := p.Tree.For(p.ctx, arch)
	if err != nil {
		return nil, err
	}
	other := &Code{Tree: tree, shared: &shared{session: p.session}}
	other.key = store.Hash(ctree.Version, p.pool.Version, tree.Key, arch)
	// A fault in its headers is this architecture's alone, so it must show before anything depends on them.
	pch, err := other.precompile(tierCommon)
	if err != nil {
		return nil, err
	}
	other.tiers.Get(tierCommon, func() *precompiled { return pch })
	return other, nil
}

// CacheDir names a folder for results that hold only for this tree and configuration, and this build of the rules.
func (p *Code) CacheDir(kind string) string {
	program, _ := os.ReadFile("/proc/self/exe") // Without it, the workers would not have started.
	return filepath.Join(p.opts.CacheDir, kind, store.Hash(p.precompiled(tierCommon).key, p.Tree.Dir, p.Tree.Makefiles,
		fmt.Sprint(len(program), crc32.ChecksumIEEE(program))))
}

// Close ends clang's workers, and cuts the cache to its size.
func (p *Code) Close() {
	p.pool.Close()
	if p.unlock != nil {
		store.Prune(p.opts.CacheDir, int64(cmp.Or(p.opts.CacheMB, DefaultCacheMB))<<20)
		p.unlock()
	}
}
