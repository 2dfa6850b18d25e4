#!/usr/bin/env bash
# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

# Runs a benchmark of pkg/kgpt/internal/bench. It is built in SYZKALLER if that is a built fork, for its compiler.
set -euo pipefail
repo=$(cd "$(dirname "$0")/.." && pwd)
name=${1:?usage: go-run.sh BENCHMARK [ARGUMENT...]}
shift

binary=$("$repo/scripts/binary.sh" "${SYZKALLER:-}")
go build -C "${binary%/bin/syz-kgpt}" -o "$repo/bin/bench-$name" "./pkg/kgpt/internal/bench/$name"
exec "$repo/bin/bench-$name" "$@"
