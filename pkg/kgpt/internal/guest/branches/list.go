// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package branches

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

const version = 1

// List is the branches that were left at the end of the last run on each call.
type List struct {
	Version  int       `json:"version"`
	Branches []*Branch `json:"branches"`
}

func listPath(workdir string) string { return filepath.Join(workdir, "branches.json") }

// Load reads that of a work folder, which may have none.
func Load(workdir string) (*List, error) {
	l := &List{Version: version, Branches: []*Branch{}}
	if !store.Exists(listPath(workdir)) {
		return l, nil
	}
	return l, store.ReadJSON(listPath(workdir), version, l, "unblock")
}

// Save replaces the branches of some calls in a work folder.
func Save(workdir string, calls []string, found []*Branch) error {
	l, err := Load(workdir)
	if err != nil {
		return err
	}
	l.Branches = append(slices.DeleteFunc(l.Branches, func(b *Branch) bool {
		return slices.ContainsFunc(b.Calls, func(call string) bool { return slices.Contains(calls, call) })
	}), found...)
	slices.SortStableFunc(l.Branches, func(a, b *Branch) int { return b.Lines - a.Lines })
	return store.WriteAll([]store.File{store.JSON(listPath(workdir), l)})
}

// Field names what is tested.
func (b *Branch) Field() string { return cmp.Or(strings.Join(b.Fields, ", "), "the argument") }

// Table prints the first few branches of each handler.
func Table(out io.Writer, found []*Branch) error {
	const few = 10
	w, counts := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), map[string]int{}
	found = slices.Clone(found)
	slices.SortStableFunc(found, func(a, b *Branch) int { return cmp.Compare(a.Handler, b.Handler) })
	for i, b := range found {
		if i == 0 {
			fmt.Fprintln(w, "HANDLER\tLINES\tCALL\tFIELD\tNEVER REACHES\tBECAUSE OF")
		}
		if counts[b.Handler]++; counts[b.Handler] <= few {
			fmt.Fprintf(w, "%v\t%v\t%v\t%v\tline %v\t%v\n", b.Handler, b.Lines, b.Calls[0], b.Field(), b.Start.Line, b.Test)
		}
	}
	return w.Flush()
}
