// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package series

import (
	"errors"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"
)

const module = "github.com/google/syzkaller/"

var errAbsent = errors.New("the package is syzkaller's")

var (
	mayBeInOtherFile = regexp.MustCompile(`undefined: |declared and not used`).MatchString
	// A struct may have the exported names of one of syzkaller's that it embeds.
	mayBeEmbedded = regexp.MustCompile(
		`(progrepair/|type \*(listener|seedFuzzer|generation)).* has no field or method [A-Z]`).MatchString
)

// forkChecker checks the types in patches/_new. What comes from syzkaller's own packages and files is unknown, and
// go/types passes over all that depends on it.
type forkChecker struct {
	*testing.T
	fset   *token.FileSet
	files  map[string][]*ast.File // By import path.
	known  map[string]*types.Package
	faults []string
}

func (c *forkChecker) read(dir string) {
	path := module + strings.TrimPrefix(dir, filepath.Join(root, "patches/_new")+"/")
	seen := map[string]bool{}
	for _, dir := range []string{dir, filepath.Join(root, strings.TrimPrefix(path, module))} {
		names, _ := filepath.Glob(filepath.Join(dir, "*.go"))
		for _, name := range names {
			if builds, _ := build.Default.MatchFile(dir, filepath.Base(name)); builds && !seen[filepath.Base(name)] {
				file, err := parser.ParseFile(c.fset, name, nil, 0)
				require.NoError(c, err)
				c.files[path], seen[filepath.Base(name)] = append(c.files[path], file), true
			}
		}
		if len(seen) == 0 {
			return
		}
	}
}

// load gets the packages that build here.
func (c *forkChecker) load() {
	var paths []string
	for _, files := range c.files {
		for _, file := range files {
			for _, spec := range file.Imports {
				paths = append(paths, strings.Trim(spec.Path.Value, `"`))
			}
		}
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes, Dir: root,
		Env: append(os.Environ(), "GOPROXY=off")}, slices.Compact(slices.Sorted(slices.Values(paths)))...)
	require.NoError(c, err)
	for _, p := range loaded {
		if len(p.Errors) == 0 && c.files[p.PkgPath] == nil {
			c.known[p.PkgPath] = p.Types
		}
	}
}

func (c *forkChecker) Import(path string) (*types.Package, error) {
	if c.known[path] == nil && c.files[path] != nil && isOurs(path) {
		c.check(path)
	}
	if c.known[path] == nil {
		return nil, errAbsent
	}
	return c.known[path], nil
}

// isOurs tells the packages of which syzkaller has no file.
func isOurs(path string) bool {
	return regexp.MustCompile(`/pkg/(kgpt|reload|ccskip)\b`).MatchString(path)
}

func (c *forkChecker) check(path string) {
	config := types.Config{Importer: c, Error: func(err error) {
		isInOtherFile := !isOurs(path) && mayBeInOtherFile(err.Error())
		if !isInOtherFile && !mayBeEmbedded(err.Error()) && !strings.Contains(err.Error(), errAbsent.Error()) {
			c.faults = append(c.faults, err.Error())
		}
	}}
	if pkg, _ := config.Check(path, c.fset, c.files[path], nil); isOurs(path) {
		c.known[path] = pkg
	}
}

func TestFilesOfTheForkHaveSoundTypes(t *testing.T) {
	skipInFork(t)
	c := &forkChecker{T: t, fset: token.NewFileSet(), files: map[string][]*ast.File{}, known: map[string]*types.Package{}}
	added := filepath.Join(root, "patches/_new")
	require.NoError(t, filepath.WalkDir(added, func(path string, e os.DirEntry, err error) error {
		if err == nil && e.IsDir() {
			c.read(path)
		}
		return err
	}))
	c.load()
	for path := range c.files {
		if c.known[path] == nil {
			c.check(path)
		}
	}
	assert.NotEmpty(t, c.files)
	assert.Empty(t, strings.Join(c.faults, "\n"))
}
