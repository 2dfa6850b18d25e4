// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package repair

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// mechanically says whether it has changed anything.
func (r *repairer) mechanically(c *chunk) bool {
	earlier := r.chunks[:slices.Index(r.chunks, c)]
	if slices.ContainsFunc(earlier, func(other *chunk) bool {
		return slices.Equal(strings.Fields(other.text), strings.Fields(c.text))
	}) {
		r.note(c, "removed, since it stands there twice")
		c.text = ""
		return true
	}
	file, changed, fault := Parse(r.path, c.text)
	if fault != nil {
		return false
	}
	scope := syzlang.NewScope(r.Arch, append(slices.Clip(r.Context), r.source))
	for _, d := range file.Decls {
		changed = Decl(d) || Attributes(d, scope) || changed
	}
	if text := string(syzlang.Format(file)); changed && text != c.text {
		r.note(c, "mended")
		c.text = text
		return true
	}
	return r.addConstants(c, file, scope)
}

// addConstants gives the constants that a chunk lacks their includes and their values.
func (r *repairer) addConstants(c *chunk, file *syzlang.File, scope *syzlang.Scope) bool {
	var names []string
	for _, d := range file.Decls {
		names = append(names, d.Constants(func(name string) bool {
			return scope.Consts[name].Defined || scope.Flags[name] != nil || scope.Types[name] != nil
		})...)
	}
	if r.Constants == nil || len(names) == 0 {
		return false
	}
	found := r.Constants(names)
	for _, name := range slices.Sorted(maps.Keys(found)) {
		directive := &syzlang.Decl{Kind: syzlang.Define, Name: name, Text: syzlang.Int(found[name].Value).Text}
		if include, public := emit.IncludeName(found[name].Header); public {
			directive = &syzlang.Decl{Kind: syzlang.Include, Text: include}
		}
		r.addDirective(directive)
		r.Consts = withConstant(r.Consts, r.Arch, name, uint64(found[name].Value))
		c.steps = append(c.steps, fmt.Sprintf("%v:%v: %v had no value; added it from the kernel", r.path, c.line, name))
	}
	r.source.Consts, _ = syzlang.ParseConsts(r.path+".const", r.Consts, r.Arch)
	// A .const file that is not for this architecture gives them no value even now.
	return slices.ContainsFunc(names, func(name string) bool { return r.source.Consts[name].Defined })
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
	if unix := bytes.ReplaceAll(consts, []byte("\r"), nil); bytes.Contains(consts, []byte("\r\n")) {
		return bytes.ReplaceAll(withConstant(unix, arch, name, value), []byte("\n"), []byte("\r\n"))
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
