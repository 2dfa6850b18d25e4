// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
)

func TestGoroutinesSaveOneFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "unit")
	var g errgroup.Group
	for i := range 500 {
		g.Go(func() error { return Save(path, strings.Repeat("x", 100*i)) })
	}
	require.NoError(t, g.Wait())
	assert.True(t, Load(path, new(string)))
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}
