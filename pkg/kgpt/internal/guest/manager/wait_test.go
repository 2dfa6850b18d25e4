// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// serve answers with a page for each path, and with HTML for the others, as syz-manager does.
func serve(t *testing.T, pages map[string]string) *httptest.Server {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if page, ok := pages[r.URL.Path]; ok {
			fmt.Fprint(w, page)
		} else {
			fmt.Fprint(w, "<html>")
		}
	}))
	t.Cleanup(server.Close)
	return server
}

func TestWrongManagers(t *testing.T) {
	closed := serve(t, nil)
	for message, address := range map[string]string{
		"is no manager's address": "ftp://127.0.0.1",
		"is unreachable":          closed.URL,
		"unpatched":               serve(t, nil).URL,
		"not in the reload mode":  serve(t, map[string]string{"/syscalls": `{"version": 1}`}).URL,
		"upgrade syz-kgpt":        serve(t, map[string]string{"/reload": `{"version": 2}`}).URL,
	} {
		closed.Close()
		_, err := Connect(t.Context(), address, 0, nil)
		assert.ErrorContains(t, err, message)
	}
}

func TestManagerStartsAndGoes(t *testing.T) {
	server := serve(t, map[string]string{"/reload": `{"version": 1, "phase": "starting"}`})
	s, err := Connect(t.Context(), server.Listener.Addr().String(), 0, nil)
	require.NoError(t, err)
	_, err = s.Await(t.Context())
	require.ErrorContains(t, err, "still starting")
	server.Close()
	s.Patience, s.Absence = time.Hour, 0
	_, err = s.Run(t.Context(), "getpid()")
	assert.ErrorContains(t, err, "the manager has gone")
}

func TestLongWaitIsExplained(t *testing.T) {
	said := make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case line := <-said:
			assert.Contains(t, line, "reproduce")
		case <-time.After(time.Minute):
			t.Error("nothing is said")
		}
		fmt.Fprint(w, `{"version": 1, "status": "crashed"}`)
	}))
	defer server.Close()
	s := &Session{Client: Client(server.URL), Silence: time.Nanosecond, Log: func(line string) { said <- line }}
	run, err := s.Run(t.Context(), "getpid()")
	require.NoError(t, err)
	assert.True(t, run.Crashed())
}

func TestKeepOutlastsAReload(t *testing.T) {
	statuses := []string{"failed", "added"}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"version": 1, "phase": "fuzzing", "status": %q}`, statuses[0])
		if r.URL.Path == "/keep" {
			statuses = statuses[1:]
		}
	}))
	defer server.Close()
	verdict, err := (&Session{Client: Client(server.URL)}).Keep(t.Context(), "getpid()")
	require.NoError(t, err)
	assert.Equal(t, "added", verdict.Status)
	_, err = Client(serve(t, nil).URL).Keep(t.Context(), "getpid()")
	assert.ErrorContains(t, err, "build syz-manager again")
}

func TestPortOpensLate(t *testing.T) {
	early := serve(t, map[string]string{"/reload": `{"version": 1}`})
	early.Close()
	_, err := Connect(t.Context(), early.URL, time.Hour, func(string) {
		listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", early.Listener.Addr().String())
		require.NoError(t, err)
		late := &httptest.Server{Listener: listener, Config: &http.Server{Handler: early.Config.Handler}}
		late.Start()
		t.Cleanup(late.Close)
	})
	require.NoError(t, err)
}
