// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"context"
	"errors"
	"flag"
	"io"

	"github.com/google/syzkaller/pkg/kgpt"
)

// The commands that deal with a manager, or with its programs.

func verify(flags *flag.FlagSet, cfg *kgpt.Config) action {
	workdirFlag(flags, cfg)
	waitFlag(flags, cfg)
	modelFlags(flags, &cfg.Model)
	flags.StringVar(&cfg.Syzkaller, "syzkaller", "", "the manager's `checkout`, if generate was given none")
	address := flags.String("manager", "", "`URL` of a syz-manager in the reload mode")
	repair := flags.Bool("repair", false, "also try changes to the descriptions, and keep those that help")
	return func(ctx context.Context, selectors []string, out io.Writer) error {
		switch {
		case *address == "":
			return usageError{errors.New("no manager was given")}
		case cfg.Model.Name != "" && !*repair:
			return usageError{errors.New("-model goes with -repair")}
		}
		cfg.Selectors = selectors
		return kgpt.Verify(ctx, *cfg, out, *address, *repair)
	}
}

func fuzz(flags *flag.FlagSet, cfg *kgpt.Config) action {
	kernelFlags(flags, cfg)
	allFlag(flags, cfg)
	waitFlag(flags, cfg)
	modelFlags(flags, &cfg.Model)
	config := flags.String("guest", "", "a manager's config `file`, such as 'make guest' writes")
	return func(ctx context.Context, selectors []string, out io.Writer) error {
		switch {
		case *config == "":
			return usageError{errors.New("no manager's config was given")}
		case cfg.Model.Export != "":
			return usageError{errors.New("-export goes with generate and verify")}
		}
		cfg.Selectors = selectors
		return kgpt.Fuzz(ctx, *cfg, out, *config)
	}
}

func seeds(flags *flag.FlagSet, cfg *kgpt.Config) action {
	var opts kgpt.SeedOptions
	kernelFlags(flags, cfg)
	descriptionsFlag(flags, cfg)
	waitFlag(flags, cfg)
	modelFlags(flags, &cfg.Model)
	flags.StringVar(&opts.Manager, "manager", "", "`URL` of a syz-manager in the reload mode")
	flags.StringVar(&opts.Syscalls, "syscalls", "", "a saved copy of the manager's /syscalls?json=1, as a `file`")
	flags.StringVar(&opts.Corpus, "corpus", "", "a corpus.db `file` to take examples from (default: the manager's)")
	flags.StringVar(&opts.Out, "out", "", "`folder` for the programs (default: WORKDIR/seeding)")
	flags.StringVar(&opts.Triage, "triage", "", "only try the programs in this `folder`")
	flags.IntVar(&opts.Targets, "n", kgpt.DefaultTargets, "`number` of calls to work on in a round")
	flags.DurationVar(&opts.Every, "every", 0, "go on until interrupted, with this `pause` between rounds")
	return func(ctx context.Context, calls []string, out io.Writer) error {
		opts.Calls = calls
		switch {
		case opts.Manager == "" && (opts.Triage != "" || opts.Every != 0):
			return usageError{errors.New("-triage and -every need -manager")}
		case opts.Manager == "" && opts.Syscalls == "" && len(calls) == 0:
			return usageError{errors.New("no manager, no -syscalls and no call was given")}
		case opts.Triage != "" && (len(calls) != 0 || opts.Every != 0 || cfg.Model.Name != ""):
			return usageError{errors.New("-triage goes with no call, no -every and no -model")}
		case opts.Syscalls != "" && opts.Every != 0:
			return usageError{errors.New("-every needs the counts of a running manager; drop -syscalls")}
		case opts.Targets < 1 || opts.Every < 0:
			return usageError{errors.New("-n and -every must be positive")}
		}
		return kgpt.Seeds(ctx, *cfg, out, opts)
	}
}

func repair(flags *flag.FlagSet, cfg *kgpt.Config) action {
	var opts kgpt.RepairOptions
	workdirFlag(flags, cfg)
	targetFlags(flags, cfg)
	descriptionsFlag(flags, cfg)
	flags.BoolVar(&opts.Write, "w", false, "write the result into the file, and print none")
	flags.BoolVar(&opts.Drop, "drop", false, "leave out what cannot be mended, and give the rest")
	return func(_ context.Context, files []string, out io.Writer) error {
		switch {
		case len(files) != 1:
			return usageError{errors.New("it takes one file, or - for the standard input")}
		case opts.Write && files[0] == "-":
			return usageError{errors.New("-w needs a file")}
		}
		return kgpt.RepairProgram(*cfg, out, files[0], opts)
	}
}

func watch(flags *flag.FlagSet, cfg *kgpt.Config) action {
	var opts kgpt.WatchOptions
	kernelFlags(flags, cfg)
	allFlag(flags, cfg)
	waitFlag(flags, cfg)
	modelFlags(flags, &cfg.Model)
	flags.Lookup("budget").Usage = "`limit` for each day: tokens, as in 500k, or dollars, as in 5usd"
	flags.StringVar(&cfg.Out, "out", "", "the manager's `folder` of descriptions (default: the checkout's sys/linux)")
	flags.StringVar(&opts.Manager, "manager", "", "`URL` of a syz-manager in the reload mode")
	flags.DurationVar(&opts.Poll, "poll", kgpt.DefaultPoll, "the `pause` between looks at the kernel tree")
	flags.BoolVar(&opts.Once, "once", false, "exit after one round")
	return func(ctx context.Context, selectors []string, out io.Writer) error {
		switch {
		case opts.Manager == "":
			return usageError{errors.New("no manager was given")}
		case opts.Poll <= 0 || cfg.CacheMB <= 0:
			return usageError{errors.New("-poll and -cache must be positive")}
		case cfg.Model.Export != "" || cfg.Model.Import != nil:
			return usageError{errors.New("batches go with generate, verify and seeds")}
		}
		cfg.Selectors = selectors
		return kgpt.Watch(ctx, *cfg, out, opts)
	}
}
