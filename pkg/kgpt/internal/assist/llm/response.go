// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package llm

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"
)

func (e *endpoint) reply(req *Request, resp *openai.ChatCompletionResponse) *Reply {
	reply := newReply(resp)
	reply.Model, reply.Text = e.opts.Model, redact(reply.Text, e.opts.APIKey)
	if reply.Usage == (Usage{}) {
		reply.Usage = Usage{Tokens(req.Messages), len(reply.Text) / bytesPerToken}
	} else {
		reply.mayBeCut = strings.Contains(resp.SystemFingerprint, "ollama") || looksCut(req, reply.Usage.Input)
	}
	return reply
}

func newReply(resp *openai.ChatCompletionResponse) *Reply {
	// Gemini counts its thoughts only in the total.
	input := max(resp.Usage.PromptTokens, 0)
	reply := &Reply{Model: resp.Model,
		Usage: Usage{input, max(resp.Usage.CompletionTokens, resp.Usage.TotalTokens-input, 0)}}
	if len(resp.Choices) == 0 {
		return reply
	}
	choice := resp.Choices[0]
	reply.Text = choice.Message.Content
	for _, part := range choice.Message.MultiContent {
		reply.Text += part.Text
	}
	// No text has more tokens than bytes, so the others were thoughts.
	reply.thought = len(Answer(reply.Text)) < reply.Usage.Output
	switch finish := strings.ToLower(string(choice.FinishReason)); {
	case choice.Message.Refusal != "" || refusedFinish.MatchString(finish):
		reply.Text, reply.Fault = choice.Message.Refusal, Refused
	case finish == "length" || finish == "max_tokens":
		reply.Fault = CutOff
	}
	return reply
}

var refusedFinish = regexp.MustCompile(`content_filter|refusal|safety|prohibited`)

// smallestWindow is in tokens. A server that counts fewer has not cut the prompt.
const smallestWindow = 1000

// looksCut tells a count of tokens that is low for a prompt, or that is just a usual window.
func looksCut(req *Request, tokens int) bool {
	const step, slack = 1024, 8
	return tokens < Tokens(req.Messages) && (tokens+slack)%step <= 2*slack || 9*tokens < 2*Size(req.Messages)
}

// checkWhole finds a prompt that the server has cut in silence, as Ollama does. It sends a doubtful one again with more
// words in it. If the count does not grow with those, the server has not read it all.
func (e *endpoint) checkWhole(ctx context.Context, req *Request, reply *Reply, charge func() bool) error {
	const words, shortestReply = 64, 16
	e.mu.Lock()
	isKnown := Tokens(req.Messages) <= e.whole
	e.mu.Unlock()
	if !reply.mayBeCut || isKnown || reply.Usage.Input < smallestWindow {
		return nil
	} else if !charge() {
		return ErrBudget
	}
	// The first question is what a server drops first, if it drops whole messages.
	longer := &Request{Messages: slices.Clone(req.Messages), Schema: req.Schema}
	longer.Messages[slices.IndexFunc(req.Messages, func(m Message) bool { return m.Role == User })].Text +=
		strings.Repeat(" and", words)
	probe, err := e.complete(ctx, longer, shortestReply, charge)
	if err != nil {
		return err
	} else if probe.Usage.Input < reply.Usage.Input+words/2 {
		reply.Text, reply.Fault = "", TooLong
		return nil
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.whole = max(e.whole, Tokens(req.Messages))
	return nil
}
