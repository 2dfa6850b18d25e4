// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package excerpt

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

var query = regexp.MustCompile(`^(?:(?:struct|union|enum) +)?(\w+)(?:(\*)|(?:\.|->)(\w+)|\(\))?$`)

// Lookup finds the definition of a name, the constants "PREFIX*", or the uses of "record.field".
// Anything else, such as the name of a file, finds nothing.
func (l *Listing) Lookup(name string) []Span {
	m := query.FindStringSubmatch(strings.TrimSpace(name))
	switch {
	case m == nil:
		return nil
	case m[2] != "":
		var spans []Span
		for _, constant := range l.Family(m[1]) {
			for _, d := range l.definitions(constant)[:1] {
				spans = append(spans, Span{d.File, d.Line, d.Line})
			}
		}
		return spans
	case m[3] != "":
		const maxUses = 40
		uses := l.Uses(l.usersOf(m[1], m[3]), m[1], m[3])
		return l.Around(uses[:min(len(uses), maxUses)])
	}
	var spans []Span
	seen := map[bool]bool{} // A type and a function may have one name.
	for _, d := range l.definitions(m[1]) {
		if isType := d.Kind == index.Type; !seen[isType] {
			seen[isType], spans = true, append(spans, l.file(d.File).definition(d.Line))
		}
	}
	return spans
}

// definitions lists those of a name, the one that the listing's code most likely means first.
func (l *Listing) definitions(name string) []index.Definition {
	const maxFiles = 200 // A name such as "init" has too many meanings to be worth a search.
	idx := l.code.Tree.Index
	if len(idx.Files(index.Static, name))+len(idx.Files(index.Constant, name)) > maxFiles {
		return nil
	}
	ranks := map[index.Definition]int{}
	all := l.lookups.Get(name, func() []index.Definition { return idx.Lookup(name) })
	defs := slices.DeleteFunc(slices.Clone(all), func(d index.Definition) bool {
		ranks[d] = l.nearness(d)
		return ranks[d] < 0
	})
	// Where one file has two, the shorter is a stand-in for when the feature is not configured.
	length := func(d index.Definition) int { s := l.file(d.File).definition(d.Line); return s.Last - s.First }
	slices.SortStableFunc(defs, func(a, b index.Definition) int { return cmp.Or(ranks[b]-ranks[a], length(b)-length(a)) })
	return defs
}

// nearness is negative for a definition that is no part of this kernel.
func (l *Listing) nearness(d index.Definition) int {
	const inArch, inUnit, linked, included = 400, 300, 200, 100
	host, isArch, kinship := l.code.Host(d.File), strings.HasPrefix(d.File, "arch/"), 0
	for _, unit := range l.Units {
		kinship = max(kinship, source.Kinship(d.File, unit))
	}
	switch {
	case host == "" && (path.Ext(d.File) == ".c" || isArch && !l.sees(d.File)):
		return -1
	case host != "" && isArch && d.Kind == index.Global: // It replaces any weak default.
		return inArch
	case slices.Contains(l.Units, host):
		return inUnit - slices.Index(l.Units, host)
	case host != "" && d.Kind == index.Global:
		return linked + kinship
	case host == "" && l.sees(d.File):
		return included
	}
	return kinship
}

func (l *Listing) sees(header string) bool {
	return slices.ContainsFunc(l.Units, func(unit string) bool { return l.code.Sees(l.code.Unit(unit), header) })
}

// Family lists the constants that start with a prefix, from the nearby file that has most of them.
func (l *Listing) Family(prefix string) []string {
	const shortest = 3
	var best []string
	search := func(files []string) {
		for _, file := range files {
			names := slices.DeleteFunc(slices.Clone(l.code.Tree.Index.Constants(file)), func(name string) bool {
				return !strings.HasPrefix(name, prefix)
			})
			if len(names) > len(best) && len(prefix) >= shortest {
				best = names
			}
		}
	}
	search(l.constantFiles(prefix))
	for i := 0; best == nil && i < len(l.Units); i++ {
		search(l.code.Unit(l.Units[i]).Headers)
	}
	return slices.DeleteFunc(slices.Compact(best), func(name string) bool { return len(l.definitions(name)) == 0 })
}

func (l *Listing) constantFiles(prefix string) []string {
	var files []string
	for _, unit := range l.Units {
		files = append(files, unit)
		for _, header := range l.code.Unit(unit).Headers {
			if strings.Contains(header, "uapi/") || path.Dir(header) == path.Dir(unit) {
				files = append(files, header)
			}
		}
	}
	for _, line := range l.lines {
		files = append(files, line.File)
	}
	for _, w := range l.order {
		if strings.HasPrefix(w, prefix) {
			files = append(files, slices.DeleteFunc(l.code.Tree.Index.Files(index.Constant, w),
				func(file string) bool { return !l.sees(file) })...)
		}
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// usersOf lists the listing's units, and the files of their subsystem that may use a field.
func (l *Listing) usersOf(record, field string) []string {
	const maxFiles = 40
	files := slices.Clone(l.Units)
	for _, file := range l.code.Files(index.Mention, record) {
		if len(l.Units) != 0 && len(files) < maxFiles && !slices.Contains(files, file) &&
			source.Kinship(file, l.Units[0]) >= min(2, source.Kinship(file, file)) &&
			l.code.Tree.Index.Has(file, index.Mention, field) {
			files = append(files, file)
		}
	}
	return files
}

// Uses lists the lines of some compiled files that give a field its first value, and then those that use it.
func (r *Reader) Uses(units []string, record, field string) []iface.Touch {
	var set, used []iface.Touch
	for _, unit := range units {
		members := r.members.Get(unit, func() map[string][]iface.Touch { return membersIn(r.code.Unit(unit)) })
		set, used = append(set, members[record+"="+field]...), append(used, members[record+"."+field]...)
	}
	return append(set, used...)
}

func membersIn(unit *ctree.Unit) map[string][]iface.Touch {
	members := map[string][]iface.Touch{}
	for _, decl := range unit.Decls {
		add := func(key string, n *ctree.Node) {
			members[key] = append(members[key], iface.Touch{Unit: unit.File, File: decl.File, Line: int(n.Line)})
		}
		for n := range decl.Body().All() {
			if n.Kind == ctree.Member && n.Name != "" {
				add(recordOf(n)+"."+n.Name, n)
			}
			for _, init := range n.Kids {
				if init.Kind == ctree.Init && n.Type.IsRecord() {
					add(n.Type.Name+"="+init.Name, init.Kids[0])
				}
			}
		}
	}
	return members
}

// recordOf names the record of a member, or the one around it if it has no name.
func recordOf(member *ctree.Node) string {
	for member.Of.Name == "" && member.Kids[0].Kind == ctree.Member {
		member = member.Kids[0]
	}
	return strings.TrimLeft(member.Of.Name, "_")
}
