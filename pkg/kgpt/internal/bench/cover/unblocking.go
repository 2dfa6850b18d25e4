// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/google/syzkaller/pkg/kgpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/seeds"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"golang.org/x/sync/errgroup"
)

const unblocked = "unblock"

// depth is the blocks of each driver at the end of a run, and how many of its executions unblock has taken.
type depth struct {
	Blocks map[string]int
	Spent  int
}

// unblocking compares unblock with fuzzing on, with the calls of the chosen drivers enabled at once. Both start from
// what "make fuzz" leaves: the programs of verify, fuzzed for a while.
func (o *options) unblocking(ctx context.Context) error {
	o.all = o.drivers
	cfg, err := o.generate(ctx, facts)
	if err != nil {
		return err
	}
	set, err := verify.Load(cfg.Workdir, "", "", cfg.Selectors)
	if err != nil {
		return err
	}
	all, warm := &cell{folder: cfg.Out, calls: set.Needed()}, filepath.Join(o.cfg.Workdir, "unblocking", "corpus.db")
	all.compiled = sync.OnceValues(func() (string, error) { return o.compile(ctx, all) })
	if !store.Exists(warm) {
		if err := o.fuzzAsUsual(ctx, cfg, all, warm); err != nil {
			return err
		}
	}
	if all.corpus, err = os.ReadFile(warm); err != nil {
		return err
	}
	results := map[string][]depth{fuzzing: make([]depth, o.runs), unblocked: make([]depth, o.runs)}
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(o.jobs)
	for run := range o.runs {
		for _, way := range []string{unblocked, fuzzing} {
			dir := filepath.Join(filepath.Dir(warm), fmt.Sprintf("%v-%v-%v", iface.Identifier(way), run+1, o.executions))
			if result := &results[way][run]; !store.Load(dir+".depth", result) {
				group.Go(func() error { return o.measureDepth(running, cfg, all, way, dir, result) })
			}
		}
	}
	if err := group.Wait(); err != nil || o.runs == 0 {
		return err
	}
	o.printDepths(results)
	return nil
}

func (o *options) fuzzAsUsual(ctx context.Context, cfg kgpt.Config, all *cell, corpus string) error {
	process, err := o.boot(ctx, filepath.Join(filepath.Dir(corpus), "warm-up"), all)
	if err != nil {
		return err
	}
	defer process.Stop()
	if err := kgpt.Verify(ctx, cfg, os.Stderr, string(process.Client), false); !errors.Is(err, kgpt.ErrFindings) &&
		err != nil {
		return err
	}
	set, err := verify.Load(cfg.Workdir, "", "", cfg.Selectors)
	if err != nil {
		return err
	}
	if err := o.fuzzFrom(ctx, process, set.Seeds()); err != nil {
		return err
	}
	db, err := process.Page(ctx, "/corpus.db")
	if err != nil {
		return err
	}
	return store.Write(corpus, []byte(db))
}

// fuzzFrom returns a run's length after the manager has judged some programs.
func (o *options) fuzzFrom(ctx context.Context, process *manager.Process, programs []store.File) error {
	var given []*seeds.Seed
	for _, program := range programs {
		v, err := process.AddSeed(ctx, string(program.Data))
		if err != nil {
			return err
		}
		given = append(given, &seeds.Seed{Verdict: v})
	}
	session := &manager.Session{Client: process.Client, Patience: time.Hour}
	if err := seeds.Collect(ctx, session, progress.New(nil), given); err != nil {
		return err
	}
	count, err := executed(ctx, process)
	return cmp.Or(err, until(ctx, process, count+o.executions))
}

func (o *options) measureDepth(ctx context.Context, cfg kgpt.Config, all *cell, way, dir string, result *depth) error {
	process, err := o.boot(ctx, dir, all)
	if err != nil {
		return err
	}
	defer process.Stop()
	before, err := triaged(ctx, process)
	if err != nil {
		return err
	}
	if way == unblocked {
		err := kgpt.Unblock(ctx, cfg, os.Stderr,
			kgpt.UnblockOptions{Manager: string(process.Client), Extent: verify.Extent{NoLimits: true}})
		spent, countErr := executed(ctx, process)
		if result.Spent = spent - before.executions; !errors.Is(err, kgpt.ErrFindings) && err != nil || countErr != nil {
			return cmp.Or(countErr, err)
		} else if result.Spent > o.executions {
			return fmt.Errorf("unblock has taken %v executions; raise -executions", result.Spent)
		}
	}
	if err := until(ctx, process, before.executions+o.executions); err != nil {
		return fmt.Errorf("%v: %w", dir, cmp.Or(process.Err(), err))
	}
	covered, err := process.Blocks(ctx)
	result.Blocks = map[string]int{}
	for _, d := range o.drivers {
		result.Blocks[d.name] = len(d.among(covered))
	}
	fmt.Fprintf(os.Stderr, "%v: %v\n", dir, *result)
	return cmp.Or(err, store.Save(dir+".depth", *result))
}

func (o *options) printDepths(results map[string][]depth) {
	printRow([]string{"driver", fuzzing, unblocked, "added"})
	printRow(slices.Repeat([]string{"---"}, 4))
	totals := map[string]int{}
	for _, d := range o.drivers {
		row, medians := []string{d.name}, map[string]int{}
		for _, way := range []string{fuzzing, unblocked} {
			var counts []int
			for _, result := range results[way] {
				counts = append(counts, result.Blocks[d.name])
			}
			median, text := spread(counts)
			row, medians[way], totals[way] = append(row, text), median, totals[way]+median
		}
		printRow(append(row, growth(medians)))
	}
	printRow([]string{"total", fmt.Sprint(totals[fuzzing]), fmt.Sprint(totals[unblocked]), growth(totals)})
}

func growth(blocks map[string]int) string {
	return fmt.Sprintf("%+.0f%%", 100*(float64(blocks[unblocked])/float64(blocks[fuzzing])-1))
}
