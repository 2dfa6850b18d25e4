// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package update

import (
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestArchesPassToWhatAFileBuildsOn(t *testing.T) {
	var files []*syzlang.File
	for _, source := range [][2]string{
		{"root", "resource fd_root[fd]\n"},
		{"disk", "resource fd_disk[fd_root]\n"},
		{"user", "ioctl$user(fd fd_disk, name ptr[in, string[\"fd_apart\"]])\n"},
		{"apart", "resource fd_apart[fd]\n"},
	} {
		file, errs := syzlang.Parse(source[0], []byte(source[1]))
		require.Empty(t, errs)
		files = append(files, file)
	}
	arches := map[string][]string{"user": {"amd64", "arm"}, "disk": {"arm64"}}
	passOn(files, arches)
	all := []string{"amd64", "arm64", "arm"}
	assert.Equal(t, map[string][]string{"user": {"amd64", "arm"}, "disk": all, "root": all}, arches)
}
