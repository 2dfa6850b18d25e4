// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"strings"
	"text/template"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

//go:embed prompts/*.tmpl
var promptFiles embed.FS

const (
	maxRounds  = 5
	maxShrinks = 4      // How often a prompt is shortened for a server that finds it too long.
	maxNames   = 16     // In one round.
	maxLookup  = 24_000 // Bytes for one name.
)

// speaker holds conversations with a model.
type speaker struct {
	client  *llm.Client
	reader  *excerpt.Reader // Nil without a kernel.
	prompts *template.Template
}

func newSpeaker(client *llm.Client, reader *excerpt.Reader) *speaker {
	functions := template.FuncMap{"join": func(list []string) string { return strings.Join(list, ", ") }}
	return &speaker{client, reader, template.Must(template.New("").Funcs(functions).ParseFS(promptFiles,
		"prompts/*.tmpl"))}
}

func (s *speaker) render(name string, data any) string {
	var text strings.Builder
	if err := s.prompts.ExecuteTemplate(&text, name, data); err != nil {
		panic(err) // The templates are part of the program.
	}
	return strings.TrimSpace(text.String())
}

// topic is what a conversation is about.
type topic struct {
	system string
	units  []string
	// opening words the first question, with at most so many bytes of code.
	opening func(l *excerpt.Listing, room int) string
	room    int // How many bytes of code the question is worth.
	// lookup, if set, shows what the kernel's index does not have.
	lookup func(l *excerpt.Listing, name string, room int) string
	wanted bool // Otherwise only replies from the cache are used.
}

// conversation is the rounds of one topic.
type conversation struct {
	*speaker
	*topic
	log        *transcript
	listing    *excerpt.Listing
	messages   []llm.Message
	limit      int // For the bytes of all messages.
	asked      map[string]bool
	statements []*iface.Statement
	// refusedBefore is set if a prompt was too long in an earlier run. With retry, that does not count.
	refusedBefore, retry bool
}

var errUnusable = errors.New("the reply could not be used")

var errTooLong = errors.New("the prompt does not fit into the model's window, even with little code; see -context")

// begin words the first request, for a window of so many bytes. A third is kept for later rounds.
func (s *speaker) begin(t *topic, limit int) *conversation {
	c := &conversation{speaker: s, topic: t, limit: limit, asked: map[string]bool{}}
	for room := t.room; ; {
		c.listing = s.reader.NewListing(t.units)
		c.messages = []llm.Message{{Role: llm.System, Text: t.system}, {Role: llm.User, Text: t.opening(c.listing, room)}}
		const leastCode = 500
		if llm.Size(c.messages) <= limit*2/3 || room < leastCode {
			return c
		}
		room = min(room, limit) * 3 / 4
	}
}

// converse returns the conversation even with an error, for the statements that were made before it.
func (s *speaker) converse(ctx context.Context, t *topic, log *transcript) (*conversation, error) {
	c, err := s.shrinkToFit(ctx, t, log, false)
	if errors.Is(err, errTooLong) && c.refusedBefore {
		return s.shrinkToFit(ctx, t, log, true) // The server may have a larger window by now.
	}
	return c, err
}

func (s *speaker) shrinkToFit(ctx context.Context, t *topic, log *transcript, retry bool) (*conversation, error) {
	limit, stored := s.client.Room(), false
	for shrinks, last := 0, 0; ; shrinks++ {
		c := s.begin(t, limit)
		c.log, c.retry, c.refusedBefore = log, retry, stored
		size := llm.Size(c.messages)
		if size > s.client.Room() || size == last && limit < size {
			return c, errTooLong
		}
		err := c.run(ctx)
		if !errors.Is(err, errTooLong) || shrinks == maxShrinks {
			return c, err
		}
		limit, last, stored = min(limit, llm.Size(c.messages))*3/4, size, c.refusedBefore
	}
}

func (c *conversation) run(ctx context.Context) error {
	failed, fruitless := false, false
	for round := 1; ; round++ {
		final := failed || round == maxRounds
		reply, err := c.ask(ctx, final)
		if err != nil {
			return err
		}
		a, err := decode(reply)
		var next string
		switch {
		case reply.Fault == llm.TooLong:
			c.refusedBefore = reply.Stored
			return errTooLong
		case err != nil && (final || reply.Fault == llm.Refused || reply.Fault == llm.Failed):
			return fmt.Errorf("%w: %w", errUnusable, err)
		case err != nil:
			failed, next = true, c.render("again", err)
			reply = &llm.Reply{Text: "(" + err.Error() + ")"}
		default:
			c.statements = merge(c.statements, a.statements(c.listing.Line))
			if len(a.Need) == 0 || round == maxRounds || fruitless {
				return nil
			}
			next, fruitless = c.more(a.Need, len(reply.Text), round == maxRounds-1)
		}
		c.messages = append(c.messages, llm.Message{Role: llm.Assistant, Text: reply.Text},
			llm.Message{Role: llm.User, Text: next})
	}
}

func (c *conversation) ask(ctx context.Context, final bool) (*llm.Reply, error) {
	// A reply that ends the question in failure is worth another try in a later run. Others lead on to
	// requests whose replies are in the cache too.
	usable := func(reply *llm.Reply) bool {
		_, err := decode(reply)
		if reply.Fault == llm.TooLong {
			return !c.retry
		}
		return err == nil || !final
	}
	reply, err := c.client.Ask(ctx, &llm.Request{Messages: c.messages, Schema: schema(), CachedOnly: !c.wanted,
		Usable: usable})
	c.log.exchange(c.client.Key(c.messages), c.messages, reply, err)
	return reply, err
}

// more answers a request for definitions, and says whether there was nothing to show.
func (c *conversation) more(need []loose, replied int, last bool) (text string, fruitless bool) {
	data := struct {
		Code                       string
		Missing, Repeated, Skipped []string
		Last                       bool
	}{}
	const margin = 2000
	room := min(c.limit-llm.Size(c.messages)-replied-margin, 3*maxLookup)
	for i, n := range need[:min(len(need), 4*maxNames)] {
		name := phrase.Brief(string(n))
		switch {
		case c.asked[name]:
			data.Repeated = append(data.Repeated, name)
		case i >= maxNames || room <= 0:
			data.Skipped = append(data.Skipped, name)
		default:
			code := c.show(name, min(room, maxLookup))
			data.Code, room, c.asked[name] = data.Code+code, room-len(code), code != ""
			if code == "" {
				data.Missing = append(data.Missing, name)
			}
		}
	}
	data.Last = last || data.Code == ""
	return c.render("more", data), data.Code == ""
}

func (c *conversation) show(name string, room int) string {
	if c.lookup != nil {
		if text := c.lookup(c.listing, name, room); text != "" {
			return text
		}
	}
	if c.reader == nil {
		return ""
	}
	return c.listing.Print(c.listing.Lookup(name), room)
}
