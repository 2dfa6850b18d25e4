// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
)

func drm() *framework {
	return &framework{name: "drm", entry: "drm_ioctl", paths: []string{"/dev/dri/card#", "/dev/dri/renderD128"},
		hooks:     []hook{{Member: member("drm_driver", "ioctls"), opens: findAccelerator}},
		examples:  map[flow.Member]string{member("drm_driver", "dumb_create"): "drm_gem_shmem_dumb_create"},
		sets:      []valueSet{{"drm_", []string{"pixel_format", "fourcc"}, "include/uapi/drm/drm_fourcc.h", "DRM_FORMAT_"}},
		transfers: []string{"read", "mmap"},
		// A driver's own table is behind the framework's nodes.
		registers: func(_ *extractor, _ *handler, use site) bool { return use.node.Type.Name == "drm_driver" }}
}

func findAccelerator(_ *extractor, h *handler, impl implementation) {
	features := impl.init.Field("driver_features")
	if features == nil {
		return
	}
	for n := range features.All() {
		if n.Symbol() == "DRIVER_COMPUTE_ACCEL" {
			h.addPath("/dev/accel/accel#", declared(impl.owner, n.Symbol()))
		}
	}
}

// drmDebugFolder returns that of a DRM device in debugfs, if an expression names it.
func drmDebugFolder(n *ctree.Node) (string, bool) {
	return "dri/#/", n.Kind == ctree.Member && n.Name == "debugfs_root" && strings.HasPrefix(n.Of.Name, "drm_")
}
