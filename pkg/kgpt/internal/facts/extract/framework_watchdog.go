// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Once a watchdog has been opened, the machine resets unless it is fed. Old drivers make that node themselves.
func watchdog() *framework {
	return &framework{name: "watchdog", entry: "watchdog_ioctl", hooks: []hook{{Member: member("watchdog_ops", "ioctl")}},
		shared: "/dev/watchdog",
		finish: func(h *iface.Handler) {
			h.Hazardous = h.Hazardous ||
				slices.ContainsFunc(h.Paths, func(p iface.Path) bool { return strings.HasPrefix(p.Pattern, "/dev/watchdog") })
		}}
}
