// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package llm gets replies from a language model, and pays for none twice. A reply comes from the
// cache, or from an OpenAI-compatible endpoint, or is left for a batch to answer.
package llm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/sashabaranov/go-openai"
	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"
)

// Options say which model to ask, and within which limits.
type Options struct {
	Model string
	// With neither of these there is no endpoint.
	APIKey, BaseURL string
	Replies         string // The folder of the cache.
	Batch           bool   // Collect the requests for Export, and send none.
	Retry           bool   // Ask again what was refused, and with Batch also what was not usable.
	Effort          string // How hard a reasoning model thinks, in its provider's words.
	Plain           bool   // Never ask for structured output.
	Parallel        int
	Context         int // The model's window, in tokens.
	Budget          Budget
	Spent           Usage       // Of the budget, by earlier clients.
	Spend           func(Usage) // If set, it is told of each cost.
	Price           Price
	Timeout         time.Duration // For one attempt.
	Log             func(string)
	Backoff         time.Duration // The first wait after a failure.
}

// The roles of messages.
const (
	System    = openai.ChatMessageRoleSystem
	User      = openai.ChatMessageRoleUser
	Assistant = openai.ChatMessageRoleAssistant
)

// Message is one turn of a conversation.
type Message struct{ Role, Text string }

// Request is a conversation that ends with the user's turn.
type Request struct {
	Messages []Message
	Schema   json.Marshaler // Of the reply.
	// CachedOnly is set if the reply is welcome, but not worth paying for.
	CachedOnly bool
	// Usable, if set, tells the cached replies that will do. An endpoint is asked again for the others.
	Usable func(*Reply) bool
}

// Reply is what the model said, as the cache stores it.
type Reply struct {
	Version int    `json:"version"`
	Model   string `json:"model"`
	Text    string `json:"text"`
	Fault   Fault  `json:"fault,omitempty"`
	Usage   Usage  `json:"usage"`
	// Unchecked is set for as long as the server may have cut the prompt in silence.
	Unchecked bool `json:"unchecked,omitempty"`

	Stored bool `json:"-"` // It comes from the cache.
	// thought is set if some of its tokens went into reasoning.
	thought bool
}

// Fault is why a reply is not whole.
type Fault string

const (
	Refused Fault = "refused"
	CutOff  Fault = "cut off"
	TooLong Fault = "prompt too long"
	// Failed is a request of a batch that the provider has turned down. Text is its message.
	Failed Fault = "failed"
)

// Trouble says what has happened to a reply that is not whole, and what can be done. It is nil for one that is.
func (r *Reply) Trouble() error {
	said := ""
	if r.Text != "" {
		said = fmt.Sprintf(" (%q)", phrase.Brief(r.Text))
	}
	switch r.Fault {
	case "":
		return nil
	case Refused:
		return fmt.Errorf("the provider refused it under its policy%v; the facts stand, and it is not asked again; "+
			"name another -model, such as a local one, or give -retry once your account may do security work", said)
	case Failed:
		return fmt.Errorf("the batch turned it down%v; mend the cause, and export it again with -retry", said)
	case CutOff:
		return errors.New("it was cut off")
	}
	return errors.New("the prompt was too long")
}

// The reasons for which a request is not sent.
var (
	ErrPending = errors.New("it has no reply yet")
	ErrBudget  = errors.New("the budget is spent")
)

// FatalError is a fault that every other request would meet too.
type FatalError struct{ error }

// Client is safe for concurrent use.
type Client struct {
	opts     Options
	cache    cache
	endpoint *endpoint // Nil if there is none, or none is used.
	slots    *semaphore.Weighted
	flights  singleflight.Group
	account  *account
	export   string // The batch file, if any.

	mu       sync.Mutex
	pending  map[string]*Request
	reasons  bool  // The model thinks before it replies, so it needs many more tokens.
	whole    int   // The tokens of the longest prompt that the server has read whole.
	failures int   // Of the latest requests.
	stopped  error // Why no more are sent.
}

// New checks the options, and sends nothing yet.
func New(opts Options) (*Client, error) {
	c := &Client{opts: opts, cache: cache{opts.Replies}, slots: semaphore.NewWeighted(int64(opts.Parallel)),
		pending: map[string]*Request{}, reasons: opts.Effort != "" || isReasoning(opts.Model)}
	var err error
	if c.account, err = newAccount(opts.Budget, opts.Price); err != nil {
		return nil, err
	}
	c.account.spent = opts.Spent
	if opts.Spend == nil {
		c.opts.Spend = func(Usage) {}
	}
	if !opts.Batch && (opts.APIKey != "" || opts.BaseURL != "") {
		c.endpoint, err = newEndpoint(opts)
	}
	return c, err
}

// Live says whether requests go to an endpoint.
func (c *Client) Live() bool { return c.endpoint != nil }

// Room returns how many bytes a conversation may have, so that the reply still fits into the window.
func (c *Client) Room() int { return (c.opts.Context - c.maxOutput()) * bytesPerToken }

func (c *Client) maxOutput() int { return min(c.opts.Context/4, 16384) }

// Key names a request by all that decides its reply.
func (c *Client) Key(messages []Message) string {
	parts := []string{strings.TrimSpace(c.opts.Model + " " + c.opts.Effort)}
	for _, m := range messages {
		parts = append(parts, m.Role, m.Text)
	}
	return store.Hash(parts...)
}

// Has says whether a request has been answered before.
func (c *Client) Has(messages []Message) bool { return store.Exists(c.cache.path(c.Key(messages))) }

// Ask returns the reply to a request. An error other than a FatalError, or that of ctx, concerns this request alone.
func (c *Client) Ask(ctx context.Context, req *Request) (*Reply, error) {
	key := c.Key(req.Messages)
	if req.CachedOnly {
		return c.ask(ctx, key, req)
	}
	reply, err, _ := c.flights.Do(key, func() (any, error) { return c.ask(ctx, key, req) })
	return reply.(*Reply), err
}

func (c *Client) ask(ctx context.Context, key string, req *Request) (*Reply, error) {
	reply, err := c.cache.load(key)
	switch {
	case err != nil:
		return nil, FatalError{err}
	case reply != nil && !reply.Unchecked && !c.asksAgain(req, reply):
		return reply, nil
	case req.CachedOnly || reply != nil && reply.Unchecked && !c.Live():
		return nil, ErrPending
	case !c.Live():
		if reply != nil {
			os.Remove(c.cache.path(key)) // So that the next result takes its place.
		}
		return nil, c.postpone(key, req)
	}
	if err := c.slots.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer c.slots.Release(1)
	return c.fetch(ctx, key, req, reply)
}

// fetch stores a reply as soon as it is paid for. Of a stored one that is unchecked, it repeats only the check.
func (c *Client) fetch(ctx context.Context, key string, req *Request, reply *Reply) (_ *Reply, err error) {
	if reply == nil || !reply.Unchecked {
		if reply, err = c.send(ctx, req); err != nil {
			return nil, err
		} else if err := c.cache.save(key, reply); err != nil {
			return nil, FatalError{err}
		}
	}
	if reply.Unchecked {
		if err := c.checkWhole(ctx, req, reply); err != nil {
			return nil, err
		} else if err := c.cache.save(key, reply); err != nil {
			return nil, FatalError{err}
		}
	}
	return reply, nil
}

// asksAgain says whether a stored reply is worth another request.
func (c *Client) asksAgain(req *Request, stored *Reply) bool {
	switch {
	case req.CachedOnly || !c.Live() && !c.opts.Retry:
		return false
	case stored.Fault == Refused:
		return c.opts.Retry
	case stored.Fault == Failed || stored.Fault == CutOff && c.Live():
		return true
	}
	return req.Usable != nil && !req.Usable(stored)
}

// send tries once more with room to think, if the limit that a budget needs is what has cut a reply off.
func (c *Client) send(ctx context.Context, req *Request) (*Reply, error) {
	most := c.longestReply(req)
	reply, err := c.sendWithin(ctx, req, most)
	if err != nil || reply.Fault != CutOff || c.opts.Budget == (Budget{}) || !reply.thought {
		return reply, err
	}
	c.mu.Lock()
	c.reasons = true
	c.mu.Unlock()
	if c.longestReply(req) == most {
		return reply, nil
	}
	return c.sendWithin(ctx, req, c.longestReply(req))
}

// longestReply is in tokens. A model that reasons may use what its window has left.
func (c *Client) longestReply(req *Request) int {
	const longestThought = 100_000
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.reasons {
		return c.maxOutput()
	}
	return max(c.maxOutput(), min(c.opts.Context-Tokens(req.Messages), longestThought))
}

func (c *Client) sendWithin(ctx context.Context, req *Request, most int) (*Reply, error) {
	if err := c.Stopped(); err != nil {
		return nil, err
	}
	held, err := c.account.reserve(Usage{Input: Tokens(req.Messages), Output: most})
	if err != nil {
		return nil, err
	}
	limit := 0
	if c.opts.Budget != (Budget{}) || most == probeReply {
		limit = held.Output
	}
	lost := func() bool {
		c.opts.Spend(Usage{Input: held.Input})
		return c.account.lose(Usage{Input: held.Input})
	}
	var used Usage
	reply, err := c.endpoint.complete(ctx, req, limit, lost)
	if err == nil {
		used = reply.Usage
	}
	c.count(err)
	c.account.settle(held, used)
	c.opts.Spend(used)
	if err != nil {
		return nil, err
	} else if reply.Fault == CutOff && held.Output < most {
		return nil, ErrBudget // With more, the reply might have been whole.
	}
	return reply, nil
}

// count ends the sending after a fatal fault, or after so many others that waiting for each would take hours.
func (c *Client) count(err error) {
	const maxFailures = 10
	c.mu.Lock()
	defer c.mu.Unlock()
	c.failures++
	if err == nil {
		c.failures = 0
	}
	switch {
	case c.stopped != nil:
	case errors.As(err, new(FatalError)):
		c.stopped = err
	case c.failures == maxFailures:
		c.stopped = fmt.Errorf("%w, since %v requests in a row failed", ErrPending, maxFailures)
	}
}

// Stopped says why no more requests are sent, if that is so.
func (c *Client) Stopped() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.stopped
}

func (c *Client) postpone(key string, req *Request) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.opts.Batch && c.pending[key] == nil {
		if !c.account.charge(Expected(Tokens(req.Messages))) {
			return ErrBudget
		}
		c.pending[key] = req
	}
	return ErrPending
}

// Spent returns what this client has paid for, or expects its batch to cost.
func (c *Client) Spent() Usage { return c.account.total() }

// Describe puts a number of tokens into words, with their cost if the price is known.
func (c *Client) Describe(u Usage) string { return c.opts.Price.describe(u) }
