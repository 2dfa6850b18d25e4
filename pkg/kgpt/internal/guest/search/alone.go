// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
)

// A call may work only because an earlier program has left something in the kernel, such as a named device. Only a
// guest that has just booted can show that it does not. A boot takes seconds, so each serves one program of every
// driver.

// Isolate runs the programs of some working calls, each as the first of its driver in a guest. One that fails there
// gets the calls that make what it needs, if those are found. The verdicts say whether each then succeeds alone.
func (s *Search) Isolate(ctx context.Context, calls []string, progress func(done, total int)) error {
	const maxCures = 3
	cures := map[string]int{}
	isDone := func(call string) bool { return !s.Works(call) || s.Verdicts[call].Alone != nil }
	for left := slices.DeleteFunc(slices.Clone(calls), isDone); len(left) != 0; left = slices.DeleteFunc(left, isDone) {
		progress(len(calls)-len(left), len(calls))
		if err := s.Manager.Reboot(ctx); err != nil {
			return err
		}
		used := map[string]bool{}
		// What sets no state leaves the guest as it is for the next.
		slices.SortStableFunc(left, func(a, b string) int { return s.stateSteps(a) - s.stateSteps(b) })
		for _, call := range left {
			if used[s.driver(call)] || isDone(call) {
				continue
			}
			run, err := s.succeeds(ctx, call, s.Verdicts[call].Program)
			isAlone, isCured := run != nil, false
			if err == nil && !isAlone && s.Works(call) && cures[call] < maxCures {
				isCured, err = s.cure(ctx, call)
			}
			if err != nil {
				return err
			}
			if cures[call]++; !isCured && s.Works(call) {
				s.Verdicts[call].Alone = &isAlone
			}
			used[s.driver(call)] = !isAlone || s.stateSteps(call) != 0
			s.Changed(call)
		}
	}
	return nil
}

// driver names the calls that may share their state with one.
func (s *Search) driver(call string) string {
	if folders := s.folders(call); len(folders) != 0 {
		return folders[0]
	}
	return s.Builder.Scope.Calls[call].Pos.File
}

// opener matches the calls that make a descriptor or look a family up, and leave nothing behind.
var opener = regexp.MustCompile(`^(open|openat|socket|syz_open_\w+|syz_init_net_socket|syz_genetlink_\w+)(\$|$)`)

func (s *Search) stateSteps(call string) (count int) {
	for _, step := range s.Verdicts[call].Recipe {
		if s.Builder.Scope.Calls[step.Call] == nil || s.Builder.SetsState(step.Call) ||
			s.Builder.Descriptor(step.Call) == "" && !opener.MatchString(step.Call) {
			count++
		}
	}
	return count
}

// succeeds returns the run of a program whose last call does, or nil. A second crash becomes that call's verdict.
func (s *Search) succeeds(ctx context.Context, call, text string) (*manager.Run, error) {
	run, err := s.Manager.Run(ctx, text)
	if err == nil && run.Status != "finished" {
		run, err = s.Manager.Run(ctx, text)
	}
	switch {
	case manager.IsBadProgram(err):
	case err != nil:
		return nil, err
	case run.Crashed():
		s.record(call, s.crash(run, text))
	case run.Status != "finished":
		return nil, fmt.Errorf("the guest has twice failed to run the program of %v; see the manager's log", call)
	case run.Calls[len(run.Calls)-1].Succeeded():
		return run, nil
	}
	return nil, nil
}

// cure undoes a shortening. Or else it puts the working calls of its driver before a call, each in turn, and
// keeps the first program that succeeds.
func (s *Search) cure(ctx context.Context, call string) (bool, error) {
	const most = 24
	own := s.Verdicts[call]
	if whole := s.unshortened[call]; whole != nil { // What has been cut may have made what the guest had then.
		delete(s.unshortened, call)
		own.Recipe, own.Program = whole.Recipe, whole.Program
		return true, nil
	}
	before, step := own.Recipe[:len(own.Recipe)-1], own.Recipe[len(own.Recipe)-1]
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(s.Verdicts)), func(other string) bool {
		return other == call || !s.Works(other) || s.driver(other) != s.driver(call) || !s.Builder.SetsState(other)
	})
	// What works alone is the likeliest to make something.
	rank := func(call string) int {
		if v := s.Verdicts[call]; v.Alone != nil && *v.Alone {
			return len(v.Recipe)
		}
		return program.MaxCalls
	}
	slices.SortStableFunc(others, func(a, b string) int { return rank(a) - rank(b) })
	for _, other := range others[:min(len(others), most)] {
		recipe := s.Verdicts[other].Recipe.Merge(before)
		p := s.Builder.Build(recipe, step)
		if len(recipe) == len(before) || s.excess(p) > 0 {
			continue
		}
		if run, err := s.succeeds(ctx, call, p.Text); err != nil || !s.Works(call) {
			return false, err
		} else if run != nil {
			own.Recipe, own.Program = append(recipe, step), run.Program
			return true, nil
		}
	}
	return false, nil
}
