// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"fmt"
	"os"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkReload times, with all calls enabled, the way from a written file to the first execution of its call,
// and a restart of a manager without the reload mode, from its signal to its first execution of any call.
func BenchmarkReload(b *testing.B) {
	for _, size := range []int{0, 5000} {
		b.Run(fmt.Sprint("restart/corpus=", size), func(b *testing.B) {
			r := newRig(b, map[string]any{"reload": nil})
			for r.startWith(size); b.Loop(); {
				r.stop(syscall.SIGINT)
				r.start()
				r.untilAnyExecution()
			}
		})
		b.Run(fmt.Sprint("reload/corpus=", size), func(b *testing.B) {
			r, n := newRig(b, nil), 0
			r.startWith(size)
			if size == 0 { // While the programs of sys/linux/test are triaged, the guest stalls once.
				r.await("fuzzing", func(s *Status) bool { return s.Phase == "fuzzing" })
			}
			guests := r.guests()
			for ; b.Loop(); n++ {
				r.write(probeFile, withMarker(opener, n))
				r.executed(marker(n))
			}
			if !slices.Equal(guests, r.guests()) {
				b.Log("a guest has restarted, and the time includes its boot")
			}
		})
	}
}

// startWith starts the manager with a corpus of so many different programs.
func (r *rig) startWith(size int) {
	require.NoError(r, os.Mkdir(r.path("programs"), 0o755))
	for i := range size {
		r.write(fmt.Sprint("programs/", i), fmt.Sprintf("r0 = socket$inet_udp(0x2, 0x2, 0x0)\n"+
			"setsockopt$inet_int(r0, 0x0, 0x2, &(0x7f0000000000)=%#x, 0x4)\n"+
			"bind$inet(r0, &(0x7f0000000100)={0x2, 0x4e20, @loopback}, 0x10)\n"+
			"sendto$inet(r0, &(0x7f0000000200)=\"%0200x\", 0x64, 0x0, 0x0, 0x0)\nclose(r0)\n", i+1, i))
	}
	r.tool("syz-db", "pack", r.path("programs"), r.path("work/corpus.db"))
	r.start()
	r.untilAnyExecution()
	time.Sleep(5 * time.Second)
}

func (r *rig) untilAnyExecution() {
	r.until("an execution", func() bool {
		for _, call := range r.syscalls() {
			if call.Executions != 0 {
				return true
			}
		}
		return false
	})
}
