// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// cover prints the tables of docs/kgpt/benchmark.md on verdicts, coverage and seeds. It needs a built fork in
// SYZKALLER, and a guest in KGPT_GUEST. Each finished run is stored, so that it can be stopped and started again.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/google/syzkaller/pkg/kgpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/bench"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/toolchain"
	"golang.org/x/sync/errgroup"
)

// The sets of descriptions.
const (
	byHand    = "hand"
	automatic = "auto"
	facts     = "facts"
	assisted  = "model"
	seeded    = "seeds"
)

type options struct {
	cfg                    kgpt.Config
	guest                  manager.Config
	all, drivers           []*driver // Those that are generated, and those that are measured.
	sets                   []string
	runs, executions, jobs int
	missed, unblocks       bool
	warm                   string // The folder of the warm corpus, for the tables on seeds.
	ways                   []string
	counts                 map[string]manager.Syscall // At the end of the warm-up.
}

func main() {
	kgpt.RunWorker()
	o := &options{cfg: kgpt.Config{Syzkaller: os.Getenv("SYZKALLER"), All: true, Tools: toolchain.Linked(),
		Log: os.Stderr}}
	flag.StringVar(&o.cfg.Workdir, "workdir", "", "the work folder")
	parseModel := bench.ModelFlags(&o.cfg.Model, &o.cfg.Model.Export)
	sets := flag.String("sets", strings.Join([]string{byHand, automatic, facts, assisted, seeded}, ","), "the columns")
	flag.IntVar(&o.runs, "runs", 3, "how often each driver is fuzzed with each set; auto and seeds get one run at most")
	flag.IntVar(&o.executions, "executions", 2000, "the length of a run")
	flag.IntVar(&o.jobs, "j", 1, "how many guests run at a time")
	flag.BoolVar(&o.missed, "missed", false, "also list the lines that only hand-written calls reach")
	flag.StringVar(&o.warm, "seeding", "", "measure seeds, from the corpus in this folder; one is made if there is none")
	flag.BoolVar(&o.unblocks, "unblocking", false, "measure unblock, on the named drivers")
	ways := flag.String("ways", strings.Join([]string{fuzzing, byRule}, ";"), "with -seeding, the rows; also: "+withModel)
	part := flag.String("part", "", "measure these drivers of the wide guest: known, first, second or third; "+
		"or of that with netlink: netlink, netlink-known or netlink-new")
	flag.Parse()
	parseModel()
	if o.cfg.Syzkaller == "" || os.Getenv("KGPT_GUEST") == "" {
		fmt.Println("skipped: set SYZKALLER to a built fork, and KGPT_GUEST to the folder that 'make guest' has made")
		return
	}
	if o.all = drivers; *part != "" {
		o.all = slices.Concat(wide[*part], messages[*part])
	}
	o.sets, o.ways = strings.Split(*sets, ","), strings.Split(*ways, ";")
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := o.run(ctx, flag.Args())
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "cover:", err)
		os.Exit(1)
	}
}

func (o *options) run(ctx context.Context, names []string) (err error) {
	o.drivers = slices.DeleteFunc(slices.Clone(o.all), func(d *driver) bool {
		return len(names) != 0 && !slices.Contains(names, d.name)
	})
	if len(o.drivers) < max(1, len(names)) {
		return fmt.Errorf("there is no such part, or one of %v is not a row of its table", names)
	}
	if o.guest, err = manager.ReadConfig(filepath.Join(os.Getenv("KGPT_GUEST"), "manager.cfg")); err != nil {
		return err
	}
	o.cfg.SourceDir = o.guest.Text("kernel_src")
	o.cfg.Syzkaller, _ = filepath.Abs(o.cfg.Syzkaller)
	o.cfg.Workdir, _ = filepath.Abs(o.cfg.Workdir)
	if o.warm != "" {
		return o.seeding(ctx, o.ways)
	} else if o.unblocks {
		return o.unblocking(ctx)
	}
	cells, err := o.prepare(ctx)
	if err != nil {
		return err
	}
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(o.jobs)
	for run := range o.runs {
		for _, c := range cells {
			if run < len(c.results) {
				group.Go(func() error { return o.measure(running, c, run) })
			}
		}
	}
	if err := group.Wait(); err != nil || o.runs == 0 {
		return err
	}
	return o.printTable(ctx, cells)
}
