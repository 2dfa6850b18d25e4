// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package search looks for programs in which calls succeed in a running kernel, and gives each call a verdict. It works
// from the text of the descriptions, since that is what the fuzzer has.
package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// variations is how many sets of values a call is tried with at first.
const variations = 14

// Target is a call to give a verdict on.
type Target struct {
	Name string
	// Folders of the kernel hold its driver.
	Folders []string
	// Site is the line that dispatches its command.
	Site iface.Line
	// Paths are where the source has its driver's nodes.
	Paths []string
	IsOwn bool // It is of the description that is being tried.
}

// Search tries calls, one at a time.
type Search struct {
	Manager Manager
	// Calls is what the manager knows of them.
	Calls   map[string]manager.Syscall
	Builder *program.Builder
	Text    *excerpt.Text // Of the kernel.
	Reports string        // The address of the manager's crashes.
	// Verdicts may start with those of a run that was cut short. Changed is told of each new one.
	Verdicts map[string]*verdict.Verdict
	Changed  func(call string)
	// Quick is set where only success matters, and descriptions are taken to be right. All code then counts as a call's
	// own, and the search stays within what they allow.
	Quick bool
	// Ran, if set, is told of each program.
	Ran func(text string)

	targets  map[string]*Target
	names    []string
	commands map[uint64]bool // The types and numbers of the targets' ioctls.
	begun    map[string]bool
	furthest map[string]int            // The most blocks that a trial of each call has covered.
	deepest  map[string]program.Recipe // The state in which that was.
	turn     int
	makers   map[string][]string
	frames   map[string][]manager.Frame
	covered  map[string]bool
	// unshortened has the verdicts that Shorten has replaced.
	unshortened map[string]*verdict.Verdict
}

// Start names all calls that may be tried, since some make the resources of others.
func (s *Search) Start(targets []*Target) {
	s.targets, s.commands, s.begun = map[string]*Target{}, map[uint64]bool{}, map[string]bool{}
	s.makers, s.frames = map[string][]string{}, map[string][]manager.Frame{}
	s.unshortened = map[string]*verdict.Verdict{}
	s.furthest, s.deepest, s.covered = map[string]int{}, map[string]program.Recipe{}, map[string]bool{}
	for _, target := range targets {
		s.targets[target.Name], s.names = target, append(s.names, target.Name)
		if target.IsOwn && s.command(target.Name) != nil {
			s.commands[s.commandValue(target.Name)&0xffff] = true
		}
	}
}

// Verify tries the calls of one driver: each alone, then after those that have worked, then with other values.
func (s *Search) Verify(ctx context.Context, calls []string) error {
	for _, call := range calls {
		if err := s.Attempt(ctx, call); err != nil {
			return err
		}
	}
	if err := s.FindStates(ctx, calls); err != nil {
		return err
	}
	for _, call := range calls {
		if err := inTurn(ctx, call, s.FindValues, s.findPath); err != nil {
			return err
		}
	}
	if err := inTurn(ctx, calls, s.findVariants, s.FindStates); err != nil {
		return err
	}
	for _, call := range calls {
		if err := inTurn(ctx, call, s.Shorten, s.findCase); err != nil {
			return err
		}
		s.findOption(call)
	}
	s.doubtOpens(calls)
	return nil
}

func inTurn[T any](ctx context.Context, arg T, first, second func(context.Context, T) error) error {
	if err := first(ctx, arg); err != nil {
		return err
	}
	return second(ctx, arg)
}

// Shorten drops from the program of a call that works the steps that it does not need: many at a time, and then fewer.
func (s *Search) Shorten(ctx context.Context, call string) error {
	if !s.Works(call) {
		return nil
	}
	first := 1 // It opens the driver.
	if s.Verdicts[call].Recipe[0].Written != nil {
		first = 0
	}
	for size := max(1, len(s.Verdicts[call].Recipe)/3); size > 0; size /= 2 {
		for end := len(s.Verdicts[call].Recipe) - 1; end-size >= first && s.Works(call); end -= size {
			result, err := s.try(ctx, slices.Delete(slices.Clone(s.Verdicts[call].Recipe), end-size, end))
			if err != nil {
				return err
			} else if result.Outcome == verdict.Succeeded || result.Outcome == verdict.Crashed && !s.Quick {
				s.unshortened[call], s.Verdicts[call] = cmp.Or(s.unshortened[call], s.Verdicts[call]), result
				s.Changed(call)
			}
		}
	}
	return nil
}

func (s *Search) record(call string, result *verdict.Verdict) {
	// A crash is a finding, whatever else the call can do. So is a size that is too small.
	old := s.Verdicts[call]
	isFinding := func(r *verdict.Verdict) bool {
		return r != nil && (r.Outcome == verdict.Crashed || r.Cause == verdict.TooShort)
	}
	if s.Quick && s.Works(call) && result.Outcome != verdict.Succeeded {
		return // Only its success is wanted, and the manager reports the crash.
	}
	if !isFinding(old) && (isFinding(result) || result.Beats(old)) {
		if old != nil && result.Outcome == verdict.Refused && result.Fixes == nil {
			result.Fixes = old.Fixes
		}
		s.Verdicts[call] = result
		s.Changed(call)
	}
}

// Works says whether a call has succeeded.
func (s *Search) Works(call string) bool {
	return s.Verdicts[call] != nil && s.Verdicts[call].Outcome == verdict.Succeeded
}

// Attempt tries a call with nothing before it but what makes its resources.
func (s *Search) Attempt(ctx context.Context, call string) error {
	if s.begun[call] || s.Verdicts[call] != nil {
		return nil
	}
	s.begun[call] = true
	if known := s.Calls[call]; !known.Enabled {
		result := &verdict.Verdict{Outcome: verdict.Untried, Reason: known.Reason}
		if known.LacksNode() {
			result.Cause = verdict.NoNode
		}
		s.record(call, result)
		return nil
	}
	recipe, hasDescriptor, err := s.resources(ctx, nil, call)
	if err != nil {
		return err
	} else if !hasDescriptor {
		takes, _ := s.Builder.Resources(call)
		reason := "nothing here makes " + takes[0]
		if s.Builder.IsMessage(call) && s.Builder.Scope.Calls["socket$nl_generic"] == nil {
			reason = "a netlink message is written with syzkaller's own types; pass -syzkaller"
		}
		s.record(call, &verdict.Verdict{Outcome: verdict.Untried, Reason: reason})
		return nil
	}
	var steps []program.Step
	for n := range variations {
		steps = append(steps, program.Step{Call: call, Variation: n})
	}
	if !s.Quick {
		result, err := s.judge(ctx, append(slices.Clip(recipe), steps[0]))
		if err != nil || result.Outcome == verdict.Succeeded || result.Outcome == verdict.Crashed {
			return err
		}
		// A variation may have a missing attribute by chance, and then nothing would learn that it is needed.
		if err := s.addMissing(ctx, recipe, steps[0]); err != nil || s.Works(call) {
			return err
		}
		steps = steps[1:]
	}
	trials, err := s.tryAll(ctx, recipe, s.distinct(steps))
	if err == nil {
		err = s.judgeBest(ctx, recipe, trials)
	}
	if err == nil && s.Verdicts[call] == nil { // None of them has run.
		_, err = s.judge(ctx, append(slices.Clip(recipe), steps[0]))
	}
	return err
}

// distinct drops the steps that come to the same text as an earlier one.
func (s *Search) distinct(steps []program.Step) []program.Step {
	seen := map[string]bool{}
	return slices.DeleteFunc(steps, func(step program.Step) bool {
		text := s.Builder.Build(nil, step).Text
		defer func() { seen[text] = true }()
		return seen[text]
	})
}

// judgeBest gives a verdict on the trial that has gone furthest, of some that are all of one call.
func (s *Search) judgeBest(ctx context.Context, recipe program.Recipe, trials []trial) error {
	if len(trials) == 0 {
		return nil
	}
	// Of those that succeed, the first is the plainest.
	best := trials[furthest(trials)]
	if s.Quick {
		recipe = append(slices.Concat(best.recipe, best.after), best.Step)
		s.record(best.Step.Call, s.glance(recipe, s.Builder.Build(recipe).Text, best.Call))
		return nil
	}
	result, err := s.judge(ctx, append(slices.Clip(recipe), best.Step))
	if err != nil || !best.Succeeded() || result.Outcome == verdict.Succeeded {
		return err
	}
	// It may have needed the trials before it.
	if len(best.after) != 0 {
		if result, err = s.judge(ctx, append(recipe.Merge(best.after), best.Step)); err != nil {
			return err
		}
	}
	// Or it works only once, as a call does that makes something of a fixed name.
	if result.Outcome == verdict.Refused {
		once := *result
		once.Outcome, once.Errno, once.Lines, once.Blocks = verdict.Succeeded, 0, nil, max(result.Blocks, best.blocks)
		once.Reason = "it fails when it is run again"
		s.record(best.Step.Call, &once)
	}
	return nil
}

// resources returns a recipe for those of a call's resources that can be made and are not in a state, and whether
// the first is among them.
func (s *Search) resources(ctx context.Context, state program.Recipe, call string) (
	recipe program.Recipe, hasFirst bool, err error) {
	takes, _ := s.Builder.Resources(call)
	args := s.Builder.Args(call).Members
	hasFirst = len(args) == 0 || args[0].Type.Kind != "resource" || program.IsCore(takes[0])
	for _, first := range s.Builder.Prerequisites(call) {
		if s.targets[first] == nil {
			continue
		} else if err := s.Attempt(ctx, first); err != nil {
			return nil, false, err
		} else if s.Works(first) {
			recipe = recipe.Merge(s.Verdicts[first].Recipe)
		}
	}
	for i, resource := range takes {
		if program.IsCore(resource) || s.Builder.Provides(state, resource) {
			continue
		}
		if s.makers[resource] == nil {
			makers := slices.DeleteFunc(s.Builder.Makers(resource, s.names), func(maker string) bool {
				needs, _ := s.Builder.Resources(maker)
				return !s.Calls[maker].Enabled || s.Quick && slices.Contains(needs, resource)
			})
			s.makers[resource] = makers[:min(len(makers), program.MaxMakers)]
		}
		for _, maker := range s.makers[resource] {
			if err := s.Attempt(ctx, maker); err != nil {
				return nil, false, err
			}
			if maker != call && s.Works(maker) {
				recipe, hasFirst = recipe.Merge(s.Verdicts[maker].Recipe), hasFirst || i == 0
				break
			}
		}
	}
	return recipe, hasFirst, nil
}

// doubtOpens finds the paths that open something, but not the driver.
func (s *Search) doubtOpens(calls []string) {
	const few = 2
	for _, open := range calls {
		if takes, _ := s.Builder.Resources(open); len(takes) != 0 || !s.Works(open) {
			continue
		}
		users := slices.DeleteFunc(slices.Clone(calls), func(call string) bool {
			recipe := s.Verdicts[call].Recipe
			return len(recipe) < 2 || recipe[0].Call != open || s.command(call) == nil
		})
		// Code in the driver's folder may be another driver's, so it only weighs against a few users.
		result := s.Verdicts[open]
		isDrivers := func(call string) bool { return s.Verdicts[call].Reached() || s.Verdicts[call].Fixes != nil }
		if len(users) == 0 || result.Blocks != 0 && len(users) <= few || slices.ContainsFunc(users, isDrivers) {
			continue
		}
		result.Outcome, result.Reason = verdict.Missed, "it opens something that none of the driver's commands work on"
		s.Changed(open)
		for _, call := range calls {
			if recipe := s.Verdicts[call].Recipe; len(recipe) > 1 && recipe[0].Call == open {
				s.Verdicts[call] = &verdict.Verdict{Outcome: verdict.Untried, Reason: open + " opens the wrong thing"}
				s.Changed(call)
			}
		}
	}
}
