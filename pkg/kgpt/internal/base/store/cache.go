// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Save caches a value, behind a checksum.
func Save(path string, value any) error {
	buf := bytes.NewBuffer(make([]byte, sha256.Size))
	if err := gob.NewEncoder(buf).Encode(value); err != nil {
		return fmt.Errorf("encoding %v: %w", path, err)
	}
	data := buf.Bytes()
	sum := sha256.Sum256(data[sha256.Size:])
	copy(data, sum[:])
	return Write(path, data)
}

// Load reads what Save wrote. A missing or damaged file is only a miss.
func Load(path string, value any) bool {
	data, err := os.ReadFile(path)
	if err != nil || len(data) < sha256.Size || sha256.Sum256(data[sha256.Size:]) != [sha256.Size]byte(data) {
		return false
	}
	_ = os.Chtimes(path, time.Time{}, time.Now()) // For Prune.
	return gob.NewDecoder(bytes.NewReader(data[sha256.Size:])).Decode(value) == nil
}

// Checksum tells damage to the files of a cache that another program has written. A missing file counts as empty.
func Checksum(paths ...string) (sum string) {
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		sum += fmt.Sprintf("%x ", crc32.ChecksumIEEE(data))
	}
	return sum
}

// Prune removes the entries that were used longest ago from the folders of a cache, until it has at most so many bytes.
func Prune(cache string, limit int64) {
	type entry struct {
		path string
		size int64
		used int64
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
					e.size, e.used = e.size+info.Size(), max(e.used, info.ModTime().UnixNano())
				}
				return nil
			})
			entries, total = append(entries, e), total+e.size
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.used, b.used) })
	for i := 0; total > limit; i++ {
		total -= entries[i].size
		os.RemoveAll(entries[i].path)
	}
}
