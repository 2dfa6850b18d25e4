// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package llm

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm/llmtest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func file(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "batch.jsonl")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func TestBatch(t *testing.T) {
	server := llmtest.New(t, always(llmtest.Say("live")))
	opts := options(t, server.URL)
	opts.Batch = true
	// round asks five questions, and returns what is known of each, and the requests that are exported.
	round := func() (known []string, requests string) {
		c := client(t, opts)
		for _, text := range strings.Fields("a b c d e") {
			if reply, err := c.Ask(t.Context(), question(text)); err == nil {
				known = append(known, text+":"+reply.Text+string(reply.Fault))
			}
		}
		path := file(t, "")
		_, err := c.Export(path)
		require.NoError(t, err)
		data, _ := os.ReadFile(path)
		return known, string(data)
	}
	known, requests := round()
	assert.Empty(t, known)
	assert.Equal(t, 5, strings.Count(requests, `"method":"POST","url":"/v1/chat/completions"`))
	assert.NotContains(t, requests, secret)

	c := client(t, opts)
	result := func(text string, status int, body string) string {
		return fmt.Sprintf(`{"custom_id":%q,"response":{"status_code":%v,"body":%v},"error":null}`+"\r\n",
			c.Key(question(text).Messages), status, body)
	}
	imported, err := c.Import(file(t, "\xef\xbb\xbf"+
		result("c", 400, `{"error":{"code":"context_length_exceeded"}}`)+
		result("b", 500, `{"error":{"message":"`+secret+`"}}`)+
		result("a", 200, llmtest.Body("first", "stop"))+"\n"+
		result("a", 200, llmtest.Body("second", "stop"))+
		`{"custom_id":"`+c.Key(question("d").Messages)+`","response":null,"error":{"code":"batch_expired"}}`+"\n"+
		`{"custom_id":"../../x","response":{"status_code":200,"body":`+llmtest.Body("x", "stop")+"}}\n"+
		result("e", 200, llmtest.Body("torn", "stop"))[:70]))
	require.NoError(t, err)
	assert.Equal(t, [3]int{2, 1, 4}, [3]int{imported.New, imported.Known, len(imported.Failed)})
	assert.Contains(t, imported.Failed[0],
		`batch.jsonl:2: the request failed, and will be exported again: status 500, "[key]"`)
	assert.NotContains(t, fmt.Sprint(imported.Failed), secret)

	known, next := round()
	assert.Equal(t, []string{"a:first", "c:prompt too long"}, known)
	assert.Equal(t, 3, strings.Count(next, "\n"))
	assert.Empty(t, server.Requests())

	for text, want := range map[string]string{requests: "holds requests", "a,b\n": "a result on each line"} {
		_, err = c.Import(file(t, text))
		assert.ErrorContains(t, err, want)
	}
}

func TestDecode(t *testing.T) {
	for text, want := range map[string]string{
		`{"need": 1}`:                 "1",
		"```json\n{\"need\": 2}\n```": "2",
		`For struct s { int a; } I say {"need": 3}. Any {more}?`:    "3",
		`<think>{"need": 0} or?</think>{"need": 4}`:                 "4",
		"It is {\"need\": 1}, as in\n{\"need\": 0}":                 "several JSON objects",
		"So\n{\"need\": \"}{\"} and {\"other\": 1}":                 `"}{"`,
		`Maybe {"need": 0}, or {"need": 1}`:                         "several JSON objects",
		`<think>Perhaps {"need": 0}`:                                "no JSON object with need",
		"{\"need\": 5}\nAnother might be:\n{\"need\": 0}":           "5",
		"Here:\n```json\n{\"need\": 6}\n```\nIf not, {\"need\": 0}": "6",
		"{\"need\": [7, }\nOr: {\"need\": 0}":                       "invalid character",
		`{"need": [1, `:                                             "its JSON is broken",
		`[1]`:                                                       "no JSON object with need",
	} {
		var got struct{ Need json.RawMessage }
		if err := Decode(text, &got, "need"); err != nil {
			assert.ErrorContains(t, err, want, text)
		} else {
			assert.Equal(t, want, string(got.Need), text)
		}
	}
}

func TestFileOfErrors(t *testing.T) {
	opts := options(t, "")
	opts.Batch = true
	c, lines := client(t, opts), ""
	for text, rest := range map[string]string{
		"a": `"response":{"status_code":400,"body":{"error":{"message":"bad value"}}}`,
		"b": `"response":null,"error":{"code":"invalid_request","message":"bad value"}`,
	} {
		lines += fmt.Sprintf("{\"custom_id\":%q,%v}\n", c.Key(question(text).Messages), rest)
	}
	imported, err := c.Import(file(t, lines))
	require.NoError(t, err)
	assert.Len(t, imported.Failed, 2)
	for _, text := range []string{"a", "b"} {
		reply, err := c.Ask(t.Context(), question(text))
		require.NoError(t, err)
		assert.ErrorContains(t, reply.Trouble(), "bad value")
	}
	opts.Retry = true
	_, err = client(t, opts).Ask(t.Context(), question("a"))
	assert.ErrorIs(t, err, ErrPending)
}
