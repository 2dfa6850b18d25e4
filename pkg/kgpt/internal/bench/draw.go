// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package bench

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
)

// Draw picks drivers and sockets that user space can open, and of whose calls at least five, and at
// least half, are described by hand. It passes over the named handlers and their groups.
func Draw(rep *report.Report, seed uint64, counts map[iface.Kind]int, named []string) []string {
	const fewest = 5
	random := rand.New(rand.NewPCG(seed, 0))
	var drawn []string
	for _, kind := range []iface.Kind{iface.Device, iface.Socket} {
		var names []string
		for _, h := range rep.Handlers {
			isNamed := slices.ContainsFunc(named, func(name string) bool { return strings.HasPrefix(h.Name+"_", name+"_") })
			if h.Kind == kind && len(h.Opens) != 0 && h.ByHand != nil && *h.ByHand >= fewest && 2**h.ByHand >= h.Found &&
				!isNamed {
				names = append(names, h.Name)
			}
		}
		slices.Sort(names)
		for _, i := range random.Perm(len(names))[:min(counts[kind], len(names))] {
			drawn = append(drawn, names[i])
		}
	}
	return drawn
}
