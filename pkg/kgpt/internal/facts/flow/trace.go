// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// Trace is what a query found.
type Trace struct {
	Matches []Match  // What the command was compared with; for a fixed command, only where it was equal.
	Hooks   []Member // The open function pointers and tables that the command was handed to.
	Stops   []string // The functions of Query.Stop that the command was handed to.
	Lost    []string // The functions that the command was handed to, in files that clang could not parse.
	Globals []Expr   // The file-level records that the executed code names.
	Refused bool     // Every path returns an error.
	// Truncated is set if the code was too large to follow to its end.
	Truncated bool
	// Escaped is set if the argument went whole into code that was not followed.
	Escaped bool
	// Delegates is set if one of Query.Carriers went into a function pointer or an mmap that was not followed.
	Delegates bool
	// Opaque is set if a record of the user's did so, or was kept.
	Opaque bool
	// Stored is set if one was copied whole into the kernel's own objects.
	Stored bool

	Arg, Length *Slot
	Flags       *Slot
	Fields      map[FieldKey]*Slot
	Order       []FieldKey                 // In which the code comes to them.
	Unions      map[string]UnionUse        // By their keys.
	Casts       map[FieldKey][]*ctree.Type // The other records that fields are taken for.
	Stream      []Part
	Request     *Request // Set for a netlink message.
	Returns     *Token
	// Kept has the new ids that were stored in kernel objects, which may be reached by another way later.
	Kept    map[Member]*Token
	Hazard  Pos   // Of a call that can end the test machine.
	Sleep   int64 // The longest that it asks for, in milliseconds.
	Unread  []Unread
	Touches []Touch // In the order in which they are first run.
	Tests   []Touch // The ifs and switches whose conditions use the data.

	query *Query
}

// Touch is a line that uses the user's data, or a field of it.
type Touch struct {
	Decl  *ctree.Decl
	Line  int
	Field string
}

// Pos is a line of the kernel.
type Pos struct {
	File string
	Line int
}

// Match says that the code singles out the commands c with c&Mask == Bits.
type Match struct {
	Mask, Bits uint32
	// Consts are the constant that was compared, or all constants in a table's row.
	Consts []Expr
	Unit   *ctree.Unit
	Pos    Pos
	// Via lists the functions through which the command passed into another file.
	Via []string
}

// FieldKey names a member of a record in the user's data, wherever the record is nested.
type FieldKey struct {
	Record, Field string
	Element       int // One more than a constant index into the field, or 0.
}

// Slot is a place in the user's data, with all that the code did with its value.
type Slot struct {
	Key           FieldKey // Zero unless this is a field.
	Read, Written bool
	// AsValue and AsPointer tell how the value was used, even by code that was not followed.
	AsValue, AsPointer bool
	Consumed           bool // A function of the basic library has had it, or code that was not followed may have.
	Cleared            bool // It is set to 0 before any code can look at it.
	Facts              []Fact
	Pointee            *Buffer

	// home is the field that its record was last seen in. If a struct has several of that record, the slot is shared, and
	// what the code asks of one is no limit for the others.
	home     FieldKey
	isShared bool
	mentions int   // How often the code names it, if it is an array, other than to fill it.
	step     int64 // By which a loop advances it, if it is a pointer.

	payloadOf *Attr
	tagOf     *Attrs // It is the type of the attribute that a walk through these has come to.
}

// FactKind is what the code shows about a slot.
type FactKind int

const (
	Equals     FactKind = iota // It is compared with Const.
	Accepts                    // Value is one of the few that are accepted.
	Closed                     // Only those, or else the values that it is compared with, are accepted.
	Never                      // Value is refused.
	NeedsBits                  // It is refused without the bits Value.
	PowerOfTwo                 // It is refused unless it is one.
	Bounded                    // It is compared with a limit that is only known when the code runs.
	Passes                     // Value is the first that is not below a constant which it is compared with.
	AsEnum                     // It is put into something of the type of Const.
	Nullable                   // It is tested for being 0.
	HasBits                    // Its bits Const are tested.
	OnlyBits                   // Bits outside Value are refused. Const is the mask, or its complement.
	Must                       // Anything but Value is refused.
	AtMost                     // Anything over Value is refused.
	AtLeast                    // Anything under Value is refused.
	Counts                     // Target, an array or a pointer, has Scale bytes for each one of it, and Value more.
	Pitch                      // It is the size of each element of Target.
	Skips                      // It is how many bytes at the start of a buffer are passed over.
	Offsets                    // It is the offset of more data from the start of its own record.
	Strides                    // It is the distance from its own record to the next, in units of Scale bytes.
	Chains                     // It is the number of records that follow its own in such a chain.
	Takes                      // It names the object Token.
	Makes                      // It receives the new object Token.
	Text                       // It is a string. Token says what it names, or it is compared with Const, or with Member.
	Key                        // It is compared with bytes that the kernel has, or with a field of each object in a list.
	Kept                       // It is stored in Member, where later calls may use it.
	Swapped                    // It is in network byte order.
	Address                    // It is checked to be an address in user space.
	Mapped                     // It is the address of pages that get pinned.
)

// Fact is one observation, and where it was made.
type Fact struct {
	Kind   FactKind
	Value  int64
	Const  Expr
	Target *Slot
	Scale  int64 // 0 if the count is of elements, whatever their size.
	Token  *Token
	Member Member
	Always bool // It holds on every path, whatever the state and the other fields are.
	Later  bool // It is of code that this call does not run.
	Pos    Pos
}

// Token is a kind of kernel object that user space knows by a number.
type Token struct {
	// Core is one of syzkaller's own types, such as "fd" or "ifindex". If it is "", this is an id.
	Core string
	// Table is the idr, xarray or field that ids are kept in.
	Table Member
	// Ops are the file operations behind a new descriptor, if they are known.
	Ops Expr
	Pos Pos

	allocated bool // It was made during this call.
	isFile    bool // It is the struct file, not yet the descriptor.
}

// Buffer is user memory that the code reads or writes.
type Buffer struct {
	In, Out bool
	// Type is that of the content, or of its elements if Count is not 1. It is nil for plain bytes.
	Type *ctree.Type
	// Count is the number of elements or bytes, or 0 if it varies.
	Count int64
	// Step is the size by which a loop goes through it, if that is known. Type may then be that of one element.
	Step int64
	// Guessed is set if no copy had the size of Type, which is then only what the memory was declared as.
	Guessed bool
	// Into is what the kernel's copy is declared as, which may be a newer form of Type.
	Into *ctree.Type
	// Views are all the records that it was copied as.
	Views []*ctree.Type
	Loose bool // All of it is also copied as something that is no record.
	// Tail is set if the code also copies what follows the content.
	Tail    *Buffer
	TailAt  int64 // The furthest offset at which it does.
	Content *Slot // What is known about the content, if that is no record.
	// Cursor is set if a loop walks through it with a pointer. Parts are then what follows a tag that is fixed.
	Cursor bool
	Parts  []*Buffer
	// Walked is set if a pointer goes through it, or a copy of it, by steps that differ, as one does through addresses.
	Walked bool
	// Positional is set if the code picks integers out of it by constant indexes, so that each has its own meaning.
	Positional bool
	Vector     bool // It is an array of iovec.
	// Layer is set for a tail that is no copy of its own, but what the code finds behind a header.
	Layer bool
	// Kinds are the types of the records in a chain, by the values of the field Tag of its Type.
	Kinds []Kind
	Tag   FieldKey
	// Packet is set if Type is the header of a message of any length.
	Packet bool
	Pos    Pos

	head *Buffer // That of which it is the tail.
}

// IsCopiedIn says whether the code reads the memory that a slot points to.
func (s *Slot) IsCopiedIn() bool { return s.Pointee != nil && s.Pointee.In }

func (s *Slot) buffer() *Buffer {
	if s.Pointee == nil {
		s.Pointee = &Buffer{Content: new(Slot)}
	}
	return s.Pointee
}

func (s *Slot) add(fact Fact) {
	if !slices.Contains(s.Facts, fact) {
		s.Facts = append(s.Facts, fact)
	}
}

func (t *Trace) field(key FieldKey) *Slot {
	if t.Fields[key] == nil {
		t.Fields[key], t.Order = &Slot{Key: key}, append(t.Order, key)
	}
	return t.Fields[key]
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
