// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package llmtest is a scripted OpenAI-compatible server on loopback. It tests the protocol and its faults,
// and is no evidence of what a model would say.
package llmtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
)

// Request is what a client sent.
type Request struct {
	*http.Request `json:"-"`

	Number   int `json:"-"` // From 1.
	Messages []struct{ Role, Content string }
	Format   json.RawMessage `json:"response_format"`
	// Temperature, Limit and OldLimit are 0 if they were left out.
	Temperature float64
	Effort      string `json:"reasoning_effort"`
	Limit       int    `json:"max_completion_tokens"`
	OldLimit    int    `json:"max_tokens"`
}

// Last returns the text of the last message.
func (r *Request) Last() string { return r.Messages[len(r.Messages)-1].Content }

// Server remembers its requests.
type Server struct {
	URL      string
	mu       sync.Mutex
	requests []*Request
}

// Script says how to answer a request.
type Script func(r *Request) http.HandlerFunc

// New starts a server for the time of a test.
func New(t *testing.T, script Script) *Server {
	s := new(Server)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, raw *http.Request) {
		r := &Request{Request: raw}
		if err := json.NewDecoder(raw.Body).Decode(r); err != nil {
			return // The client has given up.
		}
		s.mu.Lock()
		s.requests = append(s.requests, r)
		r.Number = len(s.requests)
		s.mu.Unlock()
		script(r)(w, raw)
	}))
	t.Cleanup(server.Close)
	s.URL = server.URL + "/v1"
	return s
}

// Requests returns those that have come so far.
func (s *Server) Requests() []*Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests[:len(s.requests):len(s.requests)]
}

// Body is a response with one choice, which says that it took 100 and 10 tokens.
func Body(text, finish string) string {
	quoted, _ := json.Marshal(text)
	return fmt.Sprintf(`{"choices":[{"message":{"role":"assistant","content":%s},"finish_reason":%q}],`+
		`"usage":{"prompt_tokens":100,"completion_tokens":10}}`, quoted, finish)
}

// Say answers with a whole reply.
func Say(text string) http.HandlerFunc { return Raw(http.StatusOK, Body(text, "stop")) }

// Raw answers with any status and body, and with headers given as names and values in turn.
func Raw(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

// Fail answers with an error in OpenAI's form.
func Fail(status int, code, message string, headers ...string) http.HandlerFunc {
	return Raw(status, fmt.Sprintf(`{"error":{"message":%q,"code":%q}}`, message, code), headers...)
}

// Hang never answers.
func Hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

// Drop breaks the connection in the middle of a reply.
func Drop(w http.ResponseWriter, _ *http.Request) {
	fmt.Fprint(w, `{"choices":[`)
	_ = http.NewResponseController(w).Flush()
	panic(http.ErrAbortHandler)
}
