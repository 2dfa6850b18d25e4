// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package upgrade converts a work folder that has origins/, evidence/, bases/ and learned.json. Those become the stored
// model and statements. It needs neither clang nor the rules of that time.
package upgrade

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// origin is a file of origins/.
type origin struct {
	File, Group string
	Settings    struct {
		catalog.Settings
		Model string
		Paper bool
	}
	Handlers []struct {
		Name, Symbol string
		Paths        []string
		Calls        []struct {
			Name, File string
			Files      []string
			Line       int
		}
	}
	Names map[string]string
}

// evidence is a file of evidence/.
type evidence struct {
	Kernel  string
	Entries []struct {
		catalog.Decl
		Statements []catalog.Row
	}
}

// Workdir does nothing to a folder that is up to date. If it fails or is killed, it can be run again. It writes only to
// that folder, and looks for descriptions in out before it goes by their stored paths.
func Workdir(dir, out string, meter *progress.Meter) error {
	if !store.Exists(filepath.Join(dir, "origins")) {
		return nil
	}
	unlock, err := store.Lock(context.Background(), filepath.Join(dir, "cache"), func() {})
	if err != nil {
		return err
	}
	defer unlock()
	lessons, err := readLessons(dir)
	if err != nil {
		return err
	}
	files, _ := os.ReadDir(filepath.Join(dir, "origins"))
	for _, file := range files {
		if filepath.Ext(file.Name()) == ".json" {
			if err := convert(dir, out, file.Name(), lessons); err != nil {
				return fmt.Errorf("converting %v from an earlier release: %w", dir, err)
			}
		}
	}
	// With origins/ gone, the conversion is complete.
	err = os.MkdirAll(filepath.Join(dir, "format1"), 0o755)
	for _, name := range []string{"origins", "evidence", "bases", "learned.json"} {
		if err == nil && store.Exists(filepath.Join(dir, name)) {
			os.RemoveAll(filepath.Join(dir, "format1", name))
			err = os.Rename(filepath.Join(dir, name), filepath.Join(dir, "format1", name))
		}
	}
	meter.Line(fmt.Sprintf("note: %v is converted from an earlier release; what it had before is in its format1/", dir))
	return cmp.Or(err, os.RemoveAll(filepath.Join(dir, "cache", "units")))
}

func convert(dir, out, name string, lessons []*lesson) error {
	o, quoted := new(origin), new(evidence)
	if err := store.ReadJSON(filepath.Join(dir, "origins", name), 1, o, "generate"); err != nil {
		return err
	}
	if path := filepath.Join(dir, "evidence", name); store.Exists(path) {
		if err := store.ReadJSON(path, 1, quoted, "generate"); err != nil {
			return err
		}
	}
	e := o.entry(quoted)
	base, _ := os.ReadFile(filepath.Join(dir, "bases", o.File)) // Without it, edits are kept as they are.
	e.Base = string(base)
	if !store.Exists(filepath.Join(out, e.Name)) {
		out = e.Settings.Out
	}
	if now, _, err := syzlang.Load(filepath.Join(out, e.Name), e.Settings.Arch); err == nil {
		e.Hash = outdir.Hash(&syzlang.Source{Text: base, ConstText: now.ConstText})
		verdicts, err := verdict.Load(dir, e.Name, store.Hash(string(now.Text), string(now.ConstText))[:16])
		if err == nil && len(verdicts.Calls) != 0 {
			verdicts.Hash = outdir.Hash(now)
			err = verdicts.Save(dir)
		}
		if err != nil {
			return err
		}
	}
	book := outdir.Book{}
	book.Set(waitingDir(dir), e.Name, slices.Concat(o.answers(dir, e), trials(e, lessons)))
	return cmp.Or(book.Save(), catalog.In(dir).Save([]*catalog.Entry{e}, nil))
}

// entry has as much of the group as was stored. The next run of generate adds the types.
func (o *origin) entry(quoted *evidence) *catalog.Entry {
	e := &catalog.Entry{Name: o.File, Kernel: quoted.Kernel, Settings: o.Settings.Settings, Names: o.Names,
		Group: &iface.Group{Name: o.Group}, Calls: map[string][]string{}}
	for _, old := range o.Handlers {
		h := &iface.Handler{Name: old.Name, Symbol: old.Symbol}
		for _, pattern := range old.Paths {
			h.Paths = append(h.Paths, iface.Path{Pattern: pattern})
		}
		for _, c := range old.Calls {
			syscall, variant, _ := strings.Cut(e.OwnName(c.Name), "$")
			h.Calls = append(h.Calls,
				&iface.Call{Syscall: syscall, Variant: variant, Evidence: iface.Evidence{File: c.File, Line: c.Line}})
			e.Calls[h.Name] = append(e.Calls[h.Name], c.Name)
			if h.Unit == "" && len(c.Files) != 0 {
				h.Evidence.File, h.Unit = c.Files[0], c.Files[len(c.Files)-1]
			}
		}
		e.Group.Handlers = append(e.Group.Handlers, h)
	}
	for _, old := range quoted.Entries {
		old.Rows = old.Statements
		e.Decls = append(e.Decls, &old.Decl)
	}
	if o.Settings.Model != "" {
		e.Models = []string{o.Settings.Model}
	}
	return e
}
