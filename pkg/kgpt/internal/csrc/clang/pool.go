// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package clang

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/child"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// workerEnv makes a process a worker, and names its libclang.
const workerEnv = "SYZ_KGPT_WORKER"

// RunWorker never returns if this process was started as a worker. Programs call it first.
func RunWorker() {
	library := os.Getenv(workerEnv)
	if library == "" {
		return
	}
	if err := Serve(library, os.Stdin, os.Stdout); err != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// Pool runs jobs in copies of this program, so that a file which crashes or hangs clang costs only itself.
type Pool struct {
	Version string // Of libclang.

	library, dir string
	timeout      time.Duration
	idle         chan *worker // A nil stands for a worker that has not been started.
}

// FileError says that one job failed. Other jobs can go on.
type FileError struct{ Reason string }

func (e *FileError) Error() string { return e.Reason }

type worker struct {
	cmd     *exec.Cmd
	encoder *gob.Encoder
	decoder *gob.Decoder
}

// NewPool checks that the library loads. Jobs run in dir.
func NewPool(library, dir string, size int, timeout time.Duration) (*Pool, error) {
	p := &Pool{library: library, dir: dir, timeout: timeout, idle: make(chan *worker, size)}
	first, version, err := p.start()
	if err != nil {
		return nil, err
	}
	p.Version = version
	p.idle <- first
	for range size - 1 {
		p.idle <- nil
	}
	return p, nil
}

func (p *Pool) start() (*worker, string, error) {
	cmd := exec.Command("/proc/self/exe")
	cmd.Args[0], cmd.Dir = "syz-kgpt-worker", p.dir
	// libclang's crash handlers would fight Go's; the pool deals with crashes itself.
	cmd.Env = append(os.Environ(), workerEnv+"="+p.library, "LIBCLANG_DISABLE_CRASH_RECOVERY=1", "GOMAXPROCS=1",
		"GOGC=400", "PWD="+p.dir)
	cmd.SysProcAttr = child.Attrs(syscall.SIGKILL)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		return nil, "", fmt.Errorf("starting a worker: %w", err)
	}
	w := &worker{cmd, gob.NewEncoder(in), gob.NewDecoder(out)}
	var hello reply
	if err := w.decoder.Decode(&hello); err != nil {
		hello.Error = err.Error()
	}
	if hello.Error != "" {
		w.stop()
		return nil, "", fmt.Errorf("cannot load libclang: %v; give -libclang the path of version %v or later",
			hello.Error, minVersion)
	}
	return w, hello.Version, nil
}

func (w *worker) stop() {
	_ = w.cmd.Process.Kill()
	_ = w.cmd.Wait()
}

// Run waits for a free worker and gives it the job.
func (p *Pool) Run(ctx context.Context, job *Job) (unit *ctree.Unit, err error) {
	w := <-p.idle
	defer func() { p.idle <- w }()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if w == nil {
		if w, _, err = p.start(); err != nil {
			return nil, err
		}
	}
	limited, cancel := context.WithTimeout(ctx, p.timeout)
	defer cancel()
	process := w.cmd.Process
	disarm := context.AfterFunc(limited, func() { _ = process.Kill() })
	var answer reply
	if err = w.encoder.Encode(job); err == nil {
		err = w.decoder.Decode(&answer)
	}
	if killed := !disarm(); killed || err != nil {
		w.stop()
		w, answer.Error = nil, "clang crashed"
		if killed {
			answer.Error = fmt.Sprintf("clang did not finish in %v", p.timeout)
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if answer.Error != "" {
		return nil, &FileError{answer.Error}
	}
	return answer.Unit, nil
}

// Close waits for running jobs, and ends the workers.
func (p *Pool) Close() {
	for range cap(p.idle) {
		if w := <-p.idle; w != nil {
			w.stop()
		}
	}
}
