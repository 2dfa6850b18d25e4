// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"encoding/json"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/progress"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// liveServer is llama.cpp's, with a small model. It tests the protocol, and is no evidence of quality.
type liveServer struct {
	*testing.T
	address string
	stop    func()
}

func newLiveServer(t *testing.T) *liveServer {
	if os.Getenv("KGPT_LLAMA_SERVER") == "" || os.Getenv("KGPT_LLAMA_MODEL") == "" {
		t.Skip("skipped: KGPT_LLAMA_SERVER and KGPT_LLAMA_MODEL are not set")
	}
	free := httptest.NewServer(nil)
	free.Close()
	s := &liveServer{T: t, address: free.URL}
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

func (s *liveServer) start() {
	cmd := exec.CommandContext(s.Context(), os.Getenv("KGPT_LLAMA_SERVER"), "-m", os.Getenv("KGPT_LLAMA_MODEL"), "--host",
		"127.0.0.1", "--port", s.address[strings.LastIndex(s.address, ":")+1:], "-c", "4096", "-np", "1", "-n", "200")
	require.NoError(s, cmd.Start())
	s.stop = func() { _, _ = cmd.Process.Kill(), cmd.Wait() }
}

func (s *liveServer) settings() ModelSettings {
	return ModelSettings{Name: "small", BaseURL: s.address + "/v1", Parallel: 1}
}

func (s *liveServer) ask(m ModelSettings, text string, schema json.Marshaler) (*llm.Reply, error) {
	client, err := m.Open(s.TempDir(), progress.New(nil))
	require.NoError(s, err)
	return client.Ask(s.Context(), &llm.Request{Messages: []llm.Message{{Role: llm.User, Text: text}}, Schema: schema})
}

func TestLiveServer(t *testing.T) {
	s := newLiveServer(t)
	fault := func(text string) llm.Fault {
		reply, err := s.ask(s.settings(), text, nil)
		require.NoError(t, err)
		return reply.Fault
	}
	require.Eventually(t, func() bool {
		_, err := s.ask(s.settings(), "Say hello.", nil)
		return err == nil
	}, 5*time.Minute, time.Second)
	assert.Empty(t, fault("Say hello."))
	assert.Equal(t, llm.TooLong, fault(strings.Repeat("int x; ", 5000)))

	reply, err := s.ask(s.settings(), "Is ice cold?", json.RawMessage(
		`{"type":"object","properties":{"yes":{"type":"boolean"}},"required":["yes"],"additionalProperties":false}`))
	require.NoError(t, err)
	assert.NoError(t, llm.Decode(reply.Text, new(struct{ Yes bool }), "yes"))
	assert.Positive(t, min(reply.Usage.Input, reply.Usage.Output))
	reply, err = s.ask(s.settings(), "Count.",
		json.RawMessage(`{"type":"array","items":{"type":"boolean"},"minItems":300}`))
	require.NoError(t, err)
	assert.Equal(t, llm.CutOff, reply.Fault)

	poor := s.settings()
	poor.Budget, poor.Spent = "1200", llm.Usage{Output: 300}
	_, err = s.ask(poor, "Say hello.", nil)
	assert.ErrorIs(t, err, llm.ErrBudget)

	// A request outlasts a restart, although the port is closed at first, and then the model is still loading.
	patient := s.settings()
	patient.Backoff = 4 * time.Second
	s.stop()
	s.start()
	_, err = s.ask(patient, "Say hello.", nil)
	assert.NoError(t, err)
}

func TestUselessModelLeavesTheFacts(t *testing.T) {
	s, cfg := newLiveServer(t), toyKernel(t)
	unpack(t, cfg.SourceDir, "kiln.txtar")
	generate(t, cfg, "kiln")
	facts := read(t, cfg.Out, "dev_kiln_kgpt.txt")
	for _, isPlain := range []bool{false, true} {
		cfg.Model, cfg.Selectors = s.settings(), []string{"kiln"}
		cfg.Model.Plain, cfg.Model.Replies = isPlain, t.TempDir()
		cfg.Model.Backoff, cfg.Model.Timeout = 4*time.Second, time.Hour // On a busy processor, a reply takes minutes.
		var summary strings.Builder
		err := Generate(t.Context(), cfg, &summary)
		require.True(t, err == nil || IsUnfinished(err), err)
		assert.Positive(t, readReport(t, cfg).Model.OutputTokens, "%v: %v", err, &summary)
		assert.Equal(t, facts, read(t, cfg.Out, "dev_kiln_kgpt.txt"))
	}
}
