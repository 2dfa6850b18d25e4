// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package iface

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

// TypeKind is what a piece of the user's data means.
type TypeKind int

const (
	Int      TypeKind = iota // Any number.
	Fixed                    // Values[0].
	Flags                    // One of Values, or several.
	Range                    // From Values[0] to Values[1].
	Len                      // The number of elements in the field Name.
	Bytes                    // The size of the field Name, or of the whole struct if that is "parent".
	Offset                   // Where the field Name starts.
	Resource                 // The resource Name. If Owner is set, it is an id that that group declares.
	Pointer                  // To Elem.
	Pages                    // The address of mapped pages.
	Array                    // Of Count times Elem, or of any number if Count is 0.
	String                   // Count bytes long, or of any length if Count is 0.
	Record                   // The struct or union Name of the same group.
	Core                     // syzkaller's own type Name.
	Digits                   // Elem as text, in the base Name: "dec", "hex" or "oct".
	Void                     // No data at all.
	// Attribute is a netlink attribute with Elem in it. Its type is Values[0], or from that to Values[1].
	Attribute
)

var typeKinds = strings.Fields("int const flags range len bytesize offsetof resource ptr vma array string record " +
	"core fmt void attribute")

// MarshalText stores a kind by its name, so that new ones can go anywhere.
func (k TypeKind) MarshalText() ([]byte, error) { return []byte(typeKinds[k]), nil }

func (k *TypeKind) UnmarshalText(text []byte) error {
	*k = TypeKind(slices.Index(typeKinds, string(text)))
	if *k < 0 {
		return fmt.Errorf("there is no kind of type %q", text)
	}
	return nil
}

// Dir is the way that data travels.
type Dir string

const (
	In    Dir = "in"
	Out   Dir = "out"
	InOut Dir = "inout"
)

// Type is the layout and the meaning of an argument or a field.
type Type struct {
	Kind      TypeKind `json:"kind,omitzero"`
	Size      int64    `json:"size,omitzero"` // In bytes; for what has no fixed size, the least.
	Bits      int64    `json:"bits,omitzero"` // The width of a bitfield, or 0.
	BigEndian bool     `json:"big_endian,omitzero"`
	Name      string   `json:"name,omitzero"`
	Owner     string   `json:"owner,omitzero"`
	Values    []Const  `json:"values,omitzero"`
	Elem      *Type    `json:"elem,omitzero"`
	Count     int64    `json:"count,omitzero"`
	// MaxCount, if set, makes Count the least number of elements.
	MaxCount int64 `json:"max_count,omitzero"`
	// Step, if set, leaves of a range only its multiples, and is the unit of a size.
	Step     int64    `json:"step,omitzero"`
	Dir      Dir      `json:"dir,omitzero"`
	Optional bool     `json:"optional,omitzero"` // The pointer may be null, or the resource missing.
	Texts    []string `json:"texts,omitzero"`    // The values of a string.
	Bare     bool     `json:"bare,omitzero"`     // The string has no terminator.
	// Nested marks an attribute with NLA_F_NESTED, as BigEndian marks one with NLA_F_NET_BYTEORDER.
	Nested bool `json:"nested,omitzero"`
	// PerProcess marks a constant to which each fuzzing process adds its number.
	PerProcess bool `json:"per_process,omitzero"`
	// Strict marks a nest that is refused without that flag.
	Strict bool `json:"strict,omitzero"`
	// Output marks a zero that stands for an integer which the kernel only writes.
	Output bool `json:"output,omitzero"`
	// Doubtful marks a free integer that the kernel compares with values which the fuzzer will hardly find.
	Doubtful bool `json:"doubtful,omitzero"`
	// Cast marks what C declares as bytes, as one integer or not at all, and the rules have made more of.
	Cast bool `json:"cast,omitzero"`
	// Word marks a long, whose size is that of a pointer on every architecture.
	Word bool `json:"word,omitzero"`
	// Wide marks a pointer that is kept in 64 bits on every architecture.
	Wide     bool       `json:"wide,omitzero"`
	Evidence []Evidence `json:"evidence,omitzero"`
}

// Struct is a struct or a union.
type Struct struct {
	Name string `json:"name,omitzero"`
	// CName is the kernel's name. One C struct has several forms if commands disagree about a field.
	CName string `json:"cname,omitzero"`
	// Own is set if the struct belongs to this group's interface, and is not one that many use.
	Own   bool `json:"own,omitzero"`
	Union bool `json:"union,omitzero"`
	// Overlay marks a union of a request, and the reply that the kernel writes over it.
	Overlay bool  `json:"overlay,omitzero"`
	Size    int64 `json:"size,omitzero"`
	Align   int64 `json:"align,omitzero"`
	// Varlen is set if Size is only the least, whatever the fields are. Padded is set if the end is aligned all the same.
	Varlen   bool     `json:"varlen,omitzero"`
	Padded   bool     `json:"padded,omitzero"`
	Fields   []*Field `json:"fields,omitzero"`
	Evidence Evidence `json:"evidence,omitzero"`
	// C is the kernel's record that it is a form of, if any.
	C *Layout `json:"-"`
}

// Layout is how one architecture lays out a record of the kernel's.
type Layout struct {
	// Key tells it from the other records of the compiled file Unit. Name is empty if it is anonymous.
	Unit, Key, Name, File string
	Size                  int64
	Members               []Member
}

// Member is a part of a Layout. Anonymous ones are numbered.
type Member struct {
	Name            string
	BitOffset, Size int64
}

// Field is a member of a Struct.
type Field struct {
	Name      string `json:"name,omitzero"`
	BitOffset int64  `json:"bit_offset,omitzero"`
	Type      *Type  `json:"type,omitzero"`
	Dir       Dir    `json:"dir,omitzero"` // Set where it differs from that of the pointer to the struct.
	// Word is set if C declares it as a long or a pointer, or as an array of those. That holds for any type that it gets.
	Word bool `json:"word,omitzero"`
}

// Field finds a field under its own name, or under that which it is printed with.
func (s *Struct) Field(name string) *Field {
	for _, name := range []string{name, strings.TrimSuffix(name, "_")} {
		if i := slices.IndexFunc(s.Fields, func(f *Field) bool { return f.Name == name }); i >= 0 {
			return s.Fields[i]
		}
	}
	return nil
}

// Outer starts the target of a length that names a struct around it, and not a field.
const Outer = "^"

// IsParent says whether a length is that of the struct which it is in, or of one around that: "parent:parent".
func IsParent(target string) bool { return target == "parent" || strings.HasPrefix(target, "parent:") }

// Raw returns the type of count bytes about which nothing is known, or of any number if count is 0.
func Raw(count int64) *Type {
	return &Type{Kind: Array, Size: count, Count: count, Elem: &Type{Kind: Int, Size: 1}}
}

// Integer names the integer of t's size in syzlang.
func (t *Type) Integer() string {
	if t.Word && !t.BigEndian && t.Bits == 0 {
		return "intptr"
	}
	return fmt.Sprint("int", 8*t.Size)
}

// IsRaw says whether t is bytes about which nothing is known.
func (t *Type) IsRaw() bool {
	return t.Kind == Array && t.Elem.Kind == Int && t.Elem.Size == 1
}

// Struct returns the group's struct of that name, or nil.
func (g *Group) Struct(name string) *Struct {
	for _, s := range g.Structs {
		if s.Name == name {
			return s
		}
	}
	return nil
}

// Chain yields t, its element, that one's element and so on.
func (t *Type) Chain() iter.Seq[*Type] {
	return func(yield func(*Type) bool) {
		for ; t != nil && yield(t); t = t.Elem {
		}
	}
}

// Types lists the types that a call names directly.
func (c *Call) Types() []*Type {
	var types []*Type
	for _, t := range []*Type{c.Arg, c.Payload, c.Offset, c.Returns} {
		if t != nil {
			types = append(types, t)
		}
	}
	for _, m := range c.Messages {
		types = append(types, m.Data)
	}
	return types
}

// HasTypedPayload says whether more is known of what a call sends than that it is bytes.
func (c *Call) HasTypedPayload() bool {
	return c.Payload != nil && (!c.Payload.IsRaw() || c.Payload.Count != 0)
}

// Name is the call's name, unless another description has taken it.
func (c *Call) Name() string { return c.Syscall + "$" + c.Variant }

// IsVarlen says whether a type of the group has no fixed size.
func (g *Group) IsVarlen(t *Type) bool {
	switch t.Kind {
	case Array:
		return t.Count == 0 || t.MaxCount != 0 || g.IsVarlen(t.Elem)
	case Attribute:
		return true
	case String:
		return t.Count == 0 && t.Name != "devname"
	case Record:
		s := g.Struct(t.Name)
		return s.Varlen || slices.ContainsFunc(s.Fields, func(f *Field) bool { return g.IsVarlen(f.Type) })
	}
	return false
}

// Reach lists the structs that some types lead to, each before those in it. It goes through the
// pointers that follow accepts, or through all if that is nil.
func (g *Group) Reach(types []*Type, follow func(pointer *Type) bool) []*Struct {
	var found []*Struct
	var visit func(t *Type)
	visit = func(t *Type) {
		for t := range t.Chain() {
			if t.Kind == Pointer && follow != nil && !follow(t) {
				return
			}
			if t.Kind == Record && !slices.Contains(found, g.Struct(t.Name)) {
				found = append(found, g.Struct(t.Name))
				for _, f := range g.Struct(t.Name).Fields {
					visit(f.Type)
				}
			}
		}
	}
	for _, t := range types {
		visit(t)
	}
	return found
}

// Types lists every type that the group's calls lead to.
func (g *Group) Types() []*Type {
	var direct, all []*Type
	for _, h := range g.Handlers {
		for _, c := range h.Calls {
			direct = append(direct, c.Types()...)
		}
	}
	for _, s := range g.Reach(direct, nil) {
		for _, f := range s.Fields {
			direct = append(direct, f.Type)
		}
	}
	for _, t := range direct {
		all = slices.AppendSeq(all, t.Chain())
	}
	return all
}
