// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/infer"
	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/repair"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/pmezard/go-difflib/difflib"
)

// RepairDescription prints, as a unified diff, the changes that make a description file compile, and with
// write makes them. It draws on a language model and on a kernel tree if cfg has them. It fails unless the
// file on disk compiles afterwards, with all of its declarations.
func RepairDescription(ctx context.Context, cfg Config, out io.Writer, path string, write bool) error {
	path = strings.TrimSuffix(path, ".const")
	text, consts, err := readDescription(path)
	if err != nil {
		return err
	}
	opts := repair.Options{}
	if opts.Context, err = checkContext(cfg, map[string]bool{resolve(path): true}); err != nil {
		return err
	}
	opts.Validator = validate.New(cfg.arch(), opts.Context)
	r, err := startRepair(ctx, cfg, &opts)
	if err != nil {
		return err
	}
	defer r.close()
	result, err := r.repair(ctx, path, text, consts, opts)
	if err != nil {
		return err
	}
	var files []store.File
	if !bytes.Equal(result.Text, text) {
		files = append(files, store.File{Path: path, Data: result.Text})
	}
	if !bytes.Equal(result.Consts, consts) {
		files = append(files, store.File{Path: path + ".const", Data: result.Consts})
	}
	for _, f := range files {
		if err := printDiff(out, f); err != nil {
			return err
		}
	}
	for i := 0; write && i < len(files); i++ {
		if err := overwrite(files[i]); err != nil {
			return err
		}
	}
	return r.verdict(opts.Validator, path, result, len(files) != 0, write)
}

func readDescription(path string) (text, consts []byte, err error) {
	if text, err = syzlang.ReadFile(path); err != nil {
		return nil, nil, fmt.Errorf("%w; give the path of a description file", err)
	}
	if len(text) > syzlang.MaxSize || slices.Contains(text, 0) {
		return nil, nil, fmt.Errorf("%v is too large, or is no text in UTF-8; give the path of a description file", path)
	}
	if consts, err = syzlang.ReadFile(path + ".const"); errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return text, consts, err
}

// startRepair opens the kernel tree only if there is one.
func startRepair(ctx context.Context, cfg Config, opts *repair.Options) (r *run, err error) {
	if cfg.SourceDir == "" {
		r = &run{cfg: cfg, meter: progress.New(cfg.Log)}
		r.client, err = newClient(cfg, r.meter)
		return r, err
	}
	if r, err = start(ctx, cfg); err != nil {
		return nil, err
	}
	if err := r.prepare(ctx); err != nil {
		r.close()
		return nil, err
	}
	opts.Layout = func(name string, t *syzlang.Type) error {
		users := r.code.Files(index.Mention, name)
		if c := r.code.Record(users[:min(len(users), 1)], name); c != nil {
			return hold.SameLayout(t, c)
		}
		return nil
	}
	opts.Facts, opts.Constants = r.factsFor, func(names []string) map[string]iface.Const {
		var users []string
		for _, name := range names {
			files := r.code.Files(index.Mention, name)
			users = append(users, files[:min(len(files), 1)]...)
		}
		return r.code.Constants(users, names)
	}
	return r, nil
}

func (r *run) repair(ctx context.Context, path string, text, consts []byte, opts repair.Options) (*repair.Result,
	error) {
	if r.client == nil {
		return repair.File(path, text, consts, opts)
	}
	mender := infer.NewMender(r.client, r.code)
	opts.Ask = func(faults []*repair.Fault) ([]string, error) { return mender.Ask(ctx, faults) }
	result, err := repair.File(path, text, consts, opts)
	for _, failure := range mender.Failures {
		r.meter.Step(fmt.Sprintf("the model gave no repair: %v", failure))
	}
	line, exportErr := finishBatch(r.cfg, r.client)
	if line != "" {
		r.meter.Step(strings.TrimSpace(line))
	}
	switch {
	case errors.Is(err, llm.ErrBudget):
		err = errors.New("nothing is repaired yet, since the budget ended; run again to go on from here")
	case errors.Is(err, llm.ErrPending) && line != "":
		err = errors.New("nothing is repaired yet, since replies are missing")
	case errors.Is(err, llm.ErrPending):
		err = fmt.Errorf("nothing is repaired yet, since replies are missing; %v", howToAsk)
	}
	name := filepath.Base(path)
	return result, errors.Join(err, exportErr,
		store.Write(filepath.Join(r.cfg.workdir(), "transcripts", "repair-"+name), mender.Transcript(name)))
}

// factsFor prints what the rules find for the first path or command of a file that leads to a handler.
func (r *run) factsFor(file *syzlang.File) []*syzlang.Decl {
	const maxTries = 5
	var paths, users []string
	scope := syzlang.NewScope(r.cfg.arch(), []*syzlang.Source{syzlang.Core(), {File: file}})
	for _, call := range existing.Calls(scope) {
		paths = append(paths, call.Paths...)
		for _, command := range call.Commands {
			users = append(users, r.code.Files(index.Mention, command.Name)...)
		}
	}
	selectors := slices.Compact(append(paths, users...))
	for _, selector := range selectors[:min(len(selectors), maxTries)] {
		if r.cfg.Selectors = []string{selector}; r.findFacts(nil) != nil {
			continue
		}
		var decls []*syzlang.Decl
		for _, printed := range emit.Print(r.model, emit.Options{Evaluate: r.code.Extract, Jobs: r.cfg.Jobs}) {
			decls = append(decls, printed.Syntax.Decls...)
		}
		return decls
	}
	return nil
}

func printDiff(out io.Writer, f store.File) error {
	lines := func(data []byte) []string {
		list := slices.Collect(strings.Lines(string(data)))
		if n := len(list) - 1; n >= 0 && !strings.HasSuffix(list[n], "\n") {
			list[n] += "\n\\ No newline at end of file\n"
		}
		return list
	}
	old, _ := os.ReadFile(f.Path)
	return difflib.WriteUnifiedDiff(out, difflib.UnifiedDiff{A: lines(old), B: lines(f.Data), FromFile: f.Path,
		ToFile: f.Path, Context: 3})
}

// overwrite keeps a person's file where its symlink points, and with its permissions.
func overwrite(f store.File) error {
	path := resolve(f.Path)
	info, statErr := os.Stat(path)
	if err := store.Write(path, f.Data); err != nil || statErr != nil {
		return err
	}
	return os.Chmod(path, info.Mode())
}

func (r *run) verdict(validator validate.Validator, path string, result *repair.Result, changed, written bool) error {
	for _, step := range result.Steps {
		r.meter.Line(step)
	}
	switch {
	case len(result.Errors) != 0:
		return fmt.Errorf("%w; that is in no declaration, so mend it by hand", result.Errors[0])
	case result.LeftOut != 0:
		return fmt.Errorf("%v compiles only with %v turned into comments; mend them by hand, or give -sourcedir and -model",
			path, phrase.Plural(result.LeftOut, "declaration"))
	case changed && !written:
		return fmt.Errorf("%v has errors, which these changes mend; -w writes them", path)
	case changed:
		r.meter.Line(path + " is repaired")
	default:
		r.meter.Line(fmt.Sprintf("%v found no errors in %v", validator, path))
	}
	return nil
}
