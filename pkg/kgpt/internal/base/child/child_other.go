// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

//go:build !linux

package child

import "syscall"

// Attrs only lets the fork build on hosts where syz-kgpt does not run.
func Attrs(syscall.Signal) *syscall.SysProcAttr { return new(syscall.SysProcAttr) }
