// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package toolchain is what a binary has of syzkaller's own code.
package toolchain

import (
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progrepair"
)

// Tools is empty in a binary that was built outside the fork.
type Tools struct {
	Compiler validate.Compiler
	Programs progrepair.Opener
}
