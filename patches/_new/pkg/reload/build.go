// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package reload

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/pkg/mgrconfig"
	"github.com/google/syzkaller/pkg/osutil"
	"github.com/google/syzkaller/pkg/reload/descset"
	"github.com/google/syzkaller/pkg/vminfo"
	"github.com/google/syzkaller/prog"
)

// Descriptions are built in a copy of the running program. Bad ones may make it panic in any goroutine.
const builderEnv = "SYZ_RELOAD_BUILDER"

type buildRequest struct {
	Config   string // The manager's configuration file.
	OS, Arch string
	Archive  string
	Image    string // Where the result goes.
	// Before has the hashes of the files that were last fuzzed with, or nothing if those were the built-in ones.
	Before map[string]string
}

// build returns the calls that are new, or whose files have changed.
func build(ctx context.Context, req *buildRequest) (fresh []string, err error) {
	const maxMessage = 8 << 10
	input, _ := json.Marshal(req)
	var stdout, stderr bytes.Buffer
	cmd := osutil.CommandContext(ctx, self())
	// Getting a target tries its C compilers, for over a second in all, unless they cannot be found.
	cmd.Env = append(os.Environ(), builderEnv+"=1", "PATH=", "CI=")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(input), &stdout, &stderr
	if _, err := osutil.Run(10*time.Minute, cmd); err != nil {
		message, _, _ := strings.Cut(strings.TrimSpace(stderr.String()), "\n\ngoroutine ")
		if message == "" {
			return nil, fmt.Errorf("%w: %w", errTransient, err)
		}
		return nil, errors.New(message[:min(len(message), maxMessage)])
	}
	return fresh, json.Unmarshal(stdout.Bytes(), &fresh)
}

// errTransient marks a failure that says nothing of the descriptions.
var errTransient = errors.New("failed to run the compiler")

// self returns a path of the running program, which holds even after a new build has replaced its file.
func self() string {
	if osutil.IsExist("/proc/self/exe") {
		return "/proc/self/exe"
	}
	path, _ := os.Executable()
	return path
}

// runBuilder returns only if this is not a copy that build has started.
func runBuilder() {
	if os.Getenv(builderEnv) == "" {
		return
	}
	debug.SetGCPercent(400)
	req := new(buildRequest)
	err := json.NewDecoder(os.Stdin).Decode(req)
	var fresh []string
	if err == nil {
		fresh, err = req.run()
	}
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(fresh)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func joinErrors(errs []descset.Error) error {
	var all []error
	for _, err := range errs {
		all = append(all, err)
	}
	return errors.Join(all...)
}

func (req *buildRequest) run() ([]string, error) {
	builtins := make(chan *prog.Target, 1)
	go func() {
		target, _ := prog.GetTarget(req.OS, req.Arch)
		builtins <- target
	}()
	files, err := descset.ReadArchive(req.Archive)
	if err != nil {
		return nil, err
	}
	compiled, errs := descset.Compile(files, req.OS, req.Arch, nil)
	if errs != nil {
		return nil, joinErrors(errs)
	}
	builtin := <-builtins
	if compiled.Rows, errs = findRows(compiled, builtin); errs != nil {
		return nil, joinErrors(errs)
	}
	var fresh []string
	hashes := files.Hashes()
	for _, call := range compiled.Desc.Syscalls {
		file := compiled.Calls[call.Name].File
		if req.Before == nil && builtin.SyscallMap[call.Name] == nil || req.Before != nil &&
			req.Before[file] != hashes[file] {
			fresh = append(fresh, call.Name)
		}
	}
	data, err := compiled.Encode()
	if err != nil {
		return nil, err
	}
	target, errs := compiled.Exercise(fresh)
	if errs != nil {
		return nil, joinErrors(errs)
	}
	target.Use()
	if err := rehearse(req.Config, fresh); err != nil {
		return nil, err
	}
	return fresh, osutil.WriteFileAtomically(req.Image, data)
}

// class is all that the executor knows of a call.
type class struct {
	name                      string
	number                    uint64
	timeout, progTimeout      uint64
	remoteCover, ignoreReturn bool
}

func classOf(call *prog.Syscall) class {
	attrs := call.Attrs
	return class{name: call.CallName, number: call.NR, timeout: attrs.Timeout, progTimeout: attrs.ProgTimeout,
		remoteCover: attrs.RemoteCover, ignoreReturn: attrs.IgnoreReturn}
}

// findRows finds for each call a built-in one that the executor runs in the same way.
func findRows(compiled *descset.Compiled, builtin *prog.Target) (rows []int, errs []descset.Error) {
	byClass := map[class]int{}
	for _, call := range slices.Backward(builtin.Syscalls) {
		byClass[classOf(call)] = call.ID
	}
	for _, call := range compiled.Desc.Syscalls {
		row, ok := byClass[classOf(call)]
		if !ok { // Until the executor is built again, it starts the next call without waiting longer for this one.
			hasty := classOf(call)
			hasty.timeout = 0
			row, ok = byClass[hasty]
		}
		// With its own row, a call also has its own name in the executor's debug output.
		if own := builtin.SyscallMap[call.Name]; own != nil && classOf(own) == classOf(call) {
			row = own.ID
		}
		if pos := compiled.Calls[call.Name]; !ok && !call.Attrs.Disabled {
			errs = append(errs, descset.Error{File: pos.File, Line: pos.Line, Message: fmt.Sprintf(
				"%v needs a rebuild: the executor has no %v with the same number, prog_timeout, remote_cover and ignore_return",
				call.Name, call.CallName)})
		}
		rows = append(rows, row)
	}
	return rows, errs
}

// rehearse goes through the manager's start: its configuration, and the machine check of the new calls.
func rehearse(configFile string, fresh []string) error {
	cfg, err := mgrconfig.LoadFile(configFile)
	if err == nil {
		err = cfg.CheckEnabled()
	}
	if err != nil {
		return fmt.Errorf("the manager's config does not go with these descriptions: %w", err)
	}
	check := &vminfo.Config{Target: cfg.Target, VMType: cfg.Type, Sandbox: flatrpc.ExecEnvSandboxNone}
	for _, name := range fresh {
		if id := cfg.Target.SyscallMap[name].ID; slices.Contains(cfg.Syscalls, id) {
			check.Syscalls = append(check.Syscalls, id)
		}
	}
	checker := vminfo.New(check)
	go func() {
		for ; ; time.Sleep(time.Millisecond) {
			for req := checker.Next(); req != nil; req = checker.Next() {
				req.Done(pretend(req))
			}
		}
	}()
	// Only a panic counts: with no machine, the results mean nothing.
	_, _, _, _ = checker.Run(context.Background(), nil, nil)
	return nil
}

func pretend(req *queue.Request) *queue.Result {
	res := &queue.Result{Status: queue.Success}
	if req.Prog != nil {
		res.Info = flatrpc.EmptyProgInfo(len(req.Prog.Calls))
	}
	return res
}
