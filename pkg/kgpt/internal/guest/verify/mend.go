// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verify

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/branches"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// mend tries the values that the descriptions have lacked, and what a model says of the branches that are left.
func (u *unblocking) mend(ctx context.Context) error {
	left, before := u.finder.Find(u.depth.Covered), maps.Clone(u.depth.Gains)
	r := &round{verification: u.verification, old: u.set}
	r.proposals = func(f *File, c catalog.Call, tried []*iface.Section) []*iface.Section {
		return append(f.fixes(c, u.depth.Fixes[c.Name], tried), u.question(f, c, left, tried)...)
	}
	learn := sync.OnceValue(func() error { return u.learn(ctx) })
	r.judge = func(t trial) (result string, helps bool, err error) {
		if t.By == iface.ByRun {
			return "the call takes a branch with it, and succeeds", true, nil
		}
		err = learn()
		gained := u.depth.Gains[t.call] - before[t.call]
		return "it gains " + phrase.Plural(gained, "block"), gained != 0, err
	}
	if err := r.run(ctx); err != nil || u.depth.Builder == u.set.Builder {
		return err
	}
	return u.learn(ctx)
}

// question asks about the branch of a call that has the most behind it, if that is among the first of all.
func (u *unblocking) question(f *File, c catalog.Call, left []*branches.Branch,
	tried []*iface.Section) []*iface.Section {
	const few = 8
	i := slices.IndexFunc(left[:min(len(left), few)], func(b *branches.Branch) bool { return b.Calls[0] == c.Name })
	if i < 0 || u.Client == nil || !mayAsk(f.OwnName(c.Name), tried) {
		return nil
	}
	return []*iface.Section{{By: iface.ByModel, Model: u.Client.Model(), About: []string{f.OwnName(c.Name)},
		Status: iface.Asked, Refusal: &iface.Refusal{Program: f.Verdicts.Calls[c.Name].Program,
			Lines: []iface.Line{left[i].Test}, Branch: &left[i].Start}}}
}
