// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package prove takes the descriptions of a work folder through package verify, and keeps their verdicts.
package prove

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/origin"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
)

// File is a description as it is on disk.
type File struct {
	*origin.File
	Verdicts *verdict.File
	Edited   bool
	Selected []string
}

// Set is the descriptions in one output folder, of which some calls are selected.
type Set struct {
	Workdir string
	Files   []*File // Those with selected calls.
	Builder *program.Builder
	others  []*File
}

// Load reads what some selectors mean. checkout is only for descriptions that were generated without one.
func Load(workdir, checkout string, selectors []string) (*Set, error) {
	origins, err := origin.Load(workdir)
	if err != nil {
		return nil, err
	}
	selected, err := origin.Select(origins, selectors)
	if err != nil {
		return nil, err
	}
	s := &Set{Workdir: workdir}
	for _, o := range origins {
		f := &File{File: o}
		f.Selected = slices.DeleteFunc(f.names(), func(call string) bool { return !selected[call] })
		if len(f.Selected) == 0 {
			s.others = append(s.others, f)
		} else if s.Files = append(s.Files, f); o.Settings.Out != s.Settings().Out {
			return nil, fmt.Errorf("%v is in %v, and %v in %v; select those of one folder", s.Files[0].Name, s.Settings().Out,
				o.Name, o.Settings.Out)
		}
	}
	s.others = slices.DeleteFunc(s.others, func(f *File) bool { return f.Settings.Out != s.Settings().Out })
	return s, s.read(cmp.Or(s.Settings().Syzkaller, checkout))
}

// Settings are those of the first file.
func (s *Set) Settings() origin.Settings { return s.Files[0].Settings }

func (f *File) names() []string {
	var names []string
	for _, h := range f.Handlers {
		for _, c := range h.Calls {
			names = append(names, c.Name)
		}
	}
	return names
}

func (s *Set) read(checkout string) error {
	settings, sources := s.Settings(), []*syzlang.Source{syzlang.Core()}
	if checkout != "" {
		tree, err := existing.Load(checkout, settings.Arch, syzlang.IsWeak)
		if err != nil {
			return err
		}
		sources = tree.Sources
	}
	entries, err := outdir.Read(settings.Out, settings.Arch)
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		if len(entries[name].Errors) != 0 {
			return fmt.Errorf("%w; mend that, or delete the file and generate it again", entries[name].Errors[0])
		}
		sources = append(sources, entries[name].Source)
	}
	s.Builder = &program.Builder{Scope: syzlang.NewScope(settings.Arch, sources),
		Enabled: func(string) bool { return true }}
	for _, f := range slices.Concat(s.Files, s.others) {
		f.Edited, f.Selected = entries[f.Name].Edited, slices.DeleteFunc(f.Selected, s.isGone)
		if f.Verdicts, err = verdict.Load(s.Workdir, f.Name, Hash(settings.Out, f.Name)); err != nil {
			return err
		}
	}
	return nil
}

// isGone tells a call that somebody has taken out of its file.
func (s *Set) isGone(call string) bool { return s.Builder.Scope.Calls[call] == nil }

// Hash is that of a description on disk.
func Hash(dir, name string) string {
	text, _ := os.ReadFile(filepath.Join(dir, name)) // A missing file has another hash.
	consts, _ := os.ReadFile(filepath.Join(dir, name+".const"))
	return verdict.Hash(text, consts)
}

// Calls lists the selected ones.
func (s *Set) Calls() []string {
	var calls []string
	for _, f := range s.Files {
		calls = append(calls, f.Selected...)
	}
	return calls
}

// Begin makes the selected calls pending, unless a run that was cut short has left some so.
func (s *Set) Begin() (resumes bool, err error) {
	for _, f := range s.Files {
		if slices.ContainsFunc(f.Verdicts.Pending, func(call string) bool { return slices.Contains(f.Selected, call) }) {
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
	return !slices.ContainsFunc(s.Files, func(f *File) bool { return len(f.pending()) != 0 })
}

// pending lists the selected calls that have no final verdict.
func (f *File) pending() []string {
	return slices.DeleteFunc(slices.Clone(f.Selected), func(call string) bool {
		return f.Verdicts.Calls[call] != nil && !slices.Contains(f.Verdicts.Pending, call)
	})
}

// Manager is a manager that is ready, and what it knows of calls.
type Manager struct {
	verify.Manager
	Address string
	Calls   map[string]manager.Syscall
}

// CheckKnown fails if a manager lacks a selected call.
func (s *Set) CheckKnown(m Manager) error {
	calls := s.Calls()
	if i := slices.IndexFunc(calls, func(call string) bool { return m.Calls[call].Name == "" }); i >= 0 {
		return fmt.Errorf(`the manager does not know %v; its "reload" must have %v as "descriptions", or a folder with `+
			"copies of these files", calls[i], s.Settings().Out)
	}
	return nil
}

// Verify gives the pending calls their verdicts. Each is stored as it is reached.
func (s *Set) Verify(ctx context.Context, m Manager, meter *progress.Meter) error {
	s.Builder.Enabled = func(call string) bool { return m.Calls[call].Enabled }
	for _, f := range s.Files {
		if len(f.pending()) == 0 {
			continue
		}
		meter.Step(fmt.Sprintf("trying %v", f.Name))
		var saveErr error
		v := &verify.Verifier{Manager: m, Calls: m.Calls, Builder: s.Builder, SourceDir: f.Settings.SourceDir,
			Reports: m.Address, Verdicts: maps.Clone(f.Verdicts.Calls)}
		f.Verdicts.Pending = f.pending()
		// A call that a run was cut short on may not have had all of its tries.
		maps.DeleteFunc(v.Verdicts, func(call string, old *verdict.Verdict) bool {
			return slices.Contains(f.Verdicts.Pending, call) && old.Outcome != verdict.Succeeded &&
				old.Outcome != verdict.Crashed
		})
		v.Changed = func(call string) {
			if slices.Contains(f.names(), call) {
				f.Verdicts.Calls[call] = v.Verdicts[call]
				saveErr = cmp.Or(saveErr, f.Verdicts.Save(s.Workdir))
			}
		}
		v.Start(s.targets(f))
		// One handler is finished before the next, whose calls may remove its device.
		for _, h := range f.Handlers {
			isOwn := func(call string) bool {
				return slices.ContainsFunc(h.Calls, func(c origin.Call) bool { return c.Name == call })
			}
			calls := slices.DeleteFunc(f.pending(), func(call string) bool { return !isOwn(call) })
			if err := v.Verify(ctx, calls); err != nil || saveErr != nil {
				return cmp.Or(err, saveErr)
			}
			f.Verdicts.Pending = slices.DeleteFunc(f.Verdicts.Pending, isOwn)
			f.Verdicts.Blocks = max(f.Verdicts.Blocks, v.Covered())
		}
		if err := f.Verdicts.Save(s.Workdir); err != nil {
			return err
		}
	}
	return nil
}

// targets lists all generated calls, those of one file first.
func (s *Set) targets(first *File) []*verify.Target {
	var targets []*verify.Target
	for i, f := range slices.Concat([]*File{first}, s.Files, s.others) {
		for _, h := range f.Handlers {
			for _, c := range h.Calls {
				if !s.isGone(c.Name) && (i == 0 || f != first) {
					targets = append(targets, &verify.Target{Name: c.Name, Folders: c.Folders(), Paths: h.Paths, IsOwn: i == 0,
						Site: verdict.Line{File: c.File, Line: c.Line}})
				}
			}
		}
	}
	return targets
}

// Needed lists the calls that a manager must enable. It would not start if the machine check left none.
func (s *Set) Needed() []string { return append(s.Closure(), "getpid") }

// Closure lists the selected calls, and those that make what they take.
func (s *Set) Closure() []string {
	var all []string
	for _, f := range slices.Concat(s.Files, s.others) {
		all = append(all, slices.DeleteFunc(f.names(), s.isGone)...)
	}
	return s.Builder.Closure(s.Calls(), all)
}
