// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// implementation is what one driver puts into a hook.
type implementation struct {
	owner *ctree.Decl // The variable or function that does so.
	init  *ctree.Node // The record's initialiser, if it has one.
	value *ctree.Node
}

type driverKey struct {
	parent *handler
	code   *ctree.Decl
}

// findDrivers makes a handler of each driver that the given handlers pass commands on to.
func (x *extractor) findDrivers(parents []*handler) {
	type job struct {
		parent *handler
		member flow.Member
		file   string
	}
	var jobs []job
	for _, h := range parents {
		for _, member := range h.hooks {
			for _, file := range x.on(h).driverFiles(h, member) {
				jobs = append(jobs, job{h, member, file})
			}
		}
	}
	each(x, "parsing drivers", jobs, func(j job) { x.Unit(j.file) })
	for _, j := range jobs {
		x := x.on(j.parent)
		for _, impl := range x.implementations(x.Unit(j.file), j.member) {
			x.addDriver(j.parent, j.member, impl)
		}
	}
}

// driverFiles lists the files that may fill a hook. Of a framework's drivers, only those in use are read.
func (x *extractor) driverFiles(h *handler, member flow.Member) []string {
	if _, bound := h.query.Bindings[member]; bound || x.isDescribedApart(member.Record) {
		return nil
	}
	if fw, hook := x.frameworkBehind(member); fw != nil {
		if h.framework == nil || h.framework.entry != fw.entry {
			return nil
		}
		return slices.DeleteFunc(hookFiles(x.Code, hook), func(f string) bool { return !x.opened[f] })
	}
	const maxFiles = 12
	files := slices.DeleteFunc(hookFiles(x.Code, hook{Member: member}), func(file string) bool {
		return source.Kinship(file, h.Evidence.File) < min(2, source.Kinship(file, file))
	})
	// Where the handler's own module fills the hook, what other modules put there is for their own nodes.
	own, _ := x.Tree.Object(x.Host(h.Evidence.File))
	isForeign := func(file string) bool { obj, _ := x.Tree.Object(file); return obj.Module != own.Module }
	if len(slices.DeleteFunc(slices.Clone(files), isForeign)) > 1 {
		files = nil
	}
	// Its own files may fill the hook without ever naming the record.
	if inModule := slices.DeleteFunc(x.Files(index.Assigned, member.Field), isForeign); len(inModule) <= maxFiles {
		files = appendNew(files, inModule...)
	}
	if len(files) > maxFiles {
		h.Left = appendNew(h.Left, "commands passed on through "+member.Record+"."+member.Field)
		h.LacksCommands = true
		return nil
	}
	return files
}

// implementations finds the initialisers and assignments that fill a hook.
func (x *extractor) implementations(unit *ctree.Unit, member flow.Member) []implementation {
	var found []implementation
	for _, decl := range unit.Decls {
		if !decl.IsFunc && !decl.Type().Base().Internal {
			continue
		}
		for n := range decl.Body().All() {
			if value := n.Field(member.Field); n.Kind == ctree.InitList && n.Type.Key == member.Record && value.Target() != "" {
				found = append(found, implementation{decl, n, value})
			} else if isAssignmentTo(n, member) {
				found = append(found, x.assigned(siteOf(decl, n.Kids[1].Bare()), 0)...)
			}
		}
	}
	return found
}

// assigned follows a function that is put into a hook back through the calls that register it.
func (x *extractor) assigned(value site, depth int) []implementation {
	if name := value.node.Target(); name != "" && !strings.Contains(name, "compat") {
		return []implementation{{value.decl, nil, value.node}}
	}
	var found []implementation
	if value.node.Kind == ctree.Var && depth < 2 && !strings.Contains(value.decl.Name, "compat") {
		for _, arg := range x.arguments(value.decl, int(value.node.Val)) {
			found = append(found, x.assigned(arg.at(arg.node.Bare()), depth+1)...)
		}
	}
	return found
}

func isAssignmentTo(n *ctree.Node, member flow.Member) bool {
	return n.Kind == ctree.Assign && n.Kids[0].Kind == ctree.Member && n.Kids[0].Name == member.Field &&
		n.Kids[0].Of.Key == member.Record
}

func (x *extractor) addDriver(parent *handler, member flow.Member, impl implementation) {
	unit := impl.owner.Unit()
	code := x.Resolve(unit, impl.value.Target())
	if code == nil {
		return
	}
	fw, hook := x.frameworkBehind(member)
	key := driverKey{parent, code}
	h := x.byDriver[key]
	if h == nil {
		h = &handler{kind: iface.Device, group: parent.group, parent: parent, query: parent.query,
			commandAt: parent.commandAt, inner: fw == nil}
		// A framework's drivers get files of their own; a driver's inner hooks stay with it.
		if home := code.Unit().File; !h.inner && x.candidates.drivers[home] != nil {
			h.group = x.candidates.group(home)
		} else if !h.inner {
			h.group = x.candidates.group(unit.File)
		}
		h.query.Own, h.query.Bindings = member, map[flow.Member]flow.Expr{member: {Unit: unit, Node: impl.value}}
		maps.Copy(h.query.Bindings, parent.query.Bindings)
		h.Symbol, h.Evidence = code.Name, declared(code, "behind "+member.Record+"."+member.Field)
		x.byDriver[key], x.handlers = h, append(x.handlers, h)
	}
	if !h.traced && hook.opens != nil {
		hook.opens(x.on(h), h, impl)
	}
}

// neededFiles lists the candidates that are not yet read, but make or serve a descriptor that a handler deals in.
func (x *extractor) neededFiles() []string {
	var files []string
	made := map[*handler]bool{}
	for _, h := range x.handlers {
		for _, token := range h.madeDescriptors() {
			if ops := x.on(h).opsOf(token); ops != nil {
				files, made[x.byOps[ops]] = append(files, ops.Unit().File), true
				x.tie(h.claim(), ops.Unit().File)
			}
		}
		files = append(files, x.wrappedFiles(h)...)
		if fw := x.sharerOf(h); fw != nil && frameworkFile(x.Code, fw) != "" {
			files = append(files, frameworkFile(x.Code, fw))
		}
	}
	for _, h := range x.handlers {
		// A framework with no node of its own is opened through its drivers, so one of them must have one.
		if h.framework != nil && !h.anonymous && h.core == "" && len(h.Paths) == 0 && len(h.calls) != 0 &&
			!slices.ContainsFunc(x.handlers, func(child *handler) bool { return child.parent == h && len(child.Paths) != 0 }) {
			for _, hook := range h.framework.hooks {
				files = append(files, hookFiles(x.Code, hook)...)
			}
		}
		if h.anonymous && !made[h] && len(h.Paths) == 0 && h.query.Entry != nil {
			for file := range x.candidates.devices {
				if path.Dir(file) == path.Dir(h.Evidence.File) && x.Tree.Index.Has(file, index.Assigned, "unlocked_ioctl") {
					files = append(files, file)
				}
			}
		}
	}
	return slices.DeleteFunc(files, func(file string) bool { return x.opened[file] })
}

func (x *extractor) opsOf(token *flow.Token) *ctree.Decl {
	if token.Ops.Node == nil {
		return nil
	}
	return x.Resolve(token.Ops.Unit, token.Ops.Node.Target())
}

// made lists the descriptors and ids that a handler's calls give to user space.
func (h *handler) made() []*flow.Token {
	var tokens []*flow.Token
	for _, c := range h.calls {
		if c.trace != nil && c.trace.Returns != nil {
			tokens = append(tokens, c.trace.Returns)
		}
		tokens = append(tokens, c.made()...)
	}
	return tokens
}

// made lists those that a call writes into its argument.
func (c *call) made() (tokens []*flow.Token) {
	for _, fact := range c.usage().facts(flow.Makes) {
		tokens = append(tokens, fact.Token)
	}
	return tokens
}

func (h *handler) madeDescriptors() []*flow.Token {
	return slices.DeleteFunc(h.made(), func(token *flow.Token) bool { return token.Core != "fd" })
}

// traceHandlers follows every command of every new handler, and then those of the drivers behind them.
func (x *extractor) traceHandlers() {
	// Files that were opened since may hold drivers of the frameworks that are traced already.
	known := slices.DeleteFunc(slices.Clone(x.handlers), func(h *handler) bool { return h.framework == nil })
	x.findDrivers(known)
	for x.Err() == nil {
		fresh := slices.DeleteFunc(slices.Clone(x.handlers), func(h *handler) bool { return h.traced })
		if len(fresh) == 0 {
			return
		}
		each(x, "following commands", fresh, x.guarded((*extractor).traceDevice))
		x.findDrivers(fresh)
	}
}

// wrappedFiles has the frameworks that a handler with no node passes commands to, since it may be behind theirs.
func (x *extractor) wrappedFiles(h *handler) (files []string) {
	for file, fws := range x.candidates.frameworks {
		isWrapped := slices.ContainsFunc(fws, func(fw *framework) bool { return slices.Contains(h.forwards, fw.entry) })
		if isWrapped && len(h.Paths) == 0 && h.parent == nil && h.kind == iface.Device {
			files = append(files, file)
		}
	}
	return files
}
