// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
)

// The rules in this file tie the calls that give out an id to those that take it by the names of their fields, where no
// table of ids has been seen.

// guessIDs takes a field that is only read for the id that another call gives out under the same name. The code that
// looks it up is often out of reach.
func (b *builder) guessIDs() {
	keys := slices.SortedFunc(maps.Keys(b.slots), func(a, b flow.FieldKey) int {
		return cmp.Or(cmp.Compare(a.Record, b.Record), cmp.Compare(a.Field, b.Field), a.Element-b.Element)
	})
	b.guessMakers(keys)
	made, makers := map[string][]flow.Fact{}, map[string]string{}
	for _, key := range keys {
		for _, fact := range (usage{all: b.slots[key]}).facts(flow.Makes) {
			isKnown := func(f flow.Fact) bool { return f.Token.Table == fact.Token.Table }
			source := flow.FieldKey{Record: fact.Token.Table.Record, Field: fact.Token.Table.Field}
			isEchoed := !fact.Later && b.slots[source] != nil
			if word := lastWord(key.Field); (word == "handle" || word == "id" && key.Field != "id" || fact.Later) &&
				fact.Token.Core == "" && !isEchoed && !slices.ContainsFunc(made[key.Field], isKnown) {
				made[key.Field], makers[key.Field] = append(made[key.Field], fact), key.Record
			}
		}
	}
	for _, key := range keys {
		for _, fact := range (usage{all: b.slots[key]}).facts(flow.Kept) { // The user chooses such an id.
			made[key.Field] = slices.DeleteFunc(made[key.Field], func(f flow.Fact) bool {
				return f.Token.Table == fact.Member
			})
		}
	}
	for _, key := range keys {
		if (key.Field == "handle" || key.Field == "id") && !b.areOfOneThing(key.Record, makers[key.Field]) {
			continue
		}
		for _, slot := range b.slots[key] {
			if len(made[key.Field]) != 1 || !slot.Read || slot.Written || len(usageOf(slot).facts(flow.Takes, flow.Makes,
				flow.Must, flow.AtMost, flow.HasBits, flow.Bounded, flow.Counts)) != 0 {
				continue
			}
			fact := made[key.Field][0]
			fact.Kind, fact.Later = flow.Takes, true
			slot.Facts, b.ids[flow.Takes] = append(slot.Facts, fact), appendNew(b.ids[flow.Takes], fact.Token)
		}
	}
}

// areOfOneThing says whether two records are named after the same thing. A bare "handle" or "id" may be of many.
func (b *builder) areOfOneThing(record, other string) bool {
	common := []string{"arg", "args", "info", "data", "param", "params", "ioctl", "in", "out"}
	return slices.ContainsFunc(strings.Split(record, "_")[1:], func(word string) bool {
		return !strings.Contains(b.group.Name, word) && !slices.Contains(common, word) &&
			slices.Contains(strings.Split(other, "_"), word)
	})
}

// guessMakers takes a field that is called an id for a new one, if a command that makes something only writes it.
func (b *builder) guessMakers(keys []flow.FieldKey) {
	for _, key := range keys {
		if !slices.Contains([]string{"handle", "id", "channel"}, lastWord(key.Field)) || key.Element != 0 {
			continue
		}
		for _, slot := range b.slots[key] {
			maker := b.makers[slot]
			if maker == nil || slices.ContainsFunc(usageOf(slot).facts(flow.Makes),
				func(f flow.Fact) bool { return f.Token.Core != "" || b.circulates(f.Token) }) {
				continue
			}
			token := &flow.Token{Table: flow.Member{Record: key.Record, Field: key.Field}, Pos: maker.site}
			slot.Facts = slices.DeleteFunc(slot.Facts, func(f flow.Fact) bool { return f.Kind == flow.Makes })
			slot.Facts = append(slot.Facts, flow.Fact{Kind: flow.Makes, Token: token, Later: true, Pos: maker.site})
			b.ids[flow.Makes] = append(b.ids[flow.Makes], token)
		}
	}
}

// noteMaker lists the fields that a command only writes, if it is called one that makes something.
func (b *builder) noteMaker(c *call) {
	if !slices.ContainsFunc(words(c.label), func(word string) bool {
		return slices.Contains([]string{"create", "alloc", "allocate", "new", "open", "connect"}, word)
	}) {
		return
	}
	for _, slot := range c.trace.Fields {
		mustBeEmpty := len(usageOf(slot).facts(flow.Nullable)) != 0 &&
			len(usageOf(slot).facts(flow.Nullable, flow.Must, flow.Makes)) == len(slot.Facts)
		if slot.Written && (!slot.Read || mustBeEmpty) {
			b.makers[slot] = c
		}
	}
}
