// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package update brings an output folder and the stored model up to date with the interfaces of a run.
package update

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/merge"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/port"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Options say what to write, and where.
type Options struct {
	*hold.Kernel
	catalog.Settings
	Arches
	Catalog   catalog.Catalog
	Stored    map[string]*outdir.Entry // What the output folder holds.
	Upstream  *existing.Tree           // Nil without a checkout.
	Validator validate.Validator
	Jobs      int
	// Spared are descriptions that must stay as they are.
	Spared map[string]bool
	// Forgets is set if descriptions are meant to lose what a language model has said.
	Forgets bool
}

// Result is what a run has done.
type Result struct {
	// Entries has one for each group. It has a description only if this run has written that.
	Entries []*catalog.Entry
	// Hashes has that of each written description, with its edits.
	Hashes  map[string]string
	Changes *merge.Changes // Nil if the folder had no descriptions.
	Notes   []string
	// Served has the architectures of each written file, by the name of its description.
	Served map[string][]string
}

// Add takes in the result of a later pass.
func (r *Result) Add(later *Result) {
	r.Entries, r.Notes = append(r.Entries, later.Entries...), append(r.Notes, later.Notes...)
	maps.Copy(r.Hashes, later.Hashes)
	if r.Changes != nil && later.Changes != nil {
		r.Changes.Add(later.Changes)
	}
}

type update struct {
	Options
	Result
	ifaces    *iface.Kernel
	gap       *existing.Gap
	omitted   map[string]bool
	variants  map[string]string // The file of each description on this architecture, if it is not the first.
	served    map[string]bool   // The descriptions that an earlier pass has written for it.
	rigid     map[emit.StructKey]bool
	ports     []*port.Port
	bases     map[string]*syzlang.Source // What each edited file was generated as, if that is known.
	files     []*emit.File
	obsolete  []string
	conflicts map[string][]string
	// generated is the text of files, and merged the same with the edits that people have made.
	generated, merged []*syzlang.Source
}

// Run prints, checks and writes the descriptions. If it fails, it has changed none.
func Run(opts Options) (*Result, error) {
	u := &update{Options: opts, ifaces: opts.Interfaces(), omitted: map[string]bool{}, variants: map[string]string{},
		served: map[string]bool{}, rigid: map[emit.StructKey]bool{}}
	u.chooseFiles()
	if err := u.loadBases(); err != nil {
		return nil, err
	}
	u.keep()
	if err := u.print(); err != nil {
		return nil, err
	}
	return &u.Result, u.write()
}

// print settles on files that all pass the validator. One that does not loses the statements that are at fault, and if
// it has none, is left out.
func (u *update) print() error {
	for {
		u.ifaces = u.Interfaces()
		u.gap = u.Upstream.Compare(u.ifaces)
		staying := u.staying()
		u.files = emit.Print(u.ifaces, u.printing(staying))
		context := slices.Concat(u.Upstream.Context(), staying)
		if done, err := u.extend(context); err != nil {
			return err
		} else if !done {
			continue
		}
		printed, errs := emit.Check(u.Validator, context, u.files...)
		if len(errs) == 0 {
			if done, err := u.mergeEdits(context, printed); err != nil {
				return err
			} else if done {
				return u.checkStaying(staying, u.merged)
			}
		} else if !u.reject(errs) {
			// A file that stays may be broken by itself, or only by what would be written.
			return cmp.Or(u.checkStaying(staying, printed),
				fmt.Errorf("nothing was written, since %v refuses another file: %w; mend that first", u.Validator, errs[0]))
		}
	}
}

func (u *update) printing(staying []*syzlang.Source) emit.Options {
	opts := emit.Options{Evaluate: u.Code.Extract, Jobs: u.Jobs, Upstream: u.Upstream, Omit: map[string]bool{},
		Variants: u.variants, Rigid: u.rigid}
	for _, g := range u.ifaces.Groups {
		opts.Omit[emit.FileName(g)] = u.omitted[u.name(g)]
	}
	if !u.All {
		opts.Gap = u.gap
	}
	for _, name := range slices.Sorted(maps.Keys(u.Stored)) {
		if old := u.Stored[name]; old.Supports(u.Arch) || !u.isSibling(name) {
			opts.Former = append(opts.Former, cmp.Or(u.bases[name], old.Source).File)
			if slices.Contains(staying, old.Source) {
				opts.Others = append(opts.Others, old.Source)
			}
		} else {
			opts.Siblings = append(opts.Siblings, old.Source)
		}
	}
	return opts
}

// reject takes a statement from each file that has errors, or else omits those files. It says whether there were any.
func (u *update) reject(errs []*syzlang.Error) (found bool) {
	faults := map[*emit.File]*syzlang.Error{}
	for _, file := range u.files {
		isIn := func(e *syzlang.Error) bool { return strings.TrimSuffix(e.Pos.File, ".const") == file.Syntax.Name }
		if i := slices.IndexFunc(errs, isIn); i >= 0 {
			faults[file] = errs[i]
			found = u.Retract(file, errs[i]) || found
		}
	}
	if found {
		return true
	}
	for file, err := range faults {
		u.omitted[file.Syntax.Name] = true
		for h := range file.Calls {
			h.Outcome, h.Reasons = iface.Failed, []string{"validation: " + err.Error()}
		}
	}
	return len(faults) != 0
}

func (u *update) note(format string, args ...any) {
	u.Notes = append(u.Notes, fmt.Sprintf(format, args...))
}

func (u *update) write() error {
	u.Changes, u.Hashes = u.changes(), map[string]string{}
	u.Served = map[string][]string{}
	for i, file := range u.files {
		name := file.Syntax.Name
		u.Served[emit.FileName(file.Group)] = iface.InOrder(slices.Collect(maps.Keys(file.Values)))
		u.Hashes[name] = outdir.Hash(u.merged[i])
		u.Notes = slices.Concat(u.Notes, file.Notes, renamedCalls(u.Stored[name], file))
	}
	u.obsolete = slices.DeleteFunc(u.obsolete, func(name string) bool {
		switch {
		case u.Hashes[name] != "":
		case u.Stored[name].Edited:
			u.note("%v has been edited, so it stays, although nothing is left for it to describe", name)
		default:
			u.note("%v is removed: nothing is left for it to describe", name)
			return false
		}
		return true
	})
	u.noteOrphans()
	if err := outdir.Write(u.Out, u.merged, u.obsolete); err != nil {
		return err
	}
	return u.record()
}

// record stores the model. The entry of a description that stays as it is stays too.
func (u *update) record() error {
	groups := slices.DeleteFunc(slices.Clone(u.ifaces.Groups),
		func(g *iface.Group) bool { return u.served[emit.FileName(g)] })
	u.Entries, _ = parallel.Map(groups, func(g *iface.Group) (*catalog.Entry, error) {
		e := catalog.New(u.ifaces.Version, g, u.gap)
		e.Name, e.Settings, e.Conflicts = u.name(g), u.Settings, u.conflicts[u.name(g)]
		if i := slices.IndexFunc(u.files, func(f *emit.File) bool { return f.Group == g }); i >= 0 {
			e.Print(u.files[i], u.generated[i], u.Reader.Text)
			e.Trial = len(e.Models) != 0 && !u.hasAnswers(emit.FileName(g))
			e.Arches, e.Refused = u.Served[emit.FileName(g)], u.ports[i].Refused
			if u.merged[i] != u.generated[i] {
				e.Recount(u.merged[i])
			}
		} else if old := u.Stored[e.Name]; old != nil && old.Edited && u.omitted[e.Name] {
			e.Recount(old.Source)
		}
		return e, nil
	})
	stays := func(name string) bool {
		return u.Hashes[name] == "" && store.Exists(filepath.Join(u.Catalog.Settings(name).Out, name))
	}
	gone := slices.DeleteFunc(u.Catalog.Names(), func(name string) bool {
		return u.isDescribed(name) || len(u.Selectors) != 0 && !slices.Contains(u.obsolete, name) || stays(name)
	})
	kept := slices.DeleteFunc(slices.Clone(u.Entries), func(e *catalog.Entry) bool { return stays(e.Name) })
	return cmp.Or(u.Catalog.Save(kept, gone), u.Catalog.Note(catalog.Generated, u.Settings))
}

func (u *update) isDescribed(name string) bool {
	return slices.ContainsFunc(u.ifaces.Groups,
		func(g *iface.Group) bool { return emit.FileName(g) == name || u.name(g) == name })
}
