// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/review"
)

// ReviewOptions name the folder for the pages, and that of a manager whose crashes they show. Both have defaults.
type ReviewOptions struct{ Out, Crashes string }

// Review writes the results that a work folder has as HTML.
func Review(ctx context.Context, cfg Config, out io.Writer, opts ReviewOptions) error {
	if err := cfg.begin(); err != nil {
		return err
	}
	in, err := review.Load(cfg.Workdir, opts.Crashes)
	if err != nil {
		return err
	}
	if described := catalog.Described(in.Entries); len(described) != 0 {
		folders, err := cfg.descriptions()
		if err == nil {
			in.Scope, err = existing.LoadScope(in.Report.Arch, folders)
		}
		if err != nil {
			fmt.Fprintf(out, "note: resources are not shown: %v\n", err)
		}
		if last := catalog.In(cfg.Workdir).Last(catalog.Generated, described); in.Ranking == nil && last.Syzkaller != "" {
			if in.Ranking, err = cfg.with(last).rank(ctx, nil); err != nil {
				fmt.Fprintf(out, "note: no ranking is shown: %v\n", err)
			}
		}
	}
	index, err := review.Write(cmp.Or(opts.Out, filepath.Join(cfg.Workdir, "review")), in)
	if err == nil {
		fmt.Fprintf(out, "%v; open %v\n", phrase.Plural(len(in.Report.Handlers), "handler"), index)
	}
	return cmp.Or(ctx.Err(), err)
}
