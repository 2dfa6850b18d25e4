// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/corpus"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
)

// library reads the descriptions, the manager's counts and the corpus, as they are now.
func (s *round) library(ctx context.Context) (_ *Library, err error) {
	if s.folders, err = s.Folders(); err != nil {
		return nil, err
	}
	scope, err := existing.LoadScope(s.Arch, s.folders)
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
		s.Meter.Line(fmt.Sprintf("note: no description here has %v of the manager, such as %v; see -syzkaller and "+
			"-descriptions", phrase.Plural(len(unknown), "call"), unknown[0]))
	}
	index := corpus.NewIndex(nil)
	if s.Triage == "" {
		index = s.corpus(ctx)
	}
	return NewLibrary(scope, calls, index), nil
}

func (s *round) syscalls(ctx context.Context, scope *syzlang.Scope) (map[string]manager.Syscall, error) {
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
		calls[name] = manager.Syscall{Name: name, Enabled: !d.Has("disabled") && !syzlang.IsWeak(d.Pos.File),
			Reason: "disabled by default"}
	}
	return calls, nil
}

// corpus gives as much of one as can be read.
func (s *round) corpus(ctx context.Context) *corpus.Index {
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
		s.Meter.Line("note: " + err.Error())
	case len(index.Programs()) == 0:
		s.Meter.Line(fmt.Sprintf("note: %v is empty, so there are no examples; -corpus takes another", name))
	}
	return index
}
