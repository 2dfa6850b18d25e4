#!/usr/bin/env bash
# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

# Lays this repository over a syzkaller checkout, as a series of commits on the branch kgpt.
# The commits are made in an index of their own, so the checkout only changes in the last step.
set -euo pipefail
# shellcheck source=scripts/series.sh
source "$(dirname "$0")/series.sh"

staged() { GIT_INDEX_FILE=$tmp/index git "$@"; }

stage() { staged update-index --add --cacheinfo "100644,$(git hash-object -w --no-filters "$2"),$1"; }

check_clean() {
	local dirty state
	dirty=$(git status --porcelain --untracked-files=no | cut -c4- | sed -n 1,3p | paste -sd' ')
	[ -z "$dirty" ] || fail "$PWD has uncommitted changes ($dirty); commit or stash them"
	for state in rebase-merge rebase-apply MERGE_HEAD CHERRY_PICK_HEAD; do
		[ ! -e "$(git rev-parse --git-path $state)" ] || fail "$PWD is in a rebase or a merge; finish or abort that"
	done
}

# find_base sets the commit that the series goes on, and the user's branch if there is one.
find_base() {
	followed=$(git symbolic-ref -q --short HEAD || true)
	base=$(git rev-parse HEAD)
	old=$(git rev-parse -q --verify "refs/heads/$branch" || true)
	laid=$(git rev-parse -q --verify refs/kgpt/laid || true)
	[ -z "$old" ] || [ -n "$laid" ] || fail "$PWD has a branch $branch of its own; rename it with 'git branch -m'"
	if [ "$followed" = "$branch" ]; then
		followed=$(git config kgpt.follows || true)
		base=$(git rev-parse -q --verify "refs/heads/$followed" || git rev-parse refs/kgpt/base)
	fi
}

# require adds our modules to the fork's, where it lacks them.
require() {
	local line module modules
	modules=$(listed Requires "$1")
	[ -n "$modules" ] || return 0
	staged cat-file blob :go.mod >"$tmp/go.mod"
	staged cat-file blob :go.sum >"$tmp/go.sum"
	for module in $modules; do
		if ! line=$(grep "^[[:space:]]*$module " "$tmp/go.mod"); then
			line=$(grep "^[[:space:]]*$module " "$repo/go.mod")
			insert "$(grep "^$module " "$repo/go.sum")" . "$tmp/go.sum"
		fi
		# One that was indirect moves among the direct ones, as 'go mod tidy' would have it.
		sed -i "\|^[[:space:]]*$module |d" "$tmp/go.mod"
		insert "${line% // indirect}" '^\t[^ ]* v[^ ]*$' "$tmp/go.mod"
	done
	stage go.mod "$tmp/go.mod"
	stage go.sum "$tmp/go.sum"
}

# insert puts text in its sorted place among the lines of a file that match a pattern.
insert() {
	TEXT=$1 awk -v pattern="$2" '!done && $0 ~ pattern && $0 > ENVIRON["TEXT"] { print ENVIRON["TEXT"]; done = 1 }
		{ print } END { exit !done }' "$3" >"$3.new" || fail "found no place for $1 in $(basename "$3"); nothing is changed"
	mv "$3.new" "$3"
}

commit_patch() {
	local name=patches/${1##*/} blob path file
	while read -r blob path; do
		git cat-file -e "$blob" 2>/dev/null || fail "$name needs $path as it was in syzkaller's commit 1e72964b0111," \
			"which $PWD does not have; update it, or if the clone is shallow, run 'git fetch --unshallow'"
	done < <(changed "$1")
	# With no context lines, only a merge from the patch's own version of each file finds the right places.
	if [ -n "$(changed "$1")" ] && ! staged apply --cached --3way --unidiff-zero "$1" 2>"$tmp/log"; then
		path=$(staged ls-files --unmerged | cut -f2 | uniq | paste -sd' ')
		fail "$name conflicts with ${followed:-HEAD} in ${path:-"a file that is gone ($(tail -n 1 "$tmp/log"))"};" \
			"nothing is changed. Use an earlier commit, or see patches/README.md"
	fi
	while read -r path file; do
		! git cat-file -e "$base:$path" 2>/dev/null || fail "$name adds $path, which ${followed:-HEAD} already has;" \
			"nothing is changed. Start from a branch of plain syzkaller"
		stage "$path" "$file"
	done < <(added "$1")
	require "$1"
	tip=$(message "$1" | git commit-tree "$(staged write-tree)" -p "$tip")
}

# carry_over sets result to the new series with the commits that the user has made on top of the old one.
carry_over() {
	local ok=true
	result=$tip
	[ -n "$old" ] && [ "$old" != "$laid" ] && ! git diff --quiet "$old" "$tip" || return 0
	git merge-base --is-ancestor "$laid" "$old" || fail "the commits of $branch have been rewritten, and would be lost;" \
		"keep their changes with 'make patches', or rename the branch"
	git worktree add -q --detach "$tmp/tree" "$old"
	git -C "$tmp/tree" rebase -q --onto "$tip" "$laid" >/dev/null 2>&1 || ok=false
	result=$(git -C "$tmp/tree" rev-parse HEAD)
	git worktree remove --force "$tmp/tree"
	$ok || fail "your own commits on $branch conflict with the new series; nothing is changed. Rename the branch," \
		"and cherry-pick them afterwards"
}

enter "${1:-}"
check_clean
find_base
if ! git var GIT_COMMITTER_IDENT >/dev/null 2>&1; then
	export GIT_{AUTHOR,COMMITTER}_NAME=syz-kgpt GIT_{AUTHOR,COMMITTER}_EMAIL=syz-kgpt@localhost
fi
tip=$base
staged read-tree "$base"
for patch in "$repo"/patches/*.patch; do
	commit_patch "$patch"
done
series() { git log --format='%T %B' "$base..$1"; }
if [ -n "$laid" ] && [ "$(git rev-parse refs/kgpt/base)" = "$base" ] && [ "$(series "$laid")" = "$(series "$tip")" ]; then
	tip=$laid
fi
carry_over
git checkout -q --no-overwrite-ignore -B "$branch" "$result" || fail "nothing is changed, for the reason above"
git update-ref refs/kgpt/laid "$tip"
git update-ref refs/kgpt/base "$base"
git config kgpt.follows "$followed"
git --no-pager log --reverse --oneline --no-decorate "$base..$result"
if [ "$result" = "$old" ]; then
	echo "the branch $branch in $PWD is up to date"
else
	echo "$PWD is on the branch $branch; to build it, see docs/kgpt/fork.md"
fi
