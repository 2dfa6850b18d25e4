// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"path"
	"slices"
	"strings"
)

// driver is a row of the table.
type driver struct {
	name string
	// selectors are for generate. byHand are the files of syzkaller's with its calls, if it has any.
	selectors, byHand []string
	// files are patterns for its source files.
	files []string
	// others are words in the names of other drivers' calls that share its hand-written files.
	others []string
}

func (d *driver) excludes(call string) bool {
	return slices.ContainsFunc(d.others, func(word string) bool { return strings.Contains(strings.ToLower(call), word) })
}

func (d *driver) owns(file string) bool {
	return slices.ContainsFunc(d.files, func(pattern string) bool {
		matches, _ := path.Match(pattern, file)
		return matches
	})
}

func list(items ...string) []string { return items }

// simple is a driver whose first file selects it.
func simple(name, byHand string, files ...string) *driver {
	d := &driver{name: name, selectors: files[:1], files: files}
	if byHand != "" {
		d.byHand = list(byHand)
	}
	return d
}

var drivers = []*driver{
	simple("uinput", "dev_uinput.txt", "drivers/input/misc/uinput.c"),
	simple("evdev", "dev_input.txt", "drivers/input/evdev.c"),
	simple("ppp", "dev_ppp.txt", "drivers/net/ppp/ppp_generic.c"),
	simple("tun", "dev_net_tun.txt", "drivers/net/tun.c"),
	simple("loop", "dev_loop.txt", "drivers/block/loop.c"),
	{"vhost-net", list("drivers/vhost/net.c"), list("socket_vnet.txt"), list("drivers/vhost/*"), list("vsock", "vdpa")},
	simple("autofs", "fs_ioctl_autofs.txt", "fs/autofs/dev-ioctl.c", "fs/autofs/*"),
	simple("udmabuf", "dev_udmabuf.txt", "drivers/dma-buf/udmabuf.c"),
	{"sw_sync", list("drivers/dma-buf/sw_sync.c", "drivers/dma-buf/sync_file.c"), list("dev_sw_sync.txt"),
		list("drivers/dma-buf/sw_sync.c", "drivers/dma-buf/sync_*"), nil},
	{"rds", list("net/rds"), list("socket_rds.txt"), list("net/rds/*"), nil},
	{"can", list("net/can/raw.c", "net/can/bcm.c"), list("socket_can.txt"), list("net/can/*"), nil},
	simple("dm", "", "drivers/md/dm-ioctl.c", "drivers/md/*"),
	simple("pps", "", "drivers/pps/pps.c", "drivers/pps/*"),
	simple("gpio", "", "drivers/gpio/gpiolib-cdev.c"),
	simple("ubi", "", "drivers/mtd/ubi/cdev.c", "drivers/mtd/ubi/*"),
	simple("lirc", "", "drivers/media/rc/lirc_dev.c"),
	simple("ppdev", "", "drivers/char/ppdev.c"),
	simple("mctp", "", "net/mctp/af_mctp.c", "net/mctp/*"),
}
