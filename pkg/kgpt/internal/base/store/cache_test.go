// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package store

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPruneTakesTheOldest(t *testing.T) {
	cache := t.TempDir()
	for i, name := range []string{"units/old", "headers/middle/a.h", "units/new"} {
		require.NoError(t, Write(filepath.Join(cache, name), make([]byte, 100)))
		require.NoError(t, os.Chtimes(filepath.Join(cache, name), time.Time{}, time.Unix(int64(1000+i), 0)))
	}
	Prune(cache, 150)
	assert.FileExists(t, filepath.Join(cache, "units/new"))
	assert.NoDirExists(t, filepath.Join(cache, "headers/middle"))
}
