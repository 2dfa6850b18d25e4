// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import "github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"

// copied is one transfer across the user boundary. Its type is chosen last, when it is known
// what the kernel's side was used as.
type copied struct {
	buffer *Buffer
	kernel *object
	types  []*ctree.Type // What the two pointers are declared to point to.
	size   value
	// repeated marks a copy of one element of many.
	repeated bool
}

// userAccess models the calls that read and write user memory.
func (c *callSite) userAccess(name string) (value, bool) {
	switch name {
	case "copy_from_user", "_copy_from_user", "__copy_from_user", "raw_copy_from_user", "copy_from_sockptr",
		"__copy_from_user_inatomic", "__copy_from_user_inatomic_nocache", "copy_from_user_inatomic_nontemporal":
		c.copyIn(c.destination(), 0, 1, c.arg(2))
	case "copy_from_sockptr_offset":
		c.offsetArg(1, 2)
		c.copyIn(c.deref(c.arg(0)), 0, 1, c.arg(3))
	case "copy_struct_from_user", "copy_struct_from_sockptr", "copy_safe_from_sockptr":
		if size, ok := c.arg(3).(data); ok {
			c.countPointee(size, c.arg(2))
		}
		c.copyIn(c.deref(c.arg(0)), 0, 2, c.arg(1))
	case "copy_from_iter", "_copy_from_iter", "copy_from_iter_full":
		if !c.unwrapSockopt(2) {
			return nil, false
		}
		c.copyIn(c.destination(), 0, 2, c.arg(1))
	case "__kgpt_get_user":
		scalar := new(object)
		c.copyIn(scalar, 1, 1, number{val: c.argNode(1).Type.Elem().Size})
		return c.load(scalar), true
	default:
		return c.userOutput(name)
	}
	return nil, true
}

func (c *callSite) userOutput(name string) (value, bool) {
	switch name {
	case "copy_to_user", "_copy_to_user", "__copy_to_user", "raw_copy_to_user", "copy_to_sockptr",
		"__copy_to_user_inatomic", "copy_to_user_nofault":
		c.copyOut(c.deref(c.arg(1)), 1, 0, c.arg(2))
	case "copy_struct_to_user", "copy_struct_to_sockptr":
		if size, ok := c.arg(1).(data); ok {
			c.countPointee(size, c.arg(0))
		}
		c.copyOut(c.deref(c.arg(2)), 2, 0, c.arg(3))
	case "copy_to_sockptr_offset":
		c.offsetArg(0, 1)
		c.copyOut(c.deref(c.arg(2)), 2, 0, c.arg(3))
	case "copy_to_iter", "_copy_to_iter":
		if !c.unwrapSockopt(2) {
			return nil, false
		}
		c.copyOut(c.deref(c.arg(0)), 0, 2, c.arg(1))
	case "clear_user":
		c.copyOut(nil, 0, 0, c.arg(1))
	case "__kfifo_to_user":
		c.copyOut(nil, 0, 1, c.arg(2))
	case "simple_read_from_buffer":
		c.copyOut(c.deref(c.arg(3)), 3, 0, c.arg(1))
	case "__kgpt_put_user":
		c.use(c.arg(2))
		c.copyOut(&object{value: c.arg(2), stored: true}, 1, 1, number{val: c.argNode(1).Type.Elem().Size})
	default:
		return c.userDuplicate(name)
	}
	return nil, true
}

func (c *callSite) userDuplicate(name string) (value, bool) {
	dup := new(object)
	switch name {
	case "memdup_user", "vmemdup_user", "memdup_user_nul", "memdup_sockptr", "memdup_sockptr_noprof",
		"memdup_sockptr_nul", "memdup_sockptr_nul_noprof":
		c.copyIn(dup, 0, 0, c.arg(1))
	case "memdup_array_user", "vmemdup_array_user":
		product := &ctree.Node{Op: ctree.Mul, Type: c.argNode(1).Type, Kids: c.node.Args()[1:]}
		c.copyIn(dup, 0, 0, c.operate(product, c.arg(1), c.arg(2)))
	case "strndup_user":
		c.copyText(dup, 0, "")
	case "strncpy_from_user", "strncpy_from_sockptr":
		c.copyText(c.deref(c.arg(0)), 1, "")
		return nil, true
	case "getname", "user_path_at", "class_filename_constructor":
		c.copyText(dup, min(len(c.args)-1, 1), "filename")
		return nil, true
	case "__kgpt_access_ok":
		if d, ok := c.arg(1).(data); ok && d.plain() && d.slot != c.Arg {
			d.slot.add(Fact{Kind: Address, Pos: c.pos(c.node)})
			if size, ok := c.arg(2).(data); ok && size.scale > 1 {
				c.countBytes(size, d.slot)
			}
		}
		return nil, true
	case "blk_rq_map_user_io":
		if isVector, known := truth(c.arg(5)); known {
			if buffer := c.copyIn(nil, 2, 2, nil); buffer != nil {
				buffer.Vector, buffer.Out = isVector, !isVector
			}
		}
		return nil, false
	case "get_user_pages", "get_user_pages_fast", "pin_user_pages", "pin_user_pages_fast", "pin_user_pages_unlocked":
		c.noteMapped(0)
		return nil, true
	case "find_vma", "vma_lookup", "find_vma_intersection", "get_user_pages_remote", "pin_user_pages_remote",
		"ib_umem_get":
		c.noteMapped(1)
		return nil, true
	default:
		return nil, false
	}
	return ref{dup}, true
}

// noteMapped notes that argument i is the address of pages, or some way into them. One that has been rounded down to
// their start need not be aligned, and so may be any pointer.
func (c *callSite) noteMapped(i int) {
	fact := Fact{Kind: Mapped}
	if d, ok := c.arg(i).(data); ok && !d.weak && d.mask.val <= 0 && !hasSizeName(d.slot) {
		if c.args[i] = (data{slot: d.slot, scale: 1}); d.mask.val != 0 {
			fact.Kind = Address
		}
	}
	c.note(i, fact)
}

// destination returns what the first argument points to. A variable that holds memory from an allocator
// which is not known gets an object now.
func (c *callSite) destination() *object {
	if n := c.argNode(0).Bare(); c.arg(0) == nil && n.Kind == ctree.Var && n.Type.Kind == ctree.Pointer {
		c.args[0] = c.become(ref{new(object)}, n.Type)
		c.assign(n, c.args[0])
	}
	return c.deref(c.arg(0))
}

// unwrapSockopt makes the user's pointer of an argument, if that is an iterator of a struct sockopt.
func (c *callSite) unwrapSockopt(i int) bool {
	iter, ok := c.arg(i).(ref)
	ok = ok && c.query.InSockopt && iter.obj.key.Record == "sockopt"
	if ok {
		c.args[i] = c.input(Arg())
	}
	return ok
}

func (c *callSite) offsetArg(pointer, offset int) {
	if d, ok := c.arg(pointer).(data); ok {
		c.args[pointer] = c.offsetUserPointer(&ctree.Node{Type: c.node.Type}, d, c.arg(offset))
	}
}

func (c *callSite) copyText(to *object, user int, core string) {
	if buffer := c.copyIn(to, user, user, nil); buffer != nil {
		buffer.Content.add(textFact(core, c.pos(c.node)))
	}
}

func (c *callSite) copyIn(to *object, kernel, user int, size value) *Buffer {
	buffer, field := c.transfer(to, kernel, user, size)
	if buffer == nil {
		return nil
	}
	buffer.In, c.Stored = true, c.Stored || to != nil && to.parent != nil && (to.inSummary() || to.root().typ == nil)
	to.receive(buffer, field)
	return buffer
}

// receive makes an object, if there is one, a fresh copy of user memory, or of one field of that.
func (o *object) receive(buffer *Buffer, field *Slot) {
	if o != nil {
		o.mirror, o.alias = buffer, field
		o.forget()
	}
}

func (o *object) forget() {
	o.value, o.stored = nil, false
	for _, part := range o.parts {
		part.forget()
	}
}

func (c *callSite) copyOut(from *object, kernel, user int, size value) {
	buffer, field := c.transfer(from, kernel, user, size)
	if buffer == nil {
		return
	}
	buffer.Out = true
	if field == nil {
		field = buffer.Content
	}
	if from != nil {
		c.publish(from, field)
	}
}

// publish records what an object that goes out to the user holds.
func (c *callSite) publish(o *object, slot *Slot) {
	slot.Written = slot.Written || o.stored
	if token, ok := o.value.(*Token); ok && !token.isFile {
		pos := token.Pos
		if !token.allocated {
			pos = c.pos(c.node)
		}
		slot.add(Fact{Kind: Makes, Token: token, Pos: pos})
	}
	for _, part := range o.parts {
		if part.key.Record == "" {
			c.publish(part, slot)
		} else {
			c.publish(part, c.field(part.key))
		}
	}
}

// transfer records a copy between an object and the user memory at argument user. It returns that
// memory, and the field of it if only one is copied.
func (c *callSite) transfer(o *object, kernel, user int, size value) (*Buffer, *Slot) {
	if n, ok := size.(number); ok && n.val == 0 && !n.stale {
		return nil, nil
	}
	buffer, field, repeated := c.userMemory(c.arg(user))
	if buffer == nil {
		return nil, nil
	}
	if buffer.Pos.File == "" {
		buffer.Pos = c.pos(c.node)
	} else if buffer.Cursor && field == nil && c.isTag(buffer.Content) && buffer.Pos != c.pos(c.node) {
		buffer, repeated = buffer.part(c.pos(c.node)), false
	}
	remote := c.deref(c.arg(user))
	if length, ok := size.(data); ok && field != nil && !isFurtherOn(c.argNode(user)) {
		c.countBytes(length, field)
	} else if ok && field == nil && !repeated {
		c.countPointee(length, c.arg(user))
	}
	if field != nil {
		c.copies = append(c.copies, copied{buffer: buffer, kernel: remote.root()})
		return buffer, field
	}
	types := []*ctree.Type{c.argNode(kernel).Bare().Type.Elem(), c.argNode(user).Type.Elem()}
	if n, ok := size.(number); ok && n.origin.Node != nil {
		types = append(types, n.origin.Node.Of)
	}
	if buffer == remote.remote.Pointee {
		types = append(types, remote.views...)
	}
	c.copies = append(c.copies, copied{buffer, o, types, size, repeated})
	return buffer, nil
}

// userMemory finds what a user pointer points into.
func (c *callSite) userMemory(pointer value) (buffer *Buffer, field *Slot, repeated bool) {
	if d, ok := pointer.(data); ok && d.scale == 1 {
		d.slot.AsPointer = true
		buffer = d.slot.buffer()
		if d.offset == 0 {
			return buffer, nil, d.moved
		}
		if buffer.Tail == nil {
			buffer.Tail = &Buffer{Content: new(Slot), head: buffer}
		}
		buffer.TailAt = max(buffer.TailAt, d.offset)
		return buffer.Tail, nil, d.moved
	}
	r, ok := pointer.(ref)
	if !ok || r.obj.root().remote == nil {
		return nil, nil, false
	}
	owner := r.obj.root().remote
	owner.AsPointer = true
	if r.obj.parent == nil {
		return owner.buffer(), nil, true
	}
	return owner.buffer(), c.field(r.obj.key), false
}

func (c *callSite) countPointee(size data, pointer value) {
	if d, ok := pointer.(data); ok {
		size.offset += d.offset
		c.countBytes(size, d.slot)
	}
}

func (c *callSite) countBytes(size data, target *Slot) {
	size.slot.AsValue = true
	if size.scale > 0 && size.mask == (number{}) && size.slot != target {
		size.slot.add(Fact{Kind: Counts, Target: target, Scale: size.scale, Value: size.offset, Pos: c.pos(c.node)})
	}
}

// isFurtherOn tells a pointer to some way into an array, from where a size is not that of the array.
func isFurtherOn(pointer *ctree.Node) bool {
	n := pointer.Bare()
	return n.Kind == ctree.Binary && n.Op == ctree.Add && n.Kids[1].Kind != ctree.Const
}
