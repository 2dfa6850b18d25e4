// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/pkg/hash"
	"github.com/google/syzkaller/pkg/reload"
	"github.com/google/syzkaller/prog"
)

// maxProgramSize limits the body of a request, and a file in the seed folder.
const maxProgramSize = 4 << 20

// API serves the endpoints of the reload mode. None takes a path.
type API struct {
	Reloader *reload.Reloader // Nil if the descriptions are the built-in ones for good.
	Seeder   *Seeder
	Lines    *Lines
	// Runs takes single runs. Its executor must not drop repeated addresses.
	Runs *queue.PlainQueue
	// Progress returns the manager's phase, and the number of parked programs.
	Progress func() (phase string, parked int)
	// Reboot ends the VMs. The result is closed when one has started again.
	Reboot func() <-chan struct{}

	aloneUntil atomic.Int64
	rebooting  sync.Mutex
	aloneNow   atomic.Int32
}

// Register adds the endpoints that only read, and with post also those that change something.
func (api *API) Register(mux *http.ServeMux, post bool) {
	for path, handlers := range map[string]struct{ get, post http.HandlerFunc }{
		"/reload": {api.status, api.reload},
		"/seeds":  {api.verdicts, api.addSeed},
		"/run":    {nil, api.run},
		"/keep":   {nil, api.keep},
		"/lines":  {nil, api.Lines.ServeHTTP},
		"/nodes":  {nil, api.nodes},
		"/reboot": {nil, api.reboot},
	} {
		mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
			switch {
			case r.Method == http.MethodGet && handlers.get != nil:
				handlers.get(w, r)
			case !post:
				fail(w, http.StatusNotFound, `this needs "api": true under "reload" in the manager's config`)
			case r.Method != http.MethodPost:
				w.Header().Set("Allow", http.MethodPost)
				fail(w, http.StatusMethodNotAllowed, "this takes POST")
			// No page of ours posts here, so whatever a browser sends comes from another site.
			case r.Header.Get("Origin") != "" || r.Header.Get("Sec-Fetch-Site") != "":
				fail(w, http.StatusForbidden, "requests from browsers are refused")
			default:
				r.Body = http.MaxBytesReader(w, r.Body, maxProgramSize)
				handlers.post(w, r)
			}
		})
	}
}

func fail(w http.ResponseWriter, status int, format string, args ...any) {
	writeJSON(w, status, map[string]any{"version": APIVersion, "error": fmt.Sprintf(format, args...)})
}

// started returns the live fuzzer. If there is none yet, it refuses the request.
func (api *API) started(w http.ResponseWriter) *seedFuzzer {
	live := api.Seeder.fuzzer.Load()
	if live == nil {
		fail(w, http.StatusServiceUnavailable, "the manager is still starting")
	}
	return live
}

// ReloadStatus is the reply of /reload.
type ReloadStatus struct {
	Version int `json:"version"`
	reload.Status
	Arch   string `json:"arch"`
	Phase  string `json:"phase"`
	Parked int    `json:"parked"`
}

func (api *API) currentStatus() ReloadStatus {
	status := ReloadStatus{Version: APIVersion, Status: reload.Status{Live: reload.BuiltIn}}
	if api.Reloader != nil {
		status.Status = api.Reloader.Status()
	}
	status.Phase, status.Parked = api.Progress()
	status.Arch = api.Lines.Cfg.TargetArch
	return status
}

func (api *API) status(w http.ResponseWriter, r *http.Request) {
	writeJSON(w, http.StatusOK, api.currentStatus())
}

func (api *API) reload(w http.ResponseWriter, r *http.Request) {
	switch {
	case api.Reloader == nil:
		fail(w, http.StatusConflict, `this needs "descriptions" under "reload" in the manager's config`)
	case api.Reloader.Check() != nil:
		writeJSON(w, http.StatusUnprocessableEntity, api.currentStatus())
	default:
		writeJSON(w, http.StatusOK, api.currentStatus())
	}
}

func (api *API) verdicts(w http.ResponseWriter, r *http.Request) {
	if !r.URL.Query().Has("id") {
		writeJSON(w, http.StatusOK, map[string]any{"version": APIVersion, "seeds": api.Seeder.Verdicts()})
	} else if verdict := api.Seeder.Verdict(r.URL.Query().Get("id")); verdict != nil {
		writeJSON(w, http.StatusOK, verdict)
	} else {
		fail(w, http.StatusNotFound, "no seed has this id, which is the SHA-1 of its text")
	}
}

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, bool) {
	data, err := io.ReadAll(r.Body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		fail(w, http.StatusRequestEntityTooLarge, "a program may have %v bytes", maxProgramSize)
	} else if err != nil {
		fail(w, http.StatusBadRequest, "failed to read the program: %v", err)
	}
	return data, err == nil
}

func (api *API) addSeed(w http.ResponseWriter, r *http.Request) {
	data, ok := readBody(w, r)
	if !ok {
		return
	}
	if verdict, err := api.Seeder.Add(data); err != nil {
		fail(w, http.StatusInternalServerError, "failed to store the seed: %v", err)
	} else {
		writeJSON(w, http.StatusAccepted, verdict)
	}
}

// keep judges a program at once, while the machines are still in the state in which a client has found it.
func (api *API) keep(w http.ResponseWriter, r *http.Request) {
	data, ok := readBody(w, r)
	if !ok {
		return
	}
	used := api.started(w)
	if used == nil {
		return
	}
	defer api.keepAlone()()
	verdict := used.judge(data, func(p *prog.Prog) ([]*prog.Prog, queue.Status) { return used.Keep(api.Runs, p) })
	verdict.Version, verdict.ID, verdict.Time = APIVersion, hash.String(data), time.Now()
	writeJSON(w, http.StatusOK, verdict)
}

// RunResult is the reply of /run.
type RunResult struct {
	Version int          `json:"version"`
	Status  string       `json:"status"`
	Error   string       `json:"error,omitempty"`
	Program string       `json:"program"`
	Calls   []CallResult `json:"calls"`
	// Replies is set if those to netlink messages have been received.
	Replies bool `json:"replies,omitempty"`
}

type CallResult struct {
	Name     string `json:"name"`
	Executed bool   `json:"executed"`
	Finished bool   `json:"finished"`
	Errno    int32  `json:"errno"`
	// Cover has addresses as text, since they do not fit the numbers of most JSON readers.
	Cover       []string     `json:"cover"`
	Comparisons []Comparison `json:"comparisons,omitempty"`
	// Reply is the start of the first that a netlink message has got.
	Reply []byte `json:"reply,omitempty"`
}

// Comparison is of two numbers that differ. If one is a constant, that is Wanted.
type Comparison struct {
	At     string `json:"at"`
	Got    string `json:"got"`
	Wanted string `json:"wanted"`
}

func (api *API) run(w http.ResponseWriter, r *http.Request) {
	data, ok := readBody(w, r)
	if !ok {
		return
	}
	fuzzer := api.started(w)
	if fuzzer == nil {
		return
	}
	p, _, err := fuzzer.parse(data)
	if err != nil {
		fail(w, http.StatusUnprocessableEntity, "%v", err)
		return
	}
	p, text := spellOut(p)
	query, sent := r.URL.Query(), p
	var l *listener
	if query.Get("replies") == "1" {
		if l, err = listen(p); err != nil {
			fail(w, http.StatusUnprocessableEntity, "%v", err)
			return
		} else if l != nil {
			sent = l.Prog
		}
	}
	if query.Get("alone") == "1" {
		defer api.keepAlone()()
	}
	res := fuzzer.RunOnce(api.Runs, sent, query.Get("comps") == "1", l != nil).Wait(r.Context())
	reply := RunResult{Version: APIVersion, Program: text, Status: statusName(res.Status), Calls: []CallResult{}}
	if res.Err != nil {
		reply.Error = res.Err.Error()
	}
	var calls []*flatrpc.CallInfo
	replies := make([][]byte, len(p.Calls))
	if l != nil {
		if calls, replies, reply.Replies = l.split(res); !reply.Replies && res.Status == queue.Success {
			reply.Status, reply.Error = statusName(queue.ExecFailure), "the replies to its netlink messages were lost"
		}
	} else if res.Info != nil {
		calls = res.Info.Calls
	}
	for i, info := range calls {
		reply.Calls = append(reply.Calls, callResult(p.CallName(i), info, query.Get("trace") == "1"))
		reply.Calls[i].Reply = replies[i]
	}
	writeJSON(w, http.StatusOK, reply)
}

// spellOut returns a program to run, and its text with every value. The parser puts zeros for a string that was
// left out, which a strict reading, as in syzkaller's tests, would refuse. A second reading gives it one of its values.
func spellOut(p *prog.Prog) (*prog.Prog, string) {
	again, err := reload.Parse(func() (*prog.Prog, error) {
		return p.Target.Deserialize(p.SerializeVerbose(), prog.NonStrict)
	})
	if err == nil {
		p = again
	}
	return p, string(p.SerializeVerbose())
}

func statusName(status queue.Status) string {
	return map[queue.Status]string{queue.Success: "finished", queue.ExecFailure: "failed", queue.Crashed: "crashed",
		queue.Restarted: "restarted", queue.Hanged: "hanged"}[status]
}

func callResult(name string, info *flatrpc.CallInfo, trace bool) CallResult {
	result := CallResult{Name: name, Executed: info.Flags&flatrpc.CallFlagExecuted != 0,
		Finished: info.Flags&flatrpc.CallFlagFinished != 0, Cover: []string{}}
	if result.Finished {
		result.Errno = info.Error
	}
	pcs := info.Cover
	if !trace {
		pcs = slices.Compact(slices.Sorted(slices.Values(pcs)))
	}
	for _, pc := range pcs {
		result.Cover = append(result.Cover, fmt.Sprintf("0x%x", pc))
	}
	for _, c := range info.Comps {
		result.Comparisons = append(result.Comparisons,
			Comparison{fmt.Sprintf("0x%x", c.Pc), fmt.Sprintf("0x%x", c.Op1), fmt.Sprintf("0x%x", c.Op2)})
	}
	return result
}
