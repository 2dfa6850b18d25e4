// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"path"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

func usb() *framework {
	return &framework{markers: []string{"usb_class_driver"}, registers: (*extractor).findUSBPaths}
}

func (x *extractor) findUSBPaths(h *handler, use site) bool {
	if use.record() != "usb_class_driver" {
		return false
	}
	var devnode *ctree.Decl
	if name := use.node.Field("devnode").Target(); name != "" {
		devnode = x.Resolve(use.decl.Unit(), name)
	}
	for _, name := range x.sibling(use, "usb_class_driver", "name") {
		// The USB core fills in the minor, and drops the folder.
		for _, value := range expand(path.Base(name.value), func(int, byte) []string { return []string{"#"} }) {
			h.addNames("/dev/", x.throughDevnode(devnode, []text{{value, name.pos}}), "")
		}
	}
	return true
}
