// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// stopsMachine tells the functions after which a test machine no longer answers, or has lost its memory's content.
func stopsMachine(name string) bool {
	switch name {
	case "kernel_power_off", "kernel_restart", "kernel_halt", "emergency_restart", "machine_restart", "machine_power_off",
		"orderly_poweroff", "orderly_reboot", "hibernation_platform_enter", "hibernation_snapshot", "hibernation_restore",
		"suspend_devices_and_enter", "pm_suspend", "freeze_processes", "__handle_sysrq":
		return true
	}
	return false
}

// noteHazard records a call that can end the test machine, by itself or since the user says where it writes.
func (c *callSite) noteHazard(callee function) {
	isHazard := stopsMachine(callee.name)
	switch name := callee.name; {
	case c.searching || c.Hazard != Pos{}:
		return
	case strings.HasPrefix(name, "wrmsr"):
		// KVM gives the host its own values back.
		isHazard = slices.ContainsFunc(c.args, isUsers) && !strings.Contains(c.decl.File, "/kvm/")
	case name == "outb" || name == "outw" || name == "outl":
		port, ok := c.arg(1).(data)
		isHazard = ok && port.slot == c.position
	case name == "xlate_dev_mem_ptr":
		isHazard = true
	case !isHazard && c.reach() == nowhere: // It is not followed.
		isHazard = slices.ContainsFunc(refsOf(callee.unit.Decl(name)), stopsMachine)
	}
	if isHazard {
		c.Hazard = c.pos(c.node)
	}
}

func refsOf(decl *ctree.Decl) []string {
	if decl == nil {
		return nil
	}
	return decl.Refs
}

// noteSleep records the longest time for which the code sleeps whenever the call succeeds.
func (c *callSite) noteSleep(name string) {
	n, ok := c.arg(0).(number)
	if name == "ssleep" {
		n.val *= 1000
	} else if !strings.HasPrefix(name, "msleep") {
		return
	}
	for f := c.frame; ok && f != nil; f = f.caller {
		ok = f.state == nil || !f.state.unsure
	}
	if ok && !n.stale {
		c.Sleep = max(c.Sleep, n.val)
	}
}
