// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

func tty() *framework {
	return &framework{name: "tty", entry: "tty_ioctl", openFlags: []string{"O_NOCTTY"},
		also:  []string{"n_tty_ioctl_helper", "tty_mode_ioctl"},
		paths: []string{"/dev/ptmx", "/dev/tty"}, hooks: []hook{
			{Member: member("tty_operations", "ioctl"), opens: (*extractor).findTerminals},
			{Member: member("tty_ldisc_ops", "ioctl"), opens: (*extractor).addDiscipline}}}
}

func (x *extractor) findTerminals(h *handler, impl implementation) {
	// Pseudo-terminals are opened through the framework's own node.
	if unit := impl.owner.Unit(); !x.Tree.Index.Has(unit.File, index.Mention, "TTY_DRIVER_TYPE_PTY") {
		h.addNames("/dev/", x.memberTexts(unit, member("tty_driver", "name")), "#")
	}
}

// addDiscipline adds the call that puts a line discipline on a terminal.
func (x *extractor) addDiscipline(h *handler, impl implementation) {
	number := impl.init.Field("num")
	i := slices.IndexFunc(h.parent.calls, func(c *call) bool { return c.label == "TIOCSETD" })
	if number.Symbol() == "" || i < 0 {
		return
	}
	c := &call{label: "TIOCSETD", shared: true, site: flow.Pos{File: impl.owner.File, Line: impl.owner.Line}}
	c.Syscall, c.Command = "ioctl", h.parent.calls[i].Command
	c.Evidence = declared(impl.owner, "the line discipline's number")
	c.Arg = &iface.Type{Kind: iface.Pointer, Size: 8, Dir: iface.In, Elem: &iface.Type{Kind: iface.Fixed, Size: 4,
		Values: []iface.Const{x.constant(flow.Expr{Unit: impl.owner.Unit(), Node: number})}}}
	h.calls = append(h.calls, c)
}
