// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package reload

import (
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/syzkaller/pkg/db"
	"github.com/google/syzkaller/prog"
	_ "github.com/google/syzkaller/sys"
	"github.com/stretchr/testify/require"
)

func TestPark(t *testing.T) {
	dir := t.TempDir()
	open := func(name string) *db.DB {
		file, err := db.Open(filepath.Join(dir, name), true)
		require.NoError(t, err)
		return file
	}
	park := func(os, arch string) (corpus, parked []string) {
		target, err := prog.GetTarget(os, arch)
		require.NoError(t, err)
		corpus, count, err := Park(dir, target)
		require.NoError(t, err)
		parked = slices.Sorted(maps.Keys(open("parked.db").Records))
		require.Len(t, parked, count)
		return slices.Sorted(slices.Values(corpus)), parked
	}
	corpus := open("corpus.db")
	corpus.Save("gone", []byte("getpid()\n"), 0)
	corpus.Save("changed", []byte("test(0x1)\n"), 0)
	corpus.Save("same", []byte("test()\n"), 0)
	require.NoError(t, corpus.Flush())
	_, parked := park("test", "64")
	require.Equal(t, []string{"changed", "gone"}, parked)

	// The manager deletes what it cannot parse.
	corpus.Delete("gone")
	require.NoError(t, corpus.Flush())
	keys, parked := park("linux", "amd64")
	require.Equal(t, []string{"changed", "gone", "same"}, keys)
	require.Equal(t, []string{"changed", "same"}, parked)
	require.Equal(t, "getpid()\n", string(open("corpus.db").Records["gone"].Val))
}
