// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package ctree

// TypeKind is the shape of a type. Typedefs and qualifiers are gone.
type TypeKind uint8

const (
	Unknown TypeKind = iota
	Void
	Int
	Pointer
	Array
	Struct
	Union
	Function
)

// Type is a C type with its layout.
type Type struct {
	Kind TypeKind
	// Name is the tag of a struct, union or enum, or else its typedef. It is empty for anonymous ones.
	// For an integer it is the typedef, as in "pid_t", if there is one.
	Name      string
	File      string
	Line      int
	Size      int64
	Align     int64
	BigEndian bool
	Signed    bool
	Word      bool // It is a pointer or a long, whose size follows the architecture.
	ElemID    int
	Len       int64 // Of an array; 0 if it is flexible.
	Fields    []Field
	Enum      []Enumerator
	// Internal marks a record that holds locks, lists or callbacks, and so never comes from user space.
	// Its fields have names only.
	Internal bool
	// Key tells records apart, and is the same in every unit.
	Key string

	unit *Unit
}

// Field is a member of a struct or a union.
type Field struct {
	Name      string // Empty for an anonymous member.
	TypeID    int
	BitOffset int64
	Bits      int64 // The width of a bitfield, or 0.
	Line      int
}

// Enumerator is one constant of an enum.
type Enumerator struct {
	Name  string
	Value int64
}

// Elem returns what a pointer points to or an array holds. For other types it is the unknown type.
func (t *Type) Elem() *Type {
	if t.unit == nil {
		return t
	}
	return t.unit.Types[t.ElemID]
}

// Unit returns the translation unit that has t.
func (t *Type) Unit() *Unit { return t.unit }

// FieldType returns the type of one of t's fields.
func (t *Type) FieldType(f Field) *Type { return t.unit.Types[f.TypeID] }

// IsRecord says whether t is a struct or a union.
func (t *Type) IsRecord() bool { return t.Kind == Struct || t.Kind == Union }

// HoldsAddress says whether t is large enough for one.
func (t *Type) HoldsAddress() bool { return t.Word || t.Size == 8 }

// Base strips all array dimensions.
func (t *Type) Base() *Type {
	for t.Kind == Array {
		t = t.Elem()
	}
	return t
}

// Flexible says whether t ends in an array with no length.
func (t *Type) Flexible() bool {
	if t.Kind == Struct && len(t.Fields) != 0 {
		return t.FieldType(t.Fields[len(t.Fields)-1]).Flexible()
	}
	return t.Kind == Array && t.Len == 0
}
