// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package toolchain

import (
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progrepair"
)

// Linked returns the tools of this binary.
func Linked() Tools { return Tools{Compiler: validate.Compile, Programs: progrepair.Open} }
