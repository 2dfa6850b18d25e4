// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package ctree

import "encoding/binary"

// Encoder packs trees into the units' compact form. A run reads few of the functions that it parses,
// so they stay packed until Decl.Body is called.
type Encoder struct {
	Unit    *Unit
	TypeIDs map[*Type]int
	strings map[string]int
}

// Encode appends n to buf.
func (e *Encoder) Encode(buf []byte, n *Node) []byte {
	op := byte(n.Op) << 1
	if n.Applied {
		op |= 1
	}
	buf = append(buf, byte(n.Kind), op)
	for _, v := range [...]int64{int64(n.Line), n.Val, e.intern(n.Name), int64(e.TypeIDs[n.Type]),
		int64(e.TypeIDs[n.Of]), int64(len(n.Kids))} {
		buf = binary.AppendVarint(buf, v)
	}
	for _, kid := range n.Kids {
		buf = e.Encode(buf, kid)
	}
	return buf
}

func (e *Encoder) intern(s string) int64 {
	id, ok := e.strings[s]
	if !ok {
		if e.strings == nil {
			e.strings = map[string]int{}
		}
		id = len(e.Unit.Strings)
		e.strings[s] = id
		e.Unit.Strings = append(e.Unit.Strings, s)
	}
	return int64(id)
}

type decoder struct {
	unit *Unit
	data []byte
}

func (d *decoder) int() int64 {
	v, size := binary.Varint(d.data)
	d.data = d.data[size:]
	return v
}

func (d *decoder) node() *Node {
	n := &Node{Kind: Kind(d.data[0]), Op: Op(d.data[1] >> 1), Applied: d.data[1]&1 != 0}
	d.data = d.data[2:]
	n.Line, n.Val, n.Name = int32(d.int()), d.int(), d.unit.Strings[d.int()]
	n.Type, n.Of = d.unit.Types[d.int()], d.unit.Types[d.int()]
	n.Kids = make([]*Node, d.int())
	for i := range n.Kids {
		n.Kids[i] = d.node()
	}
	return n
}
