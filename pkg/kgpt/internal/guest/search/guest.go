// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Manager is what is needed of syz-manager.
type Manager interface {
	Run(ctx context.Context, program string) (*manager.Run, error)
	Comparisons(ctx context.Context, program string) (*manager.Run, error)
	Lines(ctx context.Context, addresses []string) (map[string][]manager.Frame, error)
	Nodes(ctx context.Context) ([]string, error)
	Keep(ctx context.Context, program string) (*manager.Verdict, error)
	Reboot(ctx context.Context) error
}

// errRejected is for a program that the manager does not take. It costs only that program.
var errRejected = errors.New("the manager does not take the program")

// run runs a program. It tries again after a crash, which may be that of another program in the guest.
func (s *Search) run(ctx context.Context, text string, how func(context.Context, string) (*manager.Run, error)) (
	run *manager.Run, err error) {
	if s.Ran != nil {
		s.Ran(text)
	}
	for range 2 {
		run, err = how(ctx, text)
		if manager.IsBadProgram(err) {
			return nil, fmt.Errorf("%w: %w", errRejected, err)
		} else if err != nil || run.Status == "finished" {
			break
		}
	}
	if err == nil && run.Status == "finished" && !run.Replies && s.sendsMessage(text) {
		return nil, errors.New("the manager does not return netlink's replies, so messages cannot be judged; " +
			"run 'make fork' with this release, and build syz-manager again")
	}
	if err != nil || s.Quick {
		return run, err
	}
	var unknown []string
	note := func(address string) {
		if _, ok := s.frames[address]; !ok {
			s.frames[address], unknown = nil, append(unknown, address)
		}
	}
	for _, call := range run.Calls {
		for _, address := range call.Cover {
			note(address)
			s.covered[address] = true
		}
		for _, comparison := range call.Comparisons {
			note(comparison.At)
		}
	}
	if len(unknown) != 0 {
		frames, err := s.Manager.Lines(ctx, unknown)
		if err != nil {
			return nil, err
		}
		for address, list := range frames {
			for i := range list {
				list[i].File = s.Text.Place(list[i].File)
			}
			s.frames[address] = list
		}
	}
	return run, nil
}

// finish is run for a program that matters only if it finishes. Otherwise it gives no run, and no error.
func (s *Search) finish(ctx context.Context, text string, how func(context.Context, string) (*manager.Run, error)) (
	*manager.Run, error) {
	run, err := s.run(ctx, text, how)
	if calls := slices.Collect(progtext.Names(text)); err == nil && run.Crashed() {
		s.record(calls[len(calls)-1], s.crash(run, text))
	}
	if errors.Is(err, errRejected) || err == nil && run.Status != "finished" {
		return nil, nil
	}
	return run, err
}

// own returns an address's line in the folders of a call's driver, if its function is there. Code that is
// inlined from elsewhere counts for the line that uses it.
func (s *Search) own(call, address string) (iface.Line, bool) {
	frames := s.frames[address]
	inDriver := func(f manager.Frame) bool { return slices.Contains(s.folders(call), path.Dir(f.File)) }
	if len(frames) == 0 || !inDriver(frames[len(frames)-1]) {
		return iface.Line{}, s.Quick
	}
	f := frames[slices.IndexFunc(frames, inDriver)]
	return iface.Line{File: f.File, Line: f.Line}, true
}

// Covered counts the blocks in the folders of the description's calls that its programs have run.
func (s *Search) Covered() int {
	return len(slices.DeleteFunc(slices.Collect(maps.Keys(s.covered)), func(address string) bool {
		return !slices.ContainsFunc(s.names, func(call string) bool {
			if !s.targets[call].IsOwn {
				return false
			}
			_, isOwn := s.own(call, address)
			return isOwn
		})
	}))
}

func (s *Search) folders(call string) []string {
	if target := s.targets[call]; target != nil {
		return target.Folders
	}
	return nil
}

// blocks lists the addresses in a call's driver that it has covered, in the order of their last executions.
func (s *Search) blocks(call string, cover []string, except map[string]bool) []string {
	var blocks []string
	seen := map[string]bool{}
	for _, address := range slices.Backward(cover) {
		if _, ok := s.own(call, address); ok && !seen[address] && !except[address] {
			seen[address], blocks = true, append(blocks, address)
		}
	}
	slices.Reverse(blocks)
	return blocks
}

// trial is a step, and how it has gone.
type trial struct {
	program.Step
	manager.Call
	blocks int
	// Its program starts with a recipe, and after has the trials before it that have succeeded.
	recipe, after program.Recipe
}

// tryAll runs steps after a recipe, as many in a program as fit. Those that crash the guest are left out.
func (s *Search) tryAll(ctx context.Context, recipe program.Recipe, steps []program.Step) ([]trial, error) {
	var trials []trial
	for len(steps) != 0 {
		n := min(len(steps), program.MaxCalls)
		p := s.Builder.Build(recipe, steps[:n]...)
		for ; n > 1 && s.excess(p) > 0; p = s.Builder.Build(recipe, steps[:n]...) {
			n = max(1, n/2, n-s.excess(p))
		}
		run, err := s.run(ctx, p.Text, s.Manager.Run)
		if err != nil && !errors.Is(err, errRejected) {
			return nil, err
		}
		if err == nil && run.Status == "finished" {
			var after program.Recipe
			for i, line := range p.Trials {
				t := trial{Step: steps[i], Call: run.Calls[line.Index], recipe: recipe, after: after}
				t.blocks = len(s.blocks(t.Step.Call, t.Cover, nil))
				trials = append(trials, t)
				if t.Succeeded() {
					after = append(slices.Clip(after), t.Step)
				}
			}
		} else if err == nil && run.Crashed() {
			if err := s.findCrash(ctx, recipe, steps[:n], s.crash(run, p.Text)); err != nil {
				return nil, err
			}
		}
		steps = steps[n:]
	}
	return trials, nil
}

// findCrash blames the last step of the shortest start of some steps that still crashes the guest.
func (s *Search) findCrash(ctx context.Context, recipe program.Recipe, steps []program.Step,
	crash *verdict.Verdict) error {
	for harmless := 0; len(steps)-harmless > 1; {
		half := (harmless + len(steps)) / 2
		text := s.Builder.Build(recipe, steps[:half]...).Text
		if run, err := s.run(ctx, text, s.Manager.Run); err != nil {
			return err
		} else if run.Crashed() {
			steps, crash = steps[:half], s.crash(run, text)
		} else {
			harmless = half
		}
	}
	s.record(steps[len(steps)-1].Call, crash)
	return nil
}

// without removes some calls from a program's text.
func without(text string, drop func(index int) bool) string {
	var kept strings.Builder
	for i, line := range slices.Collect(strings.Lines(text)) {
		if !drop(i) {
			kept.WriteString(line)
		}
	}
	return kept.String()
}
