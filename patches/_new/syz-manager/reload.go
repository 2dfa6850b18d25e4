// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/pkg/log"
	"github.com/google/syzkaller/pkg/manager"
	"github.com/google/syzkaller/pkg/osutil"
	"github.com/google/syzkaller/pkg/reload"
	"github.com/google/syzkaller/pkg/vminfo"
	"github.com/google/syzkaller/prog"
	"github.com/google/syzkaller/vm"
	"github.com/google/syzkaller/vm/dispatcher"
)

// reloader is set before the config is loaded, since that needs the descriptions.
var reloader *reload.Reloader

// restartedEnv is set in a manager that has executed itself again.
const restartedEnv = "SYZ_MANAGER_RESTARTED"

// reloadState is what the config's "reload" adds to a manager. Without that, nothing here does anything.
type reloadState struct {
	ctx    context.Context
	api    *manager.API
	parked atomic.Int64
	// A reload takes this for writing, and so waits for reproductions.
	reproducing sync.RWMutex
	heldBack    atomic.Int32 // Reproductions that wait for a reload.
	waiting     atomic.Bool  // For a reproduction.
	restarting  atomic.Bool
	crashes     reloadCrashes
	swapState
}

func prepareReload() {
	var err error
	restarted := os.Getenv(restartedEnv) != ""
	if reloader, err = reload.Prepare(*flagConfig, restarted); err != nil {
		log.Fatalf("%v", err)
	}
	if restarted && *flagBench != "" {
		// The file must not exist, since the counters start over. syz-ci reads it by its name, so the old one moves.
		_ = os.Rename(*flagBench, oldBenchFile())
	}
}

func oldBenchFile() string {
	n := 1
	for osutil.IsExist(fmt.Sprint(*flagBench, ".", n)) {
		n++
	}
	return fmt.Sprint(*flagBench, ".", n)
}

func (mgr *Manager) startReload(ctx context.Context) {
	if reloader != nil {
		err := mgr.cfg.CheckEnabled()
		if err != nil {
			log.Fatalf("%v", err)
		}
		if mgr.cfg.ExecprogBin, err = reloader.Execprog(mgr.cfg.ExecprogBin); err != nil {
			log.Fatalf("failed to add the descriptions to syz-execprog: %v", err)
		}
	}
	if mgr.cfg.Reload == nil || mgr.mode != ModeFuzzing {
		return
	}
	if err := reload.TakeFolder(mgr.cfg.Reload.SeedDir); err != nil {
		log.Fatalf("reload.seed_dir: %v", err)
	}
	seeder := &manager.Seeder{Dir: mgr.cfg.Reload.SeedDir, Hold: func() bool {
		if reloader == nil {
			return false
		}
		status := reloader.Status()
		return status.Changed || status.Next != ""
	}}
	mgr.http.Describe(&manager.Described{Cfg: mgr.cfg})
	mgr.reload.ctx = ctx
	mgr.reload.api = &manager.API{Reloader: reloader, Seeder: seeder, Runs: queue.Plain(), Progress: mgr.reloadProgress,
		Lines: &manager.Lines{Cfg: mgr.cfg, Modules: mgr.loadedModules}, Reboot: mgr.reboot}
	mgr.reload.api.Register(http.DefaultServeMux, mgr.cfg.Reload.API)
}

// reboot ends the VMs that fuzz. The result is closed when one has started again.
func (mgr *Manager) reboot() <-chan struct{} {
	booted := make(chan struct{})
	signal := sync.OnceFunc(func() { close(booted) })
	mgr.pool.SetDefault(func(ctx context.Context, inst *vm.Instance, update dispatcher.UpdateInfo) {
		if ctx.Err() == nil {
			signal()
		}
		mgr.fuzzerInstance(ctx, inst, update)
	})
	return booted
}

func (mgr *Manager) loadedModules() []*vminfo.KernelModule {
	if info := mgr.http.Cover.Load(); info != nil {
		return info.Modules
	}
	return nil
}

// loopUntilReload runs the VMs if the descriptions can change, and says whether it has. It returns for a shutdown only.
func (mgr *Manager) loopUntilReload(ctx context.Context) bool {
	if reloader == nil || mgr.reload.api == nil {
		return false
	}
	vmCtx, stop := context.WithCancel(ctx)
	go reloader.Watch(vmCtx)
	go mgr.takeReloads(stop)
	mgr.pool.Loop(vmCtx)
	if ctx.Err() != nil || !mgr.flushCrashes(ctx) {
		return true
	}
	mgr.corpusDBMu.Lock()
	mgr.writeBench()
	mgr.vmPool.Close()
	os.Setenv(restartedEnv, "1")
	log.Fatalf("failed to restart: %v", reloader.Restart(os.Args))
	return true
}

// takeReloads swaps in the descriptions that have been accepted, until some need a restart. Then it calls stop.
func (mgr *Manager) takeReloads(stop func()) {
	for range reloader.Accepted() {
		if reloader.Status().Next == "" {
			continue
		}
		mgr.reload.waiting.Store(true)
		mgr.reload.reproducing.Lock()
		mgr.reload.waiting.Store(false)
		if err := reloader.Swap(mgr.swap); err != nil {
			log.Logf(0, "descriptions: this reload needs a restart: %v", err)
			break
		}
		mgr.reload.reproducing.Unlock()
	}
	mgr.reload.restarting.Store(true)
	log.Logf(0, "descriptions: restarting with %v", reloader.Status().Next)
	// A POST that has asked for this gets its reply first.
	time.Sleep(100 * time.Millisecond)
	stop()
	mgr.pool.TogglePause(false)
}

// checkReload keeps a manager that a reload has left with no calls from exiting. It goes back instead.
func (mgr *Manager) checkReload(enabled map[*prog.Syscall]bool) {
	if reloader == nil || mgr.reload.api == nil {
		return
	}
	var failure error
	if len(enabled) == 0 {
		failure = reload.ErrNoCalls
	}
	if reloader.Checked(failure) {
		<-vm.Shutdown
	}
}

func (mgr *Manager) reloadProgress() (phase string, parked int) {
	switch live := mgr.reload.live.Load(); {
	case mgr.reload.restarting.Load():
		phase = "restarting"
	case live == nil:
		phase = "starting"
	case mgr.reload.waiting.Load() && reloader.Status().Next != "":
		phase = "waiting for reproduction"
	case !live.Fuzzer.CandidateTriageFinished():
		phase = "triaging"
	default:
		phase = "fuzzing"
	}
	return phase, int(mgr.reload.parked.Load())
}
