// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"path"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
)

// Affected lists the files whose handlers a change may bear on. changed has, for each file, the names that it defines
// differently.
func Affected(code *source.Code, changed map[string][]string) []string {
	return findCandidates(code, frameworks()).affected(code, changed)
}

func (s *candidates) affected(code *source.Code, changed map[string][]string) (files []string) {
	for file, names := range changed {
		users := []string{code.Host(file)}
		if path.Ext(file) == ".h" {
			users = usersOf(code, names)
		}
		for _, user := range users {
			files = append(files, s.served(code, user, names)...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(files)))
}

// usersOf lists the compiled files that mention one of some names.
func usersOf(code *source.Code, names []string) (files []string) {
	for _, name := range names {
		files = append(files, code.Files(index.Mention, name)...)
	}
	return slices.Compact(slices.Sorted(slices.Values(files)))
}

// served lists the candidates whose handlers may run the code of some names in a compiled file: the file itself, those
// of its module, or the nearest that call it.
func (s *candidates) served(code *source.Code, file string, names []string) []string {
	if file == "" {
		return nil
	} else if s.has(file) {
		return []string{file}
	}
	own, _ := code.Tree.Object(file)
	near := slices.DeleteFunc(s.all(), func(other string) bool {
		obj, _ := code.Tree.Object(other)
		return obj.Module != own.Module || !source.Related(file, other)
	})
	const maxHops, maxCallers = 3, 40 // What more files call is a library.
	for level, hops := []string{file}, 0; len(near) == 0 && hops < maxHops && len(level) <= maxCallers; hops++ {
		var exported []string
		for _, caller := range level {
			text := code.Tree.Index.Text(caller)
			for _, name := range append(index.ChangedNames(text, text, names...), names...) {
				if code.Tree.Index.Has(caller, index.Global, name) {
					exported = append(exported, name)
				}
			}
		}
		level, names = usersOf(code, exported), exported
		near = slices.DeleteFunc(slices.Clone(level), func(caller string) bool { return !s.has(caller) })
	}
	if len(near) == 0 && slices.ContainsFunc([]string{"__user", "sockptr_t", "cmd"},
		func(word string) bool { return code.Tree.Index.Has(file, index.Mention, word) }) {
		// It may be reached through a function pointer.
		near = slices.DeleteFunc(s.all(), func(other string) bool { return path.Dir(other) != path.Dir(file) })
	}
	return near
}

// Unanalysed lists those of some files that seem to hold a handler, but are in Rust or not compiled.
func Unanalysed(code *source.Code, files []string) []string {
	idx := code.Tree.Index.Without(nil)
	devices := deviceFiles(idx, idx.Files, frameworks())
	for _, table := range [][2]string{{"proto_ops", "family"}, {"genl_family", "name"}} {
		devices = append(devices, intersect(idx.Files(index.Mention, table[0]), idx.Files(index.Assigned, table[1]))...)
	}
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool {
		if path.Ext(file) == ".rs" {
			return !rustHandler.MatchString(idx.Text(file))
		}
		return path.Ext(file) != ".c" || code.Host(file) != "" || !slices.Contains(devices, file)
	})
}
