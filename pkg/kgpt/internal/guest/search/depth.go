// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"context"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// Depth looks for code that a fuzzer has not reached, from the programs that it has.
type Depth struct {
	*Search
	// Covered has the lines that have run, and Gains counts each call's blocks that only this search has.
	Covered manager.Coverage
	Gains   map[string]int
	// Finds are the programs with those blocks, and Fixes the values in them that the descriptions lack, by calls.
	Finds []string
	Fixes map[string][]verdict.Fix
	// Kept counts the finds that have joined the manager's corpus.
	Kept int
	// Crashed is told of a value that crashes the guest.
	Crashed func(what string, crash *verdict.Verdict)

	calls  []string
	known  map[string]bool
	points map[string][]*point
	seen   map[[2]string]bool // The blocks of each call's points.
	fresh  []*point           // Those that nothing has been made of yet.
	fatal  map[[2]string]bool // Each driver's fields that have crashed the guest.
	aimed  map[aim]bool
}

// point is a call that has got somewhere new, with what it needs for that.
type point struct {
	trial
	covered manager.Coverage
}

func (p *point) program() program.Recipe { return append(slices.Clip(p.recipe), p.Step) }

func (p *point) score() int {
	if p.Succeeded() {
		return 1<<20 + p.blocks
	}
	return p.blocks
}

// NewDepth starts from the blocks that a manager has covered.
func NewDepth(blocks map[string][]manager.Frame, text *excerpt.Text) *Depth {
	d := &Depth{Covered: manager.LinesOf(blocks, text.Place), Gains: map[string]int{}, known: map[string]bool{},
		Fixes: map[string][]verdict.Fix{}, fatal: map[[2]string]bool{}}
	for address := range blocks {
		d.known[address] = true
	}
	return d
}

// Use has it work on some calls with a search. It forgets its programs, which may be for other descriptions.
func (d *Depth) Use(s *Search, calls []string) {
	d.Search, d.calls, d.fresh = s, calls, nil
	d.points, d.seen, d.aimed = map[string][]*point{}, map[[2]string]bool{}, map[aim]bool{}
}

// Gained counts the blocks of all calls.
func (d *Depth) Gained() (sum int) {
	for _, n := range d.Gains {
		sum += n
	}
	return sum
}

// longest leaves a program room for many trials.
const longest = program.MaxCalls / 2

// Learn runs a program, and keeps those of its calls that get further than others have.
func (d *Depth) Learn(ctx context.Context, text string) error {
	names := slices.Collect(progtext.Names(text))
	if len(names) > longest || !slices.ContainsFunc(names, d.isWanted) || d.Builder.Strays(text) {
		return nil
	}
	run, err := d.finish(ctx, text, d.Manager.Run)
	if run == nil {
		return err
	}
	recipe, gained := d.Builder.Steps(run.Program), d.Gained()
	for i := 0; i < len(recipe) && len(recipe) == len(run.Calls); i++ {
		d.note(trial{Step: recipe[i], Call: run.Calls[i], recipe: recipe[:i]})
	}
	if d.Gained() == gained {
		return nil
	}
	return d.find(ctx, text)
}

// find hands a program over at once, since the next may take the guest out of the state that it needs.
func (d *Depth) find(ctx context.Context, text string) error {
	d.Finds = append(d.Finds, text)
	v, err := d.Manager.Keep(ctx, text)
	if err != nil {
		return err
	}
	if run := (&manager.Run{Status: v.Status}); run.Crashed() {
		calls := slices.Collect(progtext.Names(text))
		d.Crashed(calls[len(calls)-1]+", when its program was repeated", d.crash(run, text))
	} else if v.Status == "added" {
		d.Kept++
	}
	return nil
}

func (d *Depth) isWanted(call string) bool {
	v := d.Verdicts[call]
	return slices.Contains(d.calls, call) && d.Calls[call].Enabled && (v == nil || v.Outcome != verdict.Crashed)
}

// unknown lists the blocks of a trial that no program has covered.
func (d *Depth) unknown(t trial) []string { return d.blocks(t.Step.Call, t.Cover, d.known) }

// note takes the coverage of a trial, and makes it a point if its call has not been there.
func (d *Depth) note(t trial) {
	if !d.isWanted(t.Step.Call) {
		return
	}
	p, isNew := &point{t, manager.Coverage{}}, false
	d.Gains[t.Step.Call] += len(d.unknown(t))
	for _, address := range d.blocks(t.Step.Call, t.Cover, nil) {
		key := [2]string{t.Step.Call, address}
		p.blocks, isNew = p.blocks+1, isNew || !d.seen[key]
		d.known[address], d.seen[key] = true, true
		p.covered.Add(d.frames[address])
		d.Covered.Add(d.frames[address])
	}
	if isNew && len(t.recipe) < longest {
		d.points[t.Step.Call], d.fresh = append(d.points[t.Step.Call], p), append(d.fresh, p)
	}
}

// probe tries steps after a recipe, and returns those that have covered something new. Each of those is run again by
// itself, and if it then misses that, after the trials before it.
func (d *Depth) probe(ctx context.Context, recipe program.Recipe, steps []program.Step) (gains []trial, err error) {
	steps = slices.DeleteFunc(steps, func(step program.Step) bool { return !d.isWanted(step.Call) })
	trials, err := d.tryAll(ctx, recipe, steps)
	for _, t := range trials {
		for _, before := range histories(t) {
			if err != nil || len(d.unknown(t)) == 0 {
				break
			}
			var again []trial
			if again, err = d.tryAll(ctx, before, []program.Step{t.Step}); again != nil && len(d.unknown(again[0])) != 0 {
				d.note(again[0])
				gains, err = append(gains, again[0]), d.find(ctx, d.Builder.Build(before, t.Step).Text)
			}
		}
		for _, address := range d.unknown(t) { // It was chance, or owed to an earlier program.
			d.known[address] = true
		}
	}
	return gains, err
}

// histories gives what may have led up to a trial, the shortest first.
func histories(t trial) []program.Recipe {
	all := []program.Recipe{t.recipe}
	for _, n := range []int{1, 4, len(t.after)} {
		if n = min(n, len(t.after)); len(t.recipe)+n > len(all[len(all)-1]) {
			all = append(all, slices.Concat(t.recipe, t.after[len(t.after)-n:]))
		}
	}
	return all
}

// best returns the point of a call that has got furthest, or nil.
func (d *Depth) best(call string) *point {
	if len(d.points[call]) == 0 {
		return nil
	}
	return slices.MaxFunc(d.points[call], func(a, b *point) int { return a.score() - b.score() })
}

// Vary tries a call with the sets of values that its description gives, where it has got furthest.
func (d *Depth) Vary(ctx context.Context, call string) error {
	var steps []program.Step
	for n := range 2 * variations {
		steps = append(steps, program.Step{Call: call, Variation: n})
	}
	var recipe program.Recipe
	if p := d.best(call); p != nil {
		recipe = p.recipe
	} else if v := d.Verdicts[call]; v != nil && len(v.Recipe) != 0 {
		recipe = v.Recipe[:len(v.Recipe)-1]
	}
	_, err := d.probe(ctx, recipe, d.distinct(steps))
	return err
}

// Spread goes on from each new point: with other values in its fields, and with the driver's other calls after it.
func (d *Depth) Spread(ctx context.Context, progress func(done, total int)) error {
	fresh := d.fresh
	d.fresh = nil
	for i, p := range fresh {
		progress(i, len(fresh))
		var steps, next []program.Step
		for _, slot := range d.Builder.Neighbours(d.slots(p)) {
			steps = append(steps, p.With(slot.Path, slot.Value))
		}
		for _, call := range d.calls {
			if other := d.best(call); other != nil && p.Succeeded() && d.Builder.SetsState(p.Step.Call) &&
				d.driver(call) == d.driver(p.Step.Call) && d.canFollow(p, call) {
				next = append(next, other.Step)
			}
		}
		if _, err := d.probe(ctx, p.recipe, steps); err != nil {
			return err
		} else if _, err := d.probe(ctx, p.program(), next); err != nil {
			return err
		}
	}
	return nil
}

func (d *Depth) slots(p *point) []program.Slot {
	return d.Builder.Build(p.recipe, p.Step).Trials[0].Slots
}

// canFollow says whether a point's program makes the descriptor that a call takes.
func (d *Depth) canFollow(p *point, call string) bool {
	return slices.ContainsFunc(p.program(), func(step program.Step) bool {
		return d.Builder.Scope.Calls[step.Call] != nil && d.Builder.Suits(step.Call, d.Builder.Descriptor(call))
	})
}
