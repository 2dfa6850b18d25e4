// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package clang

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) {
	RunWorker()
	os.Exit(m.Run())
}

func newPool(t *testing.T) *Pool {
	install, err := Find("")
	require.NoError(t, err)
	pool, err := NewPool(install.Library, t.TempDir(), 1, time.Minute)
	require.NoError(t, err)
	t.Cleanup(pool.Close)
	return pool
}

func parse(t *testing.T, pool *Pool, text string) *ctree.Unit {
	unit, err := pool.Run(t.Context(), &Job{File: "a.c", Text: text})
	require.NoError(t, err)
	require.Empty(t, unit.Errors)
	unit.Link()
	return unit
}

func TestHangCostsOneJob(t *testing.T) {
	pool := newPool(t)
	require.NoError(t, syscall.Mkfifo(filepath.Join(pool.dir, "pipe"), 0o600))
	pool.timeout = 100 * time.Millisecond
	_, err := pool.Run(t.Context(), &Job{File: "a.c", Text: `#include "pipe"`})
	require.Equal(t, &FileError{"clang did not finish in 100ms"}, err)
	pool.timeout = time.Minute
	assert.NotNil(t, parse(t, pool, "int x = 1;").Decl("x"))
}

func TestConstantsKeepTheirNames(t *testing.T) {
	unit := parse(t, newPool(t), `
#define A 1
#define B (A << 1)
#define TWICE(x) ((x) * 2)
#define PASTE(x) RED_##x
enum colour { RED_ONE = 7 };
struct s { long a, b; };
int plain = (int)(B), both = A | B, applied = TWICE(B), pasted = PASTE(ONE), size = 1 + sizeof(struct s), bare = 5;
`)
	body := func(name string) *ctree.Node { return unit.Decl(name).Body() }
	assert.Equal(t, "B", body("plain").Symbol())
	assert.Equal(t, int64(3), body("both").Val)
	assert.Equal(t, ctree.Or, body("both").Op)
	assert.Equal(t, "B", body("both").Kids[1].Symbol())
	assert.Empty(t, body("applied").Symbol())
	assert.Equal(t, "B", body("applied").Kids[0].Symbol())
	assert.Equal(t, "RED_ONE", body("pasted").Symbol())
	assert.Equal(t, "colour", body("pasted").Type.Name)
	assert.Equal(t, "s", body("size").Of.Name)
	assert.Empty(t, body("bare").Symbol())
}

func TestLoopClauses(t *testing.T) {
	unit := parse(t, newPool(t), "void f(int i) { for (i = 0;;); for (; i < 3;); for (;; i++); for (; i; i += 2); }")
	var present [][3]bool
	for _, loop := range unit.Decl("f").Body().Kids {
		present = append(present, [3]bool{loop.Kids[0].Kind != ctree.Nop, loop.Kids[1].Kind != ctree.Nop,
			loop.Kids[2].Kind != ctree.Nop})
	}
	assert.Equal(t, [][3]bool{{true, false, false}, {false, true, false}, {false, false, true}, {false, true, true}},
		present)
}
