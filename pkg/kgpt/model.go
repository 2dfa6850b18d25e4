// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

// Model holds the settings for a language model. With no Name, none is asked.
type Model struct {
	Name string
	// With neither APIKey nor BaseURL there is no endpoint, and only stored replies are used.
	APIKey, BaseURL string
	Paper           bool   // Withhold clang's conclusions from the model.
	Replies         string // The folder of stored replies; by default "replies" in the work folder.
	Import          []string
	Export          string // A batch file for the requests that have no reply. None is then sent.
	Retry           bool   // With Export, also write the requests whose replies ended a question in failure.
	Estimate        bool   // Only say what a run would cost.
	Budget          string // Tokens, as in "500k", or dollars, as in "5usd".
	Price           string // Dollars for a million input and output tokens, as in "2.50,10".
	Context         int    // The model's window, in tokens.
	Parallel        int
	Timeout         time.Duration // For one request.
	Plain           bool          // Never ask for structured output.

	backoff time.Duration
	// spent is a part of the budget that is gone already. spend is told of each further cost.
	spent llm.Usage
	spend func(llm.Usage)
}

// The defaults of Model.
const (
	DefaultContext  = 128_000
	DefaultParallel = 4
	DefaultTimeout  = 5 * time.Minute
)

// ErrUnfinished is wrapped by the error of a run that has written valid descriptions, but had questions
// left when the budget or the stored replies ran out.
var ErrUnfinished = errors.New("the descriptions are valid, but not finished")

func (cfg Config) replies() string {
	return cmp.Or(cfg.Model.Replies, filepath.Join(cfg.workdir(), "replies"))
}

func (m Model) check() error {
	const smallestWindow = 4096
	switch {
	case m.Name == "" && (m.Paper || m.Estimate || m.Import != nil || m.Replies+m.Export+m.Budget+m.Price != ""):
		return errors.New("there are flags for a language model, but no model; name one with -model")
	case m.Retry && m.Export == "":
		return errors.New("-retry goes with -export; an endpoint is asked again without it")
	case m.Export != "" && slices.ContainsFunc(m.Import,
		func(path string) bool { return resolve(path) == resolve(m.Export) }):
		return errors.New("-export would overwrite the results that -import reads; give it another file")
	case m.Context != 0 && m.Context < smallestWindow:
		return fmt.Errorf("-context is too small for the instructions; it takes %v tokens or more", smallestWindow)
	case m.Parallel < 0 || m.Timeout < 0:
		return errors.New("-parallel and -timeout cannot be negative")
	}
	return nil
}

// newClient checks the model's settings, and imports batch results. It returns nil if there is no model.
func newClient(cfg Config, meter *progress.Meter) (*llm.Client, error) {
	m := cfg.Model
	if err := m.check(); err != nil || m.Name == "" {
		return nil, err
	}
	budget, budgetErr := llm.ParseBudget(m.Budget)
	price, priceErr := llm.ParsePrice(m.Price, m.Name)
	if err := cmp.Or(budgetErr, priceErr); err != nil {
		return nil, err
	}
	client, err := llm.New(llm.Options{Model: m.Name, APIKey: m.APIKey, BaseURL: m.BaseURL, Replies: cfg.replies(),
		Batch: m.Export != "" || m.Import != nil, Retry: m.Retry,
		Plain: m.Plain, Parallel: cmp.Or(m.Parallel, DefaultParallel),
		Context: cmp.Or(m.Context, DefaultContext), Budget: budget, Price: price,
		Timeout: cmp.Or(m.Timeout, DefaultTimeout),
		Spent:   m.spent, Spend: m.spend, Log: meter.Step, Backoff: cmp.Or(m.backoff, time.Second)})
	if err != nil {
		return nil, err
	}
	if err := checkModelFolders(cfg, client); err != nil {
		return nil, err
	}
	for _, path := range m.Import {
		if err := importResults(client, path, meter); err != nil {
			return nil, err
		}
	}
	return client, nil
}

func checkModelFolders(cfg Config, client *llm.Client) error {
	m := cfg.Model
	if m.Export != "" {
		if err := store.Writable(filepath.Dir(m.Export)); err != nil {
			return fmt.Errorf("-export: %w", err)
		}
	}
	if client.Live() || m.Import != nil {
		if err := store.Writable(cfg.replies()); err != nil {
			return fmt.Errorf("-replies: %w", err)
		}
	} else if stored, _ := os.ReadDir(cfg.replies()); len(stored) == 0 && m.Export == "" && !m.Estimate {
		return fmt.Errorf("there is no endpoint, and %v holds no replies; %v", cfg.replies(), howToAsk)
	}
	return nil
}

const howToAsk = "check -model and -replies, set OPENAI_API_KEY or OPENAI_BASE_URL, or write a batch file with -export"

func importResults(client *llm.Client, path string, meter *progress.Meter) error {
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

// finishBatch exports the requests that wait, if that was asked for, and returns a line about it.
func finishBatch(cfg Config, client *llm.Client) (string, error) {
	if cfg.Model.Export == "" {
		return "", nil
	}
	count, err := client.Export(cfg.Model.Export)
	if count == 0 {
		return fmt.Sprintf("no request is exported, so %v is empty\n", cfg.Model.Export), err
	}
	return fmt.Sprintf("%v in %v, this round about %v; run again with -import for the results\n",
		phrase.Plural(count, "request"),
		cfg.Model.Export, client.Describe(client.Spent())), err
}
