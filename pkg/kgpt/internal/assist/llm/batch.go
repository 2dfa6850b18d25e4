// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package llm

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"regexp"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/sashabaranov/go-openai"
)

// The limits of an OpenAI batch file.
const (
	maxBatchRequests = 50_000
	maxBatchBytes    = 200_000_000
)

// Export writes the requests that have no reply as a batch file. Those that do not fit wait for the next.
func (c *Client) Export(path string) (requests int, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	var data []byte
	for _, key := range slices.Sorted(maps.Keys(c.pending)) {
		line, err := json.Marshal(openai.BatchChatCompletionRequest{CustomID: key, Method: http.MethodPost,
			URL:  openai.BatchEndpointChatCompletions,
			Body: body(c.opts, c.pending[key], dialect{noSchema: c.opts.Plain, noTemperature: true}, 0)})
		if err != nil {
			return 0, err
		}
		if requests == maxBatchRequests || len(data)+len(line) >= maxBatchBytes {
			break
		}
		data, requests = append(append(data, line...), '\n'), requests+1
	}
	return requests, store.Write(path, data)
}

// Imported is what a file of results held.
type Imported struct {
	New, Known int
	Failed     []string // One message for each line that gave no reply.
}

// result is a line of a batch's output.
type result struct {
	ID       string `json:"custom_id"`
	URL      string `json:"url"` // Only a request has one.
	Response struct {
		Status int             `json:"status_code"`
		Body   json.RawMessage `json:"body"`
	} `json:"response"`
	Error json.RawMessage `json:"error"`
}

func trimMark(data []byte) []byte { return bytes.TrimPrefix(data, []byte("\xef\xbb\xbf")) }

// Import puts the results of a batch into the cache. A reply that is there already stays.
func (c *Client) Import(path string) (*Imported, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%w; give -import the output file of a batch", err)
	}
	isKey := regexp.MustCompile(`^[0-9a-f]{32}$`).MatchString
	imported, number, results := new(Imported), 0, 0
	for line := range bytes.Lines(trimMark(data)) {
		number++
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		var r result
		fault := "it is no result of a request that syz-kgpt exported"
		if json.Unmarshal(line, &r) != nil {
			fault = "it is cut off, or no JSON"
		} else if isKey(r.ID) {
			if r.URL != "" {
				return nil, fmt.Errorf("%v holds requests; give -import the output file of the batch", path)
			}
			results++
			if fault, err = c.take(&r, imported); err != nil {
				return nil, err
			}
		}
		if fault != "" {
			imported.Failed = append(imported.Failed, fmt.Sprintf("%v:%v: %v", path, number, fault))
		}
	}
	if results == 0 && len(imported.Failed) != 0 {
		return nil, fmt.Errorf("%v; give -import the output file of a batch, in UTF-8, with a result on each line",
			imported.Failed[0])
	}
	return imported, nil
}

// take stores one result, or says why it has no reply.
func (c *Client) take(r *result, imported *Imported) (fault string, err error) {
	reply, fault := r.reply(c.opts.APIKey)
	if reply == nil {
		return fault, nil
	}
	// A whole reply may take the place of one that was not.
	if old, _ := c.cache.load(r.ID); old != nil && old.Fault != Failed &&
		(old.Fault == "" && old.Text != "" || reply.Fault != "" || reply.Text == "") {
		imported.Known++
		return "", nil
	}
	if reply.Fault == Failed {
		fault = "the request failed: " + phrase.Brief(reply.Text)
	} else {
		imported.New++
	}
	reply.Model = cmp.Or(reply.Model, c.opts.Model)
	return fault, c.cache.save(r.ID, reply)
}

func (r *result) reply(key string) (*Reply, string) {
	var resp openai.ChatCompletionResponse
	if r.Response.Status == http.StatusOK && json.Unmarshal(r.Response.Body, &resp) == nil && len(resp.Choices) != 0 {
		reply := newReply(&resp)
		reply.Text = redact(reply.Text, key)
		return reply, ""
	}
	var body struct {
		Error struct{ Code, Message any }
	}
	body.Error.Message = "no reason is given"
	_ = json.Unmarshal(r.Response.Body, &body)
	_ = json.Unmarshal(r.Error, &body.Error)
	// A line of the file of errors may have no response. Its code then says whether the request itself is at fault.
	status := r.Response.Status
	if status == 0 || status == http.StatusOK {
		if status = http.StatusBadRequest; body.Error.Code == nil || passingCode.MatchString(fmt.Sprint(body.Error.Code)) {
			status = http.StatusInternalServerError
		}
	}
	f := httpFailure(status, string(r.Response.Body), string(r.Error))
	f.status, f.message = r.Response.Status, fmt.Sprint(body.Error.Message)
	switch {
	case f.kind == tooLong:
		return &Reply{Fault: TooLong}, ""
	case f.kind == filtered:
		return &Reply{Fault: Refused, Text: redact(f.message, key)}, ""
	case f.passes():
		return nil, "the request failed, and will be exported again: " + f.quote(key)
	case f.kind == invalid && f.says("response_format", "schema"):
		return &Reply{Fault: Failed, Text: "the model has no structured output; export with -plain"}, ""
	}
	return &Reply{Fault: Failed, Text: cmp.Or(f.cure(), redact(f.message, key))}, ""
}

var passingCode = regexp.MustCompile(`(?i)expired|cancel|time|server|rate_limit|overload|unavailable|^(429|5..)$`)
