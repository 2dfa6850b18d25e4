// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package program

import (
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func ovenBuilder(t *testing.T) *Builder {
	source, errs := syzlang.NewSource("oven.txt", []byte(`resource oven[int32]
resource tray[int32]
open(mode int32) oven
add(fd oven, arg ptr[out, made])
bake(fd oven, tray tray)
heat(fd oven, degrees int32)
cool(fd oven, cmd const[7])
made {
	size	int32
	id	tray
}
`), nil, "amd64")
	require.Empty(t, errs)
	return &Builder{Scope: syzlang.NewScope("amd64", []*syzlang.Source{source}),
		Enabled: func(string) bool { return true }}
}

func TestWrittenCallsNameUnusedResults(t *testing.T) {
	b := ovenBuilder(t)
	state := b.Steps("# A comment.\nr7 = open(0x1)\nadd(r7, &(0x7f0000000000)={0x0, 0x0})\n")
	p := b.Build(state, Step{Call: "bake"})
	assert.Equal(t, "r0 = open(0x1)\nadd(r0, &(0x7f0000000000)={0x0, <r1=>0x0})\nbake(r0, r1)\n", p.Text)
	assert.Equal(t, 2, p.Trials[0].Index)
	assert.True(t, b.Provides(state, "tray"))
	assert.False(t, b.Provides(state[:1], "tray"))
}

func TestMergedProgramsShareDescriptors(t *testing.T) {
	b := ovenBuilder(t)
	merged := b.Steps("r0 = open(0x1)\nheat(r0, 0x1)\n").Merge(b.Steps("r3 = open(0x2)\nheat(r3, 0x2)\nheat(r3, 0x2)\n"))
	assert.Equal(t, "r0 = open(0x1)\nheat(r0, 0x1)\nheat(r0, 0x2)\nheat(r0, 0x2)\n",
		b.Build(merged.Merge(Recipe{{Call: "open"}})).Text)
}

func TestWrittenCallsKeepTheirOwnResources(t *testing.T) {
	b := ovenBuilder(t)
	const text = "r0 = open(0x1)\nr1 = open(0x2)\nadd(r1, &AUTO={0x0, <r2=>0x0})\nbake(r0, r2/0x2)\n"
	steps := b.Steps(text)
	assert.Equal(t, text, b.Build(steps).Text)
	assert.Equal(t, "r0 = open(0x2)\nbake(r0, 0x0)\n", b.Build(Recipe{steps[1], steps[3]}).Text)
}

func TestStrays(t *testing.T) {
	b := ovenBuilder(t)
	assert.False(t, b.Strays("cool(0x0, 0x7)\ncool(0x0, AUTO)\nheat(0x0, 0x8)\n"))
	assert.True(t, b.Strays("cool(0x0, 0x8)\n"))
}

// A description's own flags for open and send get the values that do not block, as far as the socket takes those.
func TestOwnFlagsGetUsualValues(t *testing.T) {
	source, errs := syzlang.NewSource("oven.txt", []byte(`open(flags flags[oven_open_flags])
send(f flags[oven_send_flags_kgpt])
oven_open_flags = 2, 0, 1, 0x802
oven_send_flags_kgpt = 0x80, 0x40, 0
`), nil, "amd64")
	require.Empty(t, errs)
	b := &Builder{Scope: syzlang.NewScope("amd64", []*syzlang.Source{source})}
	assert.Equal(t, "open(0x802)\nsend(0x40)\n", b.Build(Recipe{{Call: "open"}, {Call: "send"}}).Text)
}
