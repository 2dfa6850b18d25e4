#!/usr/bin/env bash
# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

# With no arguments, installs what syz-kgpt needs and this machine lacks. With arguments, installs those
# Debian packages. It does nothing, and needs no rights, when all is there.
set -euo pipefail

has() { command -v "$1" >/dev/null; }

install_packages() {
	local as_root=()
	if ! has apt-get; then
		echo "setup: this is not Debian; install the equivalents of these packages: $*" >&2
		exit 1
	fi
	if [ "$(id -u)" != 0 ]; then
		if ! has sudo; then
			echo "setup: have root run: apt-get install $*" >&2
			exit 1
		fi
		as_root=(sudo)
	fi
	echo "setup: installing $*" >&2
	"${as_root[@]}" apt-get update -qq
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# The kernel's Makefile needs the compiler, the linker and the binary tools of one LLVM, 17 or later.
has_llvm() {
	local version
	for version in {17..40}; do
		if has "clang-$version" && has "ld.lld-$version" && has "llvm-ar-$version" &&
			compgen -G "/usr/lib/*/libclang-$version.so*" >/dev/null; then
			return 0
		fi
	done
	! has apt-get && has clang && has ld.lld && has llvm-ar
}

# From 1.21 on, Go fetches the toolchain that go.mod asks for by itself.
has_go() { has go && [ "$(cd / && go version | sed -E 's/.*go1\.([0-9]+).*/\1/')" -ge 21 ]; }

install_go() {
	local package
	install_packages ca-certificates
	package=$(apt-cache pkgnames golang-1. | grep -E '^golang-1\.(2[1-9]|[3-9][0-9])-go$' | sort -V | tail -n 1 || true)
	if [ -z "$package" ]; then
		echo "setup: Go 1.21 or later is needed, and apt has none; enable Debian's backports," \
			"or unpack Go into /usr/local/go" >&2
		exit 1
	fi
	install_packages "$package"
	mkdir -p bin
	ln -sfn "/usr/lib/go-$(echo "$package" | cut -d- -f2)" bin/go
}

if [ $# != 0 ]; then
	install_packages "$@"
	exit
fi

missing=()
for tool in make flex bison bc perl git; do
	has "$tool" || missing+=("$tool")
done
has_llvm || missing+=(clang-19 lld-19 llvm-19 libclang1-19)
[ -e /usr/include/stdio.h ] || missing+=(libc6-dev)
# The kernel builds its own tools before its headers.
[ -e /usr/include/openssl/ssl.h ] || missing+=(libssl-dev)
[ -e /usr/include/libelf.h ] || missing+=(libelf-dev)
if [ ${#missing[@]} != 0 ]; then
	install_packages "${missing[@]}"
fi
# A release archive has the binary and no source.
cd "$(dirname "$0")/.."
if [ -e go.mod ] && ! has_go; then
	install_go
fi
