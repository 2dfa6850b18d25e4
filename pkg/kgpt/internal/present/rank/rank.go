// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package rank orders the interfaces that a checkout lacks by the code that only they lead to.
package rank

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"text/tabwriter"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/callgraph"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/revision"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/hardware"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/reach"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

const version = 1

// Ranking is documented in docs/kgpt/files.md.
type Ranking struct {
	Version   int      `json:"version"`
	Kernel    string   `json:"kernel"`
	Arch      string   `json:"arch"`
	Selectors []string `json:"selectors,omitempty"`
	// LessCovered is set if what a manager has covered is left out.
	LessCovered bool `json:"less_covered"`
	// Since is the day up to which the tree's history was read, if it has one.
	Since string `json:"since,omitempty"`
	Rows  []*Row `json:"handlers"`
}

// Row is a handler of which some calls are not described by hand.
type Row struct {
	Name      string        `json:"name"`
	Kind      iface.Kind    `json:"kind"`
	Source    string        `json:"source"`
	Lines     int           `json:"lines"`
	Functions int           `json:"functions"`
	Lacking   int           `json:"lacking"`
	Found     int           `json:"found"`
	Reachable bool          `json:"reachable"`
	Needs     hardware.Need `json:"needs"`
	StandIn   string        `json:"stand_in,omitempty"`
	Changed   string        `json:"changed,omitempty"`

	files []string
}

// Input is what a ranking is made from. Covered may be nil.
type Input struct {
	Code    *source.Code
	Facts   *iface.Kernel
	Gap     *existing.Gap
	Covered manager.Coverage
}

// New ranks the selected handlers.
func New(ctx context.Context, in Input) (*Ranking, error) {
	r := reach.New(callgraph.New(in.Code), in.Facts)
	survey, known := hardware.NewSurvey(r.Graph), map[*callgraph.Node]bool{}
	var handlers []existing.Site
	lacking := map[*iface.Handler][]*iface.Call{}
	for _, g := range in.Facts.Groups {
		for _, h := range g.Handlers {
			w := r.From(h)
			r.AddOrdinary(w)
			for _, c := range h.Calls {
				if in.Gap.Covers(h, c) {
					r.Add(w, c)
				} else {
					lacking[h] = append(lacking[h], c)
				}
			}
			if maps.Copy(known, w.Seen); h.Selected && !h.Disabled && lacking[h] != nil {
				handlers = append(handlers, existing.Site{Group: g, Handler: h})
			}
		}
	}
	rows, _ := parallel.Map(handlers, func(s existing.Site) (*Row, error) {
		row := measure(r, s.Handler, lacking[s.Handler], known, in.Covered)
		row.Kind = s.Group.Kind
		row.setAccess(survey.Of(s.Group, s.Handler))
		return row, nil
	})
	slices.SortStableFunc(rows, func(a, b *Row) int { return cmp.Or(b.Lines-a.Lines, cmp.Compare(a.Name, b.Name)) })
	ranking := &Ranking{Version: version, Kernel: in.Facts.Version, Arch: in.Facts.Arch, LessCovered: in.Covered != nil,
		Rows: rows}
	return ranking, ranking.addHistory(ctx, revision.Repo(in.Code.Tree.Dir))
}

func measure(r *reach.Code, h *iface.Handler, calls []*iface.Call, known map[*callgraph.Node]bool,
	covered manager.Coverage) *Row {
	row := &Row{Name: h.Name, Source: h.Evidence.File, Lacking: len(calls), Found: len(h.Calls),
		files: []string{h.Evidence.File}}
	w, branches := r.From(h), map[excerpt.Span]bool{}
	for _, c := range calls {
		if n, s := r.Add(w, c); n != nil && !branches[s] && !covered.Has(s.File, s.First, s.Last) {
			branches[s], row.Lines = true, row.Lines+n.Size(s.First, s.Last)
		}
	}
	for n := range w.Seen {
		if n.IsFunc && !known[n] && !covered.Has(n.File, n.First, n.Last) {
			row.Lines, row.Functions, row.files = row.Lines+len(n.Code), row.Functions+1, append(row.files, n.File)
		}
	}
	return row
}

func (row *Row) setAccess(access hardware.Access) {
	row.Needs, row.Reachable = access.Need, access.Need == hardware.Nothing || access.Need == hardware.Virtual
	if access.StandIn != nil {
		row.StandIn = access.StandIn.Name
	}
}

func (r *Ranking) addHistory(ctx context.Context, repo revision.Repo) error {
	var files []string
	for _, row := range r.Rows {
		files = append(files, row.files...)
	}
	days, since, err := repo.LastChanges(ctx, files)
	r.Since = since
	for _, row := range r.Rows {
		for _, file := range row.files {
			row.Changed = max(row.Changed, days[file])
		}
	}
	return err
}

// Guest says in a few words whether a guest can reach the handler.
func (row *Row) Guest() string {
	switch row.Needs {
	case hardware.Nothing:
		return "yes"
	case hardware.Virtual:
		return "yes, with " + row.StandIn
	case hardware.Mount:
		return "after a mount"
	}
	return "no"
}

// When says how lately the code of a row has changed.
func (r *Ranking) When(row *Row) string {
	if row.Changed == "" && r.Since != "" {
		return "not since " + r.Since
	}
	return cmp.Or(row.Changed, "-")
}

// Table prints a line for each handler.
func (r *Ranking) Table(out io.Writer) error {
	if len(r.Rows) == 0 {
		_, err := fmt.Fprintln(out, "none of these handlers has a call that the checkout lacks")
		return err
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "HANDLER\tLINES\tLACKING\tIN A GUEST\tCHANGED\tSOURCE")
	for _, row := range r.Rows {
		fmt.Fprintf(w, "%v\t%v\t%v of %v\t%v\t%v\t%v\n", row.Name, row.Lines, row.Lacking, row.Found, row.Guest(),
			r.When(row), phrase.Line(row.Source))
	}
	return w.Flush()
}

// File returns the ranking as a work folder has it.
func (r *Ranking) File(workdir string) store.File { return store.JSON(Path(workdir), r) }

func Path(workdir string) string { return filepath.Join(workdir, "rank.json") }

// Load reads that of a work folder. It returns nil if there is none.
func Load(workdir string) (*Ranking, error) {
	if !store.Exists(Path(workdir)) {
		return nil, nil
	}
	r := new(Ranking)
	return r, store.ReadJSON(Path(workdir), version, r, "rank")
}
