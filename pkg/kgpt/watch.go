// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/merge"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progrepair"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/watch"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
)

// The defaults of WatchOptions.
const (
	DefaultPoll    = 10 * time.Second
	DefaultCacheMB = 4096
)

// WatchOptions are the settings of Watch. Its Config's budget is for each day.
type WatchOptions struct {
	Manager string
	Poll    time.Duration // Between looks at the kernel tree.
	CacheMB int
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

type watcher struct {
	cfg Config
	WatchOptions
	out   io.Writer
	tree  *kernel.Tree
	state *watch.State
	// askAgain is when an endpoint that has failed is next tried.
	askAgain time.Time
	// added has the new calls of this round.
	added []string
}

// Watch keeps a manager's descriptions true to a kernel tree until ctx ends, and prints a line for each step.
func Watch(ctx context.Context, cfg Config, out io.Writer, opts WatchOptions) (err error) {
	w := &watcher{cfg: cfg, WatchOptions: opts, out: out}
	w.Poll, w.CacheMB, w.cfg.Log = cmp.Or(opts.Poll, DefaultPoll), cmp.Or(opts.CacheMB, DefaultCacheMB), nil
	// A fault in the settings is better shown now than in each round.
	r, err := start(ctx, cfg)
	if err != nil {
		return err
	}
	r.close()
	unlock, err := store.Lock(ctx, filepath.Join(cfg.workdir(), "watch"),
		func() { w.log("watch", "waiting for another one") })
	if err != nil {
		return err
	}
	defer unlock()
	if w.state, err = watch.Load(cfg.workdir()); err != nil {
		return err
	}
	w.tree = r.tree
	w.log("watch", fmt.Sprintf("%v, for %v", w.tree.Dir, opts.Manager))
	return w.loop(ctx)
}

func (w *watcher) log(step, text string) {
	fmt.Fprintf(w.out, "%v %v: %v\n", time.Now().UTC().Format(time.RFC3339), step,
		strings.Join(strings.Fields(text), " "))
}

// fingerprint changes with the tree, and with the settings that decide what is generated.
func (w *watcher) fingerprint() string {
	return store.Hash(w.tree.Fingerprint(), fmt.Sprint(w.cfg.settings()))[:16]
}

func (w *watcher) loop(ctx context.Context) error {
	last, pause, retry := w.fingerprint(), w.Poll, time.Time{}
	for wait := time.Duration(0); ctx.Err() == nil; sleep(ctx, wait) {
		w.state.Today(time.Now())
		now := w.fingerprint()
		if wait = w.Poll; now != last {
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
	steps := []func(context.Context) (string, error){w.generate, w.reload, w.verify, w.seeds}
	for i := slices.Index(names, w.state.Next); i >= 0 && i < len(steps); i++ {
		stepCtx, stop := context.WithCancel(ctx)
		var wg sync.WaitGroup
		if tree := w.state.Tree; names[i] == stepVerify || names[i] == stepSeeds {
			wg.Go(func() {
				for sleep(stepCtx, w.Poll); stepCtx.Err() == nil && w.fingerprint() == tree; {
					sleep(stepCtx, w.Poll)
				}
				stop()
			})
		}
		start := time.Now()
		result, err := steps[i](stepCtx)
		isCut := stepCtx.Err() != nil
		stop()
		if wg.Wait(); err == nil {
			w.state.Next = names[i+1]
		} else if result = "failed: " + err.Error(); isCut {
			result = "stopped, to go on later"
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

// config has what is left of the day's budget.
func (w *watcher) config() Config {
	cfg := w.cfg
	cfg.Model.spent, cfg.Model.spend = w.state.Spent, w.state.Spend
	return cfg
}

func (w *watcher) generate(ctx context.Context) (string, error) {
	unlock, err := store.Lock(ctx, w.cfg.cacheDir(), func() {})
	if err != nil {
		return "", err
	}
	_, err = watch.Prune(w.cfg.cacheDir(), int64(w.CacheMB)<<20)
	if unlock(); err == nil {
		err = Generate(ctx, w.config(), io.Discard)
	}
	if w.askAgain = (time.Time{}); errors.Is(err, errEndpoint) {
		w.askAgain = time.Now().Add(longestPause)
	}
	if w.state.Starved = ""; errors.Is(err, ErrUnfinished) {
		w.state.Starved = w.state.Day
		w.log("note", err.Error())
	} else if err != nil {
		return "", err
	}
	rep, err := report.Load(w.cfg.workdir())
	if err != nil {
		return "", err
	}
	for _, note := range slices.Concat(rep.Conflicts, rep.Notes) {
		w.log("note", note)
	}
	w.state.Unverified = nil
	for _, h := range rep.Handlers {
		if h.Selected && len(h.Verdicts) < len(h.Calls) && !slices.Contains(w.state.Unverified, h.File) {
			w.state.Unverified = append(w.state.Unverified, h.File)
		}
	}
	c := rep.Changes
	if c == nil { // The folder had no descriptions.
		c = new(merge.Changes)
		for _, h := range rep.Handlers {
			c.Added = append(c.Added, h.Calls...)
		}
	}
	w.added = c.Added
	return fmt.Sprintf("Linux %v, checked by %v; %v added, %v changed, %v removed; %v; %v failed; %v tokens today",
		rep.Kernel, rep.Validator, phrase.Plural(len(c.Added), "call"), len(c.Changed), len(c.Removed),
		phrase.Plural(len(rep.Conflicts), "conflict"), phrase.Plural(rep.Count(iface.Failed), "handler"),
		w.state.Spent.Input+w.state.Spent.Output), nil
}

func (w *watcher) reload(ctx context.Context) (string, error) {
	session, err := manager.Connect(ctx, w.Manager, cmp.Or(w.cfg.Wait, DefaultWait), func(string) {})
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

func (w *watcher) verify(ctx context.Context) (string, error) {
	if len(w.state.Unverified) == 0 {
		return "nothing has changed", nil
	}
	v := &verification{cfg: w.config(), meter: progress.New(nil), repairs: true}
	v.cfg.Selectors = w.state.Unverified
	if err := v.run(ctx, io.Discard, w.Manager); err != nil && !errors.Is(err, ErrFindings) &&
		!errors.Is(err, errUntried) {
		return "", err
	}
	w.state.Unverified = nil
	return v.set.Tally().String(), nil
}

var seedTally = regexp.MustCompile(`(?m)^\d+ targets?: .*`)

func (w *watcher) seeds(ctx context.Context) (string, error) {
	var out strings.Builder
	cfg := w.config()
	if cfg.Out = cfg.out(); !progrepair.Available() {
		cfg.Model = Model{}
	}
	if err := Seeds(ctx, cfg, &out, SeedOptions{Manager: w.Manager}); err != nil && !errors.Is(err, ErrUnfinished) {
		return "", err
	}
	return seedTally.FindString(out.String()), nil
}
