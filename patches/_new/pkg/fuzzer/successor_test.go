// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package fuzzer

import (
	"math/rand"
	"runtime"
	"testing"

	"github.com/google/syzkaller/pkg/corpus"
	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/pkg/signal"
	"github.com/google/syzkaller/prog"
	"github.com/google/syzkaller/sys/targets"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestStopAndSuccessor(t *testing.T) {
	target, err := prog.GetTarget(targets.TestOS, targets.TestArch64)
	require.NoError(t, err)
	p, err := target.Deserialize([]byte("test()\n"), prog.Strict)
	require.NoError(t, err)
	old := NewFuzzer(t.Context(), &Config{Corpus: corpus.NewCorpus(t.Context()), Coverage: true},
		rand.New(rand.NewSource(0)), target)
	old.AddCandidates([]Candidate{{p, ProgSmashed}, {p.Clone(), 0}})
	old.Next().Done(&queue.Result{Info: &flatrpc.ProgInfo{Calls: []*flatrpc.CallInfo{{Signal: []uint64{1, 2}}}}})
	for len(old.RunningJobs()) == 0 {
		runtime.Gosched()
	}
	unfinished := old.Stop()
	require.Len(t, unfinished, 2, "one is in triage, and one has not run")
	assert.Equal(t, ProgSmashed, unfinished[0].Flags)
	assert.Empty(t, old.RunningJobs())

	kept := corpus.NewCorpus(t.Context())
	kept.Save(corpus.NewInput{Prog: p, Signal: signal.FromRaw([]uint64{1}, 0)})
	next := old.Successor(target, kept, nil, nil)
	defer next.Stop()
	assert.True(t, next.Config.Coverage)
	assert.NotSame(t, kept, old.Config.Corpus)
	assert.Equal(t, []uint64{1}, next.Cover.CopyMaxSignal().ToRaw())
}
