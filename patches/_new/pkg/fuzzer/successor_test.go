// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package fuzzer

import (
	"slices"
	"testing"
	"time"

	"github.com/google/syzkaller/pkg/corpus"
	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/pkg/signal"
	"github.com/google/syzkaller/prog"
	"github.com/google/syzkaller/sys/targets"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func fuzzerToStop(t *testing.T) (*Fuzzer, *prog.Prog) {
	fuzzer := resultsFuzzer(t, targets.TestOS, targets.TestArch64)
	p, err := fuzzer.target.Deserialize([]byte("test()\n"), prog.Strict)
	require.NoError(t, err)
	return fuzzer, p
}

func resultWithSignal() *queue.Result {
	return &queue.Result{Info: &flatrpc.ProgInfo{Calls: []*flatrpc.CallInfo{{Signal: []uint64{1, 2}}}}}
}

func TestStopAndSuccessor(t *testing.T) {
	old, p := fuzzerToStop(t)
	old.AddCandidates([]Candidate{{p, ProgSmashed}, {p.Clone(), 0}})
	old.Next().Done(resultWithSignal())
	unfinished := old.Stop()
	require.Len(t, unfinished, 2, "one is in triage, and one has not run")
	assert.ElementsMatch(t, []ProgFlags{ProgSmashed, 0}, []ProgFlags{unfinished[0].Flags, unfinished[1].Flags})
	assert.Empty(t, old.RunningJobs())

	kept := corpus.NewCorpus(t.Context())
	kept.Save(corpus.NewInput{Prog: p, Signal: signal.FromRaw([]uint64{1}, 0)})
	next := old.Successor(p.Target, kept, nil, nil)
	defer next.Stop()
	assert.True(t, next.Config.Coverage)
	assert.NotSame(t, kept, old.Config.Corpus)
	assert.Equal(t, []uint64{1}, next.Cover.CopyMaxSignal().ToRaw())
}

func TestStopKeepsRequestsUnderWay(t *testing.T) {
	old, p := fuzzerToStop(t)
	old.AddCandidates([]Candidate{{p, ProgFromCorpus | ProgMinimized}})
	candidate, generated := old.Next(), old.Next()
	old.Next().Done(&queue.Result{})
	old.enqueue(old.smashQueue, &queue.Request{Prog: p, ExecOpts: setFlags(flatrpc.ExecFlagCollectSignal)}, 0, 0)
	flags := map[string]ProgFlags{}
	unfinished := old.Stop()
	for _, each := range unfinished {
		flags[string(each.Prog.Serialize())] = each.Flags
	}
	candidate.Done(resultWithSignal())
	assert.Len(t, unfinished, 2, "one has ended, and a job's request has not left its queue")
	assert.Equal(t, map[string]ProgFlags{"test()\n": ProgFromCorpus | ProgMinimized,
		string(generated.Prog.Serialize()): 0}, flags)
}

func TestStopWhileResultIsRead(t *testing.T) {
	old, p := fuzzerToStop(t)
	var unfinished []Candidate
	// The filter is asked after the result has come, and before its job starts.
	old.Config.NewInputFilter = func(string) bool {
		unfinished = old.Stop()
		return true
	}
	old.AddCandidates([]Candidate{{p, 0}})
	old.Next().Done(resultWithSignal())
	assert.Len(t, unfinished, 1)
}

func TestStopAfterCandidateAttempts(t *testing.T) {
	for runs, left := range map[int]int{1: 1, 4: 0} {
		old, p := fuzzerToStop(t)
		old.AddCandidates([]Candidate{{p, ProgFromCorpus}})
		for range runs {
			old.Next().Done(&queue.Result{})
		}
		assert.Len(t, old.Stop(), left, "after %v runs", runs)
	}
}

func TestKeepTakesWhatOnlyTheCorpusLacks(t *testing.T) {
	fuzzer, p := fuzzerToStop(t)
	defer fuzzer.Stop()
	p.Calls = append(p.Calls, p.Clone().Calls[0])
	fuzzer.Cover.addRawMaxSignal([]uint64{1, 2}, 3)
	added, _ := fuzzer.TrySeed(informed{}, p)
	assert.Empty(t, added)
	added, _ = fuzzer.Keep(informed{}, p)
	require.Len(t, added, 1, "the second call has nothing that the first lacks")
	assert.Equal(t, "test()\ntest()\n", string(added[0].Serialize()))
	added, _ = fuzzer.Keep(informed{}, p)
	assert.Empty(t, added)
}

// informed is a machine that has been told of the signal which every call gives, and so reports it only on request.
type informed struct{}

func (informed) Submit(req *queue.Request) {
	info := new(flatrpc.ProgInfo)
	for call := range req.Prog.Calls {
		if info.Calls = append(info.Calls, new(flatrpc.CallInfo)); slices.Contains(req.ReturnAllSignal, call) {
			info.Calls[call].Signal = []uint64{1, 2}
		}
	}
	req.Done(&queue.Result{Info: info})
}

func TestStopDuringKeep(t *testing.T) {
	old, p := fuzzerToStop(t)
	exec, status := queue.Plain(), make(chan queue.Status)
	go func() {
		_, result := old.Keep(exec, p)
		status <- result
	}()
	submitted := func() bool { return exec.Len() != 0 }
	require.Eventually(t, submitted, time.Minute, time.Millisecond)
	exec.Next().Done(resultWithSignal())
	require.Eventually(t, submitted, time.Minute, time.Millisecond)
	assert.Len(t, old.Stop(), 1)
	assert.Equal(t, queue.ExecFailure, <-status)
}

func TestStopKeepsIntroducedPrograms(t *testing.T) {
	old, p := fuzzerToStop(t)
	exec := queue.Plain()
	submitted := func() bool { return exec.Len() != 0 }
	old.Introduce(exec, []*prog.Syscall{p.Calls[0].Meta}, 1)
	require.Eventually(t, submitted, time.Minute, time.Millisecond)
	req := exec.Next()
	req.Done(resultWithSignal())
	require.Eventually(t, submitted, time.Minute, time.Millisecond)
	unfinished := old.Stop()
	require.Len(t, unfinished, 1)
	assert.Equal(t, req.Prog.Serialize(), unfinished[0].Prog.Serialize())
}
