// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package prove

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/lesson"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Propose adds to a book the fixes that a file's verdicts have. With a model, it asks that about the other refusals.
func (f *File) Propose(book *lesson.Book, model string) {
	for _, h := range f.Handlers {
		for _, c := range h.Calls {
			v := f.Verdicts.Calls[c.Name]
			if v == nil || !slices.Contains(f.Selected, c.Name) {
				continue
			}
			base, fixed := lesson.Lesson{File: f.Name, Handler: h.Name, Call: f.ModelName(c.Name)}, false
			for _, fix := range v.Fixes {
				l := base
				fix.Record = f.ModelName(fix.Record)
				l.Status, l.Fix = lesson.Trying, &fix
				fixed = book.Propose(&l) || fixed
			}
			if !fixed && model != "" && v.Outcome == verdict.Refused && v.Errno != 0 {
				base.Status = lesson.Asked
				base.Advice = &lesson.Advice{Model: model, Errno: v.Errno, Program: v.Program, Lines: v.Lines}
				book.Propose(&base)
			}
		}
	}
}

// File returns the description of that name, or nil.
func (s *Set) File(name string) *File {
	if i := slices.IndexFunc(s.Files, func(f *File) bool { return f.Name == name }); i >= 0 {
		return s.Files[i]
	}
	return nil
}

// Differs says whether a description has changed since old.
func (s *Set) Differs(old *Set) bool {
	return !slices.EqualFunc(s.Files, old.Files, func(a, b *File) bool { return a.Verdicts.Hash == b.Verdicts.Hash })
}

// Settle keeps a lesson that is being tried if its call has gone further since old, and no call that has a
// struct in common with it has a worse verdict, or has lost half of its blocks.
func (s *Set) Settle(l *lesson.Lesson, old *Set) {
	f, was := s.File(l.File), old.File(l.File)
	l.Status, l.Result = lesson.Dropped, "it changes nothing in the description"
	if f == nil || f.Verdicts.Hash == was.Verdicts.Hash {
		return
	}
	i := slices.IndexFunc(f.Selected, func(call string) bool { return f.ModelName(call) == l.Call })
	if i < 0 || was.Verdicts.Calls[f.Selected[i]] == nil {
		l.Result = "its call has another name with it"
		return
	}
	call := f.Selected[i]
	before, after := was.Verdicts.Calls[call], f.Verdicts.Calls[call]
	l.Result = fmt.Sprintf("%v with %v blocks, and before it %v with %v", after.Outcome, after.Blocks, before.Outcome,
		before.Blocks)
	if !after.Beats(before) {
		return
	}
	if l.Fix != nil && l.Fix.Path != "" && !f.isReached(l.Handler) {
		l.Result = "too few calls reach the driver through it, so it may be another driver's node"
		return
	}
	for _, other := range old.sharers(call, was.Selected) {
		then, now := was.Verdicts.Calls[other], f.Verdicts.Calls[other]
		if now == nil || now.Rank() > then.Rank() || now.Rank() == then.Rank() && 2*now.Blocks < then.Blocks {
			l.Result = other + " does worse with it"
			return
		}
	}
	l.Status = lesson.Kept
}

// isReached says whether a handler's path leads to its driver: code of its folder has run, and most of the other
// calls that were tried are known there. A few may also be another driver's.
func (f *File) isReached(handler string) bool {
	blocks, tried, reached := 0, 0, 0
	for _, h := range f.Handlers {
		for _, c := range h.Calls {
			v := f.Verdicts.Calls[c.Name]
			if h.Name != handler || v == nil || v.Outcome == verdict.Untried {
				continue
			}
			if blocks += v.Blocks; isOpen(c.Name) {
				continue
			}
			if tried++; v.Reached() || v.Fixes != nil {
				reached++
			}
		}
	}
	return blocks > 0 && (tried == 0 || 2*reached > tried)
}

func isOpen(call string) bool {
	return strings.HasPrefix(call, "openat$") || strings.HasPrefix(call, "syz_open_dev$")
}

// witnesses lists the calls of a handler whose open is selected. They show whether a new path leads to its driver.
func (f *File) witnesses() []string {
	var calls []string
	for _, h := range f.Handlers {
		var names []string
		opens := false
		for _, c := range h.Calls {
			names = append(names, c.Name)
			opens = opens || slices.Contains(f.Selected, c.Name) && isOpen(c.Name)
		}
		if opens {
			calls = append(calls, names...)
		}
	}
	return calls
}

// sharers lists those of some calls that have a struct in common with one.
func (s *Set) sharers(call string, calls []string) []string {
	records := s.Builder.Records(call)
	return slices.DeleteFunc(slices.Clone(calls), func(other string) bool {
		return s.isGone(other) ||
			!slices.ContainsFunc(s.Builder.Records(other), func(name string) bool { return slices.Contains(records, name) })
	})
}

// ForRepair returns selectors that still hold when a path has changed, and that also mean the calls which
// a change could harm or must be judged by.
func (s *Set) ForRepair(selectors []string, calls map[string]manager.Syscall) []string {
	var stable []string
	for _, selector := range selectors {
		var handlers []string
		for _, f := range s.Files {
			for _, h := range f.Handlers {
				if slices.ContainsFunc(h.Paths, func(pattern string) bool { return iface.SameNode(pattern, selector) }) {
					handlers = append(handlers, h.Name)
				}
			}
		}
		if stable = append(stable, handlers...); handlers == nil {
			stable = append(stable, selector)
		}
	}
	for _, f := range s.Files {
		others := slices.DeleteFunc(f.names(),
			func(call string) bool { return !calls[call].Enabled || slices.Contains(f.Selected, call) })
		for _, call := range f.Selected {
			stable = append(stable, s.sharers(call, others)...)
		}
		// These are disabled for as long as the path is wrong.
		stable = append(stable, slices.DeleteFunc(f.witnesses(),
			func(call string) bool { return slices.Contains(f.Selected, call) || s.isGone(call) })...)
	}
	return slices.Compact(slices.Sorted(slices.Values(stable)))
}
