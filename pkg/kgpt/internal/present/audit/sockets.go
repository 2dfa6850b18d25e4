// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package audit

import (
	"fmt"
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// sockets compares the types of the hand-written sockets with those that their families make, and counts those calls.
func (a *auditor) sockets() (count int) {
	families := map[int64][]*iface.Handler{}
	for _, g := range a.ifaces.Groups {
		for _, h := range g.Handlers {
			if h.Triple != nil && h.Selected {
				families[h.Triple.Family.Value] = append(families[h.Triple.Family.Value], h)
			}
		}
	}
	for _, family := range slices.Sorted(maps.Keys(families)) {
		written, all := socketsOf(a.Calls, family), socketsOf(a.generated.Calls, family)
		for _, h := range families[family] {
			a.missingTypes(h, written, all)
		}
		count += len(written)
	}
	return count
}

func socketsOf(calls []*existing.Call, family int64) []*existing.Call {
	return slices.DeleteFunc(slices.Clone(calls), func(c *existing.Call) bool {
		return c.Syscall != "socket" || len(c.Families) != 1 || c.Families[0].Value != uint64(family)
	})
}

func hasValue(values []existing.Value, c iface.Const) bool {
	return slices.ContainsFunc(values, func(v existing.Value) bool { return uint32(v.Value) == uint32(c.Value) })
}

// missingTypes finds a handler that only a type leads to which no call has, although one has its protocol.
func (a *auditor) missingTypes(h *iface.Handler, written, all []*existing.Call) {
	isOfProtocol := func(c *existing.Call) bool {
		return len(c.Commands) == 0 || h.Triple.Ranged ||
			slices.ContainsFunc(h.Triple.Protocols, func(p iface.Const) bool { return hasValue(c.Commands, p) })
	}
	i := slices.IndexFunc(written, isOfProtocol)
	if i < 0 || len(h.Calls) == 0 || slices.ContainsFunc(all, func(c *existing.Call) bool {
		return (isOfProtocol(c) || hasValue(c.Commands, iface.Const{})) && (len(c.Levels) == 0 ||
			slices.ContainsFunc(h.Triple.Types, func(t iface.Const) bool { return hasValue(c.Levels, t) }))
	}) {
		return
	}
	a.findings = append(a.findings, newFinding(Warning, "missing-socket", "socket$"+h.Name, h, written[i].Decl.Pos,
		h.Evidence, fmt.Sprintf("no call makes one of the type %v, which has code of its own; "+
			"'syz-kgpt generate %v' writes one",
			h.Triple.Types[0].Name, h.Name)))
}
