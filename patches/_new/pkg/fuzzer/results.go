// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package fuzzer

import (
	"maps"
	"sync"

	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
)

// CallResults counts what came of the executions of one call.
type CallResults struct {
	mu     sync.Mutex
	counts CallCounts
}

// CallCounts has more executions than successes and errors if some did not return in time.
type CallCounts struct {
	Executions uint64
	Successes  uint64
	Errnos     map[int32]uint64
}

func (results *CallResults) Load() CallCounts {
	results.mu.Lock()
	defer results.mu.Unlock()
	counts := results.counts
	counts.Errnos = maps.Clone(counts.Errnos)
	return counts
}

func (results *CallResults) add(info *flatrpc.CallInfo) {
	results.mu.Lock()
	defer results.mu.Unlock()
	results.counts.Executions++
	switch {
	case info.Flags&flatrpc.CallFlagFinished == 0:
	case info.Error == 0:
		results.counts.Successes++
	case results.counts.Errnos == nil:
		results.counts.Errnos = map[int32]uint64{info.Error: 1}
	// The number comes from a kernel that may be corrupted, and the map must stay small.
	case len(results.counts.Errnos) < 200 || results.counts.Errnos[info.Error] != 0:
		results.counts.Errnos[info.Error]++
	}
}

func (fuzzer *Fuzzer) countResults(req *queue.Request, res *queue.Result) {
	if res.Info == nil {
		return
	}
	for i, info := range res.Info.Calls {
		if info != nil && info.Flags&flatrpc.CallFlagExecuted != 0 {
			fuzzer.Syscalls[req.Prog.Calls[i].Meta.ID].Results.add(info)
		}
	}
}
