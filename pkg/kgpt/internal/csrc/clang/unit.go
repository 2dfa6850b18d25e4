// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package clang

import (
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unsafe"
)

// translation is a parsed translation unit.
type translation struct {
	*library
	handle uintptr
	files  map[uintptr]*sourceFile
}

type sourceFile struct {
	name string
	text []byte
}

// position is where a token is written: for the body of a macro, where the macro is used.
type position struct {
	file         *sourceFile
	line, offset int
}

func (lib *library) parse(index uintptr, job *Job) (*translation, error) {
	args := make([]*byte, len(job.Flags)+1)
	for i, flag := range job.Flags {
		args[i] = cString(flag)
	}
	type unsavedFile struct {
		name, text *byte
		size       int
	}
	unsaved, count := &unsavedFile{cString(job.File), cString(job.Text), len(job.Text)}, uintptr(0)
	if job.Text != "" {
		count = 1
	}
	options := uintptr(parseKeepGoing)
	if job.SaveTo != "" {
		options |= parseIncomplete | parseSerialization
	}
	if job.SkipBodies {
		options |= parseSkipBodies
	}
	code := plain(lib.ParseTranslationUnit2, index, uintptr(unsafe.Pointer(unsaved.name)),
		uintptr(unsafe.Pointer(&args[0])), uintptr(len(job.Flags)), uintptr(unsafe.Pointer(unsaved)), count,
		options, lib.outAddr(0))
	runtime.KeepAlive(args)
	if int32(code) != 0 {
		return nil, fmt.Errorf("libclang could not parse the file (error %v)", int32(code))
	}
	return &translation{lib, lib.out[0], map[uintptr]*sourceFile{0: {}}}, nil
}

func (tu *translation) errors() []string {
	const keep = 3
	var errors []string
	for i := range uintptr(uint32(plain(tu.GetNumDiagnostics, tu.handle))) {
		diagnostic := plain(tu.GetDiagnostic, tu.handle, i)
		if len(errors) < keep && int32(plain(tu.GetDiagnosticSeverity, diagnostic)) >= severityError {
			pos := tu.resolve(fetch[location](tu.library, tu.GetDiagnosticLocation, diagnostic), false)
			errors = append(errors, fmt.Sprintf("%v:%v: %v", pos.file.name, pos.line,
				tu.text(tu.GetDiagnosticSpelling, diagnostic)))
		}
		plain(tu.DisposeDiagnostic, diagnostic)
	}
	return errors
}

func (tu *translation) headers() []string {
	var files []uintptr
	tu.onInclude = func(file uintptr) { files = append(files, file) }
	plain(tu.GetInclusions, tu.handle, tu.includeCallback, 0)
	var names []string
	for _, file := range files {
		names = append(names, tu.file(file).name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (tu *translation) file(handle uintptr) *sourceFile {
	file := tu.files[handle]
	if file == nil {
		name := filepath.Clean(tu.text(tu.GetFileName, handle))
		if cwd, err := filepath.Abs("."); err == nil {
			name = strings.TrimPrefix(name, cwd+"/")
		}
		file = &sourceFile{name: name}
		tu.files[handle] = file
	}
	return file
}

func (tu *translation) resolve(loc location, withText bool) position {
	*tu.out = [4]uintptr{}
	call(tu.GetFileLocation, loc, tu.outAddr(0), tu.outAddr(1), 0, tu.outAddr(2))
	handle, line, offset := tu.out[0], int(tu.out[1]), int(tu.out[2])
	file := tu.file(handle)
	if withText && file.text == nil && handle != 0 {
		if start := plain(tu.GetFileContents, tu.handle, handle, tu.outAddr(0)); start != 0 {
			file.text = cBytes(start, int(tu.out[0]))
		}
	}
	return position{file, line, offset}
}

func (tu *translation) position(c cursor) position {
	return tu.resolve(get[location](tu.library, tu.GetCursorLocation, c), false)
}

// start is the position of c's first token.
func (tu *translation) start(c cursor) position {
	extent := get[sourceRange](tu.library, tu.GetCursorExtent, c)
	return tu.resolve(get[location](tu.library, tu.GetRangeStart, extent), true)
}

// word returns the identifier written at p, if any, and whether arguments follow it.
func (p position) word() (name string, applied bool) {
	rest := p.file.text[min(p.offset, len(p.file.text)):]
	size := slices.IndexFunc(rest, func(c byte) bool {
		return c != '_' && (c|0x20 < 'a' || c|0x20 > 'z') && (c < '0' || c > '9')
	})
	if size <= 0 || rest[0] <= '9' || rest[size] == '\'' {
		return "", false
	}
	after := size
	for after < len(rest)-1 && (rest[after] == ' ' || rest[after] == '\t') {
		after++
	}
	return string(rest[:size]), rest[after] == '('
}

func (tu *translation) name(c cursor) string { return text(tu.library, tu.GetCursorSpelling, c) }

func (tu *translation) typeOf(c cursor) cxType { return get[cxType](tu.library, tu.GetCursorType, c) }

func (tu *translation) referenced(c cursor) cursor {
	return get[cursor](tu.library, tu.GetCursorReferenced, c)
}

func (tu *translation) evaluate(c cursor) (int64, bool) {
	result := call(tu.Evaluate, c)
	if result == 0 {
		return 0, false
	}
	defer plain(tu.EvalDisposal, result)
	if int32(plain(tu.EvalKind, result)) != evalInt {
		return 0, false
	}
	return int64(plain(tu.EvalInt, result)), true
}

func (tu *translation) root() cursor {
	return fetch[cursor](tu.library, tu.GetTranslationUnitCursor, tu.handle)
}

func (tu *translation) children(c cursor) []cursor {
	var kids []cursor
	tu.onCursor = func(kid, _ cursor) uintptr {
		kids = append(kids, kid)
		return visitContinue
	}
	call(tu.VisitChildren, c, tu.cursorCallback, 0)
	return kids
}

// syntax is a cursor with all that is below it.
type syntax struct {
	cursor
	kids     []*syntax
	constant int8 // Caches isConstant: 1 or -1.
}

// subtree fetches everything below c in one call.
func (tu *translation) subtree(c cursor) *syntax {
	stack := []*syntax{{cursor: c}}
	tu.onCursor = func(kid, parent cursor) uintptr {
		for len(stack) > 1 && !stack[len(stack)-1].same(parent) {
			stack = stack[:len(stack)-1]
		}
		node, top := &syntax{cursor: kid}, stack[len(stack)-1]
		top.kids = append(top.kids, node)
		stack = append(stack, node)
		return visitRecurse
	}
	call(tu.VisitChildren, c, tu.cursorCallback, 0)
	return stack[0]
}

func (c cursor) isExpr() bool { return c.Kind >= cursorUnexposed && c.Kind < cursorFirstStmt }

// same compares cursors as libclang does: an expression or a statement is in B, a declaration in A.
func (c cursor) same(other cursor) bool {
	if c.Kind >= cursorUnexposed {
		return c.Kind == other.Kind && c.B == other.B
	}
	return c.Kind == other.Kind && c.A == other.A
}
