// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package fragment writes the part of a kernel's configuration that some handlers need.
package fragment

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/callgraph"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kconfig"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/hardware"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/reach"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Fragment is the options, and what options cannot give.
type Fragment struct {
	*kconfig.Fragment
	Cmdline []string
	Notes   []string

	ctx     context.Context
	code    *source.Code
	text    *excerpt.Text
	graph   *callgraph.Graph
	survey  *hardware.Survey
	enabled store.Memo[string, error]
}

func New(ctx context.Context, code *source.Code) (*Fragment, error) {
	options, err := code.Tree.NewFragment()
	graph := callgraph.New(code)
	return &Fragment{Fragment: options, ctx: ctx, code: code, text: excerpt.NewText(code.Tree.Root), graph: graph,
		survey: hardware.NewSurvey(graph)}, err
}

// Select takes the selected handlers, and some files. One that cannot be had is noted, unless that holds for all.
func (f *Fragment) Select(facts *iface.Kernel, files []string) error {
	var errs []error
	var taken []*iface.Handler
	for _, g := range facts.Groups {
		for _, h := range g.Handlers {
			if !h.Selected {
				continue
			}
			err := f.addHandler(g, h)
			if errs = append(errs, err); err == nil {
				taken = append(taken, h)
			}
		}
	}
	for _, file := range files {
		errs = append(errs, f.addFile(file))
	}
	// What a handler can do without comes last, so that it keeps no other handler out.
	for _, h := range taken {
		f.addCommands(h)
	}
	f.addPlugIns(reach.New(f.graph, facts), taken)
	if !slices.Contains(errs, nil) || f.ctx.Err() != nil {
		return cmp.Or(f.ctx.Err(), cmp.Or(errs...))
	}
	for _, err := range errs {
		if err != nil {
			f.note("%v", err)
		}
	}
	return nil
}

func (f *Fragment) addFile(file string) error {
	return f.enabled.Get(file, func() error {
		return f.code.Tree.Enable(f.ctx, f.Fragment, cmp.Or(f.code.Host(file), file))
	})
}

// addHandler takes a handler's file, and the device that stands in for its hardware.
func (f *Fragment) addHandler(g *iface.Group, h *iface.Handler) error {
	// That goes first, since it may select the framework.
	switch access := f.survey.Of(g, h); access.Need {
	case hardware.Virtual:
		f.addStandIn(h, access.StandIn)
	case hardware.Mount:
		f.note("%v is reached only once its file system is mounted", h.Name)
	case hardware.Device:
		f.note("%v seems to need hardware, and no virtual device is known for it", h.Name)
	}
	return f.addFile(cmp.Or(h.Unit, h.Evidence.File))
}

// addCommands takes all of a handler's commands, and the files of its module that their data goes through.
func (f *Fragment) addCommands(h *iface.Handler) {
	own := f.graph.Walk(cmp.Or(h.Unit, h.Evidence.File))
	f.addPlace(h, h.Evidence)
	for _, p := range h.Paths {
		f.addPlace(h, p.Evidence)
	}
	for _, c := range h.Calls {
		f.addPlace(h, c.Evidence)
		for _, t := range slices.Concat(c.Code, c.Tests) {
			if own.InModule(t.Unit) {
				f.addPlace(h, iface.Evidence{File: t.Unit})
			}
		}
	}
}

// addPlugIns takes the other files that some handlers' calls lead to, if those cost nothing but their own options.
func (f *Fragment) addPlugIns(behind *reach.Code, handlers []*iface.Handler) {
	tried := map[string]bool{"": true}
	for _, h := range handlers {
		for _, file := range behind.Files(h) {
			if host := f.code.Host(file); !tried[host] {
				tried[host] = true
				f.code.Tree.EnableIfCheap(f.ctx, f.Fragment, host)
			}
		}
	}
}

// addPlace takes a line of a handler that may be compiled only with more options.
func (f *Fragment) addPlace(h *iface.Handler, at iface.Evidence) {
	if host := f.code.Host(at.File); host != "" && source.Related(host, h.Evidence.File) && f.addFile(host) != nil {
		f.note("%v is left without %v, which does not go with the other options", h.Name, host)
	}
	if option := f.text.Option(at.File, at.Line); option != "" && f.Add(strings.TrimPrefix(option, "CONFIG_")) != "" {
		f.note("%v is left without %v, which does not go with the other options", h.Name, option)
	}
}

func (f *Fragment) addStandIn(h *iface.Handler, standIn *hardware.StandIn) {
	key, _, _ := strings.Cut(standIn.Cmdline, "=")
	if failed := f.Add(standIn.Options...); failed != "" {
		f.note("%v has no device, since %v needs CONFIG_%v, which this kernel cannot have", h.Name, standIn.Name, failed)
	} else if i := slices.IndexFunc(f.Cmdline, func(old string) bool { return strings.HasPrefix(old, key+"=") }); i >= 0 &&
		f.Cmdline[i] != standIn.Cmdline {
		f.note("%v has no device, since it needs %v, and another handler %v", h.Name, standIn.Cmdline, f.Cmdline[i])
	} else if i < 0 && key != "" {
		f.Cmdline = append(f.Cmdline, standIn.Cmdline)
	}
}

func (f *Fragment) note(format string, args ...any) {
	if text := phrase.Line(fmt.Sprintf(format, args...)); !slices.Contains(f.Notes, text) {
		f.Notes = append(f.Notes, text)
	}
}

// String gives the fragment as docs/kgpt/hunting.md describes it.
func (f *Fragment) String() string {
	lines := []string{fmt.Sprintf("# For Linux %v on %v.", f.code.Tree.Version, f.code.Tree.Arch.Name)}
	for _, note := range f.Notes {
		lines = append(lines, "# note: "+note)
	}
	if f.Cmdline != nil {
		lines = append(lines, "# cmdline: "+strings.Join(f.Cmdline, " "))
	}
	return strings.Join(append(lines, f.Lines()...), "\n") + "\n"
}
