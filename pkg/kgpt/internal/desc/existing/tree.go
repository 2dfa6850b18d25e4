// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package existing reads a syzkaller tree, to find the gap in its descriptions and the names it has taken.
package existing

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// Tree is the descriptions of a syzkaller checkout, without those that this tool made.
type Tree struct {
	Sources []*syzlang.Source
	// Scope has the hand-written ones: all but syz-declextract's.
	Scope *syzlang.Scope
	Calls []*Call
}

// Dir returns the folder of a checkout's Linux descriptions.
func Dir(root string) string { return filepath.Join(root, "sys", "linux") }

func isTree(root string) bool { return store.Exists(filepath.Join(Dir(root), "sys.txt")) }

// Enclosing returns the syzkaller checkout that a folder is in, or "".
func Enclosing(dir string) string {
	if dir == "" {
		return ""
	}
	dir, err := filepath.Abs(dir)
	for ; err == nil && dir != "/"; dir = filepath.Dir(dir) {
		if isTree(dir) {
			return dir
		}
	}
	return ""
}

// CheckTree fails unless a folder is the top of a checkout.
func CheckTree(root string) error {
	if isTree(root) {
		return nil
	}
	return fmt.Errorf("%v is not a syzkaller tree: it has no sys/linux/sys.txt; set -syzkaller to the top of a checkout",
		root)
}

// LoadScope reads all descriptions in some folders. Of two files with one name, the later counts.
func LoadScope(arch string, folders []string) (*syzlang.Scope, error) {
	paths := map[string]string{}
	for _, folder := range folders {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, fmt.Errorf("reading descriptions: %w", err)
		}
		for _, entry := range entries {
			if strings.HasSuffix(entry.Name(), ".txt") {
				paths[entry.Name()] = filepath.Join(folder, entry.Name())
			}
		}
	}
	var sources []*syzlang.Source
	if paths["sys.txt"] == "" {
		sources = append(sources, syzlang.Core())
	}
	for _, name := range slices.Sorted(maps.Keys(paths)) {
		source, errs, err := syzlang.Load(paths[name], arch)
		if err == nil && len(errs) != 0 {
			err = errs[0]
		}
		if err != nil {
			return nil, fmt.Errorf("%w; mend that description first", err)
		}
		sources = append(sources, source)
	}
	return syzlang.NewScope(arch, sources), nil
}

// Load reads a checkout's descriptions, but for the files that skip tells.
func Load(root, arch string, skip func(path string) bool) (*Tree, error) {
	if err := CheckTree(root); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(Dir(root))
	if err != nil {
		return nil, fmt.Errorf("reading the syzkaller tree: %w", err)
	}
	t := &Tree{Sources: make([]*syzlang.Source, len(entries))}
	faults := make([]error, len(entries))
	var wg sync.WaitGroup
	for i, entry := range entries {
		path := filepath.Join(Dir(root), entry.Name())
		if !strings.HasSuffix(path, ".txt") || strings.HasSuffix(path, outdir.Suffix) || skip != nil && skip(path) {
			continue
		}
		wg.Go(func() {
			source, errs, err := syzlang.Load(path, arch)
			if t.Sources[i] = source; err != nil {
				faults[i] = fmt.Errorf("reading the syzkaller tree: %w", err)
			} else if len(errs) != 0 {
				faults[i] = fmt.Errorf("%w; mend that file of the syzkaller tree first", errs[0])
			}
		})
	}
	wg.Wait()
	if err := cmp.Or(faults...); err != nil {
		return nil, err
	}
	t.Sources = slices.DeleteFunc(t.Sources, func(s *syzlang.Source) bool { return s == nil })
	byHand := slices.DeleteFunc(slices.Clone(t.Sources), func(s *syzlang.Source) bool { return syzlang.IsWeak(s.Name) })
	t.Scope = syzlang.NewScope(arch, byHand)
	t.Calls = Calls(t.Scope)
	return t, nil
}

// Hazards lists the ioctls that have the attribute "snapshot".
func (t *Tree) Hazards() []*Call {
	return slices.DeleteFunc(slices.Clone(t.Calls), func(c *Call) bool {
		return c.Syscall != "ioctl" ||
			!slices.ContainsFunc(c.Decl.Attrs, func(e *syzlang.Expr) bool { return e.Text == "snapshot" })
	})
}
