// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"context"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
)

// tryValues changes one value at a time in the closest attempt, for as long as that gets the call further.
func (s *Seeder) tryValues(ctx context.Context) error {
	const maxChecks = 5
	return s.each("trying other values", s.open(), func(t *Target) error {
		for range maxChecks {
			from := t.closest
			if from.step == nil || !t.isOpen() {
				break
			}
			p := s.After(from.state, *from.step)
			if !s.begin("values", p.Text) {
				break
			}
			results, err := s.run(ctx, p.Text, s.Manager.Comparisons)
			if err != nil || len(results) != p.Calls {
				return err
			}
			slots := p.Trials[0].Slots
			var steps []program.Step
			for _, slot := range slices.Concat(s.wanted(slots, results[p.Calls-1].Comparisons), s.Neighbours(slots)) {
				steps = append(steps, from.step.With(slot.Path, slot.Value))
			}
			if err := s.try(ctx, byValues, from.state, steps); err != nil {
				return err
			}
		}
		return nil
	})
}

// wanted gives slots with what the kernel has compared their values with.
func (s *Seeder) wanted(slots []program.Slot, comparisons []manager.Comparison) []program.Slot {
	const most = 30
	var others []program.Slot
	for _, c := range comparisons {
		got, wanted := c.Operands()
		for _, slot := range slots {
			if slot.Choices != 0 || slot.Value&slot.Mask() != got&slot.Mask() {
				continue
			}
			// With another constant, it would be another call that succeeds.
			if slot.Value = wanted & slot.Mask(); s.Allows(slot) && !slices.Contains(others, slot) {
				others = append(others, slot)
			}
		}
	}
	return others[:min(len(others), most)]
}
