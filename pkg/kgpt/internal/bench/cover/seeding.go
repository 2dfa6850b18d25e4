// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"golang.org/x/sync/errgroup"
)

// The ways to spend the executions after the warm-up.
const (
	fuzzing   = "fuzzing on"
	byRule    = "seeds"
	withModel = "seeds, with a model"
)

// gain is what one run has added to the warm corpus.
type gain struct {
	Never, Calls  []string // Those that had no success at its start, and those of them that have one at its end.
	Blocks, Added int
	Spent         int // The executions that had been made when seeds ended.
}

// seeding compares seeds with fuzzing on, with the calls of all drivers enabled at once.
func (o *options) seeding(ctx context.Context, ways []string) error {
	o.sets = []string{byHand, facts}
	cells, err := o.prepare(ctx)
	if err != nil {
		return err
	}
	all := &cell{folder: cells[0].folder, compiled: cells[0].compiled}
	for _, c := range cells {
		if c.set == byHand || c.driver.byHand == nil {
			all.calls = append(all.calls, c.calls...)
		}
	}
	if !store.Exists(o.warmFile("corpus.db")) {
		if err := o.warmUp(ctx, all); err != nil {
			return err
		}
	}
	if err := o.readWarm(all); err != nil {
		return err
	}
	gains := map[string][]gain{}
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(o.jobs)
	for run := range o.runs {
		for _, way := range ways {
			if run == 0 {
				gains[way] = make([]gain, o.runs)
			}
			g := &gains[way][run]
			group.Go(func() error { return o.measureGain(running, all, way, run, g) })
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	printGains(ways, gains)
	return nil
}

func (o *options) warmFile(name string) string { return filepath.Join(o.warm, name) }

// readWarm gives a cell the warm corpus and its calls. Its hash is this program's, so that no run outlasts a change.
func (o *options) readWarm(all *cell) (err error) {
	if o.counts, err = manager.ReadSyscalls(o.warmFile("syscalls.json")); err != nil {
		return err
	}
	binary, err := os.ReadFile("/proc/self/exe")
	all.calls, all.hash = slices.Sorted(maps.Keys(o.counts)), store.Hash(string(binary))
	if err == nil {
		all.corpus, err = os.ReadFile(o.warmFile("corpus.db"))
	}
	return err
}

// warmUp fuzzes from an empty corpus, and stores that with the counts of the enabled calls.
func (o *options) warmUp(ctx context.Context, all *cell) error {
	const executions = 10_000
	dir := filepath.Join(o.cfg.Workdir, "seeding", "warm-up")
	process, err := o.boot(ctx, dir, all)
	if err != nil {
		return err
	}
	defer process.Stop()
	if err := until(ctx, process, executions); err != nil {
		return err
	}
	calls, err := process.Syscalls(ctx)
	if err != nil {
		return err
	}
	db, err := process.Page(ctx, "/corpus.db")
	if err != nil {
		return err
	}
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(calls)) {
		if c := calls[name]; c.Enabled {
			lines = append(lines, fmt.Sprintf(`{"name": %q, "enabled": true, "inputs": %v, "coverage": %v, "successes": %v}`,
				name, c.Inputs, c.Coverage, c.Successes))
		}
	}
	return store.WriteAll([]store.File{{Path: o.warmFile("corpus.db"), Data: []byte(db)},
		{Path: o.warmFile("syscalls.json"),
			Data: fmt.Appendf(nil, "{\"version\": 1, \"calls\": [\n%v\n]}\n", strings.Join(lines, ",\n"))}})
}

func (o *options) measureGain(ctx context.Context, all *cell, way string, run int, g *gain) error {
	key := store.Hash(string(all.corpus), fmt.Sprint(o.executions), map[bool]string{true: all.hash}[way != fuzzing])[:12]
	dir := filepath.Join(o.cfg.Workdir, "seeding", fmt.Sprintf("%v-%v-%v", iface.Identifier(way), run+1, key))
	if store.Load(dir+".gain", g) {
		return nil
	}
	process, err := o.boot(ctx, dir, all)
	if err != nil {
		return err
	}
	defer process.Stop()
	before, err := triaged(ctx, process)
	if err != nil {
		return err
	}
	seeding, stop := context.WithCancel(ctx)
	var group errgroup.Group
	if way != fuzzing {
		group.Go(func() error {
			err := o.seed(seeding, dir, kgpt.SeedOptions{Manager: string(process.Client)}, way == withModel)
			if seeding.Err() != nil {
				g.Spent = o.executions
				return nil
			}
			spent, countErr := executed(ctx, process)
			g.Spent = spent - before.executions
			return cmp.Or(err, countErr)
		})
	}
	err = until(ctx, process, before.executions+o.executions)
	after, stateErr := stateOf(ctx, process)
	stop()
	if cmp.Or(err, stateErr, group.Wait()) != nil {
		return fmt.Errorf("%v: %w", dir, cmp.Or(process.Err(), err, stateErr, group.Wait()))
	}
	g.compare(o.counts, before, after)
	fmt.Fprintf(os.Stderr, "%v, run %v: %v of %v calls, %v blocks\n", way, run+1, len(g.Calls), len(g.Never), g.Added)
	return store.Save(dir+".gain", *g)
}

func (g *gain) compare(warm map[string]manager.Syscall, before, after *state) {
	for _, name := range slices.Sorted(maps.Keys(warm)) {
		if warm[name].Successes+before.calls[name].Successes == 0 {
			g.Never = append(g.Never, name)
			if after.calls[name].Successes != 0 {
				g.Calls = append(g.Calls, name)
			}
		}
	}
	g.Blocks, g.Added = after.blocks, after.blocks-before.blocks
}

// seed runs the command in a work folder of its own. The saved counts and corpus make its first requests the same
// each time.
func (o *options) seed(ctx context.Context, dir string, opts kgpt.SeedOptions, hasModel bool) error {
	cfg := o.cfg
	cfg.Workdir, cfg.Out = filepath.Join(dir, "kgpt"), filepath.Join(o.cfg.Workdir, facts, "descriptions")
	cfg.Model.Name, cfg.Model.Export = iface.Recorded, cmp.Or(cfg.Model.Export, filepath.Join(dir, "requests.jsonl"))
	if !hasModel {
		cfg.Model = kgpt.ModelSettings{}
	}
	for _, d := range drivers {
		cfg.Selectors = append(cfg.Selectors, d.selectors...)
	}
	opts.Syscalls, opts.Corpus = o.warmFile("syscalls.json"), o.warmFile("corpus.db")
	opts.Targets = math.MaxInt
	var log bytes.Buffer
	cfg.Log = &log
	err := errors.Join(os.RemoveAll(cfg.Workdir), os.MkdirAll(cfg.Workdir, 0o755), os.Setenv("MANPATH", cfg.Workdir),
		os.Symlink(filepath.Join(o.cfg.Workdir, "cache"), filepath.Join(cfg.Workdir, "cache")))
	if err == nil {
		err = kgpt.Seeds(ctx, cfg, &log, opts)
	}
	// A call may fail in another way than when its replies were recorded.
	if batch, _ := os.ReadFile(cfg.Model.Export); len(batch) != 0 {
		fmt.Fprintf(os.Stderr, "%v requests have no reply; see %v\n", bytes.Count(batch, []byte("\n")), cfg.Model.Export)
	}
	return errors.Join(err, store.Write(filepath.Join(dir, "seeds.log"), log.Bytes()))
}

func printGains(ways []string, gains map[string][]gain) {
	printRow([]string{"after the warm-up", "calls with no success", "that get one", "blocks", "added",
		"executions of seeds"})
	printRow(slices.Repeat([]string{"---"}, 6))
	for _, way := range ways {
		columns := make([][]int, 5)
		for _, g := range gains[way] {
			for i, n := range []int{len(g.Never), len(g.Calls), g.Blocks, g.Added, g.Spent} {
				columns[i] = append(columns[i], n)
			}
		}
		row := []string{way}
		for _, counts := range columns {
			_, text := spread(counts)
			row = append(row, text)
		}
		printRow(row)
	}
}
