// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package clang

import (
	"bufio"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"runtime"
	"unsafe"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// Job asks for one file to be parsed.
type Job struct {
	File   string
	Text   string // Stands in for the file's content, if set.
	Flags  []string
	Prefix string // Keep only the variables whose names start so.
	SaveTo string // Write a precompiled header here, and keep no declarations.
	// SkipBodies saves the time for functions, but hides the errors in them.
	SkipBodies bool
}

// reply answers a Job. The first one, sent unasked, has the library's version instead of a unit.
type reply struct {
	Version string
	Unit    *ctree.Unit
	Error   string
}

// Serve is the worker process: it answers jobs until its input ends.
func Serve(libraryPath string, in io.Reader, out io.Writer) error {
	runtime.LockOSThread()
	decoder, encoder := gob.NewDecoder(bufio.NewReader(in)), gob.NewEncoder(out)
	lib, err := load(libraryPath)
	if err != nil {
		return encoder.Encode(reply{Error: err.Error()})
	}
	const skipPrecompiledDecls = 1
	index := plain(lib.CreateIndex, skipPrecompiledDecls, 0)
	for answer := (reply{Version: lib.text(lib.GetClangVersion)}); ; {
		if err := encoder.Encode(answer); err != nil {
			return err
		}
		job := new(Job)
		if err := decoder.Decode(job); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		answer = reply{}
		if answer.Unit, err = lib.run(index, job); err != nil {
			answer.Error = err.Error()
		}
	}
}

func (lib *library) run(index uintptr, job *Job) (*ctree.Unit, error) {
	tu, err := lib.parse(index, job)
	if err != nil {
		return nil, err
	}
	defer plain(lib.DisposeTranslationUnit, tu.handle)
	if job.SaveTo == "" {
		return lower(tu, job.File, job.Prefix), nil
	}
	unit := &ctree.Unit{File: job.File, Headers: tu.headers(), Errors: tu.errors()}
	if len(unit.Errors) == 0 &&
		int32(plain(lib.SaveTranslationUnit, tu.handle, uintptr(unsafe.Pointer(cString(job.SaveTo))), 0)) != 0 {
		return nil, fmt.Errorf("libclang could not write %v; free some space and run again", job.SaveTo)
	}
	return unit, nil
}
