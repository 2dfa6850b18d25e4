// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/index"
)

// link settles what depends on other handlers: which can be reached, their names and their resources.
func (x *extractor) link() {
	x.mergeInner()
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

// mergeInner gives a handler the commands that it passes on through hooks of its own. Behind those are
// parts of the same driver, not drivers of a framework.
func (x *extractor) mergeInner() {
	for _, h := range slices.Backward(x.handlers) {
		if !h.inner {
			continue
		}
		h.parent.problems = appendNew(h.parent.problems, h.problems...)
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
		h.core = "fd"
		h.calls = slices.DeleteFunc(h.calls, func(c *call) bool { return c.Command == nil })
		if len(h.calls) != 0 {
			h.problems = append(h.problems, "the call that makes its descriptor was not found, so its calls take any")
		}
	default:
		h.Outcome = iface.Failed
		h.Reasons = []string{"path: the driver makes no node, or one whose name is only known when it runs"}
		h.calls = nil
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

// nameHandlers calls a handler after its group if it is alone there, else after its node or its table.
func (x *extractor) nameHandlers() {
	busy := map[string]int{}
	for _, h := range x.handlers {
		if len(h.calls) != 0 && h.Name == "" {
			busy[h.group]++
		}
	}
	taken := map[string]bool{}
	for _, idle := range []bool{false, true} {
		for _, h := range x.handlers {
			if (len(h.calls) == 0) != idle {
				continue
			}
			names := h.candidateNames(busy[h.group] == 0 || !idle && busy[h.group] == 1)
			i := slices.IndexFunc(names, func(name string) bool { return !taken[name] })
			for n := 2; i < 0; n++ {
				if name := fmt.Sprint(names[len(names)-1], "_", n); !taken[name] {
					i, names = len(names), append(names, name)
				}
			}
			h.Name, taken[names[i]] = names[i], true
		}
	}
}

func (h *handler) candidateNames(alone bool) []string {
	var names []string
	if h.Name != "" {
		names = append(names, h.Name)
	} else if alone || h.framework != nil {
		names = append(names, h.group)
	}
	if len(h.Paths) != 0 {
		if node := iface.NodeName(path.Base(h.Paths[0].Pattern)); strings.HasPrefix(node, h.group) {
			names = append(names, node)
		}
	}
	words := trimVague(strings.Split(iface.Identifier(h.Symbol), "_"))
	if strings.HasSuffix(h.Symbol, "_device_fops") {
		words = append(words, "device")
	}
	known := strings.Split(h.group, "_")
	words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(known, word) || word == "unlocked" })
	return append(names, strings.Join(append(known, words...), "_"),
		strings.Join(appendNew(known, strings.Split(strings.Trim(iface.Identifier(h.Symbol), "_"), "_")...), "_"),
		iface.Identifier(path.Base(path.Dir(h.Evidence.File)))+"_"+h.group)
}

// nameCalls names a call after its command alone where that is at home, and adds the handler elsewhere.
func (x *extractor) nameCalls() {
	sites := map[string][]string{}
	for _, h := range x.handlers {
		for _, c := range h.calls {
			if !c.shared {
				sites[h.group] = appendNew(sites[h.group], x.Host(c.site.File))
			}
		}
	}
	taken := map[string]bool{}
	for _, h := range x.handlers {
		for _, c := range h.calls {
			if c.Variant = h.Name; c.Command == nil {
				continue
			}
			c.Variant = c.label
			if c.Command.Name == "" {
				c.Variant = h.Name + "_" + c.label
			} else if !x.atHome(h, c, sites[h.group]) || taken[c.Name()] {
				c.Variant = c.label + "_" + h.Name
			}
			if taken[c.Name()] {
				c.Variant += fmt.Sprintf("_%x", c.Command.Value)
			}
			taken[c.Name()] = true
		}
	}
}

func (x *extractor) atHome(h *handler, c *call, sites []string) bool {
	if h.kind == iface.Socket && h.Triple == nil && c.Level != nil {
		return true // The options that all sockets, or all of a family, have.
	}
	home := x.homeOf(c.label, c.Command.Header)
	return !c.shared && (home == "" || slices.Contains(sites, home))
}

// homeOf returns, of the files that mention a command, the one that mentions most of its header.
func (x *extractor) homeOf(name, header string) string {
	return x.homes.Get(name+" "+header, func() string {
		home, most := "", -1
		for _, file := range x.Files(index.Mention, name) {
			count := x.mentions.Get([2]string{file, header}, func() int {
				return len(slices.DeleteFunc(slices.Clone(x.Tree.Index.Macros(header)), func(m index.Macro) bool {
					return !x.Tree.Index.Has(file, index.Mention, m.Name)
				}))
			})
			if count > most && !strings.Contains(file, "compat") {
				home, most = file, count
			}
		}
		return home
	})
}
