// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The whole tree falls into parts that do not bear on each other. Each is cached with what was read for it, so that
// a run analyses only the parts that a change can have touched.
//
// A claim is a file, a group, or the name of a handler or a call. Whatever makes two of them depend on each other
// must tie them, and must read the kernel through the extractor of one of them.

const groupClaim = "group "

// part is the groups that come of some claims.
type part struct {
	Claims []string
	Groups []*iface.Group
	Reads  index.Reads
	Digest string
}

func (h *handler) claim() string { return groupClaim + h.group }

// on returns the extractor that works for a handler.
func (x *extractor) on(h *handler) *extractor { return x.as(h.claim()) }

func (x *extractor) as(claim string) *extractor {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.workers[claim] == nil {
		x.workers[claim] = &extractor{Code: x.Noting(), analysis: x.analysis}
		x.first(claim)
	}
	return x.workers[claim]
}

func (x *extractor) tie(claim string, others ...string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	for _, other := range others {
		x.ties[x.first(other)] = x.first(claim)
	}
}

func (x *extractor) first(claim string) string {
	if next := cmp.Or(x.ties[claim], claim); next == claim {
		x.ties[claim] = claim
	} else {
		x.ties[claim] = x.first(next)
	}
	return x.ties[claim]
}

// digest changes with all that a part was made from.
func (x *extractor) digest(p *part) string {
	parts, s := []string{x.Tree.Index.Answers(p.Reads)}, x.candidates
	for _, claim := range p.Claims {
		if group, ok := strings.CutPrefix(claim, groupClaim); ok {
			parts = append(parts, fmt.Sprint(x.opts.Paths[group]))
		} else if s.has(claim) {
			parts = append(parts, fmt.Sprint(claim, s.groups[claim], s.devices[claim], s.sockets[claim], s.netlink[claim],
				len(s.drivers[claim]), len(s.frameworks[claim])))
		}
	}
	return store.Hash(parts...)
}

// describeAll analyses the candidates that no cached part has. If that comes upon a claim of such a part, it starts
// again with that part's candidates too.
func (x *extractor) describeAll() ([]*iface.Group, error) {
	dir := x.CacheDir("facts")
	cached, owners := x.loadParts(dir)
	for again := true; again && x.Err() == nil; {
		x, again = x.begin(x.Code), false
		x.analyse(slices.DeleteFunc(x.candidates.all(), func(file string) bool { return cached[owners[file]] != nil }))
		for claim := range x.ties {
			if name := owners[claim]; cached[name] != nil {
				again, cached[name] = true, nil
			}
		}
	}
	fresh := x.split(x.describe())
	if err := x.Err(); err != nil {
		return nil, err
	}
	var groups []*iface.Group
	for name, p := range cached {
		if p == nil {
			os.Remove(filepath.Join(dir, name))
		} else {
			groups = append(groups, p.Groups...)
		}
	}
	for first, p := range fresh {
		groups = append(groups, p.Groups...)
		if err := store.Save(filepath.Join(dir, store.Hash(first)), p); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(groups, func(a, b *iface.Group) int { return strings.Compare(a.Name, b.Name) })
	return groups, nil
}

// loadParts returns the cached parts by their files, with nil for those that are out of date, and the file of each
// claim.
func (x *extractor) loadParts(dir string) (cached map[string]*part, owners map[string]string) {
	cached, owners = map[string]*part{}, map[string]string{}
	entries, _ := os.ReadDir(dir)
	each(x, "reading the cache", entries, func(entry os.DirEntry) {
		p := new(part)
		isGood := store.Load(filepath.Join(dir, entry.Name()), p) && p.Digest == x.digest(p)
		x.mu.Lock()
		defer x.mu.Unlock()
		if !isGood || slices.ContainsFunc(p.Claims, func(claim string) bool { return owners[claim] != "" }) {
			cached[entry.Name()] = nil
			return
		}
		cached[entry.Name()] = p
		for _, claim := range p.Claims {
			owners[claim] = entry.Name()
		}
	})
	return cached, owners
}

// split sorts the groups of this pass into parts, by their first claims.
func (x *extractor) split(groups []*iface.Group) map[string]*part {
	parts := map[string]*part{}
	for _, claim := range slices.Sorted(maps.Keys(x.ties)) {
		p := cmp.Or(parts[x.first(claim)], new(part))
		parts[x.first(claim)], p.Claims = p, append(p.Claims, claim)
		if worker := x.workers[claim]; worker != nil {
			p.Reads = worker.Tree.Index.Reads(p.Reads)
		}
	}
	for _, g := range groups {
		p := parts[x.first(groupClaim+g.Name)]
		p.Groups = append(p.Groups, g)
		for _, h := range g.Handlers {
			h.Selected = true
		}
	}
	for _, p := range parts {
		p.Digest = x.digest(p)
	}
	return parts
}
