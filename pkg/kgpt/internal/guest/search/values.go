// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"context"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// FindValues gets a refused call past its checks, one after the other, with the values that the kernel has
// compared its fields with. Where the description does not allow those, they become fixes, and the verdict stays.
func (s *Search) FindValues(ctx context.Context, call string) error {
	const maxRounds = 5
	old := s.Verdicts[call]
	if old.Outcome != verdict.Refused && old.Cause != verdict.UnknownCommand || old.Errno == 0 ||
		old.Recipe[len(old.Recipe)-1].Written != nil {
		return nil
	}
	recipe, best := old.Recipe[:len(old.Recipe)-1], trial{Step: old.Recipe[len(old.Recipe)-1]}
	var missed []string
	// A driver may check a version before it looks the command up.
	if old.Outcome != verdict.Refused &&
		!slices.ContainsFunc(s.Builder.Build(nil, best.Step).Trials[0].Slots, isRequired) {
		return nil
	}
	where := map[string]iface.Line{}
	for round := 0; round < maxRounds && !best.Succeeded(); round++ {
		guesses, err := s.guesses(ctx, recipe, best.Step)
		if err != nil {
			return err
		}
		for _, slot := range s.Builder.Neighbours(s.Builder.Build(recipe, best.Step).Trials[0].Slots) {
			guesses = append(guesses, guess{path: slot.Path, value: slot.Value})
		}
		steps := []program.Step{best.Step}
		for _, g := range guesses {
			steps = append(steps, best.With(g.path, g.value))
		}
		trials, err := s.tryAll(ctx, recipe, steps)
		if err != nil || len(trials) != len(steps) {
			return err
		}
		winner := furthest(trials)
		if len(guesses) != 0 && guesses[0].isMissed && !trials[0].Succeeded() {
			winner = 1 // It may get no further in its own code before another is missed.
		}
		if winner == 0 {
			break
		}
		best, where[guesses[winner-1].path] = trials[winner], guesses[winner-1].place(guesses)
		if guesses[winner-1].isMissed {
			missed = append(missed, guesses[winner-1].path)
		}
	}
	if len(where) == 0 {
		return nil
	}
	return s.keepValues(ctx, recipe, best, where, missed)
}

// keepValues judges the best trial if the description allows its values, and otherwise notes the fixes that it needs.
func (s *Search) keepValues(ctx context.Context, recipe program.Recipe, best trial, where map[string]iface.Line,
	missed []string) error {
	fixes, allowed, err := s.fixes(ctx, recipe, best, where)
	if err != nil {
		return err
	} else if len(fixes) == 0 && allowed {
		err = s.judgeBest(ctx, recipe, []trial{best})
		s.require(best.Step, missed)
		return err
	} else if best.Succeeded() {
		s.Verdicts[best.Step.Call].Fixes = fixes
		s.Changed(best.Step.Call)
	}
	return nil
}

// furthest gives the first trial that succeeds, or else the first with the most blocks.
func furthest(trials []trial) int {
	winner := 0
	for i, t := range trials {
		if !trials[winner].Succeeded() && (t.Succeeded() || t.blocks > trials[winner].blocks) {
			winner = i
		}
	}
	return winner
}

// isRequired tells a constant in a struct, other than zero.
func isRequired(slot program.Slot) bool {
	return slot.Type.Kind == "const" && slot.Record != "" && slot.Value != 0
}

type guess struct {
	path  string
	value uint64
	at    iface.Line
	// isMissed is set if it adds an attribute that an ack has asked for.
	isMissed bool
}

// place gives no line for one of several cases of a switch, so that the field is not bound to it.
func (g guess) place(all []guess) iface.Line {
	const withNeighbours = 3
	alike := slices.DeleteFunc(slices.Clone(all), func(o guess) bool { return o.path != g.path || o.at != g.at })
	if len(alike) > withNeighbours {
		return iface.Line{}
	}
	return g.at
}

// guesses pairs the driver's last comparisons with the slots that hold one of their operands.
func (s *Search) guesses(ctx context.Context, recipe program.Recipe, step program.Step) ([]guess, error) {
	const most = 30
	p := s.Builder.Build(recipe, step)
	run, err := s.finish(ctx, p.Text, s.Manager.Comparisons)
	if run == nil {
		return nil, err
	}
	exact, near := s.ackGuesses(p.Trials[0].Slots, run.Calls[p.Trials[0].Index].Ack), []guess(nil)
	for _, c := range s.latestFirst(step.Call, run.Calls[p.Trials[0].Index].Comparisons) {
		at, _ := s.own(step.Call, c.At)
		got, wanted := c.Operands()
		for _, slot := range p.Trials[0].Slots {
			// Another command would be another call.
			isCommand := slot.Type.Kind == "const" && (slot.Path == slot.Field || s.Builder.IsMessage(step.Call))
			if mask := slot.Mask(); !isCommand && slot.Choices == 0 && slot.Value&mask == got&mask {
				exact = s.addGuesses(exact, slot, at, wanted)
				near = s.addGuesses(near, slot, at, wanted+1, wanted-1)
			}
		}
	}
	// The executor leaves out comparisons with zero.
	for _, slot := range p.Trials[0].Slots {
		if last := append([]iface.Line{{}}, s.Verdicts[step.Call].Lines...); isRequired(slot) &&
			!s.Builder.IsMessage(step.Call) {
			exact = s.addGuesses(exact, slot, last[len(last)-1], 0)
		}
	}
	seen := map[guess]bool{}
	guesses := slices.DeleteFunc(append(exact, near...), func(g guess) bool {
		g.at = iface.Line{}
		defer func() { seen[g] = true }()
		return seen[g]
	})
	return guesses[:min(len(guesses), most)], nil
}

func (s *Search) addGuesses(guesses []guess, slot program.Slot, at iface.Line, values ...uint64) []guess {
	for _, value := range values {
		slot.Value = value & slot.Mask()
		if !s.Quick && !slot.InMessage || s.Builder.Allows(slot) {
			guesses = append(guesses, guess{path: slot.Path, value: slot.Value, at: at})
		}
	}
	return guesses
}

// latestFirst keeps the driver's comparisons. The executor does not keep their order, so those go first that
// are nearest to the lines at which the call has ended.
func (s *Search) latestFirst(call string, comparisons []manager.Comparison) []manager.Comparison {
	const far = 1 << 20
	distance := map[string]int{}
	for _, c := range comparisons {
		if at, ok := s.own(call, c.At); ok {
			distance[c.At] = far
			for _, last := range s.Verdicts[call].Lines {
				if last.File == at.File {
					distance[c.At] = min(distance[c.At], 1+max(last.Line-at.Line, at.Line-last.Line))
				}
			}
		}
	}
	own := slices.DeleteFunc(slices.Clone(comparisons), func(c manager.Comparison) bool { return distance[c.At] == 0 })
	slices.SortStableFunc(own, func(a, b manager.Comparison) int { return distance[a.At] - distance[b.At] })
	return own
}

// fixes lists the values of a trial that the description does not allow, or that the kernel insists on and
// the fuzzer would hardly come upon. It also says whether the description allows them all.
func (s *Search) fixes(ctx context.Context, recipe program.Recipe, best trial, where map[string]iface.Line) (
	fixes []verdict.Fix, allowsAll bool, err error) {
	allowsAll = true
	for _, slot := range s.Builder.Build(nil, best.Step).Trials[0].Slots {
		if _, ok := where[slot.Path]; !ok || slot.Choices != 0 {
			continue
		}
		needed := !s.Builder.Allows(slot)
		allowsAll = allowsAll && !needed
		if !needed && !slot.InMessage && isRare(slot) && where[slot.Path].File != "" && best.Succeeded() {
			trials, err := s.tryAll(ctx, recipe, []program.Step{best.With(slot.Path, slot.Value+1),
				best.With(slot.Path, slot.Value-1), best.With(slot.Path, slot.Value*2), best.With(slot.Path, slot.Value/2)})
			if err != nil {
				return nil, false, err
			}
			needed = !slices.ContainsFunc(trials, func(t trial) bool { return t.Succeeded() })
		}
		if needed && slot.Type.Kind == "len" {
			fixes = append(fixes, verdict.Fix{Field: "val", Value: slot.Value, Length: true,
				At: s.condition(where[slot.Path])})
		} else if needed && s.canFix(best.Step.Call, slot) {
			fixes = append(fixes, verdict.Fix{Record: slot.Record, Field: slot.Field, Value: slot.Value,
				Length: slot.Type.Kind == "array", At: s.condition(where[slot.Path])})
		}
	}
	return fixes, allowsAll, nil
}

// canFix tells the places that are the description's own. What is written to a device has many right lengths.
func (s *Search) canFix(call string, slot program.Slot) bool {
	d := s.Builder.Scope.Calls[call]
	if slot.Record == "" {
		return s.command(call) != nil && (slot.Field == "arg" || slot.Field == "val")
	}
	record := s.Builder.Scope.Types[slot.Record]
	return record != nil && record.Pos.File == d.Pos.File && (slot.Type.Kind != "array" || s.command(call) != nil)
}

// isRare tells the values of a free number that syzkaller does not favour.
func isRare(slot program.Slot) bool {
	const small = 256
	n := slot.Value
	return slot.Type.Kind == "array" || slot.Type.Kind == "int" && n > small && n&(n-1) != 0 && n&(n+1) != 0
}
