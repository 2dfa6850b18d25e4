// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const markup = `<img src=x onerror="document.title='taken'">`

// reviewed returns the paths of the overview and of the lathe's page.
func reviewed(t *testing.T) (index, lathe string) {
	w := newWorkshop(t)
	replace(t, filepath.Join(w.cfg.SourceDir, latheSource), "case LATHE_POWER:", "case LATHE_POWER: // "+markup)
	generate(t, w.cfg)
	_, err := w.verify(false, "lathe")
	require.ErrorIs(t, err, ErrFindings)
	require.NoError(t, Review(t.Context(), w.cfg, io.Discard, ReviewOptions{}))
	pages, _ := filepath.Glob(filepath.Join(w.cfg.Workdir, "review/handlers/lathe-*.html"))
	require.Len(t, pages, 1)
	return filepath.Join(w.cfg.Workdir, "review/index.html"), pages[0]
}

func TestReview(t *testing.T) {
	index, lathe := reviewed(t)
	assert.Regexp(t, `drivers/lathe</button>(?s:.*?)aria-label="0 by hand, 5 generated, 0 not described"`, read(t, index))
	page := read(t, lathe)
	assert.Regexp(t, `(?s)Doubtful.*LATHE_SETUP.*must be 0x51a7e.*LATHE_POLISH.*never succeeded.*Resources.*`+
		`fd_lathe</code> <small>taken by 5 calls;\s+made by .*openat\$lathe.*>succeeded<.*>clang<`, page)
	assert.Contains(t, page, "&lt;img src=x")
	assert.NotRegexp(t, `<img|https?:|ZgotmplZ`, page+read(t, index))

	write(t, index, "mine")
	assert.ErrorContains(t, Review(t.Context(), Config{Workdir: filepath.Dir(filepath.Dir(index))}, io.Discard,
		ReviewOptions{}), "overwritten")
}

func TestReviewCountsWhatCannotBeOpened(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "paths")
	generate(t, cfg)
	require.NoError(t, Review(t.Context(), cfg, io.Discard, ReviewOptions{}))
	assert.Regexp(t, `>ghost</a>.*\n.*aria-label="0 by hand, 0 generated, 1 not described"`,
		read(t, cfg.Workdir, "review/index.html"))
}

func TestReviewInABrowser(t *testing.T) {
	browser, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("skipped: there is no chromium on PATH")
	}
	index, lathe := reviewed(t)
	open := func(url string) string {
		args := strings.Fields("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking " +
			"--disable-component-update --disable-sync --dump-dom")
		if os.Geteuid() == 0 {
			args = append(args, "--no-sandbox")
		}
		dom, err := exec.CommandContext(t.Context(), browser,
			append(args, "--user-data-dir="+t.TempDir(), "file://"+url)...).Output()
		require.NoError(t, err)
		return string(dom)
	}
	assert.Regexp(t, `id="count">1 of ([2-9]|\d\d)`, open(index+"?search=lathe_polish"))
	page := open(lathe + "?filter=refused")
	assert.Contains(t, page, `id="count">2 of`)
	assert.Contains(t, page, "<title>lathe</title>")
}
