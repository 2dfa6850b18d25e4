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

// The commands that show what is there.

func list(flags *flag.FlagSet, cfg *kgpt.Config) action {
	kernelFlags(flags, cfg)
	asJSON := flags.Bool("json", false, "print JSON, in the form of report.json")
	return func(ctx context.Context, selectors []string, out io.Writer) error {
		cfg.Selectors = selectors
		return kgpt.List(ctx, *cfg, out, *asJSON)
	}
}

func diff(flags *flag.FlagSet, cfg *kgpt.Config) action {
	kernelFlags(flags, cfg)
	flags.StringVar(&cfg.Out, "out", "", "`folder` of the generated descriptions (default: as for generate)")
	asJSON := flags.Bool("json", false, "print JSON")
	return func(ctx context.Context, ranges []string, out io.Writer) error {
		if len(ranges) != 1 {
			return usageError{errors.New("give one range of commits")}
		}
		return kgpt.Diff(ctx, *cfg, out, ranges[0], *asJSON)
	}
}

func audit(flags *flag.FlagSet, cfg *kgpt.Config) action {
	var opts kgpt.AuditOptions
	kernelFlags(flags, cfg)
	flags.BoolVar(&opts.JSON, "json", false, "print all findings as JSON")
	flags.BoolVar(&opts.Patch, "patch", false, "print only the mechanical fixes, as a diff for the checkout")
	flags.StringVar(&opts.Show, "show", "warning", "the least `severity` to print: error, warning or note")
	flags.StringVar(&opts.Fail, "fail", "error", "the least `severity` that makes the exit code 4")
	flags.StringVar(&opts.Baseline, "baseline", "", "`file` of accepted findings")
	flags.BoolVar(&opts.Accept, "accept", false, "add the findings that would be printed to the baseline")
	return func(ctx context.Context, selectors []string, out io.Writer) error {
		switch {
		case opts.Accept && opts.Baseline == "":
			return usageError{errors.New("-accept needs -baseline")}
		case opts.JSON && opts.Patch:
			return usageError{errors.New("-json has the patches already; drop -patch")}
		}
		cfg.Selectors = selectors
		return kgpt.Audit(ctx, *cfg, out, opts)
	}
}

func explain(flags *flag.FlagSet, cfg *kgpt.Config) action {
	workdirFlag(flags, cfg)
	return func(_ context.Context, calls []string, out io.Writer) error {
		if len(calls) != 1 {
			return usageError{errors.New("name one call, as in 'ioctl$DM_VERSION'")}
		}
		return kgpt.Explain(*cfg, out, calls[0])
	}
}

func review(flags *flag.FlagSet, cfg *kgpt.Config) action {
	workdirFlag(flags, cfg)
	var opts kgpt.ReviewOptions
	flags.StringVar(&opts.Out, "out", "", "`folder` for the pages (default: WORKDIR/review)")
	flags.StringVar(&opts.Crashes, "crashes", "", "a manager's work `folder` (default: that of fuzz)")
	return func(ctx context.Context, operands []string, out io.Writer) error {
		if len(operands) != 0 {
			return usageError{errors.New("it takes no selector, and shows all that the last generate has read")}
		}
		return kgpt.Review(ctx, *cfg, out, opts)
	}
}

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
