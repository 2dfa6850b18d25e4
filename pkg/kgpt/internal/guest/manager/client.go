// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package manager talks to a syz-manager of the fork. The endpoints are in docs/kgpt/manager.md.
package manager

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// apiVersion is the newest that this client reads.
const apiVersion = 1

// Client is the address of a manager, such as http://127.0.0.1:56741.
type Client string

// Status says which descriptions are live.
type Status struct {
	Live, Next, Phase string
	Arch              string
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
	Replies       bool // Those to its netlink messages have been received.
}

// Crashed says whether the guest has crashed or hung.
func (r *Run) Crashed() bool { return r.Status == "crashed" || r.Status == "hanged" }

// Call is how one call of a program has gone. Addresses and numbers are in hex.
type Call struct {
	Name               string
	Executed, Finished bool
	Errno              int
	Cover              []string
	Comparisons        []Comparison
	Reply              []byte
	// Ack is set for a netlink message that has got one. Errno is then that of the ack.
	Ack *Ack `json:"-"`
}

func (c Call) Succeeded() bool { return c.Finished && c.Errno == 0 }

// Comparison is of two numbers that differ. If one is a constant, that is Wanted.
type Comparison struct{ At, Got, Wanted string }

// Operands gives the numbers.
func (c Comparison) Operands() (got, wanted uint64) {
	got, _ = strconv.ParseUint(c.Got, 0, 64) // The manager has printed them.
	wanted, _ = strconv.ParseUint(c.Wanted, 0, 64)
	return got, wanted
}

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
	list, err := request[syscallList](ctx, c, http.MethodGet, "/syscalls?json=1", "")
	if err != nil {
		return nil, err
	}
	return list.byName(), nil
}

type syscallList struct{ Calls []Syscall }

func (list *syscallList) byName() map[string]Syscall {
	calls := map[string]Syscall{}
	for _, call := range list.Calls {
		calls[call.Name] = call
	}
	return calls
}

// ReadSyscalls reads a saved copy of /syscalls?json=1.
func ReadSyscalls(path string) (map[string]Syscall, error) {
	const cure = "save /syscalls?json=1 of a running manager of the fork"
	data, err := syzlang.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%w; %v", err, cure)
	}
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))
	list, err := decode[syscallList](http.StatusOK, path, data)
	refusal, _ := errors.AsType[*Refusal](err)
	switch {
	case refusal != nil && refusal.NoJSON && (json.Valid(data) || bytes.HasPrefix(data, []byte("<"))):
		return nil, fmt.Errorf("%v has no counts of successes, as from an unpatched manager; %v", path, cure)
	case refusal != nil && refusal.NoJSON:
		return nil, fmt.Errorf("%v is no JSON, or is cut off; %v", path, cure)
	case err != nil:
		return nil, fmt.Errorf("%v: %w", path, err)
	case !slices.ContainsFunc(list.Calls, func(call Syscall) bool { return call.Enabled }):
		return nil, fmt.Errorf("%v has no enabled call; %v, after its machine check", path, cure)
	}
	return list.byName(), nil
}

// Corpus opens the manager's corpus.db.
func (c Client) Corpus(ctx context.Context) (io.ReadCloser, error) {
	return c.download(ctx, "/corpus.db")
}

// Input gives the corpus program that has a key.
func (c Client) Input(ctx context.Context, key string) (string, error) {
	return c.Page(ctx, "/input?sig="+key)
}

// Run gives the addresses in the order of execution. Fuzzing waits meanwhile.
func (c Client) Run(ctx context.Context, program string) (*Run, error) {
	return c.run(ctx, "trace", program)
}

// Comparisons runs a program for those, in place of its coverage.
func (c Client) Comparisons(ctx context.Context, program string) (*Run, error) {
	return c.run(ctx, "comps", program)
}

// run calls a program finished only if there are results.
func (c Client) run(ctx context.Context, option, program string) (*Run, error) {
	run, err := request[Run](ctx, c, http.MethodPost, "/run?alone=1&replies=1&"+option+"=1", program)
	if err == nil && run.Status == "finished" && len(run.Calls) == 0 {
		run.Status = "failed"
	} else if err == nil {
		run.readAcks()
	}
	return run, err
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

// Nodes lists the files in a guest's /dev. It lists none if the manager cannot tell.
func (c Client) Nodes(ctx context.Context) ([]string, error) {
	reply, err := request[struct{ Nodes []string }](ctx, c, http.MethodPost, "/nodes", "")
	if isUnsupported(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return reply.Nodes, nil
}

// isUnsupported tells a request that a manager in snapshot mode cannot serve.
func isUnsupported(err error) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.Code == http.StatusConflict
}

// Reboot returns when all guests that fuzz have been started anew. Fuzzing waits until just after the next run.
func (c Client) Reboot(ctx context.Context) error {
	_, err := request[struct{}](ctx, c, http.MethodPost, "/reboot", "")
	return explainOld(err, "reboot its guests, so programs cannot be tried alone")
}

// explainOld gives the cure if a manager lacks the endpoint for some ability, since it is from an older release.
func explainOld(err error, ability string) error {
	if refusal, ok := errors.AsType[*Refusal](err); ok && refusal.NoJSON {
		return fmt.Errorf("the manager cannot %v; run 'make fork' with this release, and build syz-manager again", ability)
	}
	return err
}

// Keep returns when the manager has added a program to its corpus as it is, or has found nothing new in it.
func (c Client) Keep(ctx context.Context, program string) (*Verdict, error) {
	verdict, err := request[Verdict](ctx, c, http.MethodPost, "/keep", program)
	return verdict, explainOld(err, "keep a program as it is")
}

func (c Client) AddSeed(ctx context.Context, program string) (*Verdict, error) {
	return request[Verdict](ctx, c, http.MethodPost, "/seeds", program)
}

func (c Client) Verdict(ctx context.Context, id string) (*Verdict, error) {
	return request[Verdict](ctx, c, http.MethodGet, "/seeds?id="+id, "")
}

// LacksNode says whether the manager has disabled a call since it could not open its path. It has no code for that.
func (s Syscall) LacksNode() bool { return strings.HasPrefix(s.Reason, "failed to open") }

func (c Call) String() string {
	switch {
	case c.Succeeded():
		return "succeeded"
	case c.Finished:
		return iface.ErrnoText(c.Errno)
	case c.Executed:
		return "blocked"
	}
	return "not run"
}
