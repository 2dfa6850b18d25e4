// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"net/http"
	"time"
)

// Alone says whether fuzzing must wait, since a client has the machines to itself.
func (api *API) Alone() bool {
	return api.aloneNow.Load() != 0 || time.Now().UnixNano() < api.aloneUntil.Load()
}

// keepAlone stops the fuzzing until its result is called, and then for the time that a client takes to go on.
func (api *API) keepAlone() func() {
	api.aloneNow.Add(1)
	return func() {
		api.aloneUntil.Store(time.Now().Add(3 * time.Second).UnixNano())
		api.aloneNow.Add(-1)
	}
}

// reboot gives the next run a VM in which no program has run.
func (api *API) reboot(w http.ResponseWriter, r *http.Request) {
	const patience = 15 * time.Minute
	if api.started(w) == nil {
		return
	}
	api.rebooting.Lock() // A second would cancel the boot that the first waits for.
	defer api.rebooting.Unlock()
	wasFuzzing := !api.Alone()
	defer api.keepAlone()()
	if cfg := api.Lines.Cfg; !cfg.Snapshot { // There, each run starts from the snapshot.
		if wasFuzzing { // Each process has a program under way and two queued, which would run again in the new VM.
			time.Sleep(3 * cfg.Timeouts.Program)
		}
		select {
		case <-api.Reboot():
		case <-r.Context().Done():
		case <-time.After(patience):
			fail(w, http.StatusGatewayTimeout, "no VM has started in %v; see the manager's log", patience)
			return
		}
	}
	writeJSON(w, http.StatusOK, map[string]any{"version": APIVersion})
}
