// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package existing reads a syzkaller tree, to find the gap in its descriptions and the names it has taken.
package existing

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Tree is the descriptions of a syzkaller checkout, without those that this tool made.
type Tree struct {
	Sources []*syzlang.Source
	// Scope has the hand-written ones: all but syz-declextract's.
	Scope *syzlang.Scope
	Calls []*Call

	defines     map[string]string
	hazards     []Value
	netlink     *Netlink
	readNetlink sync.Once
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
		source, err := load(paths[name], arch)
		if err != nil {
			return nil, err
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
	entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool {
		name := entry.Name()
		return !strings.HasSuffix(name, ".txt") || strings.HasSuffix(name, outdir.Suffix) || skip != nil && skip(name)
	})
	sources, err := parallel.Map(entries,
		func(entry os.DirEntry) (*syzlang.Source, error) {
			return load(filepath.Join(Dir(root), entry.Name()), arch)
		})
	if err != nil {
		return nil, err
	}
	return NewTree(arch, sources), nil
}

// NewTree takes some descriptions for those of a checkout.
func NewTree(arch string, sources []*syzlang.Source) *Tree {
	t := &Tree{Sources: sources, defines: map[string]string{}}
	byHand := slices.DeleteFunc(slices.Clone(t.Sources), func(s *syzlang.Source) bool { return syzlang.IsWeak(s.Name) })
	for _, s := range byHand {
		_, defines := s.Preamble()
		maps.Copy(t.defines, defines)
	}
	t.Scope = syzlang.NewScope(arch, byHand)
	t.Calls = Calls(t.Scope)
	for _, c := range t.Calls {
		if c.Syscall == "ioctl" && c.Decl.Has("snapshot") {
			t.hazards = append(t.hazards, c.Commands...)
		}
	}
	return t
}

// Defines says whether a description gives a constant its value, and not the kernel.
func (t *Tree) Defines(name string) bool { return t.defines[name] != "" }

// Context returns the descriptions that ours are compiled with: for a nil tree, stand-ins for the core types.
func (t *Tree) Context() []*syzlang.Source {
	if t == nil {
		return []*syzlang.Source{syzlang.Core()}
	}
	return t.Sources
}

// Arches lists those that the tree, which may be nil, has constants for.
func (t *Tree) Arches() []string {
	for _, s := range t.Context() {
		if arches := syzlang.ConstArches(s.ConstText); filepath.Base(s.Name) == "sys.txt" && len(arches) != 0 {
			return arches
		}
	}
	return iface.ArchNames()
}

// IsHazardous says whether the tree, which may be nil, gives an ioctl's command the attribute "snapshot".
func (t *Tree) IsHazardous(c *iface.Call) bool {
	return t != nil && slices.ContainsFunc(t.hazards, func(v Value) bool {
		return v.Name == c.Command.Name || c.Encoded != 0 && uint32(v.Value) == uint32(c.Command.Value)
	})
}

func load(path, arch string) (*syzlang.Source, error) {
	source, errs, err := syzlang.Load(path, arch)
	if err == nil && len(errs) != 0 {
		err = errs[0]
	}
	if err != nil {
		return nil, fmt.Errorf("%w; mend that description first", err)
	}
	return source, nil
}
