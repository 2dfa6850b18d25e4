// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kernel

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

const autoConf = "include/config/auto.conf"

func (t *Tree) checkBuildDir(dir string) (string, error) {
	resolved, err := realPath(dir)
	if err != nil {
		return "", fmt.Errorf("cannot open -builddir: %w; name the folder that you gave to make as O=", err)
	}
	need := []string{autoConf, "include/generated/autoconf.h", "include/generated/asm-offsets.h", t.generatedDirs()[1]}
	for _, name := range need {
		if !store.Exists(filepath.Join(resolved, name)) {
			return "", fmt.Errorf("%v is not prepared for %v: it has no %v; run 'make prepare' there, or drop -builddir",
				dir, t.Arch.Name, name)
		}
	}
	return resolved, nil
}

func (t *Tree) hashHeaders(buildDir string) (string, error) {
	var parts []string
	build := os.DirFS(buildDir)
	for _, dir := range append(t.generatedDirs(), autoConf) {
		err := fs.WalkDir(build, dir, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || entry.Name()[0] == '.' {
				return err
			}
			data, err := fs.ReadFile(build, name)
			parts = append(parts, name, string(data))
			return err
		})
		if err != nil {
			return "", err
		}
	}
	return store.Hash(parts...), nil
}

// madeHeaders has the hashes of the files that cached headers were made from, and that of the headers themselves.
type madeHeaders struct {
	Inputs map[string]string
	Hash   string
}

// makeHeaders runs the kernel's own configuration and preparation, once for each state of what they read.
func (t *Tree) makeHeaders(ctx context.Context) (string, error) {
	var config []byte
	opts, what := t.opts, "allyesconfig"
	if opts.Config != "" {
		var err error
		if config, err = os.ReadFile(opts.Config); err != nil {
			return "", fmt.Errorf("cannot read -config: %w; name a kernel .config file", err)
		}
		if config = bytes.TrimPrefix(config, []byte("\ufeff")); !bytes.Contains(config, []byte("CONFIG_")) {
			return "", fmt.Errorf("%v sets no CONFIG_ option; give -config an uncompressed kernel .config, in UTF-8",
				opts.Config)
		}
		what = opts.Config
	}
	key := store.Hash(t.Arch.Name, t.machine().options, opts.LLVM, string(config), t.Index.Digest(feedsHeaders))
	dir := filepath.Join(opts.CacheDir, "headers", key)
	var made madeHeaders
	if store.Load(filepath.Join(dir, "inputs"), &made) && t.unchanged(made.Inputs) {
		if hash, _ := t.hashHeaders(dir); hash == made.Hash {
			return dir, nil
		}
	}
	opts.Step("preparing headers for " + what + " on " + t.Arch.Name)
	scratch, err := scratchDir(opts.CacheDir)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	if err := t.runPrepare(ctx, scratch, config); err != nil {
		return "", err
	}
	return dir, t.keepHeaders(scratch, dir)
}

// feedsHeaders tells the files that configuration and the header generators read.
// The C headers that they read are recorded by kbuild, and checked apart.
func feedsHeaders(name string) bool {
	base := path.Base(name)
	return strings.HasPrefix(base, "Kconfig") && !strings.HasPrefix(name, modules) || name == "Makefile" ||
		name == "Kbuild" ||
		strings.HasPrefix(name, "scripts/") ||
		strings.HasPrefix(name, "arch/") && path.Ext(name) != ".c" && path.Ext(name) != ".h" ||
		strings.HasPrefix(name, "include/") && base == "Kbuild"
}

func (t *Tree) unchanged(inputs map[string]string) bool {
	for name, hash := range inputs {
		if t.Index.Hash(name) != hash {
			return false
		}
	}
	return true
}

// keepHeaders moves the generated headers to dir. The list of inputs comes last, and marks them complete.
func (t *Tree) keepHeaders(scratch, dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return store.Explain(dir, err)
	}
	out := filepath.Join(scratch, "out")
	for _, name := range t.generatedDirs() {
		if err := os.CopyFS(filepath.Join(dir, name), os.DirFS(filepath.Join(out, name))); err != nil {
			return store.Explain(dir, err)
		}
	}
	if err := copyFile(filepath.Join(out, autoConf), filepath.Join(dir, autoConf)); err != nil {
		return err
	}
	inputs := map[string]string{}
	for _, name := range []string{"kernel/.bounds.s.cmd", "arch/" + t.Arch.Folder + "/kernel/.asm-offsets.s.cmd"} {
		data, _ := os.ReadFile(filepath.Join(out, name))
		for word := range strings.FieldsSeq(string(data)) {
			if file, ok := strings.CutPrefix(word, filepath.Join(scratch, "src")+"/"); ok {
				inputs[file] = t.Index.Hash(file)
			}
		}
	}
	hash, err := t.hashHeaders(dir)
	if err != nil {
		return store.Explain(dir, err)
	}
	return store.Save(filepath.Join(dir, "inputs"), madeHeaders{inputs, hash})
}
