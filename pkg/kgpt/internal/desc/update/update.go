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
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Options say what to write, and where.
type Options struct {
	*hold.Kernel
	catalog.Settings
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
}

type update struct {
	Options
	Result
	ifaces    *iface.Kernel
	gap       *existing.Gap
	omitted   map[string]bool
	bases     map[string]*syzlang.Source // What each edited file was generated as, if that is known.
	files     []*emit.File
	obsolete  []string
	conflicts map[string][]string
	// generated is the text of files, and merged the same with the edits that people have made.
	generated, merged []*syzlang.Source
}

// Run prints, checks and writes the descriptions. If it fails, it has changed none.
func Run(opts Options) (*Result, error) {
	u := &update{Options: opts, ifaces: opts.Interfaces(), omitted: map[string]bool{}}
	if err := cmp.Or(u.loadBases(), u.keep(), u.Code.Err()); err != nil {
		return nil, err
	}
	if err := u.print(); err != nil {
		return nil, err
	}
	return &u.Result, u.write()
}

// print settles on files that all pass the validator. One that does not loses the statements that are at fault, and if
// it has none, is left out.
func (u *update) print() error {
	opts := emit.Options{Evaluate: u.Code.Extract, Jobs: u.Jobs, Upstream: u.Upstream, Omit: u.omitted}
	for _, name := range slices.Sorted(maps.Keys(u.Stored)) {
		opts.Former = append(opts.Former, cmp.Or(u.bases[name], u.Stored[name].Source).File)
	}
	for {
		u.ifaces = u.Interfaces()
		u.gap = u.Upstream.Compare(u.ifaces)
		if !u.All {
			opts.Gap = u.gap
		}
		opts.Others = u.staying()
		u.files = emit.Print(u.ifaces, opts)
		if err := u.Code.Err(); err != nil {
			return err
		}
		context := slices.Concat(u.Upstream.Context(), opts.Others)
		printed, errs := emit.Check(u.Validator, context, u.files...)
		if len(errs) == 0 && u.mergeEdits(context, printed) {
			return u.checkStaying(opts.Others, u.merged)
		}
		if len(errs) != 0 && !u.reject(errs) {
			// A file that stays may be broken by itself, or only by what would be written.
			return cmp.Or(u.checkStaying(opts.Others, printed),
				fmt.Errorf("nothing was written, since %v refuses another file: %w; mend that first", u.Validator, errs[0]))
		}
	}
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
	for i, file := range u.files {
		name := file.Syntax.Name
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
	u.Entries, _ = parallel.Map(u.ifaces.Groups, func(g *iface.Group) (*catalog.Entry, error) {
		e := catalog.New(u.ifaces.Version, g, u.gap)
		e.Settings, e.Conflicts = u.Settings, u.conflicts[e.Name]
		if i := slices.IndexFunc(u.files, func(f *emit.File) bool { return f.Group == g }); i >= 0 {
			e.Print(u.files[i], u.generated[i], u.Reader.Text)
			e.Trial = len(e.Models) != 0 && !u.hasAnswers(e.Name)
		}
		return e, nil
	})
	stays := func(name string) bool {
		return u.Hashes[name] == "" && store.Exists(filepath.Join(u.Catalog.Settings(name).Out, name))
	}
	gone := slices.DeleteFunc(u.Catalog.Names(), func(name string) bool {
		return u.isDescribed(name) || len(u.Selectors) != 0 && !slices.Contains(u.obsolete, name) || stays(name)
	})
	return u.Catalog.Save(slices.DeleteFunc(slices.Clone(u.Entries), func(e *catalog.Entry) bool { return stays(e.Name) }),
		gone)
}

func (u *update) isDescribed(name string) bool {
	return slices.ContainsFunc(u.ifaces.Groups, func(g *iface.Group) bool { return emit.FileName(g) == name })
}
