// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package ccskip saves most of a second at each start of a program that imports pkg/compiler, and compiles no C.
//
// A variable of pkg/compiler gets the test target, and getting a target runs its C compiler several times.
// Packages whose imports are ready are initialized in the order of their paths, so this one comes just before.
package ccskip

import "github.com/google/syzkaller/sys/targets"

func init() {
	targets.List[targets.TestOS][targets.TestArch64].BrokenCompiler = "pkg/ccskip is imported"
}
