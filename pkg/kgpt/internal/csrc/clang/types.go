// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package clang

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// typeTable lowers the types of one unit.
type typeTable struct {
	*translation
	unit  *ctree.Unit
	ids   map[*ctree.Type]int
	known map[uintptr]*ctree.Type
	// records holds one entry for each declaration, whatever qualifiers it is used with.
	records map[uintptr]*ctree.Type
	word    int64 // The size of a pointer, once one has been seen.
}

func newTypeTable(tu *translation, unit *ctree.Unit) *typeTable {
	// Gob cannot tell an empty first element from none, so the unknown type has a name.
	unit.Types = []*ctree.Type{{Key: "unknown"}}
	return &typeTable{tu, unit, map[*ctree.Type]int{}, map[uintptr]*ctree.Type{}, map[uintptr]*ctree.Type{}, 0}
}

func (tt *typeTable) add(t *ctree.Type) *ctree.Type {
	tt.ids[t] = len(tt.unit.Types)
	tt.unit.Types = append(tt.unit.Types, t)
	return t
}

func (tt *typeTable) of(c cursor) *ctree.Type { return tt.lower(tt.typeOf(c)) }

func (tt *typeTable) lower(written cxType) *ctree.Type {
	t := tt.known[written.A]
	if t == nil {
		t = tt.convert(written)
		tt.known[written.A] = t
	}
	return t
}

func (tt *typeTable) convert(written cxType) *ctree.Type {
	sugared, typedefs := tt.desugar(written)
	canonical := get[cxType](tt.library, tt.GetCanonicalType, written)
	if sugared.Kind != canonical.Kind {
		sugared = canonical
	}
	switch kind := canonical.Kind; {
	case kind == typeRecord:
		return tt.record(canonical)
	case kind == typeEnum || kind >= typeBool && kind <= typeLastNumber:
		return tt.integer(canonical, typedefs)
	case kind == typePointer:
		elem := tt.lower(get[cxType](tt.library, tt.GetPointeeType, sugared))
		if tt.word == 0 {
			tt.word = int64(call(tt.SizeOf, canonical))
		}
		return tt.add(&ctree.Type{Kind: ctree.Pointer, Size: tt.word, Align: tt.word, Word: true, ElemID: tt.ids[elem]})
	case kind == typeArray || kind == typeFlexibleArray:
		elem := tt.lower(get[cxType](tt.library, tt.GetArrayElementType, sugared))
		length := max(int64(call(tt.GetArraySize, canonical)), 0)
		return tt.add(&ctree.Type{Kind: ctree.Array, Size: length * elem.Size, Align: elem.Align, Len: length,
			ElemID: tt.ids[elem]})
	case kind == typeVoid:
		return tt.add(&ctree.Type{Kind: ctree.Void})
	case kind == typeFunction || kind == typeFunctionNoProto:
		return tt.add(&ctree.Type{Kind: ctree.Function})
	}
	return tt.unit.Types[0]
}

// desugar strips typedefs, and returns their names from the outermost in.
func (tt *typeTable) desugar(t cxType) (cxType, []string) {
	var names []string
	for {
		switch t.Kind {
		case typeElaborated:
			t = get[cxType](tt.library, tt.NamedType, t)
		case typeTypedef:
			decl := get[cursor](tt.library, tt.GetTypeDeclaration, t)
			names = append(names, tt.name(decl))
			t = get[cxType](tt.library, tt.GetTypedefDeclUnderlyingType, decl)
		default:
			return t, names
		}
	}
}

func (tt *typeTable) integer(canonical cxType, typedefs []string) *ctree.Type {
	t := &ctree.Type{Kind: ctree.Int, Size: max(int64(call(tt.SizeOf, canonical)), 0)}
	t.Align, t.Word = t.Size, canonical.Kind == typeLong || canonical.Kind == typeUnsignedLong
	t.BigEndian = slices.ContainsFunc(typedefs, func(name string) bool {
		return name == "__be16" || name == "__be32" || name == "__be64"
	})
	if len(typedefs) != 0 {
		t.Name = typedefs[0]
	} else if canonical.Kind == typeBool {
		t.Name = "bool"
	}
	if canonical.Kind == typeEnum {
		decl := get[cursor](tt.library, tt.GetTypeDeclaration, canonical)
		tt.enumerate(t, decl)
		canonical = get[cxType](tt.library, tt.GetEnumDeclIntegerType, decl)
	}
	t.Signed = canonical.Kind >= typeFirstSigned
	return tt.add(t)
}

func (tt *typeTable) enumerate(t *ctree.Type, decl cursor) {
	const maxValues = 256
	pos := tt.position(decl)
	t.File, t.Line = pos.file.name, pos.line
	if uint32(call(tt.IsAnonymous, decl)) == 0 {
		t.Name = tt.name(decl)
	}
	kids := tt.children(decl)
	for _, kid := range kids {
		if kid.Kind == cursorEnumConstant && len(kids) <= maxValues {
			t.Enum = append(t.Enum, ctree.Enumerator{Name: tt.name(kid), Value: int64(call(tt.GetEnumConstantDeclValue, kid))})
		}
	}
}

func (tt *typeTable) record(canonical cxType) *ctree.Type {
	decl := get[cursor](tt.library, tt.GetTypeDeclaration, canonical)
	if t := tt.records[decl.A]; t != nil {
		return t
	}
	pos := tt.position(decl)
	t := tt.add(&ctree.Type{Kind: ctree.Struct, File: pos.file.name, Line: pos.line})
	tt.records[decl.A] = t
	if decl.Kind == cursorUnionDecl {
		t.Kind = ctree.Union
	}
	t.Key = fmt.Sprintf("%v:%v", pos.file.name, pos.offset)
	if name := tt.name(decl); !strings.ContainsAny(name, " (") && name != "" {
		t.Name, t.Key = name, name
	}
	fields := tt.fields(canonical)
	t.Size, t.Align = max(int64(call(tt.SizeOf, canonical)), 0), max(int64(call(tt.AlignOf, canonical)), 1)
	t.Internal = len(fields) == 0 && t.Size != 0 || tt.isInternal(t, fields)
	for _, c := range fields {
		tt.addField(t, tt.field(t, c))
	}
	return t
}

// addField puts the members of an anonymous struct straight into the struct around it, as C code sees them.
func (tt *typeTable) addField(record *ctree.Type, f ctree.Field) {
	inner := tt.unit.Types[f.TypeID]
	if f.Name != "" || inner.Kind != ctree.Struct || record.Kind != ctree.Struct || inner.Name != "" {
		record.Fields = append(record.Fields, f)
		return
	}
	for _, member := range inner.Fields {
		member.BitOffset += f.BitOffset
		record.Fields = append(record.Fields, member)
	}
	old := inner.Key
	for _, t := range tt.records {
		if t.Key == old {
			t.Key = record.Key
		}
	}
}

func (tt *typeTable) fields(record cxType) []cursor {
	var fields []cursor
	tt.onField = func(c cursor) { fields = append(fields, c) }
	call(tt.VisitFields, record, tt.fieldCallback, 0)
	return fields
}

// isInternal spares the layout of the kernel's own records, whose pointers lead to thousands more.
func (tt *typeTable) isInternal(t *ctree.Type, fields []cursor) bool {
	if strings.Contains(t.File, "uapi/") {
		return false
	}
	if slices.Contains([]string{"list_head", "hlist_node", "hlist_head", "raw_spinlock", "refcount_struct", "atomic_t",
		"atomic64_t", "rb_node", "callback_head"}, t.Name) {
		return true
	}
	return slices.ContainsFunc(fields, func(c cursor) bool {
		field := get[cxType](tt.library, tt.GetCanonicalType, tt.typeOf(c))
		if field.Kind == typePointer {
			return get[cxType](tt.library, tt.GetPointeeType, field).Kind == typeFunction
		}
		return field.Kind == typeRecord && tt.record(field).Internal
	})
}

func (tt *typeTable) field(record *ctree.Type, c cursor) ctree.Field {
	f := ctree.Field{Name: tt.fieldName(c)}
	if !record.Internal {
		f.TypeID = tt.ids[tt.of(c)]
		f.BitOffset = int64(call(tt.OffsetOf, c))
		f.Bits = int64(int32(call(tt.GetFieldDeclBitWidth, c)))
		if f.Bits == 0 { // It only moves the next field.
			f.TypeID = 0
		}
		f.Bits = max(f.Bits, 0)
		f.Line = tt.position(c).line
	}
	return f
}

// fieldName returns "" for an anonymous member, which libclang spells as its type.
func (tu *translation) fieldName(c cursor) string {
	if name := tu.name(c); !strings.ContainsAny(name, " (") {
		return name
	}
	return ""
}
