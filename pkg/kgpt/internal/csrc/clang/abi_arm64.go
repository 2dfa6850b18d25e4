// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package clang

import (
	"unsafe"

	"github.com/ebitengine/purego"
)

// In Arm's convention, a struct of over 16 bytes is passed as the address of a copy. It is returned through an address
// in a register of its own, which only purego's typed calls set.

// largest has room for any struct that a function returns.
type largest struct{ A, B, C, D uintptr }

// convention keeps those typed calls.
type convention struct {
	typed map[uintptr]func(uintptr) largest
	// copied is the argument of one. It is on the heap, so its address does not change.
	copied *largest
}

func (lib *library) makeCallbacks() {
	lib.convention = convention{map[uintptr]func(uintptr) largest{}, new(largest)}
	lib.cursorCallback = purego.NewCallback(func(c, parent *cursor) uintptr { return lib.onCursor(*c, *parent) })
	lib.fieldCallback = purego.NewCallback(func(c *cursor) uintptr { lib.onField(*c); return visitContinue })
}

// callTwo calls a function of one struct and any number of integers, and returns both of its registers.
func callTwo[T byValue](fn uintptr, arg T, ints ...uintptr) (first, second uintptr) {
	var rest [4]uintptr
	copy(rest[:], ints)
	first, second, _ = purego.SyscallN(fn, uintptr(unsafe.Pointer(&arg)), rest[0], rest[1], rest[2], rest[3])
	return first, second
}

// get calls a function from one struct to another.
func get[R, T byValue](lib *library, fn uintptr, arg T) R {
	*(*T)(unsafe.Pointer(lib.copied)) = arg
	return fetch[R](lib, fn, uintptr(unsafe.Pointer(lib.copied)))
}

// fetch calls a function from a handle to a struct.
func fetch[R byValue](lib *library, fn, handle uintptr) R {
	if lib.typed[fn] == nil {
		var typed func(uintptr) largest
		purego.RegisterFunc(&typed, fn)
		lib.typed[fn] = typed
	}
	result := lib.typed[fn](handle)
	return *(*R)(unsafe.Pointer(&result))
}
