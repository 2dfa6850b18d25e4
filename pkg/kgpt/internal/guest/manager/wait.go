// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"syscall"
	"time"
)

const (
	// A restart closes the port for a few seconds.
	absence = 30 * time.Second
	// It takes the manager less to notice and replace a guest that has crashed.
	silence   = 3 * time.Minute
	pollPause = 300 * time.Millisecond
)

// Session is a manager that has been seen to be of the fork and in the reload mode. Its methods sit out reloads.
type Session struct {
	Client
	Log func(string)
	// Patience is how long the manager may take to start.
	Patience time.Duration
	// Absence is how long its port may be closed.
	Absence time.Duration
	// Silence is how long a request may take before the user is told of a cause. With 0, none is given.
	Silence time.Duration
}

// Connect says what is wrong with a manager, if anything is. The address may lack its "http://".
func Connect(ctx context.Context, address string, patience time.Duration, log func(string)) (*Session, error) {
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	if u, err := url.Parse(address); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, fmt.Errorf("%q is no manager's address; give one like http://127.0.0.1:56741", address)
	}
	s := &Session{Client: Client(strings.TrimSuffix(address, "/")), Log: log, Patience: patience, Absence: absence,
		Silence: silence}
	_, err := s.Status(ctx)
	start := time.Now()
	for first := true; errors.Is(err, syscall.ECONNREFUSED) && time.Since(start) < patience; first = false {
		if first {
			log(fmt.Sprintf("nothing listens at %v yet; waiting up to %v for the manager to start", address, patience))
		}
		time.Sleep(pollPause)
		_, err = s.Status(ctx)
	}
	refusal, isRefusal := errors.AsType[*Refusal](err)
	switch {
	case err == nil:
		return s, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case !isRefusal:
		return nil, fmt.Errorf("the manager is unreachable: %w; start syz-manager, and give -manager the \"http\" of its "+
			"config", err)
	case !refusal.NoJSON:
		return nil, err
	}
	if _, err := s.Syscalls(ctx); err != nil {
		return nil, fmt.Errorf("%v is an unpatched syz-manager, or none at all; build one from the fork, as "+
			"docs/kgpt/fork.md says", address)
	}
	return nil, fmt.Errorf(`the manager at %v is not in the reload mode; add "reload" to its config, as `+
		"docs/kgpt/manager.md says", address)
}

// Await returns when the manager runs programs.
func (s *Session) Await(ctx context.Context) (*Status, error) {
	start, seen, said := time.Now(), time.Now(), ""
	for {
		status, err := s.Status(ctx)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil && time.Since(seen) > s.Absence:
			return nil, fmt.Errorf("the manager has gone: %w", err)
		case err != nil:
		case status.Ready():
			return status, nil
		case time.Since(start) > s.Patience:
			return nil, fmt.Errorf("the manager is still %v; see in its log whether the guest boots, or raise -wait",
				status.activity())
		default:
			seen = time.Now()
			if said != status.activity() {
				said = status.activity()
				s.Log("waiting for the manager, which is still " + said)
			}
		}
		time.Sleep(pollPause)
	}
}

func (s *Status) activity() string {
	switch s.Phase {
	case "triaging", "fuzzing":
		return "compiling descriptions"
	case "restarting":
		return "starting"
	}
	return s.Phase
}

// Refresh has the manager take up its folder as that is now, and returns the live revision.
func (s *Session) Refresh(ctx context.Context) (string, error) {
	if _, err := s.Await(ctx); err != nil {
		return "", err
	}
	_, err := s.Reload(ctx)
	// A restart may cut the reply off, and a manager with no folder has its descriptions built in.
	if refusal, ok := errors.AsType[*Refusal](err); ok && refusal.Code != http.StatusConflict {
		return "", err
	}
	status, err := s.Await(ctx)
	if err != nil {
		return "", err
	}
	return status.Live, nil
}

// explainSilence logs the likely cause if the function that it returns is not called soon.
func (s *Session) explainSilence() (stop func()) {
	if s.Silence == 0 {
		return func() {}
	}
	logged := make(chan struct{})
	timer := time.AfterFunc(s.Silence, func() {
		defer close(logged)
		s.Log("waiting for the manager's answer; if it has found a crash, its guests first reproduce that, which can " +
			"take an hour without KVM")
	})
	return func() {
		if !timer.Stop() {
			<-logged
		}
	}
}

// again repeats a request once, if the manager has been away or starting, or has not answered within its hour.
func again[T any](ctx context.Context, s *Session, request func() (T, error)) (T, error) {
	stop := s.explainSilence()
	reply, err := request()
	stop()
	if refusal, ok := errors.AsType[*Refusal](err); err == nil || ok && refusal.Code != http.StatusServiceUnavailable {
		return reply, err
	}
	if _, err := s.Await(ctx); err != nil {
		return reply, err
	}
	return request()
}

func (s *Session) Run(ctx context.Context, program string) (*Run, error) {
	return again(ctx, s, func() (*Run, error) { return s.Client.Run(ctx, program) })
}

func (s *Session) Comparisons(ctx context.Context, program string) (*Run, error) {
	return again(ctx, s, func() (*Run, error) { return s.Client.Comparisons(ctx, program) })
}

func (s *Session) Lines(ctx context.Context, addresses []string) (map[string][]Frame, error) {
	return again(ctx, s, func() (map[string][]Frame, error) { return s.Client.Lines(ctx, addresses) })
}

func (s *Session) Nodes(ctx context.Context) ([]string, error) {
	return again(ctx, s, func() ([]string, error) { return s.Client.Nodes(ctx) })
}

func (s *Session) Reboot(ctx context.Context) error {
	_, err := again(ctx, s, func() (any, error) { return nil, s.Client.Reboot(ctx) })
	return err
}

func (s *Session) AddSeed(ctx context.Context, program string) (*Verdict, error) {
	return again(ctx, s, func() (*Verdict, error) { return s.Client.AddSeed(ctx, program) })
}

// Keep also tries again if the program's runs fail, as they do in a reload.
func (s *Session) Keep(ctx context.Context, program string) (*Verdict, error) {
	keep := func() (*Verdict, error) { return s.Client.Keep(ctx, program) }
	if verdict, err := again(ctx, s, keep); err != nil || verdict.Status != "failed" {
		return verdict, err
	} else if _, err := s.Await(ctx); err != nil {
		return nil, err
	}
	return again(ctx, s, keep)
}

func (s *Session) Verdict(ctx context.Context, id string) (*Verdict, error) {
	return again(ctx, s, func() (*Verdict, error) { return s.Client.Verdict(ctx, id) })
}

// Triaged returns when the manager has run the corpus that it has started with, however long that takes.
func (s *Session) Triaged(ctx context.Context) error {
	for first := true; ; first = false {
		if status, err := s.Await(ctx); err != nil || status.Phase == "fuzzing" {
			return err
		} else if first {
			s.Log("waiting for the manager to triage its corpus, since until then all calls look rare")
		}
		time.Sleep(pollPause)
	}
}
