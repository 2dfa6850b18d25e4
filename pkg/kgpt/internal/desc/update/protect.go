// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package update

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// What is in the output folder may be in use, so a run must not make it worse.

// keep omits the stored files that this run leaves as they are, although it has their handlers.
func (u *update) keep() {
	keep := func(name, why string) {
		u.omitted[name] = true
		u.note("%v %v", name, why)
	}
	for _, group := range u.ifaces.Groups {
		name := u.name(group)
		switch old := u.Stored[name]; {
		case old == nil || u.omitted[name]:
		case u.Spared[name]:
			u.omitted[name] = true
		case old.IsAssisted() && !u.hasAnswers(old.Base) && !u.wasTrial(name) && (!u.Forgets || !group.IsSelected()):
			keep(name, fmt.Sprintf("is kept as it is, since the language model's statements in it are not in %v; "+
				"-model asks for them again, and '-forget model' does without", filepath.Base(outdir.StatementsPath("", old.Base))))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(u.Stored)) {
		if !u.omitted[name] && !u.isSibling(name) && u.isUnreadable(name) {
			keep(name, "is kept as it is, since not all of its source could be read this time")
		}
	}
}

// hasAnswers says whether a language model has statements in a description, other than those that are being tried.
func (u *update) hasAnswers(name string) bool {
	return slices.ContainsFunc(u.Book.Sections(name),
		func(s *iface.Section) bool { return s.By == iface.ByModel && s.Applies() && s.Status != iface.Trying })
}

func (u *update) wasTrial(name string) bool {
	e, _ := u.Catalog.Get(name) // Without an entry, the description is left alone.
	return e != nil && e.Trial && e.Settings.Out == u.Out
}

// isUnreadable also goes by a stored file's handlers, since a driver that does not parse may have no name or kind.
func (u *update) isUnreadable(name string) bool {
	return slices.ContainsFunc(u.ifaces.Groups, func(group *iface.Group) bool {
		return slices.ContainsFunc(group.Handlers, func(h *iface.Handler) bool {
			return isPartlyRead(h) && (u.name(group) == name ||
				slices.ContainsFunc(u.Stored[name].Origins, func(from iface.Origin) bool { return from.File == h.Evidence.File }))
		})
	})
}

func isPartlyRead(h *iface.Handler) bool { return h.Incomplete || h.Unread }

// staying lists the generated files that this run will not replace, and notes the others as obsolete.
func (u *update) staying() []*syzlang.Source {
	replaced := map[string]bool{}
	for _, group := range u.ifaces.Groups {
		// A driver that gains or loses its node moves to a file with the other prefix.
		for _, kind := range []iface.Kind{iface.Device, iface.FileSystem} {
			name := emit.FileName(&iface.Group{Name: group.Name, Kind: kind})
			replaced[name] = replaced[name] || group.Kind != iface.Socket && kind != group.Kind && len(u.Passed) == 0 &&
				u.Stored[name] != nil && !u.Stored[name].Edited && u.Stored[name].Supports(u.Arch)
		}
		replaced[u.name(group)] = !u.omitted[u.name(group)]
	}
	var sources []*syzlang.Source
	u.obsolete = nil
	for _, name := range slices.Sorted(maps.Keys(u.Stored)) {
		if old := u.Stored[name]; (replaced[name] || !old.Edited && u.isOrphan(old)) && !u.omitted[name] {
			u.obsolete = append(u.obsolete, name)
		} else {
			sources = append(sources, old.Source)
		}
	}
	return sources
}

// noteOrphans tells of the files that only their edits keep, and of statements that nothing is left for.
func (u *update) noteOrphans() {
	if len(u.Passed) != 0 {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(u.Stored)) {
		if old := u.Stored[name]; old.Edited && !u.isDescribed(name) && u.isOrphan(old) {
			u.note("%v has been edited, so it stays, although the kernel no longer has its driver", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(u.Book)) {
		if u.isDescribed(name) || len(u.Book.Sections(name)) == 0 {
			continue
		}
		file := filepath.Base(u.Book[name].Path)
		if meant := u.meantFor(u.Book.Sections(name)); meant != "" && u.Stored[name] == nil {
			u.note("%v is not used; the statements for %v belong in %v", file, meant, outdir.StatementsPath("", meant))
		} else if slices.Contains(u.obsolete, name) || u.Stored[name] == nil && len(u.Selectors) == 0 {
			u.note("%v is not used, since no driver here is described in %v", file, name)
		}
	}
}

// meantFor returns the description of a selected group whose handler or place a person's sections name, or "".
func (u *update) meantFor(sections []*iface.Section) string {
	for _, g := range u.ifaces.Groups {
		if g.IsSelected() && slices.ContainsFunc(sections, func(s *iface.Section) bool {
			return s.By == iface.ByPerson && hold.Concerns(g, s)
		}) {
			return emit.FileName(g)
		}
	}
	return ""
}

// isOrphan tells a file whose driver this run would have selected, and the kernel no longer has.
func (u *update) isOrphan(old *outdir.Entry) bool {
	if len(u.Passed) != 0 || u.isOfOtherModule(old) {
		return false
	}
	// What this architecture no longer shows of a file that is still there says nothing of the others.
	froms, isOwn := old.Origins, old.Supports(u.Arch)
	for _, from := range froms {
		isSelected := len(u.Selectors) == 0 || slices.ContainsFunc(u.Selectors,
			func(folder string) bool { return strings.HasPrefix(from.File, path.Clean(folder)+"/") })
		if !isSelected || kernel.InModule(from.File) && !strings.HasPrefix(from.File, u.Code.Tree.Module+"/") ||
			!kernel.InModule(from.File) && u.Code.Tree.HasOnlyHeaders() ||
			u.Code.Tree.Exists(from.File) && (!isOwn || !u.hasSeenAllOf(from.File)) {
			return false
		}
	}
	return len(froms) != 0 && shares(old.Arches(), u.Wanted)
}

// isOfOtherModule tells a file that was written from a module of the same name, which is still in its own folder.
func (u *update) isOfOtherModule(old *outdir.Entry) bool {
	e, _ := u.Catalog.Get(filepath.Base(old.Name)) // A damaged entry is reported where it is needed.
	return e != nil && e.Settings.Module != u.Module && e.Settings.Module != "" && store.Exists(e.Settings.Module)
}

// hasSeenAllOf says whether this run would have found any handler in a file. That may take any other, such as that of
// its framework.
func (u *update) hasSeenAllOf(file string) bool {
	unit := u.Code.Host(file)
	return len(u.Selectors) == 0 && unit != "" && len(u.Code.Unit(unit).Errors) == 0 &&
		!slices.ContainsFunc(u.ifaces.Groups,
			func(group *iface.Group) bool { return slices.ContainsFunc(group.Handlers, isPartlyRead) })
}

// checkStaying fails if a file that stays compiled with the old files, and does not with the new ones.
func (u *update) checkStaying(staying, printed []*syzlang.Source) error {
	var old []*syzlang.Source
	arches := []string{u.Arch}
	for _, name := range u.obsolete {
		old, arches = append(old, u.Stored[name].Source), append(arches, u.Stored[name].Arches()...)
	}
	if len(staying) == 0 {
		return nil
	}
	_, err := parallel.Map(iface.InOrder(arches), func(arch string) (bool, error) {
		on := func(sources []*syzlang.Source) []*syzlang.Source { return syzlang.For(arch, sources) }
		return true, breaks(arch, on(u.Upstream.Context()), on(staying), on(old), on(printed))
	})
	return err
}

func breaks(arch string, upstream, staying, old, printed []*syzlang.Source) error {
	errs := syzlang.Check(arch, slices.Concat(upstream, printed), staying)
	if len(errs) == 0 {
		return nil
	}
	known := syzlang.Check(arch, slices.Concat(upstream, old), staying)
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
		if d.Kind != syzlang.Call || slices.Contains(calls, d.Name) {
			continue
		}
		i := slices.IndexFunc(calls, func(name string) bool { return name == d.Name+"_kgpt" || name+"_kgpt" == d.Name })
		if i >= 0 {
			notes = append(notes, fmt.Sprintf("%v is now called %v; rename it in programs that you keep", d.Name, calls[i]))
		}
	}
	return notes
}
