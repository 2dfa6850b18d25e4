// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/google/syzkaller/pkg/corpus"
	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/pkg/log"
	"github.com/google/syzkaller/pkg/manager"
	"github.com/google/syzkaller/pkg/mgrconfig"
	"github.com/google/syzkaller/pkg/osutil"
	"github.com/google/syzkaller/pkg/reload"
	"github.com/google/syzkaller/prog"
)

const (
	// Each swap leaves a slot for each of its types in package prog, which only a restart frees.
	maxSwaps = 100
	// A corpus that has been carried over needs no triage, which would end the turn of the fresh calls at once.
	freshPrograms = 500
)

// swapState lets a manager change its descriptions while its VMs run.
type swapState struct {
	live   atomic.Pointer[generation] // The other fields are set before this first is.
	opts   flatrpc.ExecOpts
	checks *queue.PlainQueue
	gate   manager.Gate
	swaps  int
	// updates takes the new programs of all corpora but the first.
	updates chan corpus.NewItemEvent
}

// swap replaces target, corpus and fuzzer. After any error but reload.ErrNoCalls, the manager must restart.
func (mgr *Manager) swap(change *reload.Change) error {
	old := mgr.reload.live.Load()
	if err := mgr.canSwap(old); err != nil {
		return err
	}
	// The programs that are under way end while the target is built, so the check finds idle VMs.
	mgr.reload.gate.Close(mgr.target, mgr.reload.opts)
	target, err := change.Load()
	if err != nil {
		return err
	}
	cfg, err := mgr.cfg.WithTarget(target)
	if err != nil {
		return err
	}
	changed := map[string]bool{}
	for _, name := range change.Fresh {
		changed[name] = true
	}
	check, enabled, err := mgr.recheck(old, cfg, changed)
	if err != nil {
		if errors.Is(err, reload.ErrNoCalls) {
			mgr.reload.gate.Open(old.source)
		}
		return err
	}
	next := &manager.Described{Cfg: cfg, Check: check}
	if err := mgr.succeed(old, next, enabled, changed); err != nil {
		return err
	}
	mgr.startGeneration(next, change.Fresh, freshPrograms)
	mgr.reload.swaps++
	if cfg.ExecprogBin, err = change.Execprog(); err != nil {
		return fmt.Errorf("failed to add the descriptions to syz-execprog: %w", err)
	}
	cfg.MakeLive()
	return nil
}

func (mgr *Manager) canSwap(old *generation) error {
	switch {
	case old == nil:
		return errors.New("the first machine check has not ended")
	case mgr.cfg.Snapshot:
		return errors.New("a snapshot cannot check calls")
	case mgr.cfg.HubClient != "":
		return errors.New("the hub must learn of the new calls")
	case !mgr.cfg.Cover:
		return errors.New("without coverage, the signal depends on the numbers of the calls")
	case mgr.reload.swaps >= maxSwaps:
		return fmt.Errorf("%v reloads have left memory that only a restart frees", maxSwaps)
	}
	return nil
}

// recheck gives up if no VM can run its programs, since the reproductions that have them wait for this reload.
func (mgr *Manager) recheck(old *generation, cfg *mgrconfig.Config, fresh map[string]bool) (
	*manager.MachineCheck, map[*prog.Syscall]bool, error) {
	const patience = 10 * time.Minute
	ctx, cancel := context.WithTimeout(mgr.reload.ctx, patience)
	defer cancel()
	go func() {
		for ; ctx.Err() == nil; time.Sleep(time.Second) {
			if mgr.reload.heldBack.Load() != 0 && mgr.servStats.StatNumFuzzing.Val() == 0 {
				cancel()
			}
		}
	}()
	rc := &manager.Recheck{Old: old.Described, Cfg: cfg, Fresh: fresh, Exec: mgr.reload.checks,
		Env: mgr.reload.opts.EnvFlags}
	check, enabled, err := rc.Run(ctx)
	if ctx.Err() != nil {
		return nil, nil, errors.New("no VM has checked the new calls")
	} else if err != nil {
		return nil, nil, err
	}
	for call := range enabled {
		if !call.Attrs.NoGenerate {
			return check, enabled, nil
		}
	}
	return nil, nil, reload.ErrNoCalls
}

// startBenchAnew moves the counts of -bench aside, since those of the fuzzer start over.
func (mgr *Manager) startBenchAnew() {
	if mgr.benchFile == nil {
		return
	}
	mgr.writeBench()
	mgr.benchMu.Lock()
	defer mgr.benchMu.Unlock()
	err := osutil.CopyFile(*flagBench, oldBenchFile())
	if err == nil {
		_, err = mgr.benchFile.Seek(0, io.SeekStart)
		err = cmp.Or(err, mgr.benchFile.Truncate(0))
	}
	if err != nil {
		log.Errorf("failed to start %v anew: %v", *flagBench, err)
	}
}
