// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package reload

import (
	"testing"

	"github.com/google/syzkaller/pkg/reload/descset"
	"github.com/google/syzkaller/pkg/reload/image"
	"github.com/google/syzkaller/prog"
	"github.com/google/syzkaller/sys/generated"
	"github.com/stretchr/testify/require"
)

func TestTimeoutNeedsNoRebuild(t *testing.T) {
	ioctl := func(id int, attrs prog.SyscallAttrs) *prog.Syscall {
		return &prog.Syscall{ID: id, NR: 16, Name: "ioctl$new", CallName: "ioctl", Attrs: attrs}
	}
	builtin := &prog.Target{Syscalls: []*prog.Syscall{ioctl(0, prog.SyscallAttrs{Timeout: 100}),
		ioctl(1, prog.SyscallAttrs{})}}
	compiled := &descset.Compiled{Image: &image.Image{Desc: &generated.Desc{Syscalls: []*prog.Syscall{
		ioctl(0, prog.SyscallAttrs{Timeout: 100}), ioctl(1, prog.SyscallAttrs{Timeout: 400})}}}}
	rows, errs := findRows(compiled, builtin)
	require.Empty(t, errs)
	require.Equal(t, []int{0, 1}, rows)

	compiled.Desc.Syscalls[1].Attrs.ProgTimeout = 400
	_, errs = findRows(compiled, builtin)
	require.Len(t, errs, 1)
}
