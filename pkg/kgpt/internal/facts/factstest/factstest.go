// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package factstest gives the tests of the rules a toy kernel.
package factstest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"
)

// Kernel writes the toy kernel of pkg/kgpt/testdata into a folder, with the files of some archives in it.
func Kernel(t *testing.T, dir string, archives ...string) {
	base, err := os.ReadFile("../../../testdata/kernel.txtar")
	require.NoError(t, err)
	for _, archive := range append([]string{string(base)}, archives...) {
		for _, file := range txtar.Parse([]byte(archive)).Files {
			require.NoError(t, store.Write(filepath.Join(dir, "linux", file.Name), file.Data))
		}
	}
}

// Open prepares that kernel. The result must be closed.
func Open(t *testing.T, dir, cache string) *source.Code {
	code, err := source.Locate(t.Context(), source.Options{Options: kernel.Options{SourceDir: filepath.Join(dir, "linux"),
		Arch: "amd64", CacheDir: filepath.Join(dir, cache), Jobs: 2, Step: func(string) {}}})
	require.NoError(t, err)
	require.NoError(t, code.Prepare())
	return code
}
