// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/infer"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/lesson"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/origin"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/explain"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
)

// generation is a run that writes descriptions.
type generation struct {
	*run
	report   *report.Report
	stored   map[string]*outdir.Entry // What the output folder held before.
	files    []*emit.File
	obsolete []string
	// generated is the text of files, and merged the same with the edits that people have made.
	generated, merged []*syzlang.Source
	spared            map[string]bool

	validator validate.Validator
	inference *infer.Run // Nil without a language model.
	scopeMu   sync.Mutex
}

// Generate writes descriptions for the selected handlers, and prints a summary to out.
func Generate(ctx context.Context, cfg Config, out io.Writer) error {
	book, err := lesson.Load(cfg.workdir())
	if err != nil {
		return err
	}
	return generateWith(ctx, cfg, out, schooling{book: book})
}

func generateWith(ctx context.Context, cfg Config, out io.Writer, s schooling) error {
	r, err := start(ctx, cfg)
	if err != nil {
		return err
	}
	defer r.close()
	if err := r.checkWritable(cfg.out(), "-out"); err != nil {
		return err
	}
	if err := r.extract(ctx); err != nil {
		return err
	}
	g := &generation{run: r, spared: s.spared}
	g.validator = validate.New(cfg.arch(), g.context())
	if r.client != nil {
		estimate := g.plan()
		if cfg.Model.Estimate {
			_, err := fmt.Fprintln(out, estimate)
			return err
		}
		r.meter.Step(estimate)
		if err := g.ask(ctx); err != nil {
			return err
		}
	}
	notes, err := g.learn(ctx, s)
	if err != nil {
		return err
	}
	g.report = report.New(r.model, r.gap)
	g.report.Notes = notes
	if err := r.lock(ctx, cfg.out()); err != nil {
		return err
	}
	if g.stored, err = outdir.Read(cfg.out(), cfg.arch()); err != nil {
		return err
	}
	r.meter.Step("printing and checking descriptions")
	if err := g.print(); err != nil {
		return err
	}
	if err := g.write(); err != nil {
		return err
	}
	return g.summarize(out)
}

// context returns the descriptions that ours are compiled with.
func (g *generation) context() []*syzlang.Source {
	if g.upstream != nil {
		return g.upstream.Sources
	}
	return []*syzlang.Source{syzlang.Core()}
}

// print settles on files that all pass the checker. One that does not loses the model's statements that
// are at fault, and if it has none, is left out.
func (g *generation) print() (err error) {
	opts := emit.Options{Evaluate: g.code.Extract, Jobs: g.cfg.Jobs}
	if opts.Omit, err = g.kept(); err != nil {
		return err
	}
	upstream := g.context()
	if g.upstream != nil {
		opts.Upstream, opts.Hazards = upstream, g.upstream.Hazards()
	}
	if !g.cfg.All {
		opts.Gap = g.gap
	}
	for _, name := range slices.Sorted(maps.Keys(g.stored)) {
		opts.Former = append(opts.Former, cmp.Or(g.base(name), g.stored[name].Source).File)
	}
	for {
		opts.Others = g.staying(opts.Omit)
		g.files = emit.Print(g.model, opts)
		if err := g.code.Err(); err != nil {
			return err
		}
		printed, errs := g.validate(slices.Concat(upstream, opts.Others), g.files)
		if len(errs) == 0 && g.mergeEdits(slices.Concat(upstream, opts.Others), printed, opts.Omit) {
			return g.checkStaying(upstream, opts.Others, g.merged)
		}
		if len(errs) != 0 && !g.retract(errs) && !g.reject(errs, opts.Omit) {
			// A file that stays may be broken by itself, or only by what would be written.
			return cmp.Or(g.checkStaying(upstream, opts.Others, printed),
				fmt.Errorf("nothing was written, since %v refuses another file: %w; mend that first", g.validator, errs[0]))
		}
	}
}

// validate checks the text that would be written.
func (g *generation) validate(context []*syzlang.Source, files []*emit.File) ([]*syzlang.Source, []*syzlang.Error) {
	arch := g.cfg.arch()
	var printed []*syzlang.Source
	for _, file := range files {
		d := file.Description(arch)
		source, errs := syzlang.NewSource(d.Name, d.Text, d.Consts, arch)
		if len(errs) != 0 {
			return nil, errs
		}
		printed = append(printed, source)
	}
	errs := g.validator.Strict(context, printed)
	scope := syzlang.NewScope(arch, slices.Concat(context, printed))
	for _, file := range files {
		errs = append(errs, file.CheckLayouts(scope)...)
	}
	return printed, errs
}

func isIn(file *emit.File) func(*syzlang.Error) bool {
	return func(e *syzlang.Error) bool { return strings.TrimSuffix(e.Pos.File, ".const") == file.Syntax.Name }
}

// reject omits the files that have errors, and says whether there were any such.
func (g *generation) reject(errs []*syzlang.Error, omitted map[string]bool) (found bool) {
	for _, file := range g.files {
		name := file.Syntax.Name
		i := slices.IndexFunc(errs, isIn(file))
		if i < 0 {
			continue
		}
		found, omitted[name] = true, true
		for _, h := range g.report.Handlers {
			if file.Calls[h.Of] != nil {
				h.Outcome, h.Reasons = iface.Failed, []string{"validation: " + errs[i].Error()}
			}
		}
	}
	return found
}

func (g *generation) note(format string, args ...any) {
	g.report.Notes = append(g.report.Notes, fmt.Sprintf(format, args...))
}

func (g *generation) write() error {
	var descriptions []outdir.Description
	g.report.Changes = g.changes()
	for i, file := range g.files {
		name := file.Syntax.Name
		descriptions = append(descriptions, outdir.Description{Name: name, Text: g.merged[i].Text,
			Consts: g.merged[i].ConstText})
		g.obsolete = slices.DeleteFunc(g.obsolete, func(old string) bool { return old == name })
		g.report.Notes = slices.Concat(g.report.Notes, file.Notes, renamedCalls(g.stored[name], file))
		if old := g.stored[name]; old != nil && old.Assisted && !file.Assisted() {
			g.note("%v no longer has a language model's statements; to have them back, give the -model that its "+
				"header had, and that model's -replies", name)
		}
		for _, h := range g.report.Handlers {
			if calls := file.Calls[h.Of]; calls != nil {
				h.File, h.Calls = name, calls
			}
		}
	}
	g.obsolete = slices.DeleteFunc(g.obsolete, func(name string) bool {
		if g.stored[name].Edited {
			g.note("%v has been edited, so it stays, although nothing is left for it to describe", name)
		} else {
			g.note("%v is removed: nothing is left for it to describe", name)
		}
		return g.stored[name].Edited
	})
	g.noteEditedOrphans()
	if err := outdir.Write(g.cfg.out(), descriptions, g.obsolete); err != nil {
		return err
	}
	return g.record(descriptions)
}

// record stores what later commands need to know of the written files.
func (g *generation) record(descriptions []outdir.Description) error {
	if err := g.saveBases(); err != nil {
		return err
	}
	if err := explain.Save(g.cfg.workdir(), g.tree.Dir, g.tree.Version, g.cfg.arch(), g.files, g.obsolete); err != nil {
		return err
	}
	if err := origin.Save(g.cfg.workdir(), g.cfg.settings(), g.files, g.obsolete); err != nil {
		return err
	}
	for _, d := range descriptions {
		// Verdicts that cannot be read are left for verify to complain of.
		if verdicts, err := verdict.Load(g.cfg.workdir(), d.Name, verdict.Hash(d.Text, d.Consts)); err == nil {
			g.report.AddVerdicts(verdicts)
		}
	}
	if g.report.Validator = g.validator.String(); g.inference != nil {
		g.inference.Report(g.report)
	}
	return g.report.Save(g.reportPath())
}

func (g *generation) reportPath() string { return report.Path(g.cfg.workdir()) }

// summarize prints the outcome. It is an error if every selected handler that had anything failed.
func (g *generation) summarize(out io.Writer) error {
	var failures []string
	calls, succeeded := 0, false
	for _, h := range g.report.Handlers {
		calls += len(h.Calls)
		succeeded = succeeded || h.Selected && (h.Outcome == iface.Described || h.Outcome == iface.Partly)
		if h.Outcome == iface.Failed && h.Selected {
			failures = append(failures, fmt.Sprintf("%v (%v): %v", h.Name, h.Source, h.Reasons[0]))
		}
	}
	g.printChanges(out)
	phrase.PrintSome(out, "note", g.report.Notes)
	phrase.PrintSome(out, "failed", failures)
	parsed, reused := g.code.Counts()
	fmt.Fprintf(out, "Linux %v, %v\n", g.tree.Version, g.report.Outcomes())
	fmt.Fprintf(out, "%v in %v in %v, checked by %v\n", phrase.Plural(calls, "call"), phrase.Plural(len(g.files), "file"),
		g.cfg.out(), g.validator)
	if g.gap != nil && !g.cfg.All {
		fmt.Fprintln(out, "what is described by hand is left out; -all includes it")
	}
	fmt.Fprintf(out, "%v; clang ran %v, and the cache spared %v; see %v\n", g.meter.Elapsed(),
		phrase.Plural(parsed, "time"), reused, g.reportPath())
	if g.inference != nil {
		if err := g.summarizeModel(out); err != nil || g.report.Model.Pending != 0 {
			return err
		}
	}
	if len(failures) != 0 && !succeeded {
		return fmt.Errorf("no selected handler could be described; %v gives the step at which each failed", g.reportPath())
	}
	return nil
}
