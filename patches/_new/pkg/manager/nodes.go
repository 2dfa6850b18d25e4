// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"net/http"
	"slices"

	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
)

// nodes lists the files in a VM's /dev.
func (api *API) nodes(w http.ResponseWriter, r *http.Request) {
	if api.Lines.Cfg.Snapshot {
		fail(w, http.StatusConflict, "in the snapshot mode, a VM runs nothing but programs")
		return
	} else if api.started(w) == nil {
		return
	}
	nodes := []string{}
	for _, pattern := range []string{"/dev/*", "/dev/*/*", "/dev/*/*/*"} {
		req := &queue.Request{Type: flatrpc.RequestTypeGlob, GlobPattern: pattern, Important: true, ReturnError: true}
		api.Runs.Submit(req)
		res := req.Wait(r.Context())
		if res.Status != queue.Success {
			fail(w, http.StatusServiceUnavailable, "the VM has %v", statusName(res.Status))
			return
		}
		nodes = append(nodes, res.GlobFiles()...)
	}
	slices.Sort(nodes)
	writeJSON(w, http.StatusOK, map[string]any{"version": APIVersion, "nodes": nodes})
}
