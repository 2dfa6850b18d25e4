// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/update"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/extract"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// chooseArches reads -arch. Arch becomes the first of them, which is that of the user's configuration if there is one.
func (cfg *Config) chooseArches() (err error) {
	if cfg.arches != nil {
		return nil
	}
	cfg.isLenient = cfg.isLenient && cfg.Arch == "" && cfg.Syzkaller != "" &&
		store.Resolve(cfg.out()) == store.Resolve(existing.Dir(cfg.Syzkaller))
	if cfg.isLenient {
		cfg.Arch = iface.AllArches
	}
	cfg.isEvery = cfg.Arch == iface.AllArches
	if cfg.arches, err = iface.ParseArches(cmp.Or(cfg.Arch, "amd64")); err != nil {
		return err
	}
	cfg.Arch = cfg.arches[max(slices.Index(cfg.arches, cfg.kernel().ConfiguredFor()), 0)]
	return nil
}

// beginOne is begin for a command that works on one architecture.
func (cfg *Config) beginOne() error {
	if err := cfg.begin(); err != nil || len(cfg.arches) == 1 {
		return err
	}
	return fmt.Errorf("this command works on one architecture at a time; give -arch one, such as %v", cfg.Arch)
}

// targets is one kernel, as each architecture of a run sees it.
type targets struct {
	update.Arches
	first *source.Code
	codes map[string]*source.Code // Nil for those that the run does without.
	notes []string
	// selectors are the user's.
	selectors []string
	// pending has, for each architecture, the files of the descriptions that do not serve it yet.
	pending map[string]map[string][]string
}

// prepare makes the kernel ready for all architectures, so that a run which cannot serve one has written nothing.
func (r *reading) prepare() error {
	if err := r.code.Prepare(); err != nil {
		return err
	} else if err := r.code.CheckModule(); err != nil {
		return err
	}
	t := &targets{first: r.code, codes: map[string]*source.Code{r.Arch: r.code}, selectors: r.Selectors,
		pending: map[string]map[string][]string{}}
	r.targets, t.Open = t, t.open
	for _, arch := range r.arches {
		if !slices.Contains(r.upstream.Arches(), arch) && r.isEvery && arch != r.Arch {
			continue
		}
		if r.isEvery && t.lacks(arch) {
			t.codes[arch] = nil
		} else if _, err := t.prepare(arch); err != nil && (!r.isLenient || r.code.Err() != nil) {
			return err
		} else if err != nil {
			t.notes = append(t.notes, fmt.Sprintf("%v is left out: %v", arch, err))
			continue
		}
		t.Wanted = append(t.Wanted, arch)
	}
	return r.startWhereCompiled()
}

func (t *targets) lacks(arch string) bool {
	return t.codes[arch] == nil && (!t.first.Tree.Has(arch) || t.first.Tree.HasOnlyHeaders())
}

func (t *targets) prepare(arch string) (code *source.Code, err error) {
	if _, done := t.codes[arch]; !done {
		t.codes[arch], err = t.first.For(arch)
	}
	return t.codes[arch], err
}

// open also serves the architectures that only a stored description has. If one fails, that description is kept.
func (t *targets) open(arch string) (*source.Code, error) {
	code, err := t.prepare(arch)
	if err != nil {
		t.notes = append(t.notes, fmt.Sprintf("%v cannot be prepared: %v", arch, err))
	}
	return code, t.first.Err()
}

// compiles says whether a selector is a path under which an architecture has code.
func compiles(code *source.Code, selector string) bool {
	selector = path.Clean(selector)
	return code != nil && (code.Host(selector) != "" || len(code.Tree.Objects(selector)) != 0)
}

// startWhereCompiled leaves to later passes the paths that only other architectures compile. If that is all of them,
// the first of those takes this one's place.
func (r *reading) startWhereCompiled() error {
	if r.code.Tree.IsConfigured() {
		return nil
	}
	for _, arch := range append([]string{r.Arch}, r.targets.Wanted...) {
		code := r.targets.codes[arch]
		own := slices.DeleteFunc(slices.Clone(r.Selectors), func(selector string) bool {
			return !compiles(code, selector) && slices.ContainsFunc(r.targets.Wanted,
				func(other string) bool { return compiles(r.targets.codes[other], selector) })
		})
		if len(own) != 0 {
			return r.moveTo(arch, own)
		}
	}
	return nil
}

// moveTo has the reading go on with another architecture.
func (r *reading) moveTo(arch string, selectors []string) (err error) {
	if arch != r.Arch && r.upstream != nil {
		r.upstream, err = existing.Load(r.Syzkaller, arch, nil)
	}
	r.Arch, r.code, r.Selectors = arch, r.targets.codes[arch], selectors
	return err
}

// next moves on to the next architecture that has something left to analyse, and says whether there is one. result is
// that of the pass which ends, if that has written descriptions.
func (r *reading) next(result *update.Result) (bool, error) {
	t := r.targets
	t.Passed = append(t.Passed, r.Arch)
	for _, arch := range t.left() {
		t.notePending(arch, result)
	}
	for _, arch := range t.left() {
		files := slices.Concat(slices.Concat(slices.Collect(maps.Values(t.pending[arch]))...), t.fresh(arch))
		if len(files) != 0 {
			return true, r.moveTo(arch, slices.Compact(slices.Sorted(slices.Values(files))))
		}
		t.Passed = append(t.Passed, arch)
	}
	return false, nil
}

func (t *targets) left() []string {
	return slices.DeleteFunc(slices.Clone(t.Wanted),
		func(arch string) bool { return t.codes[arch] == nil || slices.Contains(t.Passed, arch) })
}

func (t *targets) notePending(arch string, result *update.Result) {
	if result == nil {
		return
	} else if t.pending[arch] == nil {
		t.pending[arch] = map[string][]string{}
	}
	for _, e := range result.Entries {
		name := emit.FileName(e.Group)
		if slices.Contains(e.Arches, arch) {
			t.pending[arch][name] = nil
		} else if _, known := t.pending[arch][name]; !known && result.Unserved(e.Group, t.codes[arch]) {
			for _, h := range e.Group.Handlers {
				t.pending[arch][name] = append(t.pending[arch][name], t.codes[arch].Host(cmp.Or(h.Unit, h.Evidence.File)))
			}
			t.pending[arch][name] = slices.DeleteFunc(t.pending[arch][name], func(file string) bool { return file == "" })
		}
	}
}

// fresh lists the selected files that may hold a handler, and that no architecture before this one compiles. The user's
// own configuration says which drivers matter, so with one there are none.
func (t *targets) fresh(arch string) []string {
	if t.first.Tree.IsConfigured() {
		return nil
	}
	return slices.DeleteFunc(extract.Candidates(t.codes[arch]), func(file string) bool {
		isSelected := len(t.selectors) == 0 || slices.ContainsFunc(t.selectors, func(selector string) bool {
			return path.Clean(selector) == "." || strings.HasPrefix(file+"/", path.Clean(selector)+"/")
		})
		return !isSelected ||
			slices.ContainsFunc(t.Passed, func(other string) bool { return t.codes[other].Host(file) != "" })
	})
}

// notCompiled keeps of some files those that no architecture of the run has had analysed.
func (t *targets) notCompiled(files []string) []string {
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool {
		return !t.first.Tree.IsConfigured() &&
			slices.ContainsFunc(t.Passed, func(arch string) bool { return t.codes[arch].Host(file) != "" })
	})
}
