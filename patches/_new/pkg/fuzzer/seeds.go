// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package fuzzer

import (
	"sync"

	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/prog"
)

// The functions in this file put their programs into a queue of the caller's, which can come before the fuzzer's own.

// TrySeed runs a program, and triages and minimizes it if it gives new signal.
// It returns the first run's result, and the programs that have joined the corpus.
func (fuzzer *Fuzzer) TrySeed(exec queue.Executor, p *prog.Prog) (*queue.Result, []*prog.Prog) {
	res := fuzzer.executeWithFlags(exec, &queue.Request{
		Prog:     p,
		ExecOpts: setFlags(flatrpc.ExecFlagCollectSignal),
		Stat:     fuzzer.statExecCandidate,
	}, progInTriage)
	if res.Info == nil || res.Status != queue.Success {
		return res, nil
	}
	var mu sync.Mutex
	var added []*prog.Prog
	job := &triageJob{p: p.Clone(), executor: res.Executor, queue: exec, info: &JobInfo{Name: p.String(), Type: JobTriage},
		saved: func(p *prog.Prog) {
			mu.Lock()
			defer mu.Unlock()
			added = append(added, p)
		}}
	for call, info := range res.Info.Calls {
		fuzzer.triageProgCall(p, info, call, &job.calls)
	}
	fuzzer.triageProgCall(p, res.Info.Extra, -1, &job.calls)
	if len(job.calls) != 0 {
		job.run(fuzzer)
	}
	return res, added
}

// RunOnce runs a program for the coverage of each call, in the order of execution. It leaves the corpus alone.
func (fuzzer *Fuzzer) RunOnce(exec queue.Executor, p *prog.Prog) *queue.Request {
	req := &queue.Request{Prog: p, Stat: fuzzer.statExecCandidate, ReturnError: true}
	if fuzzer.Config.Coverage {
		req.ExecOpts = setFlags(flatrpc.ExecFlagCollectCover)
	}
	fuzzer.enqueue(exec, req, progInTriage, 0)
	return req
}

// Introduce generates a program for a call, if that is enabled, and runs it as any other.
func (fuzzer *Fuzzer) Introduce(exec queue.Executor, call *prog.Syscall) {
	if ct := fuzzer.ChoiceTable(); call != nil && ct.Generatable(call.ID) {
		fuzzer.enqueue(exec, &queue.Request{
			Prog:     fuzzer.target.GenerateCall(call, fuzzer.rand(), ct),
			ExecOpts: setFlags(flatrpc.ExecFlagCollectSignal),
			Stat:     fuzzer.statExecGenerate,
		}, 0, 0)
	}
}
