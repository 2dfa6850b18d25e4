// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package prog

import (
	"math/rand"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestExecutorRows(t *testing.T) {
	base, err := GetTarget("test", "64")
	require.NoError(t, err)
	target := Derive(base.OS, base.Arch, base.fillArch)
	require.Equal(t, base.Revision, target.Revision)
	own, row := target.SyscallMap["test$res0"], target.SyscallMap["test"]
	target.executorRows = make([]int, len(target.Syscalls))
	target.executorRows[own.ID] = row.ID
	p := target.GenerateCall(own, rand.NewSource(1), target.DefaultChoiceTable())
	for want, p := range map[*Syscall]*Prog{row: p, own: p.ForDecoding()} {
		data, err := p.SerializeForExec()
		require.NoError(t, err)
		decoded, err := target.DeserializeExec(data, nil)
		require.NoError(t, err)
		require.Equal(t, want.Name, decoded.Calls[0].Meta.Name)
	}
}

func TestReleaseTypes(t *testing.T) {
	base, err := GetTarget("test", "64")
	require.NoError(t, err)
	released, kept := Derive(base.OS, base.Arch, base.fillArch).Types[0], base.Types[0]
	before := typeRefs.Load().([]Type)
	releaseTypes([]Ref{released.ref()})
	require.Nil(t, MakeConstArg(released, DirIn, 0).Type())
	require.Same(t, kept, MakeConstArg(kept, DirIn, 0).Type())
	require.Same(t, released, before[released.ref()], "a reader may still have the old table")
}
