// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"errors"
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// What can be forgotten, apart from the statements of an author.
const (
	ForgetStale = "stale"
	ForgetAll   = "all"
)

// CheckForget fails unless a word is one for what to forget, or none.
func CheckForget(what string) error {
	if !slices.Contains([]string{"", ForgetStale, ForgetAll, iface.ByModel, iface.ByRun, iface.ByPerson}, what) {
		return errors.New("-forget takes stale, model, run, person or all")
	}
	return nil
}

// Forget takes an author's statements, or all, out of the book for the selected handlers. It returns how many.
func (k *Kernel) Forget(author string) (count int, err error) {
	if author == "" || author == ForgetStale {
		return 0, nil
	}
	for _, held := range k.Held {
		if file := k.Book[emit.FileName(held.Group)]; file != nil && held.Group.IsSelected() {
			file.Sections = slices.DeleteFunc(file.Sections, func(s *iface.Section) bool {
				isMeant := author == ForgetAll || author == s.By
				if isMeant {
					count += len(s.Statements)
				}
				return isMeant
			})
		}
	}
	return count, k.Refresh()
}

// ForgetAside does so with the statements that are set aside. Those of a driver with errors may hold again once that
// is mended, so they stay, with a note.
func (k *Kernel) ForgetAside() (count int, notes []string) {
	for _, held := range k.Held {
		name := emit.FileName(held.Group)
		if len(held.Aside) == 0 || !held.Group.IsSelected() {
			continue
		}
		if fault := k.sourceFault(held.Group); fault != "" {
			notes = append(notes, fmt.Sprintf("the statements for %v stay, since its source has an error: %v", name, fault))
			continue
		}
		k.Book[name].Sections = slices.DeleteFunc(k.Book[name].Sections, func(s *iface.Section) bool {
			before := len(s.Statements)
			s.Statements = slices.DeleteFunc(s.Statements, func(said *iface.Statement) bool { return IsIn(held.Aside, said) })
			return before != 0 && len(s.Statements) == 0
		})
		count, held.Aside = count+len(held.Aside), nil
	}
	return count, notes
}

func (k *Kernel) sourceFault(g *iface.Group) string {
	units := UnitsOf(Slots(g))
	for _, h := range g.Handlers {
		units = append(units, h.Unit)
	}
	for _, file := range units {
		if unit := k.Code.Host(file); unit != "" && len(k.Code.Unit(unit).Errors) != 0 {
			return k.Code.Unit(unit).Errors[0]
		}
	}
	if slices.ContainsFunc(g.Handlers, func(h *iface.Handler) bool { return h.Incomplete || h.Unread }) {
		return "not all of it could be read"
	}
	return ""
}
