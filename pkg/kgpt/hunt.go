// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/branches"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/fragment"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/rank"
)

// The commands that lead from descriptions to bugs.

// Rank prints the selected handlers that the checkout lacks, those first that lead to the most code. With the address
// of a manager, what that has covered does not count.
func Rank(ctx context.Context, cfg Config, out io.Writer, address string, asJSON bool) error {
	if err := cfg.beginOne(); err != nil {
		return err
	} else if cfg.Syzkaller == "" {
		return errors.New("no descriptions were given; set -syzkaller to the top of a checkout")
	}
	var blocks map[string][]manager.Frame
	if address != "" {
		session, err := manager.Connect(ctx, address, cfg.Wait, cfg.meter.Step)
		if err == nil {
			err = session.Triaged(ctx)
		}
		if err == nil {
			blocks, err = session.Blocks(ctx)
		}
		if err != nil {
			return err
		}
	}
	ranking, err := cfg.rank(ctx, blocks)
	if err != nil {
		return err
	}
	file := ranking.File(cfg.Workdir)
	if err := store.Write(file.Path, file.Data); err != nil {
		return err
	} else if asJSON {
		_, err := out.Write(file.Data)
		return err
	}
	return ranking.Table(out)
}

func (cfg Config) rank(ctx context.Context, blocks map[string][]manager.Frame) (ranking *rank.Ranking, err error) {
	err = cfg.withFacts(ctx, func(r *reading, facts *iface.Kernel, gap *existing.Gap) (err error) {
		in := rank.Input{Code: r.code, Facts: facts, Gap: gap}
		if blocks != nil {
			in.Covered = manager.LinesOf(blocks, excerpt.NewText(r.code.Tree.Root).Place)
		}
		r.meter.Step("following calls")
		ranking, err = rank.New(ctx, in)
		ranking.Selectors = r.Selectors
		return err
	})
	return ranking, err
}

// Configure prints the Kconfig fragment that the selected handlers need.
func Configure(ctx context.Context, cfg Config, out io.Writer) error {
	if err := cfg.beginOne(); err != nil {
		return err
	}
	cfg.Syzkaller = ""
	return cfg.withFacts(ctx, func(r *reading, facts *iface.Kernel, _ *existing.Gap) error {
		r.meter.Step("reading Kconfig")
		f, err := fragment.New(ctx, r.code)
		if err != nil {
			return err
		}
		// A file may be selected that has only its framework's handlers.
		files := slices.DeleteFunc(slices.Clone(r.Selectors), func(file string) bool { return r.code.Host(file) == "" })
		if err := f.Select(facts, files); err != nil {
			return err
		}
		for _, note := range f.Notes {
			r.meter.Line("note: " + note)
		}
		_, err = fmt.Fprint(out, f)
		return err
	})
}

// UnblockOptions say how far Unblock goes.
type UnblockOptions struct {
	Manager string
	Repair  bool // It also changes the descriptions.
	verify.Extent
}

// Unblock hands a manager programs for the branches on the user's data that it has never taken, and prints the rest.
func Unblock(ctx context.Context, cfg Config, out io.Writer, opts UnblockOptions) error {
	if err := cfg.begin(); err != nil {
		return err
	}
	verifying, err := cfg.verifying(ctx, opts.Manager, opts.Repair)
	if err != nil {
		return err
	}
	return verify.Unblock(ctx, verifying, out, opts.Extent, func(set *verify.Set) (finder *branches.Finder, err error) {
		again := cfg.with(set.Settings())
		again.Syzkaller, again.Selectors = "", set.Sources()
		err = again.withFacts(ctx, func(r *reading, facts *iface.Kernel, _ *existing.Gap) error {
			finder = branches.NewFinder(r.code, set.Code(facts))
			return nil
		})
		return finder, err
	})
}
