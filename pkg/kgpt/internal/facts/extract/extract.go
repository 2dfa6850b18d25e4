// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package extract finds the handlers of a kernel and describes them in package iface's terms.
//
// It goes from candidates (files whose text shows that they may hold a handler) to handlers, from those to
// traces of each command, and from the traces to types. What it knows of frameworks is listed in frameworks.go.
package extract

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Options steer a run.
type Options struct {
	Selectors []string
	// Lenient is set if a selector may match nothing.
	Lenient bool
	// SkipsUncompiled is set if one that is not compiled is only noted, as long as another is.
	SkipsUncompiled bool
	Jobs            int
	Progress        func(what string, done, total int)
	// Paths are for the handlers whose nodes the rules do not find, by their groups and their symbols.
	Paths map[string]map[string][]string
	// Former are the handlers of the groups that were described before, and keep their names.
	Former map[string][]iface.Origin
}

// extractor works for one file or one group. Its Code notes what is read, so that the result can be cached.
type extractor struct {
	*source.Code
	*analysis

	commandMacros store.Memo[*ctree.Unit, []commandMacro]
	headerValues  store.Memo[headerKey, map[string]*ctree.Node]
	headerLines   store.Memo[string, []string]
	tests         store.Memo[*ctree.Unit, map[flow.Member][]flow.Fact]
	registries    store.Memo[flow.Member, []string]
	idTables      store.Memo[flow.Member, flow.Member]
	greatests     store.Memo[limitKey, int64]
	homes         store.Memo[string, string]
	mentions      store.Memo[[2]string, int]
	policyKinds   store.Memo[string, map[int64]string]
}

// analysis is what all extractors of one pass over some files share.
type analysis struct {
	opts       Options
	frameworks []*framework
	candidates *candidates
	// stop has the functions that are described once, with their framework, and not with each driver that calls them.
	stop map[string]bool

	mu       sync.Mutex
	opened   map[string]bool // The candidates that have been read.
	handlers []*handler
	byEntry  map[*ctree.Decl]*handler
	byDriver map[driverKey]*handler
	byOps    map[*ctree.Decl]*handler
	workers  map[string]*extractor // By the claims that they work for.
	ties     map[string]string     // Each claim leads to the first one of its part.
}

// handler is an iface.Handler in the making.
type handler struct {
	iface.Handler
	kind  iface.Kind
	group string
	ops   []operations
	// accepted are the operations that the sockets get which it accepts, if those are not its own.
	accepted []operations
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
	routes    []*route
	registry  *kindRegistry // Set if it is a kind.

	calls    []*call
	passed   []*call // Those of the inner handlers behind it.
	hooks    []flow.Member
	forwards []string
	refused  int    // Commands that are compared, but always refused.
	unopened string // Set for a driver that has nodes of its own, which were not found.
	namesake string // The framework whose nodes it makes by itself.
	traced   bool
}

func (h *handler) isNetwork() bool { return h.kind == iface.Socket || h.kind == iface.Netlink }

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
	shared   bool        // It is dispatched by code that other drivers call too.
	label    string      // The command's name, for the name of the call.
	form     string      // The value of a tag that a form of its argument is being built for.
	untagged *flow.Trace // The run without those tags.
	messages []*call
	route    *route // Set for a netlink message.
}

// title is a name for a type of the call that has none in C.
func (c *call) title() string { return strings.ToLower(cmp.Or(c.form, c.label, c.Syscall)) }

// Run describes the selected handlers, and those that they need.
func Run(code *source.Code, opts Options) (*iface.Kernel, error) {
	a := &analysis{opts: opts, frameworks: frameworks(), stop: map[string]bool{}}
	for _, fw := range a.frameworks {
		for _, name := range append(fw.also, fw.entry) {
			a.stop[name] = true
		}
	}
	a.candidates = findCandidates(code, a.frameworks)
	a.candidates.keepGroups(code, opts.Former)
	x := a.begin(code)
	selection, err := x.selectFiles(opts.Selectors)
	if err != nil {
		return nil, err
	}
	k := &iface.Kernel{Version: code.Tree.Version, Arch: code.Tree.Arch.Name, NotCompiled: selection.notCompiled,
		NotRead: selection.notRead}
	if len(opts.Selectors) == 0 {
		k.Groups, err = x.describeAll()
	} else {
		k.Groups, err = x.describeSelected(selection)
	}
	return k, cmp.Or(code.Err(), err)
}

// Candidates lists the compiled files whose text shows that they may hold a handler.
func Candidates(code *source.Code) []string { return findCandidates(code, frameworks()).all() }

// begin starts a pass with no handlers.
func (a *analysis) begin(code *source.Code) *extractor {
	return &extractor{Code: code, analysis: &analysis{opts: a.opts, frameworks: a.frameworks, candidates: a.candidates,
		stop: a.stop, opened: map[string]bool{}, byEntry: map[*ctree.Decl]*handler{}, byOps: map[*ctree.Decl]*handler{},
		byDriver: map[driverKey]*handler{}, workers: map[string]*extractor{}, ties: map[string]string{}}}
}

func (x *extractor) describeSelected(s *selection) ([]*iface.Group, error) {
	x.analyse(s.files)
	err := s.mark(x)
	// Files that were only searched for a name or a path are no part of the result.
	if err == nil && s.narrow(x) {
		x = x.begin(x.Code)
		x.analyse(s.files)
		err = s.mark(x)
	}
	if err != nil {
		return nil, err
	}
	// No other handler needs a netlink family.
	return slices.DeleteFunc(x.describe(),
		func(g *iface.Group) bool { return g.Kind == iface.Netlink && !g.IsSelected() }), nil
}

// analyse finds, traces and names the handlers in some files. Each kind of interface has a line here.
func (x *extractor) analyse(files []string) {
	x.findSockets(files)
	x.findDevices(files)
	if x.Err() == nil {
		x.link()
		x.findNetlink(files)
	}
}

// guarded makes a fault in the analysis of one handler cost only that handler.
func (x *extractor) guarded(trace func(x *extractor, h *handler)) func(h *handler) {
	return func(h *handler) {
		defer func() {
			if fault := recover(); fault != nil {
				h.calls, h.Calls, h.Outcome, h.Incomplete = nil, nil, iface.Failed, true
				h.Reasons = []string{fmt.Sprintf("commands: a fault in syz-kgpt, please report it: %v", fault)}
			}
		}()
		trace(x.on(h), h)
	}
}

// each runs fn on all items, with enough at a time to keep clang's workers busy.
func each[T any](x *extractor, what string, items []T, fn func(T)) {
	done := 0
	parallel.Each(len(items), 3*x.opts.Jobs, func(i int) {
		if x.Err() == nil {
			fn(items[i])
		}
		x.mu.Lock()
		defer x.mu.Unlock()
		done++
		x.opts.Progress(what, done, len(items))
	})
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
	each(x, "working out types", groups, func(g *iface.Group) { x.on(members[g][0]).describeGroup(g, members[g]) })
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
