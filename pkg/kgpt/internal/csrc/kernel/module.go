// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kernel

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// modules is the folder of the tree in which a module from outside seems to be.
const modules = "module/"

var (
	versionSuffix = regexp.MustCompile(`-v?\d.*`)
	// A package of several modules keeps their headers beside them.
	outerInclude = regexp.MustCompile(`-I\s*"?\$[({](?:src|obj|M|PWD|CURDIR)[)}]/(\.\.[\w./-]*)`)
	// The Makefile of a build folder does nothing but include that of its source.
	sourceMakefile = regexp.MustCompile(`(?m)^include (.*)/Makefile$`)
)

// InModule says whether a file of the tree is one of a module from outside.
func InModule(name string) bool { return strings.HasPrefix(name, modules) }

// RootOf returns the source of a tree or of a build folder, with a module in it unless that is "".
func RootOf(dir, module string) index.Root {
	root := index.Root{Dir: dir, Overlay: map[string]string{}}
	if isBuildFolder(dir) {
		root.Dir = sourceOf(dir)
	}
	if module == "" {
		return root
	}
	home := moduleFolder(module)
	root.Overlay[home] = store.Resolve(module)
	for _, name := range []string{"Kbuild", "Makefile"} {
		text, _ := root.ReadFile(home + "/" + name)
		for _, match := range outerInclude.FindAllSubmatch(text, -1) {
			if dir := filepath.Join(root.Overlay[home], string(match[1])); store.Exists(dir) {
				root.Overlay[home+"_"+iface.Identifier(filepath.Base(dir))] = dir
			}
		}
	}
	return root
}

// moduleFolder leaves out the version, so that a new release of the module has the same files. A folder that any module
// may have is named after the one above it.
func moduleFolder(module string) string {
	dir := store.Resolve(module)
	for slices.Contains([]string{"src", "source", "driver", "drivers", "module", "modules", "kernel", "kmod", "linux"},
		filepath.Base(dir)) {
		dir = filepath.Dir(dir)
	}
	return modules + iface.Identifier(versionSuffix.ReplaceAllString(filepath.Base(dir), ""))
}

// isBuildFolder tells one that has its source elsewhere, as those of Debian's linux-headers packages do.
func isBuildFolder(dir string) bool {
	return store.Exists(filepath.Join(dir, autoConf)) && !store.Exists(filepath.Join(dir, "include/linux/kconfig.h"))
}

func sourceOf(build string) string {
	text, _ := os.ReadFile(filepath.Join(build, "Makefile"))
	source := filepath.Join(build, "source")
	if match := sourceMakefile.FindSubmatch(text); match != nil {
		if source = string(match[1]); !filepath.IsAbs(source) {
			source = filepath.Join(build, source)
		}
	}
	return store.Resolve(source)
}

// HasOnlyHeaders tells a tree against which modules are built, and which has no drivers of its own.
func (t *Tree) HasOnlyHeaders() bool { return !t.Exists("Kconfig") || !t.Exists("drivers") }

func (t *Tree) locateModule() error {
	dir := t.opts.Module
	switch {
	case t.HasOnlyHeaders() && dir == "":
		return fmt.Errorf("%v has only the kernel's headers; set -sourcedir to the top folder of a Linux source tree, "+
			"or name a module with -module", t.opts.SourceDir)
	case t.HasOnlyHeaders() && t.opts.BuildDir == "" && store.Exists(t.Path(autoConf)):
		t.opts.BuildDir = t.Dir
	case t.HasOnlyHeaders() && t.opts.BuildDir == "":
		return fmt.Errorf("%v has no configuration; set -sourcedir to the headers of one kernel, such as "+
			"/lib/modules/VERSION/build", t.opts.SourceDir)
	case dir == "":
		return nil
	}
	t.Module = moduleFolder(dir)
	if !t.Exists(t.Module+"/Kbuild") && !t.Exists(t.Module+"/Makefile") {
		return fmt.Errorf("%v is no folder with a Kbuild or a Makefile; set -module to the one that you give to make as M=",
			dir)
	}
	return nil
}

// readModule reads the Makefiles of the module from outside. Its own options are often given on the command line of
// make, so they are all turned on if it compiles nothing without them.
func (t *Tree) readModule(ctx context.Context, config map[string]string) (map[string]Object, error) {
	isSource := func(file string) bool { return t.Index.Hash(file) != "" }
	for range 2 {
		objects, err := t.readMakefiles(ctx, &folder{top: t.Path(t.Module), dir: t.Module}, config)
		if err != nil || slices.ContainsFunc(slices.Collect(maps.Keys(objects)), isSource) {
			return objects, err
		}
		config = maps.Clone(config)
		for _, match := range objectOption.FindAllSubmatch(t.makefile(t.Module), -1) {
			name := string(match[1])
			config[name], config[""] = name+"=m\n", config[""]+name+"=m\n"
		}
	}
	return nil, fmt.Errorf("the Makefile of %v adds no C file to obj-m; set -module to the folder that you give to "+
		"make as M=", t.opts.Module)
}

// placeFlags makes the flags of a module's folder relative to the tree. With no shell, "$(shell pwd)" gives nothing, so
// the usual places of a module's headers are always searched.
func (t *Tree) placeFlags(f *folder) {
	for file, obj := range f.objects {
		var flags []string
		for _, flag := range obj.Flags {
			for _, option := range []string{"-I", "-include"} {
				if name, ok := strings.CutPrefix(flag, option); ok && !InModule(name) {
					if !filepath.IsAbs(name) {
						name = filepath.Join(f.top, name)
					}
					flag = option + cmp.Or(t.Name(name), name)
				}
			}
			flags = append(flags, flag)
		}
		f.objects[file] = Object{obj.Module, f.dir, append(flags, "-I"+t.Module, "-I"+t.Module+"/include")}
	}
}
