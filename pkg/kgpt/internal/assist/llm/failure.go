// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package llm

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/sashabaranov/go-openai"
)

type failureKind int

const (
	unavailable failureKind = iota // Overloaded, or the connection broke.
	throttled
	timedOut
	unreachable
	invalid // This one request is turned down.
	tooLong
	filtered
	badKey
	badModel
	badAddress
	noQuota
	badEffort
)

// failure is an error of a request, whichever server worded it.
type failure struct {
	kind    failureKind
	status  int // 0 if there was no response.
	message string
	detail  string // The message with the error's code, type and parameter, in lower case.
}

func (f failure) says(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(f.detail, word) })
}

// classify sorts an error of the library. answered says whether a response came.
func classify(err error, answered bool) failure {
	if raw, ok := errors.AsType[*openai.RequestError](err); ok {
		return httpFailure(raw.HTTPStatusCode, strings.Join(strings.Fields(string(raw.Body)), " "), "")
	}
	if api, ok := errors.AsType[*openai.APIError](err); ok {
		detail := fmt.Sprint(api.Code, " ", api.Type)
		if api.Param != nil {
			detail += " " + *api.Param
		}
		return httpFailure(api.HTTPStatusCode, api.Message, detail)
	}
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err
	}
	f := failure{message: err.Error()}
	op, _ := errors.AsType[*net.OpError](err)
	_, notJSON := errors.AsType[*json.SyntaxError](err)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case errors.Is(err, openai.ErrChatCompletionInvalidModel):
		f.kind = badModel
	case untrusted || errors.Is(err, errRedirected) || errors.Is(err, http.ErrSchemeMismatch):
		f.kind = badAddress
	case op != nil && (op.Op == "dial" || op.Op == "proxyconnect"):
		f.kind = unreachable
	case notJSON && answered:
		f.kind, f.message = unreachable, "the response is no JSON"
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		f.message = "the connection broke"
	case errors.Is(err, context.DeadlineExceeded):
		f.kind, f.message = timedOut, "no reply came within -timeout"
	}
	return f
}

func httpFailure(status int, message, detail string) failure {
	f := failure{status: status, message: message, detail: strings.ToLower(message + " " + detail)}
	switch {
	case f.says("insufficient_quota", "credit balance") || status == http.StatusPaymentRequired:
		f.kind = noQuota
	case status == http.StatusUnauthorized || f.says("invalid_api_key", "api key not valid", "api_key_invalid"):
		f.kind = badKey
	case f.says("model_not_found", "deploymentnotfound", "invalid model", "unknown model", "valid model",
		"no such model") ||
		status == http.StatusNotFound && f.says("model"):
		f.kind = badModel
	case status < http.StatusInternalServerError && f.says("content_filter", "invalid_prompt", "content_policy",
		"cyber_policy", "usage polic", "content polic", "policy_violation", "moderation", "prohibited_content"):
		f.kind = filtered
	case status == http.StatusBadRequest && f.says("reasoning_effort", "reasoning.effort", "support thinking"):
		f.kind = badEffort
	case status == http.StatusForbidden:
		f.kind = badKey
	case status == http.StatusRequestEntityTooLarge || f.says("context_length", "context length", "context_size",
		"context size", "context window", "prompt is too long", "request too large", "input token count"):
		f.kind = tooLong
	case status == http.StatusNotFound || status == http.StatusMethodNotAllowed:
		f.kind = badAddress
	case status == http.StatusTooManyRequests:
		f.kind = throttled
	case status < http.StatusInternalServerError && status != http.StatusRequestTimeout && status != http.StatusConflict:
		f.kind = invalid
	}
	return f
}

// passes says whether the same request may succeed later.
func (f failure) passes() bool { return f.kind <= unreachable }

func (f failure) attempts() int {
	switch f.kind {
	case throttled: // Limits are per minute, so the waits must add up to one.
		return maxAttempts + 2
	case timedOut, unreachable:
		return 2
	}
	return maxAttempts
}

// cure is "" for a failure that concerns one request.
func (f failure) cure() string {
	return map[failureKind]string{
		badKey:      "set OPENAI_API_KEY to a key that may use this model there",
		badModel:    "set -model to a chat model that the endpoint serves; on Azure, to a deployment",
		badAddress:  "set OPENAI_BASE_URL to the root of the API, which usually ends in /v1",
		unreachable: "start the server, or set OPENAI_BASE_URL to the root of its API",
		badEffort:   "give -effort a level that this model has, or leave it out",
		noQuota:     "the account's quota is used up: add credit, and run again; the replies so far are kept",
	}[f.kind]
}

// quote returns the start of what the server said, fit for a terminal.
func (f failure) quote(key string) string {
	const longest = 200
	text := redact(f.message, key)
	text = strconv.Quote(text[:min(len(text), longest)])
	if f.status == 0 {
		return text
	}
	return fmt.Sprintf("status %v, %v", f.status, text)
}

// redact takes the key out of what a server sent. Local servers are given keys too short to be secrets.
func redact(text, key string) string {
	const shortestKey = 6
	key = strings.TrimSpace(key)
	if len(key) < shortestKey {
		return text
	}
	return strings.ReplaceAll(text, key, "[key]")
}
