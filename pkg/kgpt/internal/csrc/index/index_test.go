// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package index

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const sample = `/* int commented(void) { */
#define LIMIT(a, b) \
	((a) + 2)
typedef struct pair { int left; } pair_t;
typedef int (*callback)(int);
enum { FIRST = LIMIT(1, 2), SECOND };
extern int elsewhere;
int prototype(void);
static const struct pair table[] __initconst = { { .left = 1 } };
int shared(void) __acquires(lock)
{
#if A
	if (x) {
#else
	if (y) {
#endif
		quote("}; int quoted = 1;"); // }
	}
}
static int hidden(void) { return 0; }
`

func open(t *testing.T, root, cache string) *Index {
	idx, err := Open(t.Context(), Root{Dir: root}, cache, 2, func(path string) bool { return path == "skipped.c" })
	require.NoError(t, err)
	return idx
}

func TestLookup(t *testing.T) {
	root := t.TempDir()
	for _, name := range []string{"a.c", "skipped.c"} {
		require.NoError(t, os.WriteFile(filepath.Join(root, name), []byte(sample), 0o644))
	}
	idx := open(t, root, t.TempDir())
	for name, want := range map[string]Definition{
		"LIMIT": {Constant, "a.c", 2}, "pair": {Type, "a.c", 4}, "pair_t": {Type, "a.c", 4}, "callback": {Type, "a.c", 5},
		"SECOND": {Constant, "a.c", 6}, "table": {Static, "a.c", 9}, "shared": {Global, "a.c", 10},
		"hidden": {Static, "a.c", 20},
	} {
		assert.Equal(t, []Definition{want}, idx.Lookup(name), name)
	}
	for _, name := range []string{"commented", "elsewhere", "prototype", "quoted", "left", "quote"} {
		assert.Empty(t, idx.Lookup(name), name)
	}
	assert.True(t, idx.Has("a.c", Assigned, "left"))
	assert.True(t, idx.Has("a.c", Mention, "quote"))
	assert.Equal(t, []Macro{{"LIMIT", 2, []string{"a", "b"}, []string{"(", "(", "a", ")", "+", "2", ")"}}},
		idx.Macros("a.c"))
}

// Files that come and go change the numbers of those whose entries are carried over.
func TestCarryOver(t *testing.T) {
	idx := &Index{tables: &tables{files: []file{{Path: "a.c"}, {"c.c", "", stamp{Size: 1}}, {"d.c", "", stamp{Size: 3}}}}}
	old := []file{{"b.c", "b", stamp{Size: 1}}, {"bb.c", "bb", stamp{Size: 1}}, {"c.c", "c", stamp{Size: 1}},
		{"d.c", "d", stamp{Size: 2}}}
	name := key(Global, "f")
	assert.Equal(t, []int{0, 2}, idx.carryOver(old, []uint64{name, name | 2, name | 3}))
	assert.Equal(t, []string{"c.c"}, idx.Files(Global, "f"))
	assert.Equal(t, "c", idx.Hash("c.c"))
}

func FuzzScan(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte("#define\n'\\"))
	f.Fuzz(func(t *testing.T, src []byte) {
		scan(src, true, func(_ Kind, name []byte, off int) { assert.LessOrEqual(t, off+len(name), len(src)) })
		parseMacros(src)
	})
}

func TestOutline(t *testing.T) {
	outline := Outline([]byte(`#include "a.h"
enum { A = 1, B }; /* Kept. */
static int x = 1;
struct s { int a; } table[] = { {1} };
struct t *f(void)
{
#define INNER (B + \
	1)
	return 0;
}
typedef struct { unsigned a : 2; } u;`))
	assert.Equal(t, Tokens(`#include "a.h"
enum { A = 1, B };
#define INNER (B + 1)
typedef struct { unsigned a : 2; } u;`), Tokens(outline))
}
