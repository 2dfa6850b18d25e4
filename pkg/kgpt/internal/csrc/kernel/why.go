// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kernel

import (
	"context"
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"
)

// WhyNotRead explains a place of the tree that is no part of a kernel, or if that is "", a path outside the tree. It
// returns nil for any other.
func (t *Tree) WhyNotRead(place, outside string) error {
	const cure = "if it is a module, give its folder as -module"
	top, _, _ := strings.Cut(place, "/")
	if info, err := os.Stat(outside); place == "" && err == nil && (info.IsDir() || path.Ext(outside) == ".c") &&
		!strings.HasPrefix(outside, "/dev/") && strings.Contains(outside, "/") {
		return fmt.Errorf("%v is outside the kernel tree %v; %v", outside, t.Dir, cure)
	} else if place != "" && place != "." && !InModule(place) && t.skip(top) {
		return fmt.Errorf("%v is not read, since %v/ is no part of the kernel that is fuzzed; %v", place, top, cure)
	}
	return nil
}

// WhyNotCompiled explains a .c file that the Makefiles leave out.
func (t *Tree) WhyNotCompiled(ctx context.Context, file string) error {
	if err := t.WhyNotRead(file, ""); err != nil {
		return err
	}
	// An object is named in a folder above it, and so is each folder on the way there.
	for name := strings.TrimSuffix(file, ".c") + ".o"; !InModule(file) && path.Dir(name) != "." &&
		path.Dir(name) != "arch"; {
		folder := t.folderThatNames(name)
		if folder == "" {
			return fmt.Errorf("no Makefile names %v, so no configuration compiles %v; add it to %v", name, file,
				path.Join(path.Dir(name), "Makefile"))
		}
		name = folder
	}
	if lacks := t.Lacks(ctx, file); lacks != nil {
		return fmt.Errorf("this configuration does not compile %v for %v; pass a -config with %v", file, t.Arch.Name,
			strings.Join(lacks, " "))
	}
	return fmt.Errorf("this configuration does not compile %v for %v; pass a -config that enables it, or another -arch",
		file, t.Arch.Name)
}

// folderThatNames returns the nearest whose Makefile may mention an object or a folder, or "".
func (t *Tree) folderThatNames(name string) string {
	mention := regexp.MustCompile(`(?m)^[^#\n]*(\b` + regexp.QuoteMeta(path.Base(name)) + `\b|\*\.c\b)`)
	for dir := path.Dir(name); ; dir = path.Dir(dir) {
		entries, _ := t.ReadDir(dir)
		for _, entry := range entries {
			if !isMakefile(entry.Name) {
				continue
			} else if text, _ := t.ReadFile(path.Join(dir, entry.Name)); mention.Match(text) {
				return dir
			}
		}
		if dir == "." {
			return ""
		}
	}
}
