// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package toolchain

// Linked returns the tools of this binary. The fork has another version of this file.
func Linked() Tools { return Tools{} }
