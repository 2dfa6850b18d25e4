#!/usr/bin/env bash
# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

# Prints the figures of docs/kgpt/benchmark.md. It empties the given work folder first.
# SYZKALLER names a checkout to compare with, and JOBS the number of jobs.
set -euo pipefail

kernel=${1:?usage: bench.sh LINUX WORKDIR}
workdir=${2:?usage: bench.sh LINUX WORKDIR}
root=$(cd "$(dirname "$0")/.." && pwd)
kgpt=$("$root/scripts/binary.sh" "${SYZKALLER:-}")
jobs=${JOBS:-$(nproc)}

# measure runs generate, and prints a row with its time and the peak of the memory of all its processes.
measure() {
	local title=$1 start=$EPOCHREALTIME peak=0 pid now
	shift
	setsid "$kgpt" generate -all -j "$jobs" -sourcedir "$kernel" "$@" >"$workdir/log" 2>&1 &
	pid=$!
	while kill -0 "$pid" 2>/dev/null; do
		now=$(ps -o rss= -s "$pid" | awk '{sum += $1} END {print sum + 0}') || true
		peak=$((now > peak ? now : peak))
		sleep 0.25
	done
	wait "$pid" || { cat "$workdir/log" >&2 && exit 1; }
	awk -v t="$title" -v a="$start" -v b="$EPOCHREALTIME" -v m="$peak" \
		'BEGIN {printf "| %s | %.1f s | %.1f GB |\n", t, b - a, m * 1024 / 1e9}'
}

rm -rf "$workdir"
mkdir -p "$workdir"
echo "| run, with $jobs jobs | time | memory |"
echo "| --- | --- | --- |"
measure "whole tree, from cold" -workdir "$workdir/all"
measure "again, with nothing changed" -workdir "$workdir/all"
# Another driver prepares the tree, so that none of the measured ones has been parsed.
measure "one driver, from cold" -workdir "$workdir/one" drivers/dma-buf/udmabuf.c
for driver in drivers/md/dm-ioctl.c drivers/input/misc/uinput.c drivers/net/ppp/ppp_generic.c drivers/media/cec \
	net/rds virt/kvm; do
	measure "$driver, in a prepared tree" -workdir "$workdir/one" "$driver"
done
kernel=$(realpath "$kernel")
workdir=$(realpath "$workdir")
cd "$root"
go run ./pkg/kgpt/internal/bench/baseline -sourcedir "$kernel" -workdir "$workdir/all" -j "$jobs"
echo
go run ./pkg/kgpt/internal/bench/quality -sourcedir "$kernel" -workdir "$workdir/all"
echo
go run ./pkg/kgpt/internal/bench/netlink -sourcedir "$kernel" -workdir "$workdir/all"
