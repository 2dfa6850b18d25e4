// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

// Coverage has, for each file, the sorted lines at which a covered block starts, or from which one is inlined.
type Coverage map[string][]int

// Has says whether one of some lines is covered.
func (c Coverage) Has(file string, first, last int) bool {
	i, _ := slices.BinarySearch(c[file], first)
	return i < len(c[file]) && c[file][i] <= last
}

// Add takes the lines of a block.
func (c Coverage) Add(frames []Frame) {
	for _, f := range frames {
		if i, ok := slices.BinarySearch(c[f.File], f.Line); !ok {
			c[f.File] = slices.Insert(c[f.File], i, f.Line)
		}
	}
}

// Blocks gives the frames of all that the corpus covers, by the addresses that a run has for them.
func (c Client) Blocks(ctx context.Context) (map[string][]Frame, error) {
	const batch = 100_000 // A request may have 4 MiB.
	status, err := c.Status(ctx)
	if err != nil {
		return nil, err
	}
	page, err := c.Page(ctx, "/rawcover")
	if err != nil {
		return nil, fmt.Errorf(`cannot get the coverage: %w; the manager's config needs "kernel_obj", and "cover" on`, err)
	}
	// That page has the address of the call that reports a block, and a run has the one after it.
	callSize := cmp.Or(map[string]uint64{"": 5, "amd64": 5, "386": 5, "s390x": 6, "mips64le": 8}[status.Arch], 4)
	var addresses []string
	for text := range strings.FieldsSeq(page) {
		address, err := strconv.ParseUint(text, 0, 64)
		if err != nil {
			return nil, fmt.Errorf("the manager's /rawcover has %q, which is no address", phrase.Brief(text))
		}
		addresses = append(addresses, fmt.Sprintf("%#x", address+callSize))
	}
	blocks := map[string][]Frame{}
	for part := range slices.Chunk(addresses, batch) {
		lines, err := c.Lines(ctx, part)
		if err != nil {
			return nil, err
		}
		maps.Copy(blocks, lines)
	}
	return blocks, nil
}

// LinesOf gives the coverage of some blocks. place gives the tree's name for a file.
func LinesOf(blocks map[string][]Frame, place func(file string) string) Coverage {
	var places store.Memo[string, string]
	covered := Coverage{}
	for _, frames := range blocks {
		for i, f := range frames {
			frames[i].File = places.Get(f.File, func() string { return place(f.File) })
		}
		covered.Add(frames)
	}
	return covered
}
