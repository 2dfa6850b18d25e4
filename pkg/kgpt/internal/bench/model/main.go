// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// model prints the table of docs/kgpt/benchmark.md that compares facts only, the paper's mode, and both.
// It replays statements, and never uses an endpoint. It reads a syzkaller checkout from SYZKALLER.
package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/bench"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
	"github.com/google/syzkaller/pkg/kgpt/toolchain"
)

//go:embed handlers.txt
var handlers string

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
	parseModel := bench.ModelFlags(&o.cfg.Model, &o.batches)
	flag.BoolVar(&o.cases, "cases", false, "also list the cases behind the figures")
	flag.BoolVar(&o.draw, "draw", false, "instead, draw the handlers")
	flag.Parse()
	parseModel()
	o.cfg.Tools = toolchain.Linked()
	if os.Getenv("SYZKALLER") == "" {
		fmt.Println("skipped: SYZKALLER is not set")
		return
	}
	o.cfg.Selectors = flag.Args()
	if len(o.cfg.Selectors) == 0 {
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
	cfg.Out, cfg.All = filepath.Join(cfg.Workdir, name), true
	if cfg.Tools.Compiler != nil { // It needs the checkout's own types.
		cfg.Syzkaller = os.Getenv("SYZKALLER")
	}
	cfg.Model.Paper = cfg.Model.Name != "" && name == "paper"
	if name == "facts" {
		cfg.Model = kgpt.ModelSettings{}
	} else if o.batches != "" {
		cfg.Model.Export = filepath.Join(o.batches, name+".jsonl")
	}
	// With no stored model, no statements follow from the last mode.
	err := errors.Join(os.RemoveAll(cfg.Out), os.RemoveAll(string(catalog.In(cfg.Workdir))))
	if err == nil && name != "facts" && cfg.Model.Name == "" {
		err = os.CopyFS(cfg.Out, os.DirFS(filepath.Join(bench.Statements, name)))
	}
	if err != nil {
		return nil, err
	}
	if err := kgpt.Generate(context.Background(), cfg, io.Discard); err != nil {
		return nil, err
	}
	m := &mode{name: name}
	if m.report, err = report.Load(cfg.Workdir); err != nil {
		return nil, err
	}
	m.sources, err = bench.Generated(cfg.Out)
	return m, err
}

func (o *options) printDraw() error {
	const seed, named = 1, 4
	cfg := o.cfg
	cfg.Selectors, cfg.Syzkaller, cfg.Model = nil, os.Getenv("SYZKALLER"), kgpt.ModelSettings{}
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
