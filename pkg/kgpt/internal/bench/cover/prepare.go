// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/bench"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// cell is one driver with one set of descriptions.
type cell struct {
	driver          *driver
	set             string
	folder          string // Of the descriptions.
	calls, disabled []string
	seeds           []store.File
	corpus          []byte
	hash            string // Of the generated descriptions.
	// compiled gives the state of a manager that has accepted the descriptions.
	compiled func() (string, error)
	// results has the covered blocks of each run.
	results []blocks
}

func (o *options) has(set string) bool { return slices.Contains(o.sets, set) }

func (o *options) prepare(ctx context.Context) ([]*cell, error) {
	tree, err := existing.Load(o.cfg.Syzkaller, bench.Arch, nil)
	if err != nil {
		return nil, err
	}
	if _, err := o.generate(ctx, facts); err != nil {
		return nil, err
	}
	if o.has(assisted) || o.has(seeded) {
		if err := o.repair(ctx); err != nil {
			return nil, err
		}
	}
	var cells []*cell
	compiled := map[string]func() (string, error){}
	for _, d := range o.drivers {
		for _, set := range o.sets {
			c, err := o.newCell(tree, d, set)
			if err != nil {
				return nil, err
			}
			c.results = make([]blocks, o.runs)
			if set == automatic || set == seeded {
				c.results = c.results[:min(1, o.runs)]
			}
			if len(c.calls) == 0 {
				continue
			} else if compiled[c.folder] == nil {
				compiled[c.folder] = sync.OnceValues(func() (string, error) { return o.compile(ctx, c) })
			}
			c.compiled, cells = compiled[c.folder], append(cells, c)
		}
	}
	return cells, nil
}

// generate writes a set into a copy of the checkout's descriptions.
func (o *options) generate(ctx context.Context, set string) (kgpt.Config, error) {
	cfg := o.cfg
	cfg.Workdir = filepath.Join(o.cfg.Workdir, set)
	cfg.Out = filepath.Join(cfg.Workdir, "descriptions")
	if set == facts {
		cfg.Model = kgpt.ModelSettings{}
	} else if !store.Exists(cfg.Out) {
		if err := os.CopyFS(cfg.Out, os.DirFS(filepath.Join(bench.Statements, "both"))); err != nil {
			return cfg, err
		}
	}
	for _, d := range o.all { // Always all, since a name may depend on the others.
		cfg.Selectors = append(cfg.Selectors, d.selectors...)
	}
	var files []store.File
	paths, _ := filepath.Glob(filepath.Join(existing.Dir(cfg.Syzkaller), "*.*"))
	paths = slices.DeleteFunc(paths, func(path string) bool { return strings.Contains(filepath.Base(path), "_kgpt.") })
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return cfg, err
		}
		files = append(files, store.File{Path: filepath.Join(cfg.Out, filepath.Base(path)), Data: data})
	}
	cache := filepath.Join(o.cfg.Workdir, "cache")
	if err := errors.Join(store.WriteAll(files), os.MkdirAll(cache, 0o755)); err != nil {
		return cfg, err
	}
	_ = os.Symlink(cache, filepath.Join(cfg.Workdir, "cache")) // It may be there.
	return cfg, kgpt.Generate(ctx, cfg, os.Stderr)
}

// repair verifies and repairs the model's set, unless that has been done.
func (o *options) repair(ctx context.Context) error {
	cfg, err := o.generate(ctx, assisted)
	if err != nil {
		return err
	}
	if batch, _ := os.ReadFile(cfg.Model.Export); len(batch) != 0 {
		return fmt.Errorf("the requests in %v must be answered first", cfg.Model.Export)
	}
	cfg.Selectors = nil
	for _, d := range o.drivers {
		cfg.Selectors = append(cfg.Selectors, d.selectors...)
	}
	set, err := verify.Load(cfg.Workdir, "", "", cfg.Selectors)
	unfinished := filepath.Join(cfg.Workdir, "repairing")
	if err != nil {
		return err
	} else if set.IsFinished() && !store.Exists(unfinished) && cfg.Model.Export == "" && cfg.Model.Import == nil {
		fmt.Println(set.Tally())
		return nil
	}
	process, err := o.start(ctx, filepath.Join(cfg.Workdir, "manager"), &cell{folder: cfg.Out, calls: set.Needed()}, "")
	if err != nil {
		return err
	}
	defer process.Stop()
	if err = store.Write(unfinished, nil); err == nil {
		err = kgpt.Verify(ctx, cfg, os.Stdout, string(process.Client), true)
	}
	if err != nil && !errors.Is(err, kgpt.ErrFindings) {
		return err
	}
	return os.Remove(unfinished)
}

func (o *options) newCell(tree *existing.Tree, d *driver, name string) (*cell, error) {
	source := map[string]string{byHand: facts, automatic: facts, facts: facts, assisted: assisted, seeded: assisted}[name]
	if source == "" {
		return nil, fmt.Errorf("there is no set %q", name)
	}
	set, err := verify.Load(filepath.Join(o.cfg.Workdir, source), "", "", d.selectors)
	if err != nil {
		return nil, err
	}
	set.Files = slices.DeleteFunc(set.Files,
		func(f *verify.File) bool { return (f.Group.Kind == iface.Netlink) != (d.family != "") })
	c := &cell{driver: d, set: name, folder: set.Settings().Out}
	if name == byHand || name == automatic {
		c.calls = upstreamCalls(tree, d, set, name == automatic)
		if len(c.calls) != 0 {
			c.addGeneric(tree, set)
		}
		return c, nil
	}
	for _, f := range set.Files {
		c.hash += f.Verdicts.Hash
	}
	c.calls = set.Closure()
	if name == seeded {
		c.seeds = set.Seeds()
	}
	return c, nil
}

// upstreamCalls lists a driver's hand-written calls, or those of auto.txt on the nodes that ours open.
func upstreamCalls(tree *existing.Tree, d *driver, ours *verify.Set, isAuto bool) []string {
	scope := syzlang.NewScope(bench.Arch, tree.Sources)
	var paths, calls []string
	for _, f := range ours.Files {
		for _, c := range f.Printed() {
			paths = append(paths, c.Paths()...)
		}
	}
	all, descriptors := existing.Calls(scope), map[string]bool{}
	for _, c := range all {
		opensOurs := slices.ContainsFunc(c.Paths, func(path string) bool {
			return slices.ContainsFunc(paths, func(pattern string) bool { return iface.SameNode(pattern, path) })
		})
		if isAuto && syzlang.IsWeak(c.Decl.Pos.File) && opensOurs {
			descriptors[c.Returns] = true
		}
	}
	if d.family != "" {
		all, calls = nil, messagesTo(scope, all, d.family, isAuto)
	}
	for _, c := range all {
		if d.excludes(c.Decl.Name) {
			continue
		}
		if descriptors[c.Takes] || descriptors[c.Returns] ||
			!isAuto && slices.Contains(d.byHand, filepath.Base(c.Decl.Pos.File)) {
			calls = append(calls, c.Decl.Name)
		}
	}
	if len(calls) == 0 {
		return nil
	}
	return (&program.Builder{Scope: scope}).Closure(calls, calls)
}

// messagesTo lists the hand-written calls of a generic family, or those of auto.txt.
func messagesTo(scope *syzlang.Scope, all []*existing.Call, family string, isAuto bool) (calls []string) {
	all = slices.DeleteFunc(slices.Clone(all),
		func(c *existing.Call) bool { return syzlang.IsWeak(c.Decl.Pos.File) != isAuto })
	messages := existing.Messages(scope, all)
	for _, id := range all {
		if id.Syscall != "syz_genetlink_get_family_id" || !slices.ContainsFunc(id.Paths, func(name string) bool {
			return name == family || strings.HasSuffix(family, "_") && strings.HasPrefix(name, family)
		}) {
			continue
		}
		for _, m := range messages {
			if m.FamilyID == id.Returns {
				calls = append(calls, m.Call.Decl.Name, id.Decl.Name)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(calls)))
}

// addGeneric enables read, mmap and the like where ours have a variant and upstream relies on the generic call.
func (c *cell) addGeneric(tree *existing.Tree, ours *verify.Set) {
	for _, call := range ours.Calls() {
		syscall, _, _ := strings.Cut(call, "$")
		isVariant := func(name string) bool { return strings.HasPrefix(name+"$", syscall+"$") }
		if ours.Builder.Descriptor(call) == "" || slices.ContainsFunc(c.calls, isVariant) ||
			tree.Scope.Calls[syscall] == nil {
			continue
		}
		// To enable a call enables its variants too.
		c.calls, c.disabled = append(c.calls, syscall), append(c.disabled, syscall+"$*")
	}
}
