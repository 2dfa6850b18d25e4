// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package corpus

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var programs = []string{"a()\n", "r0 = a()\nb(r0)\n", "r0 = a()\nb(r0)\nb(r0)\n", "r0 = a()\nc$long_name(r0)\n"}

func TestDamageCostsOnlyTheRest(t *testing.T) {
	data, last := Encode(programs), 0
	for size := range len(data) + 1 {
		index, err := Read(bytes.NewReader(data[:size]))
		got := len(index.Programs())
		assert.ElementsMatch(t, programs[:got], index.Programs())
		assert.Equal(t, size == 0 || size == len(Encode(programs[:got])), err == nil, "%v bytes: %v", size, err)
		last = got
	}
	assert.Len(t, programs, last)
	_, err := Read(strings.NewReader(programs[1]))
	assert.ErrorIs(t, err, ErrNoCorpus)
}

func TestBest(t *testing.T) {
	index, err := Read(bytes.NewReader(Encode(programs)))
	require.NoError(t, err)
	weights := map[string]int{"b": 3, "c$long_name": 2}
	assert.Equal(t, []string{programs[1], programs[3], programs[2]},
		index.Best(weights, 9, func(string) bool { return true }))
	assert.Equal(t, programs[2:3], index.Best(weights, 1, func(text string) bool { return text != programs[1] }))
}
