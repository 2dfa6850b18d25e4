// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package rpcserver

import (
	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/prog"
)

// DisabledObserver is a Manager that wants to know why the machine check has disabled calls,
// and which files of the machine it has read.
type DisabledObserver interface {
	SyscallsDisabled(files []*flatrpc.FileInfo, reasons, missingResources map[*prog.Syscall]string)
}
