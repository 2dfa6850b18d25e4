// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/google/syzkaller/pkg/log"
	"github.com/google/syzkaller/pkg/manager"
	"github.com/google/syzkaller/pkg/osutil"
	"github.com/google/syzkaller/pkg/report"
)

// reloadCrashes carries crashes across a restart.
type reloadCrashes struct {
	mu      sync.Mutex
	waiting map[string]*report.Report // For a reproduction, by their titles.
	flushed chan struct{}
}

// lastCrash follows all real ones through the manager's channel.
var lastCrash = new(manager.Crash)

// waitingFile is only read by the process that the writer turns into.
type waitingFile struct {
	Version int
	Reports []*report.Report
}

func (mgr *Manager) waitingPath() string {
	return filepath.Join(mgr.cfg.Workdir, "reload", "waiting.json")
}

func (c *reloadCrashes) set(title string, rep *report.Report) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.waiting == nil {
		c.waiting = map[string]*report.Report{}
	}
	if c.waiting[title] = rep; rep == nil {
		delete(c.waiting, title)
	}
}

// noteCrash sees each crash before it is saved.
func (mgr *Manager) noteCrash(crash *manager.Crash) {
	if crash == lastCrash {
		close(mgr.reload.crashes.flushed)
		select {} // Nothing may be half saved when the process is replaced.
	}
	if mgr.noteDescriptions(crash.Report); reloader != nil && mgr.cfg.Reproduce {
		mgr.reload.crashes.set(crash.Title, new(*crash.Report))
	}
}

// noteDescriptions names the live descriptions in a log, and keeps them.
func (mgr *Manager) noteDescriptions(rep *report.Report) {
	if reloader == nil {
		return
	}
	lines, err := reloader.Keep()
	if err != nil {
		log.Errorf("failed to keep the descriptions of a crash: %v", err)
	}
	rep.Output = fmt.Appendf(slices.Clip(rep.Output), "\n%v", lines)
}

// holdReload keeps a reload from starting until the function that it returns is called.
func (mgr *Manager) holdReload(crash *manager.Crash) func() {
	mgr.reload.heldBack.Add(1)
	mgr.reload.reproducing.RLock()
	mgr.reload.heldBack.Add(-1)
	mgr.reload.crashes.set(crash.Title, nil)
	return mgr.reload.reproducing.RUnlock
}

// flushCrashes waits until all crashes are saved, and stores those that have not had their reproduction.
func (mgr *Manager) flushCrashes(ctx context.Context) bool {
	c := &mgr.reload.crashes
	c.flushed = make(chan struct{})
	go func() { mgr.crashes <- lastCrash }()
	select {
	case <-c.flushed:
	case <-ctx.Done():
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	// If none has been requeued yet, the file is still there.
	earlier, _ := osutil.ReadJSON[waitingFile](mgr.waitingPath())
	if reports := slices.AppendSeq(earlier.Reports, maps.Values(c.waiting)); len(reports) != 0 {
		if err := osutil.WriteJSON(mgr.waitingPath(), waitingFile{1, reports}); err != nil {
			log.Errorf("failed to store the crashes that wait for a reproduction: %v", err)
		}
	}
	return true
}

func (mgr *Manager) requeueCrashes() {
	file, _ := osutil.ReadJSON[waitingFile](mgr.waitingPath())
	for _, rep := range file.Reports {
		if crash := (&manager.Crash{Report: rep}); mgr.NeedRepro(crash) {
			mgr.reload.crashes.set(rep.Title, rep)
			mgr.reproLoop.Enqueue(crash)
		}
	}
	os.Remove(mgr.waitingPath())
}
