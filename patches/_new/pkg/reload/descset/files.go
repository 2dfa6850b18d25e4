// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package descset compiles a set of description files in memory, and tries out what they describe.
package descset

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/hash"
)

// Files are descriptions and their .const files, by their base names.
type Files map[string][]byte

// IsDescription tells the names of such files. Those of editors' temporary files often start with a dot.
func IsDescription(name string) bool {
	return (strings.HasSuffix(name, ".txt") || strings.HasSuffix(name, ".const")) && name[0] != '.'
}

// ReadDir reads a folder such as sys/linux.
func ReadDir(dir string) (Files, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	files := Files{}
	for _, entry := range entries {
		if IsDescription(entry.Name()) && !entry.IsDir() {
			if files[entry.Name()], err = os.ReadFile(filepath.Join(dir, entry.Name())); err != nil {
				return nil, err
			}
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%v holds no descriptions", dir)
	}
	return files, nil
}

// Names lists the files, sorted.
func (files Files) Names() []string { return slices.Sorted(maps.Keys(files)) }

// Hashes gives a hash of each description together with its constants.
func (files Files) Hashes() map[string]string {
	hashes := map[string]string{}
	for name, data := range files {
		hashes[name] = hash.String(data, files[name+".const"])
	}
	return hashes
}

// Revision names the content of all files.
func (files Files) Revision() string {
	var pieces []any
	for _, name := range files.Names() {
		pieces = append(pieces, fmt.Appendf(nil, "%v %v\n", name, len(files[name])), files[name])
	}
	return hash.String(pieces...)[:12]
}

// Pack returns the files as a .tar.gz.
func (files Files) Pack() []byte {
	buf := new(bytes.Buffer)
	compressed, _ := gzip.NewWriterLevel(buf, gzip.BestSpeed)
	w := tar.NewWriter(compressed)
	for _, name := range files.Names() {
		// Writing to memory does not fail.
		_ = w.WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: int64(len(files[name]))})
		_, _ = w.Write(files[name])
	}
	w.Close()
	compressed.Close()
	return buf.Bytes()
}

// ReadArchive reads a file with what Pack returned.
func ReadArchive(path string) (Files, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	compressed, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	files := Files{}
	for r := tar.NewReader(compressed); ; {
		header, err := r.Next()
		if errors.Is(err, io.EOF) {
			return files, nil
		} else if err != nil {
			return nil, err
		}
		if files[filepath.Base(header.Name)], err = io.ReadAll(r); err != nil {
			return nil, err
		}
	}
}
