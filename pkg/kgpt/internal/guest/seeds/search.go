// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"context"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/search"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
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

// Seeder is one round of work on some targets. It gives the search the states that their material suggests.
type Seeder struct {
	*Library
	Manager *manager.Session // Nil if no program can be run.
	Meter   *progress.Meter
	Targets []*Target

	search *search.Search
	way    string          // How the programs of the moment are written.
	done   map[string]bool // Pieces of work.
}

// New retrieves the material for targets.
func New(library *Library, m *manager.Session, meter *progress.Meter, targets []*Target) *Seeder {
	s := &Seeder{Library: library, Manager: m, Meter: meter, Targets: targets, done: map[string]bool{}}
	byName := map[string]*Target{}
	for _, t := range targets {
		byName[t.Name], t.Material = t, library.Retrieve(t.Name)
	}
	s.search = &search.Search{Manager: m, Calls: library.Calls, Builder: library.Builder, Quick: true,
		Text: excerpt.NewText(index.Root{}), Verdicts: map[string]*verdict.Verdict{}}
	if m != nil {
		s.search.Reports = string(m.Client)
	}
	s.search.Changed = func(call string) {
		if t := byName[call]; t != nil {
			t.take(s.search.Verdicts[call], s.way)
		}
	}
	s.search.Ran = func(text string) {
		for _, call := range slices.Compact(slices.Sorted(progtext.Names(text))) {
			if t := byName[call]; t != nil && s.way != "" {
				t.Tried[s.way]++
			}
		}
	}
	var all []*search.Target
	for _, call := range library.enabled {
		all = append(all, &search.Target{Name: call})
	}
	s.search.Start(all)
	return s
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
	s.way = byDependencies
	err := s.each("trying calls after their dependencies", s.Targets,
		func(t *Target) error { return s.search.Attempt(ctx, t.Name) })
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

// isNew says whether a piece of work is, and makes it old.
func (s *Seeder) isNew(t *Target, what string, recipe program.Recipe) bool {
	key := store.Hash(t.Name, what, s.Build(recipe).Text)
	defer func() { s.done[key] = true }()
	return !s.done[key]
}

// tryAfter tries a target after a state, if it is still open.
func (s *Seeder) tryAfter(ctx context.Context, way string, state program.Recipe, t *Target) error {
	if len(state) == 0 || len(state) > program.MaxCalls*3/4 || !t.isOpen() || !s.isNew(t, "state", state) {
		return nil
	}
	s.way = way
	if way == byCorpus && slices.ContainsFunc(state, func(step program.Step) bool { return step.Call == t.Name }) {
		if _, err := s.search.Observe(ctx, s.Build(state).Text); err != nil {
			return err
		}
	}
	return s.search.TryAfter(ctx, state, s.Descriptor(t.Name), []string{t.Name})
}

// states gives those that a target's material suggests, from the recipes that a function has for its setups.
func (s *Seeder) states(t *Target, recipeOf func(call string) program.Recipe) (ways []string, states []program.Recipe) {
	var forward, backward program.Recipe
	for _, call := range slices.Concat(t.Setups, t.Related) {
		if recipe := recipeOf(call); recipe != nil {
			states, forward, backward = append(states, recipe), forward.Merge(recipe), recipe.Merge(backward)
		}
	}
	if len(states) > 1 {
		// The likeliest is the most likely to need the others, so it goes last.
		states = append(states, backward, forward)
	}
	ways = slices.Repeat([]string{bySetups}, len(states))
	for _, text := range t.Examples {
		ways, states = append(ways, byCorpus), append(states, s.Steps(text))
	}
	return ways, states
}

func (s *Seeder) tryMaterial(ctx context.Context) error {
	return s.each("trying calls after their setups and corpus programs", s.open(), func(t *Target) (err error) {
		s.way = byDependencies
		err = s.search.RetryUntried(ctx, []string{t.Name}) // A resource may have become available.
		ways, states := s.states(t, func(call string) program.Recipe {
			if err == nil && t.isOpen() {
				err = s.search.Attempt(ctx, call)
			}
			if !s.search.Works(call) {
				return nil
			}
			return s.search.Verdicts[call].Recipe
		})
		for i := 0; i < len(states) && err == nil; i++ {
			err = s.tryAfter(ctx, ways[i], states[i], t)
		}
		return err
	})
}

// trySiblings tries the open targets of each descriptor together, after the other calls on it.
func (s *Seeder) trySiblings(ctx context.Context) error {
	const maxSiblings = 32
	groups := map[string][]string{}
	var firsts []*Target
	for _, t := range s.open() {
		descriptor := s.Descriptor(t.Name)
		if groups[descriptor] == nil {
			firsts = append(firsts, t)
		}
		groups[descriptor] = append(groups[descriptor], t.Name)
	}
	s.way = bySiblings
	return s.each("trying calls after the others on their descriptors", firsts, func(first *Target) error {
		calls, count := groups[s.Descriptor(first.Name)], 0
		for _, call := range first.Siblings {
			if s.SetsState(call) && count < maxSiblings && !slices.Contains(calls, call) {
				if err := s.search.Attempt(ctx, call); err != nil {
					return err
				}
				if s.search.Works(call) {
					calls, count = append(calls, call), count+1
				}
			}
		}
		return s.search.FindStates(ctx, calls)
	})
}

func (s *Seeder) tryValues(ctx context.Context) error {
	s.way = byValues
	return s.each("trying other values", s.open(), func(t *Target) error {
		if !t.isOpen() || !s.isNew(t, "values", t.best.Recipe) {
			return nil
		}
		return s.search.FindValues(ctx, t.Name)
	})
}

// plan returns the recipe that the search would try first.
func (s *Seeder) plan(state program.Recipe, call string, depth int) program.Recipe {
	const maxDepth = 6
	for _, resource := range s.needs(call) {
		if makers := s.makersOf(resource); len(makers) != 0 && depth < maxDepth && !s.Provides(state, resource) {
			state = s.plan(state, makers[0], depth+1)
		}
	}
	return state.Merge(program.Recipe{{Call: call}})
}

// Draft writes programs for a target that nothing has run.
func (s *Seeder) Draft(t *Target) (texts []string) {
	_, states := s.states(t, func(call string) program.Recipe { return s.plan(nil, call, 0) })
	for _, state := range append(states, nil) {
		p := s.Build(s.plan(state, t.Name, 0), program.Step{Call: t.Name, Variation: 1},
			program.Step{Call: t.Name, Variation: 2})
		if p.Calls <= program.MaxCalls {
			texts = append(texts, p.Text)
		}
	}
	return texts
}
