// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package update

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/merge"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// mergeValues carries over the constants that somebody has added or changed.
func mergeValues(base, mine, theirs *syzlang.Source) (syzlang.Values, []merge.Conflict) {
	was, own, now := syzlang.ValuesOf(base.ConstText), syzlang.ValuesOf(mine.ConstText), syzlang.ValuesOf(theirs.ConstText)
	if !outdir.HasEditedConsts(mine) && len(was) == 0 {
		// An earlier release has written them, and has kept only those that it did not generate.
		for arch := range now {
			was[arch] = maps.Clone(own[arch])
			maps.DeleteFunc(was[arch], func(name string, _ uint64) bool { return !theirs.Consts[name].Elsewhere })
		}
	}
	return merge.Values(was, own, now)
}

// derivedMark starts a comment in a .const file. Without it, the value that an edited define has left behind would
// pass for an edit of its own, once the define is changed back.
const derivedMark = "# These follow from edited defines: "

var word = regexp.MustCompile(`\w+`)

// evaluate works out the constants that only the merged text has, and those whose defines are edited or have been. It
// returns the comment that names the edited ones.
func (u *update) evaluate(values syzlang.Values, text []byte, mine, theirs *syzlang.Source) (string, error) {
	file, _ := syzlang.Parse(theirs.Name, text)
	includes, defines := file.Preamble()
	_, generated := theirs.Preamble()
	added, edited := addedConstants(file, theirs.File), editedDefines(defines, generated)
	_, former, _ := strings.Cut(string(mine.ConstText), derivedMark)
	former, _, _ = strings.Cut(former, "\n")
	for arch := range values {
		names := slices.Concat(edited, strings.Fields(former), slices.DeleteFunc(slices.Clone(added), func(name string) bool {
			_, has := values[arch][name]
			return has
		}))
		if code, _ := u.Arches.Open(arch); code != nil && len(names) != 0 { // A failure ends the run elsewhere.
			probed, _ := code.ExtractFile(includes, defines, slices.Compact(slices.Sorted(slices.Values(names))))
			for _, name := range edited {
				if _, has := values[arch][name]; has && probed[name] == nil && generated[name] != "" {
					return "", outdir.Broken(&syzlang.Error{Pos: placeOf(mine, name),
						Message: fmt.Sprintf("the define %v has no value on %v", name, arch)})
				}
			}
			for name, n := range probed {
				values[arch][name] = uint64(n.Val)
			}
		}
	}
	if edited = slices.DeleteFunc(edited, func(name string) bool { return generated[name] == "" }); len(edited) == 0 {
		return "", nil
	}
	return derivedMark + strings.Join(edited, " ") + "\n", nil
}

func placeOf(s *syzlang.Source, name string) syzlang.Pos {
	if i := slices.IndexFunc(s.Decls, func(d *syzlang.Decl) bool { return d.Name == name }); i >= 0 {
		return s.Decls[i].Pos
	}
	return syzlang.Pos{File: s.Name}
}

func addedConstants(file, generated *syzlang.File) (added []string) {
	known := map[string]bool{}
	for _, d := range generated.Decls {
		for e := range d.Exprs() {
			known[e.Text] = true
		}
	}
	for _, d := range file.Decls {
		added = append(added, d.Constants(func(name string) bool { return known[name] })...)
	}
	return added
}

// editedDefines lists those that are not as generated, and those that use them.
func editedDefines(defines, generated map[string]string) (edited []string) {
	isEdited := func(name string) bool { return slices.Contains(edited, name) }
	for count := -1; count != len(edited); {
		count = len(edited)
		for _, name := range slices.Sorted(maps.Keys(defines)) {
			if !isEdited(name) &&
				(defines[name] != generated[name] || slices.ContainsFunc(word.FindAllString(defines[name], -1), isEdited)) {
				edited = append(edited, name)
			}
		}
	}
	return edited
}
