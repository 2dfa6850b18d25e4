// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package emit prints the data model as syzlang.
package emit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Options say what the descriptions will be compiled with.
type Options struct {
	// Gap, if set, is what need not be printed.
	Gap *existing.Gap
	// Upstream is a syzkaller checkout, or nil. Others are the generated descriptions that stay as they are.
	Upstream *existing.Tree
	Others   []*syzlang.Source
	// Siblings are the files that stand in for the printed ones on other architectures.
	Siblings []*syzlang.Source
	// Former are the generated files that are there, whose calls keep their names.
	Former []*syzlang.File
	// Omit names files not to print, and Variants has other names for some. Both go by FileName.
	Omit     map[string]bool
	Variants map[string]string
	// Rigid are the structs that must not lean on the alignment of their 64-bit fields.
	Rigid map[StructKey]bool
	// Evaluate works out constants as syz-extract would, and says if the includes do not compile.
	Evaluate func(includes, exprs []string) (values map[string]*ctree.Node, broken string)
	Jobs     int
}

// StructKey names a struct of a group.
type StructKey struct{ File, Name string }

// File is the description of one group.
type File struct {
	Group  *iface.Group
	Syntax *syzlang.File
	// Consts are those of the architecture that it is printed for, and Values those of all that it serves.
	Consts map[string]uint64
	Values syzlang.Values
	// Private has the constants that it defines as numbers.
	Private map[string]iface.Const
	// Calls gives the names of the calls that are printed for each handler.
	Calls map[*iface.Handler][]string
	// Evidence is what stands behind each *syzlang.Decl and *syzlang.Field.
	Evidence map[any][]iface.Evidence
	Notes    []string // For the user.

	printedAs map[*iface.Struct]string
	callNames map[string]string // The data model's, by the printed ones.

	includes            []string
	needs               map[string]string // The header that the text of a define needs.
	head, body, defines []*syzlang.Decl
}

// OwnNames gives the data model's name for each call and struct that is printed under another.
func (f *File) OwnNames() map[string]string {
	names := maps.Clone(f.callNames)
	for s, printed := range f.printedAs {
		names[printed] = s.Name
	}
	maps.DeleteFunc(names, func(printed, name string) bool { return printed == name })
	return names
}

var filePrefixes = map[iface.Kind]string{iface.Device: "dev_", iface.Socket: "socket_", iface.FileSystem: "fs_ioctl_",
	iface.Netlink: "socket_netlink_"}

// FileName returns the name of a group's description.
func FileName(g *iface.Group) string {
	if g.Kind == iface.Netlink {
		return filePrefixes[g.Kind] + strings.TrimPrefix(g.Name, "nl_") + outdir.Suffix
	}
	return filePrefixes[g.Kind] + g.Name + outdir.Suffix
}

// DriverName is the reverse of FileName. It gives nothing for a family of sockets.
func DriverName(file string) string {
	for _, kind := range []iface.Kind{iface.Device, iface.FileSystem} {
		if name, ok := strings.CutPrefix(file, filePrefixes[kind]); ok {
			return strings.TrimSuffix(name, outdir.Suffix)
		}
	}
	return ""
}

// Print describes every group that has something left to describe.
func Print(ifaces *iface.Kernel, opts Options) []*File {
	p := newPlan(ifaces, opts)
	names := newNamespace(opts, ifaces.Arch)
	resources := p.settleResources(names)
	var printers []*printer
	for _, g := range p.groups {
		pr := newPrinter(g, ifaces, opts, names)
		pr.resources = resources
		pr.printHandlers()
		if len(pr.Calls) != 0 {
			printers = append(printers, pr)
		}
	}
	parallel.Each(len(printers), 2*opts.Jobs, func(i int) { printers[i].chooseIncludes() })
	var files []*File
	for _, pr := range printers {
		pr.bindConsts()
		pr.shareTemplates()
		pr.assemble()
		pr.preventSquashing()
		files = append(files, pr.File)
	}
	keepNames(files, opts.Former, names)
	return files
}

// printer prints one group.
type printer struct {
	*File
	group     *groupPlan
	ifaces    *iface.Kernel
	opts      Options
	names     *namespace
	resources map[string]*resource

	// The sections of the file.
	declared, calls, types, sets []*syzlang.Decl

	structs        map[string]*layout
	consts         map[iface.Const][]*syzlang.Expr // Where each constant is used, so that it can be renamed.
	values         map[string]*ctree.Node          // What the includes give.
	own            bool                            // What is being printed belongs to this group alone.
	shared         map[string]string               // The names of declarations that several places use, by their text.
	commandHeaders map[string]bool
	ownDevice      string // What iface.OwnDevice is printed as.
	sketching      bool   // Types keep the model's names.
}

func newPrinter(g *groupPlan, ifaces *iface.Kernel, opts Options, names *namespace) *printer {
	return &printer{group: g, ifaces: ifaces, opts: opts, names: names, structs: map[string]*layout{},
		shared: map[string]string{}, commandHeaders: map[string]bool{}, consts: map[iface.Const][]*syzlang.Expr{},
		File: &File{Group: cmp.Or(g.origin, g.Group), Calls: map[*iface.Handler][]string{},
			Evidence:  map[any][]iface.Evidence{},
			printedAs: map[*iface.Struct]string{}, callNames: map[string]string{}, Private: map[string]iface.Const{},
			needs: map[string]string{}}}
}

func (pr *printer) arch() iface.Arch { return iface.ArchNamed(pr.ifaces.Arch) }

func comment(format string, args ...any) *syzlang.Decl {
	return &syzlang.Decl{Kind: syzlang.Comment, Text: " " + fmt.Sprintf(format, args...)}
}

func (pr *printer) assemble() {
	base, blank := FileName(pr.Group), []*syzlang.Decl{{Kind: syzlang.Blank}}
	pr.Syntax = &syzlang.File{Name: cmp.Or(pr.opts.Variants[base], base)}
	pr.head = slices.Concat([]*syzlang.Decl{comment("%v", outdir.Licence[0]), comment("%v", outdir.Licence[1])}, blank,
		outdir.Header(pr.ifaces.Version, pr.Models(), pr.Syntax.Name, base))
	pr.body = slices.Concat(pr.declared, blank, pr.calls, blank, pr.types, blank, pr.sets)
	pr.Serve(syzlang.Values{pr.ifaces.Arch: pr.Consts}, nil, false)
}

// preventSquashing marks the calls that the fuzzer would otherwise panic on.
func (pr *printer) preventSquashing() {
	scope := syzlang.NewScope(pr.ifaces.Arch, []*syzlang.Source{{File: pr.Syntax}})
	for _, d := range pr.calls {
		if d.Kind == syzlang.Call && scope.SquashesPages(d) {
			d.Attrs = append(d.Attrs, syzlang.Name("no_squash"))
		}
	}
}
