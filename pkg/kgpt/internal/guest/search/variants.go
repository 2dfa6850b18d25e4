// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"context"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// findVariants tries the refused calls after other forms of the steps that lead up to them: another of the
// driver's devices, or an object of another kind.
func (s *Search) findVariants(ctx context.Context, calls []string) error {
	const maxRuns = 24
	runs := 0
	for _, call := range calls {
		state := s.Verdicts[call].Recipe
		if s.Verdicts[call].Outcome != verdict.Refused || len(state) < 2 {
			continue
		}
		state = state[:len(state)-1]
		for i, step := range state {
			if s.begun["variants "+step.Call] {
				continue
			}
			s.begun["variants "+step.Call] = true
			for _, other := range s.variants(step) {
				runs++
				if runs > maxRuns || s.Works(call) {
					break
				}
				recipe := slices.Replace(slices.Clone(state), i, i+1, other)
				if err := s.TryAfter(ctx, recipe, s.Builder.Descriptor(call), calls); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// variants gives a step with each of the first flags, or with the next numbers of a device.
func (s *Search) variants(step program.Step) []program.Step {
	const few = 3
	var steps []program.Step
	for _, slot := range s.Builder.Build(nil, step).Trials[0].Slots {
		var values []uint64
		if slot.Type.Kind == "flags" && slot.Record != "" {
			values = s.Builder.Allowed(slot.Type)
		} else if slot.Path == "id" && s.path(step.Call) != "" {
			values = []uint64{1, 2, 3}
		}
		values = slices.DeleteFunc(values, func(value uint64) bool { return value == slot.Value })
		for _, value := range values[:min(len(values), few)] {
			steps = append(steps, step.With(slot.Path, value))
		}
	}
	return steps[:min(len(steps), 2*few)]
}
