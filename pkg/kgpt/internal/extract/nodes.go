// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/index"
)

// A character device is registered by number in one place, and its node is named in another.
// Nothing in the code ties the two but nearness, so the nearest naming is taken.

func namingCalls() []string {
	return []string{"device_create", "device_create_with_groups", "dev_set_name", "kobject_set_name"}
}

// findNodePaths finds the nodes that go with a registration in the given function.
func (x *extractor) findNodePaths(h *handler, registrar *ctree.Decl) {
	unit := registrar.Unit()
	scopes := []func() []*ctree.Decl{
		func() []*ctree.Decl { return []*ctree.Decl{registrar} },
		func() []*ctree.Decl { return x.neighbours(registrar) },
		func() []*ctree.Decl { return unit.Decls },
		func() []*ctree.Decl { return x.partnerDecls(registrar) },
		func() []*ctree.Decl { return x.folderDecls(unit.File) },
	}
	const partners = 3
	for i, scope := range scopes {
		decls := scope()
		var names []text
		for _, call := range callsIn(decls, namingCalls()...) {
			// Most devices that get a name get no node: those have no number.
			if i == 0 || strings.HasPrefix(call.node.Callee(), "device_create") || numbersDevices(call.decl, i == len(scopes)-1) ||
				i == partners && numbersDevices(registrar, false) {
				names = append(names, x.nodeNames(call)...)
			}
		}
		if len(names) == 0 && i == len(scopes)-1 {
			names = x.wholeDevnodes(decls)
		}
		if len(names) != 0 {
			h.addNames("/dev/", closest(names, h, registrar, i >= partners), "")
			return
		}
	}
}

// neighbours lists the functions that call fn, and those of its file that it calls.
func (x *extractor) neighbours(fn *ctree.Decl) []*ctree.Decl {
	var decls []*ctree.Decl
	for _, use := range x.uses(fn) {
		decls = appendNew(decls, use.decl)
	}
	for _, name := range fn.Refs {
		if callee := fn.Unit().Decl(name); callee != nil && callee.IsFunc {
			decls = appendNew(decls, callee)
		}
	}
	return decls
}

// partnerDecls lists the code of the other files that call fn.
func (x *extractor) partnerDecls(fn *ctree.Decl) []*ctree.Decl {
	var units []*ctree.Unit
	var decls []*ctree.Decl
	for _, use := range x.uses(fn) {
		if unit := use.decl.Unit(); unit != fn.Unit() && !slices.Contains(units, unit) {
			units, decls = append(units, unit), append(decls, unit.Decls...)
		}
	}
	return decls
}

// folderDecls lists the code of the files next to one that name devices, if they are of its module.
func (x *extractor) folderDecls(file string) []*ctree.Decl {
	own, _ := x.Tree.Object(file)
	var decls []*ctree.Decl
	var seen []string
	for _, callee := range append(namingCalls(), "devnode") {
		for _, other := range x.Files(index.Mention, callee) {
			obj, _ := x.Tree.Object(other)
			if other != file && obj.Module == own.Module && path.Dir(other) == path.Dir(file) && !slices.Contains(seen, other) {
				seen, decls = append(seen, other), append(decls, x.Unit(other).Decls...)
			}
		}
	}
	return decls
}

// numbersDevices says whether a function, or unless strict its file, gives a device a number.
func numbersDevices(fn *ctree.Decl, strict bool) bool {
	devt := memberNode(flow.Member{Record: "device", Field: "devt"})
	numbers := func(decl *ctree.Decl) bool {
		return decl.Names("snd_device_alloc") || decl.Names("snd_register_device") || decl.Names("cdev_device_add") ||
			decl.Names("posix_clock_register") || decl.IsFunc && len(writes(decl, devt)) != 0
	}
	if numbers(fn) {
		return true
	}
	return slices.ContainsFunc(fn.Unit().Decls, func(decl *ctree.Decl) bool {
		return (!strict || decl.Names(fn.Name) || fn.Names(decl.Name)) && numbers(decl)
	})
}

// closest picks, among the nodes of a file with several, those that share a word with the handler.
func closest(names []text, h *handler, registrar *ctree.Decl, far bool) []text {
	score := func(name text) int {
		score := 0
		for word := range strings.FieldsFuncSeq(iface.Identifier(name.value), func(r rune) bool { return r == '_' }) {
			if len(word) > 1 && strings.Contains(h.Symbol+" "+path.Base(registrar.File), word) {
				score++
			}
		}
		return score
	}
	best := score(slices.MaxFunc(names, func(a, b text) int { return score(a) - score(b) }))
	if !far {
		return names
	}
	return slices.DeleteFunc(names, func(name text) bool { return score(name) < best })
}

// nodeNames lists the nodes that one call names.
func (x *extractor) nodeNames(call site) []text {
	names := x.formatted(call, formatArg(call.node.Callee()), 0)
	unit := call.decl.Unit()
	if slices.ContainsFunc(unit.Decls, func(decl *ctree.Decl) bool { return decl.Names("snd_device_alloc") }) {
		for i := range names {
			names[i].value = "snd/" + names[i].value
		}
		return names
	}
	names = x.throughDevnode(x.devnodeOf(call), names)
	return slices.DeleteFunc(names, func(name text) bool { return strings.Contains(name.value, deviceName) })
}

// devnodeOf finds the callback with which a device's class or type moves its node into a folder.
func (x *extractor) devnodeOf(call site) *ctree.Decl {
	unit := call.decl.Unit()
	owners := []site{call.arg(0)}
	if !strings.HasPrefix(call.node.Callee(), "device_create") {
		owners = nil
		for _, field := range []string{"type", "class"} {
			owners = append(owners, x.stored(call, memberNode(flow.Member{Record: "device", Field: field}))...)
		}
	}
	for _, owner := range owners {
		if decl := x.Resolve(unit, owner.node.Target()); decl != nil && decl.Body().Kind == ctree.InitList {
			if name := decl.Body().Field("devnode").Target(); name != "" {
				return x.Resolve(decl.Unit(), name)
			}
			continue
		}
		for _, set := range x.stored(call, memberNode(flow.Member{Record: "class", Field: "devnode"})) {
			return x.Resolve(unit, set.node.Target())
		}
	}
	return nil
}

func (x *extractor) devnodeTexts(devnode *ctree.Decl) []text {
	var texts []text
	for n := range devnode.Body().All() {
		if n.Kind == ctree.Return {
			texts = append(texts, x.texts(site{devnode, n.Kids[0]}, 0)...)
		}
	}
	return texts
}

func (x *extractor) throughDevnode(devnode *ctree.Decl, names []text) []text {
	if devnode == nil || len(x.devnodeTexts(devnode)) == 0 {
		return names
	}
	var nodes []text
	for _, format := range x.devnodeTexts(devnode) {
		if !strings.Contains(format.value, deviceName) {
			nodes = append(nodes, format)
			continue
		}
		for _, name := range names {
			nodes = append(nodes, text{strings.ReplaceAll(format.value, deviceName, name.value), name.pos})
		}
	}
	return nodes
}

// wholeDevnodes lists the nodes that devnode callbacks name without the help of a device's name.
func (x *extractor) wholeDevnodes(decls []*ctree.Decl) []text {
	var names []text
	for _, decl := range decls {
		if devnode := decl.Unit().Decl(decl.Body().Field("devnode").Target()); devnode != nil {
			names = append(names, x.throughDevnode(devnode, nil)...)
		}
	}
	return names
}
