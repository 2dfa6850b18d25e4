// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"github.com/google/syzkaller/pkg/reload/image"
	"github.com/google/syzkaller/pkg/tool"
)

// useAttachedDescriptions loads those that a manager in the reload mode has added to this binary, if it has.
func useAttachedDescriptions() {
	if err := image.UseAttached(); err != nil {
		tool.Fail(err)
	}
}
