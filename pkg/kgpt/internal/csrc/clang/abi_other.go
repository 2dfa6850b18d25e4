// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

//go:build !amd64 && !arm64

package clang

// Find refuses these hosts, so nothing here is ever called. It lets the fork build on them.

type convention struct{}

func (lib *library) makeCallbacks() {}

func callTwo[T byValue](uintptr, T, ...uintptr) (first, second uintptr) { return 0, 0 }

func get[R, T byValue](*library, uintptr, T) (result R) { return result }

func fetch[R byValue](*library, uintptr, uintptr) (result R) { return result }
