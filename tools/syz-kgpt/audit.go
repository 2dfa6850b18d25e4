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
