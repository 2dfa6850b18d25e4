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

func review(flags *flag.FlagSet, cfg *kgpt.Config) action {
	workdirFlag(flags, cfg)
	dir := flags.String("out", "", "`folder` for the pages (default: WORKDIR/review)")
	return func(_ context.Context, operands []string, out io.Writer) error {
		if len(operands) != 0 {
			return usageError{errors.New("it takes no selector, and shows all that the last generate has read")}
		}
		return kgpt.Review(*cfg, out, *dir)
	}
}
