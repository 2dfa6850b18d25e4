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

func verify(flags *flag.FlagSet, cfg *kgpt.Config) action {
	workdirFlag(flags, cfg)
	waitFlag(flags, cfg)
	modelFlags(flags, &cfg.Model)
	flags.StringVar(&cfg.Syzkaller, "syzkaller", "", "the manager's `checkout`, if generate was given none")
	address := flags.String("manager", "", "`URL` of a syz-manager in the reload mode")
	repair := flags.Bool("repair", false, "also try changes to the descriptions, and keep those that help")
	return func(ctx context.Context, selectors []string, out io.Writer) error {
		switch {
		case *address == "":
			return usageError{errors.New("no manager was given")}
		case cfg.Model.Name != "" && !*repair:
			return usageError{errors.New("-model goes with -repair")}
		}
		cfg.Selectors = selectors
		return kgpt.Verify(ctx, *cfg, out, *address, *repair)
	}
}
