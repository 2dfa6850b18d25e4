# shellcheck shell=bash
# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

# What fork.sh and unfork.sh share. patches/README.md has the format of a patch.

export LC_ALL=C
repo=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export branch=kgpt
tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT

fail() {
	echo "$(basename "$0" .sh): $*" >&2
	exit 1
}

# enter goes to the top of the user's checkout.
enter() {
	[ -n "$1" ] || fail "set SYZKALLER to a git checkout of syzkaller"
	[ -e "$1/sys/linux/sys.txt" ] || fail "$1 has no sys/linux/sys.txt; set SYZKALLER to the top of a syzkaller checkout"
	cd "$1" || exit
	if [ "$(git rev-parse --show-toplevel 2>/dev/null)" != "$(pwd -P)" ] || ! git rev-parse -q --verify HEAD >/dev/null; then
		fail "$1 is not a git checkout with a commit; use 'git clone' to get one"
	fi
}

message() { sed '/^---$/,$d' "$1"; }

header() { sed '/^diff --git /,$d' "$1"; }

# listed prints the values of a patch's lines "KEY: VALUE".
listed() { header "$2" | sed -n "/^---\$/,\$s/^$1: //p"; }

# changed prints, for each of syzkaller's files in a patch, the blob that the patch was made for, and the path.
changed() { awk '/^diff --git /{path = substr($3, 3)} /^index /{print substr($2, 1, 40), path}' "$1"; }

# added prints, for each file that a patch adds, its path in the fork and its path here. Of two, that in _new counts.
added() {
	local path root
	for path in $(listed Adds "$1"); do
		for root in "$repo/patches/_new" "$repo"; do
			[ ! -e "$root/$path" ] || (cd "$root" && find "$path" -type f ! -name '.*' ! -name '*~' -printf "%p $root/%p\n")
		done
	done | sort --stable --unique --key=1,1
}
