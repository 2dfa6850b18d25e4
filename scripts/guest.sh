#!/usr/bin/env bash
# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

# Builds a small kernel with KCOV, a disk image and a manager's configuration in a folder.
# KASAN=1 adds KASAN, UBSAN and lockdep, WIDE=1 more drivers, and NETLINK=1 the netlink families.
# COVER names the only folders that report coverage, and FRAGMENT a file from "syz-kgpt config".
# Running it again redoes only what has changed.
set -euo pipefail

usage="usage: guest.sh LINUX SYZKALLER FOLDER"
kernel=$(realpath "${1:?$usage}")
syzkaller=${2:?set SYZKALLER to a syzkaller checkout that you have built}
dir=$(realpath -m "${3:?$usage}")
scripts=$(cd "$(dirname "$0")" && pwd)
obj=$dir/kernel
covered=""

fail() {
	echo "guest: $*" >&2
	exit 1
}

check() {
	local binary missing=() need folder
	for binary in bin/syz-manager bin/linux_amd64/syz-executor bin/linux_amd64/syz-execprog; do
		[ -x "$syzkaller/$binary" ] || fail "$syzkaller has no $binary; build syzkaller as its documentation says"
	done
	syzkaller=$(realpath "$syzkaller")
	[[ $kernel$dir$syzkaller =~ ^[[:alnum:]/_.+@-]*$ ]] ||
		fail "the kernel's Makefile and QEMU need paths with no spaces or special characters; move the folders"
	[ ! -e "$kernel/.config" ] || fail "$kernel has been built in place; give SOURCEDIR a clean tree"
	for folder in ${COVER:-}; do
		[ -d "$kernel/$folder" ] || fail "COVER names $folder, which is no folder of $kernel; give one such as drivers/md"
		covered+=" ${folder%/}/%"
	done
	PATH=$PATH:/usr/sbin:/sbin
	for need in gcc:gcc qemu-system-x86_64:qemu-system-x86 dropbear:dropbear-bin scp:openssh-client mke2fs:e2fsprogs \
		busybox:busybox-static; do
		command -v "${need%:*}" >/dev/null || missing+=("${need#*:}")
	done
	[ ${#missing[@]} = 0 ] || "$scripts/setup.sh" "${missing[@]}"
}

# merge prints some fragments, with one command line that has the parameters of all.
merge() {
	local parameters
	cat "$@"
	parameters=$(sed -n 's/^# cmdline: //p' "$@")
	[ -n "$parameters" ] || return 0
	parameters="$(sed -n 's/^CONFIG_CMDLINE="\(.*\)"$/\1/p' "$@" | tail -n 1) $parameters"
	echo "CONFIG_CMDLINE=\"$(xargs -n 1 <<<"$parameters" | awk '!seen[$0]++' | xargs)\""
}

build_kernel() {
	local fragments=("$scripts/guest.config") log=$dir/kernel.log kcov=()
	# The manager tests KCOV with mmap. It is the kernel's make that expands the first variable.
	[ -z "$covered" ] || kcov=("KCOV_INSTRUMENT=\$(if \$(filter$covered,\$(obj)/),y,n)" KCOV_INSTRUMENT_mmap.o=y)
	[ "${WIDE:-0}" = 0 ] || fragments+=("$scripts/guest-wide.config")
	[ "${NETLINK:-0}" = 0 ] || fragments+=("$scripts/guest-netlink.config")
	[ "${KASAN:-0}" = 0 ] || fragments+=("$scripts/guest-kasan.config")
	[ -z "${FRAGMENT:-}" ] || fragments+=("$FRAGMENT")
	mkdir -p "$obj"
	echo "guest: building the kernel; the first time, or with other options, takes about 10 minutes on two idle cores (see $log)" >&2
	if ! merge "${fragments[@]}" | cmp -s - "$obj/fragments"; then
		{
			make -C "$kernel" O="$obj" tinyconfig && merge "${fragments[@]}" >>"$obj/.config" &&
				make -C "$kernel" O="$obj" olddefconfig
		} >"$log" 2>&1 || fail "the kernel could not be configured: $(tail -n 3 "$log")"
		merge "${fragments[@]}" >"$obj/fragments"
	fi
	if grep '^CONFIG_.*=y' "$obj/fragments" | grep -vxFf "$obj/.config" >"$obj/dropped"; then
		echo "guest: this kernel does not take $(xargs <"$obj/dropped")" >&2
	fi
	make -C "$kernel" O="$obj" -j "${JOBS:-$(nproc)}" "${kcov[@]}" bzImage >>"$log" 2>&1 ||
		fail "the kernel did not build: $(tail -n 3 "$log")"
}

# add copies a program of this machine into the image, with the libraries that it needs.
add() {
	local program library
	program=$(command -v "$1")
	cp "$program" "$root/bin/"
	for library in $(ldd "$program" 2>/dev/null | grep -o '/[^ ]*' || true); do
		install -D "$library" "$root$library"
	done
}

write_init() {
	cat >"$root/sbin/init" <<'INIT'
#!/bin/busybox sh
/bin/busybox --install -s /bin
export PATH=/bin
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t debugfs debugfs /sys/kernel/debug
mount -t configfs configfs /sys/kernel/config
mount -t securityfs securityfs /sys/kernel/security
mount -t binfmt_misc binfmt_misc /proc/sys/fs/binfmt_misc
mkdir -p /dev/pts /dev/shm
mount -t devpts devpts /dev/pts
mount -t tmpfs tmpfs /tmp
chown -R 0:0 /root
ifconfig lo up
ifconfig eth0 10.0.2.15 up
route add default gw 10.0.2.2
dropbear -E -s -r /etc/host_key 2>/dev/null
while true; do sleep 3600; done
INIT
	chmod +x "$root/sbin/init"
}

# The image is made once: a running manager stops if it changes.
build_image() {
	local root=$dir/root
	[ ! -e "$dir/disk.img" ] || [ "$0" -nt "$dir/disk.img" ] || [ ! -e "$dir/key" ] || return 0
	rm -rf "$root" "$dir/key"
	mkdir -p "$root"/{bin,sbin,etc,dev,proc,sys,tmp,usr,root/.ssh}
	ln -s ../bin "$root/usr/bin"
	add busybox
	add dropbear
	add scp
	ln -s busybox "$root/bin/sh"
	write_init
	echo "root::0:0:root:/root:/bin/sh" >"$root/etc/passwd"
	echo "root:x:0:" >"$root/etc/group"
	ssh-keygen -q -t ed25519 -N '' -C '' -f "$dir/key"
	mv "$dir/key.pub" "$root/root/.ssh/authorized_keys"
	chmod -R go-w "$root/root"
	dropbearkey -t ed25519 -f "$root/etc/host_key" >/dev/null 2>&1
	mke2fs -q -F -t ext4 -d "$root" "$dir/disk.img.partial" 512M >/dev/null
	mv "$dir/disk.img.partial" "$dir/disk.img"
	rm -rf "$root"
}

# Inside another virtual machine, /dev/kvm may be there and never run the kernel.
kvm_works() {
	[ -w /dev/kvm ] || return 1
	timeout 10 qemu-system-x86_64 -enable-kvm -cpu host -display none -nic none -no-reboot -serial "file:$dir/kvm.log" \
		-kernel "$obj/arch/x86/boot/bzImage" -append "console=ttyS0 panic=-1" 2>/dev/null &&
		grep -q "Unable to mount root" "$dir/kvm.log"
}

write_config() {
	local accel="-accel tcg -cpu qemu64" reload=""
	if [ -e "$dir/manager.cfg" ]; then
		echo "guest: $dir/manager.cfg is kept as it is; delete it to have it written again" >&2
		return
	fi
	if kvm_works; then
		accel="-enable-kvm -cpu host"
	else
		echo "guest: KVM does not work here, so QEMU emulates the processor" >&2
	fi
	# Only a manager with our patches knows the key.
	if grep -qa 'json:"seed_dir' "$syzkaller/bin/syz-manager"; then
		reload=$'\n\t'"\"reload\": {\"descriptions\": \"$syzkaller/sys/linux\", \"seed_dir\": \"$dir/seeds\", \"api\": true},"
	fi
	cat >"$dir/manager.cfg" <<CONFIG
{
	"target": "linux/amd64",
	"http": "127.0.0.1:56741",
	"rpc": "127.0.0.1:0",
	"workdir": "$dir/workdir",
	"syzkaller": "$syzkaller",$reload
	"kernel_obj": "$obj",
	"kernel_src": "$kernel",
	"image": "$dir/disk.img",
	"sshkey": "$dir/key",
	"procs": 2,
	"type": "qemu",
	"vm": {
		"count": 1,
		"cpu": 1,
		"mem": 2048,
		"kernel": "$obj/arch/x86/boot/bzImage",
		"qemu_args": "$accel",
		"network_device": "virtio-net-pci",
		"image_device": "drive if=virtio,format=raw,file=",
		"cmdline": "root=/dev/vda rw init=/sbin/init"
	}
}
CONFIG
}

check
mkdir -p "$dir"
build_kernel
build_image
write_config
echo "to fuzz: $syzkaller/bin/syz-manager -config $dir/manager.cfg"
