// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package setup finds the calls that set up the state which another call's handler checks.
package setup

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/store"
)

// Facts is what the kernel's source says of a described call.
type Facts struct {
	// Setups write fields that its handler tests, the likeliest first.
	Setups []string
	// Code is that of its handler.
	Code string
}

// site is the kernel's side of a described call.
type site struct {
	group   *iface.Group
	handler *iface.Handler
	call    *iface.Call
}

// Find gives the facts on those of the targets whose handlers are in a model. Setups are taken from calls.
func Find(prog *source.Program, model *iface.Model, calls []*existing.Call, targets []string) map[string]*Facts {
	const room = 9000
	sites, reader := locate(model, calls), excerpt.NewReader(prog)
	var uses store.Memo[*iface.Call, *use]
	useOf := func(name string) *use {
		return uses.Get(sites[name].call, func() *use { return newUse(prog, reader, sites[name].call) })
	}
	facts := map[string]*Facts{}
	for _, target := range targets {
		own, ok := sites[target]
		if !ok {
			continue
		}
		setters := map[string][]string{}
		for _, c := range calls {
			if other := sites[c.Decl.Name]; other.group == own.group && other.call != own.call {
				for field := range useOf(c.Decl.Name).sets {
					setters[field] = append(setters[field], c.Decl.Name)
				}
			}
		}
		facts[target] = &Facts{Setups: rank(useOf(target).checks, setters),
			Code: reader.NewListing([]string{own.handler.Unit}).Print(useOf(target).spans, room)}
	}
	return facts
}

// rank prefers the calls that set many of the checked fields, and fields that few calls set.
func rank(checks map[string]bool, setters map[string][]string) []string {
	const most, unit = 4, 1 << 10
	scores := map[string]int{}
	for field := range checks {
		for _, call := range setters[field] {
			scores[call] += unit / len(setters[field])
		}
	}
	calls := slices.SortedFunc(maps.Keys(scores),
		func(a, b string) int { return cmp.Or(scores[b]-scores[a], cmp.Compare(a, b)) })
	return calls[:min(len(calls), most)]
}

// locate matches calls by their commands. Of several handlers, it takes the one with most of the descriptor's calls.
func locate(model *iface.Model, calls []*existing.Call) map[string]site {
	byKey := map[string][]site{}
	for _, g := range model.Groups {
		for _, h := range g.Handlers {
			for _, c := range h.Calls {
				key := c.Syscall
				if c.Command != nil {
					key += " " + c.Command.Name
				}
				byKey[key], byKey[c.Name()] = append(byKey[key], site{g, h, c}), append(byKey[c.Name()], site{g, h, c})
			}
		}
	}
	type vote struct {
		resource string
		handler  *iface.Handler
	}
	votes, candidates := map[vote]int{}, map[*existing.Call][]site{}
	for _, c := range calls {
		candidates[c] = slices.Clone(byKey[strings.TrimSuffix(c.Decl.Name, "_kgpt")])
		if c.Decl.Name == c.Syscall {
			candidates[c] = nil
		}
		for _, command := range c.Commands {
			candidates[c] = append(candidates[c], byKey[c.Syscall+" "+command.Name]...)
		}
		for _, s := range candidates[c] {
			votes[vote{c.Takes, s.handler}]++
		}
	}
	sites := map[string]site{}
	for _, c := range calls {
		if len(c.Commands) == 0 && c.Takes != "fd" && c.Takes != "sock" && c.Takes != "" {
			candidates[c] = append(candidates[c], byKey[c.Syscall]...)
		}
		most := 0
		for _, s := range candidates[c] {
			if n := votes[vote{c.Takes, s.handler}]; n > most {
				sites[c.Decl.Name], most = s, n
			}
		}
	}
	return sites
}
