// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"encoding/json"
	"fmt"
	"maps"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/child"
	"github.com/stretchr/testify/require"
)

// rig is a manager of the fork with a real guest, and with a work folder and descriptions of its own.
type rig struct {
	testing.TB
	Client
	fork, dir string
	cmd       *exec.Cmd
}

func newRig(t testing.TB, settings map[string]any) *rig {
	fork, guest := os.Getenv("SYZKALLER"), os.Getenv("KGPT_GUEST")
	if fork == "" || guest == "" {
		t.Skip("set SYZKALLER to a built fork, and KGPT_GUEST to the folder that 'make guest' has made")
	}
	r := &rig{TB: t, fork: fork, dir: t.TempDir()}
	require.NoError(t, os.CopyFS(r.path("descriptions"), os.DirFS(filepath.Join(fork, "sys/linux"))))
	require.NoError(t, os.Mkdir(r.path("work"), 0o755))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	listener.Close()
	r.Client = Client("http://" + listener.Addr().String())
	data, err := os.ReadFile(filepath.Join(guest, "manager.cfg"))
	require.NoError(t, err)
	var cfg map[string]any
	require.NoError(t, json.Unmarshal(data, &cfg))
	maps.Copy(cfg, map[string]any{"http": listener.Addr().String(), "workdir": r.path("work"), "syzkaller": fork,
		"reproduce": false, "reload": map[string]any{"descriptions": r.path("descriptions"), "api": true}})
	maps.Copy(cfg, settings)
	data, _ = json.Marshal(cfg)
	r.write("manager.cfg", string(data))
	t.Cleanup(func() {
		r.stop(syscall.SIGINT)
		log, _ := os.ReadFile(r.path("log"))
		if _, race, found := strings.Cut(string(log), "DATA RACE"); found { // If it was built with -race.
			t.Errorf("the manager has a data race:%.6000s", race)
		} else if t.Failed() {
			t.Logf("the manager's log ends in:\n%s", log[max(0, len(log)-6000):])
		}
	})
	return r
}

func (r *rig) path(name ...string) string { return filepath.Join(r.dir, filepath.Join(name...)) }

func (r *rig) write(name, text string) {
	require.NoError(r, os.WriteFile(r.path(name), []byte(text), 0o644))
}

func (r *rig) start(flags ...string) {
	log, err := os.OpenFile(r.path("log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o644)
	require.NoError(r, err)
	defer log.Close()
	r.cmd = exec.Command(filepath.Join(r.fork, "bin/syz-manager"),
		append(flags, "-vv", "1", "-config", r.path("manager.cfg"))...)
	r.cmd.Stdout, r.cmd.Stderr, r.cmd.SysProcAttr = log, log, child.Attrs(syscall.SIGKILL)
	require.NoError(r, r.cmd.Start())
}

func (r *rig) stop(signal syscall.Signal) {
	if r.cmd != nil {
		_ = r.cmd.Process.Signal(signal) // It may have ended.
		_ = r.cmd.Wait()
		r.cmd = nil
	}
}

// until waits long enough for a reproduction in an emulated guest, unless the manager ends.
func (r *rig) until(what string, done func() bool) {
	r.Helper()
	for deadline := time.Now().Add(40 * time.Minute); !done(); time.Sleep(200 * time.Millisecond) {
		require.True(r, time.Now().Before(deadline), "waiting for "+what)
		require.NotZero(r, r.memory("VmRSS"), "the manager has ended while waiting for "+what)
	}
}

func (r *rig) await(what string, done func(*Status) bool) (status *Status) {
	r.Helper()
	r.until(what, func() bool {
		status, _ = r.Status(r.Context())
		return status != nil && done(status)
	})
	return status
}

func (r *rig) ready() *Status { return r.await("a ready manager", (*Status).Ready) }

func (r *rig) executed(call string) {
	r.Helper()
	r.until("an execution of "+call, func() bool {
		return r.syscalls()[call].Executions != 0
	})
}

// syscalls is for polling. The list is long, so it leaves the processors to the guest most of the time.
func (r *rig) syscalls() map[string]Syscall {
	if status, _ := r.Status(r.Context()); status != nil && !status.Ready() {
		return nil
	}
	time.Sleep(300 * time.Millisecond)
	calls, _ := r.Syscalls(r.Context())
	return calls
}

// memory gives a figure of the manager's /proc/PID/status, in MB.
func (r *rig) memory(key string) int {
	for range 10 { // It has none while it executes itself.
		data, _ := os.ReadFile(fmt.Sprintf("/proc/%v/status", r.cmd.Process.Pid))
		if match := regexp.MustCompile(key + `:\s*(\d+)`).FindSubmatch(data); match != nil {
			kb, _ := strconv.Atoi(string(match[1]))
			return kb>>10 + 1
		}
		time.Sleep(50 * time.Millisecond)
	}
	return 0
}

// guests gives the IDs of the manager's QEMU processes.
func (r *rig) guests() []string {
	out, err := exec.Command("pgrep", "-P", fmt.Sprint(r.cmd.Process.Pid), "qemu").Output()
	require.NoError(r, err)
	return strings.Fields(string(out))
}

// stored waits for a program with a call in corpus.db, and returns its key.
func (r *rig) stored(call string) (found string) {
	r.until("a program with "+call, func() bool {
		for key, text := range r.programs("corpus.db") {
			if strings.Contains(text, call+"(") {
				found = key
			}
		}
		return found != ""
	})
	return found
}

func (r *rig) tool(name string, args ...string) {
	out, err := exec.Command(filepath.Join(r.fork, "bin", name), args...).CombinedOutput()
	require.NoError(r, err, "%s", out)
}

// programs gives the texts of a database by their keys. It reads a copy, since opening one rewrites it.
func (r *rig) programs(name string) map[string]string {
	dir, programs := r.TempDir(), map[string]string{}
	data, _ := os.ReadFile(r.path("work", name))
	require.NoError(r, os.WriteFile(filepath.Join(dir, "db"), data, 0o644))
	r.tool("syz-db", "unpack", filepath.Join(dir, "db"), filepath.Join(dir, "out"))
	entries, _ := os.ReadDir(filepath.Join(dir, "out"))
	for _, entry := range entries {
		text, _ := os.ReadFile(filepath.Join(dir, "out", entry.Name()))
		key, _, _ := strings.Cut(entry.Name(), "-")
		programs[key] = string(text)
	}
	return programs
}
