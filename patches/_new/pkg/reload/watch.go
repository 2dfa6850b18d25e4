// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package reload

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/google/syzkaller/pkg/reload/descset"
)

const (
	pollPeriod = 100 * time.Millisecond
	// quietPeriod is how long files must stay as they are, so that changes which come together make one reload.
	quietPeriod = time.Second
)

// fingerprint changes when a description does. Polling works on every file system, and through symlinks.
func fingerprint(dir string) string {
	var text strings.Builder
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := os.Stat(filepath.Join(dir, entry.Name())); err == nil && descset.IsDescription(entry.Name()) {
			fmt.Fprintln(&text, entry.Name(), info.Size(), info.ModTime().UnixNano())
		}
	}
	return text.String()
}

// Watch checks the folder whenever it has changed. It compiles during the quiet period, in the hope that this holds.
func (r *Reloader) Watch(ctx context.Context) {
	last, since := fingerprint(r.source), time.Now()
	for ; ctx.Err() == nil; time.Sleep(pollPeriod) {
		var seen string
		r.set(func() {
			if r.retry.IsZero() || time.Now().Before(r.retry) {
				seen = r.seen
			}
		})
		if now := fingerprint(r.source); now != last {
			last, since = now, time.Now()
		} else if now != seen {
			r.check(since.Add(quietPeriod))
		}
	}
}

// quietness is the outcome of a quiet period.
type quietness struct {
	ctx  context.Context // It ends when the folder changes.
	over chan struct{}
}

// settled is for files that need no quiet period.
func settled() quietness {
	quiet := quietness{context.Background(), make(chan struct{})}
	close(quiet.over)
	return quiet
}

// held waits for the period's end, and says whether the folder has stayed as it was.
func (quiet quietness) held() bool {
	<-quiet.over
	return quiet.ctx.Err() == nil
}

func (r *Reloader) watchUntil(seen string, end time.Time) quietness {
	ctx, cancel := context.WithCancelCause(context.Background())
	quiet := quietness{ctx, make(chan struct{})}
	go func() {
		defer close(quiet.over)
		for ctx.Err() == nil && time.Now().Before(end) {
			if time.Sleep(pollPeriod); fingerprint(r.source) != seen {
				r.set(func() { r.seen = "" }) // It must be read again, even if it changes back.
				cancel(nil)
			}
		}
	}()
	return quiet
}

// Accepted yields a value when other descriptions may wait to become live. Status tells whether they do.
func (r *Reloader) Accepted() <-chan struct{} { return r.accepted }

// Status is documented in docs/kgpt/manager.md.
type Status struct {
	Live    string    `json:"live"`
	Since   time.Time `json:"since,omitzero"`
	Reloads int       `json:"reloads"`
	// Next is set if a revision has been accepted, and is not yet live.
	Next string `json:"next,omitempty"`
	// Changed is set from a change of the folder until that is accepted or refused.
	Changed bool     `json:"changed"`
	Refused *Refusal `json:"refused,omitempty"`
}

func (r *Reloader) Status() Status {
	now := fingerprint(r.source)
	r.mu.Lock()
	defer r.mu.Unlock()
	status := Status{Live: r.live.Name, Since: r.live.Since, Reloads: r.state.Reloads,
		Changed: r.busy || r.seen != now, Refused: r.state.Refused}
	if r.state.Next.Name != r.live.Name {
		status.Next = r.state.Next.Name
	}
	return status
}

// Restart replaces the process with a new start of the same program. It returns only with an error.
func (r *Reloader) Restart(args []string) error {
	r.building.Lock()
	// The link would rename the process, so it is only used if a new build has taken the binary's place.
	path, _ := os.Executable()
	running, err := os.Stat(self())
	if named, pathErr := os.Stat(path); err != nil || pathErr != nil || !os.SameFile(running, named) {
		path = self()
	}
	keepDeathSignal()
	return syscall.Exec(path, args, os.Environ())
}
