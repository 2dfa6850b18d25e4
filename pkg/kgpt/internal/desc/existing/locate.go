// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package existing

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Site is the kernel's side of a described call.
type Site struct {
	Group   *iface.Group
	Handler *iface.Handler
	Call    *iface.Call
}

// Locate matches calls by their commands. Of several handlers, it takes those with most of the descriptor's calls.
func Locate(ifaces *iface.Kernel, calls []*Call) map[string][]Site {
	byKey := map[string][]Site{}
	for _, g := range ifaces.Groups {
		for _, h := range g.Handlers {
			for _, c := range h.Calls {
				key := c.Syscall
				if c.Command != nil {
					key += " " + c.Command.Name
				}
				byKey[key], byKey[c.Name()] = append(byKey[key], Site{g, h, c}), append(byKey[c.Name()], Site{g, h, c})
			}
		}
	}
	type vote struct {
		resource string
		handler  *iface.Handler
	}
	votes, candidates := map[vote]int{}, map[*Call][]Site{}
	for _, c := range calls {
		candidates[c] = slices.Clone(byKey[strings.TrimSuffix(c.Decl.Name, "_kgpt")])
		if c.Decl.Name == c.Syscall {
			candidates[c] = nil
		}
		for _, command := range c.Commands {
			candidates[c] = append(candidates[c], byKey[c.Syscall+" "+command.Name]...)
		}
		for _, s := range candidates[c] {
			votes[vote{c.Takes, s.Handler}]++
		}
	}
	sites := map[string][]Site{}
	for _, c := range calls {
		if len(c.Commands) == 0 && c.Takes != "fd" && c.Takes != "sock" && c.Takes != "" {
			candidates[c] = append(candidates[c], byKey[c.Syscall]...)
		}
		most := 0
		for _, s := range candidates[c] {
			if n := votes[vote{c.Takes, s.Handler}]; n > most {
				sites[c.Decl.Name], most = []Site{s}, n
			} else if n == most && n != 0 && !slices.Contains(sites[c.Decl.Name], s) {
				sites[c.Decl.Name] = append(sites[c.Decl.Name], s)
			}
		}
	}
	return sites
}
