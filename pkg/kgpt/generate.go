// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/infer"
	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/update"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
	"github.com/google/syzkaller/pkg/kgpt/internal/upgrade"
)

// generation is a run that writes descriptions.
type generation struct {
	*reading
	held   *hold.Kernel
	unlock func()
}

// Generate writes descriptions for the selected handlers, and prints a summary to out.
func Generate(ctx context.Context, cfg Config, out io.Writer) error {
	cfg.isLenient = true
	_, err := cfg.generate(ctx, out)
	return err
}

func (cfg Config) generate(ctx context.Context, out io.Writer) (*report.Report, error) {
	if err := cmp.Or(hold.CheckForget(cfg.Forget), cfg.begin()); err != nil {
		return nil, err
	}
	client, err := cfg.Model.Open(cfg.Workdir, cfg.meter)
	if err != nil {
		return nil, err
	}
	g, err := cfg.hold(ctx, nil)
	if err != nil {
		return nil, err
	}
	defer g.close()
	forgotten, err := g.held.Forget(cfg.Forget)
	if err != nil {
		return nil, err
	}
	var asked *infer.Run
	if client != nil {
		asked = g.inference(client)
		if cfg.Model.Estimate {
			_, err := fmt.Fprintln(out, asked.Estimate())
			return nil, err
		}
		g.meter.Step(asked.Estimate())
		if err := errors.Join(asked.Ask(ctx), asked.SaveTranscripts(g.transcript(""))); err != nil {
			return nil, err
		}
	}
	// New answers are kept even if the rest fails, but a run that fails deletes nothing.
	if forgotten == 0 {
		if err := g.held.Book.Save(); err != nil {
			return nil, err
		}
	}
	rep, err := g.write(nil, asked)
	if err != nil {
		return nil, err
	}
	if cfg.Forget == hold.ForgetStale {
		var notes []string
		forgotten, notes = g.held.ForgetAside()
		rep.Notes = append(rep.Notes, notes...)
	}
	if cfg.Forget != "" {
		rep.Notes = append(rep.Notes, "-forget has deleted "+phrase.Plural(forgotten, "statement"))
	}
	rep.SetAside = g.held.Aside()
	if err := cmp.Or(g.held.Book.Save(), rep.Save(g.Workdir)); err != nil {
		return nil, err
	}
	return rep, g.summarize(out, rep, asked)
}

// hold takes the output folder, finds the facts, and holds statements against them: a book's, or else the folder's.
func (cfg Config) hold(ctx context.Context, book outdir.Book) (*generation, error) {
	r, err := cfg.locate(ctx)
	if err != nil {
		return nil, err
	}
	g := &generation{reading: r, unlock: func() {}, held: hold.NewKernel(r.code, book, r.extract)}
	if err := g.open(ctx); err != nil {
		g.close()
		return nil, err
	}
	return g, nil
}

func (g *generation) open(ctx context.Context) error {
	out := g.out()
	if err := g.checkWritable(out, "-out"); err != nil {
		return err
	}
	if err := g.prepare(); err != nil {
		return err
	}
	unlock, err := store.Lock(ctx, out, func() { g.meter.Step("waiting for another run that uses " + out) })
	if err != nil {
		return err
	}
	g.unlock = unlock
	if g.stored, err = outdir.Read(out, g.Arch); err != nil {
		return err
	}
	if err := outdir.Sound(g.stored); err != nil {
		return err
	}
	if err := upgrade.Adopt(g.Workdir, out); err != nil {
		return err
	}
	return g.held.Open(store.Resolve(out), func(description string) string {
		if g.stored[description] != nil {
			return ""
		}
		return cmp.Or(upgrade.Waiting(g.Workdir, description), catalog.In(g.Workdir).Settings(description).Out)
	})
}

func (g *generation) close() {
	g.unlock()
	g.reading.close()
}

func (g *generation) transcript(name string) string {
	return filepath.Join(g.Workdir, "transcripts", name)
}

// inference asks only about what will be printed.
func (g *generation) inference(client *llm.Client) *infer.Run {
	var mu sync.Mutex // The checkout's scope is for one goroutine.
	var gaps store.Memo[*iface.Kernel, *existing.Gap]
	inGap := func(test func(gap *existing.Gap) bool) bool {
		mu.Lock()
		defer mu.Unlock()
		return g.upstream != nil && !g.All &&
			test(gaps.Get(g.held.Facts, func() *existing.Gap { return g.upstream.Compare(g.held.Facts) }))
	}
	return infer.New(infer.Options{Kernel: g.held, Client: client, Out: g.out(), Paper: g.Model.Paper,
		Jobs: 2 * max(g.Jobs, g.Model.Parallel, DefaultParallel), Meter: g.meter,
		Covered: func(h *iface.Handler, c *iface.Call) bool {
			return inGap(func(gap *existing.Gap) bool { return gap.Covers(h, c) })
		},
		Reused: func(group *iface.Group, s *iface.Struct) bool {
			return inGap(func(gap *existing.Gap) bool {
				_, ok := gap.Reusable(s, group.IsVarlen(&iface.Type{Kind: iface.Record, Name: s.Name}))
				return ok
			})
		}})
}

// write updates the output folder and the stored model, in a pass for each architecture that needs one.
func (g *generation) write(spared map[string]bool, asked *infer.Run) (*report.Report, error) {
	result, validator, err := g.update(spared)
	if err != nil {
		return nil, err
	}
	later := &generation{reading: new(*g.reading)}
	for last := result; ; result.Add(last) {
		if more, err := later.next(last); err != nil {
			return nil, err
		} else if !more {
			break
		}
		later.held = hold.NewKernel(later.code, g.held.Book, later.extract)
		if later.stored, err = outdir.Read(g.out(), later.Arch); err == nil {
			err = later.held.Refresh()
		}
		if err == nil {
			last, _, err = later.update(spared)
		}
		if err != nil {
			return nil, fmt.Errorf("the descriptions for %v are written, but for %v: %w", g.Arch, later.Arch, err)
		}
	}
	rep := report.New(g.held.Facts, result.Entries)
	rep.Validator, rep.Changes, rep.SetAside = validator.String(), result.Changes, g.held.Aside()
	rep.Notes, rep.NotCompiled = slices.Concat(g.targets.notes, result.Notes), g.targets.notCompiled(rep.NotCompiled)
	rep.Arches = iface.InOrder(g.targets.Passed)
	for name, hash := range result.Hashes {
		// Verdicts that cannot be read are left for verify to complain of.
		if verdicts, err := verdict.Load(g.Workdir, name, hash); err == nil {
			rep.AddVerdicts(verdicts)
		}
	}
	if asked != nil {
		rep.AddModel(asked.Report())
	}
	return rep, nil
}

func (g *generation) update(spared map[string]bool) (*update.Result, validate.Validator, error) {
	g.meter.Step("printing and checking descriptions")
	validator := validate.New(g.Tools.Compiler, g.Arch, g.upstream.Context())
	result, err := update.Run(update.Options{Kernel: g.held, Settings: g.settings(), Catalog: catalog.In(g.Workdir),
		Arches: g.targets.Arches, Stored: g.stored, Upstream: g.upstream, Validator: validator, Jobs: g.Jobs, Spared: spared,
		Forgets: g.Forget == hold.ForgetAll || g.Forget == iface.ByModel})
	return result, validator, err
}

// summarize prints the outcome. It is an error if every selected handler that had anything failed.
func (g *generation) summarize(out io.Writer, rep *report.Report, asked *infer.Run) error {
	rep.Summarize(out, g.out())
	if g.upstream != nil && !g.All {
		fmt.Fprintln(out, "what is described by hand is left out; -all includes it")
	}
	parsed, reused := g.code.Counts()
	fmt.Fprintf(out, "%v; clang ran %v, and the cache spared %v; see %v\n", g.meter.Elapsed(),
		phrase.Plural(parsed, "time"), reused, report.Path(g.Workdir))
	if asked != nil {
		if err := asked.Summarize(out); err != nil || rep.Model.Pending != 0 {
			return err
		}
	}
	if g.code.Tree.HasOnlyHeaders() && rep.Count(iface.Failed) != 0 {
		fmt.Fprintln(out, "note: a driver of a framework, such as V4L2 or DRM, needs a source tree as -sourcedir")
	}
	if rep.HasFailed() {
		return fmt.Errorf("no selected handler could be described; %v gives the step at which each failed",
			report.Path(g.Workdir))
	}
	return nil
}

// regenerate writes descriptions with the changes that a repair wants to try, and has the model suggest some.
func (cfg Config) regenerate(ctx context.Context, client *llm.Client, r verify.Regeneration) error {
	cfg.meter = progress.New(nil)
	g, err := cfg.with(r.Settings).hold(ctx, r.Book)
	if err != nil {
		return err
	}
	defer g.close()
	for _, file := range slices.Sorted(maps.Keys(r.Questions)) {
		if err := g.inference(client).Advise(ctx, file, r.Questions[file], g.transcript("")); err != nil {
			return err
		}
	}
	rep, err := g.write(r.Spared, nil)
	if err != nil {
		return err
	}
	return rep.Save(g.Workdir)
}
