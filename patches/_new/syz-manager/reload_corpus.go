// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"

	"github.com/google/syzkaller/pkg/corpus"
	"github.com/google/syzkaller/pkg/log"
	"github.com/google/syzkaller/pkg/manager"
	"github.com/google/syzkaller/pkg/reload"
	"github.com/google/syzkaller/pkg/stat"
	"github.com/google/syzkaller/prog"
	"github.com/prometheus/client_golang/prometheus"
)

// parkCorpus must come before the corpus is loaded, which deletes the programs that do not parse.
func (mgr *Manager) parkCorpus() {
	if reloader == nil {
		return
	}
	mgr.corpusDBMu.Lock()
	defer mgr.corpusDBMu.Unlock()
	keys, parked, err := reload.Park(mgr.cfg.Workdir, mgr.target)
	if err != nil {
		log.Fatalf("failed to park programs: %v", err)
	}
	mgr.reload.parked.Store(int64(parked))
	// A start drops the programs whose coverage it fails to get again, and frequent reloads would wear the corpus down.
	if reloader.IsNew() {
		for _, key := range keys {
			mgr.disabledHashes[key] = struct{}{}
		}
	}
}

// succeed stops the old fuzzer, and gives next one that has its programs.
func (mgr *Manager) succeed(old *generation, next *manager.Described, enabled map[*prog.Syscall]bool,
	fresh map[string]bool) error {
	cfg := next.Cfg
	mgr.startBenchAnew()
	unfinished := old.Fuzzer.Stop()
	items := old.Fuzzer.Config.Corpus.Items()
	stored, err := mgr.parkLive(items, cfg.Target)
	if err != nil {
		return fmt.Errorf("failed to park programs: %w", err)
	}
	carrier := &manager.Carrier{Target: cfg.Target, Enabled: enabled, Corpus: mgr.newCorpus(), Stored: stored,
		Changed: maps.Clone(fresh)}
	for call := range enabled {
		if !old.Fuzzer.Config.EnabledCalls[old.Cfg.Target.SyscallMap[call.Name]] {
			carrier.Changed[call.Name] = true
		}
	}
	stale := maps.Clone(carrier.Changed)
	for _, name := range carrier.Items(items) {
		stale[name] = true
	}
	mgr.reload.gate.Reveal(stale)
	candidates := carrier.Candidates(unfinished, filepath.Join(cfg.Syzkaller, "sys", cfg.TargetOS, "test"))
	log.Logf(0, "corpus: %v of %v programs keep their signal, and %v are to be triaged",
		carrier.Corpus.StatProgs.Val(), len(items), len(candidates))
	next.Fuzzer = old.Fuzzer.Successor(cfg.Target, carrier.Corpus, enabled, cfg.NoMutateCalls)
	next.Fuzzer.AddCandidates(candidates)
	stat.New("syscalls", "Calls that are enabled", stat.Simple, stat.NoGraph, stat.Link("/syscalls")).Add(len(enabled))
	mgr.mu.Lock()
	defer mgr.mu.Unlock()
	mgr.corpus, mgr.lastMinCorpus = carrier.Corpus, 0
	// What has kept its signal is minimization's to judge again. The rest would look to it as if it covered nothing.
	maps.DeleteFunc(mgr.disabledHashes, func(key string, _ struct{}) bool { return mgr.corpus.Item(key) != nil })
	clear(mgr.saturatedCalls) // The next minimization finds them again.
	mgr.fuzzer.Store(next.Fuzzer)
	return nil
}

// parkLive is parkCorpus for a running manager. It pins all of corpus.db in place of the earlier pins,
// since minimization goes by the old corpus until the new one is live.
func (mgr *Manager) parkLive(items []*corpus.Item, target *prog.Target) (reload.Parking, error) {
	mgr.mu.Lock()
	defer mgr.mu.Unlock()
	mgr.corpusDBMu.Lock()
	defer mgr.corpusDBMu.Unlock()
	for _, item := range items {
		if _, saved := mgr.corpusDB.Records[item.Sig]; !saved { // It is still on its way there.
			mgr.corpusDB.Save(item.Sig, item.Prog.Serialize(), 0)
		}
	}
	stored, err := reload.ParkIn(mgr.cfg.Workdir, mgr.corpusDB, target)
	if err != nil {
		return stored, err
	}
	mgr.reload.parked.Store(int64(stored.Parked))
	clear(mgr.disabledHashes)
	for key := range stored.Texts {
		mgr.disabledHashes[key] = struct{}{}
	}
	for _, key := range stored.Broken {
		mgr.corpusDB.Delete(key)
		delete(mgr.disabledHashes, key)
	}
	return stored, mgr.corpusDB.Flush()
}

// logMinimized names the programs that minimization has dropped, so that they can be told from any that a reload loses.
func (mgr *Manager) logMinimized(before []*corpus.Item) {
	for _, item := range before {
		if mgr.corpus.Item(item.Sig) == nil {
			log.Logf(1, "minimization drops %v", item.Sig)
		}
	}
}

func (mgr *Manager) newCorpus() *corpus.Corpus {
	if mgr.reload.updates == nil {
		mgr.reload.updates = make(chan corpus.NewItemEvent, 128)
		go mgr.corpusInputHandler(mgr.reload.updates)
	}
	mgr.statCoverFiltered.Add(-mgr.statCoverFiltered.Val())
	// The first to register a metric keeps it.
	prometheus.Unregister(prometheus.NewGauge(prometheus.GaugeOpts{Name: "syz_corpus_cover"}))
	return corpus.NewFocusedCorpus(context.Background(), mgr.reload.updates, mgr.coverFilters.Areas)
}
