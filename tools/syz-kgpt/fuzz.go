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
