// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package crashes

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestKinds(t *testing.T) {
	for title, want := range map[string]Kind{
		"kernel panic: hung_task: blocked tasks": Hang,
		"no output from test machine":            Hang,
		"go runtime error":                       Lost,
		"kernel panic: Attempted to kill init!":  Lost,
		"kernel panic: Fatal exception":          Fault,
		"WARNING in corrupted":                   Fault,
	} {
		assert.Equal(t, want, kindOf(title), title)
	}
}
