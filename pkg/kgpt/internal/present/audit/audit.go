// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package audit

import (
	"cmp"
	"path/filepath"
	"slices"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

type auditor struct {
	*existing.Gap
	code   *source.Code
	text   *excerpt.Text
	ifaces *iface.Kernel
	// generated is the gap that is left with the generated descriptions.
	generated *existing.Gap
	// named has for each call all that the kernel has under its names, and sites those that it can reach.
	named, sites map[*existing.Call][]existing.Site
	votes        map[vote]int
	commands     map[string]int // How many calls on each resource have one.
	findings     []*Finding
	// handlers has, for each hand-written resource, those that its commands go to.
	handlers map[string][]*iface.Handler
	// otherArches gives the case labels in arch/, of which the index has only one architecture.
	otherArches func() map[string]bool
}

// Find audits the descriptions of the selected handlers. What the generated ones have is not missing.
func Find(code *source.Code, ifaces *iface.Kernel, gap *existing.Gap, generated []*syzlang.Source) *Report {
	a := &auditor{Gap: gap, code: code, text: excerpt.NewText(code.Tree.Root), ifaces: ifaces,
		generated: existing.NewTree(ifaces.Arch, slices.Concat(gap.Sources, generated)).Compare(ifaces),
		named:     map[*existing.Call][]existing.Site{}, sites: map[*existing.Call][]existing.Site{}, votes: map[vote]int{},
		commands: map[string]int{}, handlers: map[string][]*iface.Handler{},
		otherArches: sync.OnceValue(func() map[string]bool { return caseLabels(filepath.Join(code.Tree.Dir, "arch")) })}
	r := &Report{Version: version, Kernel: ifaces.Version, Arch: ifaces.Arch, Findings: []*Finding{}, Unread: a.unread()}
	a.locate()
	for _, c := range gap.Calls {
		if sites := a.sites[c]; slices.ContainsFunc(sites, func(s existing.Site) bool { return s.Handler.Selected }) {
			if r.Calls++; !slices.Contains(a.handlers[c.Takes], sites[0].Handler) {
				a.handlers[c.Takes] = append(a.handlers[c.Takes], sites[0].Handler)
			}
			a.call(c, sites)
		}
	}
	r.Calls += a.netlink() + a.sockets()
	a.staleCommands()
	a.wrongDescriptors()
	a.missingCommands()
	a.paths()
	seen := map[string]bool{}
	for _, f := range a.findings {
		if !seen[f.key()] {
			f.Kernel.Code, f.Patch = a.text.Line(f.Kernel.File, f.Kernel.Line), Patch([]*Finding{f})
			seen[f.key()], r.Findings = true, append(r.Findings, f)
		}
	}
	slices.SortStableFunc(r.Findings, func(a, b *Finding) int {
		return cmp.Or(cmp.Compare(a.Description.File, b.Description.File), a.Description.Line-b.Description.Line)
	})
	return r
}

func (a *auditor) unread() (files []string) {
	for _, group := range a.ifaces.Groups {
		for _, h := range group.Handlers {
			if h.Selected && h.Unread {
				files = append(files, h.Evidence.File)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(files)))
}

func newFinding(severity Severity, kind, subject string, h *iface.Handler, at syzlang.Pos, why iface.Evidence,
	message string) *Finding {
	return &Finding{Kind: kind, Subject: subject, Severity: severity, Message: message, Handler: h.Name,
		Description: Place{File: inCheckout(at.File), Line: at.Line}, Kernel: Place{File: why.File, Line: why.Line}}
}

// call notes what is wrong with a call whichever of its handlers it goes to.
func (a *auditor) call(c *existing.Call, sites []existing.Site) {
	var common []*Finding
	if i := slices.IndexFunc(sites, func(s existing.Site) bool { return isMisnamed(c, s) }); i >= 0 {
		sites = sites[i : i+1]
	}
	isVariant := a.hasSibling(c)
	for i, site := range sites {
		pair := &comparison{Site: site, scope: a.Scope, index: a.code.Tree.Index, call: c, seen: map[[2]string]bool{},
			isVariant: isVariant, text: a.text}
		pair.run()
		if i == 0 {
			common = pair.findings
		}
		common = slices.DeleteFunc(common, func(f *Finding) bool {
			return !slices.ContainsFunc(pair.findings, func(other *Finding) bool { return other.key() == f.key() })
		})
	}
	a.findings = append(a.findings, common...)
}

// hasSibling says whether another call has the same command on the same descriptor, and is not a slip of the pen.
func (a *auditor) hasSibling(c *existing.Call) bool {
	return slices.ContainsFunc(a.Calls, func(other *existing.Call) bool {
		isSlip := func(s existing.Site) bool { return isMisnamed(other, s) }
		return other != c && other.Syscall == c.Syscall && other.Takes == c.Takes &&
			slices.Equal(other.Commands, c.Commands) && !slices.ContainsFunc(a.sites[other], isSlip)
	})
}
