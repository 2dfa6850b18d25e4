// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/manager"
	"github.com/google/syzkaller/prog"
)

// SyscallsDisabled takes what the machine check has found.
func (mgr *Manager) SyscallsDisabled(files []*flatrpc.FileInfo, reasons, missingResources map[*prog.Syscall]string) {
	mgr.http.Check.Store(&manager.MachineCheck{Files: files, Unsupported: reasons, MissingResources: missingResources})
}
