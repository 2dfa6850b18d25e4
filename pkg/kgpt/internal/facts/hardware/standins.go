// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hardware

import (
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// StandIn is a device that the kernel or QEMU makes up for a framework. Without options, the framework has none.
type StandIn struct {
	Name    string
	Options []string
	// Cmdline has the kernel's parameters with which the device is there at boot.
	Cmdline string
}

// standIns lists them by the start of the paths that have a framework's handlers. The first that fits counts.
// A file may be followed by a table of operations, if the device lacks only that one's node.
const standIns = `
drivers/media/v4l2-core/v4l2-subdev | vimc         | VIDEO_VIMC
drivers/media/v4l2-core/v4l2-       | vivid        | VIDEO_VIVID | vivid.n_devs=1
drivers/media/mc/                   | vicodec      | VIDEO_VICODEC
drivers/media/cec/core/             | vivid        | VIDEO_VIVID VIDEO_VIVID_CEC | vivid.n_devs=1
drivers/media/dvb-core/dvb_ca
drivers/media/dvb-core/dvb_net
drivers/media/dvb-core/             | vidtv        | DVB_VIDTV
drivers/media/rc/lirc               | rc-loopback  | RC_LOOPBACK
drivers/mtd/ubi/                    | mtdram       | MTD_MTDRAM | ubi.mtd=0
drivers/mtd/mtdchar                 | nandsim      | MTD_NAND_NANDSIM
drivers/mtd/mtd_blkdevs             | nandsim      | MTD_NAND_NANDSIM MTD_BLOCK
drivers/scsi/st.                    | scsi_debug   | SCSI_DEBUG | scsi_debug.ptype=1
drivers/scsi/sr.                    | scsi_debug   | SCSI_DEBUG | scsi_debug.ptype=5
drivers/scsi/ch.                    | scsi_debug   | SCSI_DEBUG | scsi_debug.ptype=8
drivers/scsi/sd.                    | scsi_debug   | SCSI_DEBUG
drivers/scsi/sg.                    | scsi_debug   | SCSI_DEBUG
block/bsg.                          | scsi_debug   | SCSI_DEBUG BLK_DEV_BSG
block/                              | null_blk     | BLK_DEV_NULL_BLK
drivers/block/floppy                | QEMU's drive | BLK_DEV_FD
drivers/nvdimm/bus.c:nvdimm_fops
drivers/nvdimm/bus                  | pmem         | X86_PMEM_LEGACY BLK_DEV_PMEM | memmap=64M!1G
drivers/gpu/drm/drm_                | vkms         | DRM_VKMS
drivers/video/fbdev/core/           | vfb          | FB_VIRTUAL | video=vfb:
sound/core/rawmidi                  | virmidi      | SND_VIRMIDI
sound/core/control                  | snd-dummy    | SND_DUMMY
sound/core/pcm                      | snd-dummy    | SND_DUMMY
sound/core/oss/                     | snd-dummy    | SND_DUMMY
sound/core/timer                    | snd-hrtimer  | SND_HRTIMER
sound/core/seq/                     | snd-seq-dummy | SND_SEQ_DUMMY
drivers/gpio/gpiolib                | gpio-mockup  | GPIO_MOCKUP | gpio-mockup.gpio_mockup_ranges=-1,32
drivers/pps/generators/             | pps_gen-dummy | PPS_GENERATOR_DUMMY
drivers/pps/pps.                    | pps-ktimer   | PPS_CLIENT_KTIMER
drivers/ptp/ptp_c                   | netdevsim    | NETDEVSIM PTP_1588_CLOCK_MOCK
drivers/rtc/dev.                    | rtc-test     | RTC_DRV_TEST
drivers/watchdog/watchdog_          | softdog      | SOFT_WATCHDOG | softdog.soft_noboot=1
drivers/i2c/i2c-dev                 | QEMU's SMBus | I2C_PIIX4
drivers/input/evdev                 | QEMU's keyboard | KEYBOARD_ATKBD SERIO_I8042
drivers/usb/core/                   | dummy_hcd    | USB_DUMMY_HCD
drivers/usb/mon/                    | dummy_hcd    | USB_DUMMY_HCD
drivers/comedi/comedi_              | comedi_test  | COMEDI_TEST
drivers/dma-buf/dma-heap            | the system heap | DMABUF_HEAPS_SYSTEM
drivers/vdpa/vdpa.                  | vdpa_sim     | VDPA_SIM_NET
drivers/infiniband/core/nldev       | rxe          | RDMA_RXE
drivers/char/ppdev                  | QEMU's parallel port | PARPORT_PC | parport=0x378,none
drivers/char/lp.                    | QEMU's parallel port | PARPORT_PC | parport=0x378,none
drivers/char/hpet                   | QEMU's HPET  | HPET
drivers/char/nvram                  | QEMU's CMOS  | NVRAM
drivers/tty/tty_io                  | pty          | UNIX98_PTYS
drivers/tty/pty                     | pty          | UNIX98_PTYS
drivers/tty/vt/                     | the console  | VT
drivers/tty/serial/serial_core      | QEMU's UART  | SERIAL_8250
drivers/net/wwan/wwan_core          | wwan_hwsim   | WWAN_HWSIM
drivers/dpll/
net/ncsi/
net/devlink/                        | netdevsim    | NETDEVSIM
net/ethtool/                        | netdevsim    | NETDEVSIM
net/psp/                            | netdevsim    | NETDEVSIM
net/shaper/
net/wireless/                       | mac80211_hwsim | MAC80211_HWSIM RFKILL
net/ieee802154/                     | mac802154_hwsim | IEEE802154_HWSIM
net/nfc/                            | virtual_ncidev | NFC_VIRTUAL_NCI
net/bluetooth/                      | vhci         | BT_HCIVHCI
net/can/                            | vcan         | CAN_VCAN
net/atm/                            | adummy       | ATM_DUMMY
`

// standInFor returns that of the framework which a handler is a part of, or nil.
func standInFor(h *iface.Handler) *StandIn {
	for line := range strings.Lines(strings.TrimSpace(standIns)) {
		columns := strings.Split(line+"|||", "|")
		if strings.HasPrefix(h.Evidence.File+":"+h.Symbol, strings.TrimSpace(columns[0])) {
			return &StandIn{strings.TrimSpace(columns[1]), strings.Fields(columns[2]), strings.TrimSpace(columns[3])}
		}
	}
	return nil
}
