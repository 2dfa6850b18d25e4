// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/bench"
	"github.com/google/syzkaller/pkg/kgpt/internal/fit"
	"github.com/google/syzkaller/pkg/kgpt/internal/progtext"
)

// printRepairs has the model's first program for each rare call mended.
func (o *options) printRepairs(ctx context.Context, all *cell) error {
	dir := filepath.Join(o.cfg.Workdir, "seeding", "repairs")
	if err := o.seed(ctx, dir, kgpt.SeedOptions{}, true); err != nil {
		return err
	}
	mender, err := fit.Open(bench.Arch, all.folder)
	if err != nil {
		return err
	}
	rows, counts := []string{"replies", "that hold a program", "valid as written",
		"valid once constants are numbers", "valid after repair, with the target and 90% of the other calls"}, [5]int{}
	firstReply := regexp.MustCompile(`(?s)^# Transcript of seeds for (\S+),.*?\n### assistant\n\n(.*?)\n(\n### user\n|$)`)
	paths, _ := filepath.Glob(filepath.Join(dir, "kgpt", "transcripts", "*"))
	for _, path := range paths {
		data, err := os.ReadFile(path)
		m := firstReply.FindStringSubmatch(string(data))
		if err != nil {
			return err
		} else if m == nil {
			continue
		} else if counts[0]++; strings.HasPrefix(m[2], "impossible:") {
			continue
		}
		r := mender.Mend(m[2], fit.Options{})
		_, before := mender.Canonical(m[2])
		_, after := mender.Canonical(r.Text)
		isValid := after == nil && len(r.Faults) == 0
		isWhole := slices.Contains(slices.Collect(progtext.Names(r.Text)), m[1]) && 10*(r.Kept-1) >= 9*(r.Written-1)
		isRoutine := !slices.ContainsFunc(r.Changes, func(n progtext.Note) bool { return !n.Routine })
		for i, holds := range []bool{true, before == nil, isValid && isRoutine, isValid && isWhole} {
			if holds {
				counts[i+1]++
			}
		}
		if o.missed && (!isValid || !isWhole || !isRoutine) {
			fmt.Printf("%v: %v; faults: %v\n", m[1], slices.DeleteFunc(r.Changes,
				func(n progtext.Note) bool { return n.Routine }), r.Faults)
		}
	}
	for i, row := range rows {
		printRow([]string{row, fmt.Sprint(counts[i])})
	}
	return nil
}
