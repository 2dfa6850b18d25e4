// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// What is in the output folder may be in use, so a run must not make it worse.

// kept names the stored files that this run leaves as they are, although it has their handlers.
func (g *generation) kept() (map[string]bool, error) {
	kept := map[string]bool{}
	for _, group := range g.model.Groups {
		name := emit.FileName(group)
		switch old := g.stored[name]; {
		case old == nil:
		case g.spared[name]:
			kept[name] = true
		case len(old.Errors) != 0:
			kept[name] = true
			g.note("%v has been edited, and does not parse: %v", name, old.Errors[0])
		case old.Edited && g.base(name) == nil:
			kept[name] = true
			g.note("%v has been edited, and this work folder lacks what it was generated as, so it is kept as it is; "+
				"delete it to have it written again", name)
		case !old.Supports(g.cfg.arch()):
			return nil, fmt.Errorf("%v is for another architecture; give %v an -out of its own", old.Name, g.cfg.arch())
		case old.Assisted && g.inference != nil && g.inference.GotNothing(group):
			kept[name] = true
			g.note("%v is kept as it is, since the model has not answered this time", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(g.stored)) {
		if !kept[name] && g.isUnreadable(name) {
			kept[name] = true
			g.note("%v is kept as it is, since not all of its source could be read this time", name)
		}
	}
	return kept, nil
}

// isUnreadable also goes by a stored file's comments, since a driver that does not parse may have no name or kind.
func (g *generation) isUnreadable(name string) bool {
	return slices.ContainsFunc(g.model.Groups, func(group *iface.Group) bool {
		return slices.ContainsFunc(group.Handlers, func(h *iface.Handler) bool {
			return isPartlyRead(h) && (emit.FileName(group) == name || slices.ContainsFunc(outdir.Froms(g.stored[name].Text),
				func(from outdir.From) bool { return from.File == h.Evidence.File }))
		})
	})
}

func isPartlyRead(h *iface.Handler) bool { return h.Incomplete || h.Unread }

// staying lists the generated files that this run will not replace, and notes the others as obsolete.
func (g *generation) staying(omitted map[string]bool) []*syzlang.Source {
	replaced := map[string]bool{}
	for _, group := range g.model.Groups {
		// A driver that gains or loses its node moves to a file with the other prefix.
		for _, kind := range []iface.Kind{iface.Device, iface.FileSystem} {
			name := emit.FileName(&iface.Group{Name: group.Name, Kind: kind})
			replaced[name] = replaced[name] || group.Kind != iface.Socket && g.stored[name] != nil && !g.stored[name].Edited
		}
		replaced[emit.FileName(group)] = !omitted[emit.FileName(group)]
	}
	var sources []*syzlang.Source
	g.obsolete = nil
	for _, name := range slices.Sorted(maps.Keys(g.stored)) {
		if old := g.stored[name]; (replaced[name] || !old.Edited && g.isOrphan(old)) && !omitted[name] {
			g.obsolete = append(g.obsolete, name)
		} else {
			sources = append(sources, old.Source)
		}
	}
	return sources
}

// noteEditedOrphans tells of the files that only their edits keep.
func (g *generation) noteEditedOrphans() {
	for _, name := range slices.Sorted(maps.Keys(g.stored)) {
		isDescribed := slices.ContainsFunc(g.model.Groups,
			func(group *iface.Group) bool { return emit.FileName(group) == name })
		if old := g.stored[name]; old.Edited && !isDescribed && g.isOrphan(old) {
			g.note("%v has been edited, so it stays, although the kernel no longer has its driver", name)
		}
	}
}

// isOrphan tells a file whose driver this run would have selected, and the kernel no longer has.
func (g *generation) isOrphan(old *outdir.Entry) bool {
	froms := outdir.Froms(old.Text)
	for _, from := range froms {
		isSelected := len(g.cfg.Selectors) == 0 || slices.ContainsFunc(g.cfg.Selectors,
			func(folder string) bool { return strings.HasPrefix(from.File, path.Clean(folder)+"/") })
		if !isSelected || store.Exists(filepath.Join(g.tree.Dir, from.File)) && !g.hasSeenAllOf(from.File) {
			return false
		}
	}
	return len(froms) != 0 && old.Supports(g.cfg.arch())
}

// hasSeenAllOf says whether this run would have found any handler in a file. That may take any other, such as that of
// its framework.
func (g *generation) hasSeenAllOf(file string) bool {
	unit := g.code.Host(file)
	return len(g.cfg.Selectors) == 0 && unit != "" && len(g.code.Unit(unit).Errors) == 0 &&
		!slices.ContainsFunc(g.model.Groups,
			func(group *iface.Group) bool { return slices.ContainsFunc(group.Handlers, isPartlyRead) })
}

// checkStaying fails if a file that stays compiled with the old files, and does not with the new ones.
func (g *generation) checkStaying(upstream, staying, printed []*syzlang.Source) error {
	if len(staying) == 0 {
		return nil
	}
	errs := syzlang.Check(g.cfg.arch(), slices.Concat(upstream, printed), staying)
	if len(errs) == 0 {
		return nil
	}
	before := slices.Clone(upstream)
	for _, name := range g.obsolete {
		before = append(before, g.stored[name].Source)
	}
	known := syzlang.Check(g.cfg.arch(), before, staying)
	for _, err := range errs {
		if !slices.ContainsFunc(known, func(old *syzlang.Error) bool { return old.Pos == err.Pos }) {
			return fmt.Errorf("nothing was written, since that would break %v:%v (%v); select that file's driver too, "+
				"or delete the file", filepath.Base(err.Pos.File), err.Pos.Line, err.Message)
		}
	}
	return nil
}

// renamedCalls tells of those that have had to give way to the checkout's, since syz-manager drops their programs.
func renamedCalls(old *outdir.Entry, file *emit.File) (notes []string) {
	if old == nil {
		return nil
	}
	calls := slices.Concat(slices.Collect(maps.Values(file.Calls))...)
	for _, d := range old.Decls {
		i := slices.IndexFunc(calls, func(name string) bool { return name == d.Name+"_kgpt" || name+"_kgpt" == d.Name })
		if d.Kind == syzlang.Call && i >= 0 && !slices.Contains(calls, d.Name) {
			notes = append(notes, fmt.Sprintf("%v is now called %v; rename it in programs that you keep", d.Name, calls[i]))
		}
	}
	return notes
}
