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
		switch opts.Calls = calls; {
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
