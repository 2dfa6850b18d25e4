// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/pkg/log"
	"github.com/google/syzkaller/pkg/mgrconfig"
	"github.com/google/syzkaller/pkg/vminfo"
	"github.com/google/syzkaller/prog"
)

// Recheck is the machine check of other descriptions, in machines that are running.
type Recheck struct {
	Old   *Described
	Cfg   *mgrconfig.Config
	Fresh map[string]bool // The calls that are new, or whose files have changed.
	Exec  queue.Executor
	// Env is that of the fuzzer's programs. For any other, the executor would set its sandbox up again, twice.
	Env flatrpc.ExecEnv
}

// Run tests the calls that have changed, keeps the verdicts on all others, and returns the enabled ones.
func (rc *Recheck) Run(ctx context.Context) (*MachineCheck, map[*prog.Syscall]bool, error) {
	check := &MachineCheck{Files: rc.Old.Check.Files, Unsupported: map[*prog.Syscall]string{}}
	supported := map[*prog.Syscall]bool{}
	var changed []int
	for _, id := range rc.Cfg.Syscalls {
		call := rc.Cfg.Target.Syscalls[id]
		if reason, known := rc.verdict(call); !known {
			changed = append(changed, id)
		} else if reason != "" {
			check.Unsupported[call] = reason
		} else {
			supported[call] = true
		}
	}
	reasons, err := rc.test(ctx, changed)
	if err != nil {
		return nil, nil, err
	}
	for _, id := range changed {
		if call := rc.Cfg.Target.Syscalls[id]; reasons[call] != "" {
			check.Unsupported[call] = reasons[call]
		} else {
			supported[call] = true
		}
	}
	enabled, missing := rc.Cfg.Target.TransitivelyEnabledCalls(supported)
	check.MissingResources = missing
	log.Logf(0, "descriptions: checked %v calls, and %v of all are enabled", len(changed), len(enabled))
	return check, enabled, nil
}

// verdict returns the old reason against a call, if any, and whether the old verdict stands. A call that has worked
// is not tested for each change of its file, since the fuzzer may have made its device busy, or removed it.
func (rc *Recheck) verdict(call *prog.Syscall) (reason string, known bool) {
	old := rc.Old.Cfg.Target.SyscallMap[call.Name]
	if old == nil || outline(old) != outline(call) {
		return "", false
	}
	if reason = rc.Old.Check.Unsupported[old]; reason != "" {
		return reason, !rc.Fresh[call.Name]
	}
	return "", rc.Old.Fuzzer.Config.EnabledCalls[old] || rc.Old.Check.MissingResources[old] != ""
}

// outline has all that the machine check reads of a call: the constants, flags and strings among its arguments.
func outline(call *prog.Syscall) string {
	text := fmt.Append(nil, call.NR, call.Attrs.Automatic)
	for _, arg := range call.Args {
		text = append(text, ';')
		switch typ := arg.Type.(type) {
		case *prog.ConstType:
			text = fmt.Append(text, typ.Val)
		case *prog.FlagsType:
			text = fmt.Append(text, typ.Vals)
		case *prog.ProcType:
			text = append(text, "proc"...)
		case *prog.PtrType:
			if buffer, ok := typ.Elem.(*prog.BufferType); ok && buffer.Kind == prog.BufferString {
				text = fmt.Appendf(text, "%q", buffer.Values)
			}
		}
	}
	return string(text)
}

// test returns the reasons against some calls. It also gives the target's globs their files.
func (rc *Recheck) test(ctx context.Context, ids []int) (map[*prog.Syscall]string, error) {
	sandbox, err := flatrpc.SandboxToFlags(rc.Cfg.Sandbox)
	if err != nil {
		return nil, err
	}
	known := map[string][]string{}
	for _, glob := range globsOf(rc.Old.Cfg.Target) {
		known[glob.SubKind] = glob.Values
	}
	globs := globsOf(rc.Cfg.Target)
	var newPatterns []string
	for _, glob := range globs {
		if _, ok := known[glob.SubKind]; !ok {
			newPatterns = append(newPatterns, strings.Split(glob.SubKind, ":")...)
		}
	}
	checker := vminfo.New(&vminfo.Config{Target: rc.Cfg.Target, VMType: rc.Cfg.Type, Syscalls: ids, Sandbox: sandbox,
		SandboxArg: rc.Cfg.SandboxArg})
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go rc.serve(ctx, checker, sandbox, newPatterns)
	// It is asked for no features, and so fails for the lack of those, but only when it has its verdicts.
	_, reasons, _, err := checker.Run(ctx, rc.Old.Check.Files, nil)
	if reasons == nil {
		return nil, fmt.Errorf("failed to check the new calls: %w", err)
	}
	for _, glob := range globs {
		if files, ok := known[glob.SubKind]; ok {
			glob.Values = files
		}
	}
	return reasons, nil
}

func globsOf(target *prog.Target) (globs []*prog.BufferType) {
	for _, typ := range target.Types {
		if buffer, ok := typ.(*prog.BufferType); ok && buffer.Kind == prog.BufferGlob {
			globs = append(globs, buffer)
		}
	}
	return globs
}

// serve passes a checker's requests on to the machines, but for the globs that those have expanded before.
func (rc *Recheck) serve(ctx context.Context, checker queue.Source, sandbox flatrpc.ExecEnv, newPatterns []string) {
	for ; ctx.Err() == nil; time.Sleep(time.Millisecond) {
		for req := checker.Next(); req != nil; req = checker.Next() {
			if req.Type == flatrpc.RequestTypeGlob && !slices.Contains(newPatterns, req.GlobPattern) {
				req.Done(&queue.Result{Status: queue.Success})
				continue
			}
			// The checker finds its request again by the options.
			sent := &queue.Request{Type: req.Type, Prog: req.Prog, GlobPattern: req.GlobPattern, ExecOpts: req.ExecOpts,
				Important: req.Important}
			if sent.ExecOpts.EnvFlags == sandbox {
				sent.ExecOpts.EnvFlags = rc.Env
			}
			sent.OnDone(func(_ *queue.Request, res *queue.Result) bool {
				req.Done(res)
				return true
			})
			rc.Exec.Submit(sent)
		}
	}
}
