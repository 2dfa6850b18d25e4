// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package watch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
)

// DefaultPoll is the pause between looks at the tree, unless Options.Poll says otherwise.
const DefaultPoll = 10 * time.Second

// Options are what a user says of a run.
type Options struct {
	Manager string
	Poll    time.Duration // Between looks at the kernel tree.
	// Once ends the run when nothing is left to do, or a step fails.
	Once bool
}

// The steps of a round.
const (
	stepGenerate = "generate"
	stepReload   = "reload"
	stepVerify   = "verify"
	stepSeeds    = "seeds"
)

const (
	longestPause = 10 * time.Minute
	// A checkout may be under way, so a tree that has changed must stay the same for this long.
	restTime = 2 * time.Second
)

// Steps are the commands that a round is made of. Each gets the model's settings with what is left of the day's budget.
type Steps struct {
	Workdir string
	Wait    time.Duration // For the manager to start.
	Model   llm.Settings
	// Fingerprint changes with the tree, and with the settings that decide what is generated.
	Fingerprint func() string
	// Generate returns what it has done also if the model's part is unfinished.
	Generate func(ctx context.Context, m llm.Settings) (*Generated, error)
	Verify   func(ctx context.Context, m llm.Settings, files []string) (tally string, err error)
	Seeds    func(ctx context.Context, m llm.Settings) (tally string, err error)
}

// Generated is what a round needs to know of a run of generate.
type Generated struct {
	Summary           string
	Notes             []string
	Added, Unverified []string // Calls, and descriptions.
}

type watcher struct {
	Steps
	Options
	out   io.Writer
	state *State
	// askAgain is when an endpoint that has failed is next tried.
	askAgain time.Time
	added    []string // The new calls of this round.
}

// Run keeps a manager's descriptions true to a kernel tree until ctx ends, and prints a line for each step.
func Run(ctx context.Context, steps Steps, opts Options, out io.Writer) error {
	w := &watcher{Steps: steps, Options: opts, out: out}
	w.Poll = cmp.Or(opts.Poll, DefaultPoll)
	unlock, err := store.Lock(ctx, filepath.Join(w.Workdir, "watch"), func() { w.log("watch", "waiting for another one") })
	if err != nil {
		return err
	}
	defer unlock()
	if w.state, err = Load(w.Workdir); err != nil {
		return err
	}
	w.log("watch", "for "+opts.Manager)
	return w.loop(ctx)
}

func (w *watcher) log(step, text string) {
	fmt.Fprintf(w.out, "%v %v: %v\n", time.Now().UTC().Format(time.RFC3339), step,
		strings.Join(strings.Fields(text), " "))
}

func (w *watcher) loop(ctx context.Context) error {
	last, pause, retry := w.Fingerprint(), w.Poll, time.Time{}
	for wait := time.Duration(0); ctx.Err() == nil; sleep(ctx, wait) {
		w.state.Today(time.Now())
		now := w.Fingerprint()
		wait = w.Poll
		if now != last {
			last, wait = now, min(w.Poll, restTime)
			continue
		}
		if now != w.state.Tree || w.state.Next == "" && w.mayAskAgain() {
			w.state.Tree, w.state.Next, pause, retry = now, stepGenerate, w.Poll, time.Time{}
		}
		if time.Now().Before(retry) {
			continue
		}
		if err := w.round(ctx); w.Once && (err != nil || w.state.Next == "") {
			return err
		} else if err != nil {
			retry, pause = time.Now().Add(pause), min(2*pause, longestPause)
		} else if w.state.Next != "" { // A change has cut the round short.
			wait = 0
		}
	}
	if w.Once {
		return ctx.Err()
	}
	return nil
}

func (w *watcher) mayAskAgain() bool {
	isDue := !w.askAgain.IsZero() && time.Now().After(w.askAgain)
	return w.state.Starved != "" && (w.state.Starved != w.state.Day || isDue)
}

func sleep(ctx context.Context, pause time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(pause):
	}
}

// round does the steps that are due. A change of the tree ends the later ones, which may take long.
func (w *watcher) round(ctx context.Context) error {
	names := []string{stepGenerate, stepReload, stepVerify, stepSeeds, ""}
	steps := []func(context.Context) (string, error){w.generate, w.reload, w.verify,
		func(ctx context.Context) (string, error) { return w.Seeds(ctx, w.model()) }}
	for i := slices.Index(names, w.state.Next); i >= 0 && i < len(steps); i++ {
		stepCtx, stop := context.WithCancel(ctx)
		var wg sync.WaitGroup
		if tree := w.state.Tree; names[i] == stepVerify || names[i] == stepSeeds {
			wg.Go(func() {
				for sleep(stepCtx, w.Poll); stepCtx.Err() == nil && w.Fingerprint() == tree; {
					sleep(stepCtx, w.Poll)
				}
				stop()
			})
		}
		start := time.Now()
		result, err := steps[i](stepCtx)
		isCut := stepCtx.Err() != nil
		stop()
		wg.Wait()
		switch {
		case err == nil:
			w.state.Next = names[i+1]
		case isCut:
			result = "stopped, to go on later"
		default:
			result = "failed: " + err.Error()
		}
		w.log(names[i], fmt.Sprintf("%v (%v)", result, time.Since(start).Round(time.Second)))
		if saveErr := w.state.Save(); saveErr != nil || err != nil && !isCut {
			return errors.Join(err, saveErr)
		} else if isCut {
			break
		}
	}
	return nil
}

func (w *watcher) model() llm.Settings {
	m := w.Model
	m.Spent, m.Spend = w.state.Spent, w.state.Spend
	return m
}

func (w *watcher) generate(ctx context.Context) (string, error) {
	done, err := w.Generate(ctx, w.model())
	unfinished, isUnfinished := errors.AsType[llm.Unfinished](err)
	w.askAgain, w.state.Starved = time.Time{}, ""
	if unfinished.Endpoint {
		w.askAgain = time.Now().Add(longestPause)
	}
	if isUnfinished {
		w.state.Starved = w.state.Day
		w.log("note", err.Error())
	} else if err != nil {
		return "", err
	}
	for _, note := range done.Notes {
		w.log("note", note)
	}
	w.state.Unverified, w.added = done.Unverified, done.Added
	return fmt.Sprintf("%v; %v tokens today", done.Summary, w.state.Spent.Input+w.state.Spent.Output), nil
}

func (w *watcher) verify(ctx context.Context) (string, error) {
	if len(w.state.Unverified) == 0 {
		return "nothing has changed", nil
	}
	tally, err := w.Verify(ctx, w.model(), w.state.Unverified)
	if err == nil {
		w.state.Unverified = nil
	}
	return tally, err
}

func (w *watcher) reload(ctx context.Context) (string, error) {
	session, err := manager.Connect(ctx, w.Manager, w.Wait, func(string) {})
	if err != nil {
		return "", err
	}
	revision, err := session.Refresh(ctx)
	if err != nil {
		return "", err
	}
	return "revision " + revision + " is live" + w.awaitAdded(ctx, session.Client), nil
}

// awaitAdded gives the fuzzer three polls to execute the new calls, since verify then has the guest to itself.
func (w *watcher) awaitAdded(ctx context.Context, client manager.Client) string {
	const polls, looks = 3, 5
	for i := 0; len(w.added) != 0; i++ {
		calls, err := client.Syscalls(ctx)
		if err != nil { // The next step will meet that too.
			break
		}
		enabled := slices.DeleteFunc(slices.Clone(w.added), func(call string) bool { return !calls[call].Enabled })
		executed := slices.DeleteFunc(slices.Clone(enabled), func(call string) bool { return calls[call].Executions == 0 })
		if len(executed) == len(enabled) || i == polls*looks {
			return fmt.Sprintf("; of %v, %v enabled and %v executed", phrase.Plural(len(w.added), "new call"),
				len(enabled), len(executed))
		}
		sleep(ctx, w.Poll/looks)
	}
	return ""
}
