// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/stretchr/testify/assert"
)

func TestOtherPath(t *testing.T) {
	nodes := []string{"/dev/kiln-ctl", "/dev/mapper/control", "/dev/misc/wheel", "/dev/oven0", "/dev/pots/0",
		"/dev/stove0ring1"}
	for _, test := range []struct{ described, known, want string }{
		{"/dev/wheel", "/dev/wheel", "/dev/misc/wheel"},
		{"/dev/kiln/ctl", "/dev/kiln/ctl", "/dev/kiln-ctl"},
		{"/dev/oven", "/dev/oven", "/dev/oven#"},
		{"/dev/mistyped", "/dev/oven#", "/dev/oven#"},
		{"/dev/oven#", "/dev/oven#", ""},
		{"/dev/stove#", "/dev/stove#", "/dev/stove0ring#"},
		{"/dev/lathe/control", "/dev/lathe/control", ""},
		{"/dev/pans/#", "/dev/pans/#", ""},
	} {
		assert.Equal(t, test.want, otherPath(test.described, []string{test.known}, nodes), test.described)
	}
}

func TestNodesOfOtherDriversAreClaimed(t *testing.T) {
	source, errs := syzlang.NewSource("f", []byte(`openat$usb(d fd, p ptr[in, string["/dev/usb/pen"]]) fd`), nil, "amd64")
	assert.Empty(t, errs)
	s := &Search{
		Builder: &program.Builder{Scope: syzlang.NewScope("amd64", []*syzlang.Source{syzlang.Core(), source})},
		targets: map[string]*Target{
			"openat$usb":   {Paths: []string{"/dev/usb/pen", "/dev/both#"}},
			"openat$other": {Paths: []string{"/dev/pen#", "/dev/both#"}},
		}}
	assert.Equal(t, []string{"/dev/both0", "/dev/ink"},
		s.unclaimed("openat$usb", []string{"/dev/pen0", "/dev/both0", "/dev/ink"}))
}
