// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/infer"
	"github.com/google/syzkaller/pkg/kgpt/internal/bench"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
)

// mode is the outcome of one way to generate.
type mode struct {
	name    string
	report  *report.Report
	sources []*syzlang.Source

	set                         *bench.Set
	calls                       int
	valid, noFallback, unbroken bench.Share
	fields, anyDevice           *bench.Figures
	ids                         *bench.Identifiers
}

// measure looks at the selected handlers alone. Those for which the facts have no call do not count.
func (m *mode) measure(byHand []*syzlang.Source, hand *bench.Set, facts *mode) {
	selected := map[string]bool{}
	for i, h := range m.report.Handlers {
		if !h.Selected || facts.report.Handlers[i].Found == 0 {
			continue
		}
		for _, call := range h.Calls {
			selected[call] = true
		}
		m.valid.Count(h.Outcome != iface.Failed && len(h.Calls) != 0)
		if h.Model != nil {
			left := slices.Concat(h.Model.Fallbacks, h.Model.Unanswered)
			m.noFallback.Count(len(left) == 0)
			m.unbroken.Count(len(left)+len(h.Model.Withdrawn) == 0)
			m.noFallback.Cases = slices.Concat(m.noFallback.Cases, left, h.Model.Withdrawn)
		}
	}
	for _, source := range m.sources {
		source.Decls = slices.DeleteFunc(source.Decls, func(d *syzlang.Decl) bool {
			return d.Kind == syzlang.Call && !selected[d.Name]
		})
	}
	// The hand-written files come last, for syzkaller's core types.
	m.set, m.calls = bench.NewSet(bench.Arch, slices.Concat(m.sources, byHand), m.sources).AddSockets(), len(selected)
	m.fields, m.anyDevice = bench.CompareOwnFields(m.set, facts.set, hand), bench.CompareFields(m.set, hand, m.set.Names())
	m.ids = bench.CheckIdentifiers(m.set, hand, facts.set)
}

func printTable(modes []*mode) {
	fmt.Println("| | facts only | the paper's mode | both |\n| --- | --- | --- | --- |")
	row := func(title string, cell func(m *mode) any) {
		fmt.Printf("| %v | %v | %v | %v |\n", title, cell(modes[0]), cell(modes[1]), cell(modes[2]))
	}
	asked := func(title string, cell func(m *mode, f infer.Figures) any) {
		row(title, func(m *mode) any {
			if m.report.Model == nil {
				return "-"
			}
			return cell(m, m.report.Model.Figures)
		})
	}
	row("calls", func(m *mode) any { return m.calls })
	row("of the facts' commands and addresses", func(m *mode) any { return m.fields.Found })
	row("handlers that end valid", func(m *mode) any { return m.valid })
	row("statements that are set aside", func(m *mode) any { return len(m.report.SetAside) })
	row("commands with another value than by hand", func(m *mode) any { return m.ids.Values })
	row("commands known neither by hand nor to clang", func(m *mode) any { return m.ids.Commands })
	row("paths not known by hand", func(m *mode) any { return m.ids.Paths })
	row("sockets with other arguments than clang's", func(m *mode) any { return m.ids.Sockets })
	row("fields with the hand-written meaning", func(m *mode) any { return m.fields.Agree })
	row("fields that contradict it", func(m *mode) any { return m.fields.Contradict })
	row("fields that agree, on any device", func(m *mode) any { return m.anyDevice.Agree })
	row("fields that contradict, on any device", func(m *mode) any { return m.anyDevice.Contradict })
	if modes[1].report.Model == nil {
		return
	}
	row("handlers with no fallback to the facts", func(m *mode) any { return m.noFallback })
	row("and no statement withdrawn", func(m *mode) any { return m.unbroken })
	asked("questions valid at the first try", func(_ *mode, f infer.Figures) any {
		return bench.Share{Part: f.FirstTry, Whole: f.Questions}
	})
	asked("statements accepted", func(_ *mode, f infer.Figures) any { return f.Accepted })
	asked("of those, repaired mechanically", func(_ *mode, f infer.Figures) any { return f.Repaired })
	asked("repairs by the model", func(_ *mode, f infer.Figures) any { return f.Repairs })
	asked("requests", func(_ *mode, f infer.Figures) any { return f.Requests })
	asked("input tokens for each call", func(m *mode, f infer.Figures) any { return f.InputTokens / max(m.calls, 1) })
	asked("output tokens for each call", func(m *mode, f infer.Figures) any { return f.OutputTokens / max(m.calls, 1) })
}

func printCases(modes []*mode) {
	for _, m := range modes {
		for _, list := range []struct {
			label string
			share bench.Share
		}{{"dropped", m.noFallback}, {"value", m.ids.Values}, {"unknown", m.ids.Commands}, {"path", m.ids.Paths},
			{"socket", m.ids.Sockets}, {"silent", m.fields.Agree}, {"contradicts", m.fields.Contradict}} {
			for _, text := range list.share.Cases {
				fmt.Println(m.name, list.label, text)
			}
		}
	}
}
