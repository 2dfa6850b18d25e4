// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
)

// A description keeps its numbers where calls succeed, so the fuzzer seldom tries one that is too large. But a check
// that is missing, or off by one, shows only at the greatest value that the kernel takes.

// pushing is the work on one call.
type pushing struct {
	*Depth
	recipe program.Recipe
	step   program.Step // With the limits that have been found.
	// worksOnce is set if a success changes the kernel so that the program fails, and isSpent if that has happened.
	worksOnce, isSpent bool
}

// Push raises each number of a call as far as the kernel lets it, and then runs the driver's other calls in that state.
func (d *Depth) Push(ctx context.Context, call string) error {
	const maxSlots = 12
	v := d.Verdicts[call]
	if !d.isWanted(call) || v == nil || !v.Reached() || d.Builder.Descriptor(call) == "" {
		return nil
	}
	steps := d.Builder.Steps(v.Program)
	p := &pushing{Depth: d, recipe: steps[:len(steps)-1], step: steps[len(steps)-1], isSpent: true}
	slots := slices.DeleteFunc(d.Builder.Build(nil, p.step).Trials[0].Slots, func(slot program.Slot) bool {
		return slot.Type.Kind != "int" && (slot.Type.Kind != "len" || slot.Record == "" || slot.InMessage)
	})
	if len(slots) == 0 {
		return nil
	}
	var err error
	for i := 0; i < 2 && err == nil && d.Works(call); i++ {
		var again []trial
		again, err = d.tryAll(ctx, p.recipe, []program.Step{p.step})
		p.worksOnce = again != nil && !again[0].Succeeded()
	}
	for _, slot := range slots[:min(len(slots), maxSlots)] {
		if err == nil && !d.fatal[[2]string{d.driver(call), slot.Field}] {
			err = p.raise(ctx, slot)
		}
	}
	if err != nil || len(p.step.Values) == 0 || !d.Builder.SetsState(call) {
		return err
	}
	return p.goOn(ctx)
}

// raise tries values from the top down. Each refusal shows, in the kernel's comparisons, where its bound is.
func (p *pushing) raise(ctx context.Context, slot program.Slot) error {
	const maxTries, page = 10, 0xfff
	// The third is large, and yet neither negative nor near an overflow.
	values := []uint64{slot.Mask(), slot.Mask() >> 1, cmp.Or(slot.Mask()>>2&^page, slot.Mask()>>2)}
	seen := map[manager.Comparison]bool{}
	for tries := 0; len(values) != 0 && values[0] > slot.Value && tries < maxTries; tries++ {
		value := values[0]
		call, err := p.try(ctx, slot, value)
		if call == nil {
			return err
		} else if call.Succeeded() {
			p.step, p.isSpent = p.step.With(slot.Path, value), true
			return nil
		}
		for _, c := range call.Comparisons {
			// One that was the same for another value is not of this field.
			if !seen[c] && p.Works(p.step.Call) {
				values = append(values, p.bounds(c, value, slot.Mask())...)
			}
			seen[c] = true
		}
		values = slices.Compact(slices.DeleteFunc(slices.Sorted(slices.Values(values)),
			func(other uint64) bool { return other >= value }))
		slices.Reverse(values)
	}
	return nil
}

// try returns no result if the program does not finish. A field that crashes the guest is then left alone.
func (p *pushing) try(ctx context.Context, slot program.Slot, value uint64) (*manager.Call, error) {
	if p.worksOnce && p.isSpent {
		if err := p.Manager.Reboot(ctx); err != nil {
			return nil, err
		}
		p.isSpent = false
	}
	text := p.Builder.Build(p.recipe, p.step.With(slot.Path, value)).Text
	run, err := p.run(ctx, text, p.Manager.Comparisons)
	switch {
	case errors.Is(err, errRejected):
		return nil, nil
	case err != nil:
		return nil, err
	case run.Crashed():
		p.fatal[[2]string{p.driver(p.step.Call), slot.Field}] = true
		p.Crashed(fmt.Sprintf("%v with %v = %#x", p.step.Call, slot.Field, value), p.crash(run, text))
	case run.Status == "finished":
		return &run.Calls[len(run.Calls)-1], nil
	}
	return nil, nil
}

// bounds gives the values at which a comparison of the driver's turns, if it is of a value or of a little more.
func (p *pushing) bounds(c manager.Comparison, value, mask uint64) []uint64 {
	near := min(mask>>8, 256) // In a byte, every number would be near.
	got, wanted := c.Operands()
	if (got-value)&mask > near { // Where neither is a constant, they are in any order.
		got, wanted = wanted, got
	}
	if _, isOwn := p.own(p.step.Call, c.At); !isOwn || (got-value)&mask > near {
		return nil
	}
	if bound := (value + wanted - got) & mask; (value-bound)&mask > near { // Otherwise both sides are of the value.
		return []uint64{bound, max(bound, 1) - 1}
	}
	return nil
}

// goOn runs the programs of the driver's working calls after the call with all its limits.
func (p *pushing) goOn(ctx context.Context) error {
	state := append(slices.Clip(p.recipe), p.step)
	for _, call := range p.calls {
		if !p.Works(call) || !p.isWanted(call) || p.Builder.Descriptor(call) != p.Builder.Descriptor(p.step.Call) {
			continue
		}
		if other := p.Verdicts[call].Recipe; len(other) > 2 && len(state)+len(other) < program.MaxCalls {
			if err := p.Learn(ctx, p.Builder.Build(state.Merge(other)).Text); err != nil {
				return err
			}
		}
	}
	var rest []program.Step
	for _, call := range p.calls {
		if best := p.best(call); best != nil && p.Builder.Descriptor(call) == p.Builder.Descriptor(p.step.Call) {
			rest = append(rest, best.Step)
		}
	}
	_, err := p.probe(ctx, state, rest)
	return err
}
