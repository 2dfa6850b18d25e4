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
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progrepair"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
)

// printRepairs has the model's first program for each rare call mended.
func (o *options) printRepairs(ctx context.Context, all *cell) error {
	dir := filepath.Join(o.cfg.Workdir, "seeding", "repairs")
	if err := o.seed(ctx, dir, kgpt.SeedOptions{}, true); err != nil {
		return err
	}
	mender, err := progrepair.Open(bench.Arch, all.folder)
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
		r := mender.Mend(m[2], progrepair.Options{})
		_, before := mender.Canonical(m[2])
		_, after := mender.Canonical(r.Text)
		isValid := after == nil && len(r.Faults) == 0
		isWhole := keeps(m[2], r.Text, m[1])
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

var callName = regexp.MustCompile(`(?m)^[^(#\n]*?([\w$]+)\(`)

// keeps says whether a mended program has the target, and 90% of the other calls of a reply, by their names.
func keeps(reply, mended, target string) bool {
	left, written, kept := slices.Collect(progtext.Names(mended)), 0, 0
	hasTarget := slices.Contains(left, target)
	for _, m := range callName.FindAllStringSubmatch(reply, -1) {
		if m[1] == target {
			continue
		}
		if written++; slices.Contains(left, m[1]) {
			i := slices.Index(left, m[1])
			left, kept = slices.Delete(left, i, i+1), kept+1
		}
	}
	return hasTarget && 10*kept >= 9*written
}
