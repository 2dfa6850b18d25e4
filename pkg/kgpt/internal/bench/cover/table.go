// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
)

// spread gives the median of some runs, and prints it with the least and the most.
func spread(counts []int) (median int, text string) {
	slices.Sort(counts)
	median = counts[(len(counts)-1)/2]
	if len(counts) == 1 {
		return median, fmt.Sprint(median)
	}
	return median, fmt.Sprintf("%v (%v–%v)", median, counts[0], counts[len(counts)-1])
}

func (c *cell) counts() (counts []int) {
	for _, result := range c.results {
		counts = append(counts, len(result))
	}
	return counts
}

// beyond gives the blocks that any run of a cell has reached, and none of another.
func (c *cell) beyond(other *cell) blocks {
	all := blocks{}
	for _, result := range c.results {
		maps.Copy(all, result)
	}
	for _, result := range other.results {
		maps.DeleteFunc(all, func(address string, _ manager.Frame) bool { return result[address].File != "" })
	}
	return all
}

// only counts the blocks that a run of a cell reaches, and no run of another: the median of its runs.
func (c *cell) only(other *cell) int {
	var counts []int
	for _, result := range c.results {
		counts = append(counts, len((&cell{results: []blocks{result}}).beyond(other)))
	}
	median, _ := spread(counts)
	return median
}

// printTable ends with the totals of the drivers that have a hand-written description.
func (o *options) printTable(ctx context.Context, cells []*cell) error {
	sizes, err := o.sizes(ctx)
	if err != nil {
		return err
	}
	var ours []string
	columns := slices.Concat([]string{"driver", "blocks"}, o.sets)
	for _, set := range []string{facts, assisted} {
		if o.has(set) && o.has(byHand) {
			ours, columns = append(ours, set), append(columns, "only "+set)
		}
	}
	printRow(columns)
	printRow(slices.Repeat([]string{"---"}, len(columns)))
	totals := map[string]int{}
	for _, d := range o.drivers {
		texts, row := map[string]string{"driver": d.name, "blocks": fmt.Sprint(sizes[d])}, map[string]*cell{}
		for _, c := range slices.DeleteFunc(slices.Clone(cells), func(c *cell) bool { return c.driver != d }) {
			median, text := spread(c.counts())
			row[c.set], texts[c.set] = c, text
			if d.byHand == nil {
				texts[c.set] += fmt.Sprintf(", %v%%", 100*median/max(1, sizes[d]))
			} else {
				totals[c.set] += median
			}
		}
		for _, set := range ours {
			if row[byHand] != nil {
				only := row[set].only(row[byHand])
				texts["only "+set], totals["only "+set] = fmt.Sprint(only), totals["only "+set]+only
				defer o.printMissed(row[byHand], row[set])
			}
		}
		printRow(pick(texts, columns))
	}
	texts := map[string]string{"driver": "those described by hand"}
	for column, total := range totals {
		texts[column] = fmt.Sprint(total)
		if totals[byHand] != 0 {
			texts[column] += fmt.Sprintf(", %v%%", 100*total/totals[byHand])
		}
	}
	printRow(pick(texts, columns))
	return nil
}

func pick(texts map[string]string, columns []string) []string {
	var row []string
	for _, column := range columns {
		row = append(row, texts[column])
	}
	return row
}

func printRow(row []string) { fmt.Printf("| %v |\n", strings.Join(row, " | ")) }

func (o *options) printMissed(hand, ours *cell) {
	if !o.missed {
		return
	}
	lines := map[string][]int{}
	for _, f := range hand.beyond(ours) {
		lines[f.File+" "+f.Function] = append(lines[f.File+" "+f.Function], f.Line)
	}
	for _, function := range slices.Sorted(maps.Keys(lines)) {
		fmt.Printf("%v misses %v: %v\n", ours.set, function, slices.Sorted(slices.Values(lines[function])))
	}
}

// sizes counts the blocks of each driver: the places in its object files that report coverage.
func (o *options) sizes(ctx context.Context) (map[*driver]int, error) {
	sizes := map[*driver]int{}
	for _, d := range o.drivers {
		var objects []string
		for _, pattern := range d.files {
			matches, _ := filepath.Glob(filepath.Join(o.guest.Text("kernel_obj"), strings.TrimSuffix(pattern, ".c")+".o"))
			objects = append(objects, matches...)
		}
		objects = slices.Compact(slices.Sorted(slices.Values(objects)))
		out, err := exec.CommandContext(ctx, "objdump", append([]string{"-r"}, objects...)...).Output()
		if err != nil {
			return nil, fmt.Errorf("objdump on the files of %v: %w", d.name, err)
		}
		sizes[d] = bytes.Count(out, []byte("__sanitizer_cov_trace_pc"))
	}
	return sizes, nil
}
