// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/crashes"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progrepair"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// CrashOptions say which crashes are shown, and how.
type CrashOptions struct {
	Folder       string // A manager's work folder; by default that of Fuzz.
	JSON, Repair bool
}

// Crashes prints those of a manager, with the generated calls that they need. With Repair, it takes the calls that
// hang or wreck the guest out of ordinary fuzzing.
func Crashes(ctx context.Context, cfg Config, out io.Writer, opts CrashOptions) error {
	if err := cfg.beginOne(); err != nil {
		return err
	}
	entries, err := catalog.In(cfg.Workdir).Load()
	if err != nil {
		return err
	}
	if opts.Folder == "" && !store.Exists(verify.FuzzDir(cfg.Workdir)) {
		return fmt.Errorf("nothing has been fuzzed in %v; run 'make fuzz' first, or name a manager's work folder",
			cfg.Workdir)
	}
	list, err := crashes.Read(cmp.Or(opts.Folder, verify.FuzzDir(cfg.Workdir)), entries)
	if err != nil {
		return err
	}
	if err := list.WriteC(cfg.Workdir, cfg.translator); err != nil {
		cfg.meter.Line("note: " + err.Error())
	}
	if opts.JSON {
		_, err = out.Write(store.JSON("", list).Data)
	} else {
		list.Print(out)
	}
	for _, c := range list.Crashes {
		if err == nil && c.Culprit() != "" {
			err = cfg.markHazard(ctx, catalog.Described(entries), c, opts.Repair)
		}
	}
	if err == nil && len(list.Crashes) != 0 {
		return fmt.Errorf("%w: %v", ErrFindings, phrase.Plural(len(list.Crashes), "crash title"))
	}
	return err
}

// translator opens the descriptions of a crash: its archive, or else those of today.
func (cfg Config) translator(archive string) (progrepair.Repairer, error) {
	if cfg.Tools.Programs == nil {
		return nil, progrepair.ErrNoFork
	} else if archive != "" {
		return cfg.Tools.Programs(cfg.Arch, archive)
	}
	folders, err := cfg.descriptions()
	if err != nil {
		return nil, err
	}
	return cfg.Tools.Programs(cfg.Arch, folders...)
}

// markHazard adds a statement on the call that ends the reproducer of a hang, and writes its description again.
func (cfg Config) markHazard(ctx context.Context, entries []*catalog.Entry, c *crashes.Crash, repairs bool) error {
	for _, e := range entries {
		calls := e.Printed()
		i := slices.IndexFunc(calls, func(call catalog.Call) bool { return call.Name == c.Culprit() })
		if i < 0 {
			continue
		}
		said := &iface.Statement{Kind: iface.SaysHazard, Name: e.OwnName(c.Culprit()),
			Why: "it ends the reproducer of: " + c.Title}
		if calls[i].Site.File == "" { // It opens the handler.
			said.Name = calls[i].Handler.Name
		}
		book, err := outdir.ReadBook(e.Settings.Out)
		if err != nil || slices.ContainsFunc(book.Sections(e.BaseName()), func(s *iface.Section) bool {
			return slices.ContainsFunc(s.Statements, func(old *iface.Statement) bool { return old.Key() == said.Key() })
		}) {
			return err
		} else if !repairs {
			cfg.meter.Line(fmt.Sprintf("note: -repair takes %v out of ordinary fuzzing", c.Culprit()))
			return nil
		}
		book.Set(e.Settings.Out, e.BaseName(), append(book.Sections(e.BaseName()), &iface.Section{By: iface.ByRun,
			About: []string{e.OwnName(c.Culprit())}, Status: iface.Kept, Statements: []*iface.Statement{said}}))
		run := verify.NewRegeneration(cfg.Workdir, e.Settings, book)
		if err := cfg.regenerate(ctx, nil, run); err != nil {
			return err
		}
		cfg.meter.Line(fmt.Sprintf("%v now runs only in syzkaller's snapshot mode; %v says so", c.Culprit(),
			outdir.StatementsPath(e.Settings.Out, e.BaseName())))
		return book.Save()
	}
	return nil
}
