// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package index

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Root is a source tree, with some of its files and folders taken from elsewhere. So a module, or another revision,
// is read as a part of the tree, and nothing is written there.
type Root struct {
	Dir string
	// Overlay gives the real path of each such name, or "" if the tree is to lack it.
	Overlay map[string]string
}

// Path returns where a file of the tree is.
func (r Root) Path(name string) string {
	for outer := path.Clean(name); len(r.Overlay) != 0 && outer != "." && outer != "/"; outer = path.Dir(outer) {
		if real, ok := r.Overlay[outer]; ok && real == "" {
			return ""
		} else if ok {
			return real + path.Clean(name)[len(outer):]
		}
	}
	return filepath.Join(r.Dir, name)
}

// Name is the reverse of Path. It returns "" for a path outside the tree.
func (r Root) Name(real string) string {
	for _, name := range slices.Sorted(maps.Keys(r.Overlay)) {
		if dir := r.Overlay[name]; dir != "" && strings.HasPrefix(real+"/", dir+"/") {
			return name + real[len(dir):]
		}
	}
	if name, err := filepath.Rel(r.Dir, real); err == nil && filepath.IsLocal(name) {
		return name
	}
	return ""
}

// ReadFile reads a file of the tree.
func (r Root) ReadFile(name string) ([]byte, error) { return os.ReadFile(r.Path(name)) }

// Exists says whether the tree has a file or a folder.
func (r Root) Exists(name string) bool {
	_, err := os.Stat(r.Path(name))
	return err == nil || r.IsOverlaid(name)
}

// IsOverlaid says whether anything below a folder is taken from elsewhere.
func (r Root) IsOverlaid(dir string) bool { return len(r.below(dir)) != 0 }

// below maps the entries of a folder that the overlay bears on to whether they are folders for that reason.
func (r Root) below(dir string) map[string]bool {
	prefix, found := strings.TrimPrefix(path.Clean(dir)+"/", "./"), map[string]bool{}
	for name := range r.Overlay {
		if rest, ok := strings.CutPrefix(name, prefix); ok {
			first, _, isDeeper := strings.Cut(rest, "/")
			found[first] = isDeeper
		}
	}
	return found
}

// Entry is a name in a folder.
type Entry struct {
	Name  string
	IsDir bool
}

// ReadDir lists a folder of the tree, in no order.
func (r Root) ReadDir(dir string) (entries []Entry, err error) {
	overlaid := r.below(dir)
	real, err := os.ReadDir(r.Path(dir))
	if err != nil && len(overlaid) == 0 {
		return nil, err
	}
	for _, e := range slices.DeleteFunc(real, func(e fs.DirEntry) bool { _, ok := overlaid[e.Name()]; return ok }) {
		entries = append(entries, Entry{e.Name(), e.IsDir()})
	}
	for name, isDeeper := range overlaid {
		if info, err := os.Stat(r.Path(path.Join(dir, name))); err == nil || isDeeper {
			entries = append(entries, Entry{name, isDeeper || info.IsDir()})
		}
	}
	return entries, nil
}
