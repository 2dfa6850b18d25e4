// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package clang parses C with libclang, in worker processes, and lowers it to package ctree's form.
package clang

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
)

// minVersion is the first libclang that tells the operator of an expression.
const minVersion = 17

// Install is a libclang on this machine.
type Install struct {
	Library string
	// LLVM is the value of LLVM= with which the kernel's Makefile finds the matching compiler.
	LLVM string
}

var majorVersion = regexp.MustCompile(`(?:llvm-?|libclang-|libclang\.so\.)(\d+)`)

// Find returns the given library, or if that is "" the newest one in the usual places.
func Find(library string) (Install, error) {
	const cure = "install libclang 17 or later (on Debian: scripts/setup.sh), or give its path with -libclang"
	if runtime.GOARCH != "amd64" && runtime.GOARCH != "arm64" {
		return Install{}, fmt.Errorf("libclang can only be called on an amd64 or arm64 host; run there, with -arch for " +
			"the target")
	}
	candidates := []string{library}
	if library == "" {
		candidates = installed()
	}
	if len(candidates) == 0 {
		return Install{}, fmt.Errorf("libclang was not found; %v", cure)
	}
	library, err := filepath.EvalSymlinks(candidates[0])
	if err == nil {
		library, err = filepath.Abs(library)
	}
	if err != nil {
		return Install{}, fmt.Errorf("libclang was not found: %w; %v", err, cure)
	}
	install := Install{library, "1"}
	bin := filepath.Join(filepath.Dir(library), "..", "bin")
	if _, err := exec.LookPath(fmt.Sprint("clang-", versionOf(library))); err == nil {
		install.LLVM = fmt.Sprint("-", versionOf(library))
	} else if _, err := os.Stat(filepath.Join(bin, "clang")); err == nil {
		install.LLVM = bin + "/"
	}
	return install, nil
}

// Compiler returns the clang that goes with the library.
func (i Install) Compiler() string {
	switch {
	case i.LLVM[0] == '-':
		return "clang" + i.LLVM
	case i.LLVM == "1":
		return "clang"
	}
	return i.LLVM + "clang"
}

func installed() []string {
	var found []string
	for _, dir := range []string{"/usr/lib/llvm*/lib", "/usr/lib/llvm/*/lib64", "/usr/lib/*-linux-gnu", "/usr/lib64",
		"/usr/lib", "/usr/local/lib"} {
		for _, name := range []string{"libclang-[0-9]*.so*", "libclang.so.*"} {
			matches, _ := filepath.Glob(filepath.Join(dir, name))
			found = append(found, matches...)
		}
	}
	found = slices.DeleteFunc(found, func(path string) bool { return versionOf(path) < minVersion })
	slices.SortStableFunc(found, func(a, b string) int { return cmp.Compare(versionOf(b), versionOf(a)) })
	return found
}

func versionOf(path string) int {
	match := majorVersion.FindStringSubmatch(path)
	if match == nil {
		return 0
	}
	version, _ := strconv.Atoi(match[1])
	return version
}
