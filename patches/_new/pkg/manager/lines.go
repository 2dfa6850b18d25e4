// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"net/http"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"github.com/google/syzkaller/pkg/cover/backend"
	"github.com/google/syzkaller/pkg/mgrconfig"
	"github.com/google/syzkaller/pkg/symbolizer"
	"github.com/google/syzkaller/pkg/vminfo"
)

// Lines turns covered addresses into lines of the kernel's source.
type Lines struct {
	Cfg *mgrconfig.Config
	// Modules lists those that the guests have loaded, and that the manager has the files of.
	Modules func() []*vminfo.KernelModule

	mu         sync.Mutex
	symbolizer symbolizer.Symbolizer
}

// Frame is documented in docs/kgpt/manager.md.
type Frame struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Function string `json:"function"`
}

func (l *Lines) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	data, ok := readBody(w, r)
	if !ok {
		return
	}
	if l.Cfg.KernelObj == "" {
		fail(w, http.StatusConflict, `this needs "kernel_obj" in the manager's config`)
		return
	}
	var pcs []uint64
	names := map[uint64]string{}
	for _, text := range strings.Fields(string(data)) {
		pc, err := strconv.ParseUint(text, 0, 64)
		if err != nil {
			fail(w, http.StatusBadRequest, "the body must be addresses, such as those that /run gives")
			return
		}
		// Coverage has the address after the call that reports it.
		if pc = backend.PreviousInstructionPC(l.Cfg.SysTarget, l.Cfg.Type, pc); names[pc] == "" {
			pcs, names[pc] = append(pcs, pc), text
		}
	}
	frames, err := l.symbolize(pcs)
	if err != nil {
		fail(w, http.StatusInternalServerError, "failed to read the kernel's debug information: %v", err)
		return
	}
	lines := map[string][]Frame{}
	for _, f := range frames {
		file, _ := backend.CleanPath(filepath.Clean(f.File), l.Cfg.KernelDirs(), nil)
		lines[names[f.PC]] = append(lines[names[f.PC]], Frame{file, f.Line, f.Func})
	}
	writeJSON(w, http.StatusOK, map[string]any{"version": APIVersion, "lines": lines})
}

func (l *Lines) symbolize(pcs []uint64) ([]symbolizer.Frame, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(pcs) == 0 {
		return nil, nil
	} else if l.symbolizer == nil {
		l.symbolizer = symbolizer.Make(l.Cfg.SysTarget)
	}
	kernel := &vminfo.KernelModule{Path: filepath.Join(l.Cfg.KernelObj, l.Cfg.SysTarget.KernelObject)}
	modules, offsets := l.Modules(), map[*vminfo.KernelModule][]uint64{}
	for _, pc := range pcs {
		home := kernel
		for _, m := range modules {
			if m.Name != "" && pc >= m.Addr && pc-m.Addr < m.Size {
				home = m
			}
		}
		offsets[home] = append(offsets[home], pc-home.Addr)
	}
	var all []symbolizer.Frame
	for m, list := range offsets {
		frames, err := l.symbolizer.Symbolize(m.Path, list...)
		if err != nil {
			return nil, err
		}
		for _, f := range frames {
			f.PC += m.Addr
			all = append(all, f)
		}
	}
	return all, nil
}
