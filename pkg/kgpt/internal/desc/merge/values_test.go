// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package merge

import (
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/stretchr/testify/assert"
)

func TestConstantThatIsTurnedOff(t *testing.T) {
	values := func(text string) syzlang.Values { return syzlang.ValuesOf([]byte("arches = amd64, arm\n" + text)) }
	generated := values("A = 1\nB = 2\nC = 3\n")
	merged, conflicts := Values(generated, values("A = 1, arm:???\nC = 3\n"), generated)
	assert.Equal(t, values("A = 1, arm:???\nB = 2\nC = 3\n"), merged)
	assert.Empty(t, conflicts)
}
