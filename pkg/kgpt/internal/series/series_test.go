// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package series tests the patches, and the scripts that lay them over a checkout and bring edits back.
package series

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const root = "../../../.."

func skipInFork(t *testing.T) {
	if _, err := os.Stat(filepath.Join(root, "patches")); err != nil {
		t.Skip("the fork has neither the patches nor the scripts")
	}
}

func TestPatchesHoldOnlyOurLines(t *testing.T) {
	skipInFork(t)
	paths, err := filepath.Glob(filepath.Join(root, "patches/*.patch"))
	require.NoError(t, err)
	allowed := regexp.MustCompile(`^(diff --git |index \w{40}\.\.|--- a/|\+|@@ -\d+,0 \+[\d,]+ @@\n)`)
	inserted, owners := 0, map[string]string{}
	var added []string
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		_, rest, _ := strings.Cut(string(data), "\n---\n")
		for line := range strings.Lines(rest) {
			switch key, value, _ := strings.Cut(strings.TrimSpace(line), ": "); {
			case key == "Adds":
				added = append(added, value)
			case key == "Changes":
				assert.Empty(t, owners[value], "two patches change %v", value)
				owners[value] = path
			case key == "Requires":
				inserted += 3 // In go.mod and go.sum.
			case !allowed.MatchString(line):
				t.Errorf("%v has the line %q", path, line)
			case line[0] == '+' && !strings.HasPrefix(line, "+++ b/"):
				inserted++
			}
		}
	}
	assert.NotZero(t, inserted)
	assert.LessOrEqual(t, inserted, 80)
	isAdded := regexp.MustCompile(`/_new/(` + strings.Join(added, "|") + `)($|/)`)
	require.NoError(t, filepath.WalkDir(filepath.Join(root, "patches/_new"),
		func(path string, e os.DirEntry, err error) error {
			assert.True(t, err == nil && e.IsDir() || isAdded.MatchString(path), "no patch adds %v", path)
			return err
		}))
}

// toy is a repository with the scripts and one patch, beside a checkout that the patch is for.
type toy struct {
	*testing.T
	dir string
}

func (t toy) try(script string) (string, error) {
	cmd := exec.Command("bash", "-ec", script)
	cmd.Dir, cmd.Env = t.dir, append(os.Environ(), "GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1")
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func (t toy) run(script string) string {
	t.Helper()
	out, err := t.try(script)
	require.NoError(t, err, out)
	return out
}

// refused checks that a script fails with a message, and changes nothing.
func (t toy) refused(script, message string) {
	t.Helper()
	const state = `find . -name .git -prune -o -type f -print0 | sort -z | xargs -0 sha1sum
		cd 'their tree'; git status -sb; git show-ref; git worktree list`
	before := t.run(state)
	out, err := t.try(script)
	assert.Error(t, err)
	assert.Contains(t, out, message)
	assert.Equal(t, before, t.run(state))
}

const (
	fork   = "ours/scripts/fork.sh 'their tree'\n"
	unfork = "ours/scripts/unfork.sh 'their tree'\n"
	theirs = "cd 'their tree'\n"
)

func newToy(t *testing.T) toy {
	skipInFork(t)
	t.Parallel()
	toy := toy{t, t.TempDir()}
	require.NoError(t, os.CopyFS(filepath.Join(toy.dir, "ours/scripts"), os.DirFS(filepath.Join(root, "scripts"))))
	toy.run(`mkdir -p ours/patches/_new/pkg ours/pkg/kgpt 'their tree/sys/linux'
		echo new >ours/patches/_new/pkg/new.go; echo own >ours/pkg/kgpt/own.go
		printf 'require (\n\tb v2\n)\n' >ours/go.mod; echo 'b v2 h1:b' >ours/go.sum
		` + theirs + `git init -qb main; git config user.name tester; git config user.email tester@localhost
		touch sys/linux/sys.txt; seq 20 >file; printf 'require (\n\ta v1\n\tc v3\n)\n' >go.mod; printf 'a\nc\n' >go.sum
		git add .; git commit -qm base; sed -i '10a ours' file
		printf 'pkg: add ours\n\nWhy.\n---\nChanges: file\nAdds: pkg/new.go\nAdds: pkg/kgpt\nRequires: b\n' >patch
		git diff -U0 --full-index >>patch; mv patch ../ours/patches/1.patch; git checkout -q .`)
	return toy
}

func TestForkAndUpdate(t *testing.T) {
	toy := newToy(t)
	toy.run(theirs + "sed -i '1i later' file; git commit -qam later")
	toy.run(fork)
	assert.Equal(t, "kgpt\npkg: add ours\n10\nours\nnew\nown\n\ta v1\n\tb v2\n\tc v3\na\nb v2 h1:b\nc\n", toy.run(theirs+
		"git branch --show-current; git log --format=%s main..; grep -B1 ours file;"+
		"cat pkg/new.go pkg/kgpt/*; grep ' v' go.mod; cat go.sum"))
	assert.Contains(t, toy.run("sleep 1\n"+fork), "up to date")

	toy.run(theirs + `echo mine >mine; git add .; git commit -qm mine
		git switch -q main; sed -i 1d file; git commit -qam 'still later'
		git switch -q kgpt; echo newer >../ours/pkg/kgpt/own.go`)
	toy.run(fork)
	assert.Equal(t, "mine\npkg: add ours\nstill later\nlater\nbase\nnewer\n",
		toy.run(theirs+"git log --format=%s; cat pkg/kgpt/*"))
}

func TestForkRefuses(t *testing.T) {
	toy := newToy(t)
	toy.refused("ours/scripts/fork.sh ours", "set SYZKALLER")
	toy.run(theirs + "echo x >>file")
	toy.refused(fork, "uncommitted changes (file)")
	toy.run(theirs + "git checkout -q .; mkdir pkg; echo precious >pkg/new.go")
	toy.refused(fork, "pkg/new.go")
	toy.run(theirs + "rm -r pkg; sed -i '10a theirs' file; git commit -qam clash")
	toy.refused(fork, "patches/1.patch conflicts with main in file")
	toy.run(theirs + "git reset -q --hard HEAD~; git branch kgpt")
	toy.refused(fork, "a branch kgpt of its own")
	toy.run(theirs + "git branch -D kgpt; cd ..;" + fork + theirs + "echo x >>file; git commit -qa --amend --no-edit")
	toy.refused(fork, "have been rewritten")
}

func TestWayBack(t *testing.T) {
	toy := newToy(t)
	toy.run(theirs + "sed -i '1i later' file; git commit -qam later")
	assert.Contains(t, toy.run(fork+unfork), "no edits")
	toy.run(theirs + "sed -i /^18/d file")
	toy.refused(unfork, "may only add lines")
	toy.run(theirs + "git checkout -q .; echo x >sys/linux/sys.txt")
	toy.refused(unfork, "Changes: sys/linux/sys.txt")

	toy.run(theirs + `git checkout -q .; sed -i '/^15/a more' file; echo edited >pkg/new.go; rm pkg/kgpt/own.go
		echo 'import "github.com/google/syzkaller/code"' >pkg/kgpt/needy.go; git add .; git commit -qm edits`)
	toy.run(unfork)
	assert.Equal(t, "@@ -10,0 +11 @@\n+ours\n@@ -15,0 +17 @@\n+more\nedited\nneedy.go\n",
		toy.run("cd ours; tail -n 4 patches/1.patch; cat patches/_new/pkg/new.go; ls pkg/kgpt; ls patches/_new/pkg/kgpt"))
	tree := toy.run(theirs + "git rev-parse HEAD^{tree}")
	toy.run(fork)
	assert.Equal(t, tree+"pkg: add ours\n", toy.run(theirs+"git rev-parse HEAD^{tree}; git log --format=%s main.."))
}
