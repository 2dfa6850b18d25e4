// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// link settles what depends on other handlers: which can be reached, their names and their resources.
func (x *extractor) link() {
	x.mergeInner()
	for _, h := range x.handlers {
		x.on(h).locate(h)
	}
	x.adoptWrappers()
	x.adoptNamesakes()
	for _, h := range x.handlers {
		x.tie(h.claim(), h.root().claim())
	}
	made := x.reachable()
	// Tables with no ioctl that nothing opens or makes are the kernel's own business.
	x.handlers = slices.DeleteFunc(x.handlers, func(h *handler) bool {
		return h.query.Entry == nil && h.kind != iface.Socket && h.Outcome == "" && len(h.Paths) == 0 &&
			(!made[h] || len(h.calls) == 0)
	})
	slices.SortStableFunc(x.handlers, compareHandlers)
	for _, h := range x.handlers {
		x.settleAccess(h, made)
	}
	x.nameHandlers()
	for _, h := range x.handlers {
		x.assignResource(h)
	}
	x.nameCalls()
}

// locate says where a handler's operations are, and gives it the paths that were found by other means.
func (x *extractor) locate(h *handler) {
	h.Unit = x.Host(h.Evidence.File)
	for i, ops := range h.ops {
		h.Tables = appendNew(h.Tables, ops.decl.Name)
		if i == 0 {
			h.Unit = ops.decl.Unit().File
		}
	}
	if len(h.Paths) == 0 {
		for _, pattern := range x.opts.Paths[h.group][h.Symbol] {
			h.Paths, h.unopened = append(h.Paths, iface.Path{Pattern: pattern, Stated: true}), ""
		}
	}
}

// mergeInner gives a handler the commands that it passes on through hooks of its own. Behind those are
// parts of the same driver, not drivers of a framework.
func (x *extractor) mergeInner() {
	for _, h := range slices.Backward(x.handlers) {
		if !h.inner {
			continue
		}
		h.parent.Incomplete = h.parent.Incomplete || h.Incomplete
		h.parent.LacksCommands = h.parent.LacksCommands || h.LacksCommands
		h.parent.Left = appendNew(h.parent.Left, h.Left...)
		h.parent.passed = append(slices.Concat(h.calls, h.passed), h.parent.passed...)
	}
	x.handlers = slices.DeleteFunc(x.handlers, func(h *handler) bool { return h.inner })
	for _, h := range x.handlers {
		for _, c := range h.passed {
			if !h.has(c.Command.Value) {
				h.calls = append(h.calls, c)
			}
		}
	}
}

// adoptWrappers makes a framework's driver of a handler that takes some commands itself, and passes the
// rest to the framework's function: it is opened through the framework's nodes.
func (x *extractor) adoptWrappers() {
	for _, h := range x.handlers {
		for _, other := range x.handlers {
			if h.parent == nil && h.framework == nil && len(h.Paths) == 0 && other.framework != nil &&
				slices.Contains(h.forwards, other.framework.entry) {
				h.parent = other
			}
		}
	}
}

// sharerOf returns the framework whose nodes a handler makes by itself, or nil.
func (x *extractor) sharerOf(h *handler) *framework {
	return x.frameworkWith(func(fw *framework) bool {
		return fw.shared != "" && h.framework == nil && h.parent == nil && len(h.Paths) != 0 &&
			!slices.ContainsFunc(h.Paths, func(p iface.Path) bool { return !strings.HasPrefix(p.Pattern, fw.shared) })
	})
}

// adoptNamesakes makes a framework's driver of a handler that has its nodes. A program cannot choose which of them it
// opens, so the calls that they share are described once.
func (x *extractor) adoptNamesakes() {
	for _, h := range x.handlers {
		fw := x.sharerOf(h)
		i := slices.IndexFunc(x.handlers, func(other *handler) bool { return other.framework == fw })
		if fw == nil || i < 0 {
			continue
		}
		h.parent, h.Paths, h.namesake = x.handlers[i], nil, fw.name
		h.calls = slices.DeleteFunc(h.calls, func(c *call) bool {
			return slices.ContainsFunc(h.parent.calls, func(other *call) bool {
				return c.Syscall == other.Syscall && (c.Command == nil || c.Command.Value == other.Command.Value)
			})
		})
	}
}

// reachable finds the handlers whose descriptor can be opened, or is made by a call on one that can.
func (x *extractor) reachable() map[*handler]bool {
	reached := map[*handler]bool{}
	var visit func(h *handler)
	visit = func(h *handler) {
		if h == nil || reached[h] {
			return
		}
		reached[h] = true
		visit(h.parent)
		for _, token := range h.madeDescriptors() {
			visit(x.byOps[x.opsOf(token)])
		}
		for _, child := range x.handlers {
			if child.parent == h && (len(h.calls) != 0 || len(h.Paths) != 0) {
				visit(child)
			}
		}
	}
	for _, h := range x.handlers {
		if len(h.Paths) != 0 || h.core != "" || h.Triple != nil {
			visit(h)
		}
	}
	return reached
}

func (x *extractor) settleAccess(h *handler, reached map[*handler]bool) {
	switch root := h.root(); {
	case reached[h] || len(h.calls) == 0:
	case root.anonymous:
		// A system call makes it, which syzkaller describes itself.
		h.core = x.on(h).madeBySyscall(root)
		h.calls = slices.DeleteFunc(h.calls, func(c *call) bool { return c.Command == nil })
		if len(h.calls) != 0 && h.core == "fd" {
			h.Left = append(h.Left, "the call that makes its descriptor was not found, so its calls take any")
		}
	default:
		h.Outcome, h.LacksPath = iface.Failed, true
		h.Reasons = []string{"path: the driver makes no node, or one whose name is only known when it runs"}
		h.Unreachable, h.calls = len(h.calls), nil
	}
}

func (h *handler) root() *handler {
	for h.parent != nil {
		h = h.parent
	}
	return h
}

// declares says whether the handler has a kind of descriptor to itself.
func (x *extractor) declares(h *handler) bool {
	if h.core != "" || h.Outcome == iface.Failed || h.parent != nil && len(h.Paths) == 0 && h.Triple == nil {
		return false
	}
	if h.Triple != nil || len(h.calls) != 0 {
		return true
	}
	// It has no calls, but drivers behind it do, or it is a door to its framework's.
	return h.parent != nil && x.declares(h.parent) || len(h.Paths) != 0 &&
		slices.ContainsFunc(x.handlers, func(child *handler) bool { return child.parent == h && len(child.calls) != 0 })
}

func (x *extractor) assignResource(h *handler) {
	if h.Resource != "" {
		return
	}
	inherited := "fd"
	if h.kind == iface.Socket {
		inherited = "sock"
	}
	if h.parent != nil {
		x.assignResource(h.parent)
		inherited = h.parent.Resource
	}
	switch {
	case h.core != "":
		h.Resource = h.core
	case !x.declares(h):
		h.Resource = inherited
	case h.kind == iface.Socket:
		h.Resource, h.Base = "sock_"+h.Name, inherited
	default:
		h.Resource, h.Base = "fd_"+h.Name, inherited
	}
}
