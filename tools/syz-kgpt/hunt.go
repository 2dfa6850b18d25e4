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

// The commands that lead from descriptions to bugs.

func rank(flags *flag.FlagSet, cfg *kgpt.Config) action {
	kernelFlags(flags, cfg)
	waitFlag(flags, cfg)
	address := flags.String("manager", "", "`URL` of a syz-manager in the reload mode, whose coverage does not count")
	asJSON := flags.Bool("json", false, "print JSON")
	return func(ctx context.Context, selectors []string, out io.Writer) error {
		cfg.Selectors = selectors
		return kgpt.Rank(ctx, *cfg, out, *address, *asJSON)
	}
}

func config(flags *flag.FlagSet, cfg *kgpt.Config) action {
	workdirFlag(flags, cfg)
	treeFlags(flags, cfg)
	flags.StringVar(&cfg.Arch, "arch", "", "target `architecture` (default: amd64)")
	return func(ctx context.Context, selectors []string, out io.Writer) error {
		if len(selectors) == 0 {
			return usageError{errors.New("no selector was given")}
		}
		cfg.Selectors = selectors
		return kgpt.Configure(ctx, *cfg, out)
	}
}

func unblock(flags *flag.FlagSet, cfg *kgpt.Config) action {
	var opts kgpt.UnblockOptions
	workdirFlag(flags, cfg)
	waitFlag(flags, cfg)
	modelFlags(flags, &cfg.Model)
	flags.StringVar(&cfg.Syzkaller, "syzkaller", "", "the manager's `checkout`, if generate was given none")
	flags.StringVar(&opts.Manager, "manager", "", "`URL` of a syz-manager in the reload mode")
	flags.BoolVar(&opts.List, "list", false, "only list the branches, and run no program")
	flags.BoolVar(&opts.NoLimits, "nolimits", false, "do not try the greatest values, which may reboot the guests")
	flags.BoolVar(&opts.Repair, "repair", false, "also try changes to the descriptions, and keep those that help")
	return func(ctx context.Context, selectors []string, out io.Writer) error {
		switch {
		case opts.Manager == "":
			return usageError{errors.New("no manager was given")}
		case opts.List && opts.Repair:
			return usageError{errors.New("-list changes nothing; drop it or -repair")}
		case cfg.Model.Name != "" && !opts.Repair:
			return usageError{errors.New("-model goes with -repair")}
		}
		cfg.Selectors = selectors
		return kgpt.Unblock(ctx, *cfg, out, opts)
	}
}

func crashes(flags *flag.FlagSet, cfg *kgpt.Config) action {
	var opts kgpt.CrashOptions
	workdirFlag(flags, cfg)
	flags.StringVar(&cfg.Arch, "arch", "", "the manager's `architecture` (default: amd64)")
	flags.BoolVar(&opts.JSON, "json", false, "print JSON")
	flags.BoolVar(&opts.Repair, "repair", false, "take calls that hang or wreck the guest out of ordinary fuzzing")
	return func(ctx context.Context, folders []string, out io.Writer) error {
		if len(folders) > 1 {
			return usageError{errors.New("it takes the work folder of one manager")}
		}
		opts.Folder = append(folders, "")[0]
		return kgpt.Crashes(ctx, *cfg, out, opts)
	}
}
