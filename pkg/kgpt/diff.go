// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/revision"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/extract"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/diff"
)

// comparison is a run of Diff.
type comparison struct {
	Config
	repo revision.Repo
	// changed has, for each source file that differs, the names that it defines differently.
	changed map[string][]string
	// affected are the files that have been analysed, on either side.
	affected []string
	// rewired is set if a Makefile or a Kconfig file differs. candidates are then those of the side that was read last.
	rewired    bool
	candidates []string
	checkout   *diff.Checkout
}

// Diff prints the interfaces that a range of commits adds, changes or removes. Its error is ErrFindings if something
// new has no description.
func Diff(ctx context.Context, cfg Config, out io.Writer, commits string, asJSON bool) error {
	if err := cfg.beginOne(); err != nil {
		return err
	} else if cfg.Module != "" {
		return errors.New("diff reads the history of a kernel; drop -module")
	}
	r, err := cfg.locate(ctx)
	if err != nil {
		return err
	}
	r.close()
	c := &comparison{Config: cfg, repo: revision.Repo(r.code.Tree.Dir)}
	before, after := new(diff.Side), new(diff.Side)
	if before.Commit, after.Commit, err = c.repo.Range(ctx, commits); err != nil {
		return err
	}
	if store.Exists(cfg.out()) {
		if r.stored, err = outdir.Read(cfg.out(), cfg.Arch); err != nil {
			return err
		}
	}
	c.checkout, c.Syzkaller = diff.NewCheckout(cfg.Arch, r.upstream, r.stored), ""
	if err := c.compare(ctx, before, after); err != nil {
		return err
	}
	return diff.Compare(before, after, c.checkout).Print(out, asJSON)
}

func (c *comparison) compare(ctx context.Context, before, after *diff.Side) error {
	if err := c.findChanges(ctx, before.Commit, after.Commit); err != nil {
		return err
	}
	before.Facts, after.Facts = new(iface.Kernel), new(iface.Kernel)
	if len(c.changed) == 0 && !c.rewired {
		return nil
	}
	if _, err := c.read(ctx, after); err != nil {
		return err
	}
	// Both sides must be read for the same files.
	grown, err := c.read(ctx, before)
	if err == nil && grown {
		_, err = c.read(ctx, after)
	}
	return err
}

func (c *comparison) findChanges(ctx context.Context, before, after string) error {
	changes, err := c.repo.Changes(ctx, before, after)
	if err != nil {
		return err
	}
	c.changed = map[string][]string{}
	for _, change := range changes {
		name, _, _ := strings.Cut(path.Base(change.Path), ".")
		c.rewired = c.rewired || slices.Contains([]string{"Makefile", "Kbuild", "Kconfig"}, name)
		if !slices.Contains([]string{".c", ".h", ".rs"}, path.Ext(change.Path)) {
			continue
		}
		old, oldErr := c.repo.Content(ctx, change.Before)
		now, nowErr := c.repo.Content(ctx, change.After)
		if err := errors.Join(oldErr, nowErr); err != nil {
			return err
		}
		c.changed[change.Path] = index.ChangedNames(old, now)
	}
	return nil
}

// read analyses the affected files of a revision, and says whether it has found more of those.
func (c *comparison) read(ctx context.Context, side *diff.Side) (grown bool, err error) {
	c.revision, err = c.repo.Overlay(ctx, side.Commit, filepath.Join(c.kernel().CacheDir, "revisions"))
	if err != nil {
		return false, err
	}
	r, err := c.locate(ctx)
	if err != nil {
		return false, err
	}
	defer r.close()
	if err := r.code.Prepare(); err != nil {
		return false, err
	}
	known := len(c.affected)
	c.affected = slices.Compact(slices.Sorted(slices.Values(slices.Concat(c.affected, extract.Affected(r.code, c.changed),
		c.wiredOnOneSide(r)))))
	side.Unanalysed = extract.Unanalysed(r.code, slices.Sorted(maps.Keys(c.changed)))
	r.Selectors = slices.DeleteFunc(slices.Clone(c.affected), func(file string) bool { return r.code.Host(file) == "" })
	broken := func(what, why string) error {
		return fmt.Errorf("cannot read %v at %.12v (%v); give a range whose ends both compile", what, side.Commit, why)
	}
	for _, file := range r.Selectors {
		// Only the build makes some headers, and their lack seldom matters.
		if errs := r.code.Unit(file).Errors; c.changed[file] != nil && len(errs) != 0 &&
			!strings.Contains(errs[0], "file not found") {
			return false, broken(file, errs[0])
		}
	}
	if len(r.Selectors) != 0 {
		if side.Facts, err = r.extract(nil); err != nil {
			return false, err
		}
	}
	for _, g := range side.Facts.Groups {
		for _, h := range g.Handlers {
			if h.Selected && (h.Unread || h.Incomplete) {
				return false, broken(h.Name, strings.Join(h.Reasons, "; "))
			}
		}
	}
	return len(c.affected) != known, nil
}

// wiredOnOneSide lists the files with handlers that only this side compiles, or only the one that was read before it.
func (c *comparison) wiredOnOneSide(r *reading) []string {
	if !c.rewired {
		return nil
	}
	theirs, ours := c.candidates, extract.Candidates(r.code)
	if c.candidates = append([]string{}, ours...); theirs == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Concat(ours, theirs),
		func(file string) bool { return slices.Contains(ours, file) && slices.Contains(theirs, file) })
}
