// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package update

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/merge"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// A file that somebody has edited is merged with its new version. That takes the version which was edited.

// loadBases finds what the edited files were generated as, where the stored model has that.
func (u *update) loadBases() error {
	u.bases = map[string]*syzlang.Source{}
	for name, old := range u.Stored {
		if !old.Edited {
			continue
		}
		e, err := u.Catalog.Get(name)
		if err != nil {
			return err
		} else if e != nil && e.Base != "" && outdir.Checksum([]byte(e.Base)) == outdir.Checksum(old.Text) {
			u.bases[name], _ = syzlang.NewSource(name, []byte(e.Base), nil, u.Arch)
		}
	}
	return nil
}

// merge carries the edits over to printed files.
func (u *update) merge(printed []*syzlang.Source) (merged []*syzlang.Source) {
	u.conflicts = map[string][]string{}
	for _, theirs := range printed {
		mine, base := u.Stored[theirs.Name], u.bases[theirs.Name]
		if base == nil {
			merged = append(merged, theirs)
			continue
		}
		text := mine.Text
		if !bytes.Equal(base.Text, theirs.Text) {
			file, found := merge.Files(base.File, mine.File, theirs.File)
			text = syzlang.Format(file)
			for _, c := range found {
				u.conflicts[theirs.Name] = append(u.conflicts[theirs.Name],
					fmt.Sprintf("%v: yours is kept: %v; generated: %v", c.Name, c.Mine, c.Theirs))
			}
		}
		source, _ := syzlang.NewSource(theirs.Name, text, u.mergeConsts(mine.Source, theirs, text), u.Arch)
		merged = append(merged, source)
	}
	return merged
}

// mergeConsts gives the values for a merged text. Those that only the edits need are kept. They are worked out for an
// architecture that is new to the file, and so are those whose defines have been edited.
func (u *update) mergeConsts(mine, theirs *syzlang.Source, text []byte) []byte {
	values, old := syzlang.ValuesOf(theirs.ConstText), syzlang.ValuesOf(mine.ConstText)
	file, _ := syzlang.Parse(theirs.Name, text)
	includes, defines := file.Preamble()
	_, generated := theirs.Preamble()
	for arch := range values {
		var unknown []string
		for _, name := range slices.Sorted(maps.Keys(mine.Consts)) {
			_, isGenerated := theirs.Consts[name]
			if value, isKnown := old[arch][name]; isKnown && !isGenerated {
				values[arch][name] = value
			} else if !isGenerated && old[arch] == nil || isGenerated && defines[name] != generated[name] {
				unknown = append(unknown, name)
			}
		}
		if code, _ := u.Arches.Open(arch); code != nil && unknown != nil { // A failure ends the run elsewhere.
			probed, _ := code.ExtractFile(includes, defines, unknown)
			for name, n := range probed {
				values[arch][name] = uint64(n.Val)
			}
		}
	}
	return values.Format()
}

// mergeEdits sets what is to be written. If a merged file does not compile, it is omitted, and the result is false.
func (u *update) mergeEdits(context, printed []*syzlang.Source) bool {
	u.generated, u.merged = printed, u.merge(printed)
	if slices.Equal(u.merged, printed) {
		return true
	}
	errs := u.Validator.Check(context, u.merged)
	isAtFault := func(s *syzlang.Source) bool {
		return slices.ContainsFunc(errs, func(e *syzlang.Error) bool { return strings.HasPrefix(e.Pos.File, s.Name) })
	}
	// The error may be in another file, which needs something that an edit has removed.
	edited := slices.DeleteFunc(slices.Clone(u.merged),
		func(s *syzlang.Source) bool { return slices.Contains(printed, s) })
	if slices.ContainsFunc(edited, isAtFault) {
		edited = slices.DeleteFunc(edited, func(s *syzlang.Source) bool { return !isAtFault(s) })
	}
	for i := 0; i < len(edited) && len(errs) != 0; i++ {
		u.omitted[edited[i].Name] = true
		u.note("%v has been edited, and is kept as it is, since with its new version it would not compile (%v); move it "+
			"away to see that version", edited[i].Name, errs[0].Message)
	}
	return len(errs) == 0
}

// changes compares what is written with what it replaces. A first run has none.
func (u *update) changes() *merge.Changes {
	var before []*syzlang.Source
	after := slices.Clone(u.merged)
	for name, old := range u.Stored {
		i := slices.IndexFunc(after, func(s *syzlang.Source) bool { return s.Name == name })
		switch {
		case i >= 0 && bytes.Equal(after[i].Text, old.Text) && bytes.Equal(after[i].ConstText, old.ConstText):
			after = slices.Delete(after, i, i+1)
		case i >= 0 || slices.Contains(u.obsolete, name):
			before = append(before, old.Source)
		}
	}
	if len(u.Stored) == 0 {
		return nil
	}
	return new(merge.Compare(before, after))
}
