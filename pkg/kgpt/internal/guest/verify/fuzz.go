// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// FuzzDir is the work folder of the manager that Fuzz starts.
func FuzzDir(workdir string) string { return filepath.Join(workdir, "fuzz") }

// Fuzz starts a manager with the selected calls alone, has a function verify them there, and lets it fuzz from the
// programs that have worked until ctx ends.
func (s *Set) Fuzz(ctx context.Context, config manager.Config, meter *progress.Meter, out io.Writer,
	verify func(address string) (*Set, error)) error {
	dir := FuzzDir(store.Resolve(s.Workdir))
	config["workdir"], config["enable_syscalls"] = dir, append(s.Needed(), "close")
	config["reload"] = map[string]any{"descriptions": s.Settings().Out, "api": true}
	meter.Step("starting the manager, in " + dir)
	process, err := manager.Start(ctx, config, dir)
	if err != nil {
		return err
	}
	defer process.Stop()
	tried, err := verify(string(process.Client))
	if errors.Is(err, verdict.ErrFindings) {
		fmt.Fprintln(out, err)
	} else if err != nil {
		return cmp.Or(process.Err(), err)
	}
	for _, seed := range tried.Seeds() {
		if _, err := process.AddSeed(ctx, string(seed.Data)); err != nil {
			return cmp.Or(process.Err(), err)
		}
	}
	fmt.Fprintf(out, "fuzzing, until Ctrl-C; the manager is at %v, and its log, corpus and crashes in %v\n",
		process.Client, dir)
	select {
	case <-ctx.Done():
	case <-process.Done:
	}
	if ctx.Err() != nil {
		fmt.Fprintln(out, "stopping the manager; the same command goes on with its corpus, and 'syz-kgpt crashes' lists "+
			"what it has found")
		return nil
	}
	return process.Err()
}
