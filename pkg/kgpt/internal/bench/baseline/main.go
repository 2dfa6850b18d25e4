// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// baseline times "clang -fsyntax-only" on the kernel files that a run of syz-kgpt has parsed.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
)

func main() {
	sourceDir := flag.String("sourcedir", "", "the Linux tree that was described")
	workdir := flag.String("workdir", "", "the work folder of that run")
	jobs := flag.Int("j", 1, "number of jobs")
	flag.Parse()
	if err := run(*sourceDir, *workdir, *jobs); err != nil {
		fmt.Fprintln(os.Stderr, "baseline:", err)
		os.Exit(1)
	}
}

func run(sourceDir, workdir string, jobs int) error {
	ctx := context.Background()
	install, err := clang.Find("")
	if err != nil {
		return err
	}
	opts := kernel.Options{SourceDir: sourceDir, Arch: "amd64", CacheDir: filepath.Join(workdir, "cache"),
		LLVM: install.LLVM, Jobs: jobs, Step: func(string) {}}
	tree, err := kernel.Locate(opts)
	if err != nil {
		return err
	}
	if err := tree.Prepare(ctx); err != nil {
		return err
	}
	files := slices.DeleteFunc(source.CachedFiles(opts.CacheDir), func(file string) bool {
		_, compiled := tree.Object(file)
		return !compiled
	})
	start := time.Now()
	errs := make([]error, len(files))
	parallel.Each(len(files), jobs, func(i int) { errs[i] = compile(tree, install, files[i]) })
	if err := cmp.Or(errs...); err != nil {
		return err
	}
	fmt.Printf("| `clang -fsyntax-only` on the same %v files | %.1f s | |\n", len(files), time.Since(start).Seconds())
	return nil
}

func compile(tree *kernel.Tree, install clang.Install, file string) error {
	obj, _ := tree.Object(file)
	cmd := exec.Command(install.Compiler(), slices.Concat(tree.Flags(), obj.Flags, []string{"-fsyntax-only",
		"-includelinux/compiler-version.h", "-includelinux/kconfig.h", "-includelinux/compiler_types.h",
		`-DKBUILD_MODNAME="m"`, `-DKBUILD_BASENAME="m"`, `-DKBUILD_MODFILE="m"`, "-D__KBUILD_MODNAME=m", file})...)
	cmd.Dir = tree.Dir
	if err := cmd.Start(); err != nil {
		return err
	}
	_ = cmd.Wait() // A few files need a header that only the build makes.
	return nil
}
