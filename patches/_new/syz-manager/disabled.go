// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"maps"

	"github.com/google/syzkaller/prog"
)

// SyscallsDisabled takes the reasons that the machine check has found.
func (mgr *Manager) SyscallsDisabled(reasons, missingResources map[*prog.Syscall]string) {
	all := map[*prog.Syscall]string{}
	maps.Copy(all, reasons)
	for call, resource := range missingResources {
		all[call] = "no enabled call makes " + resource
	}
	mgr.http.DisabledSyscalls.Store(all)
}
