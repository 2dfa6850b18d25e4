// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/merge"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/watch"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Summarize prints what a run has written into a folder.
func (r *Report) Summarize(out io.Writer, folder string) {
	var failures []string
	calls, files := 0, map[string]bool{}
	for _, h := range r.Handlers {
		calls, files[h.File] = calls+len(h.Calls), true
		if h.Outcome == iface.Failed && h.Selected {
			failures = append(failures, fmt.Sprintf("%v (%v): %v", h.Name, h.Source, h.Reasons[0]))
		}
	}
	delete(files, "")
	r.printChanges(out)
	phrase.PrintSome(out, "set aside", r.SetAside)
	if len(r.SetAside) != 0 {
		fmt.Fprintln(out, "a statement that is set aside stays in its file; '-forget stale' deletes it")
	}
	phrase.PrintSome(out, "note", r.Notes)
	phrase.PrintSome(out, "failed", failures)
	phrase.PrintSome(out, "not read, since it is in Rust", r.NotRead)
	r.printUnknown(out)
	fmt.Fprintf(out, "Linux %v, %v\n", r.Kernel, r.Outcomes())
	if len(r.Arches) > 1 {
		fmt.Fprintf(out, "for %v%v\n", strings.Join(r.Arches, ", "), r.narrowFiles())
	}
	fmt.Fprintf(out, "%v in %v in %v, checked by %v\n", phrase.Plural(calls, "call"), phrase.Plural(len(files), "file"),
		folder, r.Validator)
}

// narrowFiles tells of the descriptions that serve only some of the run's architectures.
func (r *Report) narrowFiles() string {
	files := map[string]bool{}
	for _, h := range r.Handlers {
		if h.File != "" && slices.ContainsFunc(r.Arches, func(arch string) bool { return !slices.Contains(h.Arches, arch) }) {
			files[h.File] = true
		}
	}
	if len(files) == 0 {
		return ""
	}
	return fmt.Sprintf("; of the files, %v can serve only some of those, as 'meta arches' says", len(files))
}

// HasFailed says whether every selected handler that had anything has failed.
func (r *Report) HasFailed() bool {
	has := func(outcomes ...iface.Outcome) bool {
		return slices.ContainsFunc(r.Handlers,
			func(h *Handler) bool { return h.Selected && slices.Contains(outcomes, h.Outcome) })
	}
	return has(iface.Failed) && !has(iface.Described, iface.Partly)
}

func (r *Report) printChanges(out io.Writer) {
	const most = 8
	for _, conflict := range r.Conflicts {
		fmt.Fprintf(out, "conflict: %v\n", conflict)
	}
	c := cmp.Or(r.Changes, new(merge.Changes))
	for i, calls := range [][]string{c.Added, c.Changed, c.Removed} {
		list := strings.Join(calls[:min(len(calls), most)], ", ")
		if len(calls) > most {
			list += fmt.Sprintf(", and %v more, in the report", len(calls)-most)
		}
		if len(calls) != 0 {
			fmt.Fprintf(out, "%v: %v\n", []string{"added", "changed", "removed"}[i], list)
		}
	}
}

// ForWatch gives what the continuous mode needs to know of a run.
func (r *Report) ForWatch() *watch.Generated {
	g, c := &watch.Generated{Notes: slices.Concat(r.Conflicts, r.SetAside, r.Notes)}, cmp.Or(r.Changes, new(merge.Changes))
	g.Added = c.Added
	for _, h := range r.Handlers {
		if r.Changes == nil { // The folder had no descriptions.
			g.Added = append(g.Added, h.Calls...)
		}
		if h.Selected && len(h.Verdicts) < len(h.Calls) && !slices.Contains(g.Unverified, h.File) {
			g.Unverified = append(g.Unverified, h.File)
		}
	}
	g.Summary = fmt.Sprintf("Linux %v, checked by %v; %v added, %v changed, %v removed; %v; %v failed", r.Kernel,
		r.Validator,
		phrase.Plural(len(g.Added), "call"), len(c.Changed), len(c.Removed), phrase.Plural(len(r.Conflicts), "conflict"),
		phrase.Plural(r.Count(iface.Failed), "handler"))
	return g
}
