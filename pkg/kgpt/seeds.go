// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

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
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/origin"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progrepair"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/seeds"
)

// DefaultTargets is how many calls a round of Seeds works on, unless SeedOptions.Targets says otherwise.
const DefaultTargets = 200

// SeedOptions are the settings of Seeds. Its Config's Out is a folder of descriptions to read.
type SeedOptions struct {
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

// seeding is one round of Seeds.
type seeding struct {
	cfg Config
	SeedOptions
	out     io.Writer
	meter   *progress.Meter
	shelf   seeds.Shelf
	client  *llm.Client      // Nil without a language model.
	session *manager.Session // Nil without a manager.
	origins []*origin.File
	folders []string
	faults  int // Of the input, which the round has gone on without.
}

// Seeds writes programs for the calls that a manager's fuzzer rarely reaches, hands them over, exports those that
// have gained something, and prints a table of that.
func Seeds(ctx context.Context, cfg Config, out io.Writer, opts SeedOptions) (err error) {
	s := seeding{cfg: cfg, SeedOptions: opts, out: out, meter: progress.New(cfg.Log)}
	s.shelf = seeds.Shelf{Dir: cmp.Or(opts.Out, s.dir()), Arch: cfg.arch()}
	if cfg.Model.Name != "" && !progrepair.Available() {
		return fmt.Errorf("-model: %w", progrepair.ErrNoFork)
	}
	if opts.Manager != "" {
		if s.session, err = manager.Connect(ctx, opts.Manager, cmp.Or(cfg.Wait, DefaultWait), s.meter.Step); err != nil {
			return err
		}
	}
	if err := s.shelf.Check(); err != nil {
		return err
	}
	// All rounds share one budget.
	if s.client, err = newClient(cfg, s.meter); err != nil {
		return err
	}
	for first := true; ; first = false {
		round := s
		err := round.run(ctx)
		isDone := err == nil || errors.Is(err, ErrFindings) || errors.Is(err, ErrUnfinished)
		if opts.Every == 0 || ctx.Err() != nil || first && !isDone {
			return err
		} else if err != nil {
			s.meter.Step(err.Error())
		}
		s.meter.Step(fmt.Sprintf("the next round is in %v", opts.Every))
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(opts.Every):
		}
	}
}

func (s *seeding) dir() string { return filepath.Join(s.cfg.workdir(), "seeding") }

// complain reports a fault of the input that the work can go on without.
func (s *seeding) complain(err error) {
	s.faults++
	s.meter.Line(err.Error())
}

func (s *seeding) run(ctx context.Context) error {
	defer s.meter.Clear()
	unlock, err := store.Lock(ctx, s.dir(), func() { s.meter.Step("waiting for another run of seeds in " + s.dir()) })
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
		return fmt.Errorf("%w: %v in the input, named above; the rest is done", ErrFindings,
			phrase.Plural(s.faults, "fault"))
	}
	return err
}

func (s *seeding) seed(ctx context.Context, library *seeds.Library) error {
	journal, err := seeds.LoadJournal(s.dir())
	if err != nil {
		return err
	}
	targets, err := s.targets(library, journal)
	if err != nil {
		return err
	}
	if library.Facts, err = s.facts(ctx, library, targets); err != nil {
		return err
	}
	if s.session == nil {
		err = s.draft(ctx, seeds.New(library, nil, s.meter, targets))
	} else {
		err = s.try(ctx, seeds.New(library, s.session, s.meter, targets), journal)
	}
	if s.client == nil {
		return err
	}
	line, exportErr := finishBatch(s.cfg, s.client)
	fmt.Fprint(s.out, line)
	err = cmp.Or(err, exportErr)
	waiting := slices.DeleteFunc(targets, func(t *seeds.Target) bool {
		return !t.Waits ||
			t.Outcome() == seeds.FirstSuccess
	})
	if err == nil && line == "" && len(waiting) != 0 {
		return unfinished(fmt.Sprintf("for %v, %v; %v", phrase.Plural(len(waiting), "call"), waiting[0].Trouble,
			"see to -budget, or "+howToAsk))
	}
	return err
}

// unfinished is ErrUnfinished in other words.
type unfinished string

func (u unfinished) Error() string      { return string(u) }
func (unfinished) Is(target error) bool { return target == ErrUnfinished }

func (s *seeding) targets(library *seeds.Library, journal *seeds.Journal) ([]*seeds.Target, error) {
	if len(s.Calls) != 0 {
		targets, faults := seeds.Pick(s.Calls, library.Calls, library.Scope)
		if len(targets) == 0 {
			return nil, errors.Join(faults...)
		}
		for _, fault := range faults {
			s.complain(fault)
		}
		return targets, nil
	}
	rare := seeds.Choose(library.Calls, library.Scope)
	due := journal.Due(rare, s.cfg.Model.Name)
	targets := due[:min(len(due), cmp.Or(s.Targets, DefaultTargets))]
	s.meter.Step(fmt.Sprintf("round %v: of %v, %v rest after failures, and %v are tried", journal.Round,
		phrase.Plural(len(rare), "rare call"), len(rare)-len(due), len(targets)))
	return targets, nil
}

// ask has the model write programs, if there is one.
func (s *seeding) ask(ctx context.Context, seeder *seeds.Seeder) (map[string][]string, error) {
	if s.client == nil || len(seeder.Targets) == 0 {
		return map[string][]string{}, nil
	}
	mender, err := progrepair.Open(s.cfg.arch(), s.folders...)
	if err != nil {
		return nil, err
	}
	writer := &seeds.Writer{Seeder: seeder, Client: s.client, Mender: mender,
		Transcripts: filepath.Join(s.cfg.workdir(), "transcripts")}
	return writer.Write(ctx)
}

func (s *seeding) draft(ctx context.Context, seeder *seeds.Seeder) error {
	drafts, err := s.ask(ctx, seeder)
	if err != nil {
		return err
	}
	for _, t := range seeder.Targets {
		texts, err := seeder.Draft(ctx, t)
		if err != nil {
			return err
		}
		drafts[t.Name] = append(drafts[t.Name], texts...)
	}
	count, err := s.shelf.SaveUntried(drafts)
	if err == nil {
		fmt.Fprintf(s.out, "%v for %v in %v; 'syz-kgpt seeds -manager URL -triage %[3]v' tries them\n",
			phrase.Plural(count, "program"), phrase.Plural(len(drafts), "target"), s.shelf.Untried())
	}
	return err
}

func (s *seeding) try(ctx context.Context, seeder *seeds.Seeder, journal *seeds.Journal) error {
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
		err = seeds.Collect(ctx, s.session, s.meter, s.session.Patience, seeder.Seeds())
	}
	if s.meter.Clear(); err != nil {
		if ctx.Err() == nil { // A target may be what has brought the manager down, so they rest all the same.
			err = errors.Join(err, journal.Record(seeder.Tried(), s.cfg.Model.Name))
		}
		return errors.Join(err, s.share(seeder.Rescue()))
	}
	if err := cmp.Or(journal.Record(seeder.Targets, s.cfg.Model.Name), seeds.Table(s.out, seeder.Targets)); err != nil {
		return err
	}
	return s.share(seeder.Seeds())
}

func (s *seeding) share(list []*seeds.Seed) error {
	count, err := s.shelf.Save(list)
	if err == nil && count != 0 {
		fmt.Fprintf(s.out, "%v; %v in %v and %v\n", s.meter.Elapsed(), phrase.Plural(count, "program"), s.shelf.Programs(),
			s.shelf.Corpus())
	}
	return err
}
