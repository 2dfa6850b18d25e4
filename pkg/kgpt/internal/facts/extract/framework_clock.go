// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

func posixClock() *framework {
	opens := func(x *extractor, h *handler, impl implementation) {
		x.findNodePaths(h, siteOf(impl.owner, impl.value), anyScope)
	}
	return &framework{name: "posix_clock", entry: "posix_clock_ioctl", numbering: []string{"posix_clock_register"},
		hooks: []hook{{Member: member("posix_clock_operations", "ioctl"), opens: opens}}}
}
