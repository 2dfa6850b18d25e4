// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package update

import (
	"bytes"
	"cmp"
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
		} else if e != nil && e.Base != "" {
			u.bases[name] = old.Original([]byte(e.Base), []byte(e.BaseConsts), u.Arch)
		}
	}
	return nil
}

// findBases takes a printed file for what its stored one was generated as, if the checksum says so. Thus a clone of
// the output folder needs no work folder. An edited file with no base is omitted, and the result is then false.
func (u *update) findBases(printed []*syzlang.Source) (bool, error) {
	found := true
	for _, theirs := range printed {
		name, old := theirs.Name, u.Stored[theirs.Name]
		if old == nil || !old.Edited || u.bases[name] != nil && len(u.bases[name].ConstText) != 0 {
			continue
		}
		if u.bases[name] = cmp.Or(old.Original(theirs.Text, theirs.ConstText, u.Arch), u.bases[name]); u.bases[name] != nil {
			continue
		}
		found = false
		if err := u.keepEdited(name, "its driver has changed too, and only the work folder that generated it can tell "+
			"which changes are yours; name that folder with -workdir, or compare it with a run into an empty -out"); err != nil {
			return false, err
		}
	}
	return found, nil
}

// keepEdited leaves an edited file as it is. That must be sound, since the others are then written to go with it.
func (u *update) keepEdited(name, why string) error {
	context := slices.Clip(u.Upstream.Context())
	for _, other := range slices.Sorted(maps.Keys(u.Stored)) {
		if other != name {
			context = append(context, u.Stored[other].Source)
		}
	}
	if errs := syzlang.Check(u.Arch, context, []*syzlang.Source{u.Stored[name].Source}); len(errs) != 0 {
		return outdir.Broken(errs[0])
	}
	u.omitted[name] = true
	u.note("%v has been edited, and is kept as it is: %v", name, why)
	return nil
}

// merge carries the edits over to printed files.
func (u *update) merge(printed []*syzlang.Source) (merged []*syzlang.Source, err error) {
	u.conflicts = map[string][]string{}
	for _, theirs := range printed {
		mine, base := u.Stored[theirs.Name], u.bases[theirs.Name]
		if base == nil {
			merged = append(merged, theirs)
			continue
		}
		file, conflicts := merge.Files(base.File, mine.File, theirs.File)
		text := syzlang.Format(file)
		if bytes.Equal(text, syzlang.Format(mine.File)) { // Its white space stays too.
			text = []byte(syzlang.Normalize(mine.Text))
		}
		values, more := mergeValues(base, mine.Source, theirs)
		derived, err := u.evaluate(values, text, mine.Source, theirs)
		if err != nil {
			return nil, err
		}
		for _, c := range slices.Concat(conflicts, more) {
			u.conflicts[theirs.Name] = append(u.conflicts[theirs.Name],
				fmt.Sprintf("%v: yours is kept: %v; generated: %v", c.Name, c.Mine, c.Theirs))
		}
		source, _ := syzlang.NewSource(theirs.Name, text, append(values.Format(), derived...), u.Arch)
		merged = append(merged, source)
	}
	return merged, nil
}

// mergeEdits sets what is to be written. If a merged file does not compile, it is omitted, and the result is false.
func (u *update) mergeEdits(context, printed []*syzlang.Source) (bool, error) {
	if found, err := u.findBases(printed); !found {
		return false, err
	}
	merged, err := u.merge(printed)
	if err != nil {
		return false, err
	}
	if u.generated, u.merged = printed, merged; slices.Equal(u.merged, printed) {
		return true, nil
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
		if err := u.keepEdited(edited[i].Name, fmt.Sprintf("with its new version it would not compile (%v); a run into an "+
			"empty -out shows that version", errs[0].Message)); err != nil {
			return false, err
		}
	}
	return len(errs) == 0, nil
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
