// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/syzkaller/pkg/fuzzer"
	"github.com/google/syzkaller/pkg/hash"
	"github.com/google/syzkaller/pkg/mgrconfig"
	"github.com/google/syzkaller/prog"
	_ "github.com/google/syzkaller/sys"
	"github.com/google/syzkaller/sys/targets"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPIGuards(t *testing.T) {
	const program = "getpid()\n"
	id := hash.String([]byte(program))
	for _, test := range []struct {
		name, method, url, body, header string
		off                             bool
		status                          int
		stored                          bool
	}{
		{name: "seed", method: "POST", url: "/seeds", body: program, status: http.StatusAccepted, stored: true},
		{name: "api is off", method: "POST", url: "/seeds", body: program, off: true, status: http.StatusNotFound},
		{name: "status with api off", method: "GET", url: "/reload", off: true, status: http.StatusOK},
		{name: "put", method: "PUT", url: "/seeds", body: program, status: http.StatusMethodNotAllowed},
		{name: "get", method: "GET", url: "/run", status: http.StatusMethodNotAllowed},
		{name: "origin", method: "POST", url: "/seeds", body: program, header: "Origin", status: http.StatusForbidden},
		{name: "fetch", method: "POST", url: "/reload", header: "Sec-Fetch-Site", status: http.StatusForbidden},
		{name: "large", method: "POST", url: "/seeds", body: strings.Repeat("#", maxProgramSize+1),
			status: http.StatusRequestEntityTooLarge},
		{name: "path", method: "GET", url: "/seeds?id=../outside", status: http.StatusNotFound},
		{name: "early", method: "POST", url: "/run", body: program, status: http.StatusServiceUnavailable},
		{name: "early keep", method: "POST", url: "/keep", body: program, status: http.StatusServiceUnavailable},
		{name: "early nodes", method: "POST", url: "/nodes", status: http.StatusServiceUnavailable},
		{name: "lines", method: "POST", url: "/lines", body: "/etc/passwd", status: http.StatusBadRequest},
		{name: "no descriptions", method: "POST", url: "/reload", status: http.StatusConflict},
	} {
		t.Run(test.name, func(t *testing.T) {
			dir := t.TempDir()
			require.NoError(t, os.WriteFile(filepath.Join(dir, "outside.json"), []byte("{}"), 0o600))
			mux := http.NewServeMux()
			api := &API{Seeder: &Seeder{Dir: dir}, Progress: func() (string, int) { return "starting", 0 },
				Lines: &Lines{Cfg: &mgrconfig.Config{KernelObj: dir}}}
			api.Register(mux, !test.off)
			req, reply := httptest.NewRequest(test.method, test.url, strings.NewReader(test.body)), httptest.NewRecorder()
			if test.header != "" {
				req.Header.Set(test.header, "cross-site")
			}
			mux.ServeHTTP(reply, req)
			assert.Equal(t, test.status, reply.Code, reply.Body)
			assert.Equal(t, test.stored, api.Seeder.Verdict(id) != nil)
		})
	}
}

func TestRunProgramParsesStrictly(t *testing.T) {
	target, err := prog.GetTarget(targets.Linux, targets.AMD64)
	require.NoError(t, err)
	p, err := target.Deserialize([]byte("openat$cgroup_int(0xffffffffffffffff, &AUTO=nil, 0x2, 0x0)"), prog.NonStrict)
	require.NoError(t, err)
	_, err = target.Deserialize(p.SerializeVerbose(), prog.Strict)
	require.ErrorContains(t, err, "bad string value")
	_, text := spellOut(p)
	_, err = target.Deserialize([]byte(text), prog.Strict)
	assert.NoError(t, err)
}

func TestRebootsTakeTurns(t *testing.T) {
	var booting atomic.Int32
	api := &API{Seeder: &Seeder{}, Lines: &Lines{Cfg: &mgrconfig.Config{}}}
	api.Seeder.Use(new(fuzzer.Fuzzer))
	api.Reboot = func() <-chan struct{} {
		assert.True(t, api.Alone())
		assert.Equal(t, int32(1), booting.Add(1))
		booted := make(chan struct{})
		time.AfterFunc(time.Millisecond, func() {
			booting.Add(-1)
			close(booted)
		})
		return booted
	}
	var clients sync.WaitGroup
	for range 8 {
		clients.Go(func() {
			reply := httptest.NewRecorder()
			api.reboot(reply, httptest.NewRequest("POST", "/reboot", nil))
			assert.Equal(t, http.StatusOK, reply.Code)
		})
	}
	clients.Wait()
}
