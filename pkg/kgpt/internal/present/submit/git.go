// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package submit turns a generated description into a commit as syzkaller wants it.
package submit

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

// Repo is a checkout. Its files, its index and its present branch are never changed.
type Repo string

func (r Repo) git(ctx context.Context, env []string, input []byte, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "git", append([]string{"-C", string(r)}, args...)...)
	cmd.Env, cmd.Stdin, cmd.Stderr = append(os.Environ(), env...), bytes.NewReader(input), &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("git %v in %v: %v", args[0], r, cmp.Or(strings.TrimSpace(stderr.String()), err.Error()))
	}
	return strings.TrimSpace(string(out)), nil
}

// Base resolves a revision. With none, it is HEAD, or in the fork what that is laid over.
func (r Repo) Base(ctx context.Context, revision string) (string, error) {
	resolve := func(revision string) (string, error) {
		return r.git(ctx, nil, nil, "rev-parse", "--verify", "--end-of-options", revision+"^{commit}")
	}
	head, err := resolve("HEAD")
	if err != nil {
		return "", fmt.Errorf("%w; -syzkaller must be a git checkout with a commit", err)
	} else if revision != "" {
		if head, err = resolve(revision); err != nil {
			return "", fmt.Errorf("%v has no commit %v; give -base one of its branches or commits", r, revision)
		}
		return head, nil
	} else if _, err := r.git(ctx, nil, nil, "cat-file", "-e", "HEAD:"+firstOfFork); err != nil {
		return head, nil
	}
	// A clone of the fork has only its branch, so the history must tell.
	first, _ := r.git(ctx, nil, nil, "log", "-1", "--diff-filter=A", "--format=%H", "--", firstOfFork)
	if head, err = resolve(first + "^"); err != nil {
		return "", fmt.Errorf("%v lacks the commit that the fork is laid over; run 'git fetch --unshallow' there", r)
	}
	return head, nil
}

// firstOfFork is a file that the first commit of the fork adds.
const firstOfFork = "prog/derive.go"

// Stage unpacks the descriptions of a commit into a folder, and keeps an index of its own there.
func (r Repo) Stage(ctx context.Context, commit, dir string) error {
	if _, err := r.git(ctx, indexIn(dir), nil, "read-tree", commit); err != nil {
		return err
	}
	paths, err := r.git(ctx, indexIn(dir), nil, "ls-files", ":(glob)sys/linux/*")
	if err == nil {
		_, err = r.git(ctx, indexIn(dir), []byte(paths+"\n"), "checkout-index", "--prefix="+dir+"/", "--stdin")
	}
	return err
}

func indexIn(dir string) []string { return []string{"GIT_INDEX_FILE=" + filepath.Join(dir, "index")} }

// Commit puts files on top of what has been staged, as a new branch.
func (r Repo) Commit(ctx context.Context, base, dir, branch, message string, files []store.File) (string, error) {
	for _, f := range files {
		entry, _ := r.git(ctx, indexIn(dir), nil, "ls-files", "--stage", "--", f.Path)
		mode, _, _ := strings.Cut(cmp.Or(entry, "100644"), " ")
		blob, err := r.git(ctx, nil, f.Data, "hash-object", "-w", "--stdin")
		if err == nil {
			_, err = r.git(ctx, indexIn(dir), nil, "update-index", "--add", "--cacheinfo", mode+","+blob+","+f.Path)
		}
		if err != nil {
			return "", err
		}
	}
	tree, err := r.git(ctx, indexIn(dir), nil, "write-tree")
	if err != nil {
		return "", err
	}
	commit, err := r.git(ctx, nil, []byte(message), "commit-tree", "-p", base, tree)
	if err != nil {
		return "", err
	}
	if _, err := r.git(ctx, nil, nil, "branch", "--", branch, commit); err != nil {
		return "", fmt.Errorf("%w; delete that branch, or name another with -branch", err)
	}
	return commit, nil
}
