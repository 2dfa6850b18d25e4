// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"text/template"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progrepair"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

//go:embed prompts.tmpl
var promptText string

// Writer has a language model write programs.
type Writer struct {
	*Seeder
	Client   *llm.Client
	Repairer progrepair.Repairer
	// Transcripts is the folder for what is said.
	Transcripts string
}

type conversation struct {
	*Target
	messages []llm.Message
	reply    *llm.Reply
	err      error
}

// Write asks for a program for each open target, and tells the model how that has gone, for a few rounds.
// With no manager, it returns the programs.
func (w *Writer) Write(ctx context.Context) (drafts map[string][]string, err error) {
	const maxRounds = 3
	prompts := template.Must(template.New("").Parse(promptText))
	var open []*conversation
	for _, t := range w.open() {
		open = append(open, &conversation{Target: t, messages: []llm.Message{
			{Role: llm.System, Text: render(prompts, "system", nil)}, {Role: llm.User, Text: w.opening(prompts, t)}}})
	}
	drafts = map[string][]string{}
	for round := 0; round < maxRounds && len(open) != 0; round++ {
		w.Meter.Step(fmt.Sprintf("asking the model about %v", phrase.Plural(len(open), "call")))
		var wg sync.WaitGroup
		for _, c := range open {
			wg.Go(func() { c.reply, c.err = w.Client.Ask(ctx, &llm.Request{Messages: c.messages}) })
		}
		wg.Wait()
		var next []*conversation
		for i, c := range open {
			w.Meter.Count("trying the model's programs", i, len(open))
			feedback, err := w.take(ctx, c, drafts)
			if err := cmp.Or(err, w.record(c)); err != nil {
				return nil, err
			} else if feedback != nil && c.isOpen() {
				c.messages = append(c.messages, llm.Message{Role: llm.User, Text: render(prompts, "feedback", feedback)})
				next = append(next, c)
			}
		}
		open = slices.DeleteFunc(next, func(c *conversation) bool { return !c.isOpen() })
	}
	return drafts, nil
}

func render(prompts *template.Template, name string, data any) string {
	var text strings.Builder
	if err := prompts.ExecuteTemplate(&text, name, data); err != nil {
		panic(err) // The templates are part of the program.
	}
	return text.String()
}

// opening depends on nothing that this round has run, so that a stored reply is found again.
func (w *Writer) opening(prompts *template.Template, t *Target) string {
	const maxOthers, longExample = 48, 1500
	// Half of the window is for later rounds.
	share, shown := min(w.Client.Room()/12, 4000), map[*syzlang.Decl]bool{}
	others := slices.Concat(t.Related, t.Siblings)
	var examples []string
	for _, text := range t.Examples {
		if len(text) <= min(longExample, share/2) {
			examples = append(examples, text)
		}
	}
	code := t.Code[:strings.LastIndex(t.Code[:min(len(t.Code), 9*share/4)], "\n")+1]
	return render(prompts, "opening", map[string]any{"Call": t.Name, "Examples": examples, "Code": code,
		"Own": w.describe([]string{t.Name}, share, shown), "Makers": w.describe(t.Makers, share/3, shown),
		"Setups": w.describe(t.Setups, share*2/3, shown), "Core": w.CoreCalls(),
		"Others": w.describe(others[:min(len(others), maxOthers, share/80)], share, shown)})
}

type feedback struct {
	Call    string
	Notes   []progtext.Note
	Results []string
}

// take tries a reply, and returns what the model should be told, if it is worth asking again.
func (w *Writer) take(ctx context.Context, c *conversation, drafts map[string][]string) (*feedback, error) {
	const maxNotes = 12
	if _, isFatal := errors.AsType[llm.FatalError](c.err); isFatal || ctx.Err() != nil {
		return nil, cmp.Or(ctx.Err(), c.err)
	} else if c.err != nil {
		c.Waits, c.Trouble = true, "the model was asked, but "+c.err.Error()
		return nil, nil
	}
	c.messages = append(c.messages, llm.Message{Role: llm.Assistant, Text: c.reply.Text})
	if reason, ok := strings.CutPrefix(strings.Trim(llm.Answer(c.reply.Text), "` \n"), "impossible:"); ok {
		c.Trouble = "the model sees no way: " + phrase.Brief(reason)
		return nil, nil
	} else if c.reply.Fault != "" && c.reply.Fault != llm.CutOff {
		c.Trouble = "the model has not answered: " + c.reply.Trouble().Error()
		return nil, nil
	}
	repaired := w.Repairer.Repair(llm.Answer(c.reply.Text), progrepair.Options{Enabled: w.Enabled, Constants: true})
	notes := slices.Concat(repaired.Faults, slices.DeleteFunc(repaired.Changes,
		func(n progtext.Note) bool { return n.Routine }))
	f, lines := &feedback{Call: c.Name, Notes: notes[:min(len(notes), maxNotes)]}, program.Lines(repaired.Text)
	text := strings.Join(lines, "")
	names := slices.Collect(progtext.Names(text))
	switch at := slices.Index(names, c.Name); {
	case len(lines) > program.MaxCalls:
		f.Notes = []progtext.Note{{Line: program.MaxCalls, Text: "a program has no more calls than this"}}
	case at < 0:
		f.Notes = append(f.Notes, progtext.Note{Line: 1, Text: "the program lacks " + c.Name})
	case w.Manager == nil:
		drafts[c.Name] = append(drafts[c.Name], text)
		if len(repaired.Faults) == 0 {
			return nil, nil
		}
	default:
		w.way = byModel
		results, err := w.search.Observe(ctx, text)
		for i, result := range results {
			f.Results = append(f.Results, names[i]+": "+result.String())
		}
		if err != nil || results == nil {
			return nil, err
		}
		return f, w.tryAfter(ctx, byModel, w.Steps(text)[:at], c.Target)
	}
	return f, nil
}

func (w *Writer) record(c *conversation) error {
	text := fmt.Appendf(nil, "# Transcript of seeds for %v, format 1\n", c.Name)
	for _, m := range c.messages[1:] {
		text = fmt.Appendf(text, "\n### %v\n\n%v\n", m.Role, m.Text)
	}
	return store.Write(filepath.Join(w.Transcripts, "seeds-"+iface.Identifier(c.Name)+".txt"), text)
}
