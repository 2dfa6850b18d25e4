// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package seeds writes programs for the calls that a fuzzer rarely reaches, and hands them to its manager.
package seeds

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// The reasons for which a call is a target, the weightiest first.
const (
	NoSuccess      = "no success"
	NoInput        = "no input"
	LittleCoverage = "little coverage"
	Named          = "named"
)

// Target is a call, and how the work on it stands.
type Target struct {
	manager.Syscall
	Why string
	*Material
	// Tried counts the programs by the way in which they were written.
	Tried map[string]int
	// Trouble says what has kept it from being tried to the end.
	Trouble string
	// Waits is set if the model has not answered yet.
	Waits bool

	best verdict.Verdict // Of the program that has got furthest, and way is how that was written.
	way  string
	seed *Seed
}

func (t *Target) take(v *verdict.Verdict, way string) {
	t.best, t.way = *v, cmp.Or(way, t.way)
	if v.Outcome == verdict.Crashed || v.Outcome == verdict.Untried {
		t.Trouble = phrase.Brief(v.Reason)
	} else if !t.Waits {
		t.Trouble = ""
	}
}

func (t *Target) works() bool { return t.best.Outcome == verdict.Succeeded }

func (t *Target) isOpen() bool { return !t.works() && t.best.Outcome != verdict.Crashed }

// Choose lists the enabled and described calls that the fuzzer does badly on, the worst first.
func Choose(calls map[string]manager.Syscall, scope *syzlang.Scope) []*Target {
	var coverage []int
	for _, call := range calls {
		if call.Inputs != 0 {
			coverage = append(coverage, call.Coverage)
		}
	}
	slices.Sort(coverage)
	groups := map[string][]*Target{}
	for _, name := range slices.Sorted(maps.Keys(calls)) {
		t := &Target{Syscall: calls[name], Tried: map[string]int{}}
		switch {
		case !t.Enabled || scope.Calls[name] == nil:
		case t.Successes == 0:
			t.Why = NoSuccess
		case t.Inputs == 0:
			t.Why = NoInput
		case 4*t.Coverage < coverage[len(coverage)/2]:
			t.Why = LittleCoverage
		}
		groups[t.Why] = append(groups[t.Why], t)
	}
	return slices.Concat(groups[NoSuccess], groups[NoInput], groups[LittleCoverage])
}

// Pick gives the targets of some names, and an error for each name that cannot be one.
func Pick(names []string, calls map[string]manager.Syscall, scope *syzlang.Scope) (targets []*Target, faults []error) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		switch call, ok := calls[name]; {
		case !ok:
			faults = append(faults, fmt.Errorf("there is no call %q; %vput a name with $ in single quotes", name,
				phrase.Hint(name, slices.Sorted(maps.Keys(calls)))))
		case !call.Enabled:
			faults = append(faults, fmt.Errorf("the manager does not run %v (%v); see to its config and its kernel", name,
				call.Reason))
		case scope.Calls[name] == nil:
			faults = append(faults, fmt.Errorf("no description here has %v; give the manager's checkout with -syzkaller, "+
				"or its folder with -descriptions", name))
		default:
			targets = append(targets, &Target{Syscall: call, Why: Named, Tried: map[string]int{}})
		}
	}
	return targets, faults
}
