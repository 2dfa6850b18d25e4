// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kernel

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

// Flags are those that all files share. Paths in the source tree are relative to Dir.
// They do not come from the user's build, so it does not matter which compiler that used.
func (t *Tree) Flags() []string {
	flags := []string{
		"--target=" + t.Arch.Triple, "-std=gnu11", "-nostdinc", "-w", "-ferror-limit=0", "-fno-spell-checking",
		"-fshort-wchar", "-funsigned-char", "-fms-extensions", "-fno-builtin",
		"-Wno-implicit-function-declaration", "-Wno-int-conversion", "-Wno-incompatible-pointer-types",
		"-D__KERNEL__", "-D__NO_FORTIFY", "-DCC_USING_FENTRY", "-DKASAN_SHADOW_SCALE_SHIFT=3",
	}
	// Generated headers go first, so that those of an old build inside the tree are never seen.
	arch := "arch/" + t.Arch.Folder + "/include"
	for _, dir := range []string{arch + "/generated", arch + "/generated/uapi", "include", "include/generated/uapi"} {
		flags = append(flags, "-I"+filepath.Join(t.BuildDir, dir))
	}
	return slices.Concat(flags, []string{"-I" + arch, "-Iinclude", "-I" + arch + "/uapi", "-Iinclude/uapi"},
		strings.Fields(t.machine().flags), t.extras)
}

// writeExtras writes the files that clang needs beside the tree, and returns the flags that name them.
func (t *Tree) writeExtras() ([]string, error) {
	dir := filepath.Join(t.opts.CacheDir, "extras")
	// These stand in for the compiler's own headers, which LoongArch includes, and all kernels before 5.15.
	files := []store.File{{Path: filepath.Join(dir, "larchintrin.h")}, {Path: filepath.Join(dir, "stdarg.h"),
		Data: []byte("#pragma once\ntypedef __builtin_va_list va_list;\n#define va_start(l, p) ((void)0)\n" +
			"#define va_end(l) ((void)0)\n#define va_copy(a, b) ((void)0)\n#define va_arg(l, t) __builtin_va_arg(l, t)\n")}}
	flags := []string{"-idirafter", dir}
	if len(t.Overlay) != 0 {
		overlay := filepath.Join(dir, "overlay.json")
		files, flags = append(files, store.File{Path: overlay, Data: t.virtualFiles()}), append(flags, "-ivfsoverlay",
			overlay)
	}
	return flags, store.WriteAll(files)
}

// virtualFiles is the overlay in the form that clang takes.
func (t *Tree) virtualFiles() []byte {
	roots := []map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(t.Overlay)) {
		if info, err := os.Stat(t.Overlay[name]); err == nil {
			kind := map[bool]string{false: "file", true: "directory-remap"}[info.IsDir()]
			roots = append(roots,
				map[string]string{"type": kind, "name": filepath.Join(t.Dir, name), "external-contents": t.Overlay[name]})
		}
	}
	text, _ := json.Marshal(map[string]any{"version": 0, "use-external-names": false, "roots": roots})
	return text
}
