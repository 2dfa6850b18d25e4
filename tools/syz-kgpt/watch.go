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
	flags.IntVar(&opts.CacheMB, "cache", kgpt.DefaultCacheMB, "`megabytes` to which the cache is cut before each round")
	flags.BoolVar(&opts.Once, "once", false, "exit after one round")
	return func(ctx context.Context, selectors []string, out io.Writer) error {
		switch {
		case opts.Manager == "":
			return usageError{errors.New("no manager was given")}
		case opts.Poll <= 0 || opts.CacheMB <= 0:
			return usageError{errors.New("-poll and -cache must be positive")}
		case cfg.Model.Export != "" || cfg.Model.Import != nil:
			return usageError{errors.New("batches go with generate, verify and seeds")}
		}
		cfg.Selectors = selectors
		return kgpt.Watch(ctx, *cfg, out, opts)
	}
}
