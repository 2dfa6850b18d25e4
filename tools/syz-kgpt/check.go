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

func check(flags *flag.FlagSet, cfg *kgpt.Config) action {
	targetFlags(flags, cfg)
	return func(_ context.Context, files []string, out io.Writer) error {
		if len(files) == 0 {
			return usageError{errors.New("no file was given")}
		}
		return kgpt.Check(*cfg, out, files)
	}
}
