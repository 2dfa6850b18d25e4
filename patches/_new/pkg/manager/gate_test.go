// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"testing"

	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/prog"
	"github.com/google/syzkaller/sys/targets"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func openGate(t *testing.T, important *bool) (*Gate, *prog.Prog) {
	target, err := prog.GetTarget(targets.Linux, targets.AMD64)
	require.NoError(t, err)
	p, err := target.Deserialize([]byte("getpid()\ngetuid()\n"), prog.Strict)
	require.NoError(t, err)
	gate := new(Gate)
	gate.Open(queue.Callback(func() *queue.Request {
		return &queue.Request{Prog: p, Important: *important,
			ExecOpts: flatrpc.ExecOpts{ExecFlags: flatrpc.ExecFlagCollectSignal}}
	}))
	return gate, p
}

func TestClosedGate(t *testing.T) {
	gate, p := openGate(t, new(false))
	slow := gate.Next()
	assert.NotSame(t, p, slow.Prog)
	gate.Close(p.Target, flatrpc.ExecOpts{})
	assert.Empty(t, gate.Next().Prog.Calls)
	slow.Done(&queue.Result{})
	assert.Nil(t, gate.Next())
}

func TestGateRevealsSignal(t *testing.T) {
	important := true
	gate, _ := openGate(t, &important)
	assert.Empty(t, gate.Next().ReturnAllSignal)
	gate.Reveal(map[string]bool{"getuid": true})
	assert.Equal(t, []int{-1, 0, 1}, gate.Next().ReturnAllSignal)
	important = false
	assert.Equal(t, []int{1}, gate.Next().ReturnAllSignal)
}
