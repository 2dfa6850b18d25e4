// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kernel

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/child"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

// The releases of Linux that are known to work.
const oldest, newest = "5.10", "7.1"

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

// runPrepare has the kernel's own Makefile configure it, and make its headers.
func (t *Tree) runPrepare(ctx context.Context, scratch string, config []byte) error {
	src, out, tools := filepath.Join(scratch, "src"), filepath.Join(scratch, "out"), filepath.Join(scratch, "bin")
	if err := t.mirror(src, "."); err != nil {
		return store.Explain(src, err)
	}
	if err := t.linkTools(tools); err != nil {
		return store.Explain(tools, err)
	}
	// The kernel's tools for this machine run once, so they are quickest if they are not optimised. A compiler that is
	// newer than the kernel has warnings, which allyesconfig makes errors.
	args := []string{"-s", fmt.Sprint("-j", t.opts.Jobs), "O=" + out, "ARCH=" + t.machine().arch, "LLVM=1", "LLVM_IAS=1",
		"HOSTCFLAGS=-O0 -w", "KCFLAGS=-w"}
	if compareVersions(t.Version, "5.15") < 0 {
		args = append(args, "CROSS_COMPILE="+t.Arch.Triple+"-")
	}
	configure, file := []string{"olddefconfig"}, filepath.Join(out, ".config")
	if config == nil {
		config, file = t.machine().presets(), filepath.Join(scratch, "presets")
		configure = []string{"allyesconfig", "KCONFIG_ALLCONFIG=" + file}
	}
	if err := store.Write(file, config); err != nil {
		return err
	}
	// prepare0 is "prepare" without objtool, which makes no header.
	for _, target := range [][]string{configure, {"prepare0"}} {
		cmd := makeCommand(ctx, src, slices.Concat(args, target)...)
		cmd.Env = append(cmd.Env, "PATH="+tools+":"+os.Getenv("PATH"))
		if output, err := cmd.CombinedOutput(); err != nil {
			return t.prepareError(ctx, scratch, target[0], string(output), err)
		}
	}
	return nil
}

// tool returns the command for one of LLVM's programs.
func (t *Tree) tool(name string) string {
	switch llvm := t.opts.LLVM; {
	case strings.HasPrefix(llvm, "-"):
		return name + llvm
	case strings.HasSuffix(llvm, "/"):
		return llvm + name
	}
	return name
}

// linkTools gives LLVM's programs their plain names, since kernels before 5.18 know no others.
func (t *Tree) linkTools(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name := range strings.FieldsSeq("clang clang++ ld.lld llvm-ar llvm-nm llvm-objcopy llvm-objdump llvm-readelf " +
		"llvm-size llvm-strip") {
		if program, err := exec.LookPath(t.tool(name)); err == nil {
			if err := os.Symlink(program, filepath.Join(dir, name)); err != nil {
				return err
			}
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

// compareVersions orders two releases by their first two numbers.
func compareVersions(a, b string) int {
	parse := func(version string) []int {
		numbers := make([]int, 2)
		_, _ = fmt.Sscanf(version, "%d.%d", &numbers[0], &numbers[1])
		return numbers
	}
	return slices.Compare(parse(a), parse(b))
}

var complaint = regexp.MustCompile(`(?im)^.*(?:\berror\b|not found|no such file|too old|\*\*\* \w).*$`)

// firstComplaint picks from the output of make the line that says what is wrong.
func firstComplaint(output string) string {
	line := complaint.FindString(output)
	if lines := strings.Split(strings.TrimSpace(output), "\n"); line == "" {
		line = lines[len(lines)-1]
	}
	return strings.Join(strings.Fields(line), " ")
}

func (t *Tree) prepareError(ctx context.Context, scratch, target, output string, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	var disk syscall.Statfs_t
	const spare = 1 << 20
	if strings.Contains(output, "No space left") ||
		syscall.Statfs(scratch, &disk) == nil && disk.Bavail*uint64(disk.Bsize) < spare {
		return store.Explain(scratch, syscall.ENOSPC)
	}
	if output == "" {
		output = err.Error()
	}
	cause := fmt.Sprintf("the kernel's 'make %v' failed for %v (%v)", target, t.Arch.Name,
		strings.ReplaceAll(firstComplaint(output), filepath.Join(scratch, "src")+"/", ""))
	const instead = "or pass -builddir with a prepared build"
	switch {
	case t.lacksTarget(ctx):
		return fmt.Errorf("%v cannot compile for %v; install an LLVM that can, or leave %[2]v out of -arch", t.tool("clang"),
			t.Arch.Name)
	case strings.Contains(output, "too old") || compareVersions(t.Version, newest) > 0:
		return fmt.Errorf("%v: Linux %v is too new for the tools here; install a newer LLVM and make, %v", cause, t.Version,
			instead)
	case compareVersions(t.Version, oldest) < 0:
		return fmt.Errorf("%v: Linux %v is too old for LLVM; use Linux %v or later, %v", cause, t.Version, oldest, instead)
	}
	return fmt.Errorf("%v; install what it lacks (scripts/setup.sh does on Debian), %v", cause, instead)
}

// lacksTarget tells a clang that runs, but not for the architecture.
func (t *Tree) lacksTarget(ctx context.Context) bool {
	run := func(args ...string) error { return exec.CommandContext(ctx, t.tool("clang"), args...).Run() }
	return run("--version") == nil && run("--target="+t.Arch.Triple, "-S", "-xc", "-o", os.DevNull, os.DevNull) != nil
}

// mirror links to a folder of the tree from dst, leaving out what a build put there. Kbuild refuses
// a tree that was built in place, and one with a space in its path; it takes the mirror of either.
func (t *Tree) mirror(dst, dir string) error {
	entries, err := t.ReadDir(dir)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(dst, dir), 0o755); err != nil {
		return err
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name)
		from, to := t.Path(name), filepath.Join(dst, name)
		switch {
		case entry.Name[0] == '.' || isGenerated(name) || store.Exists(t.Path(dir+"/."+entry.Name+".cmd")):
		case entry.IsDir && (t.holdsProducts(name) || t.IsOverlaid(name)):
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
	return slices.Contains([]string{"include", "kernel", "arch", "scripts"}, dir) || strings.HasPrefix(dir, "scripts/") ||
		strings.HasPrefix(dir, "arch/") && !t.isForeign(dir+"/") && path.Base(dir) != "boot"
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return store.Write(to, data)
}
