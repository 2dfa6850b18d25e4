// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package progrepair

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
	"github.com/google/syzkaller/prog"
)

// memoryStart is where the data of programs starts, in the addresses that their text uses.
const memoryStart = 0x7f0000000000

var addressForm = regexp.MustCompile(`^\(\s*(\w+)\s*(?:/\s*(\w+)\s*)?\)$`)

// address returns where in the memory a pointer is, and the size of its pages.
func (f *shaper) address(v *value) (offset, size uint64, ok bool) {
	m := addressForm.FindStringSubmatch(v.Text)
	if m == nil || v.Kind != progtext.Pointer || f.plain {
		return 0, 0, false
	}
	offset, err := strconv.ParseUint(m[1], 0, 64)
	size, sizeErr := strconv.ParseUint(m[2], 0, 64)
	offset -= memoryStart
	return offset, size, err == nil && offset < f.NumPages*f.PageSize && (m[2] == "" || sizeErr == nil && size != 0)
}

// isNull tells the numbers that syzkaller takes for a pointer: 0, and the few below it.
func (f *shaper) isNull(v *value) bool {
	number, err := f.eval(v)
	return v.Kind == progtext.Word && v.Result == "" && (v.Text == "nil" || err == nil && -number < 16)
}

func (f *shaper) pointer(t *prog.PtrType, v *value, at place) *value {
	out := &value{Kind: progtext.Pointer, Text: "AUTO"}
	inner := place{at.path, t.ElemDir, at.wraps + 1, at.depth + 1}
	switch _, _, isAddress := f.address(v); {
	case f.isNull(v):
		return f.number(t, v, at)
	case v.Kind == progtext.Word && (v.Text == "AUTO" || v.Cut):
		return f.replace(at, v, f.missing(t, at), "it is a pointer")
	case v.Kind != progtext.Pointer:
		f.note(at.path, "added &AUTO=, since it is a pointer")
		out.Kids = []*value{f.fit(t.Elem, f.asInC(t.Elem, v, at), inner)}
		return out
	case isAddress:
		out.Text = v.Text
	case v.Text != "AUTO":
		f.note(at.path, "changed &%v to &AUTO", progtext.Quote(v.Text))
	}
	if inner.wraps = 0; len(v.Kids) != 0 && v.Any && t.SquashableElem {
		out.Any, out.Kids = true, []*value{f.squashed(v.Kids[0], at)}
	} else if len(v.Kids) != 0 {
		out.Kids = []*value{f.fit(t.Elem, v.Kids[0], inner)}
	}
	return out
}

func (f *shaper) pages(t *prog.VmaType, v *value, at place) *value {
	if f.isNull(v) {
		return f.number(t, v, at)
	}
	offset, size, isAddress := f.address(v)
	out := &value{Kind: progtext.Pointer, Text: v.Text, Kids: []*value{word("nil")}}
	if isAddress && offset%f.PageSize == 0 && (len(v.Kids) == 0 || v.Kids[0].String() == "nil") {
		out.Kids = v.Kids
		return out
	} else if !isAddress {
		offset = (f.NumPages - max(t.RangeBegin, 4)) * f.PageSize
	}
	out.Text = fmt.Sprintf("(%#x/%#x)", memoryStart+offset&^(f.PageSize-1), max(size, max(t.RangeBegin, 1)*f.PageSize))
	return f.replace(at, v, out, "it is a range of pages")
}

func (f *shaper) record(t *prog.StructType, v *value, at place) *value {
	values := v.Kids
	switch {
	case v.Kind == progtext.Word && v.Text == "AUTO" && takesAuto(t):
		return word("AUTO")
	case v.Kind == progtext.Word && (v.Text == "AUTO" || v.Cut || f.isNull(v)):
		return f.replace(at, v, f.missing(t, at), "it is a struct")
	case v.Kind == progtext.Array:
		f.note(at.path, "changed [] to {}, since it is a struct")
	case v.Kind != progtext.Struct:
		if values = splitText(t, v); values != nil {
			f.note(at.path, "split %v, since it has a field for its start", progtext.Quote(v.String()))
			break
		} else if f.clashes(t.Fields[0].Type, v) {
			return f.giveUp(t, v, at)
		}
		f.lose(loss)
		f.note(at.path, "added {}, since it is a struct")
		first := at.field(t.Fields[0])
		first.wraps = at.wraps + 1
		out := f.missing(t, place{at.path, at.dir, 0, 2})
		if fitted := f.fit(t.Fields[0].Type, v, first); !f.dry {
			out.Kids[0] = fitted
		}
		return out
	}
	return &value{Kind: progtext.Struct, Kids: f.fields(t.Fields, values, at)}
}

// splitText cuts a string in two, for a struct of one of some prefixes and any rest. It returns nil for another.
func splitText(t *prog.StructType, v *value) []*value {
	start, isBuffer := t.Fields[0].Type.(*prog.BufferType)
	if _, hasRest := t.Fields[len(t.Fields)-1].Type.(*prog.BufferType); len(t.Fields) != 2 || !isBuffer || !hasRest ||
		v.Kind != progtext.Data {
		return nil
	}
	data, _ := progtext.Bytes(v.Text, true)
	for _, prefix := range start.Values {
		if rest, ok := bytes.CutPrefix(data, []byte(prefix)); ok {
			return []*value{{Kind: progtext.Data, Text: progtext.Literal([]byte(prefix))},
				{Kind: progtext.Data, Text: progtext.Literal(rest)}}
		}
	}
	return nil
}

func takesAuto(t prog.Type) bool {
	switch t := t.(type) {
	case *prog.ConstType, *prog.LenType, *prog.CsumType:
		return true
	case *prog.StructType:
		return !slices.ContainsFunc(t.Fields, func(field prog.Field) bool { return !takesAuto(field.Type) })
	}
	return false
}

func (f *shaper) array(t *prog.ArrayType, v *value, at place) *value {
	values, inner := v.Kids, place{at.path, at.dir, 0, at.depth + 1}
	_, ofStructs := t.Elem.(*prog.StructType)
	switch {
	case v.Kind == progtext.Array:
	case v.Kind == progtext.Word && (v.Text == "AUTO" || v.Cut):
		return f.replace(at, v, word("nil"), "it is an array")
	case v.Kind == progtext.Data && !t.Elem.Varlen() && t.Elem.Size() == 1:
		data, _ := progtext.Bytes(v.Text, false)
		for _, c := range data {
			values = append(values, word(fmt.Sprintf("%#x", c)))
		}
		f.note(at.path, "changed the data to an array of numbers")
	case v.Kind == progtext.Struct && (!ofStructs || len(values) == 0 || values[0].Kind == progtext.Struct):
		f.note(at.path, "changed {} to [], since it is an array")
	default:
		values, inner.wraps = []*value{v}, at.wraps+1
		f.note(at.path, "added [], since it is an array")
	}
	count := len(values)
	if t.Kind == prog.ArrayRangeLen && t.RangeBegin == t.RangeEnd && count != int(t.RangeBegin) {
		if count = int(t.RangeBegin); len(values) == 0 {
			return f.replace(at, v, word("nil"), fmt.Sprintf("it has %v elements", count))
		}
		f.note(at.path, "changed the number of elements from %v to %v", len(values), count)
	}
	out := &value{Kind: progtext.Array}
	for _, elem := range values[:min(count, len(values))] {
		out.Kids = append(out.Kids, f.fit(t.Elem, elem, inner))
	}
	for len(out.Kids) < count && !f.dry {
		out.Kids = append(out.Kids, word("nil"))
	}
	return out
}

func (f *shaper) union(t *prog.UnionType, v *value, at place) *value {
	isConditional := t.Fields[0].Condition != nil
	switch {
	case v.Kind == progtext.Word && v.Text == "nil":
		return word("nil")
	case f.plain && isConditional:
		return f.replace(at, v, word("nil"), "it depends on another field")
	case v.Kind == progtext.Word && (v.Text == "AUTO" || v.Cut):
		return f.replace(at, v, word("nil"), "it is a union")
	}
	name, inner, wraps := v.Label, v, at.wraps+1
	if v.Kind == progtext.Union {
		if name, inner, wraps = v.Text, nil, 0; len(v.Kids) != 0 {
			inner = v.Kids[0]
		}
	} else if v.Kind == progtext.Struct && len(v.Kids) == 1 &&
		(v.Kids[0].Kind == progtext.Union || v.Kids[0].Label != "") {
		return f.unwrap(t, v, at)
	}
	option := f.option(t, name, inner, place{at.path, at.dir, wraps, at.depth})
	if v.Kind != progtext.Union {
		f.note(at.path, "added @%v=, since it is a union", option.Name)
	} else if option.Name != name {
		f.lose(loss)
		f.note(at.path, "changed @%v to @%v", progtext.Quote(name), option.Name)
	}
	out := &value{Kind: progtext.Union, Text: option.Name}
	if at = at.field(option); inner != nil {
		at.wraps = wraps
		out.Kids = []*value{f.fit(option.Type, inner, at)}
	}
	return out
}

// option takes the one that is named, unless that would change a value which another holds as it is.
func (f *shaper) option(t *prog.UnionType, name string, v *value, at place) prog.Field {
	try := func(field prog.Field) *shaper {
		trial := &shaper{mending: f.mending, at: f.at, dry: true, score: likeness(name, field.Name)}
		if v != nil {
			trial.fit(field.Type, v, place{at.path, field.Dir(at.dir), at.wraps, at.depth + 1})
		}
		return trial
	}
	named := slices.IndexFunc(t.Fields, func(field prog.Field) bool { return field.Name == name })
	if named >= 0 && (v == nil || v.Kind != progtext.Data || try(t.Fields[named]).harm == 0) {
		return t.Fields[named]
	}
	best, most := 0, try(t.Fields[0])
	for i, field := range t.Fields[1:] {
		trial := try(field)
		if cmp.Or(min(most.harm, 1)-min(trial.harm, 1), trial.score-most.score) > 0 {
			best, most = i+1, trial
		}
	}
	if named >= 0 && most.harm != 0 {
		best = named
	}
	return t.Fields[best]
}
