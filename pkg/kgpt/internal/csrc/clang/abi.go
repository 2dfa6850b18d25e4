// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package clang

import (
	"fmt"
	"reflect"
	"unsafe"

	"github.com/ebitengine/purego"
)

// These mirror the structs of clang-c/Index.h, which libclang passes by value.
type (
	cursor struct {
		Kind, Extra int32
		A, B, C     uintptr
	}
	cxType struct {
		Kind, _ int32
		A, B    uintptr
	}
	location    [3]uintptr
	sourceRange [3]uintptr
)

// entryPoints has a field for each function that we call, named as in C without "clang_".
type entryPoints struct {
	CreateIndex, ParseTranslationUnit2, DisposeTranslationUnit, SaveTranslationUnit uintptr
	GetTranslationUnitCursor, VisitChildren, GetInclusions, GetClangVersion         uintptr
	GetNumDiagnostics, GetDiagnostic, GetDiagnosticSeverity, GetDiagnosticSpelling  uintptr
	GetDiagnosticLocation, DisposeDiagnostic, GetCString, DisposeString             uintptr
	GetCursorSpelling, GetCursorType, GetCursorReferenced, GetCursorLinkage         uintptr
	GetCursorSemanticParent, GetCursorResultType, IsCursorDefinition                uintptr
	GetCursorDefinition, GetCursorBinaryOperatorKind, GetCursorUnaryOperatorKind    uintptr
	GetCursorLocation, GetCursorExtent, GetRangeStart, GetFileLocation              uintptr
	GetFileName, GetFileContents                                                    uintptr
	GetCanonicalType, GetTypeDeclaration, GetPointeeType, GetArrayElementType       uintptr
	GetArraySize, GetTypedefDeclUnderlyingType, GetFieldDeclBitWidth                uintptr
	GetEnumConstantDeclValue, GetEnumDeclIntegerType                                uintptr

	VisitFields  uintptr `c:"Type_visitFields"`
	SizeOf       uintptr `c:"Type_getSizeOf"`
	AlignOf      uintptr `c:"Type_getAlignOf"`
	NamedType    uintptr `c:"Type_getNamedType"`
	OffsetOf     uintptr `c:"Cursor_getOffsetOfField"`
	IsAnonymous  uintptr `c:"Cursor_isAnonymous"`
	Initializer  uintptr `c:"Cursor_getVarDeclInitializer"`
	Evaluate     uintptr `c:"Cursor_Evaluate"`
	EvalKind     uintptr `c:"EvalResult_getKind"`
	EvalInt      uintptr `c:"EvalResult_getAsLongLong"`
	EvalDisposal uintptr `c:"EvalResult_dispose"`
}

// library is a loaded libclang. It serves one goroutine.
//
// purego's typed calls cost microseconds in reflection, and a kernel takes 10^8 calls. So calls go
// through purego.SyscallN, with the host's convention for structs spelled out in abi_HOST.go.
type library struct {
	entryPoints
	convention
	// out receives results. It is on the heap, so its address does not change.
	out *[4]uintptr

	cursorCallback, fieldCallback, includeCallback uintptr
	onCursor                                       func(c, parent cursor) uintptr
	onField                                        func(c cursor)
	onInclude                                      func(file uintptr)
}

func load(path string) (*library, error) {
	handle, err := purego.Dlopen(path, purego.RTLD_NOW|purego.RTLD_LOCAL)
	if err != nil {
		return nil, err
	}
	lib := &library{out: new([4]uintptr)}
	points := reflect.ValueOf(&lib.entryPoints).Elem()
	for field, value := range points.Fields() {
		name := field.Tag.Get("c")
		if name == "" {
			name = string(field.Name[0]|0x20) + field.Name[1:]
		}
		addr, err := purego.Dlsym(handle, "clang_"+name)
		if err != nil {
			return nil, fmt.Errorf("%v has no clang_%v", path, name)
		}
		value.SetUint(uint64(addr))
	}
	lib.makeCallbacks()
	lib.includeCallback = purego.NewCallback(func(file uintptr) { lib.onInclude(file) })
	return lib, nil
}

// byValue is a struct that is too large for registers.
type byValue interface {
	cursor | cxType | location | sourceRange
}

// call calls a function of one struct and any number of integers.
func call[T byValue](fn uintptr, arg T, ints ...uintptr) uintptr {
	result, _ := callTwo(fn, arg, ints...)
	return result
}

// text calls a function from a struct to a CXString, which comes back in two registers.
func text[T byValue](lib *library, fn uintptr, arg T) string { return lib.take(callTwo(fn, arg)) }

func (lib *library) text(fn uintptr, args ...uintptr) string {
	data, flags, _ := purego.SyscallN(fn, args...)
	return lib.take(data, flags)
}

// take copies a CXString, and frees it.
func (lib *library) take(data, flags uintptr) string {
	defer plain(lib.DisposeString, data, flags)
	start := plain(lib.GetCString, data, flags)
	size := 0
	for start != 0 && cBytes(start+uintptr(size), 1)[0] != 0 {
		size++
	}
	return string(cBytes(start, size))
}

// plain calls a function of integers and pointers.
//
//go:uintptrescapes
func plain(fn uintptr, args ...uintptr) uintptr {
	result, _, _ := purego.SyscallN(fn, args...)
	return result
}

func (lib *library) outAddr(word int) uintptr {
	return uintptr(unsafe.Pointer(&lib.out[word]))
}

// cBytes views memory that C owns.
func cBytes(addr uintptr, size int) []byte {
	return unsafe.Slice(*(**byte)(unsafe.Pointer(&addr)), size)
}

func cString(s string) *byte {
	return &append([]byte(s), 0)[0]
}
