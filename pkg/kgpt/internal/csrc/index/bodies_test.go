// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package index

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBodies(t *testing.T) {
	const text = `#define CALL(x) helper(x)
static int declared(int);
static int __printf(1, 2) __log(const char *f, ...)
	__releases(lock)
{
	/* hidden(); */
	if (p->flag) {
		p->ops->run(CALL(1));
	}
}
module_init(__log)
static struct family family __ro_after_init = {
	.run = __log,
};
#ifdef A
void twice(void) {
#else
void twice(int) {
#endif
	last();
}
static DEFINE_TABLE(table, twice);
`
	var got []string
	for _, b := range Bodies([]byte(text)) {
		line := fmt.Sprintf("%v %v-%v %v%v:", b.Name, b.First, b.Last, b.Record, b.Code)
		for _, use := range b.Uses {
			line += " " + strings.TrimPrefix(use.Member+"="+use.Name, "=")
		}
		got = append(got, line)
	}
	assert.Equal(t, []string{"CALL 1-1 []: x helper x", "__log 3-10 [7 8]: if p p run= CALL",
		"module_init 11-11 []: __log",
		"family 12-14 family[]: run=__log", "twice 16-21 [18 20]: void twice int last",
		"DEFINE_TABLE 22-22 []: table twice"}, got)
}

func FuzzBodies(f *testing.F) {
	f.Add([]byte("#define a(\nint f() { }\n}) = ;"))
	f.Fuzz(func(t *testing.T, src []byte) {
		for _, b := range Bodies(src) {
			require.LessOrEqual(t, b.First, b.Last)
		}
	})
}
