// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"encoding/json"
	"net/http"

	"github.com/google/syzkaller/pkg/corpus"
	"github.com/google/syzkaller/prog"
)

// APIVersion is that of the JSON which the manager serves. The schema is in docs/kgpt/manager.md.
const APIVersion = 1

// SyscallList is the reply to /syscalls?json=1.
type SyscallList struct {
	Version int `json:"version"`
	// Checked is false until the machine check has ended. Until then no call is enabled.
	Checked bool          `json:"checked"`
	Calls   []SyscallInfo `json:"calls"`
}

type SyscallInfo struct {
	Name       string           `json:"name"`
	Enabled    bool             `json:"enabled"`
	Reason     string           `json:"reason,omitempty"`
	Inputs     int              `json:"inputs"`
	Coverage   int              `json:"coverage"`
	Executions uint64           `json:"executions"`
	Successes  uint64           `json:"successes"`
	Errnos     map[int32]uint64 `json:"errnos,omitempty"`
}

func (serv *HTTPServer) httpSyscallsJSON(w http.ResponseWriter) {
	enabled, checked := serv.EnabledSyscalls.Load().(map[*prog.Syscall]bool)
	fuzzer := serv.Fuzzer.Load()
	var covered map[string]*corpus.CallCov
	if corpus := serv.Corpus.Load(); corpus != nil {
		covered = corpus.CallCover()
	}
	configured := map[int]bool{}
	for _, id := range serv.Cfg.Syscalls {
		configured[id] = true
	}
	list := SyscallList{Version: APIVersion, Checked: checked}
	for _, call := range serv.Cfg.Target.Syscalls {
		info := SyscallInfo{Name: call.Name, Enabled: enabled[call]}
		if !info.Enabled {
			info.Reason = serv.whyDisabled(call, configured[call.ID])
		}
		if cov := covered[call.Name]; cov != nil {
			info.Inputs, info.Coverage = cov.Count, len(cov.Cover)
		}
		if fuzzer != nil {
			counts := fuzzer.Syscalls[call.ID].Results.Load()
			info.Executions, info.Successes, info.Errnos = counts.Executions, counts.Successes, counts.Errnos
		}
		list.Calls = append(list.Calls, info)
	}
	writeJSON(w, http.StatusOK, list)
}

func (serv *HTTPServer) whyDisabled(call *prog.Syscall, configured bool) string {
	check := serv.Check.Load()
	switch {
	case call.Attrs.Disabled:
		return "disabled in the descriptions"
	case !configured:
		return "not enabled in the config"
	case check == nil:
		return "the machine check has not ended"
	case check.Unsupported[call] != "":
		return check.Unsupported[call]
	case check.MissingResources[call] != "":
		return "no enabled call makes " + check.MissingResources[call]
	}
	return "disabled by the manager"
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // The client may have gone.
}
