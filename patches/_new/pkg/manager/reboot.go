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
	if api.Seeder.fuzzer.Load() == nil {
		fail(w, http.StatusServiceUnavailable, "the manager is still starting")
		return
	}
	wasFuzzing := !api.Alone()
	defer api.keepAlone()()
	if cfg := api.Lines.Cfg; !cfg.Snapshot { // There, each run starts from the snapshot.
		if wasFuzzing { // A program that is under way would be run again in the new VM.
			time.Sleep(cfg.Timeouts.Program)
		}
		select {
		case <-api.Reboot():
		case <-r.Context().Done():
		}
	}
	writeJSON(w, http.StatusOK, map[string]any{"version": APIVersion})
}
