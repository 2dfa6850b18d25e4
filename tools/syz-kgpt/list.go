// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"context"
	"flag"
	"io"

	"github.com/google/syzkaller/pkg/kgpt"
)

func list(flags *flag.FlagSet, cfg *kgpt.Config) action {
	kernelFlags(flags, cfg)
	asJSON := flags.Bool("json", false, "print JSON, in the form of report.json")
	return func(ctx context.Context, selectors []string, out io.Writer) error {
		cfg.Selectors = selectors
		return kgpt.List(ctx, *cfg, out, *asJSON)
	}
}
