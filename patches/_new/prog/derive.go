// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package prog

import (
	"math/rand"
	"runtime"
	"slices"
	"time"
)

// Derive returns a target of the same OS and architecture with other descriptions, which fill sets.
// It keeps the revision, since it is run by the same executor. It is not registered.
func Derive(OS, arch string, fill func(target *Target)) *Target {
	base := targets[OS+"/"+arch]
	target := &Target{
		OS:         base.OS,
		Arch:       base.Arch,
		Revision:   base.Revision,
		PtrSize:    base.PtrSize,
		PageSize:   base.PageSize,
		NumPages:   base.NumPages,
		DataOffset: base.DataOffset,
		BigEndian:  base.BigEndian,
		fillArch:   fill,
		initArch:   base.initArch,
	}
	target.init.Do(target.lazyInit)
	return target
}

// SetRows lets the executor run the calls of a derived target. It knows a call only as a row of its table,
// so rows gives, for the ID of each call, the row of a built-in call that is executed in the same way.
func (target *Target) SetRows(rows []int) {
	target.executorRows = rows
}

// Use makes GetTarget return a derived target. It must be called before anything else uses targets.
func (target *Target) Use() {
	targets[target.OS+"/"+target.Arch] = target
}

// ReleaseWhenUnused lets a derived target's types be collected once no program of it is left.
// Arguments find their types in one table of the process, which would keep them for good.
func (target *Target) ReleaseWhenUnused() {
	refs := make([]Ref, len(target.Types))
	for i, typ := range target.Types {
		refs[i] = typ.ref()
	}
	// A function may still be going through the arguments of the last program.
	const grace = 10 * time.Second
	runtime.AddCleanup(target, func(refs []Ref) { time.AfterFunc(grace, func() { releaseTypes(refs) }) }, refs)
}

func releaseTypes(refs []Ref) {
	typeRefMu.Lock()
	defer typeRefMu.Unlock()
	table := slices.Clone(typeRefs.Load().([]Type)) // Its readers take no lock.
	for _, ref := range refs {
		table[ref] = nil
	}
	typeRefs.Store(table)
}

// forExecutor returns a call as the executor knows it.
func (p *Prog) forExecutor(c *Call) *Call {
	if p.Target.executorRows == nil || p.ownIDs {
		return c
	}
	call, meta := *c, *c.Meta
	call.Meta, meta.ID = &meta, p.Target.executorRows[meta.ID]
	return &call
}

// ForDecoding returns a view of the program whose SerializeForExec is meant for DeserializeExec.
func (p *Prog) ForDecoding() *Prog {
	view := *p
	view.ownIDs = true
	return &view
}

// GenerateCall generates a program that ends in the given call, after those that make its resources.
func (target *Target) GenerateCall(meta *Syscall, rs rand.Source, ct *ChoiceTable) *Prog {
	p := &Prog{Target: target}
	p.Calls = newRand(target, rs).generateParticularCall(newState(target, ct, nil), meta)
	for len(p.Calls) > MaxCalls {
		p.RemoveCall(0)
	}
	p.sanitizeFix()
	p.debugValidate()
	return p
}

// EvenChoiceTable chooses evenly among some calls, and lets all others make their resources.
// Unlike BuildChoiceTable, it takes no time or memory to speak of.
func (target *Target) EvenChoiceTable(calls []*Syscall) *ChoiceTable {
	run := make([]int32, len(target.Syscalls))
	for _, call := range calls {
		run[call.ID] = 1
	}
	ct := &ChoiceTable{target: target, runs: make([][]int32, len(run)), calls: calls}
	for id, call := range target.Syscalls {
		if id != 0 {
			run[id] += run[id-1]
		}
		if !call.Attrs.Disabled && !call.Attrs.NoGenerate {
			ct.runs[id] = run
		}
	}
	return ct
}
