// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Kernel is all the facts of a run, with the statements of an output folder.
type Kernel struct {
	Holder
	Book outdir.Book
	// Extract runs the rules, with the paths of the handlers that they find none for.
	Extract func(paths map[string]map[string][]string) (*iface.Kernel, error)
	// Held has a result for each group of the facts.
	Held []*Held

	paths map[string]map[string][]string // Those that the facts were found with.
}

// NewKernel takes a nil book if that is to be read from the output folder.
func NewKernel(code *source.Code, book outdir.Book,
	extract func(paths map[string]map[string][]string) (*iface.Kernel, error)) *Kernel {
	return &Kernel{Book: book, Extract: extract,
		Holder: Holder{Code: code, Reader: excerpt.NewReader(code), Retracted: map[*iface.Statement]string{}}}
}

// Open finds the facts, and holds the statements of an output folder against them. A description that is new there
// brings along the statements of the folder that it was last written to, if before gives one.
func (k *Kernel) Open(out string, before func(description string) string) (err error) {
	if k.Book != nil {
		return k.Refresh()
	}
	if k.Book, err = outdir.ReadBook(out); err != nil {
		return err
	}
	if err := k.Refresh(); err != nil {
		return err
	}
	own := len(k.Book)
	for _, g := range k.Facts.Groups {
		name := emit.FileName(g)
		if dir := before(name); k.Book[name] == nil && dir != "" && store.Exists(outdir.StatementsPath(dir, name)) {
			file, err := outdir.ReadStatements(dir, name)
			if err != nil {
				return err
			}
			k.Book[name] = file.CopyTo(out)
		}
	}
	if len(k.Book) == own {
		return nil
	}
	return k.Refresh()
}

// Refresh holds the book against the facts. It has those found again if the paths that hold are not those that they
// were found with.
func (k *Kernel) Refresh() (err error) {
	const maxPasses = 3
	paths := k.paths
	if k.Facts == nil {
		paths = k.likelyPaths()
	}
	for range maxPasses {
		if k.Facts == nil || !maps.EqualFunc(paths, k.paths, samePaths) {
			if k.Facts, err = k.Extract(paths); err != nil {
				return err
			}
		}
		k.paths, paths = paths, maps.Clone(paths)
		k.Held, _ = parallel.Map(k.Facts.Groups,
			func(g *iface.Group) (*Held, error) { return k.Hold(g, k.Book.Sections(emit.FileName(g))), nil })
		for i, g := range k.Facts.Groups {
			// Paths that the rules have made no use of do no harm.
			if stated := StatedPaths(g, k.Held[i].Group); !samePaths(stated, StatedPaths(g, g)) {
				paths[g.Name] = stated
			}
		}
		if maps.EqualFunc(paths, k.paths, samePaths) {
			return k.Code.Err()
		}
	}
	return cmp.Or(k.Code.Err(), errors.New(`the "path" statements keep changing which handlers there are; `+
		`give each section its handler's "symbol" from report.json`))
}

func samePaths(a, b map[string][]string) bool { return maps.EqualFunc(a, b, slices.Equal) }

// likelyPaths spares a second pass where a section names its handler by the symbol.
func (k *Kernel) likelyPaths() map[string]map[string][]string {
	paths := map[string]map[string][]string{}
	for name, file := range k.Book {
		stated := map[string][]string{}
		for _, s := range file.Sections {
			for _, said := range s.Statements {
				if said.Kind == iface.SaysPath && s.Status == "" {
					stated[s.Handler] = append(stated[s.Handler], said.Value)
				}
			}
		}
		paths[emit.DriverName(name)] = stated
	}
	return paths
}

// Interfaces returns the groups with their statements.
func (k *Kernel) Interfaces() *iface.Kernel {
	all := new(*k.Facts)
	all.Groups = nil
	for _, held := range k.Held {
		all.Groups = append(all.Groups, held.Group)
	}
	return all
}

// Retract sets aside the statement that is to blame for an error in a printed file, or failing one, all of the
// file's. It says whether there was any.
func (k *Kernel) Retract(file *emit.File, err *syzlang.Error) (found bool) {
	i := slices.IndexFunc(k.Held, func(held *Held) bool { return held.Group == file.Group })
	sections, blamed := k.Book.Sections(emit.FileName(file.Group)), file.Blame(err)
	for _, s := range sections {
		for _, said := range s.Statements {
			if s.Applies() && k.Retracted[said] == "" && (blamed == nil || said == blamed) {
				found, k.Retracted[said] = true, "it does not compile with the other files: "+err.Message
			}
		}
	}
	if found {
		k.Held[i] = k.Hold(k.Facts.Groups[i], sections)
	}
	return found
}

// Aside tells of each statement that does not hold, in a line.
func (k *Kernel) Aside() (lines []string) {
	for _, held := range k.Held {
		for _, r := range held.Aside {
			lines = append(lines, fmt.Sprintf("%v: %v", k.Book[emit.FileName(held.Group)].Place(r.Statement), r))
		}
	}
	return lines
}
