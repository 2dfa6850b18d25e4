// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"context"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
)

// The ways in which programs are written.
const (
	byDependencies = "dependencies"
	bySetups       = "setups"
	byCorpus       = "corpus"
	bySiblings     = "siblings"
	byValues       = "values"
	byModel        = "model"
)

// Seeder is one round of work on some targets.
type Seeder struct {
	*Library
	Manager Manager // Nil if no program can be run.
	Meter   *progress.Meter
	Targets []*Target

	byName map[string]*Target
	proofs map[string]*proof
	done   map[string]bool // Programs and pieces of work.
}

// New retrieves the material for targets.
func New(library *Library, m Manager, meter *progress.Meter, targets []*Target) *Seeder {
	s := &Seeder{Library: library, Manager: m, Meter: meter, Targets: targets, byName: map[string]*Target{},
		proofs: map[string]*proof{}, done: map[string]bool{}}
	for _, t := range targets {
		s.byName[t.Name], t.Material = t, library.Retrieve(t.Name)
	}
	return s
}

// begin says whether a piece of work is new.
func (s *Seeder) begin(what ...string) bool {
	key := store.Hash(what...)
	defer func() { s.done[key] = true }()
	return !s.done[key]
}

func (s *Seeder) open() []*Target {
	return slices.DeleteFunc(slices.Clone(s.Targets), func(t *Target) bool { return !t.isOpen() })
}

// Tried lists the targets that have been in a program.
func (s *Seeder) Tried() []*Target {
	return slices.DeleteFunc(slices.Clone(s.Targets),
		func(t *Target) bool { return len(t.Tried) == 0 && t.Trouble == "" })
}

func (s *Seeder) each(what string, targets []*Target, do func(*Target) error) error {
	for i, t := range targets {
		s.Meter.Count(what, i, len(targets))
		if err := do(t); err != nil {
			return err
		}
	}
	return nil
}

// Search looks for a success of each target, by rule. One success often opens the way for others, so it goes on
// for as long as there are new ones.
func (s *Seeder) Search(ctx context.Context) error {
	const maxPasses = 4
	err := s.each("trying calls after their dependencies", s.Targets, func(t *Target) error {
		_, err := s.prove(ctx, t.Name)
		return err
	})
	for pass, left := 0, -1; err == nil && pass < maxPasses && left != len(s.open()); pass++ {
		left = len(s.open())
		for _, stage := range []func(context.Context) error{s.tryMaterial, s.trySiblings, s.tryValues} {
			if err == nil {
				err = stage(ctx)
			}
		}
	}
	return err
}

func variations(call string, from, to int) []program.Step {
	var steps []program.Step
	for n := from; n < to; n++ {
		steps = append(steps, program.Step{Call: call, Variation: n})
	}
	return steps
}

// prove returns a program in which a call succeeds, or "". It tries the call after its dependencies, if need be.
// With no manager, it returns the first that it would try.
func (s *Seeder) prove(ctx context.Context, call string) (string, error) {
	const tries = 14
	if s.proofs[call] == nil && s.begin("in", call) {
		state, err := s.supply(ctx, "", call)
		delete(s.done, store.Hash("in", call))
		if s.Manager == nil {
			return s.After(state, program.Step{Call: call}).Text, err
		} else if err == nil {
			err = s.try(ctx, byDependencies, state, variations(call, 0, tries))
		}
		if err != nil {
			return "", err
		}
	}
	return s.minimized(ctx, call)
}

// supply extends a state by what makes the resources that a call still lacks.
func (s *Seeder) supply(ctx context.Context, state, call string) (string, error) {
	for _, resource := range s.needs(call) {
		for _, maker := range s.makers[resource] {
			if s.Has(state, resource) {
				break
			}
			text, err := s.prove(ctx, maker)
			if err != nil {
				return "", err
			}
			state = s.Splice(state, text)
		}
	}
	return state, nil
}

// tryAfter tries those of some targets that are still open after a state.
func (s *Seeder) tryAfter(ctx context.Context, way, state string, targets ...*Target) error {
	const plain, longest = 3, program.MaxCalls * 3 / 4
	var steps []program.Step
	for _, t := range targets {
		if state == "" || !t.isOpen() || !s.begin(state, t.Name) {
			continue
		}
		more, err := s.supply(ctx, state, t.Name)
		if err != nil {
			return err
		} else if strings.Count(more, "\n") <= longest {
			state = more
		}
		if t.closest.step != nil {
			steps = append(steps, *t.closest.step)
		}
		// The checks that were passed so far may come before any that looks at the values, so others get their turn.
		turn := plain + t.Tried[way]
		steps = slices.Concat(steps, variations(t.Name, 0, plain), variations(t.Name, turn, turn+max(1, 8/len(targets))))
	}
	return s.try(ctx, way, state, steps)
}

// states gives the programs that a target's material suggests, by the ways of writing.
func (s *Seeder) states(ctx context.Context, t *Target) (ways, states []string, err error) {
	var setups []string
	for _, call := range slices.Concat(t.Setups, t.Related) {
		text, err := s.prove(ctx, call)
		if err != nil {
			return nil, nil, err
		} else if text != "" {
			setups = append(setups, text)
		}
	}
	if len(setups) > 1 {
		// The likeliest is the most likely to need the others, so it goes last.
		backward := slices.Clone(setups)
		slices.Reverse(backward)
		setups = append(setups, s.Splice(backward...), s.Splice(setups...))
	}
	ways = slices.Concat(slices.Repeat([]string{bySetups}, len(setups)),
		slices.Repeat([]string{byCorpus}, len(t.Examples)))
	return ways, slices.Concat(setups, t.Examples), nil
}

func (s *Seeder) tryMaterial(ctx context.Context) error {
	return s.each("trying calls after their setups and corpus programs", s.open(), func(t *Target) error {
		if _, err := s.prove(ctx, t.Name); err != nil || !t.isOpen() { // A resource may have become available.
			return err
		}
		ways, states, err := s.states(ctx, t)
		for i := 0; i < len(states) && err == nil; i++ {
			err = s.tryAfter(ctx, ways[i], states[i], t)
		}
		return err
	})
}

// trySiblings tries the open targets of each descriptor together, after each other call on it, and after all in a row.
func (s *Seeder) trySiblings(ctx context.Context) error {
	const maxStates = 24
	groups := map[string][]*Target{}
	var firsts []*Target
	for _, t := range s.open() {
		descriptor := s.Descriptor(t.Name)
		if groups[descriptor] = append(groups[descriptor], t); len(groups[descriptor]) == 1 {
			firsts = append(firsts, t)
		}
	}
	return s.each("trying calls after the others on their descriptors", firsts, func(first *Target) error {
		all, count, targets := "", 0, groups[s.Descriptor(first.Name)]
		for _, call := range first.Siblings {
			if !s.SetsState(call) || count == maxStates || !slices.ContainsFunc(targets, (*Target).isOpen) {
				continue
			}
			state, err := s.prove(ctx, call)
			if err == nil {
				err = s.tryAfter(ctx, bySiblings, state, targets...)
			}
			if err != nil {
				return err
			}
			if state != "" && s.begin("state", call) {
				count++
			}
			if merged := s.Splice(all, state); strings.Count(merged, "\n") <= program.MaxCalls/2 {
				all = merged
			}
		}
		return s.tryAfter(ctx, bySiblings, all, targets...)
	})
}

// Draft writes programs for a target that nothing has run.
func (s *Seeder) Draft(ctx context.Context, t *Target) ([]string, error) {
	_, states, err := s.states(ctx, t)
	if err != nil {
		return nil, err
	}
	var texts []string
	for _, state := range append(states, "") {
		if state, err = s.supply(ctx, state, t.Name); err != nil {
			return nil, err
		}
		if p := s.After(state, variations(t.Name, 0, 3)...); p.Calls <= program.MaxCalls {
			texts = append(texts, p.Text)
		}
	}
	return texts, nil
}
