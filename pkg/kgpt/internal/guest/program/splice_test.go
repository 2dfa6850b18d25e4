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

func TestAfterNamesUnusedResults(t *testing.T) {
	p := ovenBuilder(t).After("# A comment.\nr7 = open(0x1)\nadd(r7, &(0x7f0000000000)={0x0, 0x0})\n", Step{Call: "bake"})
	assert.Equal(t, "r0 = open(0x1)\nadd(r0, &(0x7f0000000000)={0x0, <r1=>0x0})\nbake(r0, r1)\n", p.Text)
	assert.Equal(t, 2, p.Trials[0].Index)
}

func TestSpliceSharesDescriptors(t *testing.T) {
	assert.Equal(t, "r0 = open(0x1)\nheat(r0, 0x1)\nheat(r0, 0x2)\nheat(r0, 0x2)\n", ovenBuilder(t).Splice(
		"r0 = open(0x1)\nheat(r0, 0x1)\n", "", "r3 = open(0x2)\nheat(r3, 0x1)\nheat(r3, 0x2)\nheat(r3, 0x2)\n"))
}

func TestCompleteKeepsMakers(t *testing.T) {
	lines := Lines("r0 = open(0x1)\nheat(r0, 0x1)\nr2 = open(0x1)\nadd(r2, &AUTO={0x0, <r1=>0x0})\nbake(r0, r1/0x2)\n")
	assert.Equal(t, lines[0]+lines[2]+lines[3]+lines[4], Complete(lines, func(i int) bool { return i == 4 }))
}

func TestStrays(t *testing.T) {
	b := ovenBuilder(t)
	assert.False(t, b.Strays("cool(0x0, 0x7)\ncool(0x0, AUTO)\nheat(0x0, 0x8)\n"))
	assert.True(t, b.Strays("cool(0x0, 0x8)\n"))
}
