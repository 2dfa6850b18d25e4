// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// Unread is a place where the user's data goes into something that the interpreter does not understand. A new idiom of
// the kernel shows as many of these with one name.
type Unread struct {
	Name string // Of the callee, of the macro that has assembly or unusual C in it, or of the function pointer.
	Pos  Pos
	// Whole is set if what lies behind is lost: the memory that a user's pointer leads to, or a new descriptor.
	Whole bool
}

// noteUnread accounts for the arguments of a call that is not followed.
func (c *callSite) noteUnread() {
	if c.searching {
		return
	}
	isAny, isWhole := false, false
	for i, arg := range c.args {
		switch t := c.argNode(i).Type; arg := arg.(type) {
		case data:
			isAny = isAny || !arg.weak
			isWhole = isWhole || !arg.weak && (t.Kind == ctree.Pointer || t.Name == "sockptr_t" ||
				arg.slot == c.Arg && t.HoldsAddress() && arg.plain() && !arg.slot.AsValue)
		case ref:
			isAny, isWhole = isAny || arg.obj.source() != nil, isWhole || arg.obj.root().remote != nil
		case attribute:
			isAny = true
		case *Token:
			isWhole = isWhole || arg.allocated && arg.isFile && !slices.Contains(c.installed, arg)
		}
	}
	if !isAny && !isWhole {
		return
	}
	callee := c.node.Kids[0].Bare()
	for callee.Kind == ctree.Unary || callee.Kind == ctree.Index {
		callee = callee.Kids[0].Bare()
	}
	name := callee.Name
	switch callee.Kind {
	case ctree.Member:
		name = strings.TrimPrefix(callee.Of.Name+"."+name, ".")
	case ctree.Var:
		name = c.decl.Locals[callee.Val].Name
	}
	if name != "" && !c.isBystander(name) {
		c.Unread = appendNew(c.Unread, Unread{name, c.pos(c.node), isWhole && c.Request == nil})
	}
}

var logging = regexp.MustCompile(`printk$|_(dbg|debug|err|warn|log)$`)

// isBystander tells the code that sees data, and is known to give it no meaning.
func (c *callSite) isBystander(name string) bool {
	files := c.code.Definers(c.unit, name)
	return slices.Contains([]string{"fput", "get_file", "stream_open", "nonseekable_open", "file_inode",
		"blk_rq_map_user_io"}, name) ||
		logging.MatchString(name) ||
		slices.ContainsFunc([]string{"trace_", "__trace_", "__do_trace_", "audit_", "_dev_", "__cgroup_bpf_", "__builtin_"},
			func(prefix string) bool { return strings.HasPrefix(name, prefix) }) ||
		len(files) != 0 && (strings.HasPrefix(files[0], "security/") || strings.HasPrefix(files[0], "kernel/printk/"))
}
