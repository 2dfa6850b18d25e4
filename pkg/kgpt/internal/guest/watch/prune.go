// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package watch

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Prune removes the oldest entries of a cache until it has at most so many bytes, and returns how many it has freed.
func Prune(cache string, limit int64) (freed int64, err error) {
	type entry struct {
		path    string
		size    int64
		written time.Time
	}
	var entries []entry
	var total int64
	kinds, _ := os.ReadDir(cache)
	for _, kind := range kinds {
		names, _ := os.ReadDir(filepath.Join(cache, kind.Name()))
		for _, name := range names {
			e := entry{path: filepath.Join(cache, kind.Name(), name.Name())}
			_ = filepath.Walk(e.path, func(_ string, info fs.FileInfo, err error) error {
				if err == nil && !info.IsDir() {
					if e.size += info.Size(); info.ModTime().After(e.written) {
						e.written = info.ModTime()
					}
				}
				return nil
			})
			entries, total = append(entries, e), total+e.size
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return a.written.Compare(b.written) })
	for i := 0; total-freed > limit && err == nil; i++ {
		freed, err = freed+entries[i].size, os.RemoveAll(entries[i].path)
	}
	return freed, err
}
