// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/repair"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"golang.org/x/sync/errgroup"
)

// Repairer has a model repair the declarations of a file that a person wrote.
type Repairer struct {
	*speaker
	code     *source.Code // Nil without a kernel.
	logs     []*transcript
	failures []error // The reasons for which declarations got no repair.
}

// NewRepairer takes a nil program if there is no kernel to quote.
func NewRepairer(client *llm.Client, code *source.Code) *Repairer {
	m := &Repairer{speaker: newSpeaker(client, nil), code: code}
	if code != nil {
		m.reader = excerpt.NewReader(code)
	}
	return m
}

// Ask returns a text for each fault, or "". It fails if an answer may yet come, or no question can be answered.
func (m *Repairer) Ask(ctx context.Context, faults []*repair.Fault) ([]string, error) {
	texts, errs := make([]string, len(faults)), make([]error, len(faults))
	group, asking := errgroup.WithContext(ctx)
	for i, f := range faults {
		log := new(transcript)
		m.logs = append(m.logs, log)
		group.Go(func() error {
			c, err := m.converse(asking, m.topic(f), log)
			for _, s := range c.statements {
				if s.Kind == iface.SaysDeclare {
					texts[i] += s.Value + "\n"
				}
			}
			errs[i] = err
			if errors.As(err, new(llm.FatalError)) {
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
			m.failures = append(m.failures, err)
		} else if err != nil {
			return nil, err
		}
	}
	return texts, nil
}

var macroName = regexp.MustCompile(`\b[A-Z][A-Z0-9_]{3,}\b`)

func (m *Repairer) topic(f *repair.Fault) *topic {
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

// Finish tells of what the model has failed at, saves the transcript, and words the error of the whole repair.
func (m *Repairer) Finish(meter *progress.Meter, transcript string, err error) error {
	for _, failure := range m.failures {
		meter.Step(fmt.Sprintf("the model gave no repair: %v", failure))
	}
	line, exportErr := m.client.FinishBatch()
	if line != "" {
		meter.Step(strings.TrimSpace(line))
	}
	switch {
	case errors.Is(err, llm.ErrBudget):
		err = errors.New("nothing is repaired yet, since the budget ended; run again to go on from here")
	case errors.Is(err, llm.ErrPending) && line != "":
		err = errors.New("nothing is repaired yet, since replies are missing")
	case errors.Is(err, llm.ErrPending):
		err = fmt.Errorf("nothing is repaired yet, since replies are missing; %v", llm.HowToAsk)
	}
	var text strings.Builder
	for _, log := range m.logs {
		text.WriteString(log.text.String())
	}
	return errors.Join(err, exportErr, store.Write(transcript, transcriptFile(filepath.Base(transcript), text.String())))
}
