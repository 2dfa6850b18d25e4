// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/prog"
	"github.com/google/syzkaller/sys/targets"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	routeSocket  = "r0 = socket$nl_route(0x10, 0x3, 0x0)\n"
	routeMessage = "sendmsg$nl_route(r0, 0x0, 0x0)\n"
)

func listenTo(t *testing.T, text string) (*listener, error) {
	target, err := prog.GetTarget(targets.Linux, targets.AMD64)
	require.NoError(t, err)
	p, err := target.Deserialize([]byte(text), prog.NonStrict)
	require.NoError(t, err)
	return listen(p)
}

func TestReplies(t *testing.T) {
	l, err := listenTo(t, routeSocket+routeMessage+"getpid()\n"+routeMessage)
	require.NoError(t, err)
	res := &queue.Result{Info: new(flatrpc.ProgInfo), Output: []byte("noise" + replyMark)}
	var names []string
	for i, c := range l.Calls {
		names = append(names, c.Meta.CallName)
		res.Info.Calls = append(res.Info.Calls, &flatrpc.CallInfo{Error: int32(i)})
	}
	assert.Equal(t, "socket setsockopt sendmsg recvmmsg getpid sendmsg recvmmsg write nanosleep", strings.Join(names, " "))

	res.Output = append(res.Output, "\x06\x00\x00\x00ok"...)
	_, _, ok := l.split(res)
	assert.False(t, ok, "the output is cut off")
	res.Output = append(res.Output, make([]byte, 2*replySize)...)
	calls, replies, ok := l.split(res)
	require.True(t, ok)
	assert.Equal(t, []*flatrpc.CallInfo{{Error: 0}, {Error: 2}, {Error: 4}, {Error: 5}}, calls)
	assert.Equal(t, [][]byte{nil, []byte("\x06\x00\x00\x00ok"), nil, {}}, replies)
}

func TestProgramsThatGetNoReplies(t *testing.T) {
	l, err := listenTo(t, "r0 = socket$inet_udp(0x2, 0x2, 0x0)\nsendmsg$inet(r0, 0x0, 0x0)\n")
	require.NoError(t, err)
	assert.Nil(t, l)
	_, err = listenTo(t, routeSocket+strings.Repeat(routeMessage, 31))
	assert.ErrorContains(t, err, "send fewer messages")
}
