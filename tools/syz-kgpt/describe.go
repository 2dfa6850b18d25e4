// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"context"
	"errors"
	"flag"
	"io"
	"runtime/debug"

	"github.com/google/syzkaller/pkg/kgpt"
)

// The commands that write or check descriptions.

func generate(flags *flag.FlagSet, cfg *kgpt.Config) action {
	kernelFlags(flags, cfg)
	flags.StringVar(&cfg.Out, "out", "",
		"`folder` for the descriptions (default: the syzkaller tree's sys/linux, or else WORKDIR/descriptions)")
	allFlag(flags, cfg)
	flags.StringVar(&cfg.Forget, "forget", "", "delete `statements` first: stale, model, run, person or all")
	modelFlags(flags, &cfg.Model)
	flags.BoolVar(&cfg.Model.Paper, "paper", false, "have the model do all from the source, without clang's conclusions")
	flags.BoolVar(&cfg.Model.Estimate, "estimate", false, "only print what asking the model would cost")
	return func(ctx context.Context, selectors []string, out io.Writer) error {
		cfg.Selectors = selectors
		return kgpt.Generate(ctx, *cfg, out)
	}
}

func check(flags *flag.FlagSet, cfg *kgpt.Config) action {
	kernelFlags(flags, cfg)
	modelFlags(flags, &cfg.Model)
	repair := flags.Bool("repair", false, "show the changes that make one file compile; it can use -sourcedir and -model")
	write := flags.Bool("w", false, "with -repair, also make the changes")
	return func(ctx context.Context, files []string, out io.Writer) error {
		debug.SetGCPercent(200) // A compiler keeps most of what it allocates.
		switch {
		case len(files) == 0:
			return usageError{errors.New("no file was given")}
		case *repair && len(files) > 1:
			return usageError{errors.New("-repair takes one file")}
		case *repair:
			return kgpt.RepairDescription(ctx, *cfg, out, files[0], *write)
		case *write || cfg.Model.Name != "" || cfg.SourceDir != "":
			return usageError{errors.New("-w, -model and -sourcedir go with -repair")}
		}
		return kgpt.Check(*cfg, out, files)
	}
}
