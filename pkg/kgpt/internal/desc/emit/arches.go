// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// A file is printed for one architecture. These are the means to extend it to others.

// Printed lists the structs that the file declares.
func (f *File) Printed() []*iface.Struct {
	return slices.DeleteFunc(slices.Clone(f.Group.Structs), func(s *iface.Struct) bool { return f.printedAs[s] == "" })
}

// PrintedAs gives the name of such a struct.
func (f *File) PrintedAs(s *iface.Struct) string { return f.printedAs[s] }

// Includes lists the file's headers.
func (f *File) Includes() []string {
	includes := slices.Clone(f.includes)
	for _, header := range slices.Sorted(maps.Values(f.needs)) {
		if header != "" && !slices.Contains(includes, header) {
			includes = append(includes, header)
		}
	}
	return includes
}

// Include adds a header after the others, unless it is among them.
func (f *File) Include(header string) {
	if !slices.Contains(f.includes, header) {
		f.includes = append(slices.Clip(f.includes), header)
	}
}

// Defines gives the text of each constant that the file defines.
func (f *File) Defines() map[string]string {
	texts := map[string]string{}
	for _, d := range f.defines {
		texts[d.Name] = d.Text
	}
	return texts
}

// Define changes the text of one. That may need a header.
func (f *File) Define(name, text, include string) {
	f.defines[slices.IndexFunc(f.defines, func(d *syzlang.Decl) bool { return d.Name == name })].Text = text
	f.needs[name] = include
}

// Serve sets the file's architectures, by their constants. It names them, unless they are all that there are.
func (f *File) Serve(values syzlang.Values, all []string, namesMmap2 bool) {
	f.Values = values
	var meta, includes, extras []*syzlang.Decl
	if len(all) < 2 || slices.ContainsFunc(all, func(arch string) bool { return values[arch] == nil }) {
		meta = []*syzlang.Decl{{Kind: syzlang.Meta, Type: name("arches")}}
		for _, arch := range slices.Sorted(maps.Keys(values)) {
			meta[0].Type.Args = append(meta[0].Type.Args, syzlang.Str(arch))
		}
	}
	for _, header := range f.Includes() {
		includes = append(includes, &syzlang.Decl{Kind: syzlang.Include, Text: header})
	}
	if _, has := f.Consts[mmap2]; has || namesMmap2 {
		extras = []*syzlang.Decl{{Kind: syzlang.Flags, Name: "_", Values: []*syzlang.Expr{name(mmap2)}}}
	}
	f.Syntax.Decls = nil
	for _, section := range [][]*syzlang.Decl{f.head, meta, includes, f.body, extras, f.defines} {
		f.Syntax.Decls = slices.Concat(f.Syntax.Decls, section, []*syzlang.Decl{{Kind: syzlang.Blank}})
	}
}

// On 32 bits, syzkaller calls this for mmap.
const mmap2 = "__NR_mmap2"

// Source returns the file as it is stored.
func (f *File) Source(arch string) (*syzlang.Source, []*syzlang.Error) {
	return syzlang.NewSource(f.Syntax.Name, outdir.Seal(syzlang.Format(f.Syntax), f.Values), f.Values.Format(), arch)
}

// asWord returns a type for a field that C declares as a long, or as an array of those.
func asWord(t *iface.Type, word int64) *iface.Type {
	switch {
	case t.Kind == iface.Array:
		t = new(*t)
		t.Elem = asWord(t.Elem, word)
	case t.Size == word && t.Bits == 0:
		t = new(*t)
		t.Word, t.Wide = true, false
	}
	return t
}
