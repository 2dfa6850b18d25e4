// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// A character device is registered by number in one place, and its node is named in another.
// Nothing in the code ties the two but nearness, so the nearest naming is taken.

func namingCalls() []string {
	return []string{"device_create", "device_create_with_groups", "dev_set_name", "kobject_set_name"}
}

func createsDevice(call site) bool { return strings.HasPrefix(call.node.Callee(), "device_create") }

// namesNoDevice tells the naming of a kobject that is not a device's, such as that of a cdev.
func namesNoDevice(call site) bool {
	object := call.arg(0).node
	return call.node.Callee() == "kobject_set_name" && (object.Op != ctree.AddrOf || object.Kids[0].Of.Name != "device")
}

// scope is how far from a registration its naming is sought.
type scope int

const (
	functionScope scope = iota
	nearScope
	fileScope
	partnerScope
	anyScope
)

func (x *extractor) declsIn(s scope, fn *ctree.Decl) []*ctree.Decl {
	switch s {
	case functionScope:
		return []*ctree.Decl{fn}
	case nearScope:
		return x.neighbours(fn)
	case fileScope:
		return fn.Unit().Decls
	case partnerScope:
		return x.partnerDecls(fn)
	}
	return x.folderDecls(fn.Unit().File)
}

// findNodePaths finds the nodes that go with a registration.
func (x *extractor) findNodePaths(h *handler, registration site, widest scope) {
	nearest := functionScope
	if strings.HasSuffix(registration.node.Callee(), "register_chrdev") {
		if len(callsIn(registration.decl.Unit().Decls, "register_chrdev", "__register_chrdev")) == 1 {
			nearest = fileScope // A whole major number is taken, so every node that the file makes is of it.
		} else if names := x.nodesOfMajor(registration); len(names) != 0 {
			h.addNames("/dev/", names, "")
			return
		}
	}
	for s := nearest; s <= widest; s++ {
		decls := x.declsIn(s, registration.decl)
		var names []text
		calls := slices.DeleteFunc(callsIn(decls, namingCalls()...), namesNoDevice)
		strict := s == anyScope ||
			slices.ContainsFunc(calls, func(call site) bool { return x.numbersDevices(call.decl, true) })
		for _, call := range calls {
			// Most devices that get a name get no node: those have no number.
			numbered := s == functionScope || createsDevice(call) || x.numbersDevices(call.decl, strict) ||
				s == partnerScope && x.numbersDevices(registration.decl, false)
			if numbered && !namesAnother(call, registration) {
				names = append(names, x.nodeNames(call, registration)...)
			}
		}
		if len(names) == 0 && s == anyScope {
			names = x.wholeDevnodes(decls)
		} else if len(names) == 0 && s == functionScope {
			for _, name := range writes(registration.decl, memberNode(flow.Member{Record: "device", Field: "init_name"})) {
				names = append(names, x.texts(name, 0)...)
			}
		}
		h.addNames("/dev/", closest(names, h.Symbol), "")
		if len(names) != 0 {
			return
		}
	}
}

// nodesOfMajor finds the nodes that are named where the variable which keeps a major number is used.
func (x *extractor) nodesOfMajor(registration site) []text {
	major := ""
	for n := range registration.decl.Body().All() {
		if n.Kind == ctree.Assign && n.Line >= registration.line && n.Kids[0].Kind == ctree.Global && major == "" {
			major = n.Kids[0].Name
		}
	}
	var names []text
	for _, file := range x.Files(index.Mention, major) {
		if path.Dir(file) != path.Dir(registration.decl.File) {
			continue
		}
		for _, call := range callsIn(x.Unit(file).Decls, namingCalls()...) {
			if call.decl.Names(major) {
				names = append(names, x.nodeNames(call, registration)...)
			}
		}
	}
	return names
}

// namesAnother says whether the registration that is nearest to a naming is that of other operations.
func namesAnother(naming, registration site) bool {
	others := callsIn([]*ctree.Decl{naming.decl}, "cdev_init")
	if len(others) == 0 || registration.node.Callee() != "cdev_init" {
		return false
	}
	distance := func(s site) int32 { return max(s.line-naming.line, naming.line-s.line) }
	nearest := slices.MinFunc(others, func(a, b site) int { return int(distance(a) - distance(b)) })
	return nearest.arg(1).node.Target() != registration.arg(1).node.Target()
}

// closest keeps, of nodes that are named in different places, those that share most with the table's name.
func closest(names []text, symbol string) []text {
	scores, best := map[flow.Pos]int{}, 0
	for _, name := range names {
		score := 0
		for word := range strings.SplitSeq(iface.Identifier(path.Base(name.value)), "_") {
			if len(word) > 1 && strings.Contains(symbol, word) {
				score++
			}
		}
		scores[name.pos], best = max(scores[name.pos], score), max(best, score)
	}
	return slices.DeleteFunc(slices.Clone(names), func(name text) bool { return scores[name.pos] < best })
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
func (x *extractor) numbersDevices(fn *ctree.Decl, strict bool) bool {
	devt := memberNode(flow.Member{Record: "device", Field: "devt"})
	numbers := func(decl *ctree.Decl) bool {
		return decl.Names("cdev_device_add") || decl.IsFunc && len(writes(decl, devt)) != 0 ||
			x.frameworkWith(func(fw *framework) bool { return slices.ContainsFunc(fw.numbering, decl.Names) }) != nil
	}
	if numbers(fn) {
		return true
	}
	return slices.ContainsFunc(fn.Unit().Decls, func(decl *ctree.Decl) bool {
		return (!strict || decl.Names(fn.Name) || fn.Names(decl.Name)) && numbers(decl)
	})
}

// nodeNames lists the nodes that one call names.
func (x *extractor) nodeNames(call, registration site) []text {
	names := x.formatted(call, formatArg(call.node.Callee()), 0)
	fw := x.frameworkWith(func(fw *framework) bool {
		return fw.folder != "" && len(callsIn(call.decl.Unit().Decls, fw.numbering[0])) != 0
	})
	if fw != nil {
		for i := range names {
			names[i].value = fw.folder + names[i].value
		}
		return names
	}
	names = x.throughDevnode(x.devnodeOf(call, registration), names)
	return slices.DeleteFunc(names, func(name text) bool { return strings.Contains(name.value, deviceName) })
}

// devnodeOf finds the callback with which a device's class or type moves its node into a folder.
func (x *extractor) devnodeOf(call, registration site) *ctree.Decl {
	unit := call.decl.Unit()
	owners := []site{call.arg(0)}
	if !createsDevice(call) {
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
		devnode := memberNode(flow.Member{Record: "class", Field: "devnode"})
		if sets := append(x.stored(call, devnode), x.stored(registration, devnode)...); len(sets) != 0 {
			return x.Resolve(sets[0].decl.Unit(), sets[0].node.Target())
		}
	}
	return nil
}

func (x *extractor) throughDevnode(devnode *ctree.Decl, names []text) []text {
	var formats, nodes []text
	for _, value := range returns(devnode) {
		formats = append(formats, x.texts(value, 0)...)
	}
	if len(formats) == 0 {
		return names
	}
	for _, format := range formats {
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
