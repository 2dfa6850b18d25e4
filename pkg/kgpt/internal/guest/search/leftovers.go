// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"context"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// A call may work only because an earlier program has left something in the kernel, such as a named device. The
// guest cannot be reset, but the driver's other calls can often take that away again.

// findLeftovers gives the programs of such calls the call that makes what they need.
func (s *Search) findLeftovers(ctx context.Context, calls []string) error {
	working := slices.DeleteFunc(slices.Clone(calls), func(call string) bool {
		return !s.Works(call) || len(s.Verdicts[call].Recipe) < 2
	})
	for rest := working; len(rest) != 0; {
		recipe := s.Verdicts[rest[0]].Recipe
		l := &leftovers{Search: s, opening: recipe[:len(recipe)-1], cures: slices.Clone(working)}
		rest = slices.DeleteFunc(slices.Clone(rest), func(call string) bool {
			own := s.Verdicts[call].Recipe
			isAlike := slices.EqualFunc(own[:len(own)-1], l.opening, func(a, b program.Step) bool { return a.Call == b.Call })
			if isAlike {
				l.steps = append(l.steps, own[len(own)-1])
			}
			return isAlike
		})
		for range 2 {
			if err := l.search(ctx); err != nil {
				return err
			}
			slices.Reverse(l.steps)
		}
	}
	return nil
}

// leftovers has the calls whose programs start alike.
type leftovers struct {
	*Search
	opening program.Recipe
	steps   []program.Step
	cures   []string // The one that has last helped is the first.
}

// search runs the steps in a row, twice, so that each comes after all the others.
func (l *leftovers) search(ctx context.Context) error {
	if len(l.steps) < 2 {
		return nil
	}
	if _, err := l.tryAll(ctx, l.opening, l.steps); err != nil {
		return err
	}
	trials, err := l.tryAll(ctx, l.opening, l.steps)
	for _, t := range trials {
		if err == nil && !t.Succeeded() {
			err = l.cure(ctx, slices.IndexFunc(l.steps, func(step program.Step) bool { return step.Call == t.Step.Call }))
		}
	}
	return err
}

// cure looks for a program in which a step works, after another program has run all the other steps.
func (l *leftovers) cure(ctx context.Context, i int) error {
	const maxCures = 12
	call := l.steps[i].Call
	if !l.Works(call) || len(l.Verdicts[call].Recipe) != len(l.opening)+1 {
		return nil
	}
	attempt := func(state program.Recipe) (*verdict.Verdict, error) {
		if _, err := l.tryAll(ctx, l.opening, slices.Concat(l.steps[i+1:], l.steps[:i])); err != nil {
			return nil, err
		}
		return l.try(ctx, append(state.Merge(l.opening), l.steps[i]))
	}
	if result, err := attempt(nil); err != nil || result.Outcome == verdict.Succeeded {
		return err
	}
	cures := slices.DeleteFunc(slices.Clone(l.cures), func(other string) bool {
		return other == call || !l.Works(other) || !l.Builder.SetsState(other)
	})
	for _, other := range cures[:min(len(cures), maxCures)] {
		if result, err := attempt(l.Verdicts[other].Recipe); err != nil {
			return err
		} else if result.Outcome == verdict.Succeeded && l.Works(call) {
			l.Verdicts[call] = result
			l.cures = append([]string{other}, slices.DeleteFunc(l.cures, func(c string) bool { return c == other })...)
			l.Changed(call)
			break
		}
	}
	return nil
}
