// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package llm

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

// Settings are what a user says of a language model. With no Name, none is asked.
type Settings struct {
	Name string
	// With neither APIKey nor BaseURL there is no endpoint, and only stored replies are used.
	APIKey, BaseURL string
	Paper           bool   // Withhold clang's conclusions from the model.
	Replies         string // The folder of stored replies; by default "replies" in the work folder.
	Import          []string
	Export          string // A batch file for the requests that have no reply. None is then sent.
	Retry           bool   // Ask again what was refused, and with Export also what ended in failure.
	Effort          string // How hard a reasoning model thinks.
	Estimate        bool   // Only say what a run would cost.
	Budget          string // Tokens, as in "500k", or dollars, as in "5usd".
	Price           string // Dollars for a million input and output tokens, as in "2.50,10".
	Context         int    // The model's window, in tokens.
	Parallel        int
	Timeout         time.Duration // For one request.
	Plain           bool          // Never ask for structured output.

	Backoff time.Duration
	// Spent is a part of the budget that is gone already. Spend is told of each further cost.
	Spent Usage
	Spend func(Usage)
}

// The defaults of Settings.
const (
	DefaultContext  = 128_000
	DefaultParallel = 4
	DefaultTimeout  = 5 * time.Minute
)

// Unfinished is the error of a run that has done its work, but had questions left when the budget, the stored replies
// or the endpoint gave out.
type Unfinished struct {
	Reason   string
	Endpoint bool // It was the endpoint.
}

func (u Unfinished) Error() string { return u.Reason }

// IsUnfinished says whether an error is such.
func IsUnfinished(err error) bool { return errors.As(err, new(Unfinished)) }

func (m Settings) check() error {
	const leastContext = 4096
	switch {
	case m.Name == "" && (m.Paper || m.Estimate || m.Import != nil || m.Replies+m.Export+m.Budget+m.Price+m.Effort != ""):
		return errors.New("there are flags for a language model, but no model; name one with -model")
	case m.Retry && m.Export == "" && (m.Import != nil || m.APIKey+m.BaseURL == ""):
		return errors.New("-retry needs an endpoint, or -export")
	case m.Export != "" && slices.ContainsFunc(m.Import,
		func(path string) bool { return store.Resolve(path) == store.Resolve(m.Export) }):
		return errors.New("-export would overwrite the results that -import reads; give it another file")
	case m.Context != 0 && m.Context < leastContext:
		return fmt.Errorf("-context is too small for the instructions; it takes %v tokens or more", leastContext)
	case m.Parallel < 0 || m.Timeout < 0:
		return errors.New("-parallel and -timeout cannot be negative")
	}
	return nil
}

// Open checks the settings, and imports batch results. It returns nil if there is no model.
func (m Settings) Open(workdir string, meter *progress.Meter) (*Client, error) {
	if err := m.check(); err != nil || m.Name == "" {
		return nil, err
	}
	m.Replies = cmp.Or(m.Replies, filepath.Join(workdir, "replies"))
	budget, budgetErr := ParseBudget(m.Budget)
	price, priceErr := ParsePrice(m.Price, m.Name)
	if err := cmp.Or(budgetErr, priceErr); err != nil {
		return nil, err
	}
	client, err := New(Options{Model: m.Name, APIKey: m.APIKey, BaseURL: m.BaseURL, Replies: m.Replies,
		Batch: m.Export != "" || m.Import != nil, Retry: m.Retry, Effort: m.Effort,
		Plain: m.Plain, Parallel: cmp.Or(m.Parallel, DefaultParallel),
		Context: cmp.Or(m.Context, DefaultContext), Budget: budget, Price: price,
		Timeout: cmp.Or(m.Timeout, DefaultTimeout),
		Spent:   m.Spent, Spend: m.Spend, Log: meter.Step, Backoff: cmp.Or(m.Backoff, time.Second)})
	if err != nil {
		return nil, err
	}
	client.export = m.Export
	if err := m.checkFolders(client); err != nil {
		return nil, err
	}
	for _, path := range m.Import {
		if err := importResults(client, path, meter); err != nil {
			return nil, err
		}
	}
	return client, nil
}

func (m Settings) checkFolders(client *Client) error {
	if m.Export != "" {
		if err := store.Writable(filepath.Dir(m.Export)); err != nil {
			return fmt.Errorf("-export: %w", err)
		}
	}
	if client.Live() || m.Import != nil {
		if err := store.Writable(m.Replies); err != nil {
			return fmt.Errorf("-replies: %w", err)
		}
	} else if stored, _ := os.ReadDir(m.Replies); len(stored) == 0 && m.Export == "" && !m.Estimate {
		return fmt.Errorf("there is no endpoint, and %v holds no replies; %v", m.Replies, HowToAsk)
	}
	return nil
}

// HowToAsk is the cure for a reply that is missing.
const HowToAsk = "check -model and -replies, set OPENAI_API_KEY or OPENAI_BASE_URL, or write a batch file with -export"

func importResults(client *Client, path string, meter *progress.Meter) error {
	const maxLines = 5
	imported, err := client.Import(path)
	if err != nil {
		return err
	}
	meter.Step(fmt.Sprintf("imported %v: %v new, %v known, %v failed", path, imported.New, imported.Known,
		len(imported.Failed)))
	for _, fault := range imported.Failed[:min(len(imported.Failed), maxLines)] {
		meter.Step(fault)
	}
	return nil
}

// FinishBatch exports the requests that wait, if that was asked for, and returns a line about it.
func (c *Client) FinishBatch() (string, error) {
	if c == nil || c.export == "" {
		return "", nil
	}
	count, err := c.Export(c.export)
	if count == 0 {
		return fmt.Sprintf("no request is exported, so %v is empty\n", c.export), err
	}
	return fmt.Sprintf("%v in %v, this round about %v; run again with an -import for each file of results "+
		"and of errors\n",
		phrase.Plural(count, "request"), c.export, c.Describe(c.Spent())), err
}

// Model returns its name, or "" for a nil client.
func (c *Client) Model() string {
	if c == nil {
		return ""
	}
	return c.opts.Model
}
