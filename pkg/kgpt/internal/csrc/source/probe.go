// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package source

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
)

const probePrefix, outlineSuffix = "__kgpt_probe_", ".outline.c"

func probeText(exprs []string) string {
	var text strings.Builder
	for i, expr := range exprs {
		fmt.Fprintf(&text, "static const unsigned long long %v%v = (unsigned long long)%v;\n", probePrefix, i, expr)
	}
	return text.String()
}

func probeResults(unit *ctree.Unit, exprs []string) map[string]*ctree.Node {
	values := map[string]*ctree.Node{}
	for i, expr := range exprs {
		if decl := unit.Decl(fmt.Sprint(probePrefix, i)); decl != nil && decl.Body().Kind == ctree.Const {
			values[expr] = decl.Body()
		}
	}
	return values
}

// Evaluate has clang work out C expressions as if they stood at the end of a compiled file. Those that are not
// integer constants there are left out. Only the file's outline is read, so the result outlasts changes to its code.
func (p *Code) Evaluate(file string, exprs []string) map[string]*ctree.Node {
	text, err := p.Tree.ReadFile(file)
	if err != nil || len(exprs) == 0 {
		return nil
	}
	p.Tree.Index.Note(file)
	obj, _ := p.Tree.Object(file)
	job := clang.Job{File: file + outlineSuffix, Text: index.Outline(text) + "\n" + probeText(exprs), Flags: obj.Flags,
		Prefix: probePrefix, SkipBodies: true}
	return probeResults(p.run(job, tierCommon), exprs)
}

// Extract works out C expressions as syz-extract would for a description with the given includes.
// It returns clang's first error if the includes alone do not compile.
func (p *Code) Extract(includes, exprs []string) (map[string]*ctree.Node, string) {
	return p.extract(includes, nil, exprs, false)
}

// ExtractFile is Extract for a description that also defines some constants, and whose includes are known to compile on
// some architecture. It skips the bodies of their functions, which take most of the time.
func (p *Code) ExtractFile(includes []string, defines map[string]string, exprs []string) (map[string]*ctree.Node,
	string) {
	return p.extract(includes, defines, exprs, true)
}

func (p *Code) extract(includes []string, defines map[string]string, exprs []string, skipBodies bool) (
	map[string]*ctree.Node, string) {
	name := map[bool]string{false: "kgpt-includes.c", true: "kgpt-declarations.c"}[skipBodies]
	var text strings.Builder
	for _, header := range append(slices.Clip(includes), "asm/unistd.h") {
		fmt.Fprintf(&text, "#include <%v>\n", header)
	}
	for _, macro := range slices.Sorted(maps.Keys(defines)) {
		fmt.Fprintf(&text, "#ifndef %v\n#define %[1]v %v\n#endif\n", macro, defines[macro])
	}
	text.WriteString(probeText(exprs))
	// These make our flags syz-extract's, so that a header which it cannot read is not included.
	flags := []string{"-I.", "-Iinclude/linux", "-Ifs/xfs/libxfs", "-D__DVB_CORE__", "-UCC_USING_FENTRY",
		"-U__NO_FORTIFY", "-UVMLINUX_LOAD_ADDRESS"}
	unit := p.run(clang.Job{File: name, Text: text.String(), Flags: flags, Prefix: probePrefix, SkipBodies: skipBodies},
		tierFor(includes))
	broken := ""
	if len(unit.Errors) != 0 {
		line := 0
		if _, err := fmt.Sscanf(unit.Errors[0], name+":%d:", &line); err != nil || line <= len(includes)+1 {
			broken = unit.Errors[0]
		}
	}
	return probeResults(unit, exprs), broken
}

// Sees says whether a unit reads a file.
func (p *Code) Sees(unit *ctree.Unit, file string) bool {
	_, own := slices.BinarySearch(unit.Headers, file)
	_, common := slices.BinarySearch(p.precompiled(tierCommon).headers, file)
	return own || common
}

// Home returns the file from which a unit has a macro or an enumerator, or "".
func (p *Code) Home(unit *ctree.Unit, name string) string {
	home := ""
	for _, file := range p.Tree.Index.Files(index.Constant, name) {
		if p.Sees(unit, file) && (home == "" || strings.Contains(file, "uapi/") && !strings.Contains(home, "uapi/")) {
			home = file
		}
	}
	return home
}

// Macro returns the definition that a unit has of a macro, or nil.
func (p *Code) Macro(unit *ctree.Unit, name string) *index.Macro {
	if home := p.Home(unit, name); home != "" {
		macros := p.Tree.Index.Macros(home)
		if i := slices.IndexFunc(macros, func(m index.Macro) bool { return m.Name == name }); i >= 0 {
			return &macros[i]
		}
	}
	return nil
}
