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
		reply.Unchecked = reply.Usage.Input >= smallestWindow &&
			(strings.Contains(resp.SystemFingerprint, "ollama") || looksCut(req, reply.Usage.Input))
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

// probeReply is in tokens. Only the count of a probe's prompt matters.
const probeReply = 16

// checkWhole finds a prompt that the server has cut in silence, as Ollama does. It sends a doubtful one again with more
// words in it. If the count does not grow with those, the server has not read it all.
func (c *Client) checkWhole(ctx context.Context, req *Request, reply *Reply) error {
	const words = 64
	c.mu.Lock()
	reply.Unchecked = Tokens(req.Messages) > c.whole
	c.mu.Unlock()
	if !reply.Unchecked {
		return nil
	}
	// The first question is what a server drops first, if it drops whole messages.
	longer := &Request{Messages: slices.Clone(req.Messages), Schema: req.Schema}
	longer.Messages[slices.IndexFunc(req.Messages, func(m Message) bool { return m.Role == User })].Text +=
		strings.Repeat(" and", words)
	probe, err := c.sendWithin(ctx, longer, probeReply)
	if err != nil {
		return err
	} else if reply.Unchecked = false; probe.Usage.Input < reply.Usage.Input+words/2 {
		reply.Text, reply.Fault = "", TooLong
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.whole = max(c.whole, Tokens(req.Messages))
	return nil
}
