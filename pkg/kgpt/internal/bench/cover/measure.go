// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/store"
)

// blocks gives the line of each address.
type blocks map[string]manager.Frame

// measure fuzzes a cell once, unless that run is stored.
func (o *options) measure(ctx context.Context, c *cell, run int) error {
	kernel, err := os.Stat(filepath.Join(o.guest.Text("kernel_obj"), "vmlinux"))
	if err != nil {
		return err
	}
	key := store.Hash(c.hash, fmt.Sprint(c.calls, c.seeds, o.executions, kernel.Size(), kernel.ModTime().Unix()))[:12]
	dir := filepath.Join(o.cfg.Workdir, "runs", fmt.Sprintf("%v-%v-%v-%v", c.driver.name, c.set, run+1, key))
	if store.Load(dir+".blocks", &c.results[run]) {
		return nil
	}
	compiled, err := c.compiled()
	if err != nil {
		return err
	}
	start := time.Now()
	process, err := o.start(ctx, dir, c, compiled)
	if err != nil {
		return err
	}
	c.results[run], err = o.fuzz(ctx, process, c.driver)
	if err != nil {
		err = fmt.Errorf("%v: %w", dir, cmp.Or(process.Err(), err))
	}
	if process.Stop(); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "%v, %v, run %v: %v blocks, in %v\n", c.driver.name, c.set, run+1, len(c.results[run]),
		time.Since(start).Round(time.Second))
	return errors.Join(store.Save(dir+".blocks", c.results[run]), os.RemoveAll(filepath.Join(dir, reloadFolder)))
}

const reloadFolder = "reload"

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

func await(ctx context.Context, process *manager.Process) error {
	session, err := manager.Connect(ctx, string(process.Client), time.Hour, func(string) {})
	if err == nil {
		_, err = session.Await(ctx)
	}
	return err
}

var executionsMetric = regexp.MustCompile(`(?m)^syz_exec_total (\S+)`)

func (o *options) fuzz(ctx context.Context, process *manager.Process, d *driver) (blocks, error) {
	const callSize = 5 // /rawcover has the address of the call, and /lines takes the one after it.
	if err := await(ctx, process); err != nil {
		return nil, err
	}
	// The first request for coverage takes seconds, in which the run would go on.
	page, err := get(ctx, process, "/rawcover")
	for executions := 0.0; err == nil && int(executions) < o.executions; time.Sleep(300 * time.Millisecond) {
		page, err = get(ctx, process, "/metrics")
		if match := executionsMetric.FindStringSubmatch(page); match != nil {
			executions, err = strconv.ParseFloat(match[1], 64)
		}
	}
	if err == nil {
		page, err = get(ctx, process, "/rawcover")
	}
	if err != nil {
		return nil, err
	}
	var addresses []string
	for _, text := range strings.Fields(page) {
		address, _ := strconv.ParseUint(text, 0, 64)
		addresses = append(addresses, fmt.Sprintf("%#x", address+callSize))
	}
	lines, err := process.Lines(ctx, addresses)
	covered := blocks{}
	for address, frames := range lines {
		if outermost := frames[len(frames)-1]; d.owns(outermost.File) {
			for i := 0; covered[address].File == ""; i++ {
				if d.owns(frames[i].File) {
					covered[address] = frames[i]
				}
			}
		}
	}
	return covered, err
}

func get(ctx context.Context, process *manager.Process, path string) (string, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, string(process.Client)+path, nil)
	if err != nil {
		return "", err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return "", err
	}
	defer resp.Body.Close()
	data, err := io.ReadAll(resp.Body)
	if resp.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%v: %s", path, data)
	}
	return string(data), err
}
