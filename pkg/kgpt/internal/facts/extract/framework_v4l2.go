// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

func v4l2() *framework {
	return &framework{name: "v4l2", entry: "video_ioctl2", relay: "video_usercopy", table: "v4l2_file_operations",
		paths: []string{"/dev/video#", "/dev/vbi#", "/dev/radio#", "/dev/swradio#", "/dev/v4l-touch#"},
		hooks: []hook{{Member: member("v4l2_ioctl_ops", "vidioc_default")}}, transfers: []string{"read", "write", "mmap"}}
}

func v4l2Subdev() *framework {
	return &framework{name: "v4l2_subdev", entry: "subdev_ioctl", paths: []string{"/dev/v4l-subdev#"},
		hooks: []hook{{Member: member("v4l2_subdev_core_ops", "ioctl")}}}
}
