// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

func dvb() *framework {
	opens := func(x *extractor, h *handler, impl implementation) { x.findDVBPaths(h, impl.owner) }
	return &framework{name: "dvb", entry: "dvb_generic_ioctl", relay: "dvb_usercopy",
		markers: []string{"dvb_register_device"}, hooks: []hook{{Member: member("dvb_device", "kernel_ioctl"), opens: opens}},
		registers: func(x *extractor, h *handler, use site) bool {
			if use.record() == "dvb_device" {
				x.findDVBPaths(h, use.decl)
			}
			return use.record() == "dvb_device"
		}}
}

// findDVBPaths reads the type with which a dvb_device template is registered.
func (x *extractor) findDVBPaths(h *handler, template *ctree.Decl) {
	scope := []*ctree.Decl{template}
	for _, use := range x.uses(template) {
		scope = appendNew(scope, use.decl)
	}
	for _, call := range callsIn(scope, "dvb_register_device") {
		kind, ok := strings.CutPrefix(call.arg(4).node.Symbol(), "DVB_DEVICE_")
		if target := call.arg(2).node.Target(); ok && (target == template.Name || target == "") {
			h.addPath("/dev/dvb/adapter#/"+strings.ToLower(kind)+"0", evidence(call.pos(), "a DVB device"))
		}
	}
}
