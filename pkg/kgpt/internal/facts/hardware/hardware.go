// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package hardware tells which handlers a virtual machine has, and which made-up devices give it others.
package hardware

import (
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/callgraph"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Need is what it takes, besides its code, for a handler to be there.
type Need string

const (
	Nothing Need = "nothing"
	Virtual Need = "a virtual device"
	Mount   Need = "a mount"
	Device  Need = "hardware"
)

// Access is the way to a handler. StandIn is set if it needs a virtual device.
type Access struct {
	Need    Need
	StandIn *StandIn
}

// Survey follows what each driver does when the kernel starts. It is safe for concurrent use.
type Survey struct {
	graph  *callgraph.Graph
	starts store.Memo[*callgraph.Node, *start]
}

func NewSurvey(graph *callgraph.Graph) *Survey { return &Survey{graph: graph} }

// Of gives the access to a handler. One whose descriptor is made by a call is as far away as the nearest of its group.
func (s *Survey) Of(g *iface.Group, h *iface.Handler) Access {
	best := s.own(g, h)
	for _, other := range g.Handlers {
		if best.Need == Device && len(h.Paths) == 0 && g.Kind == iface.Device && len(other.Paths) != 0 {
			best = s.own(g, other)
		}
	}
	return best
}

func (s *Survey) own(g *iface.Group, h *iface.Handler) Access {
	if standIn := standInFor(h); standIn != nil && len(standIn.Options) != 0 {
		return Access{Virtual, standIn}
	} else if standIn != nil {
		return Access{Need: Device}
	}
	isNetwork := g.Kind == iface.Socket || g.Kind == iface.Netlink
	switch {
	case g.Kind == iface.FileSystem:
		return Access{Need: Mount}
	case isNetwork && !isDriver(h.Evidence.File) || isOfSyscall(g) || s.isMadeAtBoot(h, isNetwork):
		return Access{Need: Nothing}
	}
	return Access{Need: Device}
}

func isDriver(file string) bool {
	top, _, _ := strings.Cut(file, "/")
	return slices.Contains([]string{"drivers", "sound", "arch", "virt"}, top)
}

// isOfSyscall tells the descriptors that a system call of their own makes, such as those of epoll.
func isOfSyscall(g *iface.Group) bool {
	return !slices.ContainsFunc(g.Handlers,
		func(h *iface.Handler) bool { return len(h.Paths) != 0 || isDriver(h.Evidence.File) })
}

// initcalls are the macros that have a function run at boot, at any of the levels of linux/init.h.
var initcalls = strings.Fields(`module_init module_misc_device builtin_misc_device __initcall
	early_initcall pure_initcall rootfs_initcall console_initcall core_initcall core_initcall_sync
	postcore_initcall postcore_initcall_sync arch_initcall arch_initcall_sync subsys_initcall subsys_initcall_sync
	fs_initcall fs_initcall_sync device_initcall device_initcall_sync late_initcall late_initcall_sync`)

// isMadeAtBoot says whether an initcall makes a handler's node, and does not look for hardware first. The others get
// their nodes when a bus finds a device.
func (s *Survey) isMadeAtBoot(h *iface.Handler, isNetwork bool) bool {
	table := s.graph.At(h.Evidence.File, h.Evidence.Line)
	for _, n := range s.graph.Walk(h.Unit).Mentioning(initcalls...) {
		if !slices.Contains(initcalls, n.Name) {
			continue
		}
		if st := s.starts.Get(n, func() *start { return s.follow(n) }); st.registers(table) &&
			(isNetwork || st.uses(makesNode) && !st.uses(probes)) {
			return true
		}
	}
	return false
}

var (
	makesNode = regexp.MustCompile(`^((module|builtin)_misc_device|misc_register|device_create(_with_groups)?|` +
		`cdev_device_add|device_(add|register)|(device_)?add_disk|proc_create\w*|debugfs_create_file\w*|` +
		`trace(fs)?_create_file|drm_dev_register|` +
		`tty_(port_)?register_(driver|device|ldisc)|video_register_device|snd_card_register|register_framebuffer)$`)
	makesDevice = regexp.MustCompile(`^(platform_device_(register\w*|add)|faux_device_create)$`)
	probes      = regexp.MustCompile(`^(\w*request_(mem_|muxed_)?region|in[bwl](_p)?|\w*ioremap\w*|request_irq|dmi_\w+|` +
		`pci_get_\w+|for_each_pci_dev|\w*xen_\w*domain|x86_match_cpu|cc_platform_has|boot_cpu_has|cpu_feature_enabled|` +
		`efi_\w+|acpi_(get|dev|walk|eval)\w+|of_find_\w+|hypervisor_is_type|x86_hyper_type|hv_\w*(partition|initialized)|` +
		`is_uv_\w+|(pci|pnp|pcmcia|isa|spi|acpi_bus|parport|hid)_register_driver|` +
		`i2c_add_driver|\w+_driver_(register|probe)|usb_register)$`)
)

// start is what an initcall runs.
type start struct {
	*callgraph.Walk
	// hasDevice is set if it makes up the device for its own driver.
	hasDevice bool
}

func (s *Survey) follow(initcall *callgraph.Node) *start {
	st := new(start)
	for _, st.hasDevice = range []bool{false, true} {
		st.Walk = s.graph.Walk(initcall.File)
		st.SkipsPointers = true
		// The functions of a table run later, but for those that start a namespace or a made-up device.
		st.Follows = func(from, to *callgraph.Node) bool {
			return !to.IsFunc || from.Record == "" || from.Record == "pernet_operations" ||
				st.hasDevice && from.Record == "platform_driver"
		}
		if st.Add(initcall); !st.uses(makesDevice) {
			break
		}
	}
	return st
}

// registers says whether it names a table of operations, or a function in one.
func (st *start) registers(handler *callgraph.Node) bool {
	for n := range st.Seen {
		if n == handler || handler != nil && n.File == handler.File && !n.IsFunc &&
			slices.ContainsFunc(n.Uses, func(use index.Use) bool { return use.Name == handler.Name }) {
			return true
		}
	}
	return false
}

func (st *start) uses(names *regexp.Regexp) bool {
	for n := range st.Seen {
		if names.MatchString(n.Name) || slices.ContainsFunc(n.Uses, func(use index.Use) bool {
			return names.MatchString(use.Name) && (!st.hasDevice || use.Name != "platform_driver_register")
		}) {
			return true
		}
	}
	return false
}
