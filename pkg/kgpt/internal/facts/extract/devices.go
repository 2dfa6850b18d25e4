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

// findDevices makes and traces the handlers of the file operations in some candidates, and in those that go with them.
func (x *extractor) findDevices(files []string) {
	for ; len(files) != 0 && x.Err() == nil; files = x.neededFiles() {
		for files = x.unopened(files); len(files) != 0; {
			each(x, "parsing", files, func(file string) { x.as(file).prefetch(file) })
			var more []string
			for _, file := range files {
				needed := x.as(file).readCandidate(file)
				more = append(more, needed...)
				x.tie(file, needed...)
			}
			files = x.unopened(more)
		}
		x.traceHandlers()
	}
}

// unopened adds the rest of each file's group, since a description file is always written whole.
func (x *extractor) unopened(files []string) []string {
	groups := map[string]bool{}
	var fresh []string
	for _, file := range files {
		if !x.opened[file] {
			x.opened[file], fresh = true, append(fresh, file)
			groups[x.candidates.groups[file]] = true
		}
	}
	for file, group := range x.candidates.groups {
		if groups[group] && !x.opened[file] {
			x.opened[file], fresh = true, append(fresh, file)
		}
	}
	slices.Sort(fresh)
	return fresh
}

// prefetch parses what readCandidate will need, so that the parsing runs side by side.
func (x *extractor) prefetch(file string) {
	if x.candidates.groups[file] == "" && x.candidates.has(file) {
		return
	}
	for _, ops := range x.tablesIn(x.Unit(file)) {
		x.function(ops, x.ioctlField(ops.init.Type.Name))
	}
}

// readCandidate adds a file's handlers, and returns the other files that they need.
func (x *extractor) readCandidate(file string) (needed []string) {
	for _, fw := range x.candidates.drivers[file] {
		needed = append(needed, frameworkFile(x.Code, fw))
	}
	if group := x.candidates.groups[file]; group != "" {
		x.tie(file, groupClaim+group)
	}
	if x.candidates.groups[file] == "" && x.candidates.has(file) {
		return needed
	}
	unit := x.Unit(file)
	for _, fw := range x.candidates.frameworks[file] {
		if entry := unit.Decl(fw.entry); entry != nil {
			x.handlerOf(entry, file)
		}
	}
	tables := x.tablesIn(unit)
	if len(tables) == 0 && len(unit.Errors) != 0 && x.candidates.frameworks[file] == nil && len(unit.Decls) == 0 {
		x.addFailed(file, iface.Device, x.candidates.group(file))
	}
	for _, ops := range tables {
		needed = append(needed, x.addTable(ops)...)
	}
	return needed
}

func (x *extractor) addFailed(file string, kind iface.Kind, group string) {
	h := &handler{kind: kind, group: group, traced: true}
	h.Symbol, h.Evidence = path.Base(file), evidence(flow.Pos{File: file, Line: 1}, "")
	h.Incomplete = true
	h.Outcome, h.Reasons = iface.Failed, []string{"parsing: " + x.Unit(file).Errors[0]}
	x.handlers = append(x.handlers, h)
	x.tie(file, h.claim())
}

// tablesIn finds the tables of file operations in a unit, also inside arrays and other records.
func (x *extractor) tablesIn(unit *ctree.Unit) []operations {
	var tables []operations
	for _, decl := range unit.Decls {
		if base := decl.Type().Base(); decl.IsFunc && !x.mayHoldTable(decl) || !decl.IsFunc && !base.Internal {
			continue
		}
		for n := range decl.Body().All() {
			if n.Kind == ctree.InitList && x.ioctlField(n.Type.Name) != "" {
				tables = append(tables, operations{decl, n})
			}
		}
	}
	return tables
}

func (x *extractor) mayHoldTable(fn *ctree.Decl) bool {
	for i := range fn.Locals {
		if x.ioctlField(fn.LocalType(i).Name) != "" {
			return true
		}
	}
	return false
}

// function returns the code behind a field of a table, or nil.
func (x *extractor) function(ops operations, field string) *ctree.Decl {
	name := ops.init.Field(field).Target()
	if name == "" {
		return nil
	}
	if decl := x.Resolve(ops.decl.Unit(), name); decl != nil && decl.IsFunc {
		return decl
	}
	return nil
}

// addTable gives a table to the handler of its ioctl function: tables that share one are one handler.
func (x *extractor) addTable(ops operations) (needed []string) {
	file := ops.decl.Unit().File
	entry := x.function(ops, x.ioctlField(ops.init.Type.Name))
	var h *handler
	switch {
	case entry == nil:
		h = &handler{kind: iface.Device, group: x.candidates.group(file)}
		x.handlers = append(x.handlers, h)
	case x.frameworkOf(entry) != nil:
		h, needed = x.handlerOf(entry, entry.Unit().File), []string{entry.Unit().File}
		if file != entry.Unit().File {
			h.users = append(h.users, file)
			return needed
		}
	default:
		needed = []string{file}
		if !entry.Static {
			needed = appendNew(slices.DeleteFunc(x.Files(index.Mention, entry.Name),
				func(f string) bool { return !x.candidates.devices[f] }), file)
		}
		home := needed[0]
		if slices.Contains(needed, entry.Unit().File) {
			home = entry.Unit().File
		}
		h = x.handlerOf(entry, home)
	}
	h.ops = append(h.ops, ops)
	x.tie(file, h.claim())
	x.byOps[ops.decl] = h
	return needed
}

func (x *extractor) frameworkOf(entry *ctree.Decl) *framework {
	for _, fw := range x.candidates.frameworks[entry.Unit().File] {
		if fw.entry == entry.Name {
			return fw
		}
	}
	return nil
}

func (x *extractor) handlerOf(entry *ctree.Decl, home string) *handler {
	if x.byEntry[entry] == nil {
		h := &handler{kind: iface.Device, group: x.candidates.group(home), framework: x.frameworkOf(entry),
			query: flow.Query{Entry: entry, Stop: x.stop}, commandAt: max(entry.Params-2, 0)}
		if h.framework != nil {
			h.query.Examples = h.framework.examples
		}
		x.byEntry[entry], x.handlers = h, append(x.handlers, h)
	}
	return x.byEntry[entry]
}

// traceDevice finds how a handler's descriptor is got, and follows its calls.
func (x *extractor) traceDevice(h *handler) {
	h.traced = true
	slices.SortStableFunc(h.ops, func(a, b operations) int {
		return strings.Compare(a.decl.File+" "+a.decl.Name, b.decl.File+" "+b.decl.Name)
	})
	if h.parent == nil {
		x.identify(h)
	}
	if h.query.Entry == nil {
		x.noteMissingIoctl(h)
	} else {
		x.traceIoctls(h, h.query, h.commandAt)
	}
	if h.framework != nil {
		x.traceFrameworkExtras(h)
	}
	if h.kind == iface.Device && h.core == "" && (len(h.Paths) != 0 || h.anonymous) &&
		(h.framework == nil || h.framework.transfers == nil) {
		x.traceTransfers(h)
	}
}

func (x *extractor) identify(h *handler) {
	if len(h.ops) != 0 && h.framework == nil {
		h.Symbol, h.Evidence = h.ops[0].decl.Name, declared(h.ops[0].decl, "the table of operations")
	} else {
		h.Symbol, h.Evidence = h.query.Entry.Name, declared(h.query.Entry, "the framework's ioctl function")
	}
	if fw := h.framework; fw != nil && (fw.core != "" || fw.paths != nil) {
		h.core = fw.core
		for _, pattern := range fw.paths {
			h.addPath(pattern, declared(h.query.Entry, "where the framework puts its nodes"))
		}
	} else {
		for _, ops := range h.ops {
			x.findPaths(h, ops)
		}
	}
	if h.core == "fd" || len(h.Paths) == 0 && !h.anonymous && h.framework == nil && x.isFileSystem(h) {
		h.kind, h.core = iface.FileSystem, "fd"
	} else if h.core == "sock" {
		h.kind = iface.Socket
	}
}

// isFileSystem says whether the descriptor is that of a file on a file system of the driver's own.
func (x *extractor) isFileSystem(h *handler) bool {
	return !h.numbered && (h.mounted || slices.ContainsFunc(h.ops, func(ops operations) bool {
		return strings.HasPrefix(ops.decl.File, "fs/") || x.Tree.Index.Has(ops.decl.File, index.Mention, "i_fop")
	}))
}

func (x *extractor) noteMissingIoctl(h *handler) {
	ops := h.ops[0]
	if name := ops.init.Field(x.ioctlField(ops.init.Type.Name)).Target(); name != "" {
		h.Incomplete = true
		h.Outcome, h.Reasons = iface.Failed, []string{"commands: the code of " + name + " was not found"}
	}
}

func (x *extractor) traceFrameworkExtras(h *handler) {
	for _, name := range h.framework.also {
		if entry := x.Resolve(h.query.Entry.Unit(), name); entry != nil {
			x.traceIoctls(h, flow.Query{Entry: entry}, entry.Params-2)
		}
	}
	for _, syscall := range h.framework.transfers {
		h.calls = append(h.calls, transfer(syscall, declared(h.query.Entry, "the framework has "+syscall)))
	}
	if h.framework.trace != nil {
		h.framework.trace(x, h)
	}
}

// transfer is a read, a write or an mmap of which nothing more is known.
func transfer(syscall string, why iface.Evidence) *call {
	return &call{Call: iface.Call{Syscall: syscall, Evidence: why}, trace: &flow.Trace{Arg: new(flow.Slot)}}
}

// traceTransfers follows read, write and mmap.
func (x *extractor) traceTransfers(h *handler) {
	for _, syscall := range []string{"read", "write", "mmap"} {
		for _, ops := range h.ops {
			if c := x.traceTransfer(ops, syscall); c != nil {
				h.calls = append(h.calls, c)
				break
			}
		}
	}
}

func (x *extractor) traceTransfer(ops operations, syscall string) *call {
	for _, field := range []string{syscall, "proc_" + syscall, syscall + "_iter", syscall + "_prepare"} {
		if ops.init.Field(field).Target() == "" {
			continue
		}
		c := transfer(syscall, declared(ops.decl, "."+field+" is set"))
		if fn := x.function(ops, field); fn != nil && syscall != "mmap" && field != "read_iter" {
			q := &flow.Query{Entry: fn, Params: map[int]flow.Input{1: flow.Arg(), 2: flow.Length(), 3: flow.Position()}}
			if field == "write_iter" {
				q = &flow.Query{Entry: fn, Stream: true, Carriers: []string{"iov_iter"}}
			}
			c.trace = flow.Run(x.Code, q)
			c.Evidence = declared(fn, "the "+syscall+" function")
		}
		if fn := x.function(ops, field); fn != nil && syscall == "mmap" {
			x.traceMapping(c, fn)
		}
		if !c.trace.Refused {
			return c
		}
	}
	return nil
}

// traceMapping follows the offset of an mmap, unless the mapping goes to code that may want one of its own making.
func (x *extractor) traceMapping(c *call, fn *ctree.Decl) {
	trace := flow.Run(x.Code, &flow.Query{Entry: fn, Carriers: []string{"vm_area_struct", "vm_area_desc"},
		Members: map[flow.Member]flow.Input{member("vm_area_struct", "vm_pgoff"): flow.Arg(),
			member("vm_area_desc", "pgoff"): flow.Arg()}})
	if !trace.Refused && !trace.Delegates {
		c.trace, c.site = trace, flow.Pos{File: fn.File, Line: fn.Line}
	}
}
