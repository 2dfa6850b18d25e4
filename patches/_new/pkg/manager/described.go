// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer"
	"github.com/google/syzkaller/pkg/mgrconfig"
	"github.com/google/syzkaller/prog"
)

// MachineCheck is what the machine check has found.
type MachineCheck struct {
	Files []*flatrpc.FileInfo
	// Unsupported gives the reason for each call that the machine lacks.
	Unsupported map[*prog.Syscall]string
	// MissingResources gives for each other call that is disabled the resource that no enabled call makes.
	MissingResources map[*prog.Syscall]string
}

// Described is all that belongs to one set of descriptions. Its parts fit only each other.
type Described struct {
	Cfg    *mgrconfig.Config
	Check  *MachineCheck  // Nil until that has ended.
	Fuzzer *fuzzer.Fuzzer // Nil until fuzzing starts.
}

// Describe replaces what the pages show, for a manager whose descriptions can change.
func (serv *HTTPServer) Describe(described *Described) {
	serv.described.Store(described)
	serv.show(described)
}

func (serv *HTTPServer) show(described *Described) {
	if f := described.Fuzzer; f != nil {
		serv.Check.Store(described.Check)
		serv.EnabledSyscalls.Store(f.Config.EnabledCalls)
		serv.Corpus.Store(f.Config.Corpus)
		serv.Fuzzer.Store(f)
	}
}

// view is for a page that looks calls up. It returns a server whose descriptions no reload changes.
func (serv *HTTPServer) view() *HTTPServer {
	described := serv.described.Load()
	if described == nil {
		return serv
	}
	view := &HTTPServer{Cfg: described.Cfg, expertMode: serv.expertMode, paused: serv.paused}
	view.show(described)
	return view
}
