// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package submit

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// TakeOpeners replaces each hand-written call that opens one of our nodes as a plain descriptor, and whose name ours
// has had to avoid. Ours takes that name, so that programs stay valid. It changes the description and the tree, and
// returns the files of the tree that it has changed, and what renames the calls in a text.
func (d *Description) TakeOpeners() (changed []*syzlang.Source, rename *strings.Replacer) {
	var pairs []string
	for _, ours := range d.Decls {
		name, isTaken := strings.CutSuffix(ours.Name, "_kgpt")
		old := d.Tree.Scope.Calls[name]
		if !isTaken || ours.Kind != syzlang.Call || old == nil || syzlang.IsWeak(old.Pos.File) || !isPlainForm(old, ours) {
			continue
		}
		home := d.Tree.Sources[slices.IndexFunc(d.Tree.Sources, func(s *syzlang.Source) bool {
			return filepath.Base(s.Name) == filepath.Base(old.Pos.File)
		})]
		home.Decls = slices.DeleteFunc(home.Decls, func(decl *syzlang.Decl) bool { return decl.Name == name })
		home.Text = bytes.Join(slices.DeleteFunc(bytes.SplitAfter(home.Text, []byte("\n")),
			func(line []byte) bool { return bytes.HasPrefix(line, []byte(name+"(")) }), nil)
		pairs, ours.Name = append(pairs, ours.Name+"(", name+"("), name
		if !slices.Contains(changed, home) {
			changed = append(changed, home)
		}
	}
	return changed, strings.NewReplacer(pairs...)
}

var flagSet = regexp.MustCompile(`flags\[\w+\]`)

// isPlainForm says whether a call differs from another only in its name and its sets of flags, and in returning any
// descriptor.
func isPlainForm(plain, typed *syzlang.Decl) bool {
	_, rest, _ := strings.Cut(flagSet.ReplaceAllString(strings.TrimSpace(plain.String()), "flags"), "(")
	arguments, isPlain := strings.CutSuffix(rest, ") fd")
	return isPlain && strings.HasPrefix(flagSet.ReplaceAllString(typed.String(), "flags"), typed.Name+"("+arguments+") ")
}
