#!/usr/bin/env bash
# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

# Unpacks Debian's source package of Linux 6.12, or of another version, as the given folder, unless that exists.
set -euo pipefail

dir=${1:?usage: debian-kernel.sh FOLDER [VERSION]}
package=linux-source-${2:-6.12}
archive=/usr/src/$package.tar.xz

mkdir -p "$(dirname "$dir")"
# Another run may be unpacking it right now.
exec 9<"$(dirname "$dir")"
flock 9
if [ -d "$dir" ]; then
	exit
fi
if [ ! -e "$archive" ] || ! command -v xz >/dev/null; then
	"$(dirname "$0")/setup.sh" "$package" xz-utils
fi
echo "unpacking $archive into $dir" >&2
rm -rf "$dir.partial"
mkdir "$dir.partial"
if ! errors=$(tar -xf "$archive" -C "$dir.partial" --strip-components=1 2>&1); then
	rm -rf "$dir.partial"
	echo "cannot unpack the kernel: ${errors%%$'\n'*}; it needs 1.7 GB, so free some or set WORKDIR" >&2
	exit 1
fi
mv "$dir.partial" "$dir"
