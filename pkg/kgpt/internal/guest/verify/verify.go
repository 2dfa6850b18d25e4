// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package verify tries the descriptions of a work folder in a running kernel, keeps their verdicts, and repairs them.
package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/search"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// ErrUntried is the error of a run in which the kernel had none of the drivers.
var ErrUntried = errors.New("no call could be tried, for the reasons above; build the drivers into the guest's " +
	"kernel, and enable the calls in the manager's config")

// Options say what to try, and where.
type Options struct {
	Workdir, Checkout string
	Selectors         []string
	Manager           string        // Its address.
	Wait              time.Duration // For it to start.
	Meter             *progress.Meter
	// Regenerate, if set, makes it a run that repairs. It writes descriptions with the statements of a book, which it
	// does not save, and has the model answer the questions among those.
	Regenerate func(ctx context.Context, r Regeneration) error
	Client     *llm.Client // Nil without a language model.
	// Record is given the verdicts whenever they have changed.
	Record func(files ...*verdict.File) error
}

// Regeneration is a run of generate for the sake of a repair.
type Regeneration struct {
	catalog.Settings
	Book      outdir.Book
	Questions map[string][]*iface.Section // By their descriptions.
	// Spared are the files that another run of generate has written since, which must stay as they are.
	Spared map[string]bool
}

// NewRegeneration returns one that repeats a run of generate, with the statements of a book.
func NewRegeneration(workdir string, settings catalog.Settings, book outdir.Book) Regeneration {
	run, stored := Regeneration{settings, book, map[string][]*iface.Section{}, map[string]bool{}}, catalog.In(workdir)
	for _, name := range stored.Names() {
		run.Spared[name] = !reflect.DeepEqual(settings, stored.Settings(name))
	}
	return run
}

type verification struct {
	Options
	out     io.Writer
	session *manager.Session
	set     *Set
	live    string // The manager's revision.
}

// Run tries the selected calls, and prints their verdicts. It returns the set also if that has findings.
func Run(ctx context.Context, opts Options, out io.Writer) (*Set, error) {
	v, unlock, err := begin(ctx, opts, out)
	if err != nil {
		return nil, err
	}
	defer unlock()
	err = v.try(ctx, true)
	if err == nil && v.Regenerate != nil {
		err = v.repair(ctx)
	}
	if err == nil {
		err = v.isolate(ctx)
	}
	if err != nil {
		return nil, err
	}
	return v.set, v.summarize()
}

func begin(ctx context.Context, opts Options, out io.Writer) (v *verification, unlock func(), err error) {
	v = &verification{Options: opts, out: out}
	if v.set, err = Load(v.Workdir, v.Checkout, "", v.Selectors); err != nil {
		return nil, nil, err
	}
	if v.session, err = manager.Connect(ctx, v.Manager, v.Wait, v.Meter.Step); err != nil {
		return nil, nil, err
	}
	unlock, err = store.Lock(ctx, filepath.Join(v.Workdir, "verdicts"),
		func() { v.Meter.Step("waiting for another run of verify in " + v.Workdir) })
	return v, unlock, err
}

// refresh reads the descriptions as they are now, has the manager do the same, and returns what that knows of them.
func (v *verification) refresh(ctx context.Context, forRepair bool) (known map[string]manager.Syscall, err error) {
	if v.live, err = v.session.Refresh(ctx); err != nil {
		return nil, err
	}
	if known, err = v.session.Syscalls(ctx); err != nil {
		return nil, err
	}
	status, err := v.session.Status(ctx)
	if err != nil {
		return nil, err
	}
	if forRepair {
		v.Selectors = v.set.forRepair(v.Selectors, known)
	}
	if v.set, err = Load(v.Workdir, v.Checkout, status.Arch, v.Selectors); err != nil {
		return nil, err
	}
	for _, call := range v.set.Calls() {
		if known[call].Name == "" {
			return nil, fmt.Errorf(`the manager does not know %v; its "reload" must have %v as "descriptions", or a folder `+
				"with copies of these files", call, v.set.Settings().Out)
		}
	}
	v.set.Builder.Enabled = func(call string) bool { return known[call].Enabled }
	return known, nil
}

// try gives a verdict on each call that has none, or with anew, on all.
func (v *verification) try(ctx context.Context, anew bool) error {
	known, err := v.refresh(ctx, anew && v.Regenerate != nil)
	if err != nil {
		return err
	}
	if anew {
		if err := catalog.In(v.Workdir).Note(catalog.Tried, v.set.Settings()); err != nil {
			return err
		}
		if resumes, err := v.set.begin(); err != nil {
			return err
		} else if resumes {
			v.Meter.Step("going on with a run that was cut short")
		}
		if err := v.session.Reboot(ctx); err != nil { // The fuzzer may have changed a device for good.
			return err
		}
	}
	var verdicts []*verdict.File
	for _, f := range v.set.Files {
		verdicts = append(verdicts, f.Verdicts)
		if err == nil && len(f.pending()) != 0 {
			err = v.tryFile(ctx, f, known)
		}
	}
	if err != nil {
		err = fmt.Errorf("%w; the verdicts so far are kept, and the same command goes on from here", err)
	}
	return errors.Join(err, v.Record(verdicts...))
}

// tryFile gives the pending calls their verdicts. Each is stored as it is reached.
func (v *verification) tryFile(ctx context.Context, f *File, known map[string]manager.Syscall) error {
	v.Meter.Step(fmt.Sprintf("trying %v", f.Name))
	var saveErr error
	s := &search.Search{Manager: v.session, Calls: known, Builder: v.set.Builder, Reports: string(v.session.Client),
		Text: excerpt.NewText(f.Settings.Root()), Verdicts: maps.Clone(f.Verdicts.Calls)}
	f.Verdicts.Pending = f.pending()
	// A call that a run was cut short on may not have had all of its tries.
	maps.DeleteFunc(s.Verdicts, func(call string, old *verdict.Verdict) bool {
		return slices.Contains(f.Verdicts.Pending, call) && old.Outcome != verdict.Succeeded && old.Outcome != verdict.Crashed
	})
	s.Changed = func(call string) {
		if slices.Contains(f.names(nil), call) {
			f.Verdicts.Calls[call], s.Verdicts[call].Arch = s.Verdicts[call], v.set.Arch
			saveErr = cmp.Or(saveErr, f.Verdicts.Save(v.Workdir))
		}
	}
	s.Start(v.set.targets(f))
	// One handler is finished before the next, whose calls may remove its device.
	for _, h := range f.Group.Handlers {
		isOwn := func(call string) bool { return slices.Contains(f.Calls[h.Name], call) }
		calls := slices.DeleteFunc(f.pending(), func(call string) bool { return !isOwn(call) })
		if err := s.Verify(ctx, calls); err != nil || saveErr != nil {
			return cmp.Or(err, saveErr)
		}
		f.Verdicts.Pending = slices.DeleteFunc(f.Verdicts.Pending, isOwn)
		f.Verdicts.Blocks = max(f.Verdicts.Blocks, s.Covered())
	}
	return f.Verdicts.Save(v.Workdir)
}

// targets lists all generated calls, those of one file first.
func (s *Set) targets(first *File) (targets []*search.Target) {
	for i, f := range slices.Concat([]*File{first}, s.Files, s.others) {
		for _, c := range f.calls {
			if s.isGone(c.Name) || i != 0 && f == first {
				continue
			}
			t := &search.Target{Name: c.Name, Paths: c.Paths(), IsOwn: i == 0,
				Site: iface.Line{File: c.Site.File, Line: c.Site.Line}}
			for _, file := range c.Files() {
				t.Folders = append(t.Folders, path.Dir(file))
			}
			targets = append(targets, t)
		}
	}
	return targets
}

func (v *verification) summarize() error {
	seeds, err := v.set.SaveSeeds()
	if err := cmp.Or(err, v.set.Table(v.out)); err != nil {
		return err
	}
	tally := v.set.Tally()
	fmt.Fprintf(v.out, "%v\n%v; %v in %v; 'syz-kgpt explain CALL' shows a call's program\n", tally, v.Meter.Elapsed(),
		phrase.Plural(seeds, "seed"), SeedDir(v.Workdir))
	if tally.Fixable != 0 && v.Regenerate == nil {
		fmt.Fprintf(v.out, "-repair tries the fixes for %v\n", phrase.Plural(tally.Fixable, "call"))
	}
	switch crashes := tally.Outcomes[verdict.Crashed]; {
	case tally.Faults+crashes != 0:
		return fmt.Errorf("%w: %v not reached or in need of a fix, and %v crashing the guest", verdict.ErrFindings,
			phrase.Plural(tally.Faults, "call"), crashes)
	case tally.Outcomes[verdict.Untried] == len(v.set.Calls()):
		return ErrUntried
	}
	return nil
}
