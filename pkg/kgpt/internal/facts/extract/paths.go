// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

func (h *handler) addPath(pattern string, why iface.Evidence) {
	const maxPaths = 8
	pattern = strings.ReplaceAll(pattern, "!", "/") // As the driver core does.
	printable := !strings.ContainsFunc(pattern, func(r rune) bool { return r < ' ' || r > '~' }) &&
		!strings.ContainsAny(pattern, `"'\%`)
	if printable && !strings.HasSuffix(pattern, "/") && len(h.Paths) < maxPaths &&
		!slices.ContainsFunc(h.Paths, func(p iface.Path) bool { return p.Pattern == pattern }) {
		h.Paths = append(h.Paths, iface.Path{Pattern: pattern, Evidence: why})
	}
}

func (h *handler) addNames(dir string, names []text, suffix string) {
	for _, name := range names {
		h.addPath(dir+name.value+suffix, evidence(name.pos, "the node's name"))
	}
}

// findPaths looks at how a table of operations is registered.
func (x *extractor) findPaths(h *handler, ops operations) {
	if fw := x.ownerOfTable(ops.init.Type.Name); fw != nil {
		h.addPath(fw.paths[0], declared(ops.decl, "where the framework puts its nodes"))
		return
	}
	uses := x.uses(ops.decl)
	if ops.decl.IsFunc {
		uses = []site{siteOf(ops.decl, ops.init)}
	}
	var others []site
	known := false
	for _, use := range uses {
		if x.registeredByName(h, use) {
			known = true
		} else {
			others = append(others, use)
		}
	}
	for _, use := range others {
		if x.isCharDevice(use.node) {
			h.numbered = true
			x.findNodePaths(h, use, anyScope)
		} else if !known && h.query.Entry != nil && !x.isFileSystem(h) {
			x.findIndirect(h, ops, use)
		}
	}
	h.mounted = h.mounted || slices.ContainsFunc(uses, func(use site) bool {
		return x.Tree.Index.Has(use.decl.File, index.Mention, "file_system_type")
	})
}

// findIndirect handles a table that is registered through a helper, or from a list.
func (x *extractor) findIndirect(h *handler, ops operations, use site) {
	switch n := use.node; {
	case n.Field("name") != nil && n.Field("fops") != nil && use.decl.Type().Kind == ctree.Array:
		h.addNames("/dev/", x.texts(use.at(n.Field("name")), 0), "")
	case n.Kind == ctree.InitList && n.Type.Kind == ctree.Array:
		x.findListedFile(h, use, slices.IndexFunc(n.Kids, func(init *ctree.Node) bool {
			return init.Kids[0].Target() == ops.decl.Name
		}))
	case n.Callee() != "":
		for _, init := range callsIn([]*ctree.Decl{x.Resolve(use.decl.Unit(), n.Callee())}, "cdev_init") {
			x.findNodePaths(h, init, nearScope)
		}
	default:
		x.findNodePaths(h, use, fileScope)
	}
}

// findListedFile handles a loop that makes files from a list of tables and a list of names.
func (x *extractor) findListedFile(h *handler, list site, i int) {
	for _, call := range x.uses(list.decl) {
		fs, ok := pseudoFile(call.node.Callee())
		names := call.decl.Unit().Decl(call.arg(0).node.Target())
		if !ok || names == nil || i >= len(names.Body().Kids) {
			continue
		}
		for _, dir := range x.pseudoDirs(fs, call, 0) {
			h.addNames(dir, x.texts(siteOf(names, names.Body().Kids[i].Kids[0]), 0), "")
		}
	}
}

func (x *extractor) isCharDevice(n *ctree.Node) bool {
	return slices.Contains([]string{"cdev_init", "register_chrdev", "__register_chrdev"}, n.Callee()) ||
		isAssignmentTo(n, member("cdev", "ops")) ||
		x.frameworkWith(func(fw *framework) bool { return slices.Contains(fw.numbering, n.Callee()) }) != nil
}

// record names the one that a use of a table initialises, or assigns to a field of.
func (use site) record() string {
	if use.node.Kind == ctree.Assign && use.node.Kids[0].Kind == ctree.Member {
		return use.node.Kids[0].Of.Name
	}
	return use.node.Type.Name
}

// registeredByName handles the registrations that name the node themselves, or make none.
func (x *extractor) registeredByName(h *handler, use site) bool {
	switch record := use.record(); {
	case slices.ContainsFunc(x.frameworks, func(fw *framework) bool {
		return fw.registers != nil && fw.registers(x, h, use)
	}):
	case record == "miscdevice":
		names := x.sibling(use, record, "nodename")
		if len(names) == 0 {
			names = x.sibling(use, record, "name")
		}
		h.addNames("/dev/", names, "")
	case record == "inode":
		h.mounted = true
	case record == "file": // It replaces the operations of a file that is open.
	case makesFile(use.node.Callee()) || x.wrapsFileMaker(use):
		h.anonymous = true
	default:
		return x.findPseudoFile(h, use)
	}
	return true
}

func makesFile(function string) bool {
	return strings.HasPrefix(function, "anon_inode_") || strings.HasPrefix(function, "alloc_file")
}

func (x *extractor) wrapsFileMaker(use site) bool {
	callee := use.decl.Unit().Decl(use.node.Callee())
	return callee != nil && slices.ContainsFunc(callee.Refs, makesFile)
}

// sibling lists the strings of another field of the record that use initialises or assigns to.
func (x *extractor) sibling(use site, record, field string) []text {
	if value := use.node.Field(field); value != nil {
		return x.texts(use.at(value), 0)
	}
	target := memberNode(flow.Member{Record: record, Field: field})
	if use.node.Kind == ctree.Assign {
		target.Kids = use.node.Kids[0].Kids
	}
	var texts []text
	for _, decl := range append([]*ctree.Decl{use.decl}, use.decl.Unit().Decls...) {
		for _, source := range writes(decl, target) {
			if decl.IsFunc {
				texts = append(texts, x.texts(source, 0)...)
			}
		}
		if len(texts) != 0 || field == "nodename" && use.decl.IsFunc {
			break
		}
	}
	return texts
}

func callsIn(decls []*ctree.Decl, callees ...string) []site {
	var calls []site
	for _, decl := range decls {
		if decl == nil || !slices.ContainsFunc(callees, decl.Names) {
			continue
		}
		for n := range decl.Body().All() {
			if n.Kind == ctree.Call && slices.Contains(callees, n.Callee()) {
				calls = append(calls, siteOf(decl, n))
			}
		}
	}
	return calls
}
