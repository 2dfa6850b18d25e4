// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// pseudoFS is a file system whose files are made by name under a parent.
type pseudoFS struct {
	mount  string
	parent int // The place of the parent among the arguments.
}

func pseudoFile(callee string) (pseudoFS, bool) {
	switch {
	case strings.HasPrefix(callee, "debugfs_create_file"):
		return pseudoFS{"/sys/kernel/debug/", 2}, true
	case callee == "debugfs_create_dir":
		return pseudoFS{"/sys/kernel/debug/", 1}, true
	case callee == "proc_create" || callee == "proc_create_data" || callee == "proc_mkdir_mode":
		return pseudoFS{"/proc/", 2}, true
	case callee == "proc_mkdir":
		return pseudoFS{"/proc/", 1}, true
	case callee == "securityfs_create_file":
		return pseudoFS{"/sys/kernel/security/", 2}, true
	case callee == "securityfs_create_dir":
		return pseudoFS{"/sys/kernel/security/", 1}, true
	case callee == "tracefs_create_file" || callee == "trace_create_file":
		return pseudoFS{"/sys/kernel/tracing/", 2}, true
	}
	return pseudoFS{}, false
}

// findPseudoFile handles files in debugfs and its like. Those with no ioctl are settings, not interfaces.
func (x *extractor) findPseudoFile(h *handler, use site) bool {
	_, ok := pseudoFile(use.node.Callee())
	if ok && h.query.Entry != nil {
		h.addNames("", x.pseudoPaths(use, 0), "")
	}
	return ok
}

func (x *extractor) pseudoPaths(call site, depth int) []text {
	fs, ok := pseudoFile(call.node.Callee())
	if !ok || depth > maxTextDepth {
		return nil
	}
	var paths []text
	for _, dir := range x.pseudoDirs(fs, call, depth) {
		for _, name := range x.texts(call.arg(0), 0) {
			paths = append(paths, text{dir + name.value, call.pos()})
		}
	}
	return paths
}

// pseudoDirs lists the folders in which a call may make its file.
func (x *extractor) pseudoDirs(fs pseudoFS, call site, depth int) []string {
	parent := call.arg(fs.parent)
	if parent.node.Bare().Kind == ctree.Const {
		return []string{fs.mount}
	}
	for _, value := range append(writes(call.decl, parent.node), parent) {
		if folder, ok := drmDebugFolder(value.node.Bare()); ok {
			return []string{fs.mount + folder}
		}
	}
	var dirs []string
	for _, origin := range x.origins(parent, 0) {
		for _, dir := range x.pseudoPaths(origin, depth+1) {
			dirs = append(dirs, dir.value+"/")
		}
	}
	return dirs
}
