#!/usr/bin/env bash
# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

# Prints the syz-kgpt to run: that of the given checkout if it has been built there, or else this repository's.
set -euo pipefail
repo=$(cd "$(dirname "$0")/.." && pwd)
fork=${1:-}
binary=$fork/bin/syz-kgpt

if [ -z "$fork" ] || [ ! -x "$binary" ]; then
	echo "$repo/bin/syz-kgpt"
	exit
fi
# An older binary would not know all that this one stores. Edits that were made in the fork itself are welcome.
while read -r file; do
	[ ! -e "$repo/patches/_new/$file" ] || continue
	if ! cmp -s "$repo/$file" "$fork/$file" && [ "$repo/$file" -nt "$binary" ] || [ "$fork/$file" -nt "$binary" ]; then
		echo "$binary is older than $file; run 'make fork SYZKALLER=$fork' and then" \
			"'go build -o bin/ ./tools/syz-kgpt' there, or delete it" >&2
		exit 1
	fi
done < <(cd "$repo" && find pkg/kgpt tools/syz-kgpt -name '*.go' ! -name '*_test.go')
echo "$binary"
