// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progrepair"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
)

// triage tries the programs of a folder, whose files it leaves as they are.
func (s *round) triage(ctx context.Context, library *Library) error {
	names, texts, unusable, err := s.readPrograms()
	if err != nil {
		return err
	}
	seeder := New(library, s.session, s.Meter, nil)
	var offered []*Seed
	var calls []string
	share := func() error {
		leans := func(call string) bool { return seeder.search.Works(call) && seeder.search.Verdicts[call].Leans() }
		for _, seed := range offered {
			seed.Kept = slices.DeleteFunc(seed.Kept,
				func(text string) bool { return slices.ContainsFunc(slices.Collect(progtext.Names(text)), leans) })
		}
		all := slices.Clone(offered)
		for _, call := range calls {
			all = append(all, seeder.seedOf(call, true))
		}
		return s.share(all)
	}
	gained := map[*Seed][]string{}
	for i, name := range names {
		s.Meter.Count("trying programs", i, len(names))
		seed, firsts, err := seeder.Offer(ctx, name, texts[i])
		if err != nil {
			return errors.Join(err, share())
		}
		offered, calls, gained[seed] = append(offered, seed), append(calls, firsts...), firsts
	}
	if err = Collect(ctx, s.session, s.Meter, offered); err == nil {
		err = seeder.settle(ctx, calls)
	}
	if err != nil {
		return errors.Join(err, share())
	}
	s.Meter.Clear()
	w := tabwriter.NewWriter(s.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "FILE\tVERDICT\tFIRST SUCCESSES")
	for _, seed := range offered {
		fmt.Fprintf(w, "%v\t%v\t%v\n", seed.Name, seed.Verdict.Status, strings.Join(gained[seed], " "))
		if status := seed.Verdict.Status; status != "added" && status != "nothing new" {
			reason, _, _ := strings.Cut(seed.Verdict.Error, "\n")
			s.complain(fmt.Errorf("%v: %v: %v", filepath.Join(s.Triage, seed.Name), status,
				cmp.Or(reason, "see the manager's crashes")))
		}
	}
	for _, name := range unusable {
		fmt.Fprintf(w, "%v\tnot tried\t\n", name)
	}
	return cmp.Or(w.Flush(), share())
}

// readPrograms returns those that can be used, and the names of the other files. In the fork, it mends them.
func (s *round) readPrograms() (names, texts, unusable []string, err error) {
	entries, err := os.ReadDir(s.Triage)
	if err != nil {
		return nil, nil, nil, fmt.Errorf("%w; give -triage a folder with a program in each file", err)
	}
	var repairer progrepair.Repairer
	if s.Programs == nil {
		s.Meter.Line("note: the programs are tried as they are: " + progrepair.ErrNoFork.Error())
	} else if repairer, err = s.Programs(s.Arch, s.folders...); err != nil {
		return nil, nil, nil, err
	}
	for _, entry := range entries {
		path := filepath.Join(s.Triage, entry.Name())
		if info, err := os.Stat(path); strings.HasPrefix(entry.Name(), ".") || err == nil && !info.Mode().IsRegular() {
			continue
		}
		text, err := progrepair.ReadFile(path)
		if err == nil && repairer != nil {
			result := repairer.Repair(text, progrepair.Options{})
			result.Print(s.Meter, path)
			if len(result.Faults) != 0 {
				s.faults, unusable = s.faults+1, append(unusable, entry.Name())
				continue
			}
			text = result.Text
		}
		if err == nil && strings.TrimSpace(text) == "" {
			err = fmt.Errorf("%v is empty; a program has a call on each line", path)
		}
		if err != nil {
			s.complain(err)
			unusable = append(unusable, entry.Name())
		} else {
			names, texts = append(names, entry.Name()), append(texts, text)
		}
	}
	if len(names) == 0 {
		return nil, nil, nil, fmt.Errorf("%v has no program to try; give -triage a folder with one in each file", s.Triage)
	}
	return names, texts, unusable, nil
}

// Offer runs a program that somebody else has written, and hands it over. It also returns the calls that
// succeed in it for the first time.
func (s *Seeder) Offer(ctx context.Context, name, text string) (seed *Seed, firsts []string, err error) {
	calls := slices.DeleteFunc(slices.Compact(slices.Sorted(progtext.Names(text))),
		func(call string) bool { return s.search.Works(call) || s.Calls[call].Successes != 0 })
	if _, err := s.search.Observe(ctx, text); err != nil {
		return nil, nil, err
	}
	firsts = slices.DeleteFunc(calls, func(call string) bool { return !s.search.Works(call) })
	seed = &Seed{Name: name, Text: text}
	seed.Verdict, err = s.Manager.AddSeed(ctx, text)
	return seed, firsts, err
}
