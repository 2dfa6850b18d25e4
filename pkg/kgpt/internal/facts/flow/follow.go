// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
)

// reach says how far from the caller a callee is worth reading. Each other file costs a parse.
type reach int

const (
	nowhere reach = iota
	sameFile
	sameSubsystem
	anywhere
)

// target returns the callee's code, if the call may tell something about the user's data.
func (c *callSite) target(callee function) *ctree.Decl {
	far := c.reach()
	if decl := callee.unit.Decl(callee.name); decl != nil {
		if far != nowhere || len(c.query.Members) != 0 && isPredicate(decl) ||
			!c.searching && makesHandles(decl, map[*ctree.Decl]bool{}) {
			return decl
		}
		return nil
	}
	if c.searching && far == nowhere {
		return nil
	}
	files := c.code.Definers(callee.unit, callee.name)
	if len(files) == 0 || isInfrastructure(files[0], slices.ContainsFunc(c.args, isCommand)) {
		return nil
	}
	near := source.Related(callee.unit.File, files[0])
	if far == anywhere || far == sameSubsystem && near {
		decl := c.code.Resolve(callee.unit, callee.name)
		if decl == nil && c.searching && len(c.code.Unit(files[0]).Errors) != 0 {
			c.Lost = appendNew(c.Lost, callee.name)
		}
		return decl
	}
	if far == sameFile && near && c.mayLookUp(callee.name, files[0]) {
		return c.code.Resolve(callee.unit, callee.name)
	}
	if c.hops < 2 && !c.searching && c.mayMakeHandles(files[0], near) {
		if decl := c.code.Resolve(callee.unit, callee.name); decl != nil && makesHandles(decl, map[*ctree.Decl]bool{}) {
			return decl
		}
	}
	return nil
}

// isPredicate tells a function that only returns a test, which may be of a member that the query gives.
func isPredicate(fn *ctree.Decl) bool {
	return fn.IsFunc && fn.Type().Name == "bool" && len(fn.Body().Kids) == 1
}

func (c *callSite) reach() reach {
	far := nowhere
	for i, arg := range c.args {
		t := c.argNode(i).Type
		if carriesCommand(arg) {
			return anywhere
		}
		if slices.Contains(c.query.Carriers, t.Elem().Key) {
			far = max(far, c.within(2))
		}
		if t.Elem().Key == "sk_buff" && c.hasPacket() {
			far = max(far, sameFile)
		}
		if !c.searching {
			far = max(far, c.reachOf(arg, t))
		}
	}
	// What a table or a binding selected is the command's own code.
	if c.node.Callee() == "" && c.hasCommand && !c.searching {
		return anywhere
	}
	return far
}

func (c *callSite) within(hops int) reach {
	if c.hops < hops {
		return sameSubsystem
	}
	return sameFile
}

func (c *callSite) reachOf(arg value, t *ctree.Type) reach {
	switch arg := arg.(type) {
	case attribute:
		return anywhere
	case data:
		if !arg.weak && (arg.slot == c.Arg || t.Kind == ctree.Pointer) && c.hops < 4 {
			return anywhere
		}
		if arg.weak || arg.scale == 0 || arg.slot == c.Flags {
			return sameFile
		}
		return c.within(2)
	case ref:
		switch o := arg.obj; {
		case o.root().remote != nil || c.Request != nil && o.holdsAttrs():
			return anywhere
		case o.source() != nil || !o.inSummary() && o.holds(isUsers) || o.holdsRecord():
			return c.within(3)
		case !o.inSummary() && o.init.Node == nil && c.hasCommand:
			return sameFile
		}
	case *Token:
		if arg.allocated {
			return sameFile
		}
	}
	return nowhere
}

func isData(v value) bool {
	_, ok := v.(data)
	return ok
}

// isInfrastructure tells code that sees user data, or even commands, but gives them no meaning.
func isInfrastructure(file string, withCommand bool) bool {
	prefixes := []string{"security/", "kernel/audit", "kernel/printk/", "kernel/bpf/", "lib/", "mm/"}
	if !withCommand {
		prefixes = append(prefixes, "kernel/trace/", "kernel/locking/", "kernel/sched/", "kernel/rcu/", "drivers/base/")
	}
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(file, prefix) })
}

// mayLookUp tells a call that is worth one more file, since it may find an object by the user's id.
func (c *callSite) mayLookUp(name, file string) bool {
	return c.hops < 4 && (strings.Contains(name, "find") || strings.Contains(name, "lookup")) &&
		slices.ContainsFunc(c.args, func(v value) bool { d, ok := v.(data); return ok && d.plain() && !d.weak }) &&
		(c.code.Tree.Index.Has(file, index.Mention, "idr_find") || c.code.Tree.Index.Has(file, index.Mention, "xa_load"))
}

func (c *callSite) mayMakeHandles(file string, near bool) bool {
	mentions := func(name string) bool { return c.code.Tree.Index.Has(file, index.Mention, name) }
	if file == "fs/file.c" || file == "fs/open.c" {
		return false
	}
	return slices.ContainsFunc(fileMakers(), mentions) || near && slices.ContainsFunc(IDMakers(), mentions)
}

// makesHandles says whether a function, or one that it calls in its file, makes a descriptor or an id.
func makesHandles(decl *ctree.Decl, seen map[*ctree.Decl]bool) bool {
	const maxFunctions = 40
	if seen[decl] || !decl.IsFunc || len(seen) > maxFunctions {
		return false
	}
	seen[decl] = true
	if slices.ContainsFunc(fileMakers(), decl.Names) || slices.ContainsFunc(IDMakers(), decl.Names) {
		return true
	}
	return slices.ContainsFunc(decl.Refs, func(name string) bool {
		callee := decl.Unit().Decl(name)
		return callee != nil && makesHandles(callee, seen)
	})
}

// isUsers tells the user's data, and pointers to copies of it.
func isUsers(v value) bool {
	r, ok := v.(ref)
	return isData(v) || isAttrs(v) || ok && r.obj.source() != nil
}
