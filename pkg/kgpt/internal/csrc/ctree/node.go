// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package ctree

import "iter"

// Kind says what a node is. The comments give its children; one that is left out in the source is a Nop.
type Kind uint8

const (
	Nop      Kind = iota // As a callee, it stands for assembly or C that is not modelled, in the macro Name.
	Const                // Val. Name if it is one macro or enumerator; otherwise the named constants in it.
	String               // Name.
	Var                  // Local number Val.
	Global               // The function or file-level variable Name.
	Member               // Base. Name is the field, and Of its record.
	Index                // Base, index.
	Call                 // Callee, arguments.
	Unary                // Operand.
	Binary               // Left, right.
	Assign               // Target, value. Op is set for "+=" and the like.
	Cond                 // Condition, then, else.
	Cast                 // Operand.
	InitList             // An Init for each member that is set.
	Init                 // Value, for the field Name or the element Val.
	Block                // Statements. As an expression, it has the value of the last.
	Declare              // The initialiser of local number Val.
	If                   // Condition, then, else.
	Switch               // Value, body.
	Case                 // Value, and the last value of a range. It marks a place in its block, as do the next two.
	Default
	Label // Name.
	Goto  // Name.
	Loop  // Initialiser, condition, step, body.
	Break
	Continue
	Return // Value.
)

// Op is an operator.
type Op uint8

const (
	NoOp Op = iota
	Mul
	Div
	Rem
	Add
	Sub
	Shl
	Shr
	Less
	Greater
	LessEq
	GreaterEq
	Eq
	NotEq
	And
	Xor
	Or
	LogicalAnd
	LogicalOr
	Comma
	AddrOf
	Deref
	Neg
	Complement
	Not
	Step // "++" or "--".
)

// Node is an expression or a statement.
type Node struct {
	Kind Kind
	Op   Op
	// Applied marks a Const that is the result of the function-like macro Name.
	Applied bool
	Line    int32
	Val     int64
	Name    string
	Type    *Type // For a Const that is an enumerator, its enum.
	Of      *Type // The record of a Member; what a Const takes the size of.
	Kids    []*Node
}

// All yields n and everything below it, parents first.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, kid := range n.Kids {
		if !kid.walk(yield) {
			return false
		}
	}
	return true
}

// Bare strips casts.
func (n *Node) Bare() *Node {
	for n.Kind == Cast {
		n = n.Kids[0]
	}
	return n
}

// Symbol returns the name of the constant that n is, or "".
func (n *Node) Symbol() string {
	if n == nil || n.Kind != Const || n.Applied {
		return ""
	}
	return n.Name
}

// Callee returns the name of the function that n calls directly, or "".
func (n *Node) Callee() string {
	if n.Kind != Call || n.Kids[0].Kind != Global {
		return ""
	}
	return n.Kids[0].Name
}

// Args returns the arguments of a call.
func (n *Node) Args() []*Node { return n.Kids[1:] }

// Field returns the value that an initialiser gives to a field, or nil. It looks into anonymous members.
func (n *Node) Field(name string) *Node {
	if n == nil || n.Kind != InitList {
		return nil
	}
	var value *Node
	for _, init := range n.Kids {
		if init.Name == name {
			value = init.Kids[0].Bare()
		} else if init.Name == "" && value == nil && n.Type.IsRecord() {
			value = init.Kids[0].Field(name)
		}
	}
	return value
}

// Target returns the function or file-level variable that n is, or points into, or "".
func (n *Node) Target() string {
	for n != nil && (n.Kind == Cast || n.Kind == Index || n.Kind == Unary && n.Op == AddrOf) {
		n = n.Kids[0]
	}
	if n == nil || n.Kind != Global {
		return ""
	}
	return n.Name
}
