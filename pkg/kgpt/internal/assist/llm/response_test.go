// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package llm

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm/llmtest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func counted(text, finish string, input, output, total int) http.HandlerFunc {
	return llmtest.Raw(200, strings.Replace(llmtest.Body(text, finish), `100,"completion_tokens":10`,
		fmt.Sprintf(`%v,"completion_tokens":%v,"total_tokens":%v`, input, output, total), 1))
}

func TestPromptThatIsCutInSilence(t *testing.T) {
	for _, test := range []struct {
		window, tokens int
		want           Fault
	}{{4096, 4200, TooLong}, {3000, 4200, TooLong}, {8192, 4096, ""}, {8192, 3000, ""}} {
		server := llmtest.New(t, func(r *llmtest.Request) http.HandlerFunc {
			return counted("yes", "stop", min(len(r.Last())/4, test.window), 1, 0)
		})
		reply, err := client(t, options(t, server.URL)).Ask(t.Context(), question(strings.Repeat("int ", test.tokens)))
		require.NoError(t, err)
		assert.Equal(t, test.want, reply.Fault, test)
	}
}

func TestDoubtfulReplyIsPaidForOnce(t *testing.T) {
	isDown := true
	server := llmtest.New(t, func(r *llmtest.Request) http.HandlerFunc {
		if r.Limit == probeReply && isDown {
			return llmtest.Fail(500, "", "down")
		}
		return counted("yes", "stop", len(r.Last())/4, 1, 0)
	})
	opts, req := options(t, server.URL), question(strings.Repeat("int ", 4096))
	opts.Context, opts.Budget.Tokens, opts.Effort = DefaultContext, 100_000, "low"
	_, err := client(t, opts).Ask(t.Context(), req)
	require.ErrorContains(t, err, "down")
	isDown = false
	sent := len(server.Requests())
	for range 2 {
		reply, err := client(t, opts).Ask(t.Context(), req)
		require.NoError(t, err)
		assert.Equal(t, "yes", reply.Text)
	}
	require.Len(t, server.Requests(), sent+1)
	assert.Equal(t, probeReply, server.Requests()[sent].Limit)
}

func TestWhatIsAskedAgain(t *testing.T) {
	for name, test := range map[string]struct {
		answer   http.HandlerFunc
		requests int
	}{
		"cut off":  {llmtest.Raw(200, llmtest.Body("{}", "length")), 3},
		"policy":   {llmtest.Fail(403, "cyber_policy", "This violates our usage policy."), 2},
		"declined": {llmtest.Raw(200, llmtest.Body("", "refusal")), 2},
	} {
		server := llmtest.New(t, always(test.answer))
		opts := options(t, server.URL)
		for _, opts.Retry = range []bool{false, false, true} {
			_, err := client(t, opts).Ask(t.Context(), question("a"))
			require.NoError(t, err)
		}
		assert.Len(t, server.Requests(), test.requests, name)
	}
}

func TestThoughtsHaveRoomAndArePaidFor(t *testing.T) {
	const thoughts = 20_000
	server := llmtest.New(t, func(r *llmtest.Request) http.HandlerFunc {
		if r.Limit > 1<<16 {
			return llmtest.Fail(400, "", "max_completion_tokens is too large")
		} else if r.Limit <= thoughts {
			return counted("", "length", 100, 0, 100+r.Limit)
		}
		return counted("yes", "stop", 100, 1, 101+thoughts)
	})
	for effort, wasted := range map[string]Usage{"": {100, 16384}, "high": {}} {
		opts := options(t, server.URL)
		opts.Context, opts.Budget.Tokens, opts.Effort = DefaultContext, 1e6, effort
		c := client(t, opts)
		reply, err := c.Ask(t.Context(), question("a"))
		require.NoError(t, err)
		assert.Equal(t, "yes", reply.Text)
		assert.Equal(t, wasted.Plus(Usage{100, thoughts + 1}), c.Spent())
		assert.Equal(t, effort, server.Requests()[len(server.Requests())-1].Effort)
	}
}
