// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"context"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// FindStates tries the calls that have failed after each that has worked, and after all of those in a row.
// What works then is tried as a state in the next round.
func (s *Search) FindStates(ctx context.Context, calls []string) error {
	const maxRounds, maxStates = 4, 24
	for range maxRounds {
		var states []string
		for _, call := range calls {
			if key := "state " + call; s.Works(call) && s.Builder.SetsState(call) && !s.begun[key] &&
				len(states) < maxStates {
				s.begun[key], states = true, append(states, call)
			}
		}
		if len(states) == 0 {
			break
		}
		all := map[string]program.Recipe{} // By descriptor.
		var descriptors []string
		for _, state := range states {
			recipe, descriptor := s.Verdicts[state].Recipe, s.Builder.Descriptor(state)
			if all[descriptor] == nil {
				descriptors = append(descriptors, descriptor)
			}
			if merged := all[descriptor].Merge(recipe); len(merged) <= program.MaxCalls/2 {
				all[descriptor] = merged
			}
			if err := s.TryAfter(ctx, recipe, descriptor, calls); err != nil {
				return err
			}
		}
		for _, descriptor := range descriptors {
			if err := s.TryAfter(ctx, all[descriptor], descriptor, calls); err != nil {
				return err
			}
		}
		if err := s.RetryUntried(ctx, calls); err != nil {
			return err
		}
	}
	return s.findPairs(ctx, calls)
}

// isOpen says whether a call has been tried, and may yet succeed in another state.
func (s *Search) isOpen(call string) bool {
	v := s.Verdicts[call]
	return v != nil && len(v.Recipe) != 0 &&
		(v.Outcome == verdict.Refused || v.Outcome == verdict.Missed && v.Cause != verdict.TooShort)
}

// TryAfter tries the calls on a descriptor that have not worked yet, after a recipe.
func (s *Search) TryAfter(ctx context.Context, state program.Recipe, descriptor string, calls []string) error {
	const plainVariations = 3
	recipe := state
	var steps []program.Step
	for _, call := range calls {
		result := s.Verdicts[call]
		if !s.isOpen(call) || s.Builder.Descriptor(call) != descriptor {
			continue
		}
		resources, _, err := s.resources(ctx, state, call)
		if err != nil {
			return err
		} else if merged := recipe.Merge(resources); len(merged) <= program.MaxCalls*2/3 {
			recipe = merged
		}
		own := []program.Step{result.Recipe[len(result.Recipe)-1]}
		for n := range plainVariations {
			own = append(own, program.Step{Call: call, Variation: n})
		}
		// The checks that were passed so far may come before any that looks at the values, so others get their turn.
		s.turn++
		own = append(own, program.Step{Call: call, Variation: plainVariations + s.turn%variations})
		steps = append(steps, s.distinct(own)...)
	}
	trials, err := s.tryAll(ctx, recipe, steps)
	for _, call := range calls {
		own := slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return t.Step.Call != call })
		isProgress := func(t trial) bool { return t.Succeeded() || t.blocks > s.furthest[call] }
		if err == nil && slices.ContainsFunc(own, isProgress) {
			resources, _, _ := s.resources(ctx, state, call)
			err = s.judgeBest(ctx, state.Merge(resources), own)
		}
		for _, t := range own {
			if t.blocks > s.furthest[call] {
				s.furthest[call], s.deepest[call] = t.blocks, recipe
			}
		}
	}
	return err
}

// RetryUntried tries the calls again that lacked a resource, if that can be made now.
func (s *Search) RetryUntried(ctx context.Context, calls []string) error {
	for _, call := range calls {
		old := s.Verdicts[call]
		if old.Outcome != verdict.Untried || !s.Calls[call].Enabled {
			continue
		}
		recipe, hasDescriptor, err := s.resources(ctx, nil, call)
		if err != nil {
			return err
		}
		if hasDescriptor && len(recipe) >= len(old.Recipe) && len(recipe) != 0 {
			delete(s.Verdicts, call)
			s.begun[call] = false
			if err := s.Attempt(ctx, call); err != nil {
				return err
			}
		}
	}
	return nil
}
