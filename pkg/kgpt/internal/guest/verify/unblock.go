// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verify

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/branches"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/corpus"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/search"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// unblocking is a run that gets a fuzzer past the tests of the user's data that it has never passed.
type unblocking struct {
	*verification
	finder  *branches.Finder
	depth   *search.Depth
	crashes map[string]*verdict.Verdict // By the calls, or the values, that have caused them.
}

// Extent limits a run. With List, it runs no program, and with NoLimits, it leaves out the greatest values.
type Extent struct{ List, NoLimits bool }

// Unblock prints the branches of the selected calls that a manager has never taken. As far as an extent says, it first
// hands the manager programs that take such branches, round after round. read gives the code of the set's calls.
func Unblock(ctx context.Context, opts Options, out io.Writer, extent Extent,
	read func(set *Set) (*branches.Finder, error)) error {
	u := &unblocking{crashes: map[string]*verdict.Verdict{}}
	var unlock func()
	var err error
	if u.verification, unlock, err = begin(ctx, opts, out); err != nil {
		return err
	}
	defer unlock()
	if u.finder, err = read(u.set); err != nil {
		return err
	} else if err := u.start(ctx); err != nil {
		return err
	}
	if !extent.List {
		if err = u.rounds(ctx); err == nil && !extent.NoLimits {
			err = u.push(ctx)
		}
	}
	left := u.finder.Find(u.depth.Covered)
	u.Meter.Clear()
	saveErr := cmp.Or(branches.Save(u.Workdir, u.set.Calls(), left), branches.Table(out, left))
	if extent.List {
		err = u.printInCorpus(ctx)
	} else {
		fmt.Fprintf(out, "%v; %v gained by %v, of which the manager has kept %v\n", u.Meter.Elapsed(),
			phrase.Plural(u.depth.Gained(), "block"), phrase.Plural(len(u.depth.Finds), "program"), u.depth.Kept)
	}
	fmt.Fprintf(out, "branches never taken: %v, all of which 'syz-kgpt review' shows\n", len(left))
	if err := cmp.Or(err, saveErr); err != nil || len(u.crashes) == 0 {
		return err
	}
	return fmt.Errorf("%w: %v crashed the guest; see 'syz-kgpt crashes'", verdict.ErrFindings,
		phrase.Plural(len(u.crashes), "program"))
}

// start reads the manager's coverage, once that has run its corpus.
func (u *unblocking) start(ctx context.Context) error {
	known, err := u.refresh(ctx, false)
	if err != nil {
		return err
	} else if !slices.ContainsFunc(u.set.Calls(), func(call string) bool { return known[call].Enabled }) {
		return ErrUntried
	} else if err := u.session.Triaged(ctx); err != nil {
		return err
	}
	blocks, err := u.session.Blocks(ctx)
	u.depth = search.NewDepth(blocks, excerpt.NewText(u.set.Settings().Root()))
	u.depth.Crashed = u.crashed
	return err
}

// printInCorpus says how many of the calls have a program, since a short list may only mean that few do.
func (u *unblocking) printInCorpus(ctx context.Context) error {
	known, err := u.session.Syscalls(ctx)
	if err != nil {
		return err
	}
	inCorpus := slices.DeleteFunc(u.set.Calls(), func(call string) bool { return known[call].Inputs == 0 })
	fmt.Fprintf(u.out, "the manager's corpus has a program for %v of %v; a branch is listed only once a program has "+
		"come to its test\n", len(inCorpus), phrase.Plural(len(u.set.Calls()), "call"))
	return nil
}

func (u *unblocking) crashed(what string, crash *verdict.Verdict) {
	if u.crashes[what] == nil {
		u.Meter.Clear()
		u.crashes[what] = crash
		fmt.Fprintf(u.out, "crash: %v: %v\n", what, crash.Why())
	}
}

// push tries the limits of the calls' numbers.
func (u *unblocking) push(ctx context.Context) error {
	for i, call := range u.set.Calls() {
		u.Meter.Count("trying the greatest values", i, len(u.set.Calls()))
		if err := u.depth.Push(ctx, call); err != nil {
			return err
		}
	}
	return nil
}

// learn runs the programs that there are for the descriptions as they are now, and then tries each call's own values.
func (u *unblocking) learn(ctx context.Context) error {
	if err := u.try(ctx, false); err != nil {
		return err
	}
	known, err := u.session.Syscalls(ctx)
	if err != nil {
		return err
	}
	s := &search.Search{Manager: u.session, Calls: known, Builder: u.set.Builder, Reports: string(u.session.Client),
		Text: excerpt.NewText(u.set.Settings().Root()), Verdicts: map[string]*verdict.Verdict{}}
	s.Changed = func(call string) { u.crashed(call, s.Verdicts[call]) }
	s.Start(u.set.targets(u.set.Files[0]))
	for _, f := range u.set.Files {
		maps.Copy(s.Verdicts, f.Verdicts.Calls)
	}
	maps.Copy(s.Verdicts, u.crashes)
	for _, call := range u.set.Calls() {
		if v := s.Verdicts[call]; v != nil && v.Outcome == verdict.Crashed {
			u.crashed(call, v)
		}
	}
	u.depth.Use(s, u.set.Calls())
	programs, err := u.programs(ctx)
	for i := 0; err == nil && i < len(programs); i++ {
		u.Meter.Count("running the corpus", i, len(programs))
		err = u.depth.Learn(ctx, programs[i])
	}
	for _, call := range u.set.Calls() {
		if err == nil {
			err = u.depth.Vary(ctx, call)
		}
	}
	return err
}

// programs lists those of the verdicts, of the corpus and of this run.
func (u *unblocking) programs(ctx context.Context) (programs []string, err error) {
	for _, f := range u.set.Files {
		for _, call := range f.Selected {
			if v := f.Verdicts.Calls[call]; v != nil && v.Outcome == verdict.Succeeded {
				programs = append(programs, v.Program)
			}
		}
	}
	body, err := u.session.Corpus(ctx)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	index, err := corpus.Read(body)
	if err != nil {
		return nil, fmt.Errorf("cannot read the manager's corpus: %w", err)
	}
	return slices.Concat(programs, index.Programs(), u.depth.Finds), nil
}

// rounds goes on until one gains nothing. The descriptions are changed only when the programs get no further.
func (u *unblocking) rounds(ctx context.Context) error {
	if err := u.learn(ctx); err != nil {
		return err
	}
	for n, repairs, before := 1, 0, 0; ; n, before = n+1, u.depth.Gained() {
		err := u.search(ctx)
		if err == nil && u.depth.Gained() == before && u.Regenerate != nil && repairs < maxRepairRounds {
			repairs++
			err = u.mend(ctx)
		}
		if err != nil {
			return err
		}
		u.Meter.Step(fmt.Sprintf("round %v has gained %v", n, phrase.Plural(u.depth.Gained()-before, "block")))
		if u.depth.Gained() == before {
			break
		}
	}
	if u.Regenerate == nil && len(u.depth.Fixes) != 0 {
		fmt.Fprintf(u.out, "-repair adds the values that %v lacked\n", phrase.Plural(len(u.depth.Fixes), "call"))
	}
	line, err := u.Client.FinishBatch()
	fmt.Fprint(u.out, line)
	return err
}

func (u *unblocking) search(ctx context.Context) error {
	const most = 100
	found := u.finder.Find(u.depth.Covered)
	for i, b := range found[:min(len(found), most)] {
		u.Meter.Count("aiming at branches", i, min(len(found), most))
		if err := u.depth.Aim(ctx, b); err != nil {
			return err
		}
	}
	return u.depth.Spread(ctx, func(done, total int) { u.Meter.Count("going on from new programs", done, total) })
}

// Sources lists the files of the selected calls' handlers.
func (s *Set) Sources() (files []string) {
	for _, f := range s.Files {
		for _, c := range f.calls {
			if slices.Contains(f.Selected, c.Name) {
				files = append(files, c.Handler.Evidence.File)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(files)))
}

// Code finds the selected calls in the facts, since the stored model lacks the lines that test their data.
func (s *Set) Code(facts *iface.Kernel) (targets []*branches.Target) {
	handlers := map[string]*iface.Handler{}
	for _, g := range facts.Groups {
		for _, h := range g.Handlers {
			handlers[h.Key()] = h
		}
	}
	for _, f := range s.Files {
		for _, c := range f.calls {
			t := &branches.Target{Name: c.Name, Handler: c.Handler.Name}
			for _, found := range cmp.Or(handlers[c.Handler.Key()], new(iface.Handler)).Calls {
				if found.Evidence.File == c.Site.File && found.Evidence.Line == c.Site.Line && t.Tests == nil &&
					strings.HasPrefix(c.Name, found.Syscall+"$") && slices.Contains(f.Selected, c.Name) {
					t.Tests = found.Tests
				}
			}
			targets = append(targets, t)
		}
	}
	return targets
}
