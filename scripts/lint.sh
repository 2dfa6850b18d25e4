#!/usr/bin/env bash
# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

# Runs the linters, installing them first if need be.
set -euo pipefail
cd "$(dirname "$0")/.."

golangci=v2.12.2
tools=$PWD/bin/lint-$golangci

command -v shellcheck >/dev/null || scripts/setup.sh shellcheck
[ -x "$tools/golangci-lint" ] || GOBIN=$tools go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$golangci"

go vet ./pkg/... ./tools/...
"$tools/golangci-lint" run ./pkg/... ./tools/...
unformatted=$(gofmt -l patches/_new)
[ -z "$unformatted" ] || { echo "gofmt would change $unformatted" && exit 1; }
shellcheck -x scripts/*.sh .ci/run
dead=$(go tool deadcode -test ./pkg/... ./tools/...)
if [ -n "$dead" ]; then
	echo "$dead"
	exit 1
fi
