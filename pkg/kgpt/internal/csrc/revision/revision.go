// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package revision reads a kernel's history with git. It changes nothing in the repository, not even its index.
package revision

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

// Repo is a folder under git's control.
type Repo string

func (r Repo) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "git", append([]string{"-C", string(r), "--no-optional-locks"}, args...)...)
	cmd.Env = os.Environ()
	return cmd
}

func output(cmd *exec.Cmd) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("git: %v", cmp.Or(strings.Join(strings.Fields(stderr.String()), " "), err.Error()))
	}
	return strings.TrimSuffix(string(out), "\n"), nil
}

// Range resolves OLD..NEW to two commits. As in git, a side that is left out is HEAD, and OLD...NEW starts where the
// two have parted.
func (r Repo) Range(ctx context.Context, text string) (before, after string, err error) {
	before, after, ok := strings.Cut(text, "..")
	if !ok {
		return "", "", fmt.Errorf("%q is no range of commits; give OLD..NEW, such as %v~1..%[2]v", text, text)
	}
	if _, err := output(r.command(ctx, "rev-parse", "--git-dir")); err != nil {
		return "", "", fmt.Errorf("cannot read the history of %v (%w); set -sourcedir to a git checkout", r, err)
	}
	after, parted := strings.CutPrefix(after, ".")
	for _, name := range []*string{&before, &after} {
		commit, err := output(r.command(ctx, "rev-parse", "--verify", "--end-of-options", cmp.Or(*name, "HEAD")+"^{commit}"))
		if err != nil {
			return "", "", fmt.Errorf("%v has no revision %q; check its spelling, or fetch it, as a shallow clone must", r,
				*name)
		}
		*name = commit
	}
	// An unpacked kernel may lie in the checkout of something else, whose commits would then change nothing in it.
	if files, err := output(r.command(ctx, "ls-tree", after, "--", "Makefile", "include")); err != nil || files == "" {
		return "", "", fmt.Errorf("the commit %.12v has no kernel in %v; set -sourcedir to a git checkout of one", after, r)
	}
	if parted {
		if before, err = output(r.command(ctx, "merge-base", before, after)); err != nil {
			return "", "", fmt.Errorf("the two sides of %v have no commit in common; fetch more of the history", text)
		}
	}
	return before, after, nil
}

// Change is a file that differs, with git's names for its contents. That of a file which is not there is "".
type Change struct {
	Path, Before, After string
	isProgram           bool
}

// Changes lists the files that differ between two commits.
func (r Repo) Changes(ctx context.Context, before, after string) ([]Change, error) {
	return changes(r.diff(ctx, before, after))
}

func (r Repo) diff(ctx context.Context, commits ...string) *exec.Cmd {
	return r.command(ctx, append(append([]string{"diff", "--raw", "-z", "--no-abbrev", "--no-renames", "--relative",
		"--ignore-submodules"}, commits...), "--")...)
}

func changes(diff *exec.Cmd) (list []Change, err error) {
	text, err := output(diff)
	for parts := strings.Split(text, "\x00"); len(parts) > 1; parts = parts[2:] {
		c := Change{Path: parts[1]}
		var modes [2]string
		if _, err := fmt.Sscanf(parts[0], ":%s %s %s %s", &modes[0], &modes[1], &c.Before, &c.After); err != nil {
			return nil, fmt.Errorf("cannot read the output of git diff: %w", err)
		}
		const link, missing = "120000", "000000"
		for i, blob := range []*string{&c.Before, &c.After} {
			if modes[i] == missing {
				*blob = ""
			}
		}
		if c.isProgram = strings.HasSuffix(modes[0], "755"); modes[0] != link && modes[1] != link {
			list = append(list, c)
		}
	}
	return list, err
}

// Overlay gives what makes the work tree look like a commit, in the form of index.Root's. The files are put into dir.
func (r Repo) Overlay(ctx context.Context, commit, dir string) (map[string]string, error) {
	// To compare with the work tree, git refreshes its index, so it gets a copy.
	index, err := output(r.command(ctx, "rev-parse", "--path-format=absolute", "--git-path", "index"))
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "syz-kgpt")
	if err != nil {
		return nil, store.Explain(os.TempDir(), err)
	}
	defer os.RemoveAll(scratch)
	if err := copyIndex(index, filepath.Join(scratch, "index")); err != nil {
		return nil, err
	}
	diff := r.diff(ctx, commit)
	diff.Env = append(diff.Env, "GIT_INDEX_FILE="+filepath.Join(scratch, "index"))
	list, err := changes(diff)
	if err != nil {
		return nil, err
	}
	overlay := map[string]string{}
	for _, c := range list {
		if overlay[c.Path] = ""; c.Before != "" {
			overlay[c.Path] = filepath.Join(dir, c.Before)
		}
	}
	return overlay, r.unpack(ctx, list, dir)
}

// copyIndex keeps the time of the index, by which git tells the files that have changed since.
func copyIndex(from, to string) error {
	info, statErr := os.Stat(from)
	data, readErr := os.ReadFile(from)
	if err := cmp.Or(statErr, readErr); err != nil {
		return fmt.Errorf("cannot read git's index: %w; check out a commit first", err)
	}
	return cmp.Or(store.Write(to, data), os.Chtimes(to, info.ModTime(), info.ModTime()))
}

// unpack writes the earlier content of some files into a folder, under git's names for it.
func (r Repo) unpack(ctx context.Context, list []Change, dir string) error {
	var wanted []Change
	var names strings.Builder
	for _, c := range list {
		if c.Before != "" && !store.Exists(filepath.Join(dir, c.Before)) {
			wanted = append(wanted, c)
			names.WriteString(c.Before + "\n")
		}
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	cmd := r.command(ctx, "cat-file", "--batch")
	cmd.Stdin = strings.NewReader(names.String())
	pipe, pipeErr := cmd.StdoutPipe()
	if err := cmp.Or(pipeErr, cmd.Start()); err != nil {
		return err
	}
	defer func() { stop(); _ = cmd.Wait() }()
	in := bufio.NewReader(pipe)
	for _, c := range wanted {
		size := 0
		if _, err := fmt.Fscanf(in, c.Before+" blob %d\n", &size); err != nil {
			return fmt.Errorf("git lacks the content of %v (%v); fetch it", c.Path, c.Before)
		}
		data, path := make([]byte, size+1), filepath.Join(dir, c.Before)
		if _, err := io.ReadFull(in, data); err != nil {
			return fmt.Errorf("reading %v from git: %w", c.Path, err)
		}
		if err := store.Write(path, data[:size]); err != nil {
			return err
		} else if c.isProgram {
			_ = os.Chmod(path, 0o755) // If that fails, make says so.
		}
	}
	return nil
}

// Content returns a file by git's name for it. That of "" is empty.
func (r Repo) Content(ctx context.Context, blob string) (string, error) {
	if blob == "" {
		return "", nil
	}
	return output(r.command(ctx, "cat-file", "blob", blob))
}
