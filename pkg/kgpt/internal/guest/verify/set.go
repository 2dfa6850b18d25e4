// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verify

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// File is a description as it is on disk.
type File struct {
	*catalog.Entry
	Source   *syzlang.Source
	calls    []catalog.Call
	Verdicts *verdict.File
	Edited   bool
	Selected []string
}

// Set is the descriptions in one output folder, of which some calls are selected.
type Set struct {
	Workdir string
	Arch    string
	Files   []*File // Those with selected calls.
	Builder *program.Builder
	others  []*File
}

// Load reads what some selectors mean. checkout is only for descriptions that were generated without one.
// It takes the files that serve an architecture, or if that is "", the first that a selected one was written on.
func Load(workdir, checkout, arch string, selectors []string) (*Set, error) {
	entries, err := catalog.In(workdir).Load()
	if err != nil {
		return nil, err
	}
	entries = catalog.Described(entries)
	if len(entries) == 0 {
		return nil, fmt.Errorf("%v knows of no generated description; run 'syz-kgpt generate' first, or give its -workdir",
			workdir)
	}
	// The selectors mean the folder of the last generate, if that has them all.
	last := catalog.In(workdir).Last(catalog.Generated, entries).Out
	latest := slices.DeleteFunc(slices.Clone(entries), func(e *catalog.Entry) bool { return e.Settings.Out != last })
	if _, err := catalog.Select(latest, selectors); err == nil {
		entries = latest
	}
	selected, err := catalog.Select(entries, selectors)
	if err != nil {
		return nil, err
	}
	s := &Set{Workdir: workdir, Arch: cmp.Or(arch, firstArch(entries, selected, selectors))}
	for _, e := range slices.DeleteFunc(entries, func(e *catalog.Entry) bool { return !e.Serves(s.Arch) }) {
		f := &File{Entry: e, calls: e.Printed()}
		f.Selected = slices.DeleteFunc(f.names(nil), func(call string) bool { return !selected[call] })
		if len(f.Selected) == 0 {
			s.others = append(s.others, f)
			continue
		}
		s.Files = append(s.Files, f)
		if e.Settings.Out != s.Settings().Out {
			return nil, fmt.Errorf("%v is in %v, and %v in %v; select those of one folder", s.Files[0].Name, s.Settings().Out,
				e.Name, e.Settings.Out)
		}
	}
	if len(s.Files) == 0 {
		return nil, fmt.Errorf("nothing that is selected has been generated for %v; run 'syz-kgpt generate' with "+
			"'-arch %[1]v'", s.Arch)
	}
	s.others = slices.DeleteFunc(s.others, func(f *File) bool { return f.Settings.Out != s.Settings().Out })
	return s, s.read(cmp.Or(s.Settings().Syzkaller, checkout))
}

func firstArch(entries []*catalog.Entry, selected map[string]bool, selectors []string) string {
	var arches []string
	for _, e := range entries {
		if slices.Contains(selectors, e.Name) { // A variant has the calls of its description.
			return e.Settings.Arch
		} else if slices.ContainsFunc(e.Printed(), func(c catalog.Call) bool { return selected[c.Name] }) {
			arches = append(arches, e.Settings.Arch)
		}
	}
	return append(iface.InOrder(arches), "amd64")[0]
}

// names lists the calls of a handler, or with nil, of all.
func (f *File) names(h *iface.Handler) (names []string) {
	for _, c := range f.calls {
		if h == nil || c.Handler == h {
			names = append(names, c.Name)
		}
	}
	return names
}

// Settings are those of the first file.
func (s *Set) Settings() catalog.Settings { return s.Files[0].Settings }

func (s *Set) read(checkout string) error {
	settings, sources := s.Settings(), []*syzlang.Source{syzlang.Core()}
	if checkout != "" {
		tree, err := existing.Load(checkout, s.Arch, syzlang.IsWeak)
		if err != nil {
			return err
		}
		sources = tree.Sources
	}
	entries, err := outdir.Read(settings.Out, s.Arch)
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		if len(entries[name].Errors) != 0 {
			return fmt.Errorf("%w; mend that, or delete the file and generate it again", entries[name].Errors[0])
		}
		sources = append(sources, entries[name].Source)
	}
	s.Builder = &program.Builder{Scope: syzlang.NewScope(s.Arch, sources),
		Enabled: func(string) bool { return true }, SocketTypes: socketTypes(slices.Concat(s.Files, s.others))}
	for _, f := range slices.Concat(s.Files, s.others) {
		f.Source, f.Edited = entries[f.Name].Source, entries[f.Name].Edited
		f.Selected = slices.DeleteFunc(f.Selected, s.isGone)
		if f.Verdicts, err = verdict.Load(s.Workdir, f.Name, outdir.Hash(f.Source)); err != nil {
			return err
		}
	}
	return nil
}

// isGone tells a call that somebody has taken out of its file.
func (s *Set) isGone(call string) bool { return s.Builder.Scope.Calls[call] == nil }

// Calls lists the selected ones.
func (s *Set) Calls() []string {
	var calls []string
	for _, f := range s.Files {
		calls = append(calls, f.Selected...)
	}
	return calls
}

// begin makes the selected calls pending, unless a run that was cut short has left some so.
func (s *Set) begin() (resumes bool, err error) {
	for _, f := range s.Files {
		if f.Verdicts.Isolating ||
			slices.ContainsFunc(f.Verdicts.Pending, func(call string) bool { return slices.Contains(f.Selected, call) }) {
			return true, nil
		}
	}
	for _, f := range s.Files {
		maps.DeleteFunc(f.Verdicts.Calls,
			func(call string, _ *verdict.Verdict) bool { return slices.Contains(f.Selected, call) })
		f.Verdicts.Pending = slices.Clone(f.Selected)
		err = cmp.Or(err, f.Verdicts.Save(s.Workdir))
	}
	return false, err
}

// IsFinished says whether all selected calls have their final verdicts.
func (s *Set) IsFinished() bool {
	return !slices.ContainsFunc(s.Files, func(f *File) bool { return len(f.pending()) != 0 || f.Verdicts.Isolating })
}

// pending lists the selected calls that have no final verdict.
func (f *File) pending() []string {
	return slices.DeleteFunc(slices.Clone(f.Selected), func(call string) bool {
		return f.Verdicts.Calls[call] != nil && !slices.Contains(f.Verdicts.Pending, call)
	})
}

// Needed lists the calls that a manager must enable. It would not start if the machine check left none.
func (s *Set) Needed() []string { return append(s.Closure(), "getpid") }

// Closure lists the selected calls, and those that make what they take.
func (s *Set) Closure() []string {
	var all []string
	for _, f := range slices.Concat(s.Files, s.others) {
		all = append(all, slices.DeleteFunc(f.names(nil), s.isGone)...)
	}
	return s.Builder.Closure(s.Calls(), all)
}

func socketTypes(files []*File) map[string][]uint64 {
	types := map[string][]uint64{}
	for _, f := range files {
		for _, c := range f.calls {
			for i := 0; c.Handler.Triple != nil && i < len(c.Handler.Triple.Types); i++ {
				types[c.Name] = append(types[c.Name], uint64(c.Handler.Triple.Types[i].Value))
			}
		}
	}
	return types
}
