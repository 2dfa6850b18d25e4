// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/pkg/manager"
	"github.com/google/syzkaller/prog"
)

// generation is a fuzzer with all that a reload replaces together with it.
type generation struct {
	*manager.Described
	source queue.Source
}

// reloadSource puts checks of new calls and single runs before the work of whichever fuzzer is live.
func (mgr *Manager) reloadSource(first *fuzzer.Fuzzer, source queue.Source, opts flatrpc.ExecOpts) queue.Source {
	state, api := &mgr.reload, mgr.reload.api
	if api == nil {
		return source
	}
	state.opts, state.checks = opts, queue.Plain()
	var fresh []string
	if reloader != nil {
		fresh = reloader.Fresh()
		go mgr.requeueCrashes()
	}
	mgr.startGeneration(&manager.Described{Cfg: mgr.cfg, Check: mgr.http.Check.Load(), Fuzzer: first}, fresh, 0)
	go api.Seeder.Loop(state.ctx)
	traced := opts
	traced.ExecFlags &^= flatrpc.ExecFlagDedupCover
	return queue.Order(state.checks, queue.DefaultOpts(queue.Alternate(api.Runs, 8), traced),
		queue.Callback(func() *queue.Request {
			if api.Alone() {
				return nil
			}
			return state.gate.Next()
		}))
}

// startGeneration makes a fuzzer the live one. Seeds and programs with the fresh calls come before its own work.
func (mgr *Manager) startGeneration(described *manager.Described, fresh []string, programs int) {
	var calls []*prog.Syscall
	for _, name := range fresh {
		calls = append(calls, described.Cfg.Target.SyscallMap[name])
	}
	introduced := queue.Plain()
	described.Fuzzer.Introduce(introduced, calls, programs)
	seeds := mgr.reload.api.Seeder.Use(described.Fuzzer)
	// Each leaves some turns to those after it.
	source := queue.DefaultOpts(queue.Order(queue.Alternate(seeds, 4), queue.Alternate(introduced, 2), described.Fuzzer),
		mgr.reload.opts)
	mgr.http.Describe(described)
	mgr.reload.gate.Open(source)
	mgr.reload.live.Store(&generation{described, source})
}
