// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// quality prints the table of docs/kgpt/benchmark.md for the output of "syz-kgpt generate -all".
// It reads a syzkaller checkout from SYZKALLER.
package main

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/bench"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
)

const arch = bench.Arch

func main() {
	sourceDir := flag.String("sourcedir", "", "the Linux tree that was described")
	workdir := flag.String("workdir", "", "the work folder of that run, with the descriptions in it")
	cases := flag.Bool("cases", false, "also list what is missed, raw, of another size, or marked otherwise")
	seed := flag.Uint64("sample", 0, "instead, draw the commands and handlers to check against the source with this seed")
	calls := flag.Int("calls", 0, "with -sample, draw so many calls that take a struct, and print their types")
	flag.Parse()
	if os.Getenv("SYZKALLER") == "" {
		fmt.Println("skipped: SYZKALLER is not set")
		return
	}
	if err := run(*sourceDir, *workdir, *cases, *seed, *calls); err != nil {
		fmt.Fprintln(os.Stderr, "quality:", err)
		os.Exit(1)
	}
}

func run(sourceDir, workdir string, cases bool, seed uint64, calls int) error {
	install, err := clang.Find("")
	if err != nil {
		return err
	}
	tree, err := kernel.Locate(kernel.Options{SourceDir: sourceDir, Arch: arch, LLVM: install.LLVM,
		CacheDir: filepath.Join(workdir, "cache"), Jobs: runtime.NumCPU(), Step: func(string) {}})
	if err != nil {
		return err
	}
	if err := tree.Prepare(context.Background()); err != nil {
		return err
	}
	hand, auto, ours, err := loadSets(filepath.Join(workdir, "descriptions"))
	if err != nil {
		return err
	}
	if calls != 0 {
		fmt.Println(strings.Join(ours.DrawCalls(seed, calls), "\n\n"))
		return nil
	}
	rep, err := report.Load(workdir)
	if err != nil {
		return err
	}
	figures := bench.Measure(ours, hand, tree.Index)
	if seed != 0 {
		printSample(seed, ours, figures, rep)
		return nil
	}
	printTable([]*bench.Figures{bench.Measure(hand, hand, tree.Index), bench.Measure(auto, hand, tree.Index),
		figures}, rep)
	if cases {
		printCases(figures)
	}
	return nil
}

func loadSets(dir string) (hand, auto, ours *bench.Set, err error) {
	byHand, automatic, err := bench.Upstream(os.Getenv("SYZKALLER"))
	if err != nil {
		return nil, nil, nil, err
	}
	generated, err := bench.Generated(dir)
	return bench.NewSet(arch, nil, byHand), bench.NewSet(arch, byHand, automatic),
		bench.NewSet(arch, nil, append(generated, bench.Core(byHand))), err
}

func printTable(sets []*bench.Figures, rep *report.Report) {
	fmt.Println("| | hand-written | `auto.txt` | syz-kgpt |\n| --- | --- | --- | --- |")
	row := func(title string, cell func(f *bench.Figures) any) {
		fmt.Printf("| %v | %v | %v | %v |\n", title, cell(sets[0]), cell(sets[1]), cell(sets[2]))
	}
	row("hand-written commands found", func(f *bench.Figures) any { return f.Found })
	row("commands with no hand-written description", func(f *bench.Figures) any { return len(f.New) })
	row("arguments left as raw bytes", func(f *bench.Figures) any { return f.Raw })
	row("argument has the encoded size", func(f *bench.Figures) any { return f.Sized })
	row("the same, of pointers to more than bytes", func(f *bench.Figures) any { return f.SizedCopies })
	row("fields with the hand-written meaning", func(f *bench.Figures) any { return f.Agree })
	row("fields that contradict it", func(f *bench.Figures) any { return f.Contradict })
	drivers := slices.DeleteFunc(slices.Clone(rep.Handlers),
		func(h *report.Handler) bool { return h.Kind == iface.Netlink })
	fmt.Printf("| handlers that failed, of those that are not netlink's | | | %v |\n",
		bench.Share{Part: rep.Count(iface.Failed), Whole: len(drivers)})
}

func printCases(f *bench.Figures) {
	for _, list := range []struct {
		label string
		cases []string
	}{{"missed", f.Found.Cases}, {"raw", f.Raw.Cases}, {"size", f.Sized.Cases}, {"silent", f.Agree.Cases},
		{"contradicts", f.Contradict.Cases}} {
		for _, text := range list.cases {
			fmt.Println(list.label, text)
		}
	}
}

func printSample(seed uint64, ours *bench.Set, f *bench.Figures, rep *report.Report) {
	const commands, handlers = 50, 30
	random := rand.New(rand.NewPCG(seed, 0))
	for _, i := range random.Perm(len(f.New))[:min(commands, len(f.New))] {
		calls := ours.Calls(f.New[i])
		call := calls[random.IntN(len(calls))].Decl
		fmt.Println("command", filepath.Base(call.Pos.File), call)
	}
	idle := slices.DeleteFunc(rep.Handlers, func(h *report.Handler) bool { return h.Outcome != iface.Nothing })
	for _, i := range random.Perm(len(idle))[:min(handlers, len(idle))] {
		fmt.Printf("handler %v at %v:%v: %v\n", idle[i].Symbol, idle[i].Source, idle[i].Line, idle[i].Reasons[0])
	}
}
