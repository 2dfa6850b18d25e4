// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package llm

import (
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm/llmtest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const secret = "sk-very-secret"

func options(t *testing.T, url string) Options {
	return Options{Model: "toy", APIKey: secret, BaseURL: url, Replies: t.TempDir(), Parallel: 4, Context: 8000,
		Timeout: time.Minute, Backoff: time.Microsecond}
}

func client(t *testing.T, opts Options) *Client {
	c, err := New(opts)
	require.NoError(t, err)
	return c
}

func question(text string) *Request {
	return &Request{Messages: []Message{{User, text}}, Schema: json.RawMessage(`{"type":"object"}`)}
}

func always(h http.HandlerFunc) llmtest.Script {
	return func(*llmtest.Request) http.HandlerFunc { return h }
}

func TestFatalFaults(t *testing.T) {
	for name, test := range map[string]struct {
		answer http.HandlerFunc
		cure   string
	}{
		"key":        {llmtest.Fail(401, "invalid_api_key", "Incorrect API key provided: "+secret), "set OPENAI_API_KEY"},
		"forbidden":  {llmtest.Raw(403, "no"), "set OPENAI_API_KEY"},
		"gemini key": {llmtest.Raw(400, `[{"error":{"message":"API key not valid."}}]`), "set OPENAI_API_KEY"},
		"model":      {llmtest.Fail(404, "model_not_found", "no such thing"), "set -model"},
		"ollama":     {llmtest.Fail(404, "", `model "toy" not found, try pulling it first`), "set -model"},
		"router":     {llmtest.Fail(400, "", "toy is not a valid model ID"), "set -model"},
		"quota":      {llmtest.Fail(429, "insufficient_quota", "check your plan"), "add credit"},
		"address":    {llmtest.Raw(404, "404 page not found"), "ends in /v1"},
		"redirect":   {llmtest.Raw(307, "", "Location", "/elsewhere"), "set OPENAI_BASE_URL"},
	} {
		t.Run(name, func(t *testing.T) {
			server := llmtest.New(t, always(test.answer))
			_, err := client(t, options(t, server.URL)).Ask(t.Context(), question("a"))
			require.ErrorAs(t, err, new(FatalError))
			assert.ErrorContains(t, err, test.cure)
			assert.NotContains(t, err.Error(), secret)
			assert.Len(t, server.Requests(), 1)
		})
	}
}

func TestNoAPIAtTheAddress(t *testing.T) {
	closed := httptest.NewServer(nil)
	closed.Close()
	page := llmtest.New(t, always(llmtest.Raw(200, "<html>")))
	for _, url := range []string{strings.Replace(closed.URL, "//", "//user:password@", 1), page.URL} {
		_, err := client(t, options(t, url)).Ask(t.Context(), question("a"))
		require.ErrorAs(t, err, new(FatalError))
		assert.ErrorContains(t, err, "OPENAI_BASE_URL")
		assert.NotContains(t, err.Error(), "password")
	}
}

func TestPassingFaults(t *testing.T) {
	for name, test := range map[string]struct {
		fault    http.HandlerFunc
		attempts int
	}{
		"429":          {llmtest.Fail(429, "rate_limit_exceeded", "slow down"), 7},
		"Retry-After":  {llmtest.Fail(429, "", "slow down", "Retry-After", "0.001"), 7},
		"500":          {llmtest.Fail(500, "", "oops, "+secret), 5},
		"502":          {llmtest.Raw(502, "<html>Bad Gateway</html>"), 5},
		"inside a 200": {llmtest.Raw(200, `{"error":{"message":"overloaded"}}`), 5},
		"dropped":      {llmtest.Drop, 5},
	} {
		t.Run(name, func(t *testing.T) {
			server := llmtest.New(t, func(r *llmtest.Request) http.HandlerFunc {
				if r.Number == 3 {
					return llmtest.Say("yes")
				}
				return test.fault
			})
			c := client(t, options(t, server.URL))
			reply, err := c.Ask(t.Context(), question("heals"))
			require.NoError(t, err)
			assert.Equal(t, "yes", reply.Text)

			_, err = c.Ask(t.Context(), question("lasts"))
			require.ErrorContains(t, err, "the endpoint failed")
			assert.False(t, errors.As(err, new(FatalError)))
			assert.NotContains(t, err.Error(), secret)
			assert.Len(t, server.Requests(), 3+test.attempts)
			assert.False(t, c.Has(question("lasts").Messages))
		})
	}
}

func TestHang(t *testing.T) {
	opts := options(t, llmtest.New(t, always(llmtest.Hang)).URL)
	opts.Timeout = 200 * time.Millisecond
	_, err := client(t, opts).Ask(t.Context(), question("a"))
	assert.ErrorContains(t, err, "failed 2 times: \"no reply came within -timeout\"")
}

func TestRetryAfter(t *testing.T) {
	header := func(name, value string) http.Header { return http.Header{name: {value}} }
	assert.Equal(t, 7*time.Second, retryAfter(header("Retry-After", "7")))
	assert.Equal(t, 250*time.Millisecond, retryAfter(header("Retry-After-Ms", "250")))
	assert.Equal(t, maxWait, retryAfter(header("Retry-After", "1e30")))
	assert.Zero(t, retryAfter(header("Retry-After", "soon")))
	assert.Greater(t, retryAfter(header("Retry-After", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat))), maxWait)

	server := llmtest.New(t, always(llmtest.Fail(401, "", "no", "Retry-After", "100")))
	c := client(t, options(t, server.URL))
	_, err := c.Ask(t.Context(), question("a"))
	require.Error(t, err)
	assert.True(t, c.endpoint.resume.After(time.Now()), "the pause holds for all requests")
}

func TestRepliesThatAreNotWhole(t *testing.T) {
	for name, test := range map[string]struct {
		answer http.HandlerFunc
		want   Fault
	}{
		"refusal":    {llmtest.Raw(200, `{"choices":[{"message":{"refusal":"no"}}]}`), Refused},
		"filter":     {llmtest.Fail(400, "content_filter", "filtered"), Refused},
		"length":     {llmtest.Raw(200, llmtest.Body("{", "length")), CutOff},
		"no choices": {llmtest.Raw(200, `{"choices":[]}`), ""},
		"openai":     {llmtest.Fail(400, "context_length_exceeded", "too much"), TooLong},
		"vllm":       {llmtest.Raw(400, `{"message":"This model's maximum context length is 4096 tokens"}`), TooLong},
		"llama.cpp":  {llmtest.Raw(400, `{"error":{"code":400,"message":"x","type":"exceed_context_size_error"}}`), TooLong},
		"ollama": {llmtest.Raw(200, strings.Replace(llmtest.Body("hm", "stop"), `"prompt_tokens":100`,
			`"prompt_tokens":2048`, 1)), TooLong},
	} {
		t.Run(name, func(t *testing.T) {
			c := client(t, options(t, llmtest.New(t, always(test.answer)).URL))
			reply, err := c.Ask(t.Context(), question(strings.Repeat("int x; ", 3000)))
			require.NoError(t, err)
			assert.Equal(t, test.want, reply.Fault)
		})
	}
}

func TestDialects(t *testing.T) {
	server := llmtest.New(t, func(r *llmtest.Request) http.HandlerFunc {
		switch {
		case r.Format != nil:
			return llmtest.Fail(400, "", "response_format is not supported")
		case r.Temperature != 0:
			return llmtest.Fail(400, "", "Unsupported parameter: 'temperature'")
		case r.Limit != 0:
			return llmtest.Fail(400, "", "unknown field max_completion_tokens")
		}
		return llmtest.Say("yes")
	})
	opts := options(t, server.URL)
	opts.Budget.Tokens = 1e6
	c := client(t, opts)
	for _, text := range []string{"a", "b"} {
		reply, err := c.Ask(t.Context(), question(text))
		require.NoError(t, err)
		assert.Equal(t, "yes", reply.Text)
	}
	requests := server.Requests()
	require.Len(t, requests, 5, "what a server turns down is learned once")
	assert.Contains(t, string(requests[0].Format), "json_schema")
	assert.Equal(t, 2000, requests[4].OldLimit)
	assert.Equal(t, "Bearer "+secret, requests[0].Header.Get("Authorization"))
	assert.Zero(t, body(Options{Model: "o3-mini"}, question("a"), dialect{}, 0).Temperature)
}

func TestAzure(t *testing.T) {
	server := llmtest.New(t, always(llmtest.Say("yes")))
	url := strings.TrimSuffix(server.URL, "/v1") + "/openai/deployments/toy?api-version=2024-10-21"
	_, err := client(t, options(t, url)).Ask(t.Context(), question("a"))
	require.NoError(t, err)
	r := server.Requests()[0]
	assert.Equal(t, "/openai/deployments/toy/chat/completions?api-version=2024-10-21", r.RequestURI)
	assert.Equal(t, secret, r.Header.Get("api-key"))
}

func TestNothingIsPaidForTwice(t *testing.T) {
	server := llmtest.New(t, always(llmtest.Say("the key is "+secret)))
	opts := options(t, server.URL)
	c := client(t, opts)
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			_, err := c.Ask(t.Context(), question("a"))
			assert.NoError(t, err)
		})
	}
	wg.Wait()
	assert.Len(t, server.Requests(), 1)
	assert.Equal(t, Usage{100, 10}, c.Spent())

	opts.APIKey, opts.BaseURL = "", ""
	reply, err := client(t, opts).Ask(t.Context(), question("a"))
	require.NoError(t, err)
	assert.Equal(t, "the key is [key]", reply.Text)
	opts.Model = "other"
	_, err = client(t, opts).Ask(t.Context(), question("a"))
	assert.ErrorIs(t, err, ErrPending)
}

// The name and the content of this file are what users have stored.
func TestStoredReply(t *testing.T) {
	opts := options(t, "")
	opts.APIKey = ""
	path := opts.Replies + "/f64bcadde6cf34fbd00286a8c4757488.json"
	for text, want := range map[string]string{
		`{"version":1,"model":"toy","text":"yes","usage":{"input_tokens":3,"output_tokens":1}}`: "",
		`{"version":2}`: "upgrade it",
		`{"vers`:        "delete it",
	} {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
		reply, err := client(t, opts).Ask(t.Context(), question("a"))
		if want != "" {
			assert.ErrorContains(t, err, want)
		} else if assert.NoError(t, err) {
			assert.Equal(t, &Reply{Version: 1, Model: "toy", Text: "yes", Usage: Usage{3, 1}, Stored: true}, reply)
		}
	}
}

func TestBudget(t *testing.T) {
	server := llmtest.New(t, func(r *llmtest.Request) http.HandlerFunc {
		return llmtest.Raw(200, strings.Replace(llmtest.Body("yes", "stop"), `:10}`, `:1000}`, 1))
	})
	opts := options(t, server.URL)
	opts.Budget, opts.Price = Budget{Dollars: 0.05}, Price{10, 10}
	c := client(t, opts)
	errs := make([]error, 10)
	var wg sync.WaitGroup
	for i := range errs {
		wg.Go(func() { _, errs[i] = c.Ask(t.Context(), question(strings.Repeat("a", 300+i))) })
	}
	wg.Wait()
	assert.ErrorIs(t, errors.Join(errs...), ErrBudget)
	assert.Equal(t, Usage{400, 4000}, c.Spent())
	assert.Less(t, server.Requests()[3].Limit, 2000, "the last reply may only use what is left")

	opts.Price = Price{}
	_, err := New(opts)
	assert.ErrorContains(t, err, "set -price")
}

func TestParseBudgetAndPrice(t *testing.T) {
	for text, want := range map[string]Budget{"": {}, "1200": {Tokens: 1200}, "500k": {Tokens: 5e5},
		"1.5M": {Tokens: 1.5e6},
		"5usd": {Dollars: 5}, "$0.50": {Dollars: 0.5}} {
		got, err := ParseBudget(text)
		assert.NoError(t, err)
		assert.Equal(t, want, got)
	}
	for _, text := range []string{"0", "-5", "0.5", "five", "NaN", "Inf", "1,000", "$"} {
		_, err := ParseBudget(text)
		assert.ErrorContains(t, err, "is no budget", text)
	}
	price, err := ParsePrice("$2.50, $10", "gpt-4o-mini")
	assert.NoError(t, err)
	assert.Equal(t, "1000000 input and 100000 output tokens, $3.50", price.describe(Usage{1e6, 1e5}))
	_, err = ParsePrice("3", "")
	assert.ErrorContains(t, err, "is no price")
}

func TestDeadEndpointIsGivenUp(t *testing.T) {
	server := llmtest.New(t, always(llmtest.Fail(500, "", "down")))
	c := client(t, options(t, server.URL))
	var err error
	for i := range 12 {
		_, err = c.Ask(t.Context(), question(strings.Repeat("a", i)))
	}
	assert.ErrorIs(t, err, ErrPending)
	assert.Len(t, server.Requests(), 10*maxAttempts)
}

func TestLostRepliesAreCharged(t *testing.T) {
	server := llmtest.New(t, always(llmtest.Drop))
	opts := options(t, server.URL)
	opts.Budget.Tokens = 6500
	c := client(t, opts)
	_, err := c.Ask(t.Context(), question(strings.Repeat("abc", 1999)))
	assert.ErrorIs(t, err, ErrBudget)
	assert.Equal(t, Usage{Input: 4000}, c.Spent())
}
