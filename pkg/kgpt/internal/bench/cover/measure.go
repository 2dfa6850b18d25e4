// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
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
	start := time.Now()
	process, err := o.boot(ctx, dir, c)
	if err != nil {
		return err
	}
	c.results[run], err = o.fuzz(ctx, process, c.driver)
	if err != nil {
		err = fmt.Errorf("%v: %w", dir, cmp.Or(process.Err(), err))
	}
	process.Stop()
	if err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "%v, %v, run %v: %v blocks, in %v\n", c.driver.name, c.set, run+1, len(c.results[run]),
		time.Since(start).Round(time.Second))
	return errors.Join(store.Save(dir+".blocks", c.results[run]), os.RemoveAll(filepath.Join(dir, reloadFolder)))
}

func (o *options) fuzz(ctx context.Context, process *manager.Process, d *driver) (blocks, error) {
	if err := until(ctx, process, o.executions); errors.Is(err, errHangs) {
		count, _ := executed(ctx, process)
		fmt.Fprintf(os.Stderr, "%v: the run ends after %v executions, since %v\n", d.name, count, err)
	} else if err != nil {
		return nil, err
	}
	lines, err := process.Blocks(ctx)
	return d.among(lines), err
}

// among keeps the blocks of the driver's functions.
func (d *driver) among(lines map[string][]manager.Frame) blocks {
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
	return covered
}
