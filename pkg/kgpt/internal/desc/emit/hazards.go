// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// A call that is described rightly may still end the test machine. Such calls get the attribute
// "snapshot", with which syzkaller runs them only where the machine is restored afterwards.

// isDisabled picks the file through which the executor collects coverage. It gets no resource, since syzkaller's
// tests refuse one that only a disabled call makes.
func (h *handlerPlan) isDisabled() bool {
	return slices.ContainsFunc(h.Paths, func(p iface.Path) bool { return p.Pattern == "/sys/kernel/debug/kcov" })
}

func openHazards(path string) []*syzlang.Expr {
	if strings.HasPrefix(path, "/dev/watchdog") { // Once it has been opened, the machine resets unless it is fed.
		return []*syzlang.Expr{name("snapshot")}
	}
	return nil
}

// commandHazards also takes over what the syzkaller tree says about a command with the same number.
func (pr *printer) commandHazards(c *iface.Call) []*syzlang.Expr {
	// File systems share one number for shutting down, and take any descriptor, the root's too.
	const shutdown = 0x8004587d
	if c.Command.Value == shutdown || strings.HasSuffix(c.Command.Name, "_RESIZE_FS") {
		return []*syzlang.Expr{name("snapshot")}
	}
	for _, other := range pr.opts.Hazards {
		for _, command := range other.Commands {
			if command.Name == c.Command.Name || c.Encoded != 0 && uint32(command.Value) == uint32(c.Command.Value) {
				return slices.DeleteFunc(slices.Clone(other.Decl.Attrs), func(e *syzlang.Expr) bool { return e.Text != "snapshot" })
			}
		}
	}
	return nil
}
