// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package report holds what a run tells about each handler, as report.json stores it.
package report

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/infer"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/merge"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Version is that of report.json, and of the output of "list -json".
const Version = 1

// Report is documented in docs/kgpt/files.md.
type Report struct {
	Version     int            `json:"version"`
	Kernel      string         `json:"kernel"`
	Arch        string         `json:"arch"`
	Arches      []string       `json:"arches,omitempty"`
	Validator   string         `json:"validator,omitempty"`
	Handlers    []*Handler     `json:"handlers"`
	NotCompiled []string       `json:"not_compiled,omitempty"`
	NotRead     []string       `json:"not_read,omitempty"`
	Unknown     []*Unknown     `json:"not_understood,omitempty"`
	Notes       []string       `json:"notes,omitempty"`
	SetAside    []string       `json:"set_aside,omitempty"`
	Changes     *merge.Changes `json:"changes,omitempty"`
	Conflicts   []string       `json:"conflicts,omitempty"`
	Model       *infer.Use     `json:"model,omitempty"`
}

// Handler is one handler's outcome.
type Handler struct {
	Name        string                      `json:"name"`
	Kind        iface.Kind                  `json:"kind"`
	Symbol      string                      `json:"symbol"`
	Source      string                      `json:"source"`
	Line        int                         `json:"line"`
	Selected    bool                        `json:"selected"`
	Opens       []string                    `json:"opens,omitempty"`
	Outcome     iface.Outcome               `json:"outcome"`
	Reasons     []string                    `json:"reasons,omitempty"`
	AlwaysFail  []string                    `json:"always_fail,omitempty"`
	Found       int                         `json:"found"`
	Unreachable int                         `json:"unreachable,omitempty"`
	ByHand      *int                        `json:"by_hand,omitempty"`
	File        string                      `json:"file,omitempty"`
	Calls       []string                    `json:"calls,omitempty"`
	Arches      []string                    `json:"arches,omitempty"`
	NotFor      map[string]string           `json:"not_for,omitempty"`
	Model       *infer.Asked                `json:"model,omitempty"`
	Verdicts    map[string]*verdict.Verdict `json:"verdicts,omitempty"`

	resource string
}

// New reports on the entries of a run.
func New(facts *iface.Kernel, entries []*catalog.Entry) *Report {
	r := &Report{Version: Version, Kernel: facts.Version, Arch: facts.Arch, NotCompiled: facts.NotCompiled,
		NotRead: facts.NotRead, Handlers: []*Handler{}}
	places := map[iface.Unknown]bool{}
	for _, e := range entries {
		for _, conflict := range e.Conflicts {
			r.Conflicts = append(r.Conflicts, e.Name+": "+conflict)
		}
		for _, h := range e.Group.Handlers {
			entry := &Handler{Name: h.Name, Kind: e.Group.Kind, Symbol: h.Symbol, Source: h.Evidence.File,
				Line: h.Evidence.Line, Selected: h.Selected, Opens: opens(h), Outcome: h.Outcome, Reasons: h.Reasons,
				Found: len(h.Calls), AlwaysFail: h.AlwaysFail, Unreachable: h.Unreachable, Calls: e.Calls[h.Name],
				resource: h.Resource}
			for _, place := range h.Unknown {
				places[place] = true
			}
			if e.ByHand != nil {
				entry.ByHand = new(e.ByHand[h.Name])
			}
			if entry.Calls != nil {
				entry.File, entry.Arches, entry.NotFor = e.Name, e.Arches, e.Refused
			}
			r.Handlers = append(r.Handlers, entry)
		}
	}
	r.Unknown = tally(places)
	return r
}

// AddVerdicts gives the handlers of a description those on their calls.
func (r *Report) AddVerdicts(f *verdict.File) {
	for _, h := range r.Handlers {
		if h.File != f.Name {
			continue
		}
		h.Verdicts = map[string]*verdict.Verdict{}
		for _, call := range h.Calls {
			if v := f.Calls[call]; v != nil {
				h.Verdicts[call] = new(*v)
				h.Verdicts[call].Recipe = nil
			}
		}
	}
}

// Record puts verdicts into the report of a work folder.
func Record(workdir string, files ...*verdict.File) error {
	r, err := Load(workdir)
	if err != nil {
		return err
	}
	for _, f := range files {
		r.AddVerdicts(f)
	}
	return r.Save(workdir)
}

func opens(h *iface.Handler) []string {
	var list []string
	for _, path := range h.Paths {
		list = append(list, path.Pattern)
	}
	if t := h.Triple; t != nil {
		protocols := anyOf(t.Protocols)
		if t.Ranged {
			protocols = strings.Replace(protocols, "|", "..", 1)
		}
		list = append(list, fmt.Sprintf("socket(%v, %v, %v)", t.Family.Name, anyOf(t.Types), protocols))
	}
	return list
}

func anyOf(consts []iface.Const) string {
	var names []string
	for _, c := range consts {
		if c.Name == "" {
			c.Name = fmt.Sprint(c.Value)
		}
		names = append(names, c.Name)
	}
	return strings.Join(names, "|")
}

// JSON returns the report as it is stored.
func (r *Report) JSON() []byte { return store.JSON("", r).Data }

// Path is where a work folder has its report.
func Path(workdir string) string { return filepath.Join(workdir, "report.json") }

// Load reads the report of a work folder.
func Load(workdir string) (*Report, error) {
	r := new(Report)
	return r, store.ReadJSON(Path(workdir), Version, r, "generate")
}

// Save writes the report to a work folder.
func (r *Report) Save(workdir string) error { return store.Write(Path(workdir), r.JSON()) }

// Table prints a line for each selected handler.
func (r *Report) Table(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "HANDLER\tCALLS\tBY HAND\tSOURCE\tOPENED AS")
	for _, h := range r.Handlers {
		byHand, how := "-", "("+h.resource+")"
		if h.ByHand != nil {
			byHand = fmt.Sprint(*h.ByHand)
		}
		switch {
		case h.Outcome == iface.Nothing || h.Outcome == iface.Failed:
			how = fmt.Sprintf("(%v: %v)", h.Outcome, h.Reasons[0])
		case len(h.Opens) != 0:
			how = strings.Join(h.Opens, " ")
		}
		if h.Selected {
			fmt.Fprintf(w, "%v\t%v\t%v\t%v\t%v\n", h.Name, h.Found, byHand, h.Source, how)
		}
	}
	for _, file := range r.NotRead {
		fmt.Fprintf(w, "-\t-\t-\t%v\t(not read: it is in Rust)\n", file)
	}
	return w.Flush()
}

// Count returns the number of handlers with an outcome.
func (r *Report) Count(outcome iface.Outcome) int {
	n := 0
	for _, h := range r.Handlers {
		if h.Outcome == outcome {
			n++
		}
	}
	return n
}

// Outcomes sums up the handlers in a line.
func (r *Report) Outcomes() string {
	var parts []string
	for _, outcome := range []iface.Outcome{iface.Described, iface.Partly, iface.Nothing, iface.Failed} {
		parts = append(parts, fmt.Sprint(r.Count(outcome), " ", outcome))
	}
	return fmt.Sprintf("%v: %v", phrase.Plural(len(r.Handlers), "handler"), strings.Join(parts, ", "))
}

// AddModel adds a language model's part: in the whole run, and in each handler by its name.
func (r *Report) AddModel(use *infer.Use, handlers map[string]*infer.Asked) {
	r.Model = use
	for _, h := range r.Handlers {
		h.Model = handlers[h.Name]
	}
}

// Generated names the selected handlers that have got calls.
func (r *Report) Generated() (names []string) {
	for _, h := range r.Handlers {
		if h.Selected && len(h.Calls) != 0 {
			names = append(names, h.Name)
		}
	}
	return names
}
