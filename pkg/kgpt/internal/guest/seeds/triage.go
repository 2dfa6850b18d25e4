// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"context"
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
)

// Offer runs a program that somebody else has written, and hands it over. It also returns the minimized programs
// of the calls that succeed in it for the first time.
func (s *Seeder) Offer(ctx context.Context, name, text string) (seed *Seed, firsts []*Seed, err error) {
	known := maps.Clone(s.proofs)
	seed = &Seed{Name: name, Text: text}
	if _, err := s.observe(ctx, "", &program.Program{Text: text}, "", nil); err != nil {
		return nil, nil, err
	}
	for _, call := range slices.Sorted(maps.Keys(s.proofs)) {
		if known[call] == nil && s.Calls[call].Successes == 0 {
			first := &Seed{Name: call, First: true}
			if first.Text, err = s.minimized(ctx, call); err != nil {
				return nil, nil, err
			}
			firsts = append(firsts, first)
		}
	}
	seed.Verdict, err = s.Manager.AddSeed(ctx, text)
	return seed, firsts, err
}
