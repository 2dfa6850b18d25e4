// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
)

const reloadFolder = "reload"

// start boots a guest with no corpus and no test programs but the cell's.
func (o *options) start(ctx context.Context, dir string, c *cell, compiled string) (*manager.Process, error) {
	checkout := filepath.Join(dir, "syzkaller")
	var seeds []store.File
	for _, seed := range c.seeds {
		seeds = append(seeds, store.File{Data: seed.Data,
			Path: filepath.Join(existing.Dir(checkout), "test", filepath.Base(seed.Path))})
	}
	if c.corpus != nil {
		seeds = append(seeds, store.File{Path: filepath.Join(dir, "corpus.db"), Data: c.corpus})
	}
	if err := errors.Join(os.RemoveAll(dir), os.MkdirAll(checkout, 0o755), store.WriteAll(seeds),
		os.Symlink(filepath.Join(o.cfg.Syzkaller, "bin"), filepath.Join(checkout, "bin"))); err != nil {
		return nil, err
	}
	if compiled != "" {
		if err := os.CopyFS(filepath.Join(dir, reloadFolder), os.DirFS(compiled)); err != nil {
			return nil, err
		}
	}
	cfg := maps.Clone(o.guest)
	maps.Copy(cfg, manager.Config{"http": "127.0.0.1:0", "workdir": dir, "syzkaller": checkout, "reproduce": false,
		"enable_syscalls": c.calls, "disable_syscalls": c.disabled,
		"reload": map[string]any{"descriptions": c.folder, "api": true}})
	if c.set == automatic {
		cfg["experimental"] = map[string]any{"descriptions_mode": "any"}
	}
	return manager.Start(ctx, cfg, dir)
}

// compile has a manager accept a cell's descriptions, and returns the folder of its state. A manager that starts from
// that state does not take the generated calls for new ones, which it would try first.
func (o *options) compile(ctx context.Context, c *cell) (string, error) {
	dir := filepath.Join(filepath.Dir(c.folder), "compiled")
	process, err := o.start(ctx, dir, c, "")
	if err != nil {
		return "", err
	}
	defer process.Stop()
	return filepath.Join(dir, reloadFolder), await(ctx, process)
}

// boot returns when a manager fuzzes a cell.
func (o *options) boot(ctx context.Context, dir string, c *cell) (*manager.Process, error) {
	compiled, err := c.compiled()
	if err != nil {
		return nil, err
	}
	process, err := o.start(ctx, dir, c, compiled)
	if err != nil {
		return nil, err
	}
	// The first request for coverage takes seconds, in which a run would go on.
	if err = await(ctx, process); err == nil {
		_, err = process.Page(ctx, "/rawcover")
	}
	if err != nil {
		defer process.Stop()
		return nil, fmt.Errorf("%v: %w", dir, cmp.Or(process.Err(), err))
	}
	return process, nil
}

func await(ctx context.Context, process *manager.Process) error {
	session, err := manager.Connect(ctx, string(process.Client), time.Hour, func(string) {})
	if err == nil {
		_, err = session.Await(ctx)
	}
	return err
}

const pollPause = 300 * time.Millisecond

var executionsMetric = regexp.MustCompile(`(?m)^syz_exec_total (\S+)`)

func executed(ctx context.Context, process *manager.Process) (int, error) {
	page, err := process.Page(ctx, "/metrics")
	match := executionsMetric.FindStringSubmatch(page)
	if match == nil {
		return 0, cmp.Or(err, errors.New("the manager has no count of executions"))
	}
	count, err := strconv.ParseFloat(match[1], 64)
	return int(count), err
}

// A manager takes a quarter of an hour to give up on an emulated guest, which may then hang again at once.
var errHangs = errors.New("the guest has executed next to nothing for a minute")

// until returns when a manager has made so many executions since its start.
func until(ctx context.Context, process *manager.Process, executions int) error {
	const trickle = 10 // A guest whose kernel spins still ends a program now and then.
	for last, since := 0, time.Now(); time.Since(since) < time.Minute; time.Sleep(pollPause) {
		count, err := executed(ctx, process)
		if err != nil || count >= executions {
			return err
		} else if count > last+trickle {
			last, since = count, time.Now()
		}
	}
	return errHangs
}

// state is a manager's counts.
type state struct {
	executions, blocks int
	calls              map[string]manager.Syscall
}

func stateOf(ctx context.Context, process *manager.Process) (*state, error) {
	executions, countErr := executed(ctx, process)
	calls, callsErr := process.Syscalls(ctx)
	page, err := process.Page(ctx, "/rawcover")
	return &state{executions, len(strings.Fields(page)), calls}, cmp.Or(countErr, callsErr, err)
}

// triaged returns when a manager has run the corpus that it has started with.
func triaged(ctx context.Context, process *manager.Process) (*state, error) {
	for ; ; time.Sleep(pollPause) {
		if status, err := process.Status(ctx); err != nil {
			return nil, err
		} else if status.Phase == "fuzzing" {
			return stateOf(ctx, process)
		}
	}
}
