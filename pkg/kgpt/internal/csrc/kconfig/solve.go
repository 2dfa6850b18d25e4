// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kconfig

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// Settings say of some options whether they are on. Where settings are looked for, nil means that there are none.
type Settings map[string]bool

// Lines gives the settings in the form of a .config, sorted.
func (s Settings) Lines() (lines []string) {
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if s[name] {
			lines = append(lines, "CONFIG_"+name+"=y")
		} else {
			lines = append(lines, "# CONFIG_"+name+" is not set")
		}
	}
	return lines
}

// Cost is lower for the better way to the same end.
func (s Settings) Cost() int {
	const unfit = 1000 // COMPILE_TEST builds what cannot run.
	if s == nil {
		return math.MaxInt
	} else if s["COMPILE_TEST"] {
		return len(s) + unfit
	}
	return len(s)
}

func both(a, b Settings) Settings {
	if a == nil || b == nil {
		return nil
	} else if len(b) == 0 {
		return a
	}
	all := maps.Clone(b)
	for name, value := range a {
		if other, ok := b[name]; ok && other != value {
			return nil
		}
		all[name] = value
	}
	return all
}

func cheaper(a, b Settings) Settings {
	if b.Cost() < a.Cost() {
		return b
	}
	return a
}

// Fragment is settings that hold on top of any configuration, since they name all that can be set by hand.
type Fragment struct {
	Settings
	menu *Menu
	// known has what is certain: the architecture's options, the settings, and what those select.
	known Settings
	plans map[string]Settings
}

// NewFragment starts one for an architecture, of which some options are fixed.
func (m *Menu) NewFragment(fixed Settings) *Fragment {
	return &Fragment{Settings: Settings{}, menu: m, known: both(Settings{"y": true, "n": false, "m": false}, fixed),
		plans: map[string]Settings{}}
}

// Plan returns the settings that an option would add.
func (f *Fragment) Plan(option string) Settings {
	// A failure may have been owed to a circle through what was asked then.
	maps.DeleteFunc(f.plans, func(_ string, plan Settings) bool { return plan == nil })
	return f.plan(option)
}

// IsCheap says whether an option is on, or can be with no other change. One of a choice would turn another off.
func (f *Fragment) IsCheap(option string) bool {
	cost := f.Plan(option).Cost()
	isChoice := slices.ContainsFunc(f.menu.entries[option], func(e *entry) bool { return e.choice != nil })
	return cost == 0 || cost == 1 && !isChoice
}

// Add turns some options on, or else changes nothing and returns the one that cannot be.
func (f *Fragment) Add(options ...string) (failed string) {
	settings, known := f.Settings, maps.Clone(f.known)
	for _, option := range options {
		plan := f.Plan(option)
		fits := plan != nil
		for name, isOn := range both(plan, Settings{option: true}) {
			fits = fits && f.learn(name, isOn)
		}
		if f.plans = map[string]Settings{}; !fits {
			f.Settings, f.known = settings, known
			return option
		}
		f.Settings = both(f.Settings, plan)
	}
	return ""
}

// learn takes a setting with what follows from it, and says whether that goes with what is known.
func (f *Fragment) learn(name string, isOn bool) (fits bool) {
	if was, ok := f.known[name]; ok {
		return was == isOn
	}
	if f.known[name], fits = isOn, true; !isOn {
		return true
	}
	for _, e := range f.menu.entries[name] {
		for _, s := range e.selects {
			fits = fits && (s.condition != nil || f.learn(s.value.name, true))
		}
		for _, rival := range cmp.Or(e.choice, new(entry)).members {
			fits = fits && (rival == name || f.learn(rival, false))
		}
	}
	return fits
}

func (f *Fragment) plan(name string) Settings {
	if isOn, ok := f.known[name]; ok {
		return holds(isOn)
	} else if plan, ok := f.plans[name]; ok {
		return plan
	}
	f.plans[name] = nil
	var best Settings
	for _, e := range f.menu.entries[name] {
		if e.hasPrompt {
			best = cheaper(best, both(f.satisfy(and(e.depends, e.settable()), true), Settings{name: true}))
		}
	}
	if best == nil || best["COMPILE_TEST"] {
		best = cheaper(best, f.indirectly(name))
	}
	f.plans[name] = best
	return best
}

// settable says when an option that is set to y is on: if its prompt is shown, and otherwise if that is its default.
func (e *entry) settable() *expr {
	either := e.visible
	for _, d := range e.defaults {
		if d.value.name == "y" && d.condition == nil || either == nil {
			return nil
		} else if d.value.name == "y" {
			either = &expr{op: "||", left: either, right: d.condition}
		} else {
			either = &expr{op: "||", left: either, right: and(d.condition, d.value)}
		}
	}
	return either
}

func (f *Fragment) indirectly(name string) (best Settings) {
	var ways []*expr
	for _, e := range f.menu.entries[name] {
		for _, d := range e.defaults {
			ways = append(ways, and(e.depends, and(d.condition, d.value)))
		}
	}
	for _, s := range f.menu.selectors[name] {
		ways = append(ways, and(s.value, s.condition))
	}
	for _, way := range ways {
		if best = cheaper(best, f.satisfy(way, true)); best.Cost() == 0 {
			break
		}
	}
	return best
}

func holds(isTrue bool) Settings {
	if isTrue {
		return Settings{}
	}
	return nil
}

// satisfy returns the settings with which a condition has a value.
func (f *Fragment) satisfy(e *expr, value bool) Settings {
	switch {
	case e == nil:
		return Settings{}
	case e.op == "?":
		return f.compare(e, value)
	case e.op == "" && value:
		return f.plan(e.name)
	case e.op == "":
		return f.turnOff(e.name)
	case e.op == "!":
		return f.satisfy(e.left, !value)
	case (e.op == "&&") == value:
		if left := f.satisfy(e.left, value); left != nil {
			return both(left, f.satisfy(e.right, value))
		}
		return nil
	case isNegation(e.left, e.right) || isNegation(e.right, e.left): // It only keeps a built-in from using a module.
		return Settings{}
	}
	return cheaper(f.satisfy(e.left, value), f.satisfy(e.right, value))
}

// compare takes two options to be equal if both are on. A comparison of versions or sizes is taken to hold either way.
func (f *Fragment) compare(e *expr, value bool) Settings {
	isBoolean := slices.ContainsFunc(f.menu.entries[e.left.name], func(e *entry) bool { return e.isBoolean })
	if isBoolean && (e.name == "=" && value || e.name == "!=" && !value) {
		return f.satisfy(and(e.left, e.right), true)
	}
	return Settings{}
}

func isNegation(a, b *expr) bool { return a.op == "!" && b.op == "" && a.left.name == b.name }

func (f *Fragment) turnOff(name string) Settings {
	plan := f.plan(name)
	if plan.Cost() == 0 {
		return nil
	} else if plan[name] {
		return Settings{name: false}
	}
	return Settings{}
}
