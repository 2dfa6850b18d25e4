// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package verify tries generated calls in a running kernel, and gives each a verdict. It works from the text
// of the descriptions, since that is what the fuzzer has.
package verify

import (
	"context"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// variations is how many sets of values a call is tried with at first.
const variations = 14

// Target is a call to give a verdict on.
type Target struct {
	Name string
	// Folders of the kernel hold its driver.
	Folders []string
	// Site is the line that dispatches its command.
	Site verdict.Line
	// Paths are where the source has its driver's nodes.
	Paths []string
	IsOwn bool // It is of the description that is being tried.
}

// Verifier tries calls, one at a time.
type Verifier struct {
	Manager Manager
	// Calls is what the manager knows of them.
	Calls     map[string]manager.Syscall
	Builder   *program.Builder
	SourceDir string
	Reports   string // The address of the manager's crashes.
	// Verdicts may start with those of a run that was cut short. Changed is told of each new one.
	Verdicts map[string]*verdict.Verdict
	Changed  func(call string)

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
	sources  map[string][]string
}

// Start names all calls that may be tried, since some make the resources of others.
func (v *Verifier) Start(targets []*Target) {
	v.targets, v.commands, v.begun = map[string]*Target{}, map[uint64]bool{}, map[string]bool{}
	v.makers, v.frames, v.sources = map[string][]string{}, map[string][]manager.Frame{}, map[string][]string{}
	v.furthest, v.deepest, v.covered = map[string]int{}, map[string]program.Recipe{}, map[string]bool{}
	for _, target := range targets {
		v.targets[target.Name], v.names = target, append(v.names, target.Name)
		if target.IsOwn && v.command(target.Name) != nil {
			v.commands[v.commandValue(target.Name)&0xffff] = true
		}
	}
}

// Verify tries the calls of one driver: each alone, then after those that have worked, then with other values.
func (v *Verifier) Verify(ctx context.Context, calls []string) error {
	for _, call := range calls {
		if err := v.attempt(ctx, call); err != nil {
			return err
		}
	}
	if err := v.findStates(ctx, calls); err != nil {
		return err
	}
	for _, call := range calls {
		if err := inTurn(ctx, call, v.findValues, v.findPath); err != nil {
			return err
		}
	}
	if err := inTurn(ctx, calls, v.findVariants, v.findStates); err != nil {
		return err
	}
	for _, call := range calls {
		if err := inTurn(ctx, call, v.shorten, v.findCase); err != nil {
			return err
		}
		v.findOption(call)
	}
	v.doubtOpens(calls)
	return v.findLeftovers(ctx, calls)
}

func inTurn[T any](ctx context.Context, arg T, first, second func(context.Context, T) error) error {
	if err := first(ctx, arg); err != nil {
		return err
	}
	return second(ctx, arg)
}

// shorten drops from the program of a call that works the steps that it does not need.
func (v *Verifier) shorten(ctx context.Context, call string) error {
	if !v.works(call) {
		return nil
	}
	for i := len(v.Verdicts[call].Recipe) - 2; i > 0 && v.works(call); i-- {
		old := v.Verdicts[call]
		result, err := v.try(ctx, slices.Delete(slices.Clone(old.Recipe), i, i+1))
		if err != nil {
			return err
		} else if result.Outcome == verdict.Succeeded || result.Outcome == verdict.Crashed {
			v.Verdicts[call] = result
			v.Changed(call)
		}
	}
	return nil
}

func (v *Verifier) record(call string, result *verdict.Verdict) {
	// A crash is a finding, whatever else the call can do. So is a size that is too small.
	old := v.Verdicts[call]
	isFinding := func(r *verdict.Verdict) bool {
		return r != nil && (r.Outcome == verdict.Crashed || r.Reason == tooShort)
	}
	if !isFinding(old) && (isFinding(result) || result.Beats(old)) {
		if old != nil && result.Outcome == verdict.Refused && result.Fixes == nil {
			result.Fixes = old.Fixes
		}
		v.Verdicts[call] = result
		v.Changed(call)
	}
}

func (v *Verifier) works(call string) bool {
	return v.Verdicts[call] != nil && v.Verdicts[call].Outcome == verdict.Succeeded
}

// attempt tries a call with nothing before it but what makes its resources.
func (v *Verifier) attempt(ctx context.Context, call string) error {
	if v.begun[call] || v.Verdicts[call] != nil {
		return nil
	}
	v.begun[call] = true
	if known := v.Calls[call]; !known.Enabled {
		v.record(call, &verdict.Verdict{Outcome: verdict.Untried, Reason: known.Reason})
		return nil
	}
	recipe, hasDescriptor, err := v.resources(ctx, call)
	if err != nil {
		return err
	} else if !hasDescriptor {
		takes, _ := v.Builder.Resources(call)
		v.record(call, &verdict.Verdict{Outcome: verdict.Untried, Reason: "nothing here makes " + takes[0]})
		return nil
	}
	if result, err := v.judge(ctx, append(slices.Clip(recipe), program.Step{Call: call})); err != nil ||
		result.Outcome == verdict.Succeeded || result.Outcome == verdict.Crashed {
		return err
	}
	var steps []program.Step
	for n := 1; n < variations; n++ {
		steps = append(steps, program.Step{Call: call, Variation: n})
	}
	trials, err := v.tryAll(ctx, recipe, v.distinct(steps))
	if err != nil {
		return err
	}
	return v.judgeBest(ctx, recipe, trials)
}

// distinct drops the steps that come to the same text as an earlier one.
func (v *Verifier) distinct(steps []program.Step) []program.Step {
	seen := map[string]bool{}
	return slices.DeleteFunc(steps, func(step program.Step) bool {
		text := v.Builder.Build(nil, step).Text
		defer func() { seen[text] = true }()
		return seen[text]
	})
}

// judgeBest gives a verdict on the trial that has gone furthest, of some that are all of one call.
func (v *Verifier) judgeBest(ctx context.Context, recipe program.Recipe, trials []trial) error {
	if len(trials) == 0 {
		return nil
	}
	score := func(t trial) int {
		if t.Succeeded() {
			return 1 << 30
		}
		return t.blocks
	}
	best := slices.MaxFunc(trials, func(a, b trial) int { return score(a) - score(b) })
	result, err := v.judge(ctx, append(slices.Clip(recipe), best.Step))
	if err != nil || !best.Succeeded() || result.Outcome == verdict.Succeeded {
		return err
	}
	// It may have needed the trials before it.
	if len(best.after) != 0 {
		if result, err = v.judge(ctx, append(recipe.Merge(best.after), best.Step)); err != nil {
			return err
		}
	}
	// Or it works only once, as a call does that makes something of a fixed name.
	if result.Outcome == verdict.Refused {
		once := *result
		once.Outcome, once.Errno, once.Lines, once.Blocks = verdict.Succeeded, 0, nil, max(result.Blocks, best.blocks)
		once.Reason = "it fails when it is run again"
		v.record(best.Step.Call, &once)
	}
	return nil
}

// resources returns a recipe for those of a call's resources that can be made, and whether the first is among them.
func (v *Verifier) resources(ctx context.Context, call string) (recipe program.Recipe, hasFirst bool, err error) {
	takes, _ := v.Builder.Resources(call)
	args := v.Builder.Args(call).Members
	hasFirst = len(args) == 0 || args[0].Type.Kind != "resource" || program.IsCore(takes[0])
	for i, resource := range takes {
		if program.IsCore(resource) {
			continue
		}
		if v.makers[resource] == nil {
			makers := slices.DeleteFunc(v.Builder.Makers(resource, v.names),
				func(m string) bool { return !v.Calls[m].Enabled })
			v.makers[resource] = makers[:min(len(makers), program.MaxMakers)]
		}
		for _, maker := range v.makers[resource] {
			if err := v.attempt(ctx, maker); err != nil {
				return nil, false, err
			}
			if maker != call && v.works(maker) {
				recipe, hasFirst = recipe.Merge(v.Verdicts[maker].Recipe), hasFirst || i == 0
				break
			}
		}
	}
	return recipe, hasFirst, nil
}

// doubtOpens finds the paths that open something, but not the driver.
func (v *Verifier) doubtOpens(calls []string) {
	const few = 2
	for _, open := range calls {
		if takes, _ := v.Builder.Resources(open); len(takes) != 0 || !v.works(open) {
			continue
		}
		users := slices.DeleteFunc(slices.Clone(calls), func(call string) bool {
			recipe := v.Verdicts[call].Recipe
			return len(recipe) < 2 || recipe[0].Call != open || v.command(call) == nil
		})
		// Code in the driver's folder may be another driver's, so it only weighs against a few users.
		result := v.Verdicts[open]
		isDrivers := func(call string) bool { return v.Verdicts[call].Reached() || v.Verdicts[call].Fixes != nil }
		if len(users) == 0 || result.Blocks != 0 && len(users) <= few || slices.ContainsFunc(users, isDrivers) {
			continue
		}
		result.Outcome, result.Reason = verdict.Missed, "it opens something that none of the driver's commands work on"
		v.Changed(open)
		for _, call := range calls {
			if recipe := v.Verdicts[call].Recipe; len(recipe) > 1 && recipe[0].Call == open {
				v.Verdicts[call] = &verdict.Verdict{Outcome: verdict.Untried, Reason: open + " opens the wrong thing"}
				v.Changed(call)
			}
		}
	}
}
