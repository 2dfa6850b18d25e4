// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/pkg/log"
	"github.com/google/syzkaller/pkg/manager"
	"github.com/google/syzkaller/pkg/osutil"
	"github.com/google/syzkaller/pkg/reload"
	"github.com/google/syzkaller/vm"
)

// reloader is set before the config is loaded, since that needs the descriptions.
var reloader *reload.Reloader

// restartedEnv is set in a manager that has executed itself again.
const restartedEnv = "SYZ_MANAGER_RESTARTED"

// reloadState is what the config's "reload" adds to a manager. Without that, nothing here does anything.
type reloadState struct {
	ctx    context.Context
	seeder *manager.Seeder
	parked atomic.Int64
	// A restart takes these for writing, and so waits for reproductions, and for crashes that are being saved.
	reproducing, saving sync.RWMutex
	restarting          atomic.Bool
}

func prepareReload() {
	var err error
	if reloader, err = reload.Prepare(*flagConfig); err != nil {
		log.Fatalf("%v", err)
	}
	if os.Getenv(restartedEnv) != "" && *flagBench != "" {
		// The file must not exist, and the counters start over.
		for name, n := *flagBench, 2; osutil.IsExist(*flagBench); n++ {
			flag.Set("bench", fmt.Sprint(name, ".", n))
		}
	}
}

// startReload returns a context that also ends when the manager is to restart with other descriptions.
func (mgr *Manager) startReload(ctx context.Context) context.Context {
	if mgr.cfg.Reload == nil {
		return ctx
	}
	if reloader != nil {
		var err error
		if mgr.cfg.ExecprogBin, err = reloader.Execprog(mgr.cfg.ExecprogBin); err != nil {
			log.Fatalf("failed to add the descriptions to syz-execprog: %v", err)
		}
	}
	if mgr.mode != ModeFuzzing {
		return ctx
	}
	if err := osutil.MkdirAll(mgr.cfg.Reload.SeedDir); err != nil {
		log.Fatalf("reload.seed_dir: %v", err)
	}
	ctx, stop := context.WithCancel(ctx)
	mgr.reload.ctx = ctx
	mgr.reload.seeder = &manager.Seeder{Dir: mgr.cfg.Reload.SeedDir, Target: mgr.target, Queue: queue.Plain(),
		Hold: func() bool { return reloader != nil && (reloader.Status().Changed || mgr.reload.restarting.Load()) }}
	api := &manager.API{Reloader: reloader, Seeder: mgr.reload.seeder, Progress: mgr.reloadProgress}
	api.Register(http.DefaultServeMux, mgr.cfg.Reload.API)
	go mgr.stopForReload(ctx, stop)
	return ctx
}

func (mgr *Manager) stopForReload(ctx context.Context, stop func()) {
	if reloader == nil {
		return
	}
	go reloader.Watch(ctx)
	<-reloader.Accepted()
	mgr.reload.reproducing.Lock()
	mgr.reload.restarting.Store(true)
	log.Logf(0, "descriptions: restarting with %v", reloader.Status().Next)
	// A POST that has asked for this gets its reply first.
	time.Sleep(100 * time.Millisecond)
	stop()
	mgr.pool.TogglePause(false)
}

func (mgr *Manager) reloadProgress() (phase string, parked int) {
	switch fuzzer := mgr.fuzzer.Load(); {
	case mgr.reload.restarting.Load():
		phase = "restarting"
	case fuzzer == nil:
		phase = "starting"
	case reloader != nil && reloader.Status().Next != "":
		phase = "waiting for reproduction"
	case !fuzzer.CandidateTriageFinished():
		phase = "triaging"
	default:
		phase = "fuzzing"
	}
	return phase, int(mgr.reload.parked.Load())
}

// finishReload follows the end of all VMs. If that was for a reload, it does not return.
func (mgr *Manager) finishReload() {
	if !mgr.reload.restarting.Load() {
		return
	}
	for len(mgr.crashes) != 0 {
		mgr.saveCrash(<-mgr.crashes)
	}
	mgr.reload.saving.Lock()
	mgr.corpusDBMu.Lock()
	select {
	case <-vm.Shutdown:
		return
	default:
	}
	mgr.writeBench()
	mgr.vmPool.Close()
	os.Setenv(restartedEnv, "1")
	log.Fatalf("failed to restart: %v", reloader.Restart(os.Args))
}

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
	if time.Since(reloader.Status().Since) < time.Hour {
		for _, key := range keys {
			mgr.disabledHashes[key] = struct{}{}
		}
	}
}

// reloadSource puts seeds, single runs and programs with the new calls before the fuzzer's own work.
func (mgr *Manager) reloadSource(fuzzerObj *fuzzer.Fuzzer, source queue.Source, opts flatrpc.ExecOpts) queue.Source {
	seeder := mgr.reload.seeder
	if seeder == nil {
		return source
	}
	go seeder.Loop(mgr.reload.ctx, fuzzerObj)
	fresh := queue.Plain()
	if reloader != nil {
		for _, name := range reloader.Fresh() {
			fuzzerObj.Introduce(fresh, mgr.target.SyscallMap[name])
		}
	}
	// The fuzzer still gets every other turn, or every fourth.
	return queue.Order(queue.DefaultOpts(queue.Order(queue.Alternate(seeder.Queue, 4), queue.Alternate(fresh, 2)), opts),
		source)
}

// holdReload keeps a reload from starting until the function that it returns is called.
func (mgr *Manager) holdReload() func() {
	mgr.reload.reproducing.RLock()
	return mgr.reload.reproducing.RUnlock
}

// recordDescriptions notes the live descriptions in a crash's log, and keeps them. A restart waits until
// the function that it returns is called.
func (mgr *Manager) recordDescriptions(crash *manager.Crash) func() {
	mgr.reload.saving.RLock()
	if reloader != nil {
		path, err := reloader.Keep()
		if err != nil {
			log.Errorf("failed to keep the descriptions of a crash: %v", err)
		}
		crash.Output = fmt.Appendf(slices.Clip(crash.Output), "\nsyzkaller descriptions: %v %v\n", reloader.Revision(), path)
	}
	return mgr.reload.saving.RUnlock
}
