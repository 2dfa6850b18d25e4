// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package kernel makes a Linux source tree readable for clang: it prepares the generated headers,
// and asks the Makefiles which files are compiled, and with which flags. It never writes to the tree.
package kernel

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
)

// Options say which kernel to read, and how.
type Options struct {
	SourceDir string
	BuildDir  string // A build folder of the user's, or "".
	Config    string // A .config of the user's, or "".
	Arch      string // As syzkaller names it.
	CacheDir  string
	LLVM      string // The value of LLVM= for the kernel's Makefile.
	Jobs      int
	Step      func(what string) // Announces slow work.
}

// Tree is a kernel that is ready to be parsed.
type Tree struct {
	Dir      string // Absolute, with no symlinks.
	BuildDir string
	Version  string
	Arch     Arch
	Index    *index.Index
	// Key changes whenever a generated header, and so the configuration, does.
	Key string
	// Makefiles changes whenever one of those does.
	Makefiles string

	objects map[string]Object
}

// Arch is a target architecture. All have 64-bit pointers and are little-endian.
type Arch struct {
	Name   string // syzkaller's.
	Kernel string // The folder in arch/.
	Triple string
}

func findArch(name string) (Arch, error) {
	switch name {
	case "amd64":
		return Arch{name, "x86", "x86_64-linux-gnu"}, nil
	case "arm64":
		return Arch{name, "arm64", "aarch64-linux-gnu"}, nil
	}
	return Arch{}, fmt.Errorf("unsupported -arch %q; use amd64 or arm64", name)
}

// Locate checks that dir is a kernel tree, and returns it with no work done on it yet.
func Locate(dir, archName string) (*Tree, error) {
	arch, err := findArch(archName)
	if err != nil {
		return nil, err
	}
	const cure = "set -sourcedir to the top folder of a Linux source tree"
	resolved, err := realPath(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot open the kernel tree: %w; %v", err, cure)
	}
	for _, name := range []string{"Makefile", "Kconfig", "include/linux/kconfig.h", "arch/" + arch.Kernel} {
		if !store.Exists(filepath.Join(resolved, name)) {
			return nil, fmt.Errorf("%v is not a kernel tree: it has no %v; %v", dir, name, cure)
		}
	}
	version, err := readVersion(filepath.Join(resolved, "Makefile"))
	if err != nil {
		return nil, fmt.Errorf("%v is not a kernel tree: %w; %v", dir, err, cure)
	}
	return &Tree{Dir: resolved, Version: version, Arch: arch}, nil
}

func realPath(dir string) (string, error) {
	abs, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(abs)
}

func readVersion(makefile string) (string, error) {
	data, err := os.ReadFile(makefile)
	if err != nil {
		return "", err
	}
	vars := map[string]string{}
	for line := range strings.Lines(string(data)) {
		name, value, ok := strings.Cut(line, "=")
		name = strings.TrimSpace(name)
		if ok {
			if _, seen := vars[name]; !seen {
				vars[name] = strings.TrimSpace(value)
			}
		}
	}
	if vars["VERSION"] == "" || vars["PATCHLEVEL"] == "" {
		return "", fmt.Errorf("its Makefile sets no VERSION and PATCHLEVEL")
	}
	return vars["VERSION"] + "." + vars["PATCHLEVEL"] + "." + vars["SUBLEVEL"] + vars["EXTRAVERSION"], nil
}

// Fingerprint changes with the tree's sources.
func (t *Tree) Fingerprint() string { return index.Fingerprint(t.Dir, t.skip) }

// skip tells what cannot become part of this architecture's kernel.
func (t *Tree) skip(name string) bool {
	switch dir, base := path.Split(name); dir {
	case "":
		// A work folder or a build folder may sit inside the tree.
		known := []string{"Documentation", "LICENSES", "samples", "tools", "usr", "rust"}
		info, err := os.Stat(filepath.Join(t.Dir, name))
		return slices.Contains(known, base) || err == nil && info.IsDir() && !t.isSourceDir(name)
	case "arch/":
		return base != t.Arch.Kernel && base != "Kconfig"
	default:
		return t.isGenerated(name)
	}
}

func (t *Tree) isSourceDir(name string) bool {
	has := func(file string) bool { return store.Exists(filepath.Join(t.Dir, name, file)) }
	return name == "include" || name == "arch" || name == "scripts" ||
		(has("Makefile") || has("Kbuild")) && !has(".config")
}

func (t *Tree) generatedDirs() []string {
	return []string{"include/generated", "arch/" + t.Arch.Kernel + "/include/generated"}
}

func (t *Tree) isGenerated(name string) bool {
	return name == "include/config" || slices.Contains(t.generatedDirs(), name)
}

// Prepare indexes the tree, finds or makes the generated headers, and reads the Makefiles.
func (t *Tree) Prepare(ctx context.Context, opts Options) (err error) {
	opts.Step("indexing " + t.Dir)
	cache := filepath.Join(opts.CacheDir, "trees", store.Hash(t.Dir, t.Arch.Name))
	if t.Index, err = index.Open(ctx, t.Dir, cache, opts.Jobs, t.skip); err != nil {
		return err
	}
	if opts.BuildDir != "" {
		t.BuildDir, err = t.checkBuildDir(opts.BuildDir)
	} else {
		t.BuildDir, err = t.makeHeaders(ctx, opts)
	}
	if err != nil {
		return err
	}
	if t.Key, err = t.hashHeaders(); err != nil {
		return fmt.Errorf("reading generated headers: %w", err)
	}
	t.objects, err = t.loadObjects(ctx, opts)
	return err
}

// Object returns what the Makefiles say about a .c file, and whether they compile it.
func (t *Tree) Object(file string) (Object, bool) {
	obj, ok := t.objects[file]
	return obj, ok
}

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
	arch := "arch/" + t.Arch.Kernel + "/include"
	for _, dir := range []string{arch + "/generated", arch + "/generated/uapi", "include", "include/generated/uapi"} {
		flags = append(flags, "-I"+filepath.Join(t.BuildDir, dir))
	}
	return append(flags, "-I"+arch, "-Iinclude", "-I"+arch+"/uapi", "-Iinclude/uapi")
}
