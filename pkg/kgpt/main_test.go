// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
	"github.com/google/syzkaller/pkg/kgpt/toolchain"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"
)

var flagUpdate = flag.Bool("update", false, "rewrite the expected output in testdata")

var inFork = toolchain.Linked().Programs != nil

func needFork(t *testing.T) {
	if !inFork {
		t.Skip("skipped: it takes a binary that was built in the fork")
	}
}

func TestMain(m *testing.M) {
	RunWorker()
	os.Exit(m.Run())
}

func write(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(data)
}

func replace(t *testing.T, path, from, to string) {
	t.Helper()
	text := read(t, path)
	require.Contains(t, text, from)
	write(t, path, strings.Replace(text, from, to, 1))
}

func unpack(t *testing.T, dir, archive string) {
	t.Helper()
	for _, file := range txtar.Parse([]byte(read(t, "testdata", archive))).Files {
		write(t, filepath.Join(dir, file.Name), string(file.Data))
	}
}

// toyKernel returns a configuration for the toy kernel with the drivers of some idioms in it.
func toyKernel(t *testing.T, idioms ...string) Config {
	t.Helper()
	dir := t.TempDir()
	cfg := Config{SourceDir: filepath.Join(dir, "linux"), Workdir: filepath.Join(dir, "work"),
		Out: filepath.Join(dir, "out"), Jobs: 2, Tools: toolchain.Linked()}
	unpack(t, cfg.SourceDir, "kernel.txtar")
	for _, idiom := range idioms {
		unpack(t, cfg.SourceDir, "idioms/"+idiom+".txtar")
	}
	return cfg
}

// generate returns the summary.
func generate(t *testing.T, cfg Config, selectors ...string) string {
	t.Helper()
	var out bytes.Buffer
	cfg.Selectors = selectors
	require.NoError(t, Generate(t.Context(), cfg, &out))
	return out.String()
}

// contents maps the files below a folder to their text.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	require.NoError(t, filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.TrimPrefix(path, dir+"/")] = read(t, path)
		}
		return err
	}))
	return files
}

func readReport(t *testing.T, cfg Config) *report.Report {
	t.Helper()
	rep := new(report.Report)
	require.NoError(t, json.Unmarshal([]byte(read(t, cfg.Workdir, "report.json")), rep))
	return rep
}

func handlerNamed(t *testing.T, cfg Config, name string) *report.Handler {
	t.Helper()
	for _, h := range readReport(t, cfg).Handlers {
		if h.Name == name {
			return h
		}
	}
	require.FailNow(t, "the report has no handler "+name)
	return nil
}
