// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/repair"
	"golang.org/x/sync/errgroup"
)

// Mender has a model repair the declarations of a file that a person wrote.
type Mender struct {
	*speaker
	code *source.Code // Nil without a kernel.
	logs []*transcript
	// Failures are the reasons for which declarations got no repair.
	Failures []error
}

// NewMender takes a nil program if there is no kernel to quote.
func NewMender(client *llm.Client, code *source.Code) *Mender {
	m := &Mender{speaker: newSpeaker(client, nil), code: code}
	if code != nil {
		m.reader = excerpt.NewReader(code)
	}
	return m
}

// Ask returns a text for each fault, or "". It fails if an answer may yet come, or no question can be answered.
func (m *Mender) Ask(ctx context.Context, faults []*repair.Fault) ([]string, error) {
	texts, errs := make([]string, len(faults)), make([]error, len(faults))
	group, asking := errgroup.WithContext(ctx)
	for i, f := range faults {
		log := new(transcript)
		m.logs = append(m.logs, log)
		group.Go(func() error {
			c, err := m.converse(asking, m.topic(f), log)
			for _, s := range c.statements {
				if s.Kind == hold.Declare {
					texts[i] += s.Value + "\n"
				}
			}
			if errs[i] = err; errors.As(err, new(llm.FatalError)) {
				return err
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for _, err := range errs {
		if errors.Is(err, errUnusable) || errors.Is(err, errTooLong) {
			m.Failures = append(m.Failures, err)
		} else if err != nil {
			return nil, err
		}
	}
	return texts, nil
}

var macroName = regexp.MustCompile(`\b[A-Z][A-Z0-9_]{3,}\b`)

func (m *Mender) topic(f *repair.Fault) *topic {
	const room, maxMacros, maxDeclared = 8000, 6, 200
	cName, _, _ := strings.Cut(f.Name, "$")
	names := slices.Compact(append([]string{cName}, macroName.FindAllString(f.Text, maxMacros)...))
	if strings.Contains(f.Text, "(") && !strings.Contains(f.Text, "\n") {
		names = names[1:] // It is a call, and not a type.
	}
	t := &topic{system: m.render("mend.system", nil), room: room, wanted: true}
	for _, name := range names {
		if m.code != nil && len(t.units) == 0 {
			users := m.code.Files(index.Mention, name)
			t.units = users[:min(len(users), 1)]
		}
	}
	t.opening = func(l *excerpt.Listing, room int) string {
		code := ""
		if m.code != nil {
			var spans, around []excerpt.Span
			for _, name := range names {
				for _, s := range l.Lookup(name) {
					_, beside := l.Declaration(s.File, s.First)
					spans, around = append(spans, s), append(around, beside...)
				}
			}
			code = l.Print(append(spans, around...), room)
		}
		return m.render("mend", map[string]any{"Text": f.Text, "Errors": f.Errors, "Tried": f.Tried,
			"Names": f.Declared[:min(len(f.Declared), maxDeclared)], "Code": code})
	}
	return t
}

// Transcript returns all that was said.
func (m *Mender) Transcript(title string) []byte {
	var text strings.Builder
	for _, log := range m.logs {
		text.WriteString(log.text.String())
	}
	return transcriptFile(title, text.String())
}
