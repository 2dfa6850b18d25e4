// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"
	"strconv"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
)

// isTable says whether o is an array with a constant initialiser.
func (o *object) isTable() bool {
	return o.init.Node != nil && o.init.Node.Kind == ctree.InitList && o.init.Node.Type.Kind == ctree.Array
}

// table returns the table of which o is a cell in a row that is not known, or nil.
func (o *object) table() *object {
	for o = o.parent; o != nil; o = o.parent {
		if o.isTable() {
			return o
		}
		if o.init.Node != nil {
			break
		}
	}
	return nil
}

// rowAt returns one row of a table. A row that the initialiser leaves out is all zeros.
func (o *object) rowAt(index int64) *object {
	row := o.part(FieldKey{Field: strconv.FormatInt(index, 10)}, o.init.Node.Type.Elem())
	row.init = Expr{o.init.Unit, zero()}
	for _, init := range o.init.Node.Kids {
		if init.Val == index {
			row.init.Node = init.Kids[0]
		}
	}
	return row
}

func (f *frame) tableRow(table *object, index value, n *ctree.Node) *object {
	switch i := index.(type) {
	case number:
		if i.stale {
			break
		}
		for _, init := range table.init.Node.Kids {
			if i.command && init.Val == i.val {
				f.matchRow(table, init, allBits, i.val)
			}
		}
		return table.rowAt(i.val)
	case selector:
		for _, init := range table.init.Node.Kids {
			f.matchRow(table, init, i.bits, init.Val)
		}
	case data:
		if table.by = nil; i.plain() && !i.weak {
			table.by = i.slot
		}
	}
	if table.row != nil {
		return table.row
	}
	return table.part(FieldKey{Field: "any"}, n.Type)
}

// matchRow records that the command selects a row, if b makes it equal to val.
func (f *frame) matchRow(table *object, init *ctree.Node, b bits, val int64) {
	var consts []Expr
	for n := range init.All() {
		if n.Kind == ctree.Const && (n.Val != 0 || n.Name != "") {
			consts = append(consts, Expr{table.init.Unit, n})
		}
	}
	empty := len(consts) == 0 && init.Kids[0].Kind == ctree.Const
	if (f.own || table.own) && !empty {
		f.addMatch(b, val, Match{Consts: consts, Unit: table.init.Unit, Pos: Pos{table.file(), int(init.Line)}})
	}
}

func (o *object) file() string { return o.root().key.Field }

// in returns the initialiser that a column has in one row.
func (c column) in(row *ctree.Node) *ctree.Node {
	var path []string
	for o := c.cell; !o.isTable(); o = o.parent {
		if o.key.Record != "" {
			path = append(path, o.key.Field)
		}
	}
	n := row.Kids[0]
	for _, name := range slices.Backward(path) {
		n = n.Field(name)
	}
	return n
}

// search compares a column with the command, as a loop over the table does.
func (f *frame) search(c column, command value) value {
	table := c.cell.table()
	for _, row := range table.init.Node.Kids {
		cell := c.in(row)
		if cell == nil || cell.Kind != ctree.Const {
			continue
		}
		val := c.apply(cell.Val)
		switch command := command.(type) {
		case selector:
			f.matchRow(table, row, command.bits, val)
		case number:
			if uint32(command.val) == uint32(val) {
				table.row = table.rowAt(row.Val)
				f.matchRow(table, row, allBits, val)
				return boolean(true)
			}
		}
	}
	if _, fixed := command.(number); fixed {
		return boolean(false)
	}
	return nil
}

// callees lists what a column of function pointers may be.
func (f *frame) callees(c column) []value {
	table := c.cell.table()
	var callees []value
	for _, row := range table.init.Node.Kids {
		if cell := c.in(row); cell != nil && (table.row == nil || table.row.init.Node == row.Kids[0]) {
			callees = appendNew(callees, f.initial(Expr{table.init.Unit, cell}))
		}
	}
	return callees
}

// callable keeps the number that has picked a row to those rows that have a function in a column.
func (f *frame) callable(c column, pos Pos) *limits {
	table := c.cell.table()
	if table.by == nil || table.row != nil {
		return limitsOf()
	}
	found, lines := span{slot: table.by}, strings.Split(f.code.Tree.Index.Text(table.file()), "\n")
	for _, row := range table.init.Node.Kids {
		if c.in(row).Target() == "" {
			continue
		}
		number := zero()
		number.Val = row.Val
		if int(row.Line) <= len(lines) && row.Line > 0 { // Only the text has the name by which a row is designated.
			if tokens := index.Tokens(lines[row.Line-1]); len(tokens) > 2 && tokens[0] == "[" && tokens[2] == "]" {
				number.Name = tokens[1]
			}
		}
		found.values = append(found.values,
			Fact{Kind: Accepts, Value: row.Val, Const: Expr{table.init.Unit, number}, Pos: pos})
	}
	return limitsOf(found)
}

func (b bits) apply(x int64) int64 { return int64(uint32(x)&b.keep>>b.shift) - b.minus }

// then returns the bits that follow from applying an operator and a constant to b.
func (b bits) then(op ctree.Op, c int64) (bits, bool) {
	switch {
	case op == ctree.Sub:
		b.minus += c
	case op == ctree.Add:
		b.minus -= c
	case op == ctree.And && b.minus == 0:
		b.keep &= uint32(c) << b.shift
	case op == ctree.Shr && b.minus == 0 && c >= 0 && c < 32:
		b.shift += uint8(c)
		b.keep = b.keep >> b.shift << b.shift
	default:
		return b, false
	}
	return b, true
}

// match records that the command, after b, is compared with a constant.
func (f *frame) match(b bits, c number, n *ctree.Node) {
	var consts []Expr
	if c.origin.Node != nil {
		consts = []Expr{c.origin}
	}
	if f.own {
		f.addMatch(b, c.val, Match{Consts: consts, Unit: f.unit, Pos: f.pos(n)})
	}
}

func (f *frame) addMatch(b bits, val int64, m Match) {
	if want := uint32(val+b.minus) << b.shift; want&^b.keep == 0 {
		m.Mask, m.Bits, m.Via = b.keep, want, f.via
		f.Matches = append(f.Matches, m)
	}
}

// zero is what an initialiser leaves out.
func zero() *ctree.Node {
	return &ctree.Node{Kind: ctree.Const, Type: new(ctree.Type), Of: new(ctree.Type)}
}
