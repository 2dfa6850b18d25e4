// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package validate

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/syzlang"
	"github.com/google/syzkaller/pkg/reload/descset"
	_ "github.com/google/syzkaller/sys" // A derived target takes its OS's code from the built-in one.
	"github.com/google/syzkaller/sys/targets"
)

func init() { compile = runCompiler }

// checkedPrefix sorts a file last, so that where two files clash, the error is in the one that is checked.
const checkedPrefix = "~"

var (
	isUnused = regexp.MustCompile(`^unused |^resource \S+ (can't be created|is never used as an input)`).MatchString
	// Building a target sets variables of package prog.
	targetMu sync.Mutex
)

func runCompiler(arch string, context, checked []*syzlang.Source, exercise bool) []*syzlang.Error {
	files, paths := descset.Files{}, map[string]string{}
	var calls, renames []string
	for i, source := range slices.Concat(context, checked) {
		name := filepath.Base(source.Name)
		if i >= len(context) {
			name = fmt.Sprintf("%v%05d-%v", checkedPrefix, i, name)
			renames = append(renames, name, source.Name)
			for _, d := range source.Decls {
				if d.Kind == syzlang.Call {
					calls = append(calls, d.Name)
				}
			}
		}
		files[name], paths[name], paths[name+".const"] = source.Text, source.Name, source.Name+".const"
		if source.ConstText != nil {
			files[name+".const"] = source.ConstText
		}
	}
	compiled, faults := descset.Compile(files, targets.Get(targets.Linux, arch),
		func(file string) bool { return strings.HasPrefix(file, checkedPrefix) })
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
