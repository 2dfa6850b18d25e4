// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"flag"

	"github.com/google/syzkaller/pkg/kgpt"
)

func workdirFlag(flags *flag.FlagSet, cfg *kgpt.Config) {
	flags.StringVar(&cfg.Workdir, "workdir", kgpt.DefaultWorkdir, "`folder` for the cache, the report and the evidence")
}

func targetFlags(flags *flag.FlagSet, cfg *kgpt.Config) {
	flags.StringVar(&cfg.Arch, "arch", "amd64", "target `architecture`: amd64 or arm64")
	flags.StringVar(&cfg.Syzkaller, "syzkaller", "", "syzkaller `checkout` (default: the one around the current folder)")
}

// kernelFlags are those of the commands that read a kernel.
func kernelFlags(flags *flag.FlagSet, cfg *kgpt.Config) {
	workdirFlag(flags, cfg)
	targetFlags(flags, cfg)
	flags.StringVar(&cfg.SourceDir, "sourcedir", "", "Linux source `tree`; it is never written to")
	flags.StringVar(&cfg.BuildDir, "builddir", "", "prepared kernel build `folder`, instead of allyesconfig")
	flags.StringVar(&cfg.KernelConfig, "config", "", "kernel .config `file`, instead of allyesconfig")
	flags.StringVar(&cfg.Libclang, "libclang", "", "`path` of libclang 17 or later (default: the newest installed)")
	flags.IntVar(&cfg.Jobs, "j", 0, "`number` of files to parse at a time (default: one for each core)")
}
