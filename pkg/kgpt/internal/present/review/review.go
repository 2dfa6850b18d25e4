// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package review writes a work folder's results as static HTML. The templates escape all text.
package review

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"maps"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/branches"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/crashes"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/audit"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/rank"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
)

//go:embed assets
var assets embed.FS

// share counts calls by who has described them.
type share struct{ Hand, Ours, None int }

func (s share) Total() int { return s.Hand + s.Ours + s.None }

func shareOf(h *report.Handler) share {
	s := share{Hand: *cmp.Or(h.ByHand, new(0))}
	s.Ours = min(h.Found-s.Hand, len(h.Calls))
	s.None = h.Found + h.Unreachable - s.Hand - s.Ours
	return s
}

type subsystem struct {
	Name string
	share
	Handlers, Failed int
}

type overview struct {
	*report.Report
	Pages      []*page
	Subsystems []*subsystem
	All        subsystem
	Largest    int
	Audit      *audit.Report
	Ranking    *rank.Ranking
	Crashes    *crashes.List
	Links      map[string]string // The page of each handler.
	Findings   []*audit.Finding  // Those that no handler's page has.
}

// Input is what is shown. Scope has the descriptions. That, Ranking and Crashes may be nil.
type Input struct {
	Report   *report.Report
	Entries  []*catalog.Entry
	Audit    *audit.Report
	Scope    *syzlang.Scope
	Ranking  *rank.Ranking
	Crashes  *crashes.List
	Branches *branches.List
	edited   map[string]bool // By the name of a description.
}

// Load reads the results of a work folder, and the crashes in a manager's, which may be "".
func Load(workdir, managers string) (in Input, err error) {
	var errs [6]error
	in.Audit, errs[1] = audit.Load(workdir)
	in.Ranking, errs[3] = rank.Load(workdir)
	in.Branches, errs[4] = branches.Load(workdir)
	switch {
	case store.Exists(report.Path(workdir)):
		in.Report, errs[0] = report.Load(workdir)
	case store.Exists(audit.Path(workdir)):
		in.Report = &report.Report{Kernel: in.Audit.Kernel, Arch: in.Audit.Arch}
	case in.Ranking != nil:
		in.Report = &report.Report{Kernel: in.Ranking.Kernel, Arch: in.Ranking.Arch}
	default:
		return in, fmt.Errorf("%v holds no results; run 'syz-kgpt generate', 'rank' or 'audit' first, or give its -workdir",
			workdir)
	}
	in.Entries, errs[2] = catalog.In(workdir).Load()
	in.edited = map[string]bool{}
	for _, e := range in.Entries {
		if e != nil {
			in.edited[e.Name] = outdir.IsEdited(filepath.Join(e.Settings.Out, e.Name))
		}
	}
	own := verify.FuzzDir(workdir)
	if cmp.Or(errs[:]...) == nil && (managers != "" || store.Exists(filepath.Join(own, "corpus.db"))) {
		if in.Crashes, errs[5] = crashes.Read(cmp.Or(managers, own), in.Entries); errs[5] == nil {
			in.Crashes.FindC(workdir)
		}
	}
	return in, cmp.Or(errs[:]...)
}

func (in Input) newPage(h *report.Handler, b *program.Builder) *page {
	parts := strings.Split(path.Dir(h.Source), "/")
	p := &page{Handler: h, Link: iface.Identifier(h.Name) + "-" + store.Hash(h.Name, h.Source)[:6] + ".html",
		Subsystem: path.Join(parts[:min(len(parts), 2)]...), Share: shareOf(h), Edited: in.edited[h.File]}
	if i := slices.IndexFunc(in.Entries, func(e *catalog.Entry) bool { return e.Name == h.File }); i >= 0 {
		p.addEntries(in.Entries[i])
	}
	p.Branches = slices.DeleteFunc(slices.Clone(in.Branches.Branches),
		func(b *branches.Branch) bool { return b.Handler != h.Name })
	if in.Scope != nil {
		p.addGraph(b)
	}
	for _, severity := range audit.Severities {
		for _, f := range in.Audit.Findings {
			if f.Handler == h.Name && f.Severity == severity {
				p.Findings = append(p.Findings, f)
			}
		}
	}
	return p
}

func (in Input) overview() *overview {
	o := &overview{Report: in.Report, Audit: in.Audit, Ranking: in.Ranking, Crashes: in.Crashes,
		Links: map[string]string{}}
	subsystems := map[string]*subsystem{}
	b := &program.Builder{Scope: in.Scope}
	for _, h := range in.Report.Handlers {
		p := in.newPage(h, b)
		o.Pages, o.Links[h.Name] = append(o.Pages, p), p.Link
		if subsystems[p.Subsystem] == nil {
			subsystems[p.Subsystem] = &subsystem{Name: p.Subsystem}
		}
		for _, s := range []*subsystem{subsystems[p.Subsystem], &o.All} {
			s.share, s.Handlers = share{s.Hand + p.Share.Hand, s.Ours + p.Share.Ours, s.None + p.Share.None}, s.Handlers+1
			if h.Outcome == iface.Failed {
				s.Failed++
			}
		}
		o.Largest = max(o.Largest, subsystems[p.Subsystem].Total())
	}
	for _, severity := range audit.Severities {
		o.Findings = append(o.Findings, slices.DeleteFunc(slices.Clone(in.Audit.Findings), func(f *audit.Finding) bool {
			return f.Severity != severity || slices.ContainsFunc(o.Pages, func(p *page) bool { return p.Name == f.Handler })
		})...)
	}
	slices.SortStableFunc(o.Pages, func(a, b *page) int { return len(b.Doubts) - len(a.Doubts) })
	o.Subsystems = slices.SortedFunc(maps.Values(subsystems),
		func(a, b *subsystem) int { return cmp.Or(b.Total()-a.Total(), cmp.Compare(a.Name, b.Name)) })
	return o
}

// Write replaces the report in a folder, and returns the path of its first page.
func Write(dir string, in Input) (string, error) {
	index, pages := filepath.Join(dir, "index.html"), filepath.Join(dir, "handlers")
	if old, err := os.ReadFile(index); err == nil && !bytes.Contains(old, []byte(stamp)) {
		return "", fmt.Errorf("%v is no report of syz-kgpt's, and would be overwritten; give -out another folder", index)
	}
	templates := template.Must(template.New("").Funcs(template.FuncMap{"join": strings.Join, "plural": phrase.Plural,
		"word":    func(text any) string { return iface.Identifier(fmt.Sprint(text)) },
		"percent": func(part, whole int) float64 { return math.Round(1e4*float64(part)/float64(max(whole, 1))) / 100 },
	}).ParseFS(assets, "assets/*.html"))
	var files []store.File
	var failure error
	render := func(path, name string, data any) {
		var text bytes.Buffer
		failure = cmp.Or(failure, templates.ExecuteTemplate(&text, name, data))
		files = append(files, store.File{Path: path, Data: text.Bytes()})
	}
	o, current := in.overview(), map[string]bool{}
	render(index, "index.html", o)
	for _, p := range o.Pages {
		render(filepath.Join(pages, p.Link), "handler.html", p)
		current[p.Link] = true
	}
	for _, name := range []string{"review.css", "review.js"} {
		data, _ := assets.ReadFile("assets/" + name)
		files = append(files, store.File{Path: filepath.Join(dir, name), Data: data})
	}
	old, _ := os.ReadDir(pages)
	for _, entry := range old {
		if path := filepath.Join(pages, entry.Name()); !current[entry.Name()] {
			if data, _ := os.ReadFile(path); bytes.Contains(data, []byte(stamp)) {
				os.Remove(path)
			}
		}
	}
	if failure != nil {
		return "", failure
	}
	return index, store.WriteAll(files)
}

// stamp is in the head of every page.
const stamp = `content="syz-kgpt review, format `
