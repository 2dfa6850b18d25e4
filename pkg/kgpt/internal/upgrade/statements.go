// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package upgrade

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/infer"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// lesson is an item of learned.json.
type lesson struct {
	File, Handler, Call string
	Status              iface.Status
	Result              string
	Fix                 *verdict.Fix
	Advice              *struct {
		iface.Refusal
		Model      string
		Units      []string
		Statements []struct {
			iface.Statement
			iface.Line
		}
	}
}

func readLessons(dir string) ([]*lesson, error) {
	var book struct{ Lessons []*lesson }
	if path := filepath.Join(dir, "learned.json"); store.Exists(path) {
		if err := store.ReadJSON(path, 1, &book, "verify -repair"); err != nil {
			return nil, err
		}
	}
	return book.Lessons, nil
}

func trials(e *catalog.Entry, lessons []*lesson) (sections []*iface.Section) {
	text := excerpt.NewText(e.Settings.Root())
	for _, l := range lessons {
		if l == nil || l.File != e.Name {
			continue
		}
		s := &iface.Section{By: iface.ByRun, Handler: l.Handler, About: []string{l.Call}, Status: l.Status, Result: l.Result}
		if l.Fix != nil {
			s.Statements = append(s.Statements, verify.Statement(&catalog.Entry{Settings: e.Settings}, l.Call, *l.Fix))
		} else if l.Advice != nil {
			s.By, s.Model, s.Units = iface.ByModel, l.Advice.Model, l.Advice.Units
			for _, said := range l.Advice.Statements {
				said.Statement.Code = text.Anchor(said.File, said.Line.Line)
				s.Statements = append(s.Statements, &said.Statement)
			}
			if l.Status == iface.Asked {
				s.Refusal = &l.Advice.Refusal
			}
		}
		sections = append(sections, s)
	}
	return sections
}

// answers reads a model's statements from the transcripts, which have what the last run with it has accepted.
func (o *origin) answers(dir string, e *catalog.Entry) (sections []*iface.Section) {
	text := excerpt.NewText(e.Settings.Root())
	for _, h := range e.Group.Handlers {
		transcript, _ := os.ReadFile(filepath.Join(dir, "transcripts", h.Name+".txt"))
		for _, s := range infer.ReadTranscript(string(transcript)) {
			s.Model, s.Paper = o.Settings.Model, o.Settings.Paper
			if s.Stage == iface.Identifiers {
				s.Handler = hold.Anchor(e.Group, h)
			}
			for _, said := range s.Statements {
				if at, _ := text.Find(said.Code, nil); at.File != "" {
					said.Code = text.Anchor(at.File, at.First)
				}
			}
			// A question about several handlers is in the transcript of each.
			if s.Model != "" && !slices.ContainsFunc(sections,
				func(other *iface.Section) bool { return reflect.DeepEqual(s, other) }) {
				sections = append(sections, s)
			}
		}
	}
	return sections
}
