// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"maps"
	"sync"
	"sync/atomic"

	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/prog"
)

// Gate stands between the machines and a fuzzer that can be replaced while they run. It must be opened first.
type Gate struct {
	mu       sync.RWMutex
	source   queue.Source
	closed   bool
	stale    map[string]bool
	underWay atomic.Int64
}

// Open lets a source's requests through.
func (g *Gate) Open(source queue.Source) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.source, g.closed = source, false
}

// Close returns when the source is not being asked any more. While any of its programs is under way, the gate gives out
// empty ones: a runner looks for requests only when it gets a message, so one slow program would hold up all others.
func (g *Gate) Close(target *prog.Target, opts flatrpc.ExecOpts) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.closed, g.source = true, queue.Callback(func() *queue.Request {
		if g.underWay.Load() == 0 {
			return nil
		}
		return &queue.Request{Prog: &prog.Prog{Target: target}, ExecOpts: opts}
	})
}

// Reveal makes the machines report all signal of some calls from now on, and of every seed and candidate.
// A machine holds back the signal that it has been told of, and cannot be told that the corpus has lost some.
func (g *Gate) Reveal(calls map[string]bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.stale == nil {
		g.stale = map[string]bool{}
	}
	maps.Copy(g.stale, calls)
}

func (g *Gate) Next() *queue.Request {
	g.mu.RLock()
	defer g.mu.RUnlock()
	req := g.source.Next()
	if req == nil || g.closed {
		return req
	}
	g.underWay.Add(1)
	req.OnDone(func(*queue.Request, *queue.Result) bool {
		g.underWay.Add(-1)
		return true
	})
	req.Prog = req.Prog.Clone() // See Fuzzer.Stop.
	if g.stale != nil && req.ExecOpts.ExecFlags&flatrpc.ExecFlagCollectSignal != 0 && len(req.ReturnAllSignal) == 0 {
		// The extra signal comes first, as call -1.
		for call := -1; call < min(len(req.Prog.Calls), prog.MaxCalls); call++ {
			if req.Important || g.stale[req.Prog.CallName(call)] {
				req.ReturnAllSignal = append(req.ReturnAllSignal, call)
			}
		}
	}
	return req
}
