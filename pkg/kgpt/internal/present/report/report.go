// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package report holds what a run tells about each handler, as report.json stores it.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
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
	Validator   string         `json:"validator,omitempty"`
	Handlers    []*Handler     `json:"handlers"`
	NotCompiled []string       `json:"not_compiled,omitempty"`
	Notes       []string       `json:"notes,omitempty"`
	Changes     *merge.Changes `json:"changes,omitempty"`
	Conflicts   []string       `json:"conflicts,omitempty"`
	Model       *Model         `json:"model,omitempty"`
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
	Model       *Asked                      `json:"model,omitempty"`
	Verdicts    map[string]*verdict.Verdict `json:"verdicts,omitempty"`

	Of *iface.Handler `json:"-"`
}

// New reports what extraction found. gap may be nil.
func New(ifaces *iface.Kernel, gap *existing.Gap) *Report {
	r := &Report{Version: Version, Kernel: ifaces.Version, Arch: ifaces.Arch, NotCompiled: ifaces.NotCompiled,
		Handlers: []*Handler{}}
	for _, g := range ifaces.Groups {
		for _, h := range g.Handlers {
			entry := &Handler{Name: h.Name, Kind: g.Kind, Symbol: h.Symbol, Source: h.Evidence.File, Line: h.Evidence.Line,
				Selected: h.Selected, Opens: opens(h), Outcome: h.Outcome, Reasons: h.Reasons, Found: len(h.Calls), Of: h,
				AlwaysFail: h.AlwaysFail, Unreachable: h.Unreachable}
			if gap != nil {
				entry.ByHand = new(0)
				for _, c := range h.Calls {
					if gap.Covers(h, c) {
						*entry.ByHand++
					}
				}
			}
			r.Handlers = append(r.Handlers, entry)
		}
	}
	return r
}

// Refresh follows handlers that have lost calls or paths since the report was made.
func (r *Report) Refresh() {
	for _, h := range r.Handlers {
		if h.Outcome != iface.Failed {
			h.Opens, h.Outcome, h.Reasons, h.Found = opens(h.Of), h.Of.Outcome, h.Of.Reasons, len(h.Of.Calls)
		}
	}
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
func (r *Report) JSON() []byte {
	data, _ := json.MarshalIndent(r, "", "\t") // It holds nothing that can fail.
	return append(data, '\n')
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

// Path is where a work folder has its report.
func Path(workdir string) string { return filepath.Join(workdir, "report.json") }

// Load reads the report of a work folder.
func Load(workdir string) (*Report, error) {
	r := new(Report)
	return r, store.ReadJSON(Path(workdir), Version, r, "generate")
}

// Save writes the report to a file.
func (r *Report) Save(path string) error { return store.Write(path, r.JSON()) }

// Table prints a line for each selected handler.
func (r *Report) Table(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "HANDLER\tCALLS\tBY HAND\tSOURCE\tOPENED AS")
	for _, h := range r.Handlers {
		byHand, how := "-", "-"
		if h.ByHand != nil {
			byHand = fmt.Sprint(*h.ByHand)
		}
		switch {
		case h.Outcome == iface.Nothing || h.Outcome == iface.Failed:
			how = fmt.Sprintf("(%v: %v)", h.Outcome, h.Reasons[0])
		case len(h.Opens) != 0:
			how = strings.Join(h.Opens, " ")
		case h.Of != nil:
			how = "(" + h.Of.Resource + ")"
		}
		if h.Selected {
			fmt.Fprintf(w, "%v\t%v\t%v\t%v\t%v\n", h.Name, h.Found, byHand, h.Source, how)
		}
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
