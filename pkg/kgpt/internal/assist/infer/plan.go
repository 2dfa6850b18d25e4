// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// cluster is slots that must be asked about together, because they have open structs in common.
type cluster struct {
	slots   []*hold.Slot
	structs []string // By their names in C.
	weight  int
}

func isInput(pointer *iface.Type) bool { return pointer.Dir != iface.Out }

// inputs lists the structs in which some slots pass data to the kernel.
func (d *draft) inputs(g *iface.Group, slots ...*hold.Slot) []*iface.Struct {
	var types []*iface.Type
	for _, slot := range slots {
		types = append(types, *slot.Type)
	}
	return slices.DeleteFunc(g.Reach(types, isInput), func(s *iface.Struct) bool { return d.Reused(g, s) })
}

func openFields(s *iface.Struct) []*iface.Field {
	return slices.DeleteFunc(slices.Clone(s.Fields), func(f *iface.Field) bool { return !hold.IsOpen(f.Type) })
}

// whyNotAsked returns "" for a slot of which a model may say more.
func (d *draft) whyNotAsked(g *iface.Group, slot *hold.Slot) string {
	switch t := *slot.Type; {
	case d.Covered(slot.Handler, slot.Call):
		return "described by hand"
	case slot.Untyped() && slot.Call.Syscall != "read":
		return ""
	case slot.IsArg && (slot.Call.Syscall == "accept" || slot.Call.Syscall == "recvmsg" || slot.Call.Syscall == "read"),
		t != nil && t.Kind == iface.Pointer && !isInput(t):
		return "the kernel only writes the argument"
	case t == nil:
		return "no argument"
	case hold.IsOpen(t) || slices.ContainsFunc(d.inputs(g, slot),
		func(s *iface.Struct) bool { return len(openFields(s)) != 0 }):
		return ""
	}
	return "the facts settle the argument"
}

func (d *draft) clusters(g *iface.Group) []*cluster {
	var all []*cluster
	for _, slot := range hold.Slots(g) {
		if d.whyNotAsked(g, slot) != "" {
			continue
		}
		// The weights are the fields to go through, or a guess at them.
		c := &cluster{slots: []*hold.Slot{slot}, weight: 3}
		if slot.Untyped() && slot.Call.Syscall == "ioctl" {
			c.weight = 6
		}
		for _, s := range d.inputs(g, slot) {
			if open := len(openFields(s)); open != 0 && !slices.Contains(c.structs, s.CName) {
				c.structs = append(c.structs, s.CName)
				if !slices.ContainsFunc(all, func(other *cluster) bool { return slices.Contains(other.structs, s.CName) }) {
					c.weight += open
				}
			}
		}
		all = join(all, c)
	}
	return all
}

// join adds a cluster to a list, as a part of those that it has a struct in common with.
func join(all []*cluster, c *cluster) []*cluster {
	var first *cluster
	var joined []*cluster
	for _, other := range append(all, c) {
		switch shares := slices.ContainsFunc(c.structs, func(s string) bool { return slices.Contains(other.structs, s) }); {
		case shares && first != nil:
			first.absorb(other)
		case shares:
			first = other
			fallthrough
		default:
			joined = append(joined, other)
		}
	}
	return joined
}

func (c *cluster) absorb(other *cluster) {
	c.slots, c.structs = append(c.slots, other.slots...), append(c.structs, other.structs...)
	c.weight += other.weight
}

func handlersOf(slots []*hold.Slot) []*iface.Handler {
	var handlers []*iface.Handler
	for _, slot := range slots {
		if !slices.Contains(handlers, slot.Handler) {
			handlers = append(handlers, slot.Handler)
		}
	}
	return handlers
}

// packs puts small clusters of the same handlers together, since each question pays for the instructions.
// It goes by the facts alone, so a question is the same whichever handlers a run selects.
func (d *draft) packs(g *iface.Group) []*cluster {
	const full = 90
	var packs []*cluster
	filling := map[string]*cluster{}
	for _, c := range d.clusters(g) {
		var names []string
		for _, h := range handlersOf(c.slots) {
			names = append(names, h.Name)
		}
		key := strings.Join(slices.Sorted(slices.Values(names)), " ")
		if pack := filling[key]; pack != nil && pack.weight+c.weight <= full {
			pack.absorb(c)
		} else if packs = append(packs, c); c.weight < full {
			filling[key] = c
		}
	}
	return packs
}

// notAsked sums up, for a report, the calls of a handler whose types were not asked about.
func (d *draft) notAsked(g *iface.Group, h *iface.Handler) []string {
	var reasons []string
	calls := map[string][]string{}
	for _, slot := range hold.Slots(g) {
		if why := d.whyNotAsked(g, slot); slot.Handler.Key() == h.Key() && why != "" {
			calls[why] = append(calls[why], slot.Name)
			if len(calls[why]) == 1 {
				reasons = append(reasons, why)
			}
		}
	}
	for i, why := range reasons {
		reasons[i] = fmt.Sprintf("types of %v: %v", strings.Join(calls[why], ", "), why)
	}
	return reasons
}
