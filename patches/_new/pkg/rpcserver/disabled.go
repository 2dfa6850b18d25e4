// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package rpcserver

import "github.com/google/syzkaller/prog"

// DisabledObserver is a Manager that wants to know why the machine check has disabled calls.
type DisabledObserver interface {
	SyscallsDisabled(reasons, missingResources map[*prog.Syscall]string)
}
