// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// trial is a change for one call.
type trial struct {
	*iface.Section
	file *File // As it was before.
	call string
}

// Statement returns a fix for a call as one, with the names that the group has.
func Statement(e *catalog.Entry, call string, fix verdict.Fix) *iface.Statement {
	if fix.Path != "" {
		return &iface.Statement{Kind: iface.SaysPath, Name: fix.Described, Value: fix.Path,
			Why: "a kernel has the node here, and not at " + fix.Described}
	}
	if fix.Attribute != "" {
		return &iface.Statement{Kind: iface.SaysNeeds, Name: e.OwnName(call) + ".arg", Value: fix.Attribute,
			Why: "a kernel's ack has asked for it"}
	}
	s := &iface.Statement{Kind: iface.SaysNeeds, Name: e.OwnName(call) + ".arg", Value: fmt.Sprintf("%#x", fix.Value),
		Why: "a kernel has asked for it", Code: excerpt.NewText(e.Settings.Root()).Anchor(fix.At.File, fix.At.Line)}
	if fix.Record != "" {
		s.Name = e.OwnName(fix.Record) + "." + fix.Field
	}
	if fix.Length {
		s.Value = fmt.Sprint(fix.Value, " bytes")
	}
	return s
}

// fixes gives a section for each fix of a call that none has tried.
func (f *File) fixes(c catalog.Call, fixes []verdict.Fix, tried []*iface.Section) (sections []*iface.Section) {
	for _, fix := range fixes {
		said := Statement(f.Entry, c.Name, fix)
		isSame := func(old *iface.Statement) bool { return old.Name == said.Name && old.Value == said.Value }
		if !slices.ContainsFunc(slices.Concat(tried, sections),
			func(s *iface.Section) bool { return slices.ContainsFunc(s.Statements, isSame) }) {
			sections = append(sections, &iface.Section{By: iface.ByRun, Handler: hold.Anchor(f.Group, c.Handler),
				About: []string{f.OwnName(c.Name)}, Status: iface.Trying, Statements: []*iface.Statement{said}})
		}
	}
	return sections
}

// mayAsk says whether a model is worth one more question about a call.
func mayAsk(call string, tried []*iface.Section) bool {
	const maxAdvice = 2
	advice := slices.DeleteFunc(slices.Clone(tried), func(s *iface.Section) bool {
		return s.By != iface.ByModel || s.Status == "" || !slices.Equal(s.About, []string{call})
	})
	// One that has had nothing to say would have nothing again.
	return len(advice) < maxAdvice &&
		!slices.ContainsFunc(advice, func(s *iface.Section) bool { return len(s.Statements) == 0 })
}

// forFailure gives the fixes of a call's verdict. With none, it asks a model about a refusal.
func (r *round) forFailure(f *File, c catalog.Call, tried []*iface.Section) []*iface.Section {
	v, own := f.Verdicts.Calls[c.Name], f.OwnName(c.Name)
	if sections := f.fixes(c, v.Fixes, tried); sections != nil || r.Client.Model() == "" ||
		v.Outcome != verdict.Refused || v.Errno == 0 || !mayAsk(own, tried) {
		return sections
	}
	return []*iface.Section{{By: iface.ByModel, Model: r.Client.Model(), About: []string{own}, Status: iface.Asked,
		Refusal: &iface.Refusal{Errno: v.Errno, Program: v.Program, Lines: v.Lines}}}
}

// File returns the description of that name, or nil.
func (s *Set) File(name string) *File {
	if i := slices.IndexFunc(s.Files, func(f *File) bool { return f.Name == name }); i >= 0 {
		return s.Files[i]
	}
	return nil
}

// settle keeps a change if its call gains by it, and no call that has a struct in common with that has a worse verdict,
// or has lost half of its blocks.
func (r *round) settle(t trial) (err error) {
	f, was := r.set.File(t.file.Name), t.file
	t.Status, t.Result = iface.Dropped, "it changes nothing in the description"
	if f == nil || f.Verdicts.Hash == was.Verdicts.Hash {
		return nil
	} else if f.Verdicts.Calls[t.call] == nil {
		t.Result = "its call has another name with it"
		return nil
	}
	var helps bool
	if t.Result, helps, err = r.judge(t); err != nil || !helps {
		return err
	}
	if t.Statements[0].Kind == iface.SaysPath && !f.isReached(hold.Owner(f.Group, t.Section)) {
		t.Result = "too few calls reach the driver through it, so it may be another driver's node"
		return nil
	}
	for _, other := range r.old.sharers(t.call, was.Selected) {
		then, now := was.Verdicts.Calls[other], f.Verdicts.Calls[other]
		if now == nil || now.Rank() > then.Rank() || now.Rank() == then.Rank() && 2*now.Blocks < then.Blocks {
			t.Result = other + " does worse with it"
			return nil
		}
	}
	t.Status = iface.Kept
	return nil
}

// byVerdicts says whether the call of a change has got further.
func (r *round) byVerdicts(t trial) (result string, helps bool, _ error) {
	before, after := t.file.Verdicts.Calls[t.call], r.set.File(t.file.Name).Verdicts.Calls[t.call]
	result = fmt.Sprintf("%v with %v blocks, and before it %v with %v", after.Outcome, after.Blocks, before.Outcome,
		before.Blocks)
	// A call may have succeeded before, with an attribute that the search had to add.
	return result, after.Beats(before) || after.Outcome == verdict.Succeeded && len(after.Fixes) < len(before.Fixes), nil
}

// isReached says whether a handler's path leads to its driver: code of its folder has run, and most of the other
// calls that were tried are known there. A few may also be another driver's.
func (f *File) isReached(h *iface.Handler) bool {
	blocks, tried, reached := 0, 0, 0
	for _, call := range f.names(h) {
		v := f.Verdicts.Calls[call]
		if v == nil || v.Outcome == verdict.Untried {
			continue
		}
		blocks += v.Blocks
		if isOpen(call) {
			continue
		}
		tried++
		if v.Reached() || v.Fixes != nil {
			reached++
		}
	}
	return blocks > 0 && (tried == 0 || 2*reached > tried)
}

func isOpen(call string) bool {
	return strings.HasPrefix(call, "openat$") || strings.HasPrefix(call, "syz_open_dev$")
}

// witnesses lists the calls of a handler whose open is selected. They show whether a new path leads to its driver.
func (f *File) witnesses() (calls []string) {
	for _, c := range f.calls {
		if isOpen(c.Name) && slices.Contains(f.Selected, c.Name) {
			calls = append(calls, f.names(c.Handler)...)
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

// forRepair returns selectors that still hold when a path has changed, and that also mean the calls which
// a change could harm or must be judged by.
func (s *Set) forRepair(selectors []string, calls map[string]manager.Syscall) []string {
	var stable []string
	for _, selector := range selectors {
		var handlers []string
		for _, f := range s.Files {
			for _, c := range f.calls {
				if slices.ContainsFunc(c.Paths(), func(pattern string) bool { return iface.SameNode(pattern, selector) }) {
					handlers = append(handlers, c.Handler.Name)
				}
			}
		}
		stable = append(stable, handlers...)
		if handlers == nil {
			stable = append(stable, selector)
		}
	}
	for _, f := range s.Files {
		others := slices.DeleteFunc(f.names(nil),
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
