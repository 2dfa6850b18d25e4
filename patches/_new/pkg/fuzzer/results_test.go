// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package fuzzer

import (
	"context"
	"math/rand"
	"testing"

	"github.com/google/syzkaller/pkg/corpus"
	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/prog"
	"github.com/stretchr/testify/require"
)

func resultsFuzzer(tb testing.TB, os, arch string) *Fuzzer {
	target, err := prog.GetTarget(os, arch)
	require.NoError(tb, err)
	ctx, cancel := context.WithCancel(context.Background())
	tb.Cleanup(cancel)
	return NewFuzzer(ctx, &Config{Corpus: corpus.NewCorpus(ctx), Coverage: true}, rand.New(rand.NewSource(1)), target)
}

func TestCountResults(t *testing.T) {
	fuzzer := resultsFuzzer(t, "test", "64")
	p, err := fuzzer.target.Deserialize([]byte("test()\ntest()\ntest()\ntest()\ntest()\n"), prog.Strict)
	require.NoError(t, err)
	const done = flatrpc.CallFlagExecuted | flatrpc.CallFlagFinished
	fuzzer.processResult(&queue.Request{Prog: p}, &queue.Result{Info: &flatrpc.ProgInfo{Calls: []*flatrpc.CallInfo{
		{Flags: done}, {Flags: done, Error: 22}, {Flags: done, Error: 22}, {Flags: flatrpc.CallFlagExecuted, Error: 998},
		{Error: 999}}}}, 0, 0)
	require.Equal(t, CallCounts{4, 1, map[int32]uint64{22: 2}}, fuzzer.Syscalls[p.Calls[0].Meta.ID].Results.Load())
}

// BenchmarkCountResults compares the counters with a part of the manager's other work for an execution:
// making a program, serializing it, and looking at its result.
func BenchmarkCountResults(b *testing.B) {
	fuzzer := resultsFuzzer(b, "linux", "amd64")
	result := func(req *queue.Request) *queue.Result {
		res := &queue.Result{Info: flatrpc.EmptyProgInfo(len(req.Prog.Calls))}
		for i, info := range res.Info.Calls {
			info.Flags, info.Error = flatrpc.CallFlagExecuted|flatrpc.CallFlagFinished, int32(i%3)
		}
		return res
	}
	b.Run("counters", func(b *testing.B) {
		req := fuzzer.Next()
		for res := result(req); b.Loop(); {
			fuzzer.countResults(req, res)
		}
	})
	b.Run("execution", func(b *testing.B) {
		for b.Loop() {
			req := fuzzer.Next()
			_, _ = req.Prog.SerializeForExec()
			req.Done(result(req))
		}
	})
}
