// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package validate

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	_ "github.com/google/syzkaller/pkg/ccskip"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/reload/descset"
	_ "github.com/google/syzkaller/sys" // A derived target takes its OS's code from the built-in one.
	"github.com/google/syzkaller/sys/targets"
)

// checkedPrefix sorts a file last, so that where two files clash, the error is in the one that is checked.
const checkedPrefix = "~"

var (
	isUnused = regexp.MustCompile(`^unused |^resource \S+ (can't be created|is never used as an input)`).MatchString
	// Building a target sets variables of package prog.
	targetMu sync.Mutex
)

// Compile is a Compiler.
func Compile(arch string, context, checked []*syzlang.Source) []*syzlang.Error {
	return compile(arch, context, checked, true)
}

func compile(arch string, context, checked []*syzlang.Source, exercise bool) []*syzlang.Error {
	files, paths := descset.Files{}, map[string]string{}
	var calls, renames []string
	focus := map[string]bool{}
	for i, source := range slices.Concat(context, checked) {
		name := filepath.Base(source.Name)
		if i >= len(context) {
			if !syzlang.IsWeak(name) { // The compiler knows that by its name.
				name = fmt.Sprintf("%v%05d-%v", checkedPrefix, i, name)
			}
			renames, focus[name] = append(renames, name, source.Name), syzlang.IsGenerated(name)
			for _, d := range source.Decls {
				if d.Kind == syzlang.Call {
					calls = append(calls, d.Name)
				}
			}
		}
		// The compiler takes a carriage return for a part of the name before it, and blames a sound declaration.
		files[name] = []byte(syzlang.Normalize(source.Text))
		paths[name], paths[name+".const"] = source.Name, source.Name+".const"
		if source.ConstText != nil {
			files[name+".const"] = []byte(syzlang.Normalize(source.ConstText))
		}
	}
	addOldConstFiles(files, paths)
	compiled, faults := descset.Compile(files, targets.Linux, arch, focus)
	if faults == nil && exercise {
		targetMu.Lock()
		defer targetMu.Unlock()
		_, faults = compiled.Exercise(calls)
	}
	var errs []*syzlang.Error
	renamer := strings.NewReplacer(renames...)
	for _, fault := range faults {
		errs = append(errs, &syzlang.Error{Pos: syzlang.Pos{File: paths[fault.File], Line: fault.Line},
			Message: renamer.Replace(fault.Message), Unused: isUnused(fault.Message)})
	}
	return errs
}

// addOldConstFiles adds the checkout's files like NAME_ARCH.const, which belong to no one description.
func addOldConstFiles(files descset.Files, paths map[string]string) {
	for _, path := range maps.Clone(paths) {
		if filepath.Base(path) != "sys.txt" {
			continue
		}
		entries, _ := os.ReadDir(filepath.Dir(path))
		for _, entry := range entries {
			if name := entry.Name(); strings.HasSuffix(name, ".const") && !strings.HasSuffix(name, ".txt.const") {
				paths[name] = filepath.Join(filepath.Dir(path), name)
				// One that cannot be read shows as missing constants.
				files[name], _ = os.ReadFile(paths[name])
			}
		}
	}
}
