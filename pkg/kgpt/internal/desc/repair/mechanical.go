// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package repair

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// mechanically makes one change to each of some chunks, and marks those for which it has none.
func (r *repairer) mechanically(chunks []*chunk) {
	first := map[string]*chunk{}
	for _, c := range slices.Backward(r.chunks) {
		first[strings.Join(strings.Fields(c.text), " ")] = c
	}
	scope, lacking := r.scope(), map[*chunk][]string{}
	spelling := newSpelling(scope, r.source.File)
	for _, c := range chunks {
		if first[strings.Join(strings.Fields(c.text), " ")] != c {
			r.note(c, "removed, since it stands there twice")
			c.text = ""
			continue
		}
		file, changed, fault := Parse(r.path, c.text)
		if c.mended = true; fault != nil {
			continue
		}
		for _, d := range file.Decls {
			changed = Decl(d) || spelling.mend(d) || Attributes(d, scope) || changed
			lacking[c] = append(lacking[c], d.Constants(func(name string) bool {
				return scope.Consts[name].Defined || scope.Flags[name] != nil || scope.Types[name] != nil
			})...)
		}
		if text := string(syzlang.Format(file)); changed && text != c.text {
			r.note(c, "mended")
			c.text, c.mended, lacking[c] = text, false, nil
		}
	}
	r.addConstants(chunks, lacking)
}

// addConstants gives the constants that chunks lack their includes and their values.
func (r *repairer) addConstants(chunks []*chunk, lacking map[*chunk][]string) {
	names := slices.Compact(slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Values(lacking))...))))
	if r.Constants == nil || len(names) == 0 {
		return
	}
	found := r.Constants(names)
	for _, name := range slices.Sorted(maps.Keys(found)) {
		directive := &syzlang.Decl{Kind: syzlang.Define, Name: name, Text: syzlang.Int(found[name].Value).Text}
		if include, public := emit.IncludeName(found[name].Header); public {
			directive = &syzlang.Decl{Kind: syzlang.Include, Text: include}
		}
		r.addDirective(directive)
		r.Consts = withConstant(r.Consts, r.Arch, name, uint64(found[name].Value))
	}
	// A .const file that is not for this architecture gives them no value even now.
	now, _ := syzlang.ParseConsts(r.path+".const", r.Consts, r.Arch)
	for _, c := range chunks {
		for _, name := range slices.Compact(slices.Sorted(slices.Values(lacking[c]))) {
			if _, isFound := found[name]; isFound && now[name].Defined {
				c.steps = append(c.steps, fmt.Sprintf("%v:%v: %v had no value; added it from the kernel", r.path, c.line, name))
				c.mended = false
			}
		}
	}
}

// addDirective puts an include or a define after the file's last include, or else before its first declaration.
func (r *repairer) addDirective(d *syzlang.Decl) {
	at := slices.IndexFunc(r.chunks, func(c *chunk) bool {
		text := strings.TrimSpace(c.text)
		return text != "" && text[0] != '#' && !strings.HasPrefix(text, "meta ")
	})
	for i, c := range r.chunks {
		text := strings.Join(strings.Fields(c.text), " ")
		if text == d.String() || text == strings.Replace(d.String(), "uapi/", "", 1) ||
			d.Kind == syzlang.Define && strings.HasPrefix(text, "define "+d.Name+" ") {
			return
		} else if strings.HasPrefix(text, "include <") && strings.HasSuffix(c.text, "\n") {
			at = i + 1
		}
	}
	r.chunks = slices.Insert(r.chunks, at, &chunk{line: r.chunks[max(at-1, 0)].line, text: d.String() + "\n"})
}

// withConstant puts a value into the text of a .const file, where syz-extract would.
func withConstant(consts []byte, arch, name string, value uint64) []byte {
	if len(consts) == 0 {
		return syzlang.Values{arch: {name: value}}.Format()
	}
	lines := strings.Split(strings.TrimRight(string(consts), "\n"), "\n")
	entry := fmt.Sprintf("%v:%v", arch, value)
	isConstant := regexp.MustCompile(`^\w+ *=`)
	for i, line := range lines {
		other, _, _ := strings.Cut(strings.ReplaceAll(line, " ", ""), "=")
		if other == name {
			lines[i] = strings.TrimSpace(line) + ", " + entry
			return []byte(strings.Join(lines, "\n") + "\n")
		} else if isConstant.MatchString(line) && other != "arches" && other > name {
			return []byte(strings.Join(slices.Insert(lines, i, name+" = "+entry), "\n") + "\n")
		}
	}
	return []byte(strings.Join(append(lines, name+" = "+entry), "\n") + "\n")
}
