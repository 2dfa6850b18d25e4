// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package manager talks to a syz-manager of the fork. The endpoints are in docs/kgpt/manager.md.
package manager

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// apiVersion is the newest that this client reads.
const apiVersion = 1

// Client is the address of a manager, such as http://127.0.0.1:56741.
type Client string

// Status says which descriptions are live.
type Status struct {
	Live, Next, Phase string
	Changed           bool
	Parked            int
	Refused           *struct{ Revision, Error string }
}

// Ready says whether the manager runs programs, with no change of descriptions under way.
func (s *Status) Ready() bool {
	return !s.Changed && s.Next == "" && (s.Phase == "triaging" || s.Phase == "fuzzing")
}

// Syscall is what the manager knows of a call.
type Syscall struct {
	Name, Reason          string
	Enabled               bool
	Inputs, Coverage      int
	Executions, Successes uint64
	Errnos                map[int]uint64
}

// Run is the result of one program.
type Run struct {
	Status, Error string
	Program       string // With all its values and addresses.
	Calls         []Call
}

// Call is how one call of a program has gone. Addresses and numbers are in hex.
type Call struct {
	Name               string
	Executed, Finished bool
	Errno              int
	Cover              []string
	Comparisons        []Comparison
}

// Comparison is of two numbers that differ. If one is a constant, that is Wanted.
type Comparison struct{ At, Got, Wanted string }

// Frame is a line of the kernel.
type Frame struct {
	File, Function string
	Line           int
}

// Verdict says what has come of a seed.
type Verdict struct {
	ID, Status, Error string
	Corpus            []string
}

// Refusal is a manager's answer that it will not do something.
type Refusal struct {
	Code    int
	Message string
	NoJSON  bool // It is not the fork's endpoint that answers.
}

func (r *Refusal) Error() string { return fmt.Sprintf("the manager answers %v: %v", r.Code, r.Message) }

// IsBadProgram tells a refusal of a program that does not parse, or has a call that is not enabled.
func IsBadProgram(err error) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.Code == http.StatusUnprocessableEntity
}

func (c Client) Status(ctx context.Context) (*Status, error) {
	return request[Status](ctx, c, http.MethodGet, "/reload", "")
}

// Reload has the manager read its folder of descriptions now.
func (c Client) Reload(ctx context.Context) (*Status, error) {
	return request[Status](ctx, c, http.MethodPost, "/reload", "")
}

// Syscalls gives all calls by their names.
func (c Client) Syscalls(ctx context.Context) (map[string]Syscall, error) {
	list, err := request[struct{ Calls []Syscall }](ctx, c, http.MethodGet, "/syscalls?json=1", "")
	if err != nil {
		return nil, err
	}
	calls := map[string]Syscall{}
	for _, call := range list.Calls {
		calls[call.Name] = call
	}
	return calls, nil
}

// Run gives the addresses in the order of execution. Fuzzing waits meanwhile.
func (c Client) Run(ctx context.Context, program string) (*Run, error) {
	return request[Run](ctx, c, http.MethodPost, "/run?trace=1&alone=1", program)
}

// Comparisons runs a program for those, in place of its coverage.
func (c Client) Comparisons(ctx context.Context, program string) (*Run, error) {
	return request[Run](ctx, c, http.MethodPost, "/run?comps=1&alone=1", program)
}

// Lines gives the frames of each address, the innermost first.
func (c Client) Lines(ctx context.Context, addresses []string) (map[string][]Frame, error) {
	reply, err := request[struct{ Lines map[string][]Frame }](ctx, c, http.MethodPost, "/lines",
		strings.Join(addresses, " "))
	if err != nil {
		return nil, err
	}
	return reply.Lines, nil
}

// Nodes lists the files in a guest's /dev.
func (c Client) Nodes(ctx context.Context) ([]string, error) {
	reply, err := request[struct{ Nodes []string }](ctx, c, http.MethodPost, "/nodes", "")
	if err != nil {
		return nil, err
	}
	return reply.Nodes, nil
}

func (c Client) AddSeed(ctx context.Context, program string) (*Verdict, error) {
	return request[Verdict](ctx, c, http.MethodPost, "/seeds", program)
}

func (c Client) Verdict(ctx context.Context, id string) (*Verdict, error) {
	return request[Verdict](ctx, c, http.MethodGet, "/seeds?id="+id, "")
}

func request[T any](ctx context.Context, c Client, method, path, body string) (*T, error) {
	// A POST may have to wait until a hung guest has been noticed and replaced.
	limits := map[string]time.Duration{http.MethodGet: time.Minute, http.MethodPost: time.Hour}
	ctx, cancel := context.WithTimeout(ctx, limits[method])
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, method, strings.TrimSuffix(string(c), "/")+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	req.Close = true // A reload ends all connections.
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	var head struct {
		Version int
		Error   string
		Refused struct{ Error string }
	}
	data, err := io.ReadAll(resp.Body)
	if err != nil {
		return nil, err
	} else if json.Unmarshal(data, &head) != nil || head.Version == 0 {
		return nil, &Refusal{resp.StatusCode, "no JSON at " + path, true}
	} else if head.Version > apiVersion {
		return nil, &Refusal{resp.StatusCode, fmt.Sprintf("version %v of its API; upgrade syz-kgpt", head.Version), false}
	} else if resp.StatusCode >= http.StatusBadRequest {
		return nil, &Refusal{resp.StatusCode, head.Error + head.Refused.Error, false}
	}
	reply := new(T)
	return reply, json.Unmarshal(data, reply)
}
