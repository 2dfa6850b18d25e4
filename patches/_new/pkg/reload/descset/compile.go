// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package descset

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/google/syzkaller/pkg/ast"
	"github.com/google/syzkaller/pkg/compiler"
	"github.com/google/syzkaller/pkg/reload/image"
	"github.com/google/syzkaller/prog"
	"github.com/google/syzkaller/sys/generated"
	"github.com/google/syzkaller/sys/targets"
)

// Error is a message of the compiler.
type Error struct {
	File    string
	Line    int
	Message string
}

func (err Error) Error() string { return fmt.Sprintf("%v:%v: %v", err.File, err.Line, err.Message) }

// Compiled is a set of descriptions that has no errors.
type Compiled struct {
	*image.Image
	// Calls gives the place of each call's declaration.
	Calls map[string]ast.Pos
}

// Compile does for one target what syz-sysgen does.
//
// With a focus, all files are still checked, but the result may lack calls that have nothing to do with those in it.
// Its values say whether a warning in a file is an error.
func Compile(files Files, OS, arch string, focus map[string]bool) (res *Compiled, errs []Error) {
	report := func(pos ast.Pos, message string) { errs = append(errs, Error{pos.File, pos.Line, message}) }
	defer func() {
		if fault := recover(); fault != nil {
			res, errs = nil, append(errs, Error{Message: fmt.Sprint("the compiler panicked: ", fault)})
		}
		slices.SortStableFunc(errs, func(a, b Error) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
		errs = slices.Compact(errs)
	}()
	target := targets.List[OS][arch] // Get would take a second to try the C compiler.
	desc, constFile, errs := parse(files)
	if len(errs) != 0 {
		return nil, errs
	}
	if focus != nil {
		skipUnrelated(desc, func(file string) bool { _, ok := focus[file]; return ok })
	}
	consts := constFile.Arch(target.Arch)
	compiled := compiler.Compile(desc, consts, target, report)
	if compiled == nil {
		return nil, errs
	}
	errs = slices.DeleteFunc(errs, func(warning Error) bool {
		_, name, missing := strings.Cut(warning.Message, "due to missing const ")
		return !focus[warning.File] && (!missing || name == skipped || constFile.ExistsAny(name))
	})
	res = &Compiled{
		Image: &image.Image{OS: target.OS, Arch: target.Arch, Desc: &generated.Desc{
			Syscalls: compiled.Syscalls, Resources: compiled.Resources, Types: compiled.Types}},
		Calls: map[string]ast.Pos{},
	}
	res.addNames(desc, consts, func(value *ast.Int) {
		// The compiler drops such a value of flags without a word.
		if !constFile.ExistsAny(value.Ident) {
			report(value.Pos, value.Ident+" is defined for none of the arches")
		}
	})
	if len(errs) != 0 {
		return nil, errs
	}
	return res, nil
}

func parse(files Files) (*ast.Description, *compiler.ConstFile, []Error) {
	var mu sync.Mutex
	var errs []Error
	report := func(pos ast.Pos, message string) {
		mu.Lock()
		defer mu.Unlock()
		errs = append(errs, Error{pos.File, pos.Line, message})
	}
	var wg sync.WaitGroup
	var consts *compiler.ConstFile
	wg.Go(func() { consts = parseConsts(files, report) })
	names := files.Names()
	parsed := make([]*ast.Description, len(names))
	for i, name := range names {
		if !strings.HasSuffix(name, ".const") {
			wg.Go(func() { parsed[i] = ast.Parse(files[name], name, report) })
		}
	}
	wg.Wait()
	desc := new(ast.Description)
	for _, file := range parsed {
		if file != nil {
			desc.Nodes = append(desc.Nodes, file.Nodes...)
		}
	}
	return desc, consts, errs
}

// parseConsts goes through a folder, since the compiler reads constants from the disk only.
func parseConsts(files Files, report ast.ErrorHandler) *compiler.ConstFile {
	dir, err := os.MkdirTemp("", "syz-consts")
	if err != nil {
		report(ast.Pos{}, err.Error())
		return nil
	}
	defer os.RemoveAll(dir)
	for name, data := range files {
		if strings.HasSuffix(name, ".const") {
			if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
				report(ast.Pos{File: name}, err.Error())
			}
		}
	}
	return compiler.DeserializeConstFile(filepath.Join(dir, "*.const"), report)
}

// addNames adds the names of constants, flags and calls, which the compiler's output does not have.
func (res *Compiled) addNames(desc *ast.Description, consts map[string]uint64, missing func(value *ast.Int)) {
	for _, name := range slices.Sorted(maps.Keys(consts)) {
		res.Desc.Consts = append(res.Desc.Consts, prog.ConstValue{Name: name, Value: consts[name]})
	}
	sets := map[string]bool{"PTR_SIZE": true}
	var values []*ast.Int
	for _, node := range desc.Nodes {
		switch n := node.(type) {
		case *ast.Call:
			res.Calls[n.Name.Name] = n.Pos
		case *ast.IntFlags:
			set := prog.FlagDesc{Name: n.Name.Name}
			for _, value := range n.Values {
				set.Values = append(set.Values, value.Ident)
			}
			res.Desc.Flags, sets[set.Name], values = append(res.Desc.Flags, set), true, append(values, n.Values...)
		case *ast.StrFlags:
			sets[n.Name.Name] = true
		}
	}
	for _, value := range values {
		if _, ok := consts[value.Ident]; !ok && value.Ident != "" && !sets[value.Ident] {
			missing(value)
		}
	}
}
