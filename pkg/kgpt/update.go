// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/merge"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// A file that somebody has edited is merged with its new version. That takes the version which was edited.

func (g *generation) basePath(name string) string {
	return filepath.Join(g.cfg.workdir(), "bases", name)
}

// base returns what an edited file was generated as, or nil if the work folder does not have that.
func (g *generation) base(name string) *syzlang.Source {
	source, errs, err := syzlang.Load(g.basePath(name), g.cfg.arch())
	if err != nil || len(errs) != 0 || outdir.Checksum(source.Text) != outdir.Checksum(g.stored[name].Text) {
		return nil
	}
	return source
}

// merge carries the edits over to printed files, and returns the conflicts.
func (g *generation) merge(printed []*syzlang.Source) (merged []*syzlang.Source, conflicts []string) {
	for _, theirs := range printed {
		mine, base := g.stored[theirs.Name], (*syzlang.Source)(nil)
		if mine != nil && mine.Edited {
			base = g.base(theirs.Name)
		}
		if base == nil {
			merged = append(merged, theirs)
			continue
		}
		text := mine.Text
		if !bytes.Equal(base.Text, theirs.Text) {
			file, found := merge.Files(base.File, mine.File, theirs.File)
			text = syzlang.Format(file)
			for _, c := range found {
				conflicts = append(conflicts, fmt.Sprintf("%v: %v: yours is kept: %v; generated: %v", theirs.Name, c.Name,
					c.Mine, c.Theirs))
			}
		}
		source, _ := syzlang.NewSource(theirs.Name, text, mergeConsts(g.cfg.arch(), mine.Source, theirs), g.cfg.arch())
		merged = append(merged, source)
	}
	return merged, conflicts
}

// mergeConsts keeps the values that only the edits need.
func mergeConsts(arch string, sources ...*syzlang.Source) []byte {
	values := map[string]uint64{}
	for _, source := range sources {
		for name, c := range source.Consts {
			if c.Defined {
				values[name] = c.Value
			}
		}
	}
	return syzlang.FormatConsts(arch, values)
}

// mergeEdits sets what is to be written. If a merged file does not compile, it is omitted, and the result is false.
func (g *generation) mergeEdits(context, printed []*syzlang.Source, omitted map[string]bool) bool {
	g.generated = printed
	if g.merged, g.report.Conflicts = g.merge(printed); slices.Equal(g.merged, printed) {
		return true
	}
	errs := g.validator.Check(context, g.merged)
	isAtFault := func(s *syzlang.Source) bool {
		return slices.ContainsFunc(errs, func(e *syzlang.Error) bool { return strings.HasPrefix(e.Pos.File, s.Name) })
	}
	// The error may be in another file, which needs something that an edit has removed.
	edited := slices.DeleteFunc(slices.Clone(g.merged),
		func(s *syzlang.Source) bool { return slices.Contains(printed, s) })
	if slices.ContainsFunc(edited, isAtFault) {
		edited = slices.DeleteFunc(edited, func(s *syzlang.Source) bool { return !isAtFault(s) })
	}
	for i := 0; i < len(edited) && len(errs) != 0; i++ {
		omitted[edited[i].Name] = true
		g.note("%v has been edited, and is kept as it is, since with its new version it would not compile (%v); move it "+
			"away to see that version", edited[i].Name, errs[0].Message)
	}
	return len(errs) == 0
}

// saveBases keeps the files as they were generated.
func (g *generation) saveBases() error {
	var files []store.File
	for _, source := range g.generated {
		files = append(files, store.File{Path: g.basePath(source.Name), Data: source.Text})
	}
	for _, name := range g.obsolete {
		os.Remove(g.basePath(name))
	}
	return store.WriteAll(files)
}

// changes compares what is written with what it replaces. A first run has none.
func (g *generation) changes() *merge.Changes {
	var before []*syzlang.Source
	for name, old := range g.stored {
		if slices.Contains(g.obsolete, name) || slices.ContainsFunc(g.merged,
			func(s *syzlang.Source) bool { return s.Name == name }) {
			before = append(before, old.Source)
		}
	}
	if len(g.stored) == 0 {
		return nil
	}
	return new(merge.Compare(before, g.merged))
}

func (g *generation) printChanges(out io.Writer) {
	const most = 8
	for _, conflict := range g.report.Conflicts {
		fmt.Fprintf(out, "conflict: %v\n", conflict)
	}
	c := cmp.Or(g.report.Changes, new(merge.Changes))
	for i, calls := range [][]string{c.Added, c.Changed, c.Removed} {
		list := strings.Join(calls[:min(len(calls), most)], ", ")
		if len(calls) > most {
			list += fmt.Sprintf(", and %v more, in the report", len(calls)-most)
		}
		if len(calls) != 0 {
			fmt.Fprintf(out, "%v: %v\n", []string{"added", "changed", "removed"}[i], list)
		}
	}
}
