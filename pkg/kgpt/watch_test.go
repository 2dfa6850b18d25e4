// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm/llmtest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (w *workshop) watch() (string, error) {
	var out bytes.Buffer
	cfg := w.cfg
	cfg.Selectors, cfg.Wait = []string{"lathe"}, time.Second
	err := Watch(w.Context(), cfg, &out, WatchOptions{Manager: w.url, Poll: 10 * time.Millisecond, Once: true})
	return out.String(), err
}

func TestWatch(t *testing.T) {
	w := newWorkshop(t)
	require.NoError(t, os.RemoveAll(w.cfg.Out))
	out, err := w.watch()
	require.NoError(t, err, out)
	assert.Regexp(t, `^\S+ watch: .*\n\S+ generate: Linux 1.2.3.* 6 calls added.*\n\S+ reload: revision .*\n`+
		`\S+ verify: 6 calls: 5 succeeded, 1 refused.*\n\S+ seeds: 6 targets: 5 with a first success.*\n$`, out)
	out, err = w.watch()
	require.NoError(t, err)
	assert.Equal(t, 1, strings.Count(out, "\n"), "nothing is done twice")

	source, url := filepath.Join(w.cfg.SourceDir, latheSource), w.url
	replace(t, source, "	}\n	return -ENOTTY;", "	case _IO('l', 7):\n		return 0;\n	}\n	return -ENOTTY;")
	gone := httptest.NewServer(nil)
	gone.Close()
	w.url = gone.URL
	out, err = w.watch()
	require.Error(t, err)
	assert.Regexp(t, `generate: .* 1 call added.*\n.* reload: failed: the manager is unreachable`, out)
	w.url = url
	out, err = w.watch()
	require.NoError(t, err)
	assert.NotContains(t, out, "generate:")
	assert.Contains(t, out, "verify: 7 calls")

	good := contents(t, w.cfg.Out)
	replace(t, source, "switch (cmd) {", "switch (cmd) {{ oops")
	out, _ = w.watch()
	assert.Equal(t, good, contents(t, w.cfg.Out), out)
}

func TestWatchLetsNewCallsRunBeforeVerify(t *testing.T) {
	w := newWorkshop(t)
	w.change(func() { w.lateCalls = true })
	require.NoError(t, os.RemoveAll(w.cfg.Out))
	out, err := w.watch()
	require.NoError(t, err, out)
	assert.Regexp(t, `reload: .* of 6 new calls, 6 enabled and 6 executed.*\n.* verify: `, out)
}

func TestWatchKeepsToItsBudgetAcrossRestarts(t *testing.T) {
	w := newWorkshop(t)
	server := llmtest.New(t, func(*llmtest.Request) http.HandlerFunc {
		return llmtest.Raw(http.StatusOK, strings.Replace(llmtest.Body(`{"statements": [], "need": []}`, "stop"),
			`"prompt_tokens":100`, `"prompt_tokens":50000`, 1))
	})
	w.cfg.Model = ModelSettings{Name: "toy", BaseURL: server.URL, Budget: "50k", Parallel: 1}
	if inFork { // Then seeds asks the model too, and mends its programs with a checkout's types.
		w.cfg.Syzkaller = "../.."
	}
	for range 2 {
		out, err := w.watch()
		require.NoError(t, err, out)
		assert.Contains(t, out, "50010 tokens today")
		assert.Len(t, server.Requests(), 1)
		replace(t, filepath.Join(w.cfg.SourceDir, latheSource), "fits(setup.key", "fits(setup.key + 1")
	}
}

func TestInterruptedRoundIsNoSuccess(t *testing.T) {
	w := newWorkshop(t)
	ctx, stop := context.WithCancel(t.Context())
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { stop() }))
	defer server.Close()
	err := Watch(ctx, w.cfg, io.Discard, WatchOptions{Manager: server.URL, Poll: 10 * time.Millisecond, Once: true})
	assert.ErrorIs(t, err, context.Canceled)
}
