// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package diff compares the interfaces of two revisions of a kernel, and tells which of them a checkout describes.
package diff

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

const version = 1

// Report is documented in docs/kgpt/files.md.
type Report struct {
	Version int       `json:"version"`
	Old     string    `json:"old"`
	New     string    `json:"new"`
	Changes []*Change `json:"changes"`
}

// Change is one thing that is added, changed or removed.
type Change struct {
	Change  string `json:"change"`
	Kind    string `json:"kind"`
	Name    string `json:"name"`
	Handler string `json:"handler,omitempty"`
	Source  string `json:"source"`
	Line    int    `json:"line,omitempty"`
	Detail  string `json:"detail,omitempty"`
	// Described says by whom, or is "no".
	Described string `json:"described"`
}

const (
	added, changed, removed   = "added", "changed", "removed"
	byHand, generated, nobody = "by hand", "generated", "no"
)

// Side is a revision.
type Side struct {
	Commit string
	Facts  *iface.Kernel
	// Unanalysed are the changed files that seem to hold a handler, and that could not be read.
	Unanalysed []string
}

// Compare lists the changes in the handlers that are selected on either side.
func Compare(before, after *Side, checkout *Checkout) *Report {
	old, now := items(before, checkout), items(after, checkout)
	r := &Report{Version: version, Old: before.Commit, New: after.Commit, Changes: []*Change{}}
	note := func(change string, it *item, detail string) {
		r.Changes = append(r.Changes, &Change{change, it.kind, it.name, it.handler, it.at.File, it.at.Line, detail,
			it.described()})
	}
	// The fields of a struct that only new commands take are no news of their own.
	isKnown := func(it *item, other map[string]*item) bool {
		return it.parents == nil || slices.ContainsFunc(it.parents, func(key string) bool { return other[key] != nil })
	}
	for _, key := range slices.Sorted(maps.Keys(now)) {
		switch it, was := now[key], old[key]; {
		case it.kind == "":
		case was == nil && it.selected && isKnown(it, old):
			note(added, it, it.detail)
		case it.isUnread:
			note(changed, it, it.detail)
		case was != nil && (it.selected || was.selected) && it.differs(was) != "":
			note(changed, it, it.differs(was))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(old)) {
		if it := old[key]; it.kind != "" && now[key] == nil && it.selected && isKnown(it, now) {
			note(removed, it, "")
		}
	}
	kinds := []string{"handler", "command", "option", "attribute", "field"}
	slices.SortStableFunc(r.Changes, func(a, b *Change) int {
		return cmp.Or(cmp.Compare(a.Handler, b.Handler), slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind))
	})
	return r
}

// Print writes the report. The error tells of what is new and has no description.
func (r *Report) Print(out io.Writer, asJSON bool) error {
	if asJSON {
		if _, err := out.Write(store.JSON("", r).Data); err != nil {
			return err
		}
	} else if err := r.table(out); err != nil {
		return err
	}
	var lacking []string
	for _, c := range r.Changes {
		if c.Change == added && c.Described == nobody {
			lacking = append(lacking, c.Source)
		}
	}
	if lacking == nil {
		return nil
	}
	return fmt.Errorf("%w: %v no description. Describe by hand, or check out the new revision and run "+
		"'syz-kgpt generate %v'", verdict.ErrFindings,
		phrase.Plural(len(lacking), "new interface")+map[bool]string{true: " has", false: " have"}[len(lacking) == 1],
		phrase.Line(strings.Join(slices.Compact(slices.Sorted(slices.Values(lacking))), " ")))
}

func (r *Report) table(out io.Writer) error {
	if len(r.Changes) == 0 {
		_, err := fmt.Fprintf(out, "%.12v..%.12v changes no command, option or field\n", r.Old, r.New)
		return err
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "CHANGE\tKIND\tNAME\tHANDLER\tDESCRIBED\tSOURCE")
	for _, c := range r.Changes {
		place := strings.TrimSuffix(fmt.Sprint(c.Source, ":", c.Line), ":0")
		if c.Detail != "" {
			place += " (" + c.Detail + ")"
		}
		fmt.Fprintf(w, "%v\t%v\t%v\t%v\t%v\t%v\n", c.Change, c.Kind, phrase.Line(c.Name), cmp.Or(c.Handler, "-"), c.Described,
			phrase.Line(place))
	}
	return w.Flush()
}
