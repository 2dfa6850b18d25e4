// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// Part is a piece of what is written or sent, which the code takes from an iov_iter.
type Part struct {
	*Buffer
	// Opaque is set if it goes into a packet or a page, where the code that reads it cannot be told.
	Opaque bool
}

// walk notes a loop that goes on while a pointer into the user's memory is below another.
func (f *frame) walk(pointer value, end data, n *ctree.Node) {
	cursor, ok := pointer.(data)
	if !ok || cursor.slot != end.slot || end.by == nil {
		return
	}
	cursor.slot.buffer().Cursor = true
	end.by.add(Fact{Kind: Counts, Target: end.slot, Scale: 1, Pos: f.pos(n)})
	if cursor.by != nil && cursor.by != end.by {
		cursor.by.add(Fact{Kind: Skips, Pos: f.pos(n)})
	}
}

// part returns what is copied at one line, after a tag.
func (b *Buffer) part(pos Pos) *Buffer {
	i := slices.IndexFunc(b.Parts, func(part *Buffer) bool { return part.Pos == pos })
	if i < 0 {
		i, b.Parts = len(b.Parts), append(b.Parts, &Buffer{Content: new(Slot), Pos: pos})
	}
	return b.Parts[i]
}

// stream models the calls that take the next bytes from an iov_iter.
func (c *callSite) stream(name string) (value, bool) {
	if !c.query.Stream {
		return nil, false
	}
	switch name {
	case "memcpy_from_msg":
		c.takePart(c.arg(2))
	case "copy_from_iter", "copy_from_iter_full", "_copy_from_iter":
		c.takePart(c.arg(1))
	case "skb_copy_datagram_from_iter", "zerocopy_sg_from_iter", "copy_page_from_iter", "iov_iter_get_pages2",
		"iov_iter_get_pages":
		c.Stream = append(c.Stream, Part{Buffer: &Buffer{Content: new(Slot), Pos: c.pos(c.node)}, Opaque: true})
	default:
		return nil, false
	}
	return nil, true
}

func (c *callSite) takePart(size value) {
	buffer := &Buffer{In: true, Content: new(Slot), Pos: c.pos(c.node)}
	if slices.ContainsFunc(c.Stream, func(p Part) bool { return p.Pos == buffer.Pos }) {
		return
	}
	to := c.destination()
	c.Stream = append(c.Stream, Part{Buffer: buffer})
	_, isFixed := size.(number)
	c.copies = append(c.copies, copied{buffer: buffer, kernel: to, size: size, repeated: !isFixed,
		types: []*ctree.Type{c.argNode(0).Bare().Type.Elem()}})
	to.receive(buffer, nil)
}
