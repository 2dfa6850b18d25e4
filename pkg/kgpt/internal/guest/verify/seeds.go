// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verify

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/search"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// SeedDir is where a work folder has the programs that have worked.
func SeedDir(workdir string) string { return filepath.Join(workdir, "seeds") }

const seedStamp = "# syz-kgpt seed format 1, for "

// Seeds gives the programs of the calls that have succeeded, but for those that are a part of another.
func (s *Set) Seeds() (seeds []store.File) {
	for _, f := range s.Files {
		for _, call := range f.seeded(nil) {
			text := fmt.Sprintf("# requires: arch=%v\n%v%v\n\n%v", cmp.Or(f.Verdicts.Calls[call].Arch, s.Arch), seedStamp,
				f.Name, f.Verdicts.Calls[call].Program)
			seeds = append(seeds, store.File{Path: filepath.Join(SeedDir(s.Workdir), f.seedName(call)), Data: []byte(text)})
		}
	}
	return seeds
}

// seeded lists the calls that have such a program. It must have succeeded in a fresh guest, or be yet to try.
func (f *File) seeded(toTry []string) (calls []string) {
	works := slices.DeleteFunc(f.names(nil), func(call string) bool {
		v := f.Verdicts.Calls[call]
		return v == nil || v.Outcome != verdict.Succeeded || v.Leans() || v.Alone == nil && !slices.Contains(toTry, call)
	})
	// The longest go first, so that two which have each other's calls do not both drop out.
	slices.SortStableFunc(works, func(a, b string) int {
		return len(f.Verdicts.Calls[b].Recipe) - len(f.Verdicts.Calls[a].Recipe)
	})
	inner := map[string]bool{}
	for _, call := range works {
		if !inner[call] {
			calls = append(calls, call)
			for _, step := range f.Verdicts.Calls[call].Recipe {
				inner[step.Call] = true
			}
		}
	}
	return calls
}

// isolate has each seed succeed in a fresh guest, or else be none. Those that were a part of it then take its place.
func (v *verification) isolate(ctx context.Context) (err error) {
	files := map[string]*File{}
	s := &search.Search{Manager: v.session, Builder: v.set.Builder, Verdicts: map[string]*verdict.Verdict{},
		Reports: string(v.session.Client)}
	s.Changed = func(call string) {
		files[call].Verdicts.Calls[call] = s.Verdicts[call]
		err = cmp.Or(err, files[call].Verdicts.Save(v.Workdir))
	}
	mark := func(isolating bool) {
		for _, f := range v.set.Files {
			f.Verdicts.Isolating = isolating
			err = cmp.Or(err, f.Verdicts.Save(v.Workdir))
		}
	}
	mark(true)
	s.Start(v.set.targets(v.set.Files[0]))
	var verdicts []*verdict.File
	for _, f := range v.set.Files {
		verdicts = append(verdicts, f.Verdicts)
		for call, result := range f.Verdicts.Calls {
			if !v.set.isGone(call) {
				files[call], s.Verdicts[call] = f, result
			}
		}
	}
	for err == nil {
		var open []string
		for _, f := range v.set.Files {
			open = append(open, slices.DeleteFunc(f.seeded(f.Selected),
				func(call string) bool { return f.Verdicts.Calls[call].Alone != nil })...)
		}
		if len(open) == 0 {
			mark(false)
			return cmp.Or(err, v.Record(verdicts...))
		}
		failure := s.Isolate(ctx, open, func(done, total int) { v.Meter.Count("trying seeds in fresh guests", done, total) })
		err = cmp.Or(failure, err)
	}
	return err
}

func (f *File) seedName(call string) string {
	return strings.TrimSuffix(f.Name, ".txt") + "_" + iface.Identifier(call)
}

// isUntried says whether a seed is that of a call which this kernel has said nothing of.
func (f *File) isUntried(seed string) bool {
	return slices.ContainsFunc(f.names(nil), func(call string) bool {
		v := f.Verdicts.Calls[call]
		return f.seedName(call) == seed && (v == nil || v.Outcome == verdict.Untried ||
			v.Outcome == verdict.Succeeded && v.Alone == nil)
	})
}

// SaveSeeds replaces those of the calls that have been tried or are gone, and returns how many it has written.
func (s *Set) SaveSeeds() (int, error) {
	seeds := s.Seeds()
	if err := store.WriteAll(seeds); err != nil {
		return 0, err
	}
	entries, _ := os.ReadDir(SeedDir(s.Workdir))
	for _, entry := range entries {
		path := filepath.Join(SeedDir(s.Workdir), entry.Name())
		text, _ := os.ReadFile(path)
		isOld := func(f *File) bool {
			return strings.Contains(string(text), seedStamp+f.Name+"\n") && !f.isUntried(entry.Name())
		}
		if slices.ContainsFunc(s.Files, isOld) &&
			!slices.ContainsFunc(seeds, func(f store.File) bool { return f.Path == path }) {
			os.Remove(path)
		}
	}
	return len(seeds), nil
}
