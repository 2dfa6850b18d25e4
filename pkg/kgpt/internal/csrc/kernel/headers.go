// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kernel

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/child"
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

func (t *Tree) hashHeaders() (string, error) {
	var parts []string
	build := os.DirFS(t.BuildDir)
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

// makeHeaders runs the kernel's own configuration and preparation, once for each state of what they read.
func (t *Tree) makeHeaders(ctx context.Context, opts Options) (string, error) {
	var config []byte
	what := "allyesconfig"
	if opts.Config != "" {
		var err error
		if config, err = os.ReadFile(opts.Config); err != nil {
			return "", fmt.Errorf("cannot read -config: %w; name a kernel .config file", err)
		}
		if !strings.Contains(string(config), "CONFIG_") {
			return "", fmt.Errorf("%v sets no CONFIG_ option; give -config an uncompressed kernel .config", opts.Config)
		}
		what = opts.Config
	}
	key := store.Hash(t.Arch.Name, opts.LLVM, string(config), t.Index.Digest(feedsHeaders))
	dir := filepath.Join(opts.CacheDir, "headers", key)
	var inputs map[string]string
	if store.Load(filepath.Join(dir, "inputs"), &inputs) && t.unchanged(inputs) {
		return dir, nil
	}
	opts.Step("preparing headers for " + what)
	scratch, err := scratchDir(opts.CacheDir)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	if err := t.runPrepare(ctx, scratch, config, opts); err != nil {
		return "", err
	}
	return dir, t.keepHeaders(scratch, dir)
}

// feedsHeaders tells the files that configuration and the header generators read.
// The C headers that they read are recorded by kbuild, and checked apart.
func feedsHeaders(name string) bool {
	base := path.Base(name)
	return strings.HasPrefix(base, "Kconfig") || base == name || strings.HasPrefix(name, "scripts/") ||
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

// scratchDir returns an empty folder whose path kbuild can cope with.
func scratchDir(cacheDir string) (string, error) {
	dir := filepath.Join(cacheDir, "scratch")
	if strings.ContainsAny(dir, " \t:#$%'\"()&;,=*?[]\\`<>|") {
		dir, err := os.MkdirTemp("", "syz-kgpt")
		if err != nil {
			return "", store.Explain(os.TempDir(), err)
		}
		return dir, nil
	}
	if err := os.RemoveAll(dir); err != nil {
		return "", store.Explain(dir, err)
	}
	return dir, store.Writable(dir)
}

func (t *Tree) runPrepare(ctx context.Context, scratch string, config []byte, opts Options) error {
	src, out := filepath.Join(scratch, "src"), filepath.Join(scratch, "out")
	if err := t.mirror(src, "."); err != nil {
		return store.Explain(src, err)
	}
	target := "allyesconfig"
	if config != nil {
		target = "olddefconfig"
		if err := store.Write(filepath.Join(out, ".config"), config); err != nil {
			return err
		}
	}
	// prepare0 is "prepare" without objtool, which makes no header.
	for _, target := range []string{target, "prepare0"} {
		cmd := makeCommand(ctx, src, "-s", fmt.Sprint("-j", opts.Jobs), "O="+out, "ARCH="+t.Arch.Kernel,
			"LLVM="+opts.LLVM, target)
		if output, err := cmd.CombinedOutput(); err != nil {
			return prepareError(ctx, scratch, target, string(output), err)
		}
	}
	return nil
}

// makeCommand runs make without the variables of any make that runs us.
func makeCommand(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "make", args...)
	cmd.Dir = dir
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "TMPDIR=" + os.TempDir(), "LC_ALL=C"}
	cmd.SysProcAttr = child.Attrs(syscall.SIGTERM)
	cmd.SysProcAttr.Setpgid = true
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

func prepareError(ctx context.Context, scratch, target, output string, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	var disk syscall.Statfs_t
	const spare = 1 << 20
	if strings.Contains(output, "No space left") ||
		syscall.Statfs(scratch, &disk) == nil && disk.Bavail*uint64(disk.Bsize) < spare {
		return store.Explain(scratch, syscall.ENOSPC)
	}
	lines := strings.Split(strings.TrimSpace(output), "\n")
	return fmt.Errorf("the kernel's 'make %v' failed (%w); install what it lacks (scripts/setup.sh does on Debian), "+
		"or pass -builddir with a prepared build:\n%v", target, err, strings.Join(lines[max(len(lines)-8, 0):], "\n"))
}

// mirror links to a folder of the tree from dst, leaving out what a build put there. Kbuild refuses
// a tree that was built in place, and one with a space in its path; it takes the mirror of either.
func (t *Tree) mirror(dst, dir string) error {
	entries, err := os.ReadDir(filepath.Join(t.Dir, dir))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(dst, dir), 0o755); err != nil {
		return err
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		from, to := filepath.Join(t.Dir, name), filepath.Join(dst, name)
		switch {
		case entry.Name()[0] == '.' || t.isGenerated(name) ||
			store.Exists(filepath.Join(t.Dir, dir, "."+entry.Name()+".cmd")):
		case entry.IsDir() && t.holdsProducts(name):
			err = t.mirror(dst, name)
		case name == "Makefile":
			// Kbuild takes the real path of this file for the top of the tree.
			err = copyFile(from, to)
		default:
			err = os.Symlink(from, to)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *Tree) holdsProducts(dir string) bool {
	return slices.Contains([]string{"include", "kernel", "arch", "scripts"}, dir) ||
		strings.HasPrefix(dir, "scripts/") || strings.HasPrefix(dir, "arch/"+t.Arch.Kernel)
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return store.Write(to, data)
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
	for _, name := range []string{"kernel/.bounds.s.cmd", "arch/" + t.Arch.Kernel + "/kernel/.asm-offsets.s.cmd"} {
		data, _ := os.ReadFile(filepath.Join(out, name))
		for word := range strings.FieldsSeq(string(data)) {
			if file, ok := strings.CutPrefix(word, filepath.Join(scratch, "src")+"/"); ok {
				inputs[file] = t.Index.Hash(file)
			}
		}
	}
	return store.Save(filepath.Join(dir, "inputs"), inputs)
}
