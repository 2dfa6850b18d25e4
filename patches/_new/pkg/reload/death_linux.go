// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package reload

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// deathSignal is that which the parent has asked for. Only the first thread has it, on which this runs.
var deathSignal = func() (signal int32) {
	_, _, _ = unix.Syscall(unix.SYS_PRCTL, unix.PR_GET_PDEATHSIG, uintptr(unsafe.Pointer(&signal)), 0)
	return signal
}()

// keepDeathSignal makes what this goroutine executes die with the parent, if the process would have.
func keepDeathSignal() {
	runtime.LockOSThread()
	_ = unix.Prctl(unix.PR_SET_PDEATHSIG, uintptr(deathSignal), 0, 0, 0)
}
