// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"context"
	"maps"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/pkg/mgrconfig"
	"github.com/google/syzkaller/prog"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type executorFunc func(*queue.Request)

func (f executorFunc) Submit(req *queue.Request) { f(req) }

func newRecheck(t *testing.T) *Recheck {
	old, next := probeTargets()
	old.UpdateGlobs(map[string][]string{"/old/*": {"/old/file"}})
	enabled := map[*prog.Syscall]bool{}
	for _, name := range []string{"openat$probe_same", "openat$probe_glob", "openat$probe_moved", "ioctl$probe_use"} {
		enabled[old.SyscallMap[name]] = true
	}
	cfg, err := (&mgrconfig.Config{Sandbox: "none", EnabledSyscalls: []string{"openat$probe*", "ioctl$probe_use"},
		Experimental: mgrconfig.DefaultValues().Experimental}).WithTarget(next)
	require.NoError(t, err)
	return &Recheck{Cfg: cfg, Env: flatrpc.ExecEnvSandboxNone | flatrpc.ExecEnvSignal, Old: &Described{
		Cfg:    &mgrconfig.Config{Derived: mgrconfig.Derived{Target: old}},
		Check:  &MachineCheck{Unsupported: map[*prog.Syscall]string{old.SyscallMap["openat$probe_late"]: "it was absent"}},
		Fuzzer: &fuzzer.Fuzzer{Config: &fuzzer.Config{EnabledCalls: enabled}}}}
}

func TestRecheck(t *testing.T) {
	for _, fresh := range []bool{false, true} {
		rc := newRecheck(t)
		rc.Fresh = map[string]bool{"openat$probe_same": fresh, "openat$probe_late": fresh}
		var asked []string
		rc.Exec = executorFunc(func(req *queue.Request) {
			assert.Equal(t, rc.Env, req.ExecOpts.EnvFlags)
			res, subject := &queue.Result{Output: []byte("/new/file"), Info: flatrpc.EmptyProgInfo(1)}, req.GlobPattern
			if req.Prog != nil {
				subject = strings.Split(string(req.Prog.Serialize()), "'")[1]
				res.Info.Calls[0].Error = map[string]int32{"/dev/away": int32(syscall.ENOENT)}[subject]
			}
			asked = append(asked, subject)
			req.Done(res)
		})
		check, enabled, err := rc.Run(t.Context())
		require.NoError(t, err)
		calls := rc.Cfg.Target.SyscallMap
		wantAsked := []string{"/dev/away", "/new/*"}
		want := []*prog.Syscall{calls["openat$probe_same"], calls["openat$probe_glob"], calls["openat$probe_added"]}
		if fresh {
			wantAsked, want = append(wantAsked, "/dev/late"), append(want, calls["openat$probe_late"])
		}
		assert.ElementsMatch(t, wantAsked, asked)
		assert.ElementsMatch(t, want, slices.Collect(maps.Keys(enabled)))
		assert.Contains(t, check.Unsupported[calls["openat$probe_moved"]], "failed to open /dev/away")
		assert.Contains(t, check.MissingResources[calls["ioctl$probe_use"]], "fd_probe")
		for call, file := range map[string]string{"openat$probe_glob": "/old/file", "openat$probe_added": "/new/file"} {
			assert.Equal(t, []string{file}, calls[call].Args[1].Type.(*prog.PtrType).Elem.(*prog.BufferType).Values)
		}
	}
}

func TestRecheckWithNoMachine(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	rc := newRecheck(t)
	rc.Exec = executorFunc(func(*queue.Request) { cancel() })
	_, _, err := rc.Run(ctx)
	assert.Error(t, err)
}
