// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package program

import (
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A manager disables a call unless another that is enabled is sure to make what it takes.
func TestClosureHasASureMaker(t *testing.T) {
	source, errs := syzlang.NewSource("oven.txt", []byte(`resource tray[int32]
bake(arg ptr[in, shelf])
add(arg ptr[out, shelf])
either(arg ptr[out, content])
maybe(arg ptr[out, shelf, opt])
loose(arg ptr[out, tray[opt]])
both(first ptr[out, content], second ptr[out, shelf])
swap(old ptr[in, shelf], new ptr[out, shelf])
shelf {
	id	tray
	next	ptr[in, shelf, opt]
}
content [
	shelf	shelf
	none	int32
]
`), nil, "amd64")
	require.Empty(t, errs)
	b := &Builder{Scope: syzlang.NewScope("amd64", []*syzlang.Source{source})}
	for call, makes := range map[string]bool{"either": false, "maybe": false, "loose": false, "both": true, "swap": true} {
		want := []string{"add", "bake"}
		if makes {
			want = []string{"bake", call}
		}
		assert.Equal(t, want, b.Closure([]string{"bake"}, []string{"bake", call}), call)
	}
}

func TestHandWrittenOpenStaysBesideAGeneratedOne(t *testing.T) {
	sources := []*syzlang.Source{syzlang.Core()}
	for name, text := range map[string]string{"a.txt": "resource fd_a[fd]\nopen$a() fd_a\n",
		"a" + syzlang.GeneratedSuffix: "open$rare() fd_a\nioctl$A(fd fd_a)\n"} {
		source, errs := syzlang.NewSource(name, []byte(text), nil, "amd64")
		require.Empty(t, errs)
		sources = append(sources, source)
	}
	b, own := &Builder{Scope: syzlang.NewScope("amd64", sources)}, []string{"ioctl$A", "open$rare"}
	assert.Equal(t, []string{"ioctl$A", "open$a", "open$rare"}, b.Closure(own, own))
	assert.Equal(t, []string{"open$rare", "open$a"}, b.Makers("fd_a", own))
}

func TestCallsGetTheirOwnKindOfSocket(t *testing.T) {
	source, errs := syzlang.NewSource("a.txt", []byte(`resource sock_a[sock]
resource sock_stream[sock_a]
socket$a(family const[9], kind flags[kinds]) sock_a
kinds = 2, 5
socket$stream() sock_stream
accept$a(fd sock_a) sock_a
sendto$a(fd sock_a)
sendto$stream(fd sock_stream)
`), nil, "amd64")
	require.Empty(t, errs)
	b := &Builder{Scope: syzlang.NewScope("amd64", []*syzlang.Source{syzlang.Core(), source})}
	own := []string{"accept$a", "sendto$a", "sendto$stream", "socket$stream"}
	assert.Contains(t, b.Closure(own, own), "socket$a")
	assert.Equal(t, []string{"socket$a", "accept$a"}, b.Makers("sock_a", own))
	assert.Contains(t, b.Build(Recipe{{Call: "socket$a"}, {Call: "socket$stream"}}, Step{Call: "sendto$a"}).Text,
		"sendto$a(r0)")
	b.SocketTypes = map[string][]uint64{"sendto$a": {5}}
	assert.Contains(t, b.Build(Recipe{{Call: "socket$a"}}, Step{Call: "sendto$a"}).Text, "socket$a(0x9, 0x5)")
}
