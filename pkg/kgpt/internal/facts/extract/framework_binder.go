// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import "github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"

// Binder's nodes are in a file system of their own, which syzkaller's executor mounts at /dev/binderfs. The kernel's
// configuration names them: "binder" by default, and "binder0" and "binder1" in syzkaller's.
func binder() *framework {
	return &framework{registers: func(_ *extractor, h *handler, use site) bool {
		if use.decl.Unit().Decl("binderfs_fill_super") == nil || use.node.Kind != ctree.Assign ||
			use.node.Kids[0].Name != "i_fop" {
			return false
		}
		nodes := []string{"binderfs/binder#", "binderfs/binder"}
		if use.decl.Name == "binderfs_binder_ctl_create" {
			nodes = []string{"binderfs/binder-control"}
		}
		for _, node := range nodes {
			h.addPath("/dev/"+node, evidence(use.pos(), "where binderfs puts its nodes"))
		}
		return true
	}}
}
