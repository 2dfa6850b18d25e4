// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"maps"
	"math/rand"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/syzkaller/pkg/corpus"
	"github.com/google/syzkaller/pkg/db"
	"github.com/google/syzkaller/pkg/fuzzer"
	"github.com/google/syzkaller/pkg/hash"
	"github.com/google/syzkaller/pkg/manager"
	"github.com/google/syzkaller/pkg/mgrconfig"
	"github.com/google/syzkaller/pkg/signal"
	"github.com/google/syzkaller/pkg/stat"
	"github.com/google/syzkaller/prog"
	"github.com/google/syzkaller/sys/targets"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func managerToReload(t *testing.T) *Manager {
	target, err := prog.GetTarget(targets.TestOS, targets.TestArch64)
	require.NoError(t, err)
	mgr := &Manager{cfg: &mgrconfig.Config{Workdir: t.TempDir(), Cover: true}, target: target, phase: phaseTriagedHub,
		corpus: corpus.NewCorpus(t.Context()), disabledHashes: map[string]struct{}{}}
	mgr.cfg.Target = target
	mgr.statCoverFiltered = stat.New("filtered coverage", "", stat.NoGraph)
	// Nothing reads the updates, so only reloads and minimization change corpus.db.
	mgr.reload.updates = make(chan corpus.NewItemEvent, 128)
	mgr.corpusDB, err = db.Open(filepath.Join(mgr.cfg.Workdir, "corpus.db"), true)
	require.NoError(t, err)
	mgr.fuzzer.Store(fuzzer.NewFuzzer(t.Context(), &fuzzer.Config{Corpus: mgr.corpus}, rand.New(rand.NewSource(0)),
		target))
	t.Cleanup(func() { mgr.fuzzer.Load().Stop() })
	return mgr
}

func TestMinimizationAfterReloads(t *testing.T) {
	const (
		best      = "mutate0()\n"
		redundant = "mutate0()\nmutate0()\n"
		disabled  = "mutate1()\n"
		untriaged = "mutate2()\nmutate2()\n"
		gone      = "mutate_gone()\n"
	)
	mgr := managerToReload(t)
	texts := map[string]string{}
	for _, text := range []string{best, redundant, disabled, untriaged, gone} {
		key := hash.String([]byte(text))
		texts[key] = text
		mgr.corpusDB.Save(key, []byte(text), 0)
	}
	cover := func(text string, pcs ...uint64) {
		p, err := mgr.target.Deserialize([]byte(text), prog.Strict)
		require.NoError(t, err)
		mgr.corpus.Save(corpus.NewInput{Prog: p, Signal: signal.FromRaw(pcs, 0)})
	}
	reloadAndMinimize := func() (stored []string) {
		enabled := map[*prog.Syscall]bool{mgr.target.SyscallMap["mutate0"]: true, mgr.target.SyscallMap["mutate2"]: true}
		old := &generation{Described: &manager.Described{Cfg: mgr.cfg, Fuzzer: mgr.fuzzer.Load()}}
		require.NoError(t, mgr.succeed(old, &manager.Described{Cfg: mgr.cfg}, enabled, map[string]bool{}))
		mgr.getMinimizedCorpus()
		for key := range mgr.corpusDB.Records {
			stored = append(stored, texts[key])
		}
		return stored
	}
	cover(best, 1, 2)
	cover(redundant, 1)
	cover(disabled, 3)
	assert.ElementsMatch(t, []string{best, disabled, untriaged}, reloadAndMinimize())
	assert.ElementsMatch(t, []string{best, disabled, untriaged}, reloadAndMinimize(), "the pins must last")
	cover(untriaged, 2)
	assert.ElementsMatch(t, []string{best, disabled}, reloadAndMinimize(), "a program with signal needs no pin")
	assert.Equal(t, []string{hash.String([]byte(disabled))}, slices.Collect(maps.Keys(mgr.disabledHashes)))
	assert.EqualValues(t, 1, mgr.reload.parked.Load())
}
