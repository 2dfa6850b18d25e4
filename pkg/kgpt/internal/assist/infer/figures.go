// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

// Use is what a language model did in a run. It is documented in docs/kgpt/files.md.
type Use struct {
	Name string `json:"name"`
	Mode string `json:"mode"`
	Figures
}

// Figures count questions, with the requests that they took and the statements that came of them.
// Replies from the cache count as the others do.
type Figures struct {
	Questions    int `json:"questions"`
	FirstTry     int `json:"valid_at_first_try"`
	Pending      int `json:"pending"`
	OverBudget   int `json:"over_budget"`
	Failed       int `json:"failed"`
	Requests     int `json:"requests"`
	Repairs      int `json:"repairs"`
	Accepted     int `json:"accepted"`
	Repaired     int `json:"mended"`
	InputTokens  int `json:"input_tokens"`
	OutputTokens int `json:"output_tokens"`
}

// Add counts other questions too.
func (f *Figures) Add(g Figures) {
	*f = Figures{f.Questions + g.Questions, f.FirstTry + g.FirstTry, f.Pending + g.Pending, f.OverBudget + g.OverBudget,
		f.Failed + g.Failed, f.Requests + g.Requests, f.Repairs + g.Repairs, f.Accepted + g.Accepted, f.Repaired + g.Repaired,
		f.InputTokens + g.InputTokens, f.OutputTokens + g.OutputTokens}
}

// Asked is a language model's part in one handler.
type Asked struct {
	Figures
	NotAsked   []string `json:"not_asked,omitempty"`
	Unanswered []string `json:"unanswered,omitempty"`
	Withdrawn  []string `json:"withdrawn,omitempty"`
	Fallbacks  []string `json:"fallbacks,omitempty"`
}
