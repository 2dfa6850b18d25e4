// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"
)

// TestIdioms describes the drivers of each file in testdata/idioms, and compares with its "want" section.
func TestIdioms(t *testing.T) {
	paths, err := filepath.Glob("testdata/idioms/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		idiom := strings.TrimSuffix(filepath.Base(path), ".txtar")
		t.Run(idiom, func(t *testing.T) {
			t.Parallel()
			cfg := toyKernel(t, idiom)
			require.NoError(t, os.Remove(filepath.Join(cfg.SourceDir, "drivers/extra.c")))
			generate(t, cfg)
			got := outcome(t, cfg)
			if *flagUpdate {
				archive := txtar.Parse([]byte(read(t, path)))
				archive.Files = slices.DeleteFunc(archive.Files, func(f txtar.File) bool { return f.Name == "want" })
				archive.Files = append(archive.Files, txtar.File{Name: "want", Data: []byte(got)})
				write(t, path, string(txtar.Format(archive)))
				return
			}
			assert.Equal(t, read(t, cfg.SourceDir, "want"), got)
		})
	}
}

// outcome is the descriptions without their headers, and what the report says of the other handlers.
func outcome(t *testing.T, cfg Config) string {
	var text strings.Builder
	files := contents(t, cfg.Out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if _, body, ok := strings.Cut(files[name], "meta arches[\"amd64\"]\n"); ok {
			fmt.Fprintf(&text, "### %v\n%v\n", name, body)
		}
	}
	for _, h := range readReport(t, cfg).Handlers {
		if h.Outcome != iface.Described {
			fmt.Fprintf(&text, "### %v: %v: %v\n", h.Name, h.Outcome, strings.Join(h.Reasons, "; "))
		}
	}
	return text.String()
}
