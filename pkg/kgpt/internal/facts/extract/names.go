// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// nameHandlers calls a handler after its group if it is the only or the main one there, else after its
// node or its table.
func (x *extractor) nameHandlers() {
	busy, main := map[string]int{}, map[string]*handler{}
	for _, h := range x.handlers {
		if len(h.calls) != 0 && h.Name == "" {
			busy[h.group]++
		}
		if len(h.Paths) != 0 && (main[h.group] == nil || len(h.calls) > len(main[h.group].calls)) {
			main[h.group] = h
		}
	}
	taken := map[string]bool{}
	for _, idle := range []bool{false, true} {
		for _, h := range x.handlers {
			if (len(h.calls) == 0) != idle {
				continue
			}
			names := h.candidateNames(busy[h.group] == 0 || !idle && busy[h.group] == 1 || main[h.group] == h)
			isFree := func(name string) bool {
				x.tie(h.claim(), "handler "+name)
				return !taken[name]
			}
			i := slices.IndexFunc(names, isFree)
			for n := 2; i < 0; n++ {
				if name := fmt.Sprint(names[len(names)-1], "_", n); isFree(name) {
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
	// As few of the symbol's words as tell it from the others.
	all := strings.Split(strings.Trim(iface.Identifier(h.Symbol), "_"), "_")
	for n := len(trimVague(all)); n <= len(all); n++ {
		names = append(names, strings.Join(appendNew(strings.Split(h.group, "_"), all[:n]...), "_"))
	}
	return append(names, iface.Identifier(path.Base(path.Dir(h.Evidence.File)))+"_"+h.group)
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
		isTaken := func(c *call) bool {
			x.tie(h.claim(), "call "+c.Name())
			return taken[c.Name()]
		}
		for _, c := range h.calls {
			if c.Command == nil {
				c.Variant = h.Name
				continue
			}
			c.Variant = c.label
			if c.Command.Name == "" {
				c.Variant = h.Name + "_" + c.label
			} else if !x.on(h).atHome(h, c, sites[h.group]) || isTaken(c) {
				c.Variant = c.label + "_" + h.Name
			}
			if isTaken(c) {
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
			if count > most && !isCompat(file) {
				home, most = file, count
			}
		}
		return home
	})
}
