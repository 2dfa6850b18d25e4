// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"cmp"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// builtin models the kernel's basic library, and the calls that the prelude puts in place of macros.
func (c *callSite) builtin(name string) (value, bool) {
	for _, model := range [...]func(string) (value, bool){c.netlink, c.plumbing, c.userAccess, c.stream, c.packets,
		c.handles, c.strings} {
		if result, ok := model(name); ok {
			return result, true
		}
	}
	return nil, false
}

func (c *callSite) plumbing(name string) (value, bool) {
	switch name {
	case "__builtin_expect", "__kgpt_same", "ERR_PTR", "ERR_CAST", "compat_ptr", "USER_SOCKPTR", "no_free_ptr",
		"__must_check_fn", "untagged_addr":
		return c.arg(0), true
	case "__kgpt_user_ptr":
		if d, ok := c.arg(0).(data); ok && !d.weak {
			d.slot.AsPointer = true
		}
		return c.asPointer(c.arg(0), c.node), true
	case "PTR_ERR":
		return errno{}, true
	case "IS_ERR", "IS_ERR_OR_NULL":
		if isFailure(c.arg(0)) {
			return boolean(true), true
		}
	case "sockptr_is_kernel", "in_compat_syscall", "in_ia32_syscall", "in_32bit_syscall", "is_compat_task":
		return boolean(false), true
	case "__kgpt_alloc", "vmalloc_noprof", "vzalloc_noprof", "sock_kmalloc":
		return ref{new(object)}, true
	case "size_mul", "size_add":
		op := &ctree.Node{Op: ctree.Add, Line: c.node.Line, Type: c.node.Type, Kids: c.node.Args()}
		if name == "size_mul" {
			op.Op = ctree.Mul
		}
		return c.operate(op, c.arg(0), c.arg(1)), true
	case "extensible_ioctl_valid": // It takes other sizes too, but the command's own stands for them.
		return c.eval(&ctree.Node{Kind: ctree.Binary, Op: ctree.Eq, Line: c.node.Line, Type: c.node.Type,
			Kids: []*ctree.Node{c.argNode(0), c.argNode(1)}}), true
	case "is_power_of_2":
		if d, ok := c.arg(0).(data); ok && d.plain() && !d.weak {
			c.use(d)
			return predicate{limitsOf(spanOf(d.slot, Fact{Kind: PowerOfTwo, Pos: c.pos(c.node)})), limitsOf()}, true
		}
	case "__kgpt_swab":
		c.note(0, Fact{Kind: Swapped}) // What is asked of the result says nothing of the bytes as they are.
		return swapped(c.arg(0), c.argNode(0)), true
	case "__kgpt_unknown", "__kgpt_container", "__builtin_constant_p", "kfree", "kvfree", "vfree", "sockptr_is_null":
	default:
		return c.memory(name)
	}
	return nil, true
}

func (c *callSite) memory(name string) (value, bool) {
	switch name {
	case "memcpy", "__builtin_memcpy", "memmove", "__memcpy":
		from := c.deref(c.arg(1))
		c.overwrite()
		c.noteCopied(from, 0)
		c.copyObject(c.deref(c.arg(0)), from)
		if size, ok := c.arg(2).(data); ok && from != nil && from.source() != nil && from.key.Record != "" {
			c.countBytes(size, c.field(from.key))
		}
	case "kmemdup_noprof", "kmemdup":
		dup := new(object)
		c.copyObject(dup, c.deref(c.arg(0)))
		return ref{dup}, true
	case "memset", "__builtin_memset":
		c.overwrite()
		if size, ok := c.arg(2).(number); ok && size.val == c.argNode(0).Bare().Type.Elem().Size {
			c.clear(c.deref(c.arg(0)), c.argNode(0).Bare().Type.Elem())
		}
	case "snprintf", "scnprintf", "sprintf":
		c.overwrite()
		return nil, false
	case "memcmp", "__builtin_memcmp", "ether_addr_equal":
		c.noteCopied(c.deref(c.arg(0)), 1)
		c.compareBytes(0, 1)
		c.compareBytes(1, 0)
	case "memchr_inv", "mem_is_zero":
		return c.zeroTest(name == "mem_is_zero"), true
	default:
		return nil, false
	}
	return nil, true
}

// zeroTest gives the test of whether an array of the user's is all zeros.
func (c *callSite) zeroTest(isZero bool) value {
	o := c.deref(c.arg(0))
	if fill, _ := c.arg(1).(number); o == nil || c.slot(o) == nil || !isZero && fill.val != 0 {
		return nil
	}
	t := test{op: ctree.NotEq, data: data{slot: c.slot(o), scale: 1}}
	if isZero {
		return negate(t)
	}
	return t
}

// note records a fact about argument i, if that is the value of a slot.
func (c *callSite) note(i int, fact Fact) {
	if d, ok := c.arg(i).(data); ok && d.plain() {
		fact.Pos, fact.Always = c.pos(c.node), !c.state.guarded
		d.slot.AsValue = true
		d.slot.add(fact)
	}
}

func (c *callSite) strings(name string) (value, bool) {
	switch name {
	case "strcmp", "strncmp", "strcasecmp", "strncasecmp":
		c.compareText(0, 1)
		c.compareText(1, 0)
	case "crypto_alloc_shash", "crypto_alloc_ahash", "crypto_alloc_skcipher", "crypto_alloc_aead", "crypto_alloc_rng":
		c.addText(0, Fact{Kind: Text, Member: Member{"crypto_alg", "cra_name"}, Pos: c.pos(c.node)})
	case "strlen", "strnlen", "strchr", "kstrdup", "kstrndup":
		c.noteText(0, "")
	case "sized_strscpy", "strscpy", "strlcpy", "strcpy", "strncpy":
		c.overwrite()
		c.noteText(1, "")
	case "dev_get_by_name", "__dev_get_by_name", "dev_get_by_name_rcu", "netdev_get_by_name", "dev_load":
		c.noteText(1, "devname")
	case "uuid_is_valid", "uuid_parse", "guid_parse":
		c.noteText(0, "uuid")
	case "kern_path", "filp_open":
		c.noteText(0, "filename")
	case "lookup_one_len", "lookup_one_len_unlocked":
		c.noteText(0, "entry")
	case "lookup_one", "lookup_one_unlocked":
		c.noteText(1, "entry")
	case "lookup_bdev", "bdev_file_open_by_path", "bdev_open_by_path", "blkdev_get_by_path":
		c.noteText(0, "disk")
	default:
		return nil, false
	}
	return nil, true
}

func (c *callSite) noteText(i int, core string) { c.addText(i, textFact(core, c.pos(c.node))) }

func (c *callSite) addText(i int, fact Fact) {
	if r, ok := c.arg(i).(ref); ok && c.slot(r.obj) != nil {
		c.slot(r.obj).Read = true
		c.slot(r.obj).add(fact)
	}
}

// compareText notes what argument i is compared with: a literal, a column of them, or the names in some records.
func (c *callSite) compareText(i, other int) {
	fact, n := textFact("", c.pos(c.node)), c.argNode(other).Bare()
	if col, ok := c.arg(other).(column); ok {
		for _, row := range col.cell.table().init.Node.Kids {
			if cell := col.in(row); cell != nil && cell.Bare().Kind == ctree.String {
				fact.Const = Expr{col.cell.table().init.Unit, cell.Bare()}
				c.addText(i, fact)
			}
		}
	} else if n.Kind == ctree.String && n.Name == "/dev/" { // The code strips it from the name of a device.
		fact = textFact("disk", fact.Pos)
	} else if n.Kind == ctree.String {
		fact.Const = Expr{c.unit, n}
	} else if n.Kind == ctree.Member {
		fact.Member = Member{n.Of.Key, n.Name}
	}
	c.addText(i, fact)
}

func textFact(core string, pos Pos) Fact {
	fact := Fact{Kind: Text, Pos: pos}
	if core != "" {
		fact.Token = &Token{Core: core}
	}
	return fact
}

// compareBytes notes that argument i, if it is a field or a record of the user's, is compared with the kernel's bytes.
func (c *callSite) compareBytes(i, other int) {
	o := c.deref(c.arg(i))
	if o == nil || o.source() == nil || c.argNode(other).Bare().Kind == ctree.String {
		return
	}
	c.expose(c.arg(i))
	if t := cmp.Or(o.typ, c.argNode(i).Bare().Type.Elem()); t.IsRecord() && len(t.Fields) == 1 {
		o = o.part(FieldKey{Record: t.Key, Field: t.Fields[0].Name}, t.FieldType(t.Fields[0]))
	}
	if slot := c.slot(o); slot != nil {
		slot.Read = true
		slot.add(Fact{Kind: Key, Pos: c.pos(c.node)})
	}
}
