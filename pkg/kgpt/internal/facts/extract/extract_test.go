// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/factstest"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) {
	clang.RunWorker()
	os.Exit(m.Run())
}

func idioms(t *testing.T, names ...string) (dir string) {
	dir = t.TempDir()
	var archives []string
	for _, name := range names {
		data, err := os.ReadFile("../../../testdata/idioms/" + name + ".txtar")
		require.NoError(t, err)
		archives = append(archives, string(data))
	}
	factstest.Kernel(t, dir, archives...)
	return dir
}

// run also returns how many of clang's results it has needed.
func run(t *testing.T, dir, cache string, selectors ...string) (*iface.Kernel, int) {
	code := factstest.Open(t, dir, cache)
	defer code.Close()
	k, err := Run(code, Options{Selectors: selectors, Jobs: 2, Progress: func(string, int, int) {}})
	require.NoError(t, err)
	parsed, reused := code.Counts()
	return k, parsed + reused
}

func asText(t *testing.T, groups ...*iface.Group) string {
	data, err := json.MarshalIndent(groups, "", " ")
	require.NoError(t, err)
	return string(data)
}

func TestGroupDoesNotDependOnTheSelection(t *testing.T) {
	dir := idioms(t, "meaning", "resources", "socket")
	whole, _ := run(t, dir, "cache")
	for _, g := range whole.Groups {
		part, _ := run(t, dir, "cache", g.Handlers[0].Name)
		i := slices.IndexFunc(part.Groups, func(other *iface.Group) bool { return other.Name == g.Name })
		for _, h := range part.Groups[i].Handlers {
			h.Selected = true
		}
		assert.Equal(t, asText(t, g), asText(t, part.Groups[i]))
	}
}

func TestOnlyWhatHasChangedIsRead(t *testing.T) {
	dir := idioms(t, "drm", "resources", "socket")
	cold, all := run(t, dir, "cache")
	warm, needed := run(t, dir, "cache")
	assert.Equal(t, asText(t, cold.Groups...), asText(t, warm.Groups...))
	assert.Zero(t, needed)
	path := filepath.Join(dir, "linux/drivers/extra.c")
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, bytes.Replace(text, []byte("case EXTRA_RESET"), []byte("case 77"), 1), 0o644))
	changed, needed := run(t, dir, "cache")
	assert.Contains(t, asText(t, changed.Groups...), "extra_0x4d")
	assert.Less(t, needed, all/2)
}

// TestCachedPartsAreRight empties a file, or puts one back, and compares with a run that has no cached facts.
func TestCachedPartsAreRight(t *testing.T) {
	for _, names := range [][]string{{"drm", "shared"}, {"frameworks", "dispatch"}, {"resources", "socket", "paths"}} {
		t.Run(names[0], func(t *testing.T) {
			t.Parallel()
			dir, rnd := idioms(t, names...), rand.New(rand.NewPCG(1, 2))
			files, _ := filepath.Glob(filepath.Join(dir, "linux/[dnb]*/*/*.c"))
			deeper, _ := filepath.Glob(filepath.Join(dir, "linux/drivers/*/*/*.c"))
			files, swapped := append(files, deeper...), map[string][]byte{}
			run(t, dir, "cache")
			for range 12 {
				path := files[rnd.IntN(len(files))]
				text, err := os.ReadFile(path)
				require.NoError(t, errors.Join(err, os.WriteFile(path, swapped[path], 0o644)))
				swapped[path] = text
				cached, _ := run(t, dir, "cache")
				require.NoError(t, os.RemoveAll(filepath.Join(dir, "plain/facts")))
				fresh, _ := run(t, dir, "plain")
				require.Equal(t, asText(t, fresh.Groups...), asText(t, cached.Groups...), path)
			}
		})
	}
}

func TestNamesFromFiles(t *testing.T) {
	for file, want := range map[string]string{"drivers/md/dm-ioctl.c": "dm", "fs/ext4/file.c": "ext4",
		"sound/core/timer.c": "snd_timer", "drivers/cec/core/main.c": "cec"} {
		assert.Equal(t, want, stem(file))
	}
	assert.True(t, spells(`"mapper/control"`, "control"))
	assert.True(t, spells(`"cec%d"`, "cec"))
	assert.False(t, spells(`"cecil"`, "cec"))
}
