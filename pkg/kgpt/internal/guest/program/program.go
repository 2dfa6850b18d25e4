// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package program writes programs in syzkaller's text form from descriptions, on purpose and not at random.
// It leaves lengths, addresses and defaults to syzkaller's parser.
package program

import (
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// MaxCalls is the most that syzkaller takes in a program.
const MaxCalls = 40

// Step is one call of a program.
type Step struct {
	Call string `json:"call"`
	// Variation chooses the values. The first few are plain, and the others are random, but always the same.
	Variation int `json:"variation,omitempty"`
	// Values replace what the variation gives, by the paths of slots.
	Values map[string]uint64 `json:"values,omitempty"`
	// On counts how many later descriptors of its kind a call passes over.
	On int `json:"on,omitempty"`
	// ToBound gives it the address of the last bind.
	ToBound bool `json:"to_bound,omitempty"`
	// AtEdge puts an argument of fixed size at the end of the mapped memory, so that reading on from there fails.
	AtEdge bool `json:"-"`
	// Written is set for a call of a program that somebody else has written. It has the values that it has there.
	Written *Written `json:"-"`
}

// With returns the step with one more value replaced.
func (s Step) With(path string, value uint64) Step {
	values := map[string]uint64{}
	maps.Copy(values, s.Values)
	values[path], s.Values = value, values
	return s
}

// Recipe is calls that lead up to a state.
type Recipe []Step

func isOpen(call string) bool { return strings.HasPrefix(call, "syz_open_dev$") }

// Merge returns the steps of both, with those that they share once. Of a driver's devices, it stays with the first.
func (r Recipe) Merge(other Recipe) Recipe {
	merged := slices.Clone(r)
	for _, step := range other {
		if !slices.ContainsFunc(r, func(s Step) bool {
			return s.Call == step.Call && (isOpen(s.Call) || s.Written.opens() || step.Written.opens() ||
				s.Variation == step.Variation && s.Written == step.Written && s.On == step.On &&
					s.ToBound == step.ToBound && maps.Equal(s.Values, step.Values))
		}) {
			merged = append(merged, step)
		}
	}
	return merged
}

// Line is a step as it stands in a program.
type Line struct {
	Index  int // Among the program's calls.
	Slots  []Slot
	AtEdge bool // It has an argument that could be put there.
	// Lacks are the resources that it takes, and that nothing before it makes.
	Lacks []string
}

// Program is a recipe followed by trials, whose results nothing uses.
type Program struct {
	Text     string
	Calls    int
	Messages int // How many of those send to netlink.
	Trials   []Line
}

// Builder writes programs. It is not for several goroutines.
type Builder struct {
	Scope *syzlang.Scope
	// Enabled tells the calls that the manager runs.
	Enabled func(call string) bool
	// SocketTypes has, for a call, those of the sockets that it was written for.
	SocketTypes map[string][]uint64
	args        store.Memo[string, *syzlang.Type]
	resources   store.Memo[string, [2][]string]
	socketCalls store.Memo[string, []string]
}

// Args gives the arguments of a call, as the members of a record.
func (b *Builder) Args(call string) *syzlang.Type {
	return b.args.Get(call, func() *syzlang.Type { return b.Scope.Args(b.Scope.Calls[call]) })
}

// variable holds a resource.
type variable struct{ name, resource string }

type writer struct {
	*Builder
	lines     []string
	variables []variable
	count     int // Of the names that are given out.
	helpers   map[*helper]string
	renamed   map[*variable]string          // The variables of written calls.
	bound     struct{ record, text string } // The address of the last bind.
}

// Build writes a program.
func (b *Builder) Build(recipe Recipe, trials ...Step) *Program {
	w := &writer{Builder: b, helpers: map[*helper]string{}, renamed: map[*variable]string{}}
	var types []uint64
	for _, step := range slices.Concat(recipe, trials) {
		if own := b.SocketTypes[step.Call]; own != nil {
			types = own
		}
	}
	for _, step := range recipe {
		w.step(b.withType(step, types), true)
	}
	p := new(Program)
	for _, step := range trials {
		p.Trials = append(p.Trials, w.step(step, false))
	}
	for _, step := range slices.Concat(recipe, trials) {
		if b.IsMessage(step.Call) {
			p.Messages++
		}
	}
	p.Text, p.Calls = strings.Join(w.lines, "\n")+"\n", len(w.lines)
	return p
}

func (w *writer) step(step Step, keepResults bool) Line {
	if step.Written != nil {
		return w.written(step)
	}
	seed := fnv.New64()
	fmt.Fprint(seed, step.Call, step.Variation)
	c := &call{writer: w, Step: step, rnd: rand.New(rand.NewSource(int64(seed.Sum64()))), keepResults: keepResults,
		isMessage: w.IsMessage(step.Call)}
	var args []string
	for _, m := range w.Args(step.Call).Members {
		args = append(args, c.value(m.Type, place{path: m.Name, field: m.Name, dir: "in", isArg: true}))
	}
	text := fmt.Sprintf("%v(%v)", step.Call, strings.Join(args, ", "))
	if result := w.Scope.Calls[step.Call].Type; result != nil && keepResults {
		text = c.output(result.Text) + " = " + text
	}
	c.line.Index = len(w.lines)
	w.lines, w.variables = append(w.lines, text), append(w.variables, c.made...)
	return c.line
}

func (w *writer) newName() string {
	w.count++
	return fmt.Sprint("r", w.count-1)
}

// latest returns the last variable that holds a resource, or one that stands for it. It passes over some first.
func (w *writer) latest(resource string, skip int) string {
	for _, v := range slices.Backward(w.variables) {
		if w.standsFor(v.resource, resource) {
			if skip--; skip < 0 {
				return v.name
			}
		}
	}
	return ""
}
