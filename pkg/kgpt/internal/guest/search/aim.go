// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"context"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/branches"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// aim is an attempt on a branch from a point.
type aim struct {
	start iface.Line
	from  *point
}

// Aim sets the fields that a branch tests to the values that may take it, in a program that comes to that test.
func (d *Depth) Aim(ctx context.Context, b *branches.Branch) error {
	p := d.nearest(b)
	if p == nil || d.aimed[aim{b.Start, p}] || b.IsTaken(d.Covered) {
		return nil
	}
	d.aimed[aim{b.Start, p}] = true
	run, err := d.finish(ctx, d.Builder.Build(p.recipe, p.Step).Text, d.Manager.Comparisons)
	if run == nil {
		return err
	}
	var steps []program.Step
	slots := d.slots(p)
	for _, slot := range slots {
		for _, value := range d.valuesFor(b, p.Step.Call, slot, run.Calls[len(run.Calls)-1].Comparisons) {
			steps = append(steps, p.With(slot.Path, value))
		}
	}
	gains, err := d.probe(ctx, p.recipe, steps[:min(len(steps), 2*program.MaxCalls)])
	for _, t := range gains {
		d.noteFix(b, t, slots)
	}
	return err
}

// nearest returns the point that has run the last line before a test, and of several the latest.
func (d *Depth) nearest(b *branches.Branch) *point {
	for line := b.Test.Line; line >= b.Entry; line-- {
		for _, call := range b.Calls {
			for _, p := range slices.Backward(d.points[call]) {
				if d.isWanted(call) && p.covered.Has(b.Test.File, line, line) {
					return p
				}
			}
		}
	}
	return nil
}

// valuesFor gives a slot the test's constants if it is the tested field, and what it has been compared with there.
func (d *Depth) valuesFor(b *branches.Branch, call string, slot program.Slot, compared []manager.Comparison) []uint64 {
	const reach = 3 // A condition may have several lines.
	if slot.Type.Kind == "const" && (slot.Path == slot.Field || slot.InMessage) {
		return nil // Another command would be another call.
	}
	var values []uint64
	if slot.Record == "" && len(b.Fields) == 0 || slices.ContainsFunc(b.Fields, func(field string) bool {
		return strings.Contains(strings.ToLower(slot.Path), strings.ToLower(field))
	}) {
		values = []uint64{0, 1, slot.Value + 1, slot.Value - 1}
		for _, c := range b.Values {
			values = append(values, c, slot.Value|c, slot.Value&^c, c+1, c-1)
		}
	}
	for _, c := range compared {
		got, wanted := c.Operands()
		if at, _ := d.own(call, c.At); at.File == b.Test.File && at.Line >= b.Test.Line && at.Line <= b.Test.Line+reach &&
			slot.Value&slot.Mask() == got&slot.Mask() {
			values = append(values, wanted, wanted+1, wanted-1)
		}
	}
	for i := range values {
		if values[i] &= slot.Mask(); slot.Choices != 0 {
			values[i] %= uint64(slot.Choices)
		}
	}
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(values))),
		func(value uint64) bool { return value == slot.Value })
}

// noteFix keeps a value that the description lacks, if the test names it, and the call takes the branch and succeeds.
func (d *Depth) noteFix(b *branches.Branch, t trial, before []program.Slot) {
	covered := manager.Coverage{}
	for _, address := range t.Cover {
		covered.Add(d.frames[address])
	}
	for _, slot := range before {
		value, isSet := t.Values[slot.Path]
		named := slices.IndexFunc(b.Values, func(c uint64) bool { return c == value || c == value&^slot.Value })
		if !isSet || value == slot.Value || named < 0 || !t.Succeeded() || !b.IsTaken(covered) {
			continue
		}
		slot.Value = b.Values[named]
		if slot.Choices == 0 && slot.Type.Kind != "len" && !slot.InMessage && !d.Builder.Allows(slot) &&
			d.canFix(t.Step.Call, slot) {
			d.Fixes[t.Step.Call] = append(d.Fixes[t.Step.Call],
				verdict.Fix{Record: slot.Record, Field: slot.Field, Value: slot.Value, At: b.Test})
			return
		}
	}
}
