// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package extract finds the handlers of a kernel and describes them in package iface's terms.
//
// It goes from candidates (files whose text shows that they may hold a handler) to handlers, from those to
// traces of each command, and from the traces to types. What it knows of frameworks is in frameworks.go.
package extract

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"golang.org/x/sync/errgroup"
)

// Options steer a run.
type Options struct {
	Selectors []string
	Jobs      int
	Progress  func(what string, done, total int)
	// Paths are for the handlers whose nodes the rules do not find, by their keys.
	Paths map[string][]iface.Path
	// Former are the handlers of the groups that were described before, and keep their names.
	Former map[string][]outdir.From
}

// extractor is the state of one run.
type extractor struct {
	*source.Code
	opts       Options
	candidates *candidates
	stop       map[string]bool

	commandMacros store.Memo[*ctree.Unit, []commandMacro]
	headerValues  store.Memo[headerKey, map[string]*ctree.Node]
	homes         store.Memo[string, string]
	mentions      store.Memo[[2]string, int]

	mu       sync.Mutex
	opened   map[string]bool // The candidates that have been read.
	handlers []*handler
	byEntry  map[*ctree.Decl]*handler
	byDriver map[driverKey]*handler
	byOps    map[*ctree.Decl]*handler
}

// handler is an iface.Handler in the making.
type handler struct {
	iface.Handler
	kind  iface.Kind
	group string
	ops   []operations
	// query leads from the system call to the handler's ioctl. Its Entry is nil if there is none.
	query     flow.Query
	commandAt int // The command's place among the entry's parameters.
	framework *framework
	users     []string // The files whose tables name the framework's function.
	parent    *handler
	core      string // The core resource that its calls take, if it needs none of its own.
	inner     bool   // It stands behind a hook that belongs to no framework.
	numbered  bool   // It is registered as a character device.
	mounted   bool   // It serves the inodes of a file system.
	anonymous bool   // Its descriptor is made by a call, not opened.

	calls    []*call
	passed   []*call // Those of the inner handlers behind it.
	hooks    []flow.Member
	forwards []string
	refused  int    // Commands that are compared, but always refused.
	unopened string // Set for a driver that has nodes of its own, which were not found.
	problems []string
	traced   bool
}

// operations is a table of file or socket operations, and the variable that holds it.
type operations struct {
	decl *ctree.Decl
	init *ctree.Node
}

// call is an iface.Call with the traces from which its types are built.
type call struct {
	iface.Call
	trace    *flow.Trace
	encoded  *ctree.Type // What the command's number was made from.
	site     flow.Pos
	shared   bool   // It is dispatched by code that other drivers call too.
	label    string // The command's name, for the name of the call.
	messages []*call
}

// Run describes the selected handlers, and those that they need.
func Run(code *source.Code, opts Options) (*iface.Kernel, error) {
	candidates := findCandidates(code)
	candidates.keepGroups(code, opts.Former)
	x := newExtractor(code, candidates, opts)
	selection, err := x.selectFiles(opts.Selectors)
	if err != nil {
		return nil, err
	}
	if err := x.analyse(selection); err != nil {
		return nil, err
	}
	// Files that were only searched for a name or a path are no part of the result.
	if selection.narrow(x) {
		x = newExtractor(code, candidates, opts)
		if err := x.analyse(selection); err != nil {
			return nil, err
		}
	}
	ifaces := &iface.Kernel{Version: code.Tree.Version, Arch: code.Tree.Arch.Name, Groups: x.describe(),
		NotCompiled: selection.notCompiled}
	for _, g := range ifaces.Groups {
		for _, h := range g.Handlers {
			h.Unread = h.Outcome == iface.Failed && (h.Incomplete || h.Unit == "" || len(x.Unit(h.Unit).Errors) != 0)
		}
	}
	return ifaces, code.Err()
}

func newExtractor(code *source.Code, candidates *candidates, opts Options) *extractor {
	return &extractor{Code: code, opts: opts, candidates: candidates, stop: stopFunctions(), opened: map[string]bool{},
		byEntry: map[*ctree.Decl]*handler{}, byOps: map[*ctree.Decl]*handler{}, byDriver: map[driverKey]*handler{}}
}

// analyse finds, traces and names the handlers of a selection.
func (x *extractor) analyse(selection *selection) error {
	x.findSockets(selection.files)
	for files := selection.files; len(files) != 0 && x.Err() == nil; files = x.neededFiles() {
		x.findDevices(files)
		x.traceHandlers()
	}
	if err := x.Err(); err != nil {
		return err
	}
	x.link()
	return selection.mark(x)
}

// traceHandlers follows every command of every new handler, and then those of the drivers behind them.
func (x *extractor) traceHandlers() {
	// Files that were opened since may hold drivers of the frameworks that are traced already.
	known := slices.DeleteFunc(slices.Clone(x.handlers), func(h *handler) bool { return h.framework == nil })
	x.findDrivers(known)
	for {
		fresh := slices.DeleteFunc(slices.Clone(x.handlers), func(h *handler) bool { return h.traced })
		if len(fresh) == 0 {
			return
		}
		each(x, "following commands", fresh, guarded(x.traceDevice))
		x.findDrivers(fresh)
	}
}

// guarded makes a fault in the analysis of one handler cost only that handler.
func guarded(trace func(h *handler)) func(h *handler) {
	return func(h *handler) {
		defer func() {
			if fault := recover(); fault != nil {
				h.calls, h.Outcome, h.Incomplete = nil, iface.Failed, true
				h.Reasons = []string{fmt.Sprintf("commands: a fault in syz-kgpt, please report it: %v", fault)}
			}
		}()
		trace(h)
	}
}

// each runs fn on all items, with enough at a time to keep clang's workers busy.
func each[T any](x *extractor, what string, items []T, fn func(T)) {
	var group errgroup.Group
	group.SetLimit(3 * x.opts.Jobs)
	done := 0
	for _, item := range items {
		group.Go(func() error {
			if x.Err() == nil {
				fn(item)
			}
			x.mu.Lock()
			defer x.mu.Unlock()
			done++
			x.opts.Progress(what, done, len(items))
			return nil
		})
	}
	_ = group.Wait()
}

// describe turns the traces of each group into types.
func (x *extractor) describe() []*iface.Group {
	var groups []*iface.Group
	members := map[*iface.Group][]*handler{}
	for _, h := range x.handlers {
		i := slices.IndexFunc(groups, func(g *iface.Group) bool {
			return g.Name == h.group && (g.Kind == iface.Socket) == (h.kind == iface.Socket)
		})
		if i < 0 {
			i, groups = len(groups), append(groups, &iface.Group{Name: h.group, Kind: h.kind})
		}
		members[groups[i]] = append(members[groups[i]], h)
	}
	each(x, "working out types", groups, func(g *iface.Group) { x.describeGroup(g, members[g]) })
	return groups
}

func compareHandlers(a, b *handler) int {
	return cmp.Or(cmp.Compare(a.group, b.group), cmp.Compare(min(len(b.Paths), 1), min(len(a.Paths), 1)),
		cmp.Compare(a.Symbol, b.Symbol), cmp.Compare(a.Evidence.File, b.Evidence.File))
}

func evidence(pos flow.Pos, note string) iface.Evidence {
	return iface.Evidence{By: iface.ByClang, File: pos.File, Line: pos.Line, Note: note}
}

func declared(decl *ctree.Decl, note string) iface.Evidence {
	return evidence(flow.Pos{File: decl.File, Line: decl.Line}, note)
}

func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
