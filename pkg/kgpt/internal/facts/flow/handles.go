// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import "github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"

func fileMakers() []string {
	return []string{"anon_inode_getfd", "anon_inode_getfile", "get_unused_fd_flags", "anon_inode_create_getfd",
		"anon_inode_create_getfile", "anon_inode_getfile_fmode", "anon_inode_getfd_secure", "alloc_file_pseudo",
		"dma_buf_fd", "FD_ADD", "FD_PREPARE", "get_unused_fd", "class_get_unused_fd_constructor"}
}

// IDMakers are the functions that allocate an id in a table.
func IDMakers() []string {
	return []string{"idr_alloc", "idr_alloc_cyclic", "idr_alloc_u32", "xa_alloc", "xa_alloc_cyclic", "__xa_alloc"}
}

// handles models the calls that make descriptors and ids, and those that look them up.
func (c *callSite) handles(name string) (value, bool) {
	switch name {
	case "anon_inode_getfd", "anon_inode_create_getfd", "anon_inode_getfd_secure":
		return c.newFD(c.operations(1)), true
	case "dma_buf_fd":
		return c.newFD(Expr{}), true
	case "get_unused_fd_flags", "class_get_unused_fd_constructor":
		c.fds = append(c.fds, c.newFD(Expr{}))
		return c.fds[len(c.fds)-1], true
	case "anon_inode_getfile", "anon_inode_create_getfile", "anon_inode_getfile_fmode":
		return c.newFile(1), true
	case "alloc_file_pseudo":
		return c.newFile(4), true
	case "fd_install":
		fd, _ := c.arg(0).(*Token)
		if file, _ := c.arg(1).(*Token); fd != nil && file != nil {
			fd.Ops, c.installed = file.Ops, append(c.installed, file)
		}
	case "idr_alloc", "idr_alloc_cyclic":
		return c.id(true), true
	case "idr_alloc_u32":
		c.store(c.deref(c.arg(2)), c.id(true))
	case "xa_alloc", "xa_alloc_cyclic", "__xa_alloc":
		c.store(c.deref(c.arg(1)), c.id(true))
	case "idr_find", "idr_remove", "xa_load", "xa_erase", "__xa_erase":
		c.takeID(1)
	case "idr_replace":
		c.takeID(2)
	default:
		return nil, c.coreHandle(name)
	}
	return nil, true
}

// coreHandle models the lookups of what syzkaller has a type for.
func (c *callSite) coreHandle(name string) bool {
	take := func(i int, core string) { c.note(i, Fact{Kind: Takes, Token: &Token{Core: core}}) }
	switch name {
	case "fdget", "fget", "fget_raw", "fdget_raw", "fdget_pos", "__fdget", "dma_buf_get", "sync_file_get_fence",
		"class_fd_constructor", "class_fd_raw_constructor":
		c.taken = &Token{Core: "fd"}
		c.note(0, Fact{Kind: Takes, Token: c.taken})
	case "eventfd_ctx_fdget", "eventfd_fget":
		take(0, "fd_event")
	case "eventfd_ctx_fileget":
		if c.taken != nil {
			c.taken.Core = "fd_event"
		}
	case "sockfd_lookup":
		take(0, "sock")
	case "dev_get_by_index", "__dev_get_by_index", "dev_get_by_index_rcu", "netdev_get_by_index":
		take(1, "ifindex")
	case "find_vpid", "find_get_pid", "find_task_by_vpid", "find_get_task_by_vpid":
		take(0, "pid")
	case "make_kuid":
		take(1, "uid")
	case "make_kgid":
		take(1, "gid")
	default:
		return false
	}
	return true
}

func (c *callSite) newFD(ops Expr) *Token {
	return &Token{Core: "fd", Ops: ops, Pos: c.pos(c.node), allocated: true}
}

func (c *callSite) newFile(opsArg int) *Token {
	file := c.newFD(c.operations(opsArg))
	file.isFile = true
	c.files = append(c.files, file)
	return file
}

// operations returns the file_operations that argument i names, directly or through a parameter.
func (c *callSite) operations(i int) Expr {
	if n := c.argNode(i); n.Target() != "" {
		return Expr{c.unit, n}
	}
	if r, ok := c.arg(i).(ref); ok {
		for decl, o := range c.globals {
			if o == r.obj {
				return Expr{decl.Unit(), &ctree.Node{Kind: ctree.Global, Name: decl.Name}}
			}
		}
	}
	return Expr{}
}

// id returns the kind of id that is kept in the table which the first argument points to.
func (c *callSite) id(allocated bool) value {
	r, ok := c.arg(0).(ref)
	if !ok || r.obj.parent == nil && c.argNode(0).Target() == "" {
		return nil
	}
	table := Member{r.obj.key.Record, r.obj.key.Field}
	if name := c.argNode(0).Target(); name != "" {
		table = Member{Field: name}
	}
	return &Token{Table: table, Pos: c.pos(c.node), allocated: allocated}
}

func (c *callSite) takeID(i int) {
	if token, ok := c.id(false).(*Token); ok {
		c.note(i, Fact{Kind: Takes, Token: token})
	}
}

// noteKindOfFile handles a comparison of a file's operations with a table, after a descriptor has been looked up.
func (f *frame) noteKindOfFile(n *ctree.Node) {
	ops := n.Kids[1]
	if f.taken != nil && f.taken.Ops.Node == nil && n.Kids[0].Bare().Name == "f_op" && ops.Target() != "" {
		f.taken.Ops = Expr{f.unit, ops}
	}
}

// An array of pointers to the kernel's objects is a table of ids too, if the kernel picks the free place.

// slotTable returns the table that an element of such an array is in.
func slotTable(array *object, element *ctree.Node) (Member, bool) {
	t := element.Type
	return Member{array.key.Record, array.key.Field}, array.inSummary() && array.parent != nil && array.typ != nil &&
		array.typ.Kind == ctree.Array && t.Kind == ctree.Pointer && t.Elem().Internal
}

// takeSlot handles an index of the user's into such an array.
func (f *frame) takeSlot(array *object, index value, n *ctree.Node) {
	if d, ok := index.(data); ok && d.plain() && !d.weak {
		if table, ok := slotTable(array, n); ok {
			d.slot.add(Fact{Kind: Takes, Token: &Token{Table: table, Pos: f.pos(n)}, Pos: f.pos(n)})
		}
	}
}

// fillSlot handles "array[i] = object", which makes an id of a variable that the user has no say in.
func (f *frame) fillSlot(target *ctree.Node, v value) {
	if _, isNull := v.(number); isNull || target.Kind != ctree.Index || target.Kids[1].Bare().Kind != ctree.Var {
		return
	}
	i := target.Kids[1].Bare()
	array := f.deref(f.eval(target.Kids[0]))
	if array != nil && !f.decl.Locals[i.Val].InMemory && f.state.vars[i.Val] == nil {
		if table, ok := slotTable(array, target); ok {
			f.state.vars[i.Val] = &Token{Table: table, Pos: f.pos(target), allocated: true}
		}
	}
}
