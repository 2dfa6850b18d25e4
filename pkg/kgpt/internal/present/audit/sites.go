// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Drivers share commands, and a run may have only some of the drivers. So a call is held against a handler only if its
// descriptor can be that handler's.

// locate finds the kernel's side of each hand-written call: by its command's name, by its own, or else by the number.
func (a *auditor) locate() {
	byKey := map[string][]existing.Site{}
	for _, g := range a.ifaces.Groups {
		for _, h := range g.Handlers {
			for _, c := range h.Calls {
				if c.Command != nil && c.Request == nil {
					for _, key := range []string{c.Syscall + c.Command.Name, fmt.Sprint(c.Syscall, uint32(c.Command.Value))} {
						byKey[key] = append(byKey[key], existing.Site{Group: g, Handler: h, Call: c})
					}
				}
			}
		}
	}
	for _, c := range a.Calls {
		if len(c.Commands) == 0 || c.Syscall == "socket" {
			continue
		}
		a.commands[c.Takes]++
		for _, name := range append(commandNames(c), namesIn(c)...) {
			a.named[c] = append(a.named[c], atLevel(c, byKey[c.Syscall+name])...)
		}
		// A driver that hands commands on to another is not what their descriptor stands for.
		own := slices.DeleteFunc(slices.Clone(a.named[c]), func(s existing.Site) bool { return s.Call.Forwarded })
		for _, h := range handlersOf(own) {
			a.votes[vote{c.Takes, h}]++
		}
	}
	for _, c := range a.Calls {
		isOthers := func(s existing.Site) bool { return !a.mayOwn(s.Handler, c.Takes) }
		sites := slices.DeleteFunc(slices.Clone(a.named[c]), isOthers)
		if len(sites) == 0 && len(c.Commands) == 1 && c.Commands[0].Known && c.Syscall != "socket" && !isGeneric(c.Takes) {
			sites = slices.DeleteFunc(atLevel(c, byKey[fmt.Sprint(c.Syscall, uint32(c.Commands[0].Value))]),
				func(s existing.Site) bool { return !a.owns(s.Handler, c.Takes) })
		}
		most := 0
		for _, s := range sites {
			most = max(most, a.votes[vote{c.Takes, s.Handler}])
		}
		a.sites[c] = slices.DeleteFunc(sites, func(s existing.Site) bool { return a.votes[vote{c.Takes, s.Handler}] < most })
	}
}

// vote counts the calls on a hand-written resource whose commands a handler has.
type vote struct {
	resource string
	handler  *iface.Handler
}

func commandNames(c *existing.Call) (names []string) {
	for _, v := range c.Commands {
		names = append(names, v.Name)
	}
	return names
}

// namesIn lists the ends of a call's name, such as SIOCINQ in ioctl$sock_SIOCINQ, unless it is named after its command.
func namesIn(c *existing.Call) (names []string) {
	_, variant, _ := strings.Cut(c.Decl.Name, "$")
	if len(c.Commands) != 1 || strings.HasSuffix("_"+variant, "_"+c.Commands[0].Name) {
		return nil
	}
	for ok := true; ok; _, variant, ok = strings.Cut(variant, "_") {
		if names = append(names, variant); variant == strings.ToUpper(variant) {
			break
		}
	}
	return names
}

func atLevel(c *existing.Call, sites []existing.Site) []existing.Site {
	return slices.DeleteFunc(slices.Clone(sites), func(s existing.Site) bool {
		return s.Call.Level != nil && len(c.Levels) != 0 && !hasValue(c.Levels, *s.Call.Level)
	})
}

func handlersOf(sites []existing.Site) (handlers []*iface.Handler) {
	for _, s := range sites {
		if !slices.Contains(handlers, s.Handler) {
			handlers = append(handlers, s.Handler)
		}
	}
	return handlers
}

func (a *auditor) owns(h *iface.Handler, resource string) bool {
	return a.Related(a.ResourceOf(h), resource)
}

// mayOwn also goes by the commands, since a path may be wrong, or one of a link.
func (a *auditor) mayOwn(h *iface.Handler, resource string) bool {
	const few = 3
	isOpened := len(h.Paths) != 0 || h.Triple != nil || a.Resources[h.Resource] != ""
	votes := a.votes[vote{resource, h}]
	if isGeneric(resource) {
		return !isOpened || votes >= few || resource == "sock" && h.Triple != nil
	}
	return a.owns(h, resource) || isGeneric(h.Resource) || 2*votes > a.commands[resource] && (votes >= few || !isOpened) ||
		votes >= few && 2*votes > len(h.Calls) || votes > 0 && a.isMisspelt(h, resource)
}

// isMisspelt says whether a resource is opened by a path that is one letter off a handler's.
func (a *auditor) isMisspelt(h *iface.Handler, resource string) bool {
	return slices.ContainsFunc(a.Calls, func(c *existing.Call) bool {
		return c.Returns == resource && len(c.Paths) == 1 && slices.ContainsFunc(h.Paths,
			func(p iface.Path) bool { return phrase.Distance(c.Paths[0], p.Pattern) == 1 })
	})
}

// wrongDescriptors finds the commands that the checkout gives to another driver, and that no handler of
// their descriptor has.
func (a *auditor) wrongDescriptors() {
	for _, c := range a.Calls {
		own := a.handlers[c.Takes]
		if len(a.sites[c]) != 0 || len(a.named[c]) == 0 || isGeneric(c.Takes) || len(c.Commands) != 1 ||
			!slices.ContainsFunc(own, func(h *iface.Handler) bool { return a.owns(h, c.Takes) }) ||
			slices.ContainsFunc(own, isOpenEnded) {
			continue
		}
		s := a.named[c][0]
		other := a.Resources[s.Handler.Resource]
		if other != "" && !slices.ContainsFunc(a.named[c], func(s existing.Site) bool {
			return a.Resources[s.Handler.Resource] == "" || s.Call.Command.Name != c.Commands[0].Name
		}) {
			severity := errorIf(s.Call.Level == nil && s.Group.Kind != iface.Socket)
			a.findings = append(a.findings, newFinding(severity, "descriptor", c.Decl.Name, own[0], c.Decl.Pos, s.Call.Evidence,
				fmt.Sprintf("it takes %v, whose handler lacks the command; that of %v has it", c.Takes, other)))
		}
	}
}

// isOpenEnded tells a handler that may have more commands than were found.
func isOpenEnded(h *iface.Handler) bool { return h.Incomplete || h.LacksCommands }
