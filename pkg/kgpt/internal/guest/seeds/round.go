// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progrepair"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/setup"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// DefaultTargets is how many calls a round works on, unless Options.Targets says otherwise.
const DefaultTargets = 200

// Options are what a user says of a run.
type Options struct {
	// Manager is an address. Without one, the programs are only written.
	Manager string
	// Syscalls and Corpus are files to read in place of the manager's /syscalls?json=1 and corpus.db.
	Syscalls, Corpus string
	// Calls are the targets. With none, they are chosen.
	Calls   []string
	Targets int
	// Every is the pause between rounds. With none, there is one round.
	Every time.Duration
	// Triage is a folder of programs to try, in place of writing any.
	Triage string
	Out    string // By default, "seeding" in the work folder.
}

// Context is what a run works with.
type Context struct {
	Workdir, Arch string
	Wait          time.Duration // For the manager to start.
	Meter         *progress.Meter
	Model         llm.Settings
	Programs      progrepair.Opener // Nil outside the fork.
	// Folders gives those that have the manager's descriptions.
	Folders func() ([]string, error)
	// Facts reads the kernel's code for some targets.
	Facts func(described []*existing.Call, targets []string) (map[string]*setup.Facts, error)
}

// round is one pass over the rare calls.
type round struct {
	Context
	Options
	out     io.Writer
	shelf   Shelf
	client  *llm.Client      // Nil without a language model.
	session *manager.Session // Nil without a manager.
	folders []string
	faults  int // Of the input, which the round has gone on without.
	tally   string
}

// Run writes programs for the calls that a manager's fuzzer rarely reaches, hands them over, exports those that
// have gained something, and prints a table of that. It returns the counts of the last round in a line.
func Run(ctx context.Context, c Context, opts Options, out io.Writer) (tally string, err error) {
	s := round{Context: c, Options: opts, out: out}
	s.shelf = Shelf{Dir: cmp.Or(opts.Out, s.dir()), Arch: c.Arch}
	if c.Model.Name != "" && c.Programs == nil {
		return "", fmt.Errorf("-model: %w", progrepair.ErrNoFork)
	}
	if opts.Manager != "" {
		if s.session, err = manager.Connect(ctx, opts.Manager, c.Wait, c.Meter.Step); err != nil {
			return "", err
		}
	}
	if err := s.shelf.Check(); err != nil {
		return "", err
	}
	// All rounds share one budget.
	if s.client, err = c.Model.Open(c.Workdir, c.Meter); err != nil {
		return "", err
	}
	for first := true; ; first = false {
		next := s
		err := next.run(ctx)
		isDone := err == nil || errors.Is(err, verdict.ErrFindings) || llm.IsUnfinished(err)
		if opts.Every == 0 || ctx.Err() != nil || first && !isDone {
			return next.tally, err
		} else if err != nil {
			c.Meter.Step(err.Error())
		}
		c.Meter.Step(fmt.Sprintf("the next round is in %v", opts.Every))
		select {
		case <-ctx.Done():
			return next.tally, nil
		case <-time.After(opts.Every):
		}
	}
}

func (s *round) dir() string { return filepath.Join(s.Workdir, "seeding") }

// complain reports a fault of the input that the work can go on without.
func (s *round) complain(err error) {
	s.faults++
	s.Meter.Line(err.Error())
}

func (s *round) run(ctx context.Context) error {
	defer s.Meter.Clear()
	unlock, err := store.Lock(ctx, s.dir(), func() { s.Meter.Step("waiting for another run of seeds in " + s.dir()) })
	if err != nil {
		return err
	}
	defer unlock()
	library, err := s.library(ctx)
	if err != nil {
		return err
	}
	if s.Triage != "" {
		err = s.triage(ctx, library)
	} else {
		err = s.seed(ctx, library)
	}
	if err == nil && s.faults != 0 {
		return fmt.Errorf("%w: %v in the input, named above; the rest is done", verdict.ErrFindings,
			phrase.Plural(s.faults, "fault"))
	}
	return err
}

func (s *round) seed(ctx context.Context, library *Library) error {
	journal, err := LoadJournal(s.dir())
	if err != nil {
		return err
	}
	targets, err := s.targets(library, journal)
	if err != nil {
		return err
	}
	var names []string
	for _, t := range targets {
		names = append(names, t.Name)
	}
	if names != nil {
		if library.Facts, err = s.Facts(library.Described(), names); err != nil {
			return err
		}
	}
	if s.session == nil {
		err = s.draft(ctx, New(library, nil, s.Meter, targets))
	} else {
		err = s.try(ctx, New(library, s.session, s.Meter, targets), journal)
	}
	line, exportErr := s.client.FinishBatch()
	fmt.Fprint(s.out, line)
	err = cmp.Or(err, exportErr)
	waiting := slices.DeleteFunc(targets, func(t *Target) bool {
		return !t.Waits || t.Outcome() == FirstSuccess
	})
	if err == nil && line == "" && len(waiting) != 0 {
		return llm.Unfinished{Reason: fmt.Sprintf("for %v, %v; see to -budget, or %v", phrase.Plural(len(waiting), "call"),
			waiting[0].Trouble, llm.HowToAsk)}
	}
	return err
}

func (s *round) targets(library *Library, journal *Journal) ([]*Target, error) {
	if len(s.Calls) != 0 {
		targets, faults := Pick(s.Calls, library.Calls, library.Scope)
		if len(targets) == 0 {
			return nil, errors.Join(faults...)
		}
		for _, fault := range faults {
			s.complain(fault)
		}
		return targets, nil
	}
	rare := Choose(library.Calls, library.Scope)
	due := journal.Due(rare, s.Model.Name)
	targets := due[:min(len(due), cmp.Or(s.Targets, DefaultTargets))]
	s.Meter.Step(fmt.Sprintf("round %v: of %v, %v rest after failures, and %v are tried", journal.Round,
		phrase.Plural(len(rare), "rare call"), len(rare)-len(due), len(targets)))
	return targets, nil
}

// ask has the model write programs, if there is one.
func (s *round) ask(ctx context.Context, seeder *Seeder) (map[string][]string, error) {
	if s.client == nil || len(seeder.Targets) == 0 {
		return map[string][]string{}, nil
	}
	repairer, err := s.Programs(s.Arch, s.folders...)
	if err != nil {
		return nil, err
	}
	writer := &Writer{Seeder: seeder, Client: s.client, Repairer: repairer,
		Transcripts: filepath.Join(s.Workdir, "transcripts")}
	return writer.Write(ctx)
}

func (s *round) draft(ctx context.Context, seeder *Seeder) error {
	drafts, err := s.ask(ctx, seeder)
	if err != nil {
		return err
	}
	for _, t := range seeder.Targets {
		drafts[t.Name] = append(drafts[t.Name], seeder.Draft(t)...)
	}
	count, err := s.shelf.SaveUntried(drafts)
	if err == nil {
		fmt.Fprintf(s.out, "%v for %v in %v; 'syz-kgpt seeds -manager URL -triage %[3]v' tries them\n",
			phrase.Plural(count, "program"), phrase.Plural(len(drafts), "target"), s.shelf.Untried())
	}
	return err
}

func (s *round) try(ctx context.Context, seeder *Seeder, journal *Journal) error {
	err := seeder.Search(ctx)
	if err == nil && s.client != nil {
		// The model may take long, and what it finds may be the state that another call needs.
		if err = seeder.Deliver(ctx); err == nil {
			_, err = s.ask(ctx, seeder)
		}
		if err == nil {
			err = seeder.Search(ctx)
		}
	}
	if err == nil {
		err = seeder.Deliver(ctx)
	}
	if err == nil {
		err = Collect(ctx, s.session, s.Meter, seeder.Seeds())
	}
	s.Meter.Clear()
	if err != nil {
		if ctx.Err() == nil { // A target may be what has brought the manager down, so they rest all the same.
			err = errors.Join(err, journal.Record(seeder.Tried(), s.Model.Name))
		}
		return errors.Join(err, s.share(seeder.Rescue()))
	}
	s.tally, err = table(s.out, seeder.Targets)
	if err := cmp.Or(err, journal.Record(seeder.Targets, s.Model.Name)); err != nil {
		return err
	}
	return s.share(seeder.Seeds())
}

func (s *round) share(list []*Seed) error {
	unproven := map[string][]string{}
	for _, seed := range list {
		if seed.First && !seed.isAlone {
			unproven[seed.Name] = []string{seed.Text}
		}
	}
	if count, err := s.shelf.SaveUntried(unproven); err != nil {
		return err
	} else if count != 0 {
		fmt.Fprintf(s.out, "%v in %v, which no fresh guest has run with success\n", phrase.Plural(count, "program"),
			s.shelf.Untried())
	}
	count, err := s.shelf.Save(list)
	if err == nil && count != 0 {
		fmt.Fprintf(s.out, "%v; %v in %v and %v\n", s.Meter.Elapsed(), phrase.Plural(count, "program"), s.shelf.Programs(),
			s.shelf.Corpus())
	}
	return err
}
