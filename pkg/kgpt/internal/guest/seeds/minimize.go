// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"context"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
)

// minimized returns the proof of a call with few other calls, or "" if there is none.
func (s *Seeder) minimized(ctx context.Context, call string) (string, error) {
	p := s.proofs[call]
	if p == nil {
		return "", nil
	} else if p.minimized != "" {
		return p.minimized, nil
	}
	m := &minimizer{Seeder: s, proof: p, best: strings.Join(p.lines, ""), dropped: make([]bool, len(p.lines))}
	ok, err := m.without(ctx, func(int) bool { return true })
	if !ok && err == nil {
		if _, err = m.without(ctx, func(i int) bool { return !p.results[i].Succeeded() }); err == nil {
			err = m.halve(ctx, 0, len(p.lines)-1)
		}
	}
	p.minimized = m.best
	return m.best, err
}

type minimizer struct {
	*Seeder
	*proof
	best    string
	dropped []bool
	runs    int
}

// without leaves out some more lines, if the call succeeds all the same.
func (m *minimizer) without(ctx context.Context, drops func(i int) bool) (bool, error) {
	const maxRuns = 12
	text := program.Complete(m.lines, func(i int) bool { return i == len(m.lines)-1 || !m.dropped[i] && !drops(i) })
	if text != m.best {
		if m.runs++; m.runs > maxRuns {
			return false, nil
		}
		results, err := m.run(ctx, text, m.Manager.Run)
		if len(results) == 0 || !results[len(results)-1].Succeeded() {
			return false, err
		}
	}
	for i := range m.dropped {
		m.dropped[i] = m.dropped[i] || drops(i)
	}
	m.best = text
	return true, nil
}

// halve looks into a range of lines of which some are needed.
func (m *minimizer) halve(ctx context.Context, from, to int) error {
	if to-from < 2 {
		return nil
	}
	for _, half := range [][2]int{{(from + to) / 2, to}, {from, (from + to) / 2}} {
		ok, err := m.without(ctx, func(i int) bool { return i >= half[0] && i < half[1] })
		if !ok && err == nil {
			err = m.halve(ctx, half[0], half[1])
		}
		if err != nil {
			return err
		}
	}
	return nil
}
