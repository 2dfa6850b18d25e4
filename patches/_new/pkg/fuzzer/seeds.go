// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package fuzzer

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/pkg/signal"
	"github.com/google/syzkaller/prog"
)

// The functions in this file put their programs into a queue of the caller's, which can come before the fuzzer's own.

// TrySeed runs a program, and triages and minimizes it if it gives new signal. It returns the programs that
// have joined the corpus, and queue.Success unless one of the runs has not ended well.
func (fuzzer *Fuzzer) TrySeed(exec queue.Executor, p *prog.Prog) ([]*prog.Prog, queue.Status) {
	return fuzzer.trySeed(exec, p, 0)
}

// Keep is TrySeed for a program that a client has made short already, so it is not minimized. All signal that the
// corpus lacks counts as new, since the fuzzer may have seen it once in a program that could not repeat it.
func (fuzzer *Fuzzer) Keep(exec queue.Executor, p *prog.Prog) ([]*prog.Prog, queue.Status) {
	defer fuzzer.ledger.addProg(p, ProgMinimized)() // It has no file from which it would be run again after Stop.
	return fuzzer.trySeed(exec, p, ProgMinimized)
}

func (fuzzer *Fuzzer) trySeed(exec queue.Executor, p *prog.Prog, flags ProgFlags) ([]*prog.Prog, queue.Status) {
	fuzzer.statJobs.Add(1) // Stop waits for it.
	defer fuzzer.statJobs.Add(-1)
	req := &queue.Request{
		Prog:      p,
		ExecOpts:  setFlags(flatrpc.ExecFlagCollectSignal),
		Stat:      fuzzer.statExecCandidate,
		Important: true, // Another program may crash the VM.
	}
	var known signal.Signal
	if flags&ProgMinimized != 0 {
		known = fuzzer.Config.Corpus.Signal()
		for call := -1; call < len(p.Calls); call++ { // The extra signal is that of call -1.
			req.ReturnAllSignal = append(req.ReturnAllSignal, call)
		}
	}
	res := fuzzer.executeWithFlags(exec, req, progInTriage)
	if res.Info == nil || res.Status != queue.Success {
		return nil, res.Status
	}
	watched := &watchedQueue{Executor: exec}
	var mu sync.Mutex
	var added []*prog.Prog
	job := &triageJob{p: p.Clone(), executor: res.Executor, flags: flags, queue: watched, calls: map[int]*triageCall{},
		info: &JobInfo{Name: p.String(), Type: JobTriage},
		saved: func(p *prog.Prog) {
			mu.Lock()
			defer mu.Unlock()
			added = append(added, p)
		}}
	triage := func(call int, info *flatrpc.CallInfo) {
		if fuzzer.triageProgCall(p, info, call, &job.calls); flags&ProgMinimized != 0 {
			job.chase(call, info, &known)
		}
	}
	for call, info := range res.Info.Calls {
		triage(call, info)
	}
	triage(-1, res.Info.Extra)
	if len(job.calls) != 0 {
		job.run(fuzzer)
	}
	if fuzzer.ctx.Err() != nil { // Stop ends a job without a result.
		return added, queue.ExecFailure
	}
	return added, queue.Status(watched.failure.Load())
}

// chase has a job look for all of a call's signal that is not known. The calls after it then leave that alone.
func (job *triageJob) chase(call int, info *flatrpc.CallInfo, known *signal.Signal) {
	if info == nil {
		return
	}
	prio := signalPrio(job.p, info, call)
	if lacking := known.DiffRaw(info.Signal, prio); !lacking.Empty() {
		job.calls[call] = &triageCall{errno: info.Error, newSignal: lacking}
		job.calls[call].signals[0] = signal.FromRaw(info.Signal, prio)
		known.Merge(lacking)
	}
}

// watchedQueue notes the last run that has ended a job.
type watchedQueue struct {
	queue.Executor
	failure atomic.Int32
}

func (q *watchedQueue) Submit(req *queue.Request) {
	req.OnDone(func(_ *queue.Request, res *queue.Result) bool {
		if res.Stop() {
			q.failure.Store(int32(res.Status))
		}
		return true
	})
	q.Executor.Submit(req)
}

// RunOnce runs a program for the coverage of each call, or for its comparisons. It leaves the corpus alone.
func (fuzzer *Fuzzer) RunOnce(exec queue.Executor, p *prog.Prog, comparisons, output bool) *queue.Request {
	req := &queue.Request{Prog: p, Stat: fuzzer.statExecCandidate, ReturnError: true, ReturnOutput: output}
	if comparisons && fuzzer.Config.Comparisons {
		req.ExecOpts = setFlags(flatrpc.ExecFlagCollectComps)
	} else if !comparisons && fuzzer.Config.Coverage {
		req.ExecOpts = setFlags(flatrpc.ExecFlagCollectCover)
	}
	fuzzer.enqueue(exec, req, progInTriage, 0)
	return req
}

// Introduce fuzzes some calls, each at least once, with at least so many programs in all,
// and for as long as the fuzzer is busy with its old corpus.
func (fuzzer *Fuzzer) Introduce(exec queue.Executor, calls []*prog.Syscall, programs int) {
	calls = slices.DeleteFunc(calls, func(call *prog.Syscall) bool {
		return call == nil || !fuzzer.ChoiceTable().Generatable(call.ID)
	})
	// Triage takes long, and must not keep the other calls from their first runs.
	const maxWorkers = 64
	workers, programs := min(len(calls), maxWorkers), max(len(calls), programs)
	for first := range workers {
		go func() {
			rnd := fuzzer.rand()
			var found []*prog.Prog
			for i := first; fuzzer.ctx.Err() == nil && (i < programs || !fuzzer.CandidateTriageFinished()); i += workers {
				p := fuzzer.target.GenerateCall(calls[i%len(calls)], rnd, fuzzer.ChoiceTable())
				if i >= len(calls) && len(found) != 0 && rnd.Intn(2) == 0 {
					p = found[rnd.Intn(len(found))].Clone()
					p.Mutate(rnd, prog.RecommendedCalls, fuzzer.ChoiceTable(), fuzzer.Config.NoMutateCalls, found)
				}
				// Unlike a seed, it has no file from which it would be run again after Stop.
				release := fuzzer.ledger.addProg(p, 0)
				added, _ := fuzzer.TrySeed(exec, p)
				release()
				found = append(found, added...)
			}
		}()
	}
}
