// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm/llmtest"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// buffing gives the lathe a branch that one value takes, and has the manager cover all but that.
func buffing(t *testing.T, test string) *workshop {
	w := newWorkshop(t)
	replace(t, filepath.Join(w.cfg.SourceDir, latheSource), "\t\tif (!lathe->has_grit(number))\n\t\t\treturn -EINVAL;\n",
		"\t\tif ("+test+") {\n\t\t\tlathe->on = 2;\n\t\t\tlathe->on *= 3;\n\t\t\tlathe_fits(4);\n\t\t}\n")
	generate(t, w.cfg, "lathe")
	w.change(func() {
		w.lines, w.added = strings.Split(read(t, w.cfg.SourceDir, latheSource), "\n"), map[string]string{}
		w.covered = []string{w.at("switch (cmd)"), w.at(test)}
		w.polish = func(_ *manager.Call, number uint64) []string {
			return append([]string{test}, map[uint64][]string{latheGrit: {"on = 2"}}[number]...)
		}
	})
	return w
}

func (w *workshop) unblock(opts UnblockOptions) string {
	var out bytes.Buffer
	cfg := w.cfg
	cfg.Log, opts.Manager = &out, w.url
	require.NoError(w, Unblock(w.Context(), cfg, &out, opts))
	return out.String()
}

func (w *workshop) seeded() string { return strings.Join(slices.Collect(maps.Values(w.added)), "") }

func TestUnblock(t *testing.T) {
	w := buffing(t, "number == 0x2468a")
	assert.Regexp(t, `lathe +4 +ioctl\$LATHE_POLISH +the argument +line 35 +drivers/lathe/lathe.c:34: if \(number ==`,
		w.unblock(UnblockOptions{Extent: verify.Extent{List: true}}))
	assert.Zero(t, w.runs)
	w.cfg.Selectors = []string{"ioctl$LATHE_START"}
	assert.Contains(t, w.unblock(UnblockOptions{Extent: verify.Extent{List: true}}),
		"a program for 0 of 1 call; a branch is listed only once a program has come to its test\nbranches never taken: 0")
	w.cfg.Selectors = nil
	require.NoError(t, Review(t.Context(), w.cfg, io.Discard, ReviewOptions{}))
	assert.Contains(t, fmt.Sprint(contents(t, filepath.Join(w.cfg.Workdir, "review"))), "line 35 has never run")

	assert.Regexp(t, "the manager has kept [1-9].*\nbranches never taken: 0", w.unblock(UnblockOptions{}))
	assert.Regexp(t, `LATHE_POLISH.*0x2468a`, w.seeded())
}

func TestUnblockAddsAValue(t *testing.T) {
	w := buffing(t, "number == 0x2468a")
	write(t, filepath.Join(w.cfg.Out, latheStatements), "version: 1\nsections:\n- by: person\n  statements:\n"+
		"  - {kind: set, name: ioctl$LATHE_POLISH, value: 'ptr[in, const[7, int32]]'}\n")
	generate(t, w.cfg, "lathe")
	_, _ = w.verify(false) // Another call has a finding.
	require.NotContains(t, w.description(), "0x2468a")
	assert.Contains(t, w.unblock(UnblockOptions{}), "-repair adds the values that 1 call lacked")
	require.NotContains(t, w.description(), "0x2468a")
	assert.Contains(t, w.unblock(UnblockOptions{Repair: true}), "kept: ioctl$LATHE_POLISH")
	assert.Contains(t, w.description(), "= 7, 0x2468a")
}

func TestUnblockByModel(t *testing.T) {
	w := buffing(t, "lathe->has_grit(number)")
	server := llmtest.New(t, func(r *llmtest.Request) http.HandlerFunc {
		return say(r, "set | ioctl$LATHE_POLISH | ptr[in, int32[0x2468a:0x2468b]] | has_grit(number")
	})
	w.cfg.Model = ModelSettings{Name: "toy", APIKey: apiKey, BaseURL: server.URL}
	assert.Regexp(t, `(?s)kept: ioctl\$LATHE_POLISH.*it gains 1 block.*never taken: 0`,
		w.unblock(UnblockOptions{Repair: true}))
	require.Len(t, server.Requests(), 1)
	assert.Contains(t, server.Requests()[0].Last(), "never taken starts with:\ndrivers/lathe/lathe.c: lathe->on = 2;")
	assert.Regexp(t, `LATHE_POLISH.*0x2468a`, w.seeded())
}

func TestUnblockTriesTheGreatestValue(t *testing.T) {
	const header, room = 24, 70_000
	w := buffing(t, "lathe->has_grit(number)")
	w.change(func() {
		w.polish = func(call *manager.Call, number uint64) []string {
			at := w.at("has_grit(number)")
			call.Comparisons = []manager.Comparison{{At: at, Got: fmt.Sprint(room), Wanted: fmt.Sprint(number + header)},
				{At: at, Got: fmt.Sprint(number), Wanted: fmt.Sprint(number + 1)}}
			if call.Executed = number+header != room; number+header > room {
				call.Errno = int(syscall.EINVAL)
			}
			return []string{"has_grit(number)"}
		}
	})
	var out bytes.Buffer
	require.ErrorIs(t, Unblock(t.Context(), w.cfg, &out, UnblockOptions{Manager: w.url}), ErrFindings)
	assert.Contains(t, out.String(), fmt.Sprintf("crash: ioctl$LATHE_POLISH with arg = %#x", room-header))
}

func TestUnblockReportsACrashInTheManagersRuns(t *testing.T) {
	w := buffing(t, "number == 0x2468a")
	w.change(func() { w.wears = true })
	var out bytes.Buffer
	require.ErrorIs(t, Unblock(t.Context(), w.cfg, &out, UnblockOptions{Manager: w.url}), ErrFindings)
	assert.Contains(t, out.String(), "crash: ioctl$LATHE_POLISH, when its program was repeated")
}

func TestUnblockReportsACallThatAlwaysCrashes(t *testing.T) {
	w := newWorkshop(t)
	w.change(func() { w.crashes = "ioctl$LATHE_POLISH" })
	var out bytes.Buffer
	require.ErrorIs(t, Unblock(t.Context(), w.cfg, &out, UnblockOptions{Manager: w.url}), ErrFindings)
	assert.Equal(t, 1, strings.Count(out.String(), "crash: ioctl$LATHE_POLISH"))
}
