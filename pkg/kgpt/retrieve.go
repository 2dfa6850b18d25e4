// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/origin"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/corpus"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/seeds"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/setup"
)

// library reads the descriptions, the manager's counts and the corpus, as they are now.
func (s *seeding) library(ctx context.Context) (_ *seeds.Library, err error) {
	if s.origins, err = s.cfg.origins(); err != nil {
		return nil, err
	}
	if s.folders, err = s.cfg.descriptions(s.origins); err != nil {
		return nil, err
	}
	scope, err := existing.LoadScope(s.cfg.arch(), s.folders)
	if err != nil {
		return nil, err
	}
	calls, err := s.syscalls(ctx, scope)
	if err != nil {
		return nil, err
	}
	var unknown []string
	for _, name := range slices.Sorted(maps.Keys(calls)) {
		if calls[name].Enabled && scope.Calls[name] == nil {
			unknown = append(unknown, name)
		}
	}
	if unknown != nil && s.Triage == "" {
		s.meter.Line(fmt.Sprintf("note: no description here has %v of the manager, such as %v; see -syzkaller and "+
			"-descriptions", phrase.Plural(len(unknown), "call"), unknown[0]))
	}
	index := corpus.NewIndex(nil)
	if s.Triage == "" {
		index = s.corpus(ctx)
	}
	return seeds.NewLibrary(scope, calls, index), nil
}

func (s *seeding) syscalls(ctx context.Context, scope *syzlang.Scope) (map[string]manager.Syscall, error) {
	if s.session != nil {
		if err := s.session.Triaged(ctx); err != nil {
			return nil, err
		}
	}
	if s.Syscalls != "" {
		calls, err := manager.ReadSyscalls(s.Syscalls)
		if err == nil || s.session == nil && len(s.Calls) == 0 {
			return calls, err
		}
		s.complain(err)
	}
	if s.session != nil {
		return s.session.Syscalls(ctx)
	}
	calls := map[string]manager.Syscall{}
	for name, d := range scope.Calls {
		isDisabled := slices.ContainsFunc(d.Attrs, func(e *syzlang.Expr) bool { return e.Text == "disabled" })
		calls[name] = manager.Syscall{Name: name, Enabled: !isDisabled && !syzlang.IsWeak(d.Pos.File),
			Reason: "disabled by default"}
	}
	return calls, nil
}

// corpus gives as much of one as can be read.
func (s *seeding) corpus(ctx context.Context) *corpus.Index {
	var file io.ReadCloser
	var err error
	name, index := s.Corpus, corpus.NewIndex(nil)
	switch {
	case s.Corpus != "":
		file, err = os.Open(s.Corpus)
	case s.session != nil:
		name = "the manager's corpus"
		file, err = s.session.Corpus(ctx)
	default:
		return index
	}
	if err == nil {
		defer file.Close()
		index, err = corpus.Read(file)
	}
	if err != nil {
		err = fmt.Errorf("%v: %w; going on with %v of it, and -corpus takes another", name, err,
			phrase.Plural(len(index.Programs()), "program"))
	}
	switch {
	case err != nil && s.Corpus != "":
		s.complain(err)
	case err != nil: // The manager may have been in the middle of a record.
		s.meter.Line("note: " + err.Error())
	case len(index.Programs()) == 0:
		s.meter.Line(fmt.Sprintf("note: %v is empty, so there are no examples; -corpus takes another", name))
	}
	return index
}

// facts reads the kernel that was given, or else the drivers that the work folder's descriptions were made from.
func (s *seeding) facts(ctx context.Context, library *seeds.Library, targets []*seeds.Target) (
	map[string]*setup.Facts, error) {
	cfg := s.cfg
	cfg.Model, cfg.Syzkaller, cfg.Out = Model{}, "", ""
	if cfg.SourceDir == "" && len(s.origins) != 0 && store.Exists(s.origins[0].Settings.SourceDir) {
		first := s.origins[0].Settings
		cfg.SourceDir, cfg.BuildDir, cfg.KernelConfig = first.SourceDir, first.BuildDir, first.KernelConfig
		cfg.Libclang, cfg.Selectors = cmp.Or(cfg.Libclang, first.Libclang), origin.Selectors(s.origins)
	}
	if len(targets) == 0 {
		return nil, nil
	} else if cfg.SourceDir == "" {
		s.meter.Line("note: with -sourcedir, the kernel's code shows which calls set up a state")
		return nil, nil
	}
	r, err := start(ctx, cfg)
	if err != nil {
		return nil, err
	}
	defer r.close()
	r.meter = s.meter
	if err := r.extract(ctx); err != nil {
		return nil, err
	}
	var names []string
	for _, t := range targets {
		names = append(names, t.Name)
	}
	return setup.Find(r.code, r.model, library.Described(), names), r.code.Err()
}
