// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package index

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

// version changes with what the scanner reports or how it is stored.
const version = "2"

type file struct {
	Path  string
	Hash  string
	Stamp stamp
}

// stamp tells, as git does, that a file need not be read again. The change time cannot be set by hand.
type stamp struct {
	Size, Modified, Changed int64
	Inode                   uint64
}

// table is the stored list of files. Sum ties it to the stored entries.
type table struct {
	Files []file
	Sum   uint32
}

// Open indexes the files of a tree for which skip is false. It reads only those that changed since
// the index was last stored in cacheDir.
func Open(ctx context.Context, root Root, cacheDir string, jobs int, skip func(path string) bool) (*Index, error) {
	// A file that is written within the clock's resolution of this scan could change again unseen.
	files, err := walk(root, skip, time.Now().Add(-2*time.Second).UnixNano())
	if err != nil {
		return nil, fmt.Errorf("reading the kernel tree: %w", err)
	}
	if len(files) > fileMask {
		return nil, fmt.Errorf("%v has over %v source files; name the kernel's own folder", root.Dir, fileMask)
	}
	base := filepath.Join(cacheDir, "index"+version)
	old, entries := load(base)
	idx := &Index{tables: &tables{root: root, files: files}}
	idx.listing = sync.OnceValue(func() string {
		paths := make([]string, len(files))
		for i, f := range files {
			paths[i] = f.Path
		}
		return store.Hash(paths...)
	})
	stale := idx.carryOver(old, entries)
	if err := idx.scanFiles(ctx, stale, jobs); err != nil {
		return nil, err
	}
	const few = 100 // To scan these again in each run is quicker than to store all.
	if len(stale) < few && len(old) != 0 {
		return idx, nil
	}
	raw := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(idx.entries))), 8*len(idx.entries))
	if err := store.Write(base+".names", raw); err != nil {
		return nil, err
	}
	return idx, store.Save(base+".files", table{files, crc32.ChecksumIEEE(raw)})
}

func load(base string) ([]file, []uint64) {
	var t table
	if !store.Load(base+".files", &t) {
		return nil, nil
	}
	raw, err := os.ReadFile(base + ".names")
	if err != nil || crc32.ChecksumIEEE(raw) != t.Sum {
		return nil, nil
	}
	return t.Files, unsafe.Slice((*uint64)(unsafe.Pointer(unsafe.SliceData(raw))), len(raw)/8)
}

// walk leaves out the stamps of files that have changed since recent.
func walk(root Root, skip func(path string) bool, recent int64) ([]file, error) {
	var files []file
	for level := []string{""}; len(level) != 0; {
		folders, err := parallel.Map(level, func(dir string) (folder, error) { return list(root, dir, skip, recent) })
		if err != nil {
			return nil, err
		}
		level = nil
		for _, f := range folders {
			files, level = append(files, f.files...), append(level, f.folders...)
		}
	}
	slices.SortFunc(files, func(a, b file) int { return strings.Compare(a.Path, b.Path) })
	return files, nil
}

type folder struct {
	files   []file
	folders []string // Each ends in a slash.
}

func list(root Root, dir string, skip func(path string) bool, recent int64) (found folder, err error) {
	entries, err := root.ReadDir(dir)
	for _, entry := range entries {
		var stat syscall.Stat_t
		switch f := (file{Path: dir + entry.Name}); {
		case entry.Name[0] == '.' || skip(f.Path):
		case entry.IsDir:
			found.folders = append(found.folders, f.Path+"/")
		case !isProduct(f.Path) && syscall.Stat(root.Path(f.Path), &stat) == nil &&
			stat.Mode&syscall.S_IFMT == syscall.S_IFREG:
			if stat.Ctim.Nano() < recent {
				f.Stamp = stamp{stat.Size, stat.Mtim.Nano(), stat.Ctim.Nano(), stat.Ino}
			}
			found.files = append(found.files, f)
		}
	}
	return found, err
}

func isProduct(path string) bool {
	return slices.Contains([]string{".o", ".a", ".ko", ".mod", ".order"}, filepath.Ext(path)) ||
		strings.HasSuffix(path, ".mod.c") || strings.Contains(path, "vmlinux") && filepath.Ext(path) != ".h"
}

// carryOver keeps what is known about unchanged files, and returns the numbers of the others.
func (idx *Index) carryOver(old []file, entries []uint64) (stale []int) {
	renumbered := slices.Repeat([]int{-1}, len(old))
	for n := range idx.files {
		f := &idx.files[n]
		if was, ok := findFile(old, f.Path); ok && old[was].Stamp == f.Stamp && f.Stamp != (stamp{}) {
			f.Hash, renumbered[was] = old[was].Hash, n
		} else {
			stale = append(stale, n)
		}
	}
	idx.entries = entries[:0]
	for _, entry := range entries {
		if n := renumbered[entry&fileMask]; n >= 0 {
			idx.entries = append(idx.entries, entry&^fileMask|uint64(n))
		}
	}
	return stale
}

func (idx *Index) scanFiles(ctx context.Context, stale []int, jobs int) error {
	found, errs := make([][]uint64, len(stale)), make([]error, len(stale))
	parallel.Each(len(stale), jobs, func(i int) {
		if ctx.Err() == nil {
			found[i], errs[i] = idx.scanFile(stale[i])
		}
	})
	if err := cmp.Or(ctx.Err(), cmp.Or(errs...)); err != nil {
		return err
	}
	fresh := slices.Concat(found...)
	slices.Sort(fresh)
	idx.entries = merge(idx.entries, fresh)
	return nil
}

func (idx *Index) scanFile(n int) ([]uint64, error) {
	f := &idx.files[n]
	src, err := idx.root.ReadFile(f.Path)
	if err != nil {
		return nil, fmt.Errorf("reading the kernel tree: %w", err)
	}
	sum := sha256.Sum256(src)
	f.Hash = fmt.Sprintf("%x", sum[:12])
	ext := filepath.Ext(f.Path)
	if ext != ".c" && ext != ".h" {
		return nil, nil
	}
	var entries []uint64
	scan(src, ext == ".c", func(kind Kind, name []byte, _ int) {
		entries = append(entries, key(kind, name)|uint64(n))
	})
	slices.Sort(entries)
	return slices.Clone(slices.Compact(entries)), nil
}

func merge(a, b []uint64) []uint64 {
	if len(a) == 0 {
		return b
	} else if len(b) == 0 {
		return a
	}
	merged := make([]uint64, 0, len(a)+len(b))
	for _, entry := range b {
		n, _ := slices.BinarySearch(a, entry)
		merged, a = append(append(merged, a[:n]...), entry), a[n:]
	}
	return append(merged, a...)
}

// Fingerprint changes whenever a file does that Open would index. It reads none.
func Fingerprint(root Root, skip func(path string) bool) string {
	files, err := walk(root, skip, math.MaxInt64)
	return store.Hash(fmt.Sprint(files, err))
}
