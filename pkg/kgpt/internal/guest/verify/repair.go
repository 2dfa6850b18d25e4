// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

const maxRepairRounds = 3

// round is one attempt to repair the calls that have failed.
type round struct {
	*verification
	old    *Set
	book   outdir.Book
	trials []trial
	// proposals gives the changes and the questions for a call, given the sections that its file has.
	proposals func(f *File, c catalog.Call, tried []*iface.Section) []*iface.Section
	// judge says whether the call of a change gains by it.
	judge func(t trial) (result string, helps bool, err error)
}

// repair tries changes for the calls that have failed, round after round, and prints what has come of each.
func (v *verification) repair(ctx context.Context) error {
	for _, f := range v.set.Files {
		if f.Edited {
			fmt.Fprintf(v.out, "note: %v has been edited, so it is not repaired\n", f.Name)
		}
	}
	var open []trial
	for n, more := 0, true; more && n < maxRepairRounds; n++ {
		r := &round{verification: v, old: v.set}
		r.proposals, r.judge = r.forFailure, r.byVerdicts
		if err := r.run(ctx); err != nil {
			return err
		}
		open, more = r.where(iface.Asked), r.set != r.old
	}
	line, err := v.Client.FinishBatch()
	if len(open) != 0 && line == "" {
		line = fmt.Sprintf("note: the model has not answered on %v: %v\n", phrase.Plural(len(open), "call"), open[0].Result)
	}
	fmt.Fprint(v.out, line)
	return err
}

func (r *round) where(status iface.Status) []trial {
	return slices.DeleteFunc(slices.Clone(r.trials), func(t trial) bool { return t.Status != status })
}

// propose adds the new changes and questions to the book. A question that is open already is put as it was then.
func (r *round) propose() (err error) {
	out := r.old.Settings().Out
	if r.book, err = outdir.ReadBook(out); err != nil {
		return err
	}
	for _, f := range r.old.Files {
		for _, c := range f.calls {
			if f.Edited || f.Verdicts.Calls[c.Name] == nil || !slices.Contains(f.Selected, c.Name) {
				continue
			}
			sections := r.book.Sections(f.BaseName())
			proposed := r.proposals(f, c, sections)
			for _, s := range sections {
				if s.Status == iface.Asked && r.Client != nil && slices.Equal(s.About, []string{f.OwnName(c.Name)}) {
					proposed = append(proposed, new(*s))
				}
			}
			for _, s := range proposed {
				r.trials = append(r.trials, trial{s, f, c.Name})
			}
			r.book.Set(out, f.BaseName(), append(sections, proposed...))
		}
	}
	return nil
}

func (r *round) run(ctx context.Context) error {
	if err := r.propose(); err != nil {
		return err
	}
	live := r.live
	err := r.regenerate(ctx, r.trials)
	tried := r.where(iface.Trying)
	if err == nil && len(tried) != 0 {
		r.Meter.Step("trying " + phrase.Plural(len(tried), "change"))
		err = r.try(ctx, false)
		isSame := func(a, b *File) bool { return a.Verdicts.Hash == b.Verdicts.Hash }
		if err == nil && r.live == live && !slices.EqualFunc(r.set.Files, r.old.Files, isSame) {
			err = fmt.Errorf(`the manager has not taken up the changes; its "reload" must have %v as "descriptions"`,
				r.old.Settings().Out)
		}
	}
	for i := 0; err == nil && i < len(tried); i++ {
		err = r.settle(tried[i])
	}
	if err != nil {
		return errors.Join(err, r.takeBack(ctx, tried))
	}
	for _, t := range tried {
		fmt.Fprintf(r.out, "%v: %v: %v (%v)\n", t.Status, t.call, t, t.Result)
	}
	dropped := slices.DeleteFunc(tried, func(t trial) bool { return t.Status == iface.Kept })
	if err := errors.Join(r.save(ctx), r.takeBack(ctx, dropped)); err != nil || len(dropped) == 0 {
		return err
	}
	return r.try(ctx, false)
}

// save adds the trials to the statements as those are now, since a round takes long.
func (r *round) save(ctx context.Context) error {
	out := r.old.Settings().Out
	unlock, err := store.Lock(context.WithoutCancel(ctx), out, func() {})
	if err != nil {
		return err
	}
	defer unlock()
	book, err := outdir.ReadBook(out)
	if err != nil {
		return err
	}
	for _, t := range r.trials {
		isQuestion := func(s *iface.Section) bool {
			return t.By == iface.ByModel && s.Status == iface.Asked && slices.Equal(s.About, t.About)
		}
		name := t.file.BaseName()
		book.Set(out, name, append(slices.DeleteFunc(book.Sections(name), isQuestion), t.Section))
	}
	return book.Save()
}

// takeBack writes the files of some trials with the stored statements alone. Those that are as they were get their
// verdicts back.
func (r *round) takeBack(ctx context.Context, trials []trial) (err error) {
	// What is not proven must not stay in the files, even after Ctrl-C.
	if r.book, err = outdir.ReadBook(r.old.Settings().Out); err == nil {
		err = r.regenerate(context.WithoutCancel(ctx), trials)
	}
	for _, t := range trials {
		now, _, loadErr := syzlang.Load(t.file.Source.Name, t.file.Settings.Arch)
		if err == nil && loadErr == nil && outdir.Hash(now) == t.file.Verdicts.Hash {
			err = cmp.Or(t.file.Verdicts.Save(r.Workdir), r.Record(t.file.Verdicts))
		}
	}
	return err
}

// regenerate writes the files of some trials again, each with the settings that it was generated with.
func (r *round) regenerate(ctx context.Context, trials []trial) error {
	var runs []Regeneration
	for _, t := range trials {
		i := slices.IndexFunc(runs, func(run Regeneration) bool { return reflect.DeepEqual(run.Settings, t.file.Settings) })
		if i < 0 {
			i, runs = len(runs), append(runs, NewRegeneration(r.Workdir, t.file.Settings, r.book))
		}
		if t.Status == iface.Asked {
			runs[i].Questions[t.file.BaseName()] = append(runs[i].Questions[t.file.BaseName()], t.Section)
		}
	}
	for _, run := range runs {
		r.Meter.Step("generating again")
		if err := r.Regenerate(ctx, run); err != nil {
			return err
		}
	}
	return nil
}
