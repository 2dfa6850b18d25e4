// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
)

// Manager is what is needed of syz-manager.
type Manager interface {
	Run(ctx context.Context, program string) (*manager.Run, error)
	Comparisons(ctx context.Context, program string) (*manager.Run, error)
	AddSeed(ctx context.Context, program string) (*manager.Verdict, error)
	Verdict(ctx context.Context, id string) (*manager.Verdict, error)
	Input(ctx context.Context, key string) (string, error)
}

// proof is a program whose last call has succeeded.
type proof struct {
	lines     []string
	results   []manager.Call
	minimized string
}

// run gives no results if the program has not finished. The targets in it then get the blame.
func (s *Seeder) run(ctx context.Context, text string, how func(context.Context, string) (*manager.Run, error)) (
	[]manager.Call, error) {
	run, err := how(ctx, text)
	if err != nil && !manager.IsBadProgram(err) {
		return nil, err
	} else if err == nil && run.Status == "finished" {
		return run.Calls, nil
	}
	for _, call := range slices.Compact(slices.Sorted(progtext.Names(text))) {
		if t := s.byName[call]; t != nil && err != nil {
			t.Trouble, _, _ = strings.Cut(err.Error(), "\n")
		} else if t != nil && t.isOpen() {
			t.Trouble, t.crashes = fmt.Sprintf("a program with it has %v; see the manager's crashes", run.Status), t.crashes+1
		}
	}
	return nil, nil
}

// observe runs a program, and notes how each of its calls has gone. The last ones are steps after a state.
func (s *Seeder) observe(ctx context.Context, way string, p *program.Program, state string, steps []program.Step) (
	[]manager.Call, error) {
	lines := program.Lines(p.Text)
	results, err := s.run(ctx, p.Text, s.Manager.Run)
	if len(results) != len(lines) {
		return nil, err
	}
	counted := map[*Target]bool{}
	for i, call := range slices.Collect(progtext.Names(strings.Join(lines, ""))) {
		if results[i].Succeeded() && s.Strays(lines[i]) {
			continue
		} else if results[i].Succeeded() && s.proofs[call] == nil {
			s.proofs[call] = &proof{lines: lines[:i+1], results: results}
		}
		t := s.byName[call]
		if t == nil {
			continue
		} else if !counted[t] {
			counted[t] = true
			t.Tried[way]++
		}
		a := attempt{way: way, text: strings.Join(lines[:i+1], ""), result: results[i], before: results[:i],
			blocks: len(slices.Compact(slices.Sorted(slices.Values(results[i].Cover))))}
		if a.result.Cover = nil; a.beats(t.best) {
			t.best = a
		}
		if k := slices.IndexFunc(p.Trials, func(line program.Line) bool { return line.Index == i }); k >= 0 &&
			a.beats(t.closest) {
			t.closest = a
			t.closest.state, t.closest.step = state, &steps[k]
		}
	}
	for i := range results {
		results[i].Cover = nil
	}
	return results, nil
}

// try runs steps after a state, as many in a program as fit.
func (s *Seeder) try(ctx context.Context, way, state string, steps []program.Step) error {
	steps = slices.DeleteFunc(slices.Clone(steps),
		func(step program.Step) bool { return !s.begin(s.After(state, step).Text) })
	for len(steps) != 0 {
		n := min(len(steps), program.MaxCalls)
		p := s.After(state, steps[:n]...)
		for ; n > 1 && p.Calls > program.MaxCalls; p = s.After(state, steps[:n]...) {
			n = max(1, n-(p.Calls-program.MaxCalls))
		}
		if p.Calls > program.MaxCalls {
			return nil
		}
		if _, err := s.observe(ctx, way, p, state, steps[:n]); err != nil {
			return err
		}
		steps = slices.DeleteFunc(steps[n:], func(step program.Step) bool { return s.proofs[step.Call] != nil })
	}
	return nil
}
