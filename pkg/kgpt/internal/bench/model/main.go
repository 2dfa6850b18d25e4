// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// model prints the table of docs/kgpt/benchmark.md that compares facts only, the paper's mode, and both.
// It replays recorded replies, and never uses an endpoint. It reads a syzkaller checkout from SYZKALLER.
package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/bench"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
)

//go:embed handlers.txt
var handlers string

// recordedModel is the name under which the replies are stored.
const recordedModel = "recorded"

type options struct {
	cfg         kgpt.Config
	batches     string
	cases, draw bool
}

func main() {
	kgpt.RunWorker()
	var o options
	flag.StringVar(&o.cfg.SourceDir, "sourcedir", "", "Debian's Linux 6.12")
	flag.StringVar(&o.cfg.Workdir, "workdir", "", "the work folder")
	flag.StringVar(&o.cfg.Model.Replies, "replies", "pkg/kgpt/testdata/replies", "the folder of recorded replies")
	flag.StringVar(&o.batches, "export", "", "write the requests that have no reply into this folder, by mode")
	flag.Func("import", "store the results in this batch file first", func(path string) error {
		o.cfg.Model.Import = append(o.cfg.Model.Import, path)
		return nil
	})
	flag.BoolVar(&o.cases, "cases", false, "also list the cases behind the figures")
	flag.BoolVar(&o.draw, "draw", false, "instead, draw the handlers")
	flag.Parse()
	if os.Getenv("SYZKALLER") == "" {
		fmt.Println("skipped: SYZKALLER is not set")
		return
	}
	if o.cfg.Selectors = flag.Args(); len(o.cfg.Selectors) == 0 {
		_, names, _ := strings.Cut(handlers, "\n")
		o.cfg.Selectors = strings.Fields(names)
	}
	if err := o.run(); err != nil {
		fmt.Fprintln(os.Stderr, "model:", err)
		os.Exit(1)
	}
}

func (o *options) run() error {
	if o.draw {
		return o.printDraw()
	}
	byHand, _, err := bench.Upstream(os.Getenv("SYZKALLER"))
	if err != nil {
		return err
	}
	var modes []*mode
	for _, name := range []string{"facts", "paper", "both"} {
		m, err := o.generate(name)
		if err != nil {
			return fmt.Errorf("%v: %w", name, err)
		}
		modes = append(modes, m)
	}
	hand := bench.NewSet(bench.Arch, nil, byHand).AddSockets()
	for _, m := range modes {
		m.measure(byHand, hand, modes[0])
	}
	printTable(modes)
	fmt.Println("\nchecked by", modes[0].report.Validator)
	if o.cases {
		printCases(modes)
	}
	return nil
}

func (o *options) generate(name string) (*mode, error) {
	cfg := o.cfg
	cfg.Out, cfg.All = filepath.Join(cfg.Workdir, name), true // In the fork, there is a checkout around.
	if cfg.Model.Name, cfg.Model.Paper = recordedModel, name == "paper"; name == "facts" {
		cfg.Model = kgpt.Model{}
	} else if o.batches != "" {
		cfg.Model.Export = filepath.Join(o.batches, name+".jsonl")
	}
	if err := os.RemoveAll(cfg.Out); err != nil {
		return nil, err
	}
	if err := kgpt.Generate(context.Background(), cfg, io.Discard); err != nil {
		return nil, err
	}
	m := &mode{name: name}
	var err error
	if m.report, err = report.Load(cfg.Workdir); err != nil {
		return nil, err
	}
	m.sources, err = bench.Generated(cfg.Out)
	return m, err
}

func (o *options) printDraw() error {
	const seed, named = 1, 4
	cfg := o.cfg
	cfg.Selectors, cfg.Syzkaller, cfg.Model = nil, os.Getenv("SYZKALLER"), kgpt.Model{}
	var list bytes.Buffer
	if err := kgpt.List(context.Background(), cfg, &list, true); err != nil {
		return err
	}
	rep := new(report.Report)
	if err := json.Unmarshal(list.Bytes(), rep); err != nil {
		return err
	}
	counts := map[iface.Kind]int{iface.Device: 14, iface.Socket: 6}
	fmt.Println(strings.Join(bench.Draw(rep, seed, counts, o.cfg.Selectors[:min(named, len(o.cfg.Selectors))]), " "))
	return nil
}
