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

func explain(flags *flag.FlagSet, cfg *kgpt.Config) action {
	workdirFlag(flags, cfg)
	return func(_ context.Context, calls []string, out io.Writer) error {
		if len(calls) != 1 {
			return usageError{errors.New("name one call, as in 'ioctl$DM_VERSION'")}
		}
		return kgpt.Explain(*cfg, out, calls[0])
	}
}
