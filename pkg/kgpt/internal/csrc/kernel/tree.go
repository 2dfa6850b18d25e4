// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package kernel makes a Linux source tree readable for clang: it prepares the generated headers,
// and asks the Makefiles which files are compiled, and with which flags. It never writes to the tree.
package kernel

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Options say which kernel to read, and how.
type Options struct {
	SourceDir string
	Module    string // The folder of a module outside the tree, or "".
	// Revision has the files that are to be read in place of the tree's, in the form of index.Root's overlay.
	Revision map[string]string
	BuildDir string // A build folder of the user's, or "".
	Config   string // A .config of the user's, or "".
	Arch     string // As syzkaller names it.
	CacheDir string
	LLVM     string // Which tools to use, as a new kernel's LLVM= says it: 1, a suffix or a folder.
	Jobs     int
	Step     func(what string) // Announces slow work.
}

// Tree is a kernel that is ready to be parsed.
type Tree struct {
	index.Root        // Its paths are absolute, with no symlinks.
	Module     string // The folder that a module from outside seems to be in, or "".
	BuildDir   string
	Version    string
	Arch       iface.Arch
	Index      *index.Index
	// Key changes whenever a generated header, and so the configuration, does.
	Key string
	// Makefiles changes whenever what they say does.
	Makefiles string

	opts    Options
	objects map[string]Object
	// extras are the flags that name files of our own.
	extras []string
}

// Locate checks that the options name a kernel tree, and returns it with no work done on it yet.
func Locate(opts Options) (*Tree, error) {
	const cure = "set -sourcedir to the top folder of a Linux source tree"
	dir := opts.SourceDir
	resolved, err := realPath(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot open the kernel tree: %w; %v", err, cure)
	}
	t := &Tree{Root: RootOf(resolved, opts.Module), Arch: iface.ArchNamed(opts.Arch), opts: opts}
	if isBuildFolder(resolved) && opts.Config != "" {
		return nil, fmt.Errorf("%v is configured already; drop -config, or %v", dir, cure)
	} else if isBuildFolder(resolved) {
		t.opts.BuildDir = cmp.Or(opts.BuildDir, resolved)
	}
	for _, name := range []string{"Makefile", "include/linux/kconfig.h", "arch"} {
		if !t.Exists(name) {
			return nil, fmt.Errorf("%v is not a kernel tree: it has no %v; %v", dir, name, cure)
		}
	}
	if err := t.locateModule(); err != nil {
		return nil, err
	}
	maps.Copy(t.Overlay, opts.Revision)
	if t.Version, err = readVersion(t.Path("Makefile")); err != nil {
		return nil, fmt.Errorf("%v is not a kernel tree: %w; %v", dir, err, cure)
	}
	return t, t.checkArch()
}

func (t *Tree) checkArch() error {
	if t.Has(t.Arch.Name) {
		return nil
	}
	return fmt.Errorf("%v has no arch/%v, so it cannot be read for %v; leave that out of -arch", t.Dir, t.Arch.Folder,
		t.Arch.Name)
}

// For returns a prepared tree as another architecture sees it, under allyesconfig.
func (t *Tree) For(ctx context.Context, arch string) (*Tree, error) {
	other := &Tree{Root: t.Root, Version: t.Version, Arch: iface.ArchNamed(arch), Module: t.Module, Index: t.Index,
		opts: t.opts}
	other.opts.BuildDir, other.opts.Config = "", ""
	if err := other.checkArch(); err != nil {
		return nil, err
	} else if t.HasOnlyHeaders() {
		return nil, fmt.Errorf("%v has the headers of %v alone; leave %v out of -arch, or give -sourcedir a source tree",
			t.opts.SourceDir, t.Arch.Name, arch)
	}
	return other, other.configure(ctx)
}

// IsConfigured says whether the user has chosen the configuration.
func (t *Tree) IsConfigured() bool { return t.opts.BuildDir != "" || t.opts.Config != "" }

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
func (t *Tree) Fingerprint() string { return index.Fingerprint(t.Root, t.skip) }

// skip tells what cannot become part of a kernel for syzkaller.
func (t *Tree) skip(name string) bool {
	switch dir, base := path.Split(name); dir {
	case "":
		// A work folder or a build folder may sit inside the tree.
		known := []string{"Documentation", "LICENSES", "samples", "tools", "usr", "rust"}
		info, err := os.Stat(t.Path(name))
		return slices.Contains(known, base) || err == nil && info.IsDir() && !t.isSourceDir(name)
	case "arch/":
		return base != "Kconfig" && !slices.ContainsFunc(iface.Arches(), func(a iface.Arch) bool { return a.Folder == base })
	default:
		return isGenerated(name) || base == "boot" && path.Dir(path.Clean(dir)) == "arch"
	}
}

func (t *Tree) isSourceDir(name string) bool {
	has := func(file string) bool { return t.Exists(name + "/" + file) }
	return name == "include" || name == "arch" || name == "scripts" ||
		(has("Makefile") || has("Kbuild")) && !has(".config")
}

func (t *Tree) generatedDirs() []string {
	return []string{"include/generated", "arch/" + t.Arch.Folder + "/include/generated"}
}

func isGenerated(name string) bool {
	return name == "include/config" || name == "include/generated" ||
		strings.HasPrefix(name, "arch/") && strings.HasSuffix(name, "/include/generated")
}

// Prepare indexes the tree, finds or makes the generated headers, and reads the Makefiles.
func (t *Tree) Prepare(ctx context.Context) (err error) {
	t.opts.Step("indexing " + t.Dir)
	cache := filepath.Join(t.opts.CacheDir, "trees", store.Hash(t.Dir))
	if t.Index, err = index.Open(ctx, t.Root, cache, t.opts.Jobs, t.skip); err != nil {
		return err
	}
	return t.configure(ctx)
}

func (t *Tree) configure(ctx context.Context) (err error) {
	t.Index = t.Index.Without(t.isForeign)
	if t.opts.BuildDir != "" {
		t.BuildDir, err = t.checkBuildDir(t.opts.BuildDir)
	} else {
		t.BuildDir, err = t.makeHeaders(ctx)
	}
	if err != nil {
		return err
	}
	if t.Key, err = t.hashHeaders(t.BuildDir); err != nil {
		return fmt.Errorf("reading generated headers: %w", err)
	}
	if t.extras, err = t.writeExtras(); err != nil {
		return err
	}
	t.objects, err = t.loadObjects(ctx)
	return err
}

// Objects lists the compiled files in a folder, sorted.
func (t *Tree) Objects(dir string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(t.objects)),
		func(file string) bool { return !strings.HasPrefix(file, dir+"/") })
}

// Object returns what the Makefiles say about a .c file, and whether they compile it.
func (t *Tree) Object(file string) (Object, bool) {
	obj, ok := t.objects[file]
	return obj, ok
}
