#!/usr/bin/env bash
# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

# Brings the edits in a fork, committed or not, back into this repository. Unless all of them fit, it writes nothing.
set -euo pipefail
# shellcheck source=scripts/series.sh
source "$(dirname "$0")/series.sh"

# owner prints the patch that has a path in one of its lines KEY, or a folder above it.
owner() {
	local patch prefix
	for patch in "$repo"/patches/*.patch; do
		for prefix in $(listed "$1" "$patch"); do
			[[ $2/ != "$prefix"/* ]] || { echo "$patch" && return; }
		done
	done
}

# home prints where a new file of the fork belongs here. Go files that are new and need syzkaller's packages stand apart.
home() {
	if [ -e "$repo/patches/_new/$1" ] || [[ ! $1 =~ ^(pkg/kgpt|tools/syz-kgpt|docs|sys)/ ]] ||
		grep -oP '^(import )?\s*(\w+ )?"github.com/google/syzkaller/\K[^"]*' "$1" 2>/dev/null | grep -qv '^pkg/kgpt'; then
		echo "patches/_new/$1"
	else
		echo "$1"
	fi
}

take_new_file() {
	local to
	if [ -z "$(owner Adds "$1")" ]; then
		[ ! -e "$1" ] || [[ $1 != *.go ]] || fail "no patch has $1; add a line 'Adds: $1' to the one it belongs to"
		echo "left in the fork, since no patch adds it: $1" >&2
		return
	fi
	to=$(home "$1")
	if [ -e "$repo/$to" ] && ! cmp -s "$1" "$repo/$to" && ! git show "$laid:$1" 2>/dev/null | cmp -s - "$repo/$to"; then
		fail "$to has changed both here and in the fork; make the two the same by hand"
	elif [ -e "$1" ]; then
		install -D -m 644 "$1" "$tmp/out/$to"
	else
		echo "$to" >>"$tmp/removed"
	fi
}

# difference prints our lines in one of syzkaller's files, as a change to the blob that the patch is for.
difference() {
	local path=$1 blob=$2 ours
	git cat-file blob "$blob" >"$tmp/ours"
	git cat-file blob "$base:$path" >"$tmp/theirs"
	git merge-file -q "$tmp/ours" "$tmp/theirs" "$path" ||
		fail "the edits in $path do not fit syzkaller's commit 1e72964b0111; make them in a fork of that commit"
	ours=$(git hash-object -w "$tmp/ours")
	[ "$ours" != "$blob" ] || return 0
	git diff --no-ext-diff --no-color -U0 "$blob" "$ours" | sed '0,/^+++ /d; s/^\(@@ [^@]* @@\).*/\1/' >"$tmp/hunks"
	! grep -q '^-' "$tmp/hunks" || fail "lines of $path are changed or removed, but a patch may only add lines"
	printf 'diff --git a/%s b/%s\nindex %s..%s 100644\n--- a/%s\n+++ b/%s\n' "$path" "$path" "$blob" "$ours" "$path" "$path"
	cat "$tmp/hunks"
}

take_patch() {
	local path blob out=$tmp/out/patches/${1##*/}
	header "$1" >"$out"
	for path in $(listed Changes "$1"); do
		blob=$(changed "$1" | awk -v path="$path" '$2 == path { print $1 }')
		# A patch whose file is as it was laid stays as it is here, where it may be newer.
		if [ -n "$blob" ] && git diff --quiet "$laid" -- "$path"; then
			awk -v path="a/$path" '/^diff --git /{ wanted = $3 == path } wanted' "$1"
		else
			difference "$path" "${blob:-$(git rev-parse -q --verify "1e72964b0111:$path" || git rev-parse "$base:$path")}"
		fi
	done >>"$out"
}

enter "${1:-}"
if [ "$(git symbolic-ref -q --short HEAD)" != "$branch" ] || ! laid=$(git rev-parse -q --verify refs/kgpt/laid); then
	fail "$PWD is not on the branch that 'make fork' makes; run 'git switch $branch' there"
fi
base=$(git rev-parse refs/kgpt/base)
mkdir -p "$tmp/out/patches"
touch "$tmp/removed"
while read -r path; do
	if [ "$path" = go.mod ] || [ "$path" = go.sum ]; then
		echo "left in the fork: $path; a patch names the modules that it needs in lines 'Requires:'" >&2
	elif ! git cat-file -e "$base:$path" 2>/dev/null; then
		take_new_file "$path"
	elif [ -z "$(owner Changes "$path")" ]; then
		fail "no patch changes $path; add a line 'Changes: $path' to one, or take that edit back"
	fi
done < <(git diff --name-only --no-renames "$laid" && git ls-files --others --exclude-standard)
for patch in "$repo"/patches/*.patch; do
	take_patch "$patch"
done
cd "$tmp/out"
count=0
while read -r path; do
	cmp -s "$path" "$repo/$path" || { install -D -m 644 "$path" "$repo/$path" && echo "wrote $path" && count=$((count + 1)); }
done < <(find . -type f -printf '%P\n' | sort)
while read -r path; do
	[ ! -e "$repo/$path" ] || { rm "$repo/$path" && echo "removed $path" && count=$((count + 1)); }
done <"$tmp/removed"
[ "$count" != 0 ] || echo "the fork has no edits that are not here"
