// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
)

// framework is an ioctl function that many drivers stand behind. The table says only what the code
// cannot: where the framework's nodes appear, and how to tell its drivers from their text.
type framework struct {
	name  string
	entry string
	// also are functions that any of its drivers may pass commands back to.
	also  []string
	paths []string
	core  string // The core resource on which the commands work.
	hooks []hook
	// transfers are those of read, write and mmap that its drivers get from it.
	transfers []string
}

// hook is a field through which a framework hands commands to a driver.
type hook struct {
	flow.Member
	marker string // A name that the files of its drivers mention, if not the record's.
}

func hookOn(record, field string) hook {
	return hook{Member: flow.Member{Record: record, Field: field}}
}

func frameworks() []*framework {
	return []*framework{
		{name: "vfs", entry: "do_vfs_ioctl", core: "fd"},
		{name: "sock", entry: "sock_ioctl", core: "sock"},
		{name: "block", entry: "blkdev_ioctl", hooks: []hook{hookOn("block_device_operations", "ioctl")}},
		{name: "tty", entry: "tty_ioctl", also: []string{"n_tty_ioctl_helper", "tty_mode_ioctl"},
			paths: []string{"/dev/ptmx", "/dev/tty"},
			hooks: []hook{hookOn("tty_operations", "ioctl"), hookOn("tty_ldisc_ops", "ioctl")}},
		{name: "drm", entry: "drm_ioctl", paths: []string{"/dev/dri/card#", "/dev/dri/renderD128"},
			hooks: []hook{hookOn("drm_driver", "ioctls")}, transfers: []string{"read", "mmap"}},
		{name: "v4l2", entry: "video_ioctl2", paths: videoPaths(),
			hooks: []hook{hookOn("v4l2_ioctl_ops", "vidioc_default")}, transfers: []string{"read", "write", "mmap"}},
		{name: "v4l2_subdev", entry: "subdev_ioctl", paths: []string{"/dev/v4l-subdev#"},
			hooks: []hook{hookOn("v4l2_subdev_core_ops", "ioctl")}},
		{name: "dvb", entry: "dvb_generic_ioctl", hooks: []hook{hookOn("dvb_device", "kernel_ioctl")}},
		{name: "snd_hwdep", entry: "snd_hwdep_ioctl",
			hooks: []hook{{flow.Member{Record: "snd_hwdep_ops", Field: "ioctl"}, "snd_hwdep"}}},
		{name: "fb", entry: "fb_ioctl", hooks: []hook{hookOn("fb_ops", "fb_ioctl")}},
		{name: "watchdog", entry: "watchdog_ioctl", hooks: []hook{hookOn("watchdog_ops", "ioctl")}},
		{name: "rtc", entry: "rtc_dev_ioctl", hooks: []hook{hookOn("rtc_class_ops", "ioctl")}},
		{name: "posix_clock", entry: "posix_clock_ioctl", hooks: []hook{hookOn("posix_clock_operations", "ioctl")}},
		{name: "vfio_device", entry: "vfio_device_fops_unl_ioctl", hooks: []hook{hookOn("vfio_device_ops", "ioctl")}},
	}
}

// frameworkBehind returns the framework that hands commands to its drivers through a member, or nil.
func frameworkBehind(member flow.Member) (*framework, hook) {
	for _, fw := range frameworks() {
		for _, hook := range fw.hooks {
			if hook.Member == member {
				return fw, hook
			}
		}
	}
	return nil, hook{}
}

func videoPaths() []string {
	return []string{"/dev/video#", "/dev/vbi#", "/dev/radio#", "/dev/swradio#", "/dev/v4l-touch#"}
}

// stopFunctions are described once, with their framework, and not again with each driver that calls them.
func stopFunctions() map[string]bool {
	stop := map[string]bool{}
	for _, fw := range frameworks() {
		for _, name := range append(fw.also, fw.entry) {
			stop[name] = true
		}
	}
	return stop
}

// ioctlField returns the field of a table of operations that takes ioctls, or "" for another record.
func ioctlField(record string) string {
	switch record {
	case "file_operations", "v4l2_file_operations":
		return "unlocked_ioctl"
	case "proc_ops":
		return "proc_ioctl"
	}
	return ""
}

// isDescribedApart tells the records whose functions are no drivers of the handler that calls them:
// they are handlers themselves, or belong to a network device that the argument names.
func isDescribedApart(record string) bool {
	return ioctlField(record) != "" ||
		slices.Contains([]string{"proto_ops", "proto", "net_device_ops", "scsi_host_template"}, record)
}

// ossPaths gives the nodes of the Open Sound System by the type that a driver registers.
func ossPaths(registered string) []string {
	return map[string][]string{
		"SNDRV_OSS_DEVICE_TYPE_MIXER":     {"/dev/mixer"},
		"SNDRV_OSS_DEVICE_TYPE_SEQUENCER": {"/dev/sequencer"},
		"SNDRV_OSS_DEVICE_TYPE_MUSIC":     {"/dev/sequencer2"},
		"SNDRV_OSS_DEVICE_TYPE_PCM":       {"/dev/dsp", "/dev/audio"},
		"SNDRV_OSS_DEVICE_TYPE_MIDI":      {"/dev/midi"},
	}[registered]
}
