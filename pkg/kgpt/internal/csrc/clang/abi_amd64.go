// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package clang

import (
	"unsafe"

	"github.com/ebitengine/purego"
)

// In the System V convention, a struct of over 16 bytes is passed on the stack, after the six integer registers, and
// returned through a hidden first argument.

// convention has nothing to keep here.
type convention struct{}

func (lib *library) makeCallbacks() {
	lib.convention = convention{}
	lib.cursorCallback = purego.NewCallback(func(c, parent cursor) uintptr { return lib.onCursor(c, parent) })
	lib.fieldCallback = purego.NewCallback(func(c cursor) uintptr { lib.onField(c); return visitContinue })
}

// callTwo calls a function of one struct and any number of integers, and returns both of its registers.
func callTwo[T byValue](fn uintptr, arg T, ints ...uintptr) (first, second uintptr) {
	var words [10]uintptr
	copy(words[:6], ints)
	*(*T)(unsafe.Pointer(&words[6])) = arg
	first, second, _ = purego.SyscallN(fn, words[:]...)
	return first, second
}

// get calls a function from one struct to another.
func get[R, T byValue](lib *library, fn uintptr, arg T) R {
	call(fn, arg, lib.outAddr(0))
	return *(*R)(unsafe.Pointer(lib.out))
}

// fetch calls a function from a handle to a struct.
func fetch[R byValue](lib *library, fn, handle uintptr) R {
	plain(fn, lib.outAddr(0), handle)
	return *(*R)(unsafe.Pointer(lib.out))
}
