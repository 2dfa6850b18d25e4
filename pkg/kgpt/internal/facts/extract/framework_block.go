// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// A disk that is opened with both O_RDWR and O_WRONLY takes only ioctls.
func block() *framework {
	return &framework{name: "block", entry: "blkdev_ioctl", openFlags: []string{"O_EXCL", "O_WRONLY"},
		hooks:  []hook{{Member: member("block_device_operations", "ioctl"), opens: (*extractor).findDisks}},
		finish: func(h *iface.Handler) { h.Hazardous = h.Hazardous || slices.ContainsFunc(h.Paths, mayBeRootDisk) }}
}

// mayBeRootDisk tells the disks that test machines boot from, and their controllers. Any write may wipe them.
func mayBeRootDisk(p iface.Path) bool {
	return slices.ContainsFunc([]string{"sd", "vd", "xvd", "nvme", "ng", "mmcblk"}, func(kind string) bool {
		rest, ok := strings.CutPrefix(p.Pattern, "/dev/"+kind)
		return ok && rest != "" && (strings.ContainsAny(rest[:1], "#0") || rest == "a" || rest == "a#")
	})
}

func (x *extractor) findDisks(h *handler, impl implementation) {
	// A disk's name with no number in it is only the start of one.
	names := x.memberTexts(impl.owner.Unit(), member("gendisk", "disk_name"))
	h.addNames("/dev/", slices.DeleteFunc(names, func(name text) bool { return !strings.Contains(name.value, "#") }), "")
	// A driver that needs no hardware makes several disks, and what one process sets up on one, another would undo.
	isSeveral := makesSeveralDisks(impl.owner.Unit())
	for i := range h.Paths {
		h.Paths[i].PerProcess = isSeveral
	}
	if len(h.Paths) == 0 {
		h.unopened = "the names of its disks were not found, so its calls take any disk"
	}
}

// makesSeveralDisks says whether the function that starts a driver adds disks in a loop.
func makesSeveralDisks(unit *ctree.Unit) bool {
	adds := func(n *ctree.Node) bool {
		callee := unit.Decl(n.Callee())
		return callee != nil && (callee.Names("add_disk") || callee.Names("device_add_disk"))
	}
	for _, decl := range unit.Decls {
		if !decl.IsFunc || !strings.HasSuffix(decl.Name, "_init") || decl.Params != 0 {
			continue
		}
		for n := range decl.Body().All() {
			if n.Kind == ctree.Loop && slices.ContainsFunc(slices.Collect(n.All()), adds) {
				return true
			}
		}
	}
	return false
}
