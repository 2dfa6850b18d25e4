// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// frameworks lists what the rules know of. One that needs code of its own is a file of its own.
func frameworks() []*framework {
	return []*framework{
		vfs(),
		{name: "sock", entry: "sock_ioctl", core: "sock", trace: (*extractor).traceCommonOptions},
		block(),
		tty(),
		drm(),
		v4l2(),
		v4l2Subdev(),
		dvb(),
		alsa(),
		usb(),
		watchdog(),
		binder(),
		{name: "fb", entry: "fb_ioctl", hooks: []hook{{Member: member("fb_ops", "fb_ioctl")}}},
		{name: "rtc", entry: "rtc_dev_ioctl", hooks: []hook{{Member: member("rtc_class_ops", "ioctl")}}},
		posixClock(),
		{name: "vfio_device", entry: "vfio_device_fops_unl_ioctl",
			hooks: []hook{{Member: member("vfio_device_ops", "ioctl")}}},
		{finish: disableKcov},
	}
}

// framework is code that many drivers stand behind. It says only what the kernel's code cannot: where its nodes
// appear, and how to tell its drivers from their text. Every field is optional.
type framework struct {
	name string
	// entry is its ioctl function, and also are the functions that any of its drivers may pass commands back to.
	entry string
	also  []string
	// relay is a function that copies the argument for a driver, whose commands are still its own.
	relay string
	paths []string
	// shared starts the paths of its nodes, if old drivers make the same ones themselves.
	shared string
	core   string // The core resource on which the commands work.
	hooks  []hook
	// examples name, for its drivers' other functions, one of its own that most of them use.
	examples map[flow.Member]string
	sets     []valueSet
	// transfers are those of read, write and mmap that its drivers get from it.
	transfers []string
	// openFlags name the flags of open that it gives a meaning to.
	openFlags []string
	// table is its own record in place of file_operations. Such a table is behind the first of its paths.
	table string
	// markers are names that the files mention which register a file_operations with it.
	markers []string
	// numbering are its functions that give a device a number, and folder holds the nodes of those that use the first.
	numbering []string
	folder    string
	// registers says whether a use of a table of operations is its own, and gives the handler the paths from it.
	registers func(x *extractor, h *handler, use site) bool
	// trace follows the calls that it has besides its ioctls.
	trace func(x *extractor, h *handler)
	// finish is given every handler, whether it is the framework's or not, once that has its calls.
	finish func(h *iface.Handler)
}

// hook is a field through which a framework hands commands to a driver.
type hook struct {
	flow.Member
	marker string // A name that the files of its drivers mention, if not the record's.
	// opens finds the nodes that a driver has apart from those of its framework.
	opens func(x *extractor, h *handler, impl implementation)
}

func member(record, field string) flow.Member { return flow.Member{Record: record, Field: field} }

// frameworkWith returns the first framework that passes a test, or nil.
func (x *extractor) frameworkWith(test func(*framework) bool) *framework {
	if i := slices.IndexFunc(x.frameworks, test); i >= 0 {
		return x.frameworks[i]
	}
	return nil
}

// frameworkBehind returns the framework that hands commands to its drivers through a member, or nil.
func (x *extractor) frameworkBehind(member flow.Member) (*framework, hook) {
	for _, fw := range x.frameworks {
		for _, hook := range fw.hooks {
			if hook.Member == member {
				return fw, hook
			}
		}
	}
	return nil, hook{}
}

func (x *extractor) ownerOfTable(record string) *framework {
	return x.frameworkWith(func(fw *framework) bool { return record != "" && fw.table == record })
}

// ioctlField returns the field of a table of operations that takes ioctls, or "" for another record.
func (x *extractor) ioctlField(record string) string {
	switch {
	case record == "proc_ops":
		return "proc_ioctl"
	case record == "file_operations" || x.ownerOfTable(record) != nil:
		return "unlocked_ioctl"
	}
	return ""
}

// isDescribedApart tells the records whose functions are no drivers of the handler that calls them:
// they are handlers themselves, or belong to a network device that the argument names.
func (x *extractor) isDescribedApart(record string) bool {
	return x.ioctlField(record) != "" ||
		slices.Contains([]string{"proto_ops", "proto", "net_device_ops", "scsi_host_template"}, record)
}

// valueSet says which macros go into some fields, where only each driver's own tables show it.
type valueSet struct {
	records        string // The start of their names.
	fields         []string
	header, prefix string
}
