// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/lesson"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/origin"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/prove"
)

const maxRepairRounds = 3

// repair tries changes for the calls that have failed, round after round, and prints what has come of each.
func (v *verification) repair(ctx context.Context, out io.Writer) error {
	book, err := lesson.Load(v.cfg.workdir())
	if err != nil {
		return err
	}
	for _, f := range v.set.Files {
		if f.Edited {
			fmt.Fprintf(out, "note: %v has been edited, so it is not repaired\n", f.Name)
		}
	}
	for round, more := 0, true; more && round < maxRepairRounds; round++ {
		if more, err = v.repairRound(ctx, out, book); err != nil {
			return err
		}
	}
	if v.adviser == nil {
		return nil
	}
	line, err := finishBatch(v.cfg, v.adviser)
	if open := v.lessons(book, lesson.Asked); len(open) != 0 && line == "" {
		line = fmt.Sprintf("note: the model has not answered on %v: %v\n", phrase.Plural(len(open), "call"), open[0].Result)
	}
	fmt.Fprint(out, line)
	return err
}

// lessons lists those on the selected calls.
func (v *verification) lessons(book *lesson.Book, status lesson.Status) []*lesson.Lesson {
	var list []*lesson.Lesson
	for _, f := range v.set.Files {
		list = append(list, slices.DeleteFunc(book.Where(f.Name, status), func(l *lesson.Lesson) bool {
			return f.Edited || !slices.ContainsFunc(f.Selected, func(call string) bool { return f.ModelName(call) == l.Call })
		})...)
	}
	return list
}

// repairRound says whether anything was tried.
func (v *verification) repairRound(ctx context.Context, out io.Writer, book *lesson.Book) (bool, error) {
	old, live, s := v.set, v.live, schooling{book: book, adviser: v.adviser}
	for _, f := range old.Files {
		if !f.Edited {
			f.Propose(book, v.cfg.Model.Name)
		}
	}
	if v.adviser != nil {
		s.questions = v.lessons(book, lesson.Asked)
	}
	err := v.regenerate(ctx, s, slices.Concat(s.questions, v.lessons(book, lesson.Trying)))
	trials := v.lessons(book, lesson.Trying)
	if err == nil && len(trials) != 0 {
		v.meter.Step("trying " + phrase.Plural(len(trials), "change"))
		if err = v.try(ctx, false); err == nil && v.live == live && v.set.Differs(old) {
			err = fmt.Errorf(`the manager has not taken up the changes; its "reload" must have %v as "descriptions"`,
				old.Settings().Out)
		}
	}
	if err != nil {
		book.Lessons = slices.DeleteFunc(book.Lessons, func(l *lesson.Lesson) bool { return l.Status == lesson.Trying })
		return false, errors.Join(err, v.takeBack(ctx, book, old, trials))
	}
	for _, l := range trials {
		v.set.Settle(l, old)
		fmt.Fprintf(out, "%v: %v: %v (%v)\n", l.Status, l.Call, l, l.Result)
	}
	dropped := slices.DeleteFunc(slices.Clone(trials), func(l *lesson.Lesson) bool { return l.Status == lesson.Kept })
	err = errors.Join(book.Save(v.cfg.workdir()), v.takeBack(ctx, book, old, dropped))
	if err != nil || len(dropped) == 0 {
		return len(trials) != 0, err
	}
	return true, v.try(ctx, false)
}

// takeBack writes the files of some lessons without them. Those that are as they were get their verdicts back.
func (v *verification) takeBack(ctx context.Context, book *lesson.Book, old *prove.Set,
	lessons []*lesson.Lesson) error {
	// What is not proven must not stay in the files, even after Ctrl-C.
	err := v.regenerate(context.WithoutCancel(ctx), schooling{book: book}, lessons)
	restored := &prove.Set{Workdir: old.Workdir}
	for _, f := range old.Files {
		if err == nil && f.Verdicts.Hash == prove.Hash(f.Settings.Out, f.Name) {
			restored.Files, err = append(restored.Files, f), f.Verdicts.Save(old.Workdir)
		}
	}
	if len(restored.Files) == 0 {
		return err
	}
	return errors.Join(err, restored.Record())
}

// regenerate writes the files of some lessons again, each with the settings that it was generated with.
func (v *verification) regenerate(ctx context.Context, s schooling, lessons []*lesson.Lesson) error {
	origins, err := origin.Load(v.cfg.workdir())
	if err != nil {
		return err
	}
	var done []origin.Settings
	for _, f := range origins {
		o := f.Settings
		if !slices.ContainsFunc(lessons, func(l *lesson.Lesson) bool { return l.File == f.Name }) ||
			slices.ContainsFunc(done, func(other origin.Settings) bool { return reflect.DeepEqual(o, other) }) {
			continue
		}
		done, s.spared = append(done, o), map[string]bool{}
		for _, other := range origins {
			s.spared[other.Name] = !reflect.DeepEqual(o, other.Settings)
		}
		v.meter.Step("generating again")
		// The first model gets no endpoint: its replies are stored.
		cfg := Config{SourceDir: o.SourceDir, BuildDir: o.BuildDir, KernelConfig: o.KernelConfig, Arch: o.Arch,
			Syzkaller: o.Syzkaller, Out: o.Out, Libclang: o.Libclang, All: o.All, Selectors: o.Selectors,
			Workdir: v.cfg.Workdir,
			Model:   Model{Name: o.Model, Replies: o.Replies, Paper: o.Paper, Context: o.Context}}
		if err := generateWith(ctx, cfg, io.Discard, s); err != nil && !errors.Is(err, ErrUnfinished) {
			return err
		}
	}
	return nil
}

// settings are what regenerate needs.
func (cfg Config) settings() origin.Settings {
	absolute := func(path string) string {
		if path == "" {
			return ""
		}
		return resolve(path)
	}
	o := origin.Settings{SourceDir: resolve(cfg.SourceDir), BuildDir: absolute(cfg.BuildDir), Arch: cfg.arch(),
		KernelConfig: absolute(cfg.KernelConfig), Syzkaller: absolute(cfg.syzkaller()), Out: resolve(cfg.out()),
		Libclang: absolute(cfg.Libclang), All: cfg.All, Selectors: cfg.Selectors}
	if m := cfg.Model; m.Name != "" {
		o.Model, o.Replies, o.Paper, o.Context = m.Name, resolve(cfg.replies()), m.Paper, m.Context
	}
	return o
}
