// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// config prints the table of docs/kgpt/benchmark.md on Kconfig fragments. It draws handlers from a work folder's
// model of the whole tree, and has the kernel's own Makefile configure and compile each, on top of tinyconfig.
package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
)

func main() {
	kgpt.RunWorker()
	var cfg kgpt.Config
	flag.StringVar(&cfg.SourceDir, "sourcedir", "", "the kernel tree")
	flag.StringVar(&cfg.Workdir, "workdir", "", "the work folder of a run of generate on all of it")
	seed := flag.Uint64("seed", 1, "that of the draw")
	count := flag.Int("n", 30, "how many handlers are drawn")
	flag.Parse()
	if err := run(context.Background(), cfg, *seed, *count); err != nil {
		fmt.Fprintln(os.Stderr, "config:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, cfg kgpt.Config, seed uint64, count int) error {
	entries, err := catalog.In(cfg.Workdir).Load()
	if err != nil {
		return err
	}
	handlers := slices.DeleteFunc(report.New(new(iface.Kernel), entries).Handlers,
		func(h *report.Handler) bool { return h.Found == 0 })
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(handlers),
		func(i, j int) { handlers[i], handlers[j] = handlers[j], handlers[i] })
	b := build{cfg.SourceDir, filepath.Join(store.Resolve(cfg.Workdir), "bench-config")}
	if err := b.make(ctx, "tinyconfig"); err != nil {
		return err
	}
	base, err := os.ReadFile(filepath.Join(b.out, ".config"))
	if err != nil {
		return err
	}
	fmt.Println("| handler | options | result |\n| --- | --- | --- |")
	good := 0
	for _, h := range handlers[:min(count, len(handlers))] {
		var fragment bytes.Buffer
		cfg.Selectors = []string{h.Name}
		err := kgpt.Configure(ctx, cfg, &fragment)
		if err == nil {
			err = b.try(ctx, string(base)+"CONFIG_64BIT=y\n", fragment.String(), h.Source)
		}
		result := "kept and compiled"
		if good++; err != nil {
			good, result = good-1, phrase.Brief(err.Error())
		}
		fmt.Printf("| %v | %v | %v |\n", h.Name, strings.Count(fragment.String(), "CONFIG_"), result)
	}
	fmt.Printf("\n%v of %v\n", good, min(count, len(handlers)))
	return nil
}

type build struct{ source, out string }

func (b build) make(ctx context.Context, target string) error {
	output, err := exec.CommandContext(ctx, "make", "-s", "-C", b.source, "O="+b.out, target).CombinedOutput()
	if err != nil {
		return fmt.Errorf("make %v: %s", target, output)
	}
	return nil
}

func (b build) try(ctx context.Context, base, fragment, file string) error {
	path := filepath.Join(b.out, ".config")
	if err := store.Write(path, []byte(base+fragment)); err != nil {
		return err
	} else if err := b.make(ctx, "olddefconfig"); err != nil {
		return err
	}
	config, err := os.ReadFile(path)
	for line := range strings.Lines(fragment) {
		name, isOff := strings.CutSuffix(strings.TrimPrefix(line, "# "), " is not set\n")
		if isOff && bytes.Contains(config, []byte("\n"+name+"=")) ||
			line[0] != '#' && !bytes.Contains(config, []byte("\n"+line)) {
			return cmp.Or(err, errors.New("olddefconfig drops "+line))
		}
	}
	object := strings.TrimSuffix(file, ".c") + ".o"
	if err := b.includes(ctx, object); err != nil {
		return err
	}
	return b.make(ctx, object)
}

// includes fails unless a whole build would make an object. Kbuild makes any that it is asked for by name.
func (b build) includes(ctx context.Context, object string) error {
	os.Remove(filepath.Join(b.out, object))
	top, _, _ := strings.Cut(object, "/")
	// A dry run may fail where a step needs the output of another.
	plan, _ := exec.CommandContext(ctx, "make", "-nk", "-C", b.source, "O="+b.out, top+"/").Output()
	if !bytes.Contains(plan, []byte("-o "+object+" ")) {
		return errors.New("the build does not include " + object)
	}
	return nil
}
