// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package bench

import (
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Identifiers are a set's commands and paths, held against other sources.
type Identifiers struct {
	// Commands counts those that neither source has, and Paths those that the hand-written set lacks.
	// Values counts the commands to which that set gives another number or level.
	Commands, Paths, Values Share
	Sockets                 Share // Counts those with arguments that clang did not find.
}

// CheckIdentifiers holds a set against the hand-written one, and against that from clang's facts.
func CheckIdentifiers(s, hand, facts *Set) *Identifiers {
	ids := new(Identifiers)
	for _, c := range slices.DeleteFunc(slices.Clone(s.all), func(c *Ioctl) bool { return len(c.Commands) == 0 }) {
		same := func(other *Ioctl) bool {
			return other.Syscall == c.Syscall && other.Value == c.Value && sameLevel(c.Levels, other.Levels)
		}
		byHand := hand.commands[c.Name]
		if byHand != nil {
			ids.Values.note(!slices.ContainsFunc(byHand, same), c.Decl.String())
		}
		byClang := slices.ContainsFunc(facts.byValue[c.Value], func(other *Ioctl) bool {
			return same(other) && slices.Contains(facts.scope.Ancestry(c.Takes), other.Takes)
		})
		ids.Commands.note(byHand == nil && !byClang, c.Decl.String())
	}
	for _, call := range s.calls {
		if len(call.Families) != 0 {
			ids.Sockets.note(!slices.ContainsFunc(facts.calls, func(other *existing.Call) bool {
				return other.Decl.Name == call.Decl.Name && within(call.Families, other.Families) &&
					within(call.Levels, other.Levels) && (len(other.Commands) == 0 || within(call.Commands, other.Commands))
			}), call.Decl.String())
		}
		for _, path := range call.Paths {
			opens := func(other *existing.Call) bool {
				return slices.ContainsFunc(other.Paths, func(known string) bool { return iface.SameNode(known, path) })
			}
			ids.Paths.note(!slices.ContainsFunc(hand.calls, opens), fmt.Sprint(call.Decl.Name, " ", path))
		}
	}
	return ids
}

func sameLevel(a, b []existing.Value) bool { return len(b) == 0 || within(a, b) }

func within(some, all []existing.Value) bool {
	return !slices.ContainsFunc(some, func(v existing.Value) bool {
		return !slices.ContainsFunc(all, func(other existing.Value) bool { return other.Value == v.Value })
	})
}
