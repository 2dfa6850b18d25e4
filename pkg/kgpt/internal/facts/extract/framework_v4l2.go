// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import "github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"

func v4l2() *framework {
	const header, controls = "include/uapi/linux/videodev2.h", "include/uapi/linux/v4l2-controls.h"
	examples := map[flow.Member]string{}
	for _, name := range []string{"reqbufs", "create_bufs", "querybuf", "qbuf", "dqbuf", "expbuf", "prepare_buf"} {
		examples[member("v4l2_ioctl_ops", "vidioc_"+name)] = "vb2_ioctl_" + name
	}
	return &framework{name: "v4l2", entry: "video_ioctl2", relay: "video_usercopy", table: "v4l2_file_operations",
		paths:    []string{"/dev/video#", "/dev/vbi#", "/dev/radio#", "/dev/swradio#", "/dev/v4l-touch#"},
		examples: examples, sets: []valueSet{
			{"v4l2_control", []string{"id"}, controls, "V4L2_CID_"},
			{"v4l2_ext_control", []string{"id"}, controls, "V4L2_CID_"},
			{"v4l2_query", []string{"id"}, controls, "V4L2_CID_"},
			{"v4l2_ext_controls", []string{"which", "ctrl_class"}, controls, "V4L2_CTRL_CLASS_"},
			{"v4l2_sdr", []string{"pixelformat"}, header, "V4L2_SDR_FMT_"},
			{"v4l2_meta", []string{"dataformat"}, header, "V4L2_META_FMT_"},
			{"v4l2_", []string{"pixelformat", "pixel_format"}, header, "V4L2_PIX_FMT_"},
			{"v4l2_", []string{"code", "mbus_code"}, "include/uapi/linux/media-bus-format.h", "MEDIA_BUS_FMT_"}},
		hooks: []hook{{Member: member("v4l2_ioctl_ops", "vidioc_default")}}, transfers: []string{"read", "write", "mmap"}}
}

func v4l2Subdev() *framework {
	return &framework{name: "v4l2_subdev", entry: "subdev_ioctl", paths: []string{"/dev/v4l-subdev#"},
		hooks: []hook{{Member: member("v4l2_subdev_core_ops", "ioctl")}}}
}
