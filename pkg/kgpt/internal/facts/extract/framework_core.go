// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// vfs has the ioctls that work on any file.
func vfs() *framework {
	return &framework{name: "vfs", entry: "do_vfs_ioctl", core: "fd", finish: func(h *iface.Handler) {
		// File systems share one number for shutting down, and take any descriptor, the root's too.
		const shutdown = 0x8004587d
		for _, c := range h.Calls {
			c.Hazardous = c.Hazardous ||
				c.Syscall == "ioctl" && (c.Command.Value == shutdown || strings.HasSuffix(c.Command.Name, "_RESIZE_FS"))
		}
	}}
}

// disableKcov keeps the fuzzer from the file through which its executor collects coverage.
func disableKcov(h *iface.Handler) {
	h.Disabled = h.Disabled ||
		slices.ContainsFunc(h.Paths, func(p iface.Path) bool { return p.Pattern == "/sys/kernel/debug/kcov" })
}

// madeBySyscall returns syzkaller's resource for what the system call in a handler's file returns, or else "fd".
func (x *extractor) madeBySyscall(h *handler) string {
	made := map[string]string{"perf_event_open": "fd_perf", "inotify_init": "fd_inotify", "seccomp": "fd_seccomp",
		"fanotify_init": "fd_fanotify", "timerfd_create": "fd_timer", "epoll_create": "fd_epoll"}
	tokens := index.Tokens(x.Tree.Index.Text(h.Evidence.File))
	for i := 2; i < len(tokens); i++ {
		if strings.HasPrefix(tokens[i-2], "SYSCALL_DEFINE") && made[tokens[i]] != "" {
			return made[tokens[i]]
		}
	}
	return "fd"
}
