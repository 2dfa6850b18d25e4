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
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/prove"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// DefaultWait is how long a manager may take to start, unless Config.Wait says otherwise.
const DefaultWait = 15 * time.Minute

// ErrFindings is wrapped by the error of a run that has done its job, and found faults.
var ErrFindings = errors.New("there are findings")

var errUntried = errors.New("no call could be tried, for the reasons above; build the drivers into the guest's " +
	"kernel, and enable the calls in the manager's config")

// verification is a run that tries descriptions in a kernel.
type verification struct {
	cfg     Config
	meter   *progress.Meter
	session *manager.Session
	adviser *llm.Client // Nil without a language model.
	set     *prove.Set
	live    string // The manager's revision.
	repairs bool
}

// Verify tries the selected generated calls through the manager at an address, and prints their verdicts.
// With repair, it also writes their descriptions again, with the changes that prove to help.
func Verify(ctx context.Context, cfg Config, out io.Writer, address string, repair bool) error {
	v := &verification{cfg: cfg, meter: progress.New(cfg.Log), repairs: repair}
	return v.run(ctx, out, address)
}

func (v *verification) run(ctx context.Context, out io.Writer, address string) (err error) {
	if v.set, err = prove.Load(v.cfg.workdir(), v.cfg.syzkaller(), v.cfg.Selectors); err != nil {
		return err
	}
	if v.adviser, err = newClient(v.cfg, v.meter); err != nil {
		return err
	}
	if v.session, err = manager.Connect(ctx, address, cmp.Or(v.cfg.Wait, DefaultWait), v.meter.Step); err != nil {
		return err
	}
	unlock, err := store.Lock(ctx, filepath.Join(v.cfg.workdir(), "verdicts"),
		func() { v.meter.Step("waiting for another run of verify in " + v.cfg.workdir()) })
	if err != nil {
		return err
	}
	defer unlock()
	if err := v.try(ctx, true); err != nil {
		return err
	}
	if v.repairs {
		if err := v.repair(ctx, out); err != nil {
			return err
		}
	}
	return v.summarize(out)
}

// try reads the descriptions as they are now, and gives a verdict on each call that has none, or with anew, on all.
func (v *verification) try(ctx context.Context, anew bool) (err error) {
	if v.live, err = v.session.Refresh(ctx); err != nil {
		return err
	}
	calls, err := v.session.Syscalls(ctx)
	if err != nil {
		return err
	}
	if anew && v.repairs {
		v.cfg.Selectors = v.set.ForRepair(v.cfg.Selectors, calls)
	}
	set, err := prove.Load(v.cfg.workdir(), v.cfg.syzkaller(), v.cfg.Selectors)
	if err != nil {
		return err
	}
	v.set = set
	m := prove.Manager{Manager: v.session, Address: string(v.session.Client), Calls: calls}
	if err := v.set.CheckKnown(m); err != nil {
		return err
	}
	if anew {
		if resumes, err := v.set.Begin(); err != nil {
			return err
		} else if resumes {
			v.meter.Step("going on with a run that was cut short")
		}
	}
	if err := v.set.Verify(ctx, m, v.meter); err != nil {
		return errors.Join(fmt.Errorf("%w; the verdicts so far are kept, and the same command goes on from here", err),
			v.set.Record())
	}
	return v.set.Record()
}

func (v *verification) summarize(out io.Writer) error {
	seeds, err := v.set.SaveSeeds()
	if err := cmp.Or(err, v.set.Table(out)); err != nil {
		return err
	}
	tally := v.set.Tally()
	fmt.Fprintf(out, "%v\n%v; %v in %v; 'syz-kgpt explain CALL' shows a call's program\n", tally, v.meter.Elapsed(),
		phrase.Plural(seeds, "seed"), prove.SeedDir(v.cfg.workdir()))
	if tally.Fixable != 0 && !v.repairs {
		fmt.Fprintf(out, "-repair tries the fixes for %v\n", phrase.Plural(tally.Fixable, "call"))
	}
	switch crashes := tally.Outcomes[verdict.Crashed]; {
	case tally.Faults+crashes != 0:
		return fmt.Errorf("%w: %v not reached or in need of a fix, and %v crashing the guest", ErrFindings,
			phrase.Plural(tally.Faults, "call"), crashes)
	case tally.Outcomes[verdict.Untried] == len(v.set.Calls()):
		return errUntried
	}
	return nil
}
