// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"context"
	"flag"
	"io"

	"github.com/google/syzkaller/pkg/kgpt"
)

func generate(flags *flag.FlagSet, cfg *kgpt.Config) action {
	kernelFlags(flags, cfg)
	flags.StringVar(&cfg.Out, "out", "",
		"`folder` for the descriptions (default: the syzkaller tree's sys/linux, or else WORKDIR/descriptions)")
	allFlag(flags, cfg)
	modelFlags(flags, &cfg.Model)
	flags.BoolVar(&cfg.Model.Paper, "paper", false, "have the model do all from the source, without clang's conclusions")
	flags.BoolVar(&cfg.Model.Estimate, "estimate", false, "only print what asking the model would cost")
	return func(ctx context.Context, selectors []string, out io.Writer) error {
		cfg.Selectors = selectors
		return kgpt.Generate(ctx, *cfg, out)
	}
}
