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
	// family is set for a row of netlink messages. It names a generic family, or with a last "_" several.
	family string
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
	{name: "vhost-net", selectors: list("drivers/vhost/net.c"), byHand: list("socket_vnet.txt"),
		files: list("drivers/vhost/*"), others: list("vsock", "vdpa")},
	simple("autofs", "fs_ioctl_autofs.txt", "fs/autofs/dev-ioctl.c", "fs/autofs/*"),
	simple("udmabuf", "dev_udmabuf.txt", "drivers/dma-buf/udmabuf.c"),
	{name: "sw_sync", selectors: list("drivers/dma-buf/sw_sync.c", "drivers/dma-buf/sync_file.c"),
		byHand: list("dev_sw_sync.txt"),
		files:  list("drivers/dma-buf/sw_sync.c", "drivers/dma-buf/sync_*")},
	{name: "rds", selectors: list("net/rds"), byHand: list("socket_rds.txt"),
		files: list("net/rds/*")},
	{name: "can", selectors: list("net/can/raw.c", "net/can/bcm.c"), byHand: list("socket_can.txt"),
		files: list("net/can/*")},
	simple("dm", "", "drivers/md/dm-ioctl.c", "drivers/md/*"),
	simple("pps", "", "drivers/pps/pps.c", "drivers/pps/*"),
	simple("gpio", "", "drivers/gpio/gpiolib-cdev.c"),
	simple("ubi", "", "drivers/mtd/ubi/cdev.c", "drivers/mtd/ubi/*"),
	simple("lirc", "", "drivers/media/rc/lirc_dev.c"),
	simple("ppdev", "", "drivers/char/ppdev.c"),
	simple("mctp", "", "net/mctp/af_mctp.c", "net/mctp/*"),
}

// socket is a family, or a protocol of one, with a folder to itself.
func socket(name, byHand, folder string) *driver {
	return &driver{name: name, selectors: list(folder), byHand: list(byHand), files: list(folder + "/*")}
}

// wide has the drivers that only the wide guest has. The rules were written with the known ones in view. The others are
// those with ten hand-written calls or more, in three parts by a seeded draw, so that one can be kept to judge by.
// The draw also had qrtr, whose sockets the guest refuses to make.
var wide = map[string][]*driver{
	"known": {
		simple("binder", "dev_binder.txt", "drivers/android/binder.c", "drivers/android/*"),
		simple("alg", "socket_alg.txt", "crypto/af_alg.c", "crypto/algif_*"),
		socket("key", "socket_key.txt", "net/key"),
		simple("uhid", "dev_uhid.txt", "drivers/hid/uhid.c"),
		socket("sctp", "socket_inet_sctp.txt", "net/sctp"),
		simple("sg", "dev_sg.txt", "drivers/scsi/sg.c", "drivers/scsi/scsi_ioctl.c"),
	},
	"first": {
		simple("usbfs", "dev_bus_usb.txt", "drivers/usb/core/devio.c"),
		{name: "dsp", selectors: list("sound/core/oss"), byHand: list("dev_dsp.txt"),
			files: list("sound/core/oss/*")},
		simple("floppy", "dev_floppy.txt", "drivers/block/floppy.c"),
		simple("rdma_cm", "dev_infiniband_rdma_cm.txt", "drivers/infiniband/core/ucma.c", "drivers/infiniband/core/cma.c"),
		simple("snd_timer", "dev_snd_timer.txt", "sound/core/timer.c"),
		simple("usbmon", "dev_usbmon.txt", "drivers/usb/mon/mon_bin.c"),
		simple("ieee802154", "socket_ieee802154.txt", "net/ieee802154/socket.c"),
		socket("dccp", "socket_inet_dccp.txt", "net/dccp"),
		simple("l2tp", "socket_inet_l2tp.txt", "net/l2tp/l2tp_ip.c", "net/l2tp/l2tp_ip6.c"),
		simple("isdn", "socket_isdn.txt", "drivers/isdn/mISDN/socket.c", "drivers/isdn/mISDN/timerdev.c"),
		simple("netlink", "socket_netlink.txt", "net/netlink/af_netlink.c"),
		socket("packet", "socket_packet.txt", "net/packet"),
		socket("phonet", "socket_phonet.txt", "net/phonet"),
		socket("tipc", "socket_tipc.txt", "net/tipc"),
	},
	"second": {
		simple("cec", "dev_cec.txt", "drivers/media/cec/core/cec-api.c", "drivers/media/cec/core/*"),
		simple("dvb_frontend", "dev_dvb_frontend.txt", "drivers/media/dvb-core/dvb_frontend.c"),
		simple("fb", "dev_fb.txt", "drivers/video/fbdev/core/fb_chrdev.c", "drivers/video/fbdev/core/*"),
		simple("i2c", "dev_i2c.txt", "drivers/i2c/i2c-dev.c", "drivers/i2c/i2c-core-*"),
		simple("nbd", "dev_nbd.txt", "drivers/block/nbd.c"),
		simple("snd_control", "dev_snd_control.txt", "sound/core/control.c"),
		simple("snd_seq", "dev_snd_seq.txt", "sound/core/seq/seq_clientmgr.c", "sound/core/seq/*"),
		socket("ax25", "socket_ax25.txt", "net/ax25"),
		{name: "bluetooth", selectors: list("net/bluetooth"), byHand: list("socket_bluetooth.txt"),
			files: list("net/bluetooth/*", "net/bluetooth/*/*")},
		socket("netrom", "socket_netrom.txt", "net/netrom"),
		socket("nfc", "socket_nfc.txt", "net/nfc"),
		socket("rose", "socket_rose.txt", "net/rose"),
	},
	"third": {
		{name: "iommufd", selectors: list("drivers/iommu/iommufd/main.c"), byHand: list("dev_iommu.txt"),
			files: list("drivers/iommu/iommufd/*")},
		simple("mtd", "dev_mtd.txt", "drivers/mtd/mtdchar.c"),
		simple("sequencer", "dev_sequencer.txt", "sound/core/seq/oss/seq_oss.c", "sound/core/seq/oss/*"),
		simple("snd_midi", "dev_snd_midi.txt", "sound/core/rawmidi.c"),
		simple("snd_pcm", "dev_snd_pcm.txt", "sound/core/pcm_native.c", "sound/core/pcm*"),
		socket("llc", "socket_llc.txt", "net/llc"),
		socket("rxrpc", "socket_rxrpc.txt", "net/rxrpc"),
		socket("x25", "socket_x25.txt", "net/x25"),
		socket("xdp", "socket_xdp.txt", "net/xdp"),
		simple("vmci", "vmw_vmci.txt", "drivers/misc/vmw_vmci/vmci_host.c", "drivers/misc/vmw_vmci/*"),
	},
}

// family is a generic netlink family.
func family(name string, files ...string) *driver {
	return &driver{name: name, selectors: list(name), files: files, family: name}
}

// messages has the parts that need the guest with netlink. The first is a seeded draw from the generic families that
// are described by hand, and that the guest has.
var messages = map[string][]*driver{
	"netlink": {
		family("l2tp", "net/l2tp/*"),
		family("TIPCv2", "net/tipc/*"),
		family("team", "drivers/net/team/*"),
		family("NLBL_UNLBL", "net/netlabel/*"),
		family("TIPC", "net/tipc/*"),
		family("NLBL_MGMT", "net/netlabel/*"),
		family("nbd", "drivers/block/nbd.c"),
		family("IPVS", "net/netfilter/ipvs/*"),
	},
	"netlink-known": {
		family("gtp", "drivers/net/gtp.c"),
		family("fou", "net/ipv4/fou_*"),
		family("wireguard", "drivers/net/wireguard/*"),
		family("mptcp_pm", "net/mptcp/*"),
	},
	"netlink-new": {
		{name: "ovs", selectors: list("net/openvswitch"), files: list("net/openvswitch/*"), family: "ovs_"},
		{name: "vxlan", selectors: list("drivers/net/vxlan"), files: list("drivers/net/vxlan/*"), family: "vxlan"},
		family("ethtool", "net/ethtool/*"),
		family("devlink", "net/devlink/*", "drivers/net/netdevsim/*"),
	},
}
