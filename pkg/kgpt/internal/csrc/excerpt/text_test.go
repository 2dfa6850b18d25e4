// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package excerpt

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const checks = `int stir(int a, int b)
{
	int err = -EBUSY;
	if (a &&
	    b)
		return -EINVAL;
	err = -ENODEV;
	if (a)
		goto out; /* if (b) return -EPERM; */
	if (b) {
		pr_err("if (x) return -EIO;");
		return -EINVAL;
	}
	if (a > b)
		a = b;
#ifdef CONFIG_SPOON
#if 0
#endif
	a++;
#else
	b++;
#endif
out:
	return err;
}
`

func textOf(t *testing.T, text string) *Text {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "a.c"), []byte(text), 0o644))
	return NewText(index.Root{Dir: dir})
}

func TestChecks(t *testing.T) {
	text := textOf(t, checks)
	for line, want := range map[int]Check{5: {4, true, []string{"EINVAL"}}, 6: {4, true, []string{"EINVAL"}},
		9: {8, true, []string{"ENODEV"}}, 11: {10, true, []string{"EINVAL"}}, 15: {Line: 14}, 24: {Line: 24},
		99: {Line: 99}} {
		assert.Equal(t, want, text.Check("a.c", line), "line %v", line)
	}
	assert.Equal(t, []string{"", "CONFIG_SPOON", "", ""},
		[]string{text.Option("a.c", 15), text.Option("a.c", 19), text.Option("a.c", 21), text.Option("a.c", 24)})
	assert.Empty(t, text.Line("../a.c", 1))
}

func TestAnchors(t *testing.T) {
	anchor := textOf(t, checks).Anchor("a.c", 12)
	assert.Regexp(t, `^a\.c stir \w{8} 1$`, anchor)
	type found struct {
		line   int
		isSame bool
	}
	for text, want := range map[string]found{
		"int before(void)\n{\n\treturn -EINVAL;\n}\n" + checks: {16, true},
		strings.ReplaceAll(checks, "\n", "\r\n"):               {12, true},
		"\n" + strings.ReplaceAll(checks, "EINVAL", "EIO"):     {2, false},
		"int other(void)\n{\n}\n":                              {0, false},
	} {
		at, isSame := textOf(t, text).Find(anchor, nil)
		assert.Equal(t, want, found{at.First, isSame}, text)
	}
	at, _ := textOf(t, checks).Find(strings.Replace(anchor, "a.c", "moved.c", 1), []string{"a.c"})
	assert.Equal(t, Span{"a.c", 12, 12}, at)
}
