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

func repair(flags *flag.FlagSet, cfg *kgpt.Config) action {
	var opts kgpt.RepairOptions
	workdirFlag(flags, cfg)
	targetFlags(flags, cfg)
	descriptionsFlag(flags, cfg)
	flags.BoolVar(&opts.Write, "w", false, "write the result into the file, and print none")
	flags.BoolVar(&opts.Drop, "drop", false, "leave out what cannot be mended, and give the rest")
	return func(_ context.Context, files []string, out io.Writer) error {
		switch {
		case len(files) != 1:
			return usageError{errors.New("it takes one file, or - for the standard input")}
		case opts.Write && files[0] == "-":
			return usageError{errors.New("-w needs a file")}
		}
		return kgpt.RepairProgram(*cfg, out, files[0], opts)
	}
}
