// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package llm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/sashabaranov/go-openai"
)

const (
	maxAttempts = 5
	maxWait     = 2 * time.Minute
)

// endpoint is an OpenAI-compatible server.
type endpoint struct {
	opts    Options
	client  *openai.Client
	address string // For messages: it has no password.

	mu      sync.Mutex
	dialect dialect
	reached bool      // It has answered something.
	resume  time.Time // It has asked all requests to wait until then.
}

// dialect is the parameters that a server has turned down.
type dialect struct {
	noSchema, noTemperature, oldLimit bool
	mostOutput                        int // If set, it takes no higher limit.
}

func newEndpoint(opts Options) (*endpoint, error) {
	opts.APIKey = strings.TrimSpace(opts.APIKey)
	if strings.ContainsFunc(opts.APIKey, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New("OPENAI_API_KEY has a space or a special character in it; set it to the key alone")
	}
	config := openai.DefaultConfig(opts.APIKey)
	base, err := url.Parse(strings.TrimSpace(cmp.Or(opts.BaseURL, config.BaseURL)))
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, errors.New("OPENAI_BASE_URL is no URL; set it to one like http://localhost:8000/v1")
	}
	// Azure's older interface has a version in the query, and the model in the path.
	if version := base.Query().Get("api-version"); version != "" {
		base.Path, _, _ = strings.Cut(base.Path, "/openai")
		config = openai.DefaultAzureConfig(opts.APIKey, "")
		config.APIVersion = version
	}
	base.RawQuery, base.Path = "", strings.TrimSuffix(strings.TrimRight(base.Path, "/"), "/chat/completions")
	config.BaseURL, config.HTTPClient = base.String(), transport{}
	base.User = nil
	return &endpoint{opts: opts, client: openai.NewClientWithConfig(config), address: base.String(),
		dialect: dialect{noSchema: opts.Plain}}, nil
}

// body builds a request. A limit of 0 leaves the length of the reply to the server.
func body(opts Options, req *Request, d dialect, limit int) openai.ChatCompletionRequest {
	limit = min(limit, cmp.Or(d.mostOutput, limit))
	b := openai.ChatCompletionRequest{Model: opts.Model, MaxCompletionTokens: limit, ReasoningEffort: opts.Effort}
	for _, m := range req.Messages {
		b.Messages = append(b.Messages, openai.ChatCompletionMessage{Role: m.Role, Content: m.Text})
	}
	if d.oldLimit {
		b.MaxCompletionTokens, b.MaxTokens = 0, limit //nolint:staticcheck // Some servers know no other.
	}
	if req.Schema != nil && !d.noSchema {
		b.ResponseFormat = &openai.ChatCompletionResponseFormat{Type: openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: "reply", Schema: req.Schema, Strict: true}}
	}
	if !d.noTemperature && !isReasoning(opts.Model) {
		b.Temperature = 0.1 // The library leaves out one of 0.
	}
	return b
}

// isReasoning goes by the library, which knows that OpenAI's reasoning models refuse a temperature.
func isReasoning(model string) bool {
	return openai.NewReasoningValidator().Validate(openai.ChatCompletionRequest{Model: model, Temperature: 0.1}) != nil
}

// complete sends a request until it is answered, or its fault is known to last. It calls lost for an attempt
// that the server may have worked on, and stops if that says that no other can be afforded.
func (e *endpoint) complete(ctx context.Context, req *Request, limit int, lost func() bool) (*Reply, error) {
	var wait time.Duration
	for attempt := 1; ; {
		d, err := e.await(ctx, wait)
		if err != nil {
			return nil, err
		}
		limited, cancel := context.WithTimeout(ctx, e.opts.Timeout)
		resp, err := e.client.CreateChatCompletion(limited, body(e.opts, req, d, limit))
		cancel()
		if err == nil {
			e.heard(0)
			return e.reply(req, &resp), nil
		} else if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		f := classify(err, resp.Header() != nil)
		if f.status != 0 {
			e.heard(min(retryAfter(resp.Header()), maxWait))
		}
		wait = 0
		switch {
		case f.status == 0 && (f.kind == timedOut || f.kind == unavailable) && !lost():
			return nil, ErrBudget
		case f.kind == tooLong:
			return &Reply{Model: e.opts.Model, Fault: TooLong}, nil
		case f.kind == filtered:
			return &Reply{Model: e.opts.Model, Fault: Refused, Text: redact(f.message, e.opts.APIKey)}, nil
		case e.adapt(d, f, limit):
		case !f.passes() || attempt == f.attempts():
			return nil, e.explain(f, attempt)
		default:
			// Twice as long each time, and not all requests at once.
			wait = e.opts.Backoff << (attempt - 1)
			wait, attempt = wait+rand.N(wait/2+1), attempt+1
			e.announce(f, max(wait, retryAfter(resp.Header())))
		}
	}
}

// announce tells of a wait that the user would notice.
func (e *endpoint) announce(f failure, wait time.Duration) {
	if e.opts.Log != nil && wait >= 2*time.Second {
		e.opts.Log(fmt.Sprintf("%v; trying again in %v", f.quote(e.opts.APIKey), min(wait, maxWait).Round(time.Second)))
	}
}

// await sleeps for a time, and then for as long as the server has asked.
func (e *endpoint) await(ctx context.Context, wait time.Duration) (d dialect, err error) {
	for first := true; first || wait > 0; first = false {
		select {
		case <-ctx.Done():
			return d, ctx.Err()
		case <-time.After(wait):
		}
		e.mu.Lock()
		d, wait = e.dialect, time.Until(e.resume)
		e.mu.Unlock()
	}
	return d, nil
}

func (e *endpoint) heard(pause time.Duration) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.reached = true
	if time.Until(e.resume) < pause {
		e.resume = time.Now().Add(pause)
	}
}

func retryAfter(header http.Header) time.Duration {
	const longest = float64(maxWait)
	if ms := positive(header.Get("Retry-After-Ms")); ms != 0 {
		return time.Duration(min(ms*float64(time.Millisecond), longest))
	}
	if date, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return time.Until(date)
	}
	return time.Duration(min(positive(header.Get("Retry-After"))*float64(time.Second), longest))
}

// adapt drops a parameter that a request had and the server turned down, for this request and all later ones.
func (e *endpoint) adapt(used dialect, f failure, limit int) bool {
	const leastLimit = 4096
	limit = min(limit, cmp.Or(used.mostOutput, limit))
	e.mu.Lock()
	defer e.mu.Unlock()
	switch {
	case f.kind != invalid && f.kind != unavailable:
		return false
	case !used.noTemperature && f.says("temperature"):
		e.dialect.noTemperature = true
	case limit > leastLimit && f.says("max_tokens", "max_completion_tokens", "maxoutputtokens") &&
		f.says("too large", "at most", "maximum", "less than", "range"):
		e.dialect.mostOutput = 1 << (bits.Len(uint(limit-1)) - 1)
	case !used.oldLimit && f.says("max_completion_tokens"):
		e.dialect.oldLimit = true
	case !used.noSchema && f.says("response_format", "schema", "grammar", "structured"):
		e.dialect.noSchema = true
	default:
		return false
	}
	return true
}

// explain words a failure, with its cure if it is fatal.
func (e *endpoint) explain(f failure, attempts int) error {
	text := f.quote(e.opts.APIKey)
	e.mu.Lock()
	defer e.mu.Unlock()
	if cure := f.cure(); cure != "" && (f.kind != unreachable || !e.reached) {
		return FatalError{fmt.Errorf("%v: %v; %v", redact(e.address, e.opts.APIKey), text, cure)}
	}
	if attempts > 1 {
		return fmt.Errorf("the endpoint failed %v times: %v", attempts, text)
	}
	return fmt.Errorf("the endpoint turned the request down: %v", text)
}
