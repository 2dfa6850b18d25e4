// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package fuzzer

import (
	"sync"
	"sync/atomic"

	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/prog"
)

// ledger knows the programs that may yet join the corpus. A request leaves it only after the triage job for its result
// has entered, and a job only after it has saved its program, so there is no moment at which a program is missing.
type ledger struct {
	mu      sync.Mutex
	entries map[any]*ledgerEntry // By request or by program.
	jobs    atomic.Int64         // Unlike the statistics, it counts the jobs whose goroutines have not begun.
}

type ledgerEntry struct {
	p     *prog.Prog
	flags ProgFlags
	// due is false for a job's request that has not left its queue. Nothing is known of such a mutation.
	due bool
}

// addRequest must precede the callback that triages the result, since callbacks run in reverse order.
func (l *ledger) addRequest(req *queue.Request, flags ProgFlags) {
	if req.ExecOpts.ExecFlags&flatrpc.ExecFlagCollectSignal == 0 || flags&progInTriage != 0 {
		return
	}
	l.add(req, &ledgerEntry{req.Prog, flags, flags&progCandidate != 0})
	req.OnDone(func(*queue.Request, *queue.Result) bool {
		l.remove(req)
		return true
	})
}

// take notes that a request is under way.
func (l *ledger) take(req *queue.Request) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if entry := l.entries[req]; entry != nil {
		entry.due = true
	}
}

func (l *ledger) addJob(newJob job) (ended func()) {
	l.jobs.Add(1)
	release := func() {}
	if triage, ok := newJob.(*triageJob); ok {
		release = l.addProg(triage.p, triage.flags)
	}
	return func() {
		release()
		l.jobs.Add(-1)
	}
}

func (l *ledger) addProg(p *prog.Prog, flags ProgFlags) (release func()) {
	l.add(p, &ledgerEntry{p, flags, true})
	return func() { l.remove(p) }
}

func (l *ledger) add(key any, entry *ledgerEntry) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.entries == nil {
		l.entries = map[any]*ledgerEntry{}
	}
	l.entries[key] = entry
}

func (l *ledger) remove(key any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.entries, key)
}

// unfinished must precede the cancelling of the jobs, which then go on to change the programs of their requests.
func (l *ledger) unfinished() []Candidate {
	l.mu.Lock()
	defer l.mu.Unlock()
	var all []Candidate
	for _, entry := range l.entries {
		if !entry.due {
			continue
		}
		p := entry.p
		// Nothing changes a candidate, and there may be a whole corpus of them.
		if entry.flags&progCandidate == 0 {
			p = p.Clone()
		}
		all = append(all, Candidate{p, entry.flags &^ progCandidate})
	}
	return all
}
