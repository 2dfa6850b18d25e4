// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"flag"
	"os"

	"github.com/google/syzkaller/pkg/kgpt"
)

func workdirFlag(flags *flag.FlagSet, cfg *kgpt.Config) {
	flags.StringVar(&cfg.Workdir, "workdir", kgpt.DefaultWorkdir, "`folder` for the cache, the report and the results")
}

func allFlag(flags *flag.FlagSet, cfg *kgpt.Config) {
	flags.BoolVar(&cfg.All, "all", false, "also describe what the syzkaller tree describes by hand")
}

func waitFlag(flags *flag.FlagSet, cfg *kgpt.Config) {
	flags.DurationVar(&cfg.Wait, "wait", kgpt.DefaultWait, "how long the manager may take to start")
}

func targetFlags(flags *flag.FlagSet, cfg *kgpt.Config) {
	flags.StringVar(&cfg.Arch, "arch", "",
		"target `architectures`, such as amd64,arm64,386, or all (default: amd64, but all for generate into a checkout)")
	flags.StringVar(&cfg.Syzkaller, "syzkaller", "", "syzkaller `checkout` (default: the one around the current folder)")
}

func descriptionsFlag(flags *flag.FlagSet, cfg *kgpt.Config) {
	flags.StringVar(&cfg.Out, "descriptions", "", "`folder` with descriptions beyond the checkout's (default: generate's)")
}

// treeFlags are those of the commands that read a kernel.
func treeFlags(flags *flag.FlagSet, cfg *kgpt.Config) {
	flags.StringVar(&cfg.SourceDir, "sourcedir", "", "Linux source `tree`; it is never written to")
	flags.StringVar(&cfg.Libclang, "libclang", "", "`path` of libclang 17 or later (default: the newest installed)")
	flags.IntVar(&cfg.CacheMB, "cache", kgpt.DefaultCacheMB, "`megabytes` to which the cache is cut after a run")
	flags.IntVar(&cfg.Jobs, "j", 0, "`number` of files to parse at a time (default: one for each core)")
}

// kernelFlags are those of the commands that can read it in any configuration.
func kernelFlags(flags *flag.FlagSet, cfg *kgpt.Config) {
	workdirFlag(flags, cfg)
	targetFlags(flags, cfg)
	treeFlags(flags, cfg)
	flags.StringVar(&cfg.Module, "module", "", "`folder` of a module outside the tree, with its Kbuild or Makefile")
	flags.StringVar(&cfg.BuildDir, "builddir", "", "prepared kernel build `folder`, instead of allyesconfig")
	flags.StringVar(&cfg.KernelConfig, "config", "", "kernel .config `file`, instead of allyesconfig")
}

// modelFlags are those of the commands that can ask a language model.
func modelFlags(flags *flag.FlagSet, m *kgpt.ModelSettings) {
	m.APIKey, m.BaseURL = os.Getenv("OPENAI_API_KEY"), os.Getenv("OPENAI_BASE_URL")
	flags.StringVar(&m.Name, "model", "", "`name` of a language model, at OPENAI_BASE_URL with OPENAI_API_KEY")
	flags.StringVar(&m.Replies, "replies", "", "`folder` of the model's stored replies (default: WORKDIR/replies)")
	flags.StringVar(&m.Export, "export", "", "write the requests that have no reply to this batch `file`, and send none")
	flags.Func("import", "store the results in this batch `file` first, and send nothing; may be repeated",
		func(path string) error {
			m.Import = append(m.Import, path)
			return nil
		})
	flags.BoolVar(&m.Retry, "retry", false, "ask again what was refused, and with -export what failed")
	flags.StringVar(&m.Effort, "effort", "", "how hard a reasoning model thinks: a `level` such as low, medium or high")
	flags.StringVar(&m.Budget, "budget", "", "`limit` for this run: tokens, as in 500k, or dollars, as in 5usd")
	flags.StringVar(&m.Price, "price", "", "dollars for a million `input,output` tokens")
	flags.IntVar(&m.Context, "context", kgpt.DefaultContext, "the model's window, in `tokens`")
	flags.IntVar(&m.Parallel, "parallel", kgpt.DefaultParallel, "`number` of requests at a time")
	flags.DurationVar(&m.Timeout, "timeout", kgpt.DefaultTimeout, "how long to wait for one reply")
	flags.BoolVar(&m.Plain, "plain", false, "never ask the endpoint for structured output")
}
