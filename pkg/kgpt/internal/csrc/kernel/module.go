// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kernel

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// modules is the folder of the tree in which a module from outside seems to be.
const modules = "module/"

var (
	versionSuffix = regexp.MustCompile(`-v?\d.*`)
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
	if module != "" {
		root.Overlay[moduleFolder(module)] = store.Resolve(module)
	}
	return root
}

// moduleFolder leaves out the version, so that a new release of the module has the same files.
func moduleFolder(module string) string {
	return modules + iface.Identifier(versionSuffix.ReplaceAllString(filepath.Base(store.Resolve(module)), ""))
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
		return fmt.Errorf("%v has no Kbuild and no Makefile; set -module to the folder that you give to make as M=", dir)
	}
	return nil
}
