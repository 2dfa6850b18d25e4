// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package setup finds the calls that set up the state which another call's handler checks.
package setup

import (
	"cmp"
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Facts is what the kernel's source says of a described call.
type Facts struct {
	// Setups write fields that its handler tests, the likeliest first.
	Setups []string
	// Code is that of its handler.
	Code string
}

// Find gives the facts on those of the targets whose handlers are in a model. Setups are taken from calls.
func Find(code *source.Code, ifaces *iface.Kernel, calls []*existing.Call, targets []string) map[string]*Facts {
	const room = 9000
	sites, reader := map[string]existing.Site{}, excerpt.NewReader(code)
	for name, list := range existing.Locate(ifaces, calls) {
		sites[name] = list[0]
	}
	var uses store.Memo[*iface.Call, *use]
	useOf := func(name string) *use {
		return uses.Get(sites[name].Call, func() *use { return newUse(code, reader, sites[name].Call) })
	}
	facts := map[string]*Facts{}
	for _, target := range targets {
		own, ok := sites[target]
		if !ok {
			continue
		}
		setters := map[string][]string{}
		for _, c := range calls {
			if other := sites[c.Decl.Name]; other.Group == own.Group && other.Call != own.Call {
				for field := range useOf(c.Decl.Name).sets {
					setters[field] = append(setters[field], c.Decl.Name)
				}
			}
		}
		facts[target] = &Facts{Setups: rank(useOf(target).checks, setters),
			Code: reader.NewListing([]string{own.Handler.Unit}).Print(useOf(target).spans, room)}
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
