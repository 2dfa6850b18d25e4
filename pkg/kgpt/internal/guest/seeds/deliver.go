// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/corpus"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// Seed is a program that a manager has been given.
type Seed struct {
	// Name is that of its target, or of its file.
	Name, Text string
	// First is set if it holds a call's first success.
	First   bool
	Verdict *manager.Verdict
	// Known is set if the manager had added it before, so that its verdict is an old one.
	Known bool
	// Kept is what has joined the corpus.
	Kept []string

	// works is set if its call succeeds, and isAlone if it has done so in a fresh guest.
	works, isAlone bool
}

// Deliver hands over the best program of each target, if that has succeeded or covers more than the corpus does.
func (s *Seeder) Deliver(ctx context.Context) error {
	isFirst := func(t *Target) bool { return t.Successes == 0 && t.works() }
	targets := slices.DeleteFunc(slices.Clone(s.Targets), func(t *Target) bool {
		return t.seed != nil && (t.seed.First || !isFirst(t)) || !isFirst(t) && t.best.Blocks <= t.Coverage
	})
	var calls []string
	for _, t := range targets {
		calls = append(calls, t.Name)
	}
	if err := s.settle(ctx, calls); err != nil {
		return err
	}
	return s.each("handing over seeds", targets, func(t *Target) (err error) {
		seed := s.seedOf(t.Name, isFirst(t))
		old, err := s.Manager.Verdict(ctx, corpus.Key(seed.Text))
		seed.Known = err == nil && old.Status == "added"
		if seed.Verdict, err = s.Manager.AddSeed(ctx, seed.Text); err == nil {
			t.seed = seed
		}
		return err
	})
}

// settle gives those of some calls that work short programs, which need nothing that others have left.
func (s *Seeder) settle(ctx context.Context, calls []string) error {
	s.way = ""
	for i, call := range calls {
		s.Meter.Count("shortening programs", i, len(calls))
		if err := s.search.Shorten(ctx, call); err != nil {
			return err
		}
	}
	return s.search.Isolate(ctx, calls,
		func(done, total int) { s.Meter.Count("trying seeds in fresh guests", done, total) })
}

func (s *Seeder) seedOf(call string, isFirst bool) *Seed {
	v := s.search.Verdicts[call]
	return &Seed{Name: call, Text: v.Program, First: isFirst, works: v.Outcome == verdict.Succeeded,
		isAlone: v.Alone != nil && *v.Alone}
}

// Seeds lists those that have been handed over.
func (s *Seeder) Seeds() []*Seed {
	var seeds []*Seed
	for _, t := range s.Targets {
		if t.seed != nil {
			seeds = append(seeds, t.seed)
		}
	}
	return seeds
}

// Rescue lists what a round that is cut short has found.
func (s *Seeder) Rescue() []*Seed {
	seeds := s.Seeds()
	for _, t := range s.Targets {
		if t.works() && t.Successes == 0 && t.Outcome() != FirstSuccess {
			seeds = append(seeds, s.seedOf(t.Name, true))
		}
	}
	return seeds
}

// Collect waits for the manager's verdicts, for as long as one comes within its patience of the last.
func Collect(ctx context.Context, m *manager.Session, meter *progress.Meter, seeds []*Seed) error {
	left, last := slices.Clone(seeds), time.Now()
	for {
		var queued []*Seed
		for _, seed := range left {
			if err := seed.collect(ctx, m); err != nil {
				return err
			} else if seed.Verdict.Status == "queued" {
				queued = append(queued, seed)
			} else {
				last = time.Now()
			}
		}
		left = queued
		if len(left) == 0 {
			return nil
		} else if time.Since(last) > m.Patience {
			return errors.New("the manager judges no more seeds; see in its log whether it fuzzes, or raise -wait")
		}
		meter.Count("waiting for the manager's verdicts", len(seeds)-len(left), len(seeds))
		time.Sleep(2 * time.Second)
	}
}

// collect gets a seed's verdict, and the programs that the manager has made of it.
func (seed *Seed) collect(ctx context.Context, m *manager.Session) error {
	v, err := m.Verdict(ctx, seed.Verdict.ID)
	if err != nil {
		return err
	}
	seed.Verdict = v
	for _, key := range v.Corpus {
		// The corpus may have dropped it for a better one.
		if text, err := m.Input(ctx, key); err == nil {
			seed.Kept = append(seed.Kept, text)
		} else if !errors.As(err, new(*manager.Refusal)) {
			return err
		}
	}
	return nil
}

// shared lists the programs that others should get. The manager minimizes for coverage in a guest that others have
// changed, so its version of a program that succeeds may not.
func (seed *Seed) shared() []string {
	if !seed.works {
		return seed.Kept
	} else if seed.isAlone && (seed.First || len(seed.Kept) != 0) {
		return []string{seed.Text}
	}
	return nil
}
