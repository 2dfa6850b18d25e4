// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"cmp"
	"context"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const wires = `resource sock_wire[sock]
socket$wire(family const[9], type flags[wire_types], proto const[0]) sock_wire
bind$wire(fd sock_wire, addr ptr[in, wire_addr], len len[addr])
connect$wire(fd sock_wire, addr ptr[in, wire_addr], len len[addr])
listen(fd sock, backlog int32)
accept$wire(fd sock_wire) sock_wire
sendto$wire(fd sock_wire, addr ptr[in, wire_addr, opt], len len[addr])
recvfrom$wire(fd sock_wire)
getpeername$wire(fd sock_wire)
wire_types = 2, 5
wire_addr {
	line	int32
	pole	int32
}
`

// exchange is a guest with sockets that take connections only if their type is 5, and only on lines over 8.
type exchange struct{ Manager }

type wire struct {
	isStream, listens, hasData bool
	address                    string
	peer, caller               *wire
}

var wireCall = regexp.MustCompile(`^(?:(r\d+) = )?([a-z]+)\S*?\((\w+)(?:, &AUTO=(\{(\w+).*\}))?`)

func (exchange) Run(_ context.Context, text string) (*manager.Run, error) {
	run, sockets, bound := &manager.Run{Status: "finished", Program: text}, map[string]*wire{}, map[string]*wire{}
	for line := range strings.Lines(text) {
		m := wireCall.FindStringSubmatch(line)
		w, other, ok := cmp.Or(sockets[m[3]], new(wire)), bound[m[4]], false
		switch number, _ := strconv.ParseUint(m[5], 0, 64); m[2] {
		case "socket":
			sockets[m[1]], ok = &wire{isStream: strings.Contains(line, "0x5")}, true
		case "bind":
			if ok = number > 8 && other == nil && w.address == ""; ok {
				bound[m[4]], w.address = w, m[4]
			}
		case "listen":
			w.listens = w.isStream && w.address != ""
			ok = w.listens
		case "connect":
			if ok = other != nil && other.listens && other != w; ok {
				other.caller = w
			}
		case "accept":
			if ok = w.caller != nil; ok {
				sockets[m[1]] = &wire{peer: w.caller}
				w.caller.peer, w.caller = sockets[m[1]], nil
			}
		case "sendto":
			if ok = w.peer != nil; ok {
				w.peer.hasData = true
			}
		default:
			ok = w.peer != nil && (m[2] == "getpeername" || w.hasData)
		}
		run.Calls = append(run.Calls, manager.Call{Finished: true, Errno: map[bool]int{false: 22}[ok]})
	}
	return run, nil
}

func TestStatesOfTwoSockets(t *testing.T) {
	source, errs := syzlang.NewSource("wire.txt", []byte(wires), nil, "amd64")
	require.Empty(t, errs)
	s := &Search{Manager: exchange{}, Quick: true, Calls: map[string]manager.Syscall{}, Changed: func(string) {},
		Verdicts: map[string]*verdict.Verdict{},
		Builder:  &program.Builder{Scope: syzlang.NewScope("amd64", []*syzlang.Source{syzlang.Core(), source})}}
	s.Builder.Enabled = func(call string) bool { return s.Calls[call].Enabled }
	var targets []*Target
	calls := regexp.MustCompile(`(?m)^\w+\$wire`).FindAllString(wires, -1)
	for _, call := range calls {
		targets = append(targets, &Target{Name: call})
	}
	for _, call := range s.Builder.Closure(calls, calls) {
		s.Calls[call] = manager.Syscall{Enabled: true}
	}
	s.Start(targets)
	for _, call := range calls {
		require.NoError(t, s.Attempt(t.Context(), call))
	}
	require.NoError(t, s.FindStates(t.Context(), calls))
	for _, call := range calls {
		if assert.True(t, s.Works(call), call) {
			run, _ := exchange{}.Run(t.Context(), s.Verdicts[call].Program)
			assert.True(t, run.Calls[len(run.Calls)-1].Succeeded(), run.Program)
		}
	}
}
