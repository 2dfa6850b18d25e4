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

func submit(flags *flag.FlagSet, cfg *kgpt.Config) action {
	var opts kgpt.SubmitOptions
	workdirFlag(flags, cfg)
	flags.StringVar(&cfg.Syzkaller, "syzkaller", "", "the `checkout` to commit in (default: the one that generate had)")
	flags.StringVar(&opts.Base, "base", "", "the `revision` to commit on (default: HEAD, or what the fork is laid over)")
	flags.StringVar(&opts.Branch, "branch", "", "`name` of the new branch (default: describe-DRIVER)")
	return func(ctx context.Context, selectors []string, out io.Writer) error {
		if len(selectors) != 1 {
			return usageError{errors.New("it takes one handler, path or file")}
		}
		cfg.Selectors = selectors
		return kgpt.Submit(ctx, *cfg, out, opts)
	}
}
