// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"fmt"
	"testing"

	"github.com/google/syzkaller/pkg/mgrconfig"
	"github.com/google/syzkaller/pkg/symbolizer"
	"github.com/google/syzkaller/pkg/vminfo"
	"github.com/google/syzkaller/sys/targets"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// echo names each address after the file and the offset that it is asked for.
type echo struct{ symbolizer.Symbolizer }

func (echo) Symbolize(file string, pcs ...uint64) (frames []symbolizer.Frame, err error) {
	for _, pc := range pcs {
		frames = append(frames, symbolizer.Frame{PC: pc, Func: fmt.Sprintf("%v+%#x", file, pc)})
	}
	return frames, nil
}

func TestLinesOfModules(t *testing.T) {
	cfg := &mgrconfig.Config{KernelObj: "obj"}
	cfg.SysTarget = targets.Get(targets.Linux, targets.AMD64)
	lines := &Lines{Cfg: cfg, symbolizer: echo{}, Modules: func() []*vminfo.KernelModule {
		return []*vminfo.KernelModule{{Addr: 0x100, Size: 0x100, Path: "kernel"},
			{Name: "a", Addr: 0x1000, Size: 0x100, Path: "a.ko"}, {Name: "b", Addr: 0x1100, Size: 0x100, Path: "b.ko"}}
	}}
	frames, err := lines.symbolize([]uint64{0x110, 0x10ff, 0x1100, 0x1200})
	require.NoError(t, err)
	assert.ElementsMatch(t, []symbolizer.Frame{{PC: 0x110, Func: "obj/vmlinux+0x110"}, {PC: 0x10ff, Func: "a.ko+0xff"},
		{PC: 0x1100, Func: "b.ko+0x0"}, {PC: 0x1200, Func: "obj/vmlinux+0x1200"}}, frames)
}
